//! The checksums of the last confirmed ticks, by which a binding's tests compare it with other clients.

use std::collections::VecDeque;

use tickseal_netcode::observer::Observer;

use crate::{Checksum, Tick, World};

const KEPT_TICKS: usize = 3600;

#[derive(Default)]
pub(super) struct ChecksumLog(pub VecDeque<(Tick, Checksum)>);

impl Observer for ChecksumLog {
    fn confirmed(&mut self, world: &World, checksum: Checksum, _: &[u8]) {
        if self.0.len() == KEPT_TICKS {
            self.0.pop_front();
        }
        self.0.push_back((world.tick(), checksum));
    }
}
