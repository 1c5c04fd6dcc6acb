//! Gathers one player's input between ticks.

use crate::__private::InputRules;

pub(super) struct GatheredInput {
    latest: Vec<u8>,
    since_last_tick: Option<Vec<u8>>,
}

impl GatheredInput {
    pub fn new(neutral: &[u8]) -> Self {
        GatheredInput { latest: neutral.to_vec(), since_last_tick: None }
    }

    pub fn give(&mut self, rules: &InputRules, input: &[u8]) {
        match &mut self.since_last_tick {
            Some(earlier) => rules.gather(earlier, input),
            None => self.since_last_tick = Some(input.into()),
        }
        self.latest.copy_from_slice(input);
    }

    pub fn take(&mut self, into: &mut [u8]) {
        into.copy_from_slice(self.since_last_tick.take().as_ref().unwrap_or(&self.latest));
    }
}
