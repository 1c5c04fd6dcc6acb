//! What every machine of a virtual match is held to.

use std::collections::VecDeque;
use std::sync::Arc;

use tickseal::engine::StartWatch;
use tickseal::{Checksum, Game, Tick, Watchdog, World};
use tickseal_netcode::wire::Delta;
use tickseal_world::engine::{GameRules, Reader, SealedTick, StartWorld, StepWorld, Watch};

/// More than any client can be behind by, delayed spectators too.
const KEPT_CHECKSUMS: usize = 1 << 15;

/// Catches a hook that is stuck in any of the worlds that this thread steps.
pub(super) fn watch() -> Arc<Watch> {
    thread_local!(static WATCH: Arc<Watch> = Watchdog::default().start_untimed());
    WATCH.with(Arc::clone)
}

/// An offline run of the sealed ticks, which is what every machine must compute.
#[derive(Clone)]
pub(super) struct ReferenceRun {
    pub world: World,
    sealed: SealedTick,
    checksums: VecDeque<Checksum>,
}

impl ReferenceRun {
    pub fn new(game: &Game, seed: u64) -> Result<Self, String> {
        let world = World::watched(game, seed, watch())
            .map_err(|error| format!("the level does not start: {error}"))?;
        let mut checksums = VecDeque::with_capacity(KEPT_CHECKSUMS);
        checksums.push_back(world.checksum());
        Ok(ReferenceRun { world, sealed: SealedTick::default(), checksums })
    }

    pub fn step(&mut self, delta: &[u8]) -> Result<(), String> {
        let rules = self.world.game().input();
        let delta = Delta::read(&mut Reader::new(delta), rules.size());
        delta
            .and_then(|delta| delta.apply(&mut self.sealed, rules.neutral()))
            .map_err(|error| error.to_string())?;
        self.world.step_sealed(&self.sealed);
        self.world.take_reports();
        if self.checksums.len() == KEPT_CHECKSUMS {
            self.checksums.pop_front();
        }
        self.checksums.push_back(self.world.checksum());
        Ok(())
    }

    pub fn at(&self, tick: Tick) -> Option<Checksum> {
        let age = self.world.tick().0.checked_sub(tick.0)?;
        self.checksums.iter().nth_back(age as usize).copied()
    }
}
