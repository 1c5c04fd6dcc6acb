//! The sizes of walkers.

use crate::{Error, Result, State};

/// The size of a walker, which decides where it can go. Each size has a navigation mesh of its own.
#[derive(State, Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct AgentSize {
    /// How far it keeps from walls and ledges, up to 2 m.
    #[default(0.3)]
    pub radius: f32,
    /// The headroom that it needs, 1.8 m by default.
    #[default(1.8)]
    pub height: f32,
    /// The highest step that it takes, 0.3 m by default. It counts for at most half of its height.
    #[default(0.3)]
    pub step_height: f32,
    /// The steepest slope that it walks, in radians. The default is 45°.
    #[default(std::f32::consts::FRAC_PI_4)]
    pub max_slope: f32,
}

impl AgentSize {
    /// One of this radius and height, with the default step and slope.
    pub fn new(radius: f32, height: f32) -> Self {
        AgentSize { radius, height, ..AgentSize::default() }
    }

    pub(crate) fn check(&self) -> Result {
        check_range("radius", self.radius, 0.0..=2.0)?;
        check_range("height", self.height, 0.05..=20.0)?;
        check_range("step_height", self.step_height, 0.0..=10.0)?;
        check_range("max_slope in radians", self.max_slope, 0.0..=1.5)
    }
}

pub(crate) fn check_range(name: &str, value: f32, range: std::ops::RangeInclusive<f32>) -> Result {
    let (low, high) = (range.start(), range.end());
    let problem =
        || Error::invalid(format!("an agent's {name} must be from {low} to {high}, not {value}"));
    range.contains(&value).then_some(()).ok_or_else(problem)
}
