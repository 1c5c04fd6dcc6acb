//! Keeps an Agones GameServer in step with this process.
//!
//! The GameServer's list `rooms` names the rooms that it holds. An allocation adds a name, which
//! opens that room, and the name is removed when the room ends. Every call is safe to repeat.

mod sidecar;

use std::collections::BTreeSet;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use sidecar::{GameServer, RoomList, Sidecar};
use tickseal::Fingerprint;
use tickseal_netcode::wire::check_name;

use crate::rooms::Opener;
use crate::state::ServerState;
use crate::{lock, rooms};

const LOOK_EVERY: Duration = Duration::from_millis(200);
const PING_EVERY: Duration = Duration::from_secs(2);
/// The sidecar applies a change of state some time after it answers, so the same is not asked for sooner.
const REPEAT_AFTER: Duration = Duration::from_secs(3);
/// An overloaded server takes rooms again once its load is this much of the limit lower.
const LOAD_MARGIN: f64 = 0.1;
/// The Fleet's `allocationOverflow` sets this label on a server that should make way for a newer one.
const DRAIN_LABEL: &str = "tickseal/drain";

pub(crate) fn sidecar_port() -> Result<u16> {
    let port = std::env::var("AGONES_SDK_HTTP_PORT");
    port.map_or(Ok(9358), |port| port.trim().parse()).context("AGONES_SDK_HTTP_PORT is not a port")
}

pub(crate) fn start(
    server: &Arc<ServerState>,
    port: u16,
    fingerprint: Fingerprint,
) -> std::io::Result<JoinHandle<()>> {
    let (sidecar, latest) = (Sidecar::new(port), Arc::<Mutex<Option<GameServer>>>::default());
    let (watcher, watched, seen) = (sidecar.clone(), server.clone(), latest.clone());
    std::thread::Builder::new().name("tickseal-agones".into()).spawn(move || {
        while !watched.is_stopped() {
            if let Err(error) = watcher.watch(|server| *lock(&seen) = Some(server)) {
                tracing::debug!(%error, "the watch on the Agones sidecar ended");
            }
            std::thread::sleep(LOOK_EVERY);
        }
    })?;
    let mut agent =
        AgonesAgent { server: server.clone(), sidecar, fingerprint, known: Known::default() };
    std::thread::Builder::new().name("tickseal-agones".into()).spawn(move || agent.run(&latest))
}

struct AgonesAgent {
    server: Arc<ServerState>,
    sidecar: Sidecar,
    fingerprint: Fingerprint,
    known: Known,
}

#[derive(Default)]
struct Known {
    is_published: bool,
    /// The hashes for browsers, as they were last published.
    certificates: String,
    /// The list's capacity as the Fleet sets it.
    full_capacity: usize,
    is_overloaded: bool,
    pinged_at: Option<Instant>,
    /// The last state that was asked for, and when.
    asked: Option<(&'static str, Instant)>,
    /// The list as the last look saw it. Only a name that is new to it opens a room, since the
    /// watch may repeat itself.
    listed: BTreeSet<String>,
    /// The names that this process has put in the list or taken up from it, and must remove.
    claimed: BTreeSet<String>,
}

impl AgonesAgent {
    fn run(&mut self, latest: &Mutex<Option<GameServer>>) {
        let mut was_failing = false;
        while !self.server.is_stopped() {
            let server = lock(latest).clone();
            let outcome =
                self.ping().and_then(|()| server.map_or(Ok(()), |server| self.reconcile(&server)));
            if let Some(error) = outcome.as_ref().err().filter(|_| !was_failing) {
                tracing::warn!(%error, "the Agones sidecar does not answer; still trying");
            }
            was_failing = outcome.is_err();
            std::thread::sleep(LOOK_EVERY);
        }
        if let Err(error) = self.sidecar.post("shutdown") {
            tracing::warn!(%error, "the Agones sidecar was not told of the shutdown");
        }
    }

    /// The supervisor ends any room whose ticks stop, so a server with a working supervisor is ticking.
    /// Trouble with the disk does not count: Agones would delete the pod, and with it all that waits there.
    fn ping(&mut self) -> Result<()> {
        if self.server.load.health_error(self.server.now()).is_none()
            && self.known.pinged_at.is_none_or(|at| at.elapsed() >= PING_EVERY)
        {
            self.sidecar.post("health")?;
            self.known.pinged_at = Some(Instant::now());
        }
        Ok(())
    }

    fn reconcile(&mut self, server: &GameServer) -> Result<()> {
        if !self.known.is_published {
            self.sidecar.annotate("fingerprint", &self.fingerprint.to_string())?;
            // It is kept there because a process that starts later in this pod may find the list lowered.
            let noted = server.annotation("capacity").and_then(|text| text.parse().ok());
            self.known.full_capacity = noted.unwrap_or(server.rooms().capacity);
            self.sidecar.annotate("capacity", &self.known.full_capacity.to_string())?;
            self.known.is_published = true;
        }
        let certificates = self.server.certificate_hashes(None).join(",");
        if certificates != self.known.certificates {
            self.sidecar.annotate("certificates", &certificates)?;
            self.known.certificates = certificates;
        }
        let listed = server.rooms().names;
        for name in
            listed.difference(&self.known.listed).filter(|name| !self.known.claimed.contains(*name))
        {
            let opened = check_name("room", name).and_then(|()| {
                rooms::open(&self.server, name, Opener::Allocation)
                    .map_err(|refusal| refusal.detail)
            });
            if let Err(detail) = opened {
                tracing::warn!(room = name, detail, "an allocated room was not opened");
                rooms::report_refusal(&self.server, name, detail);
            }
        }
        self.known.claimed.extend(listed.difference(&self.known.listed).cloned());
        self.known.listed = listed;
        let running: BTreeSet<_> =
            self.server.rooms.all().iter().map(|room| room.name.clone()).collect();
        if server.has_label(DRAIN_LABEL) && !self.server.retiring.swap(true, Relaxed) {
            tracing::info!(
                "the Fleet wants this server back: it opens no more rooms, and stops after the last"
            );
        }
        if self.server.retiring.load(Relaxed) && running.is_empty() {
            self.server.draining.store(true, Relaxed);
        }
        // A Ready server can be scaled away, so this comes before the list.
        if !running.is_empty() {
            self.ask_for(server, "Allocated", "allocate")?;
        }
        self.update_list(&running)?;
        self.update_capacity(server)?;
        if running.is_empty() && self.known.listed.is_empty() && !self.server.is_draining() {
            self.ask_for(server, "Ready", "ready")?;
        }
        Ok(())
    }

    fn update_list(&mut self, running: &BTreeSet<String>) -> Result<()> {
        let changed: Vec<_> = running.symmetric_difference(&self.known.claimed).cloned().collect();
        for name in changed {
            self.sidecar.set_listed(&name, running.contains(&name))?;
            if !self.known.claimed.remove(&name) {
                self.known.claimed.insert(name);
            }
        }
        Ok(())
    }

    /// An allocation, and the autoscaler, go by the list's free places. So a server that would refuse
    /// a room must show none.
    fn update_capacity(&mut self, server: &GameServer) -> Result<()> {
        let state = &self.server;
        let margin = if self.known.is_overloaded { LOAD_MARGIN } else { 0.0 };
        self.known.is_overloaded = !state.load.has_space_for_rooms(state, margin);
        let is_closed = self.known.is_overloaded
            || state.is_draining()
            || state.retiring.load(Relaxed)
            || state.health_error().is_some();
        let wanted = |list: &RoomList| match is_closed {
            true => list.names.len(),
            false => self.known.full_capacity.min(state.config.max_rooms).max(list.names.len()),
        };
        if wanted(&server.rooms()) != server.rooms().capacity {
            let list = self.sidecar.room_list()?;
            if wanted(&list) != list.capacity {
                self.sidecar.set_capacity(wanted(&list))?;
            }
        }
        Ok(())
    }

    fn ask_for(&mut self, server: &GameServer, state: &'static str, route: &str) -> Result<()> {
        let is_due = match self.known.asked {
            Some((asked, at)) if at.elapsed() < REPEAT_AFTER => asked != state,
            _ => server.state() != state,
        };
        if is_due {
            self.sidecar.post(route)?;
            self.known.asked = Some((state, Instant::now()));
        }
        Ok(())
    }
}
