//! Tickseal's netcode. Games use it through the `tickseal` crate; this API may change in any release.
//!
//! Nothing here opens a socket, starts a thread or reads a clock. The room and the session take
//! bytes and a time, and give bytes and their next deadline. A time is a [`Duration`] since any fixed moment.

pub mod checkpoint;
pub mod handover;
mod loss;
pub mod observer;
pub mod records;
pub mod relay;
pub mod replay;
pub mod room;
pub mod room_log;
mod sequencer;
#[cfg(feature = "client")]
pub mod session;
pub mod transport;
pub mod wire;

use std::time::Duration;

use tickseal_world::TICKS_PER_SECOND;

/// A time, as a number of ticks.
fn in_ticks(time: Duration) -> f64 {
    time.as_secs_f64() * f64::from(TICKS_PER_SECOND)
}

/// How long a number of ticks takes. A negative number takes no time.
pub fn duration_of(ticks: f64) -> Duration {
    Duration::try_from_secs_f64(ticks / f64::from(TICKS_PER_SECOND)).unwrap_or_default()
}

const fn seconds(count: u64) -> u64 {
    count * TICKS_PER_SECOND as u64
}
