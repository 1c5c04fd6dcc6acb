//! What an app or a server does with a world: starting, stepping, changing, saving and comparing it.

mod actions;
mod describe;
mod globals;
mod snapshot;
mod start;
mod step;

pub use describe::Difference;
pub use snapshot::SnapshotError;
