//! Everything that runs hooks.
//!
//! A hook may touch any part of the world, so these functions take all of it. What they do to one
//! part is that part's own method.

pub(crate) mod attach;
pub(crate) mod bots;
pub(crate) mod calls;
pub(crate) mod contacts;
pub(crate) mod delivery;
pub(crate) mod emit;
pub(crate) mod faults;
pub(crate) mod guard;
pub(crate) mod levels;
pub(crate) mod lifecycle;
pub(crate) mod players;
pub(crate) mod reload;
pub(crate) mod timers;
pub(crate) mod updates;
