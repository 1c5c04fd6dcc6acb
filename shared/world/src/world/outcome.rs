//! The end of a match.

use serde::Serialize;

use super::World;
use crate::event::Header;
use crate::{Error, Event, Result, State, Tick, Value};

/// How a match ended. It is also the event `match:ended`, which the outbox and the app get.
#[derive(State, Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Outcome {
    /// The match's last tick.
    pub tick: Tick,
    /// What [`Ctx::end_match`](crate::Ctx::end_match) was given. It is [`Value::None`] if a
    /// behavior's failure ended the match.
    pub result: Value,
    /// Whether any behavior failed during the match, so that the result may not be what the rules meant.
    pub any_failed: bool,
}

impl Event for Outcome {
    const NAME: &'static str = "match:ended";
}

impl Outcome {
    /// The result, if it is an `R`.
    pub fn get<R: State>(&self) -> Option<R> {
        let mut result = R::default();
        result.assign(&self.result).ok()?;
        (result.describe() == self.result).then_some(result)
    }
}

impl World {
    /// How the match ended, once it has. From then on a step changes nothing but the tick.
    pub fn outcome(&self) -> Option<&Outcome> {
        self.core.outcome.as_ref()
    }

    pub(crate) fn must_be_confirmed(&self) -> Result {
        if self.predicted { Err(Error::Unconfirmed) } else { Ok(()) }
    }

    /// The first result of a tick stands.
    pub(crate) fn ask_for_end(&mut self, result: Value) -> Result {
        self.must_be_confirmed()?;
        if !result.is_finite() {
            return Err(Error::invalid("a result may hold only finite numbers"));
        }
        self.core.ending.get_or_insert(result);
        Ok(())
    }

    /// There is no next tick, so the events that wait for one go to the host and the app now.
    pub(super) fn end_if_asked(&mut self) {
        let Some(result) = self.core.ending.take() else { return };
        let outcome = Outcome { tick: self.core.tick, result, any_failed: self.core.has_failed };
        self.scratch.delivered.append(&mut self.queue);
        self.scratch.delivered.push(Header::default(), Outcome::NAME, |out| outcome.write(out));
        (self.core.outcome, self.run.diverged) = (Some(outcome), true);
    }
}
