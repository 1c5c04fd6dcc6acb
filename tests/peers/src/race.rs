//! Times several sides in turns, so that the machine's mood is the same for all.

use std::time::Instant;

pub enum Target {
    AtLeast(f64),
    AtMost(f64),
}

pub struct Figure {
    pub key: &'static str,
    /// The ratio's two medians.
    pub micros: [f64; 2],
    pub target: Target,
}

impl Figure {
    pub fn ratio(&self) -> f64 {
        self.micros[0] / self.micros[1]
    }

    pub fn is_met(&self) -> bool {
        match self.target {
            Target::AtLeast(least) => self.ratio() >= least,
            Target::AtMost(most) => self.ratio() <= most,
        }
    }
}

pub fn median(mut samples: Vec<f64>) -> f64 {
    let middle = samples.len() / 2;
    *samples.select_nth_unstable_by(middle, f64::total_cmp).1
}

/// Each side's median, in microseconds. Each round starts with another side, so none always finds
/// the caches as the same neighbor left them.
pub fn race<const N: usize>(rounds: usize, sides: [&mut dyn FnMut(); N]) -> [f64; N] {
    let mut samples = [(); N].map(|()| Vec::new());
    for side in (0..rounds).flat_map(|round| (0..N).map(move |turn| (round + turn) % N)) {
        let started = Instant::now();
        sides[side]();
        samples[side].push(started.elapsed().as_secs_f64() * 1e6);
    }
    samples.map(median)
}
