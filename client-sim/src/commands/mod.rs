//! Each command's flags, and what it prints.

pub(crate) mod bots;
pub(crate) mod checks;
pub(crate) mod demo;
pub(crate) mod replay;
pub(crate) mod run;

use std::time::Duration;

fn number_within(text: &str, most: f64, expected: &str) -> Result<f64, String> {
    text.parse()
        .ok()
        .filter(|number| (0.0..=most).contains(number))
        .ok_or_else(|| format!("expected {expected}"))
}

fn parse_seconds(text: &str) -> Result<Duration, String> {
    number_within(text, 1e7, "from 0 to 10,000,000 seconds").map(Duration::from_secs_f64)
}

fn parse_milliseconds(text: &str) -> Result<Duration, String> {
    number_within(text, 2000.0, "from 0 to 2000 milliseconds")
        .map(|ms| Duration::from_secs_f64(ms / 1000.0))
}

fn parse_chance(text: &str) -> Result<f32, String> {
    number_within(text, 1.0, "a chance from 0 to 1, such as 0.05 for 5%")
        .map(|chance| chance as f32)
}

/// One is called `name`; several, `name-0`, `name-1` and so on.
fn numbered(name: &str, index: usize, count: usize) -> String {
    if count == 1 { name.into() } else { format!("{name}-{index}") }
}
