//! Knows which clients may not have heard the server's last message, so that a stopping server can
//! wait for them to dial again and learn why their match has ended.

use std::collections::BTreeMap;
use std::sync::Mutex;
use std::time::Duration;

use tickseal_netcode::transport::CloseReason;

use crate::lock;

/// A client that has been silent for this long is taken to be gone.
const MAX_SILENCE: Duration = Duration::from_secs(10);

struct NewestLink {
    /// Its place among the links of its client's run.
    number: u64,
    /// When its last packet came, once it has ended without a proper close.
    lost_at: Option<Duration>,
}

/// By the run of each client whose newest link has not been closed properly.
#[derive(Default)]
pub(crate) struct AbsentClients(Mutex<BTreeMap<u64, NewestLink>>);

impl NewestLink {
    fn is_awaited(&self, now: Duration) -> bool {
        self.lost_at.is_none_or(|lost_at| now < lost_at + MAX_SILENCE)
    }
}

impl AbsentClients {
    /// Takes the `session` of a link's greeting.
    pub fn linked(&self, (run, number): (u64, u64)) {
        let mut runs = lock(&self.0);
        if runs.get(&run).is_none_or(|newest| newest.number <= number) {
            runs.insert(run, NewestLink { number, lost_at: None });
        }
    }

    /// `heard_at` is the time of the link's last packet.
    pub fn unlinked(&self, (run, number): (u64, u64), reason: &CloseReason, heard_at: Duration) {
        let mut runs = lock(&self.0);
        match runs.get_mut(&run).filter(|newest| newest.number == number) {
            Some(_) if *reason == CloseReason::Closed => drop(runs.remove(&run)),
            Some(newest) => {
                newest.lost_at = Some(heard_at);
                runs.retain(|_, newest| newest.is_awaited(heard_at));
            }
            None => {}
        }
    }

    pub fn any_may_return(&self, now: Duration) -> bool {
        lock(&self.0).values().any(|newest| newest.is_awaited(now))
    }
}
