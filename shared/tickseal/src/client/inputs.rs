//! Gathers one player's input between ticks.

use crate::__private::{from_bytes, to_bytes};
use crate::Input;

pub(super) struct GatheredInput {
    latest: Vec<u8>,
    since_last_tick: Option<Vec<u8>>,
}

impl GatheredInput {
    pub fn new(neutral: &[u8]) -> Self {
        GatheredInput { latest: neutral.to_vec(), since_last_tick: None }
    }

    pub fn give<I: Input>(&mut self, input: I) {
        let earlier = self.since_last_tick.as_deref().and_then(|bytes| from_bytes::<I>(bytes).ok());
        self.since_last_tick =
            Some(to_bytes(&earlier.map_or(input, |earlier| earlier.gather(input))));
        self.latest = to_bytes(&input);
    }

    pub fn take(&mut self, into: &mut [u8]) {
        into.copy_from_slice(self.since_last_tick.take().as_ref().unwrap_or(&self.latest));
    }
}
