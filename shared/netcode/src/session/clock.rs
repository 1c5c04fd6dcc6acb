//! Keeps a client's tick where its inputs arrive just in time. All numbers here are in ticks.

use std::collections::VecDeque;
use std::ops::RangeInclusive;

use tickseal_world::engine::MAX_INPUT_DELAY_TICKS;

/// How long a measurement counts.
const WINDOW: f64 = 60.0;
/// A full window ignores this many of its worst measurements.
const OUTLIERS: usize = 2;
/// The share of inputs that loss alone may make late.
const TOLERATED_LATENESS: f64 = 0.002;
/// Covers the scheduling of both machines.
const BASE_MARGIN: f64 = 0.75;
const MAX_LOSS_MARGIN: f64 = 4.0;
/// The change of rate for each tick of error, and its limit.
const GAIN: f64 = 0.08;
const MAX_RATE_CHANGE: f64 = 0.1;
/// Past these errors the clock jumps ahead, or stands still.
const FAR_BEHIND: f64 = 3.0;
const FAR_AHEAD: f64 = 10.0;
/// Input delay takes up whatever would make rollbacks deeper than this.
const COMFORTABLE_DEPTH: f64 = 8.0;
const DELAY_CHANGE_PER_TICK: f64 = 0.1;

/// The high end of some recent measurements.
#[derive(Default)]
pub(crate) struct RecentHigh {
    samples: VecDeque<(f64, f64)>,
    sorted: Vec<f64>,
}

impl RecentHigh {
    pub fn add(&mut self, now: f64, value: f64) {
        while self.samples.front().is_some_and(|&(at, _)| now - at > WINDOW)
            || self.samples.len() > 255
        {
            self.samples.pop_front();
        }
        self.samples.push_back((now, value));
        self.sorted.clear();
        self.sorted.extend(self.samples.iter().map(|&(_, value)| value));
        self.sorted.sort_unstable_by(|a, b| b.total_cmp(a));
    }

    pub fn get(&self) -> Option<f64> {
        self.sorted.get(OUTLIERS.min(self.sorted.len() / 16)).copied()
    }
}

/// How early to send. Each datagram repeats the last inputs, so a tick of margin buys another try.
pub(crate) fn margin(loss: f64) -> f64 {
    let tries = TOLERATED_LATENESS.ln() / loss.clamp(1e-9, 0.9).ln();
    BASE_MARGIN + (tries - 1.0).clamp(0.0, MAX_LOSS_MARGIN)
}

/// A position that follows a target by small changes of rate, and never goes back.
pub(crate) struct Pace {
    pub position: f64,
    pub rate: f64,
    updated_at: f64,
}

impl Pace {
    pub fn new(now: f64, position: f64) -> Self {
        Pace { position, rate: 1.0, updated_at: now }
    }

    /// Moves on to `now`, but not past `limit`.
    pub fn follow(&mut self, now: f64, target: f64, limit: f64) {
        let elapsed = now - std::mem::replace(&mut self.updated_at, now);
        // After a long frame, the old rate has long been wrong.
        let steered = elapsed.min(1.0 / GAIN);
        let moved = self.position + steered * self.rate + (elapsed - steered);
        let behind = target - moved;
        let next = if behind > FAR_BEHIND { target } else { moved.min(target + FAR_AHEAD) };
        self.position = next.min(limit).max(self.position);
        self.rate =
            1.0 + ((target - self.position) * GAIN).clamp(-MAX_RATE_CHANGE, MAX_RATE_CHANGE);
    }
}

/// The ticks by which a player's own input is held back.
pub(crate) struct InputDelay {
    pub bounds: RangeInclusive<u8>,
    pub ticks: u8,
    /// Follows `ticks` slowly, so that a change neither freezes nor skips the picture.
    pub eased: f64,
}

impl InputDelay {
    pub fn new(bounds: RangeInclusive<u8>, gives_input: bool) -> Self {
        let ticks = *bounds.start();
        InputDelay { bounds, ticks, eased: if gives_input { ticks.into() } else { 0.0 } }
    }

    pub fn set_bounds(&mut self, ticks: RangeInclusive<u8>) {
        let most = (*ticks.end()).min(MAX_INPUT_DELAY_TICKS);
        self.bounds = (*ticks.start()).min(most)..=most;
    }

    /// `depth` is how far back a rollback would go with no delay.
    pub fn adapt(&mut self, depth: f64, elapsed: f64) {
        let wanted = depth - COMFORTABLE_DEPTH;
        if (wanted - f64::from(self.ticks)).abs() > 0.9 {
            self.ticks = wanted.round() as u8;
        }
        self.ticks = self.ticks.clamp(*self.bounds.start(), *self.bounds.end());
        let most = elapsed.max(0.0) * DELAY_CHANGE_PER_TICK;
        self.eased += (f64::from(self.ticks) - self.eased).clamp(-most, most);
    }
}
