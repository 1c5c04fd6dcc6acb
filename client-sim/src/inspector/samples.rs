//! The last half minute of a client's connection, for the page's charts.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use serde::Serialize;
use tickseal::Quality;

const SAMPLE_EVERY: Duration = Duration::from_millis(250);
const KEPT_SAMPLES: usize = 120;

/// A quarter of a second of the connection.
#[derive(Serialize)]
pub(super) struct Sample {
    number: u64,
    seconds: f64,
    /// The mean of the rollbacks in it, if it had any.
    depth: Option<f64>,
    rtt_ms: f64,
    late_inputs: u64,
    kib_down: f64,
    kib_up: f64,
}

pub(super) struct Samples {
    started: Instant,
    last: Quality,
    last_at: Instant,
    kept: VecDeque<Sample>,
}

impl Samples {
    pub fn new() -> Self {
        let now = Instant::now();
        Samples { started: now, last: Quality::default(), last_at: now, kept: VecDeque::new() }
    }

    /// Leaves all that the client has counted so far out of the next sample.
    pub fn skip(&mut self, now: Quality) {
        self.last = now;
        self.last_at = Instant::now();
    }

    /// Takes a sample if one is due.
    pub fn note(&mut self, now: Quality) {
        let (before, elapsed) = (self.last, self.last_at.elapsed());
        if elapsed < SAMPLE_EVERY {
            return;
        }
        self.skip(now);
        let rate = |now: u64, before: u64| {
            now.saturating_sub(before) as f64 / 1024.0 / elapsed.as_secs_f64()
        };
        let rollbacks = now.rollbacks - before.rollbacks;
        self.kept.push_back(Sample {
            number: self.kept.back().map_or(1, |last| last.number + 1),
            seconds: self.started.elapsed().as_secs_f64(),
            depth: (rollbacks > 0)
                .then(|| (now.rerun_ticks - before.rerun_ticks) as f64 / rollbacks as f64),
            rtt_ms: now.round_trip.as_secs_f64() * 1e3,
            late_inputs: now.late_inputs.saturating_sub(before.late_inputs),
            kib_down: rate(now.bytes_down, before.bytes_down),
            kib_up: rate(now.bytes_up, before.bytes_up),
        });
        self.kept.drain(..self.kept.len().saturating_sub(KEPT_SAMPLES));
    }

    pub fn after(&self, number: u64) -> Vec<&Sample> {
        self.kept.iter().filter(|sample| sample.number > number).collect()
    }
}
