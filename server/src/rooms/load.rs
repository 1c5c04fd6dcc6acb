//! How busy the server is, so that it refuses new players before the running matches suffer.

use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use tickseal::Cause;
use tickseal_netcode::wire::{Dismissal, ServerCause};

use crate::lock;
use crate::state::ServerState;

/// The weight of the newest look, of ten a second.
const SMOOTHING: f64 = 0.2;
/// Each still spins and holds its room's memory, so past this the process should be replaced.
const MAX_ABANDONED_THREADS: u64 = 16;
/// The part of the highest load up to which rooms open.
const ROOMS_SHARE: f64 = 0.9;
const MANY_ROOMS: usize = 8;
const MAX_SUPERVISOR_SILENCE: Duration = Duration::from_secs(5);

#[derive(Default)]
pub(crate) struct Load {
    tick_nanos: AtomicU64,
    abandoned_threads: AtomicU64,
    estimate: Mutex<Estimate>,
}

#[derive(Default)]
struct Estimate {
    /// The busy share of the network thread, or that of all cores, whichever is higher.
    measured: f64,
    /// What rooms too new to have been measured are expected to add.
    promised: f64,
    per_room: f64,
    measured_at: Duration,
}

impl Load {
    pub(super) fn note_tick(&self, took: Duration) {
        self.tick_nanos.fetch_add(took.as_nanos() as u64, Relaxed);
    }

    pub(super) fn note_abandoned_thread(&self) {
        self.abandoned_threads.fetch_add(1, Relaxed);
    }

    pub fn health_error(&self, now: Duration) -> Option<&'static str> {
        if self.abandoned_threads.load(Relaxed) >= MAX_ABANDONED_THREADS {
            return Some("too many rooms have got stuck");
        }
        (now.saturating_sub(lock(&self.estimate).measured_at) > MAX_SUPERVISOR_SILENCE)
            .then_some("its supervisor has stopped")
    }

    /// Whether the load allows another room, with `margin` of the limit to spare.
    pub fn has_space_for_rooms(&self, server: &ServerState, margin: f64) -> bool {
        self.admit(server, lock(&self.estimate).measured / (ROOMS_SHARE - margin)).is_ok()
    }

    pub fn admit_player(&self, server: &ServerState) -> Result<(), Dismissal> {
        self.admit(server, lock(&self.estimate).measured)
    }

    /// Rooms stop sooner than players, so that those which were opened can still fill. An address
    /// that has many rooms stops sooner still, and leaves the rest to others.
    pub(super) fn admit_room(
        &self,
        server: &ServerState,
        rooms_of_address: usize,
    ) -> Result<(), Dismissal> {
        if self.abandoned_threads.load(Relaxed) >= MAX_ABANDONED_THREADS {
            return Err(
                Cause::Busy.because("the server needs a restart: too many rooms have got stuck")
            );
        }
        let mut estimate = lock(&self.estimate);
        let share = if rooms_of_address >= MANY_ROOMS { 0.8 } else { ROOMS_SHARE };
        self.admit(server, (estimate.measured + estimate.promised) / share)?;
        estimate.promised += estimate.per_room;
        Ok(())
    }

    fn admit(&self, server: &ServerState, load: f64) -> Result<(), Dismissal> {
        match server.config.max_load_percent {
            most if most > 0 && load * 100.0 >= f64::from(most) => {
                Err(Cause::Busy.because("the server is at its capacity"))
            }
            _ => Ok(()),
        }
    }
}

/// Turns running totals of busy time into a load.
#[derive(Default)]
pub(super) struct Meter {
    io_busy: Duration,
    cores: Option<f64>,
}

impl Meter {
    pub fn measure(&mut self, server: &ServerState, io_busy: Duration, rooms: usize) {
        let cores = *self.cores.get_or_insert_with(|| {
            std::thread::available_parallelism().map_or(1.0, |n| n.get() as f64)
        });
        let (now, mut estimate) = (server.now(), lock(&server.load.estimate));
        let elapsed = (now - std::mem::replace(&mut estimate.measured_at, now)).as_secs_f64();
        let io = (io_busy - std::mem::replace(&mut self.io_busy, io_busy)).as_secs_f64() / elapsed;
        let ticks = server.load.tick_nanos.swap(0, Relaxed) as f64 / 1e9 / elapsed;
        estimate.measured +=
            (io.max((io + ticks) / cores).min(1.5) - estimate.measured) * SMOOTHING;
        estimate.promised *= 1.0 - SMOOTHING;
        // With few rooms, one slow one would stand for all that are to come.
        estimate.per_room = (estimate.measured / rooms.max(1) as f64).min(0.02);
        server.metrics.load.set(estimate.measured);
    }
}
