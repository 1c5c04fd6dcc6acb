//! Keeps a slow machine's frames short, by predicting only as far as it can afford to run again.
//!
//! What it does not predict becomes lag: the picture is shown later, while inputs still leave on
//! time. Times here are in ticks.

use std::collections::VecDeque;
use std::time::Duration;

use tickseal_world::Tick;

use crate::in_ticks;
use crate::session::Quality;
use crate::session::rollback::WINDOW_TICKS;

/// What a frame may spend on ticks, unless the app says otherwise.
pub const DEFAULT_FRAME_BUDGET: Duration = Duration::from_millis(10);
/// A cost is the median of this many measurements, so that one hitch changes nothing.
const SAMPLES: usize = 9;
/// How much of an average one tick makes.
const WEIGHT: f64 = 0.05;
/// The same for the share of wrong predictions, which comes in bursts.
const WRONG_WEIGHT: f64 = 0.01;
/// A rare long frame is better than lag. Wrong predictions count as frequent from the larger share
/// until the smaller, so that the lag does not come and go.
const FREQUENT: f64 = 0.04;
const RARE: f64 = 0.01;
/// For each tick that passes. The picture slows down or hurries, and never stops or skips.
const MAX_LAG_RISE: f64 = 0.5;
const MAX_LAG_FALL: f64 = 0.1;
/// Lets the picture go on over a late packet.
const JITTER_TICKS: u64 = 2;
/// How long a frame may always spend on catching up. A client's lead makes up for frames of this length.
const CATCH_UP_TICKS: f64 = 2.0;
/// With dearer ticks than this, keeping up would leave the app too few frames to be of use.
const MAX_SUSTAINABLE_COST: f64 = 0.8;
const CATCH_UP_MARGIN: f64 = 1.25;

#[derive(Default)]
struct Cost {
    recent: VecDeque<f64>,
    median: f64,
}

impl Cost {
    fn add(&mut self, cost: f64) {
        self.recent.truncate(SAMPLES - 1);
        self.recent.push_front(cost);
        let mut sorted = [0.0; SAMPLES];
        sorted.iter_mut().zip(&self.recent).for_each(|(slot, &cost)| *slot = cost);
        self.median = *sorted.select_nth_unstable_by(SAMPLES / 2, f64::total_cmp).1;
    }
}

/// Each frame, its owner calls [`adapt`](Self::adapt) and shows the tick that is [`lag`](Self::lag)
/// before the one that it otherwise would. The timeline tells it what ticks cost.
pub(crate) struct Throttle {
    budget: f64,
    confirmed: Cost,
    predicted: Cost,
    /// The share of confirmed ticks after which the prediction must be run again.
    wrong_share: f64,
    is_often_wrong: bool,
    /// How deep a rollback would be with no lag, on average.
    depth: f64,
    lag: f64,
    /// When it last adapted, and the newest sealed tick then.
    adapted: Option<(f64, Tick)>,
    /// When the timeline last returned to the app.
    idle_since: Option<Duration>,
}

impl Default for Throttle {
    fn default() -> Self {
        Throttle {
            budget: in_ticks(DEFAULT_FRAME_BUDGET),
            confirmed: Cost::default(),
            predicted: Cost::default(),
            wrong_share: 0.0,
            is_often_wrong: false,
            depth: 0.0,
            lag: 0.0,
            adapted: None,
            idle_since: None,
        }
    }
}

impl Throttle {
    pub fn set_budget(&mut self, budget: Duration) {
        self.budget = in_ticks(budget);
    }

    pub fn lag(&self) -> f64 {
        self.lag
    }

    pub fn note_confirmed(&mut self, took: Duration, was_mispredicted: bool) {
        self.confirmed.add(in_ticks(took));
        self.wrong_share += (f64::from(was_mispredicted) - self.wrong_share) * WRONG_WEIGHT;
        self.is_often_wrong = self.wrong_share > if self.is_often_wrong { RARE } else { FREQUENT };
    }

    pub fn note_predicted(&mut self, took: Duration, ticks: u64) {
        if ticks > 0 {
            self.predicted.add(in_ticks(took) / ticks as f64);
        } else if self.lag > 0.0 && self.confirmed.median > 0.0 {
            // With no prediction to measure, an old cost would hold it down for good.
            self.predicted.add(self.confirmed.median);
        }
    }

    /// How many ticks it can predict in a frame that also confirms one, if the window holds more.
    fn affordable(&self) -> Option<f64> {
        let ticks = (self.budget - self.confirmed.median).max(0.0) / self.predicted.median;
        (self.is_often_wrong && ticks < WINDOW_TICKS as f64).then_some(ticks)
    }

    /// The most ticks that the predicted world may be ahead.
    pub fn max_depth(&self) -> Option<u64> {
        self.affordable().map(|ticks| ticks as u64 + JITTER_TICKS)
    }

    /// `position` is the tick that it would show with no lag.
    pub fn adapt(&mut self, now: f64, position: f64, newest_sealed: Tick) {
        let (then, sealed_then) =
            self.adapted.replace((now, newest_sealed)).unwrap_or((now, newest_sealed));
        // While nothing is sealed, or it is past the window, the depth is that of an outage.
        let depth = position - newest_sealed.0 as f64;
        let weight = (newest_sealed.since(sealed_then) as f64 * WEIGHT).min(4.0 * WEIGHT);
        if depth <= WINDOW_TICKS as f64 {
            self.depth += (depth - self.depth) * weight;
        }
        let wanted = self.affordable().map_or(0.0, |ticks| (self.depth - 0.5 - ticks).max(0.0));
        let elapsed = (now - then).max(0.0);
        self.lag += (wanted - self.lag).clamp(-MAX_LAG_FALL * elapsed, MAX_LAG_RISE * elapsed);
    }

    /// When a frame that starts `now` must stop confirming ticks. Its time is in proportion to the
    /// app's own since the last frame, which does not grow with this one's, so frames cannot spiral.
    pub fn catch_up_deadline(&self, now: Duration) -> Duration {
        let idle = now.saturating_sub(self.idle_since.unwrap_or(now));
        let cost = self.confirmed.median;
        // More ticks fall due while it runs these.
        let to_keep_up = if cost < MAX_SUSTAINABLE_COST { cost / (1.0 - cost) } else { 0.0 };
        let allowed = idle.mul_f64((CATCH_UP_MARGIN * to_keep_up).max(1.0));
        now + allowed.max(crate::duration_of(CATCH_UP_TICKS))
    }

    pub fn end_frame(&mut self, now: Duration) {
        self.idle_since = Some(now);
    }

    pub fn report(&self, quality: Quality) -> Quality {
        let limit = self.affordable().filter(|_| self.lag >= 0.5);
        Quality {
            prediction_limit: limit.map(|ticks| ticks as u8),
            added_lag: self.lag.round() as u8,
            ..quality
        }
    }
}
