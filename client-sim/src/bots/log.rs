//! Follows a bot's confirmed world: its hashes, its replay and its outbox events.

use std::sync::Arc;

use tickseal::engine::Recorder;
use tickseal::{Checksum, Tick, World};
use tickseal_netcode::observer::{JoinedMatch, Observer};
use tickseal_netcode::wire::MatchInfo;
use tickseal_server::OutboxEvent;
use tickseal_storage::outbox_events;
use tickseal_world::engine::WorldByName;

use super::ChecksumComparison;
use crate::hashes::Hashes;

const MAX_LISTED_EVENTS: usize = 10_000;

#[derive(Default)]
pub(super) struct BotLog {
    pub room: String,
    pub comparison: Arc<ChecksumComparison>,
    pub hashes: Hashes,
    pub recorder: Recorder,
    pub first: Option<Tick>,
    pub last: Option<(Tick, Checksum)>,
    /// Later ticks are left out, so that all who play to it report the same.
    pub end: Option<Tick>,
    pub corrupt_at: Option<Tick>,
    /// A peer's match. It has no server to keep an outbox, so it lists the events itself.
    pub own_match: Option<MatchInfo>,
    pub events: Vec<OutboxEvent>,
}

impl BotLog {
    pub fn is_past_the_end(&self) -> bool {
        self.last.zip(self.end).is_some_and(|((last, _), end)| last >= end)
    }

    fn note(&mut self, tick: Tick, checksum: Checksum) {
        if self.last.replace((tick, checksum)) != Some((tick, checksum)) {
            self.first.get_or_insert(tick);
            self.hashes.write(tick, checksum);
            self.comparison.note(&self.room, tick, checksum);
        }
    }
}

impl Observer for BotLog {
    fn joined(&mut self, joined: &JoinedMatch<'_>) {
        joined.room.clone_into(&mut self.room);
        self.own_match = joined.is_mesh.then_some(joined.info);
        self.recorder.joined(joined);
    }

    fn loaded(&mut self, world: &World) {
        if !self.is_past_the_end() {
            self.note(world.tick(), world.checksum());
            self.recorder.loaded(world);
        }
    }

    fn confirmed(&mut self, world: &World, checksum: Checksum, delta: &[u8]) {
        if self.is_past_the_end() {
            return;
        }
        self.note(world.tick(), checksum);
        self.recorder.unchecked(delta);
        if let Some(info) = self.own_match.filter(|_| self.events.len() < MAX_LISTED_EVENTS) {
            self.events.extend(outbox_events(world, &self.room, info));
        }
    }

    fn unchecked(&mut self, delta: &[u8]) {
        self.recorder.unchecked(delta);
    }

    fn tamper(&mut self, world: &mut World) {
        if self.corrupt_at.take_if(|tick| world.tick() >= *tick).is_some() && !world.corrupt() {
            tracing::warn!("--corrupt-at found no number or flag in any behavior's state");
        }
    }
}
