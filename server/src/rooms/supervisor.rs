//! Ends a room whose thread is stuck, and keeps the measure of load fresh.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use super::{RoomHandle, fail};
use crate::state::ServerState;

const LOOKS_PER_SECOND: u32 = 10;
/// Outside any one hook, as in the physics step or on a slow disk, a tick gets this many times as long.
const TICK_TIMEOUT_FACTOR: u32 = 5;

/// A room's thread, as far as another can affect it.
pub(super) struct Thread(#[cfg(target_os = "linux")] rustix::process::Pid);

impl Thread {
    pub fn current() -> Self {
        Thread(
            #[cfg(target_os = "linux")]
            rustix::thread::gettid(),
        )
    }

    /// A thread cannot be stopped, but on Linux it can be left only the time that no other wants.
    fn demote(&self) {
        #[cfg(target_os = "linux")]
        rustix::process::setpriority_process(Some(self.0), 19).ok();
    }
}

/// For how many looks a value has stood still. Looks, not time, so a suspended process is not stuck.
#[derive(Clone, Copy, Default)]
struct StallCounter(Option<u64>, u32);

impl StallCounter {
    fn look(&mut self, value: Option<u64>) -> u32 {
        *self =
            StallCounter(value, if value.is_some() && value == self.0 { self.1 + 1 } else { 0 });
        self.1
    }
}

pub(crate) fn supervise(
    server: &Arc<ServerState>,
    io: tokio::runtime::RuntimeMetrics,
) -> std::io::Result<()> {
    let server = server.clone();
    let look = move || {
        let (mut seen, mut meter) = (BTreeMap::new(), super::load::Meter::default());
        while !server.is_stopped() {
            std::thread::sleep(Duration::from_secs(1) / LOOKS_PER_SECOND);
            let rooms = server.rooms.all();
            meter.measure(&server, io.worker_total_busy_duration(0), rooms.len());
            let before = std::mem::take(&mut seen);
            for room in rooms {
                let mut stall = before.get(&room.info.id).copied().unwrap_or_default();
                look_at(&server, &room, &mut stall);
                seen.insert(room.info.id, stall);
            }
        }
    };
    std::thread::Builder::new().name("tickseal-watch".into()).spawn(look).map(drop)
}

fn look_at(
    server: &ServerState,
    room: &RoomHandle,
    (hook_stall, tick_stall): &mut (StallCounter, StallCounter),
) {
    let (timeout, hook) =
        (server.config.stuck_hook_seconds.saturating_mul(LOOKS_PER_SECOND), room.watch.running());
    let is_hook_stuck = hook_stall.look(hook.as_ref().map(|hook| hook.call)) >= timeout;
    let is_tick_stuck = tick_stall.look(Some(room.heartbeat.load(Relaxed)))
        >= timeout.saturating_mul(TICK_TIMEOUT_FACTOR);
    let detail = match hook {
        Some(hook) if is_hook_stuck => {
            format!("the room has failed: the hook {} is stuck", hook.description)
        }
        _ if is_tick_stuck => "the room has failed: a tick does not end".into(),
        _ => return,
    };
    room.thread.get().inspect(|thread| thread.demote());
    server.load.note_abandoned_thread();
    server.metrics.abandoned_threads.inc();
    fail(server, room, detail);
}
