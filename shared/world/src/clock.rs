//! A world's time.

use crate::{Error, Result, State, Tick};

/// Ticks in one second of play.
pub const TICKS_PER_SECOND: u32 = 60;

#[derive(State)]
pub(crate) struct Clock {
    pub tick: Tick,
    /// The ticks on which the world was not held.
    pub played_ticks: u64,
    #[default(1.0 / TICKS_PER_SECOND as f32)]
    dt: f32,
}

impl Clock {
    #[inline]
    pub fn dt(&self) -> f32 {
        self.dt
    }

    pub fn set_dt(&mut self, dt: f32) -> Result {
        check_dt(dt).map(|()| self.dt = dt)
    }

    pub fn seconds_played(&self) -> f64 {
        self.played_ticks as f64 * f64::from(self.dt)
    }

    pub fn is_sound(&self) -> bool {
        check_dt(self.dt).is_ok()
    }
}

fn check_dt(dt: f32) -> Result {
    let is_sound = dt.is_finite() && dt > 0.0;
    is_sound.then_some(()).ok_or_else(|| Error::invalid(format!("dt must be above zero, not {dt}")))
}
