//! Tickseal's netcode. Games use it through the `tickseal` crate; this API may change in any release.
//!
//! Nothing here opens a socket, starts a thread or reads a clock. The room and the client take bytes
//! and a time, and give bytes and their next deadline. A time is a [`Duration`] since any fixed moment.

#[cfg(feature = "client")]
pub mod client;
#[cfg(feature = "client")]
mod clock;
#[cfg(feature = "client")]
mod core;
mod loss;
#[cfg(feature = "client")]
pub mod mesh;
pub mod records;
pub mod replay;
#[cfg(feature = "client")]
pub mod rollback;
pub mod room;
pub mod room_log;
mod sequencer;
#[cfg(feature = "client")]
mod throttle;
pub mod timeline;
pub mod wire;

use std::time::Duration;

use tickseal_world::TICKS_PER_SECOND;

pub use rollback::WINDOW_TICKS;
#[cfg(feature = "client")]
pub use throttle::DEFAULT_FRAME_BUDGET;

#[cfg(feature = "client")]
pub use crate::core::Core;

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
