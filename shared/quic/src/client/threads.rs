//! The threads that clients start, kept so that a host can wait for them before it unloads the library.

use std::io;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread::{Builder, JoinHandle};
use std::time::{Duration, Instant};

static STARTED: Mutex<Vec<JoinHandle<()>>> = Mutex::new(Vec::new());

fn running() -> MutexGuard<'static, Vec<JoinHandle<()>>> {
    let mut started = STARTED.lock().unwrap_or_else(PoisonError::into_inner);
    started.extract_if(.., |thread| thread.is_finished()).for_each(|thread| drop(thread.join()));
    started
}

pub(super) fn spawn(thread: Builder, work: impl FnOnce() + Send + 'static) -> io::Result<()> {
    thread.spawn(work).map(|thread| running().push(thread))
}

/// Waits until every thread that a client has started has ended, and gives whether that was within `timeout`.
pub fn wait_for_threads(timeout: Duration) -> bool {
    let started = Instant::now();
    while !running().is_empty() {
        if started.elapsed() >= timeout {
            return false;
        }
        std::thread::sleep(Duration::from_millis(1));
    }
    true
}
