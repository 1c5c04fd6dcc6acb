//! What a guest keeps so that it can take over from its host.

use std::collections::VecDeque;

use tickseal_world::engine::{GameRules, Reader};
use tickseal_world::{Game, Tick, World};

use super::Inbox;
use crate::handover::{Handover, ReplicatedState};
use crate::relay::Position;
use crate::seconds;
use crate::wire::{Delta, MatchInfo};

/// With these, the other guests go on from where they are, and need no snapshot.
const KEPT_TICKS: usize = seconds(35) as usize;
const MAX_KEPT_BYTES: usize = 16 << 20;

pub(super) struct Standby {
    newest: Tick,
    /// As of `newest`.
    state: ReplicatedState,
    /// The coded ticks up to `newest`. All that the confirmed world has yet to run are among them.
    ticks: VecDeque<Vec<u8>>,
    kept_bytes: usize,
}

impl Standby {
    pub fn new(tick: Tick, state: ReplicatedState) -> Self {
        Standby { newest: tick, state, ticks: VecDeque::new(), kept_bytes: 0 }
    }

    /// There is nothing to take over before the first tick, which may bring the room's settings.
    pub fn position(&self) -> Option<Position> {
        let position = Position { term: self.state.term_of(self.newest), tick: self.newest };
        (self.newest > Tick(0)).then_some(position)
    }

    /// Copies the ticks that have arrived in order, before the confirmed world takes them.
    pub fn follow(&mut self, inbox: &Inbox, game: &Game, confirmed: Tick) {
        while let Some(bytes) = inbox.get(self.newest + 1)
            && let Ok(delta) = Delta::read(&mut Reader::new(bytes), game.input().size())
            && let Ok(commands) = delta.commands()
        {
            self.newest = self.newest + 1;
            self.state.follow(self.newest, &commands);
            self.kept_bytes += bytes.len();
            self.ticks.push_back(bytes.into());
        }
        while (self.ticks.len() > KEPT_TICKS || self.kept_bytes > MAX_KEPT_BYTES)
            && self.ticks.len() as u64 > self.newest.since(confirmed)
            && let Some(oldest) = self.ticks.pop_front()
        {
            self.kept_bytes -= oldest.len();
        }
    }

    pub fn handover(&self, info: MatchInfo, confirmed: &World) -> Handover {
        let later = self.newest.since(confirmed.tick()) as usize;
        let earlier = self.ticks.len().saturating_sub(later);
        Handover {
            info,
            world: confirmed.clone(),
            earlier_ticks: self.ticks.range(..earlier).flatten().copied().collect(),
            later_ticks: self.ticks.range(earlier..).cloned().collect(),
            state: self.state.clone(),
        }
    }
}
