//! A room's recent past: for resending, for returning clients, for delayed spectators, and for
//! showing a desynced client the world of its first bad tick.

use std::collections::VecDeque;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use tickseal_world::engine::{GameRules, Reader, SealedTick, StepWorld, WorldDetails};
use tickseal_world::{Tick, World};

use crate::seconds;
use crate::wire::{Delta, MAX_ARCHIVE_BYTES};

/// Longer than a client keeps trying to return.
pub(super) const KEPT_TICKS: u64 = seconds(35);
const KEYFRAME_EVERY_TICKS: u64 = seconds(1);
const ORIGIN_KEPT_TICKS: u64 = seconds(30);
const KEPT_KEYFRAMES: u64 = 4;
/// How many old ticks a room runs again beside each new one, for all of its clients together.
pub(super) const REBUILD_STEPS_PER_TICK: u32 = 4;

pub(super) struct History {
    newest: Tick,
    /// The coded ticks up to `newest`, each with its check.
    ticks: VecDeque<(Vec<u8>, u32)>,
    keyframes: VecDeque<Arc<World>>,
    /// The world of tick 0, while a client may still start from it.
    origin: Option<Arc<World>>,
    /// Every coded tick, end to end, in a room whose guests get no replay from a server.
    archive: Option<Vec<u8>>,
    spectator_delay_ticks: u64,
}

/// A history's coded ticks, end to end.
#[derive(Serialize, Deserialize)]
pub(super) struct RecentTicks(#[serde(with = "serde_bytes")] pub Vec<u8>);

impl History {
    pub fn new(world: &World, spectator_delay_ticks: u64) -> Self {
        let copy = Arc::new(world.clone());
        History {
            newest: world.tick(),
            ticks: VecDeque::new(),
            keyframes: VecDeque::from([copy.clone()]),
            origin: Some(copy).filter(|_| world.tick() == Tick(0)),
            archive: None,
            spectator_delay_ticks,
        }
    }

    /// With these ticks, a returning client goes on from where it was, and needs no snapshot.
    pub fn restored(
        world: &World,
        recent: &RecentTicks,
        spectator_delay_ticks: u64,
    ) -> Result<Self, String> {
        let mut history = History::new(world, spectator_delay_ticks);
        let mut input = Reader::new(&recent.0);
        while !input.rest().is_empty() {
            let delta = Delta::read(&mut input, world.game().input().size())
                .map_err(|error| error.to_string())?;
            if history.ticks.len() as u64 == KEPT_TICKS + spectator_delay_ticks {
                history.ticks.pop_front();
            }
            history.ticks.push_back((delta.bytes.into(), delta.check));
        }
        Ok(history)
    }

    pub fn recent_ticks(&self) -> RecentTicks {
        let mut bytes = Vec::new();
        self.ticks.iter().for_each(|(delta, _)| bytes.extend_from_slice(delta));
        RecentTicks(bytes)
    }

    /// The room's world, for another thread to read. Once a second, that needs no new copy.
    pub fn share(&self, current: &World) -> Arc<World> {
        let same = self.keyframes.back().filter(|newest| newest.tick() == current.tick());
        same.cloned().unwrap_or_else(|| Arc::new(current.clone()))
    }

    pub fn push(&mut self, world: &World, delta: Vec<u8>, check: u32) {
        self.newest = world.tick();
        if self.ticks.len() as u64 == KEPT_TICKS + self.spectator_delay_ticks {
            self.ticks.pop_front();
        }
        self.archive.iter_mut().for_each(|archive| archive.extend_from_slice(&delta));
        self.archive.take_if(|archive| archive.len() > MAX_ARCHIVE_BYTES);
        self.ticks.push_back((delta, check));
        self.origin.take_if(|_| self.newest.0 > ORIGIN_KEPT_TICKS);
        if self.newest.0.is_multiple_of(KEYFRAME_EVERY_TICKS) {
            let kept = KEPT_KEYFRAMES + self.spectator_delay_ticks / KEYFRAME_EVERY_TICKS;
            let oldest =
                (self.keyframes.len() as u64 >= kept).then(|| self.keyframes.pop_front()).flatten();
            // A snapshot or a checkpoint may still be reading the oldest.
            self.keyframes.push_back(match oldest.and_then(Arc::into_inner) {
                Some(mut reused) => {
                    reused.clone_from(world);
                    Arc::new(reused)
                }
                None => Arc::new(world.clone()),
            });
        }
    }

    /// The newest tick that a player, or a spectator, may see.
    pub fn newest_for(&self, is_spectator: bool) -> Tick {
        Tick(self.newest.0.saturating_sub(u64::from(is_spectator) * self.spectator_delay_ticks))
    }

    fn get(&self, tick: Tick) -> Option<&(Vec<u8>, u32)> {
        let age = usize::try_from(self.newest.0.checked_sub(tick.0)?).ok()?;
        self.ticks.get(self.ticks.len().checked_sub(age + 1)?)
    }

    pub fn delta_at(&self, tick: Tick) -> Option<&[u8]> {
        self.get(tick).map(|(delta, _)| delta.as_slice())
    }

    /// `None` also for the oldest ticks kept, which could be gone before they are all sent.
    pub fn check_at(&self, tick: Tick) -> Option<u32> {
        let is_safe =
            self.newest.since(tick) < KEPT_TICKS + self.spectator_delay_ticks - seconds(1);
        self.get(tick).filter(|_| is_safe).map(|&(_, check)| check)
    }

    /// Keeps every tick from now on, unless the first is gone already.
    pub fn start_archive(&mut self) {
        if self.ticks.len() as u64 == self.newest.0 {
            self.archive = Some(self.ticks.iter().flat_map(|(delta, _)| delta).copied().collect());
        }
    }

    /// The ticks from the first to `tick`, or none.
    pub fn archive_through(&self, tick: Tick) -> &[u8] {
        let later = self.ticks.iter().rev().take(self.newest.since(tick) as usize);
        let later_bytes: usize = later.map(|(delta, _)| delta.len()).sum();
        self.archive.as_ref().map_or(&[], |all| &all[..all.len() - later_bytes])
    }

    pub fn origin(&self) -> Option<&Arc<World>> {
        self.origin.as_ref()
    }

    /// The newest keyframe that is not after `tick`.
    pub fn keyframe(&self, tick: Tick) -> Option<&Arc<World>> {
        self.keyframes.iter().rev().find(|world| world.tick() <= tick)
    }

    /// Runs the tick after that of `world`, a copy of a keyframe.
    pub fn step(&self, world: &mut World) -> Option<()> {
        let rules = world.game().input();
        let delta =
            Delta::read(&mut Reader::new(self.delta_at(world.tick() + 1)?), rules.size()).ok()?;
        let mut sealed = SealedTick { inputs: world.input_bytes().to_vec(), commands: Vec::new() };
        delta.apply(&mut sealed, rules.neutral()).ok()?;
        world.step_sealed(&sealed);
        Some(())
    }
}
