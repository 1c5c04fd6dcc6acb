//! How a match was started, which level it is in, and how it ends.

use crate::{EntityId, Error, Outcome, Result, State, Tick, Value};

#[derive(State)]
pub(crate) struct Start {
    pub seed: u64,
    /// The bytes of the room's settings.
    pub settings: Vec<u8>,
}

#[derive(State)]
pub(crate) struct NextLevel {
    pub level: u32,
    pub kept: Vec<EntityId>,
}

#[derive(State)]
pub(crate) struct Progress {
    level: u32,
    next_level: Option<NextLevel>,
    /// The result with which this tick ends the match.
    ending: Option<Value>,
    outcome: Option<Outcome>,
}

impl Progress {
    pub fn level(&self) -> usize {
        self.level as usize
    }

    pub fn enter_level(&mut self, level: usize) {
        self.level = level as u32;
    }

    pub fn outcome(&self) -> Option<&Outcome> {
        self.outcome.as_ref()
    }

    pub fn ask_for_level(&mut self, level: usize, kept: &[EntityId]) {
        self.next_level = Some(NextLevel { level: level as u32, kept: kept.into() });
    }

    /// A match that is ending loads no level.
    pub fn take_next_level(&mut self) -> Option<NextLevel> {
        self.next_level.take_if(|_| self.ending.is_none())
    }

    /// The first result of a tick stands.
    pub fn ask_for_end(&mut self, result: Value) -> Result {
        if !result.is_finite() {
            return Err(Error::invalid("a result may hold only finite numbers"));
        }
        self.ending.get_or_insert(result);
        Ok(())
    }

    pub fn end_if_asked(&mut self, tick: Tick, any_failed: bool) -> Option<&Outcome> {
        let result = self.ending.take()?;
        Some(self.outcome.insert(Outcome { tick, result, any_failed }))
    }

    /// Whether one that came from a save names only levels of a game that has this many.
    pub fn is_within(&self, levels: usize) -> bool {
        let next = self.next_level.as_ref().map_or(0, |next| next.level);
        (self.level.max(next) as usize) < levels
    }
}
