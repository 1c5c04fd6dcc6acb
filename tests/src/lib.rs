//! The games that Tickseal's tests, benchmarks and fuzz targets play.

pub mod allocations;
pub mod cards;
pub mod crowd;
pub mod decoders;
pub mod disksim;
pub mod drift;
pub mod empty;
pub mod frames;
pub mod guest;
pub mod herd;
pub mod melee;
pub mod old_rooms;
pub mod planted;
pub mod skirmish;
pub mod terrain;
pub mod trouble;

#[cfg(doctest)]
#[doc = include_str!("../../README.md")]
struct Readme;
