//! What every machine of a virtual match is held to.

use std::collections::VecDeque;

use tickseal::__private::{Reader, SealedTick};
use tickseal::{Checksum, Game, Tick, World};
use tickseal_netcode::wire::Delta;

/// More than any client can be behind by, delayed spectators too.
const KEPT_CHECKSUMS: usize = 1 << 15;

/// An offline run of the sealed ticks, which is what every machine must compute.
pub(super) struct Truth {
    pub world: World,
    sealed: SealedTick,
    checksums: VecDeque<Checksum>,
}

impl Truth {
    pub fn new(game: &Game, seed: u64) -> Result<Self, String> {
        let world =
            World::new(game, seed).map_err(|error| format!("the level does not start: {error}"))?;
        let mut checksums = VecDeque::with_capacity(KEPT_CHECKSUMS);
        checksums.push_back(world.checksum());
        Ok(Truth { world, sealed: SealedTick::default(), checksums })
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
