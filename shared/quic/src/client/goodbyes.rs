//! Lets goodbyes arrive although nobody waits for them.
//!
//! A link that is closed delivers its last messages on the network's thread. An app often exits right
//! after it drops its client, which would end that thread too soon, so the exit waits instead.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex, Once, PoisonError};
use std::time::{Duration, Instant};

/// How long after a client was dropped the process may be kept from exiting.
const EXIT_TIMEOUT: Duration = Duration::from_millis(500);

/// The connections of clients that were dropped, each with when it is no longer waited for.
static CLOSING: Mutex<Vec<(OpenConnections, Instant)>> = Mutex::new(Vec::new());

/// Counts one client's connections that have yet to close. A clone shares the count.
#[derive(Clone, Default)]
pub(super) struct OpenConnections(Arc<AtomicUsize>);

impl OpenConnections {
    pub fn opened(&self) {
        self.0.fetch_add(1, Relaxed);
    }

    pub fn closed(&self) {
        self.0.fetch_sub(1, Relaxed);
    }

    pub fn is_empty(&self) -> bool {
        self.0.load(Relaxed) == 0
    }

    fn is_waited_for(&self, deadline: Instant) -> bool {
        !self.is_empty() && Instant::now() < deadline
    }

    pub fn wait(&self, deadline: Instant) {
        while self.is_waited_for(deadline) {
            std::thread::sleep(Duration::from_millis(2));
        }
    }

    pub fn wait_at_exit(&self) {
        static REGISTER: Once = Once::new();
        REGISTER.call_once(|| {
            // SAFETY: `wait_for_all` is a plain function that does not unwind.
            #[allow(unsafe_code)]
            unsafe {
                libc::atexit(wait_for_all)
            };
        });
        let mut closing = CLOSING.lock().unwrap_or_else(PoisonError::into_inner);
        closing.push((self.clone(), Instant::now() + EXIT_TIMEOUT));
        closing.retain(|(connections, deadline)| connections.is_waited_for(*deadline));
    }
}

extern "C" fn wait_for_all() {
    // Some systems end the other threads first, and one of them may have held the lock.
    if let Ok(closing) = CLOSING.try_lock() {
        closing.iter().for_each(|(connections, deadline)| connections.wait(*deadline));
    }
}
