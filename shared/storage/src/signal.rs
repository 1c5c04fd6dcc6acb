//! Wakes a thread that has run out of work.

use std::sync::{Condvar, Mutex, PoisonError};
use std::time::Duration;

use crate::lock;

/// A flag that one thread waits for.
#[derive(Default)]
pub struct Signal(Mutex<bool>, Condvar);

impl Signal {
    /// Ends the current wait, or else the next.
    pub fn raise(&self) {
        if !std::mem::replace(&mut *lock(&self.0), true) {
            self.1.notify_one();
        }
    }

    /// Waits until it is raised or the time is up, and lowers it.
    pub fn wait(&self, timeout: Duration) {
        let waited = self.1.wait_timeout_while(lock(&self.0), timeout, |is_raised| !*is_raised);
        *waited.unwrap_or_else(PoisonError::into_inner).0 = false;
    }
}
