//! What a server keeps on its disk. Servers use it through `tickseal-server`; this API may change in any release.
//!
//! Nothing here starts a thread or reads a clock, and all I/O goes through a [`Disk`]. So the same
//! code runs on a real disk and on a simulated one that fails by seed.
//!
//! # Driving it
//! A room appends each tick to its [`RoomLog`], which never waits for a sync. One thread calls
//! [`DiskWorker::step`] whenever [`Storage::has_work`] is raised, and again after a failure. Another
//! does the same with [`Delivery::round`] and [`Storage::has_events`]. On a start, call
//! [`Storage::recover`] for each of [`Storage::unfinished_matches`].
//!
//! # What it promises
//! Under the faults that [`Disk`] lists:
//! - An event is delivered, and a request is acknowledged, only once its tick is synced.
//! - Each event of a synced tick is delivered at least once, unless its only copy is damaged.
//! - Damage is never taken for data. It is reported as an [`Incident`].
//! - An event's id never comes to mean another event.
//! - A match has exactly one last event.
//!
//! All of that follows from one order: the log is synced, then its events are spooled, and only then
//! is a checkpoint written past them or the log removed.

mod checked_lines;
mod delivery;
mod disk;
mod event;
mod folders;
mod log;
mod progress;
mod real_disk;
mod recovery;
mod replays;
mod signal;
mod storage;
mod syncing;
mod worker;

pub use delivery::{Clock, Delivery, DeliveryCounts, Outbox, RetryAfter};
pub use disk::{Disk, DiskFile, FileInfo, OpenMode};
pub use event::{Abort, OutboxEvent, outbox_events};
pub use log::RoomLog;
pub use real_disk::RealDisk;
pub use recovery::{Recovered, RecoveryError, RecoveryHost};
pub use signal::Signal;
pub use storage::{Disposal, Incident, Settings, Storage, UnfinishedMatch};
pub use worker::DiskWorker;

/// Takes a lock that a panicking room may have held. None of them guards an invariant that spans a panic.
fn lock<T>(mutex: &std::sync::Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
}
