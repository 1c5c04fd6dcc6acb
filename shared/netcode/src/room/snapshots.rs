//! A room's snapshots. Each is made once for all who want it, and may be compressed on another thread.

use std::sync::{Arc, OnceLock, Weak};

use tickseal_world::{Tick, World};

use super::History;
use super::takeover::Replication;
use crate::wire::{ServerMessage, snapshot_messages};

/// A new client may get a snapshot this old, and run the ticks since.
const SHARED_TICKS: u64 = 30;

/// The messages that carry one world, once they have been made.
pub(super) struct Snapshot {
    pub tick: Tick,
    pub messages: OnceLock<Vec<Vec<u8>>>,
}

/// The slow part of making a snapshot.
pub struct SnapshotJob {
    world: Arc<World>,
    replicated: Option<ServerMessage>,
    snapshot: Weak<Snapshot>,
}

impl SnapshotJob {
    /// Saves and compresses the world, unless nobody waits for it any more. Any thread may run it.
    pub fn run(self) {
        if let Some(snapshot) = self.snapshot.upgrade() {
            let mut messages = snapshot_messages(&self.world);
            messages.splice(1..1, self.replicated.map(|message| message.to_bytes()));
            snapshot.messages.set(messages).ok();
        }
    }
}

pub(super) struct Snapshots {
    pub runner: Box<dyn Fn(SnapshotJob) + Send>,
    /// In a room whose host may change.
    pub replication: Option<Replication>,
    /// Each with the room's tick when it was asked for.
    recent: Vec<(Tick, Arc<Snapshot>)>,
    now: Tick,
}

impl Default for Snapshots {
    fn default() -> Self {
        Snapshots {
            runner: Box::new(SnapshotJob::run),
            replication: None,
            recent: Vec::new(),
            now: Tick(0),
        }
    }
}

impl Snapshots {
    pub fn note_tick(&mut self, now: Tick) {
        self.now = now;
        self.recent.retain(|(asked_at, _)| now.since(*asked_at) <= SHARED_TICKS);
    }

    /// The snapshot of `tick`. `world` is called only if nobody else has asked for it lately.
    pub fn of(&mut self, tick: Tick, world: impl FnOnce() -> Arc<World>) -> Arc<Snapshot> {
        if let Some((_, known)) = self.recent.iter().find(|(_, known)| known.tick == tick) {
            return known.clone();
        }
        let snapshot = Arc::new(Snapshot { tick, messages: OnceLock::new() });
        self.recent.push((self.now, snapshot.clone()));
        let state = self.replication.as_ref().map(|replication| replication.at(tick).clone());
        let replicated = state.map(ServerMessage::Replicated);
        (self.runner)(SnapshotJob {
            world: world(),
            replicated,
            snapshot: Arc::downgrade(&snapshot),
        });
        snapshot
    }

    /// One from shortly before `tick`, if there is one.
    pub fn shortly_before(&self, tick: Tick) -> Option<Arc<Snapshot>> {
        let mut known = self.recent.iter().rev().map(|(_, snapshot)| snapshot);
        known
            .find(|snapshot| snapshot.tick <= tick && tick.since(snapshot.tick) <= SHARED_TICKS)
            .cloned()
    }
}

/// The parts of a room that its snapshots come from.
pub(super) struct SnapshotSource<'r> {
    pub history: &'r History,
    pub current: &'r World,
    pub snapshots: &'r mut Snapshots,
}

impl SnapshotSource<'_> {
    /// That of the latest world which is not after `newest`.
    pub fn latest(&mut self, newest: Tick) -> Option<Arc<Snapshot>> {
        if newest == self.current.tick() {
            return Some(self.snapshots.of(newest, || self.history.share(self.current)));
        }
        let keyframe = self.history.keyframe(newest)?;
        Some(self.snapshots.of(keyframe.tick(), || keyframe.clone()))
    }
}
