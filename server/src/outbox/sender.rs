//! The thread that takes events from the spool to the outbox.

use std::cell::Cell;
use std::sync::{Arc, OnceLock, mpsc};
use std::time::{Duration, Instant};

use tickseal_storage::{Clock, Delivery, DeliveryCounts, Outbox, Storage};

use crate::metrics::Metrics;

const RETRY_SPOOL_EVERY: Duration = Duration::from_millis(250);
const IDLE_LOOK: Duration = Duration::from_secs(60);

/// What a stopping server does about the events that still wait.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum LastTries {
    /// Leaves them for the next start.
    None,
    /// Tries each once more.
    One,
    /// Tries again and again, because the data folder is about to be lost.
    UntilDelivered,
}

impl LastTries {
    fn timeout(self) -> Duration {
        match self {
            LastTries::None => Duration::from_millis(100),
            LastTries::One => Duration::from_secs(2),
            LastTries::UntilDelivered => Duration::from_secs(30),
        }
    }
}

pub(crate) struct OutboxSender {
    storage: Storage,
    /// With when they end.
    last_tries: Arc<OnceLock<(LastTries, Instant)>>,
    finished: mpsc::Receiver<()>,
}

struct RealClock(Instant);

impl Clock for RealClock {
    fn now(&self) -> Duration {
        self.0.elapsed()
    }

    fn sleep(&self, time: Duration) {
        std::thread::sleep(time);
    }
}

impl OutboxSender {
    pub fn start(
        outbox: Box<dyn Outbox>,
        storage: &Storage,
        metrics: &Metrics,
    ) -> std::io::Result<Self> {
        let (delivered, failures) =
            (metrics.outbox_delivered.clone(), metrics.outbox_failures.clone());
        let (waiting, shown) =
            (metrics.outbox_waiting.clone(), Cell::new(DeliveryCounts::default()));
        let delivery = Delivery::new(storage, outbox, move |counts| {
            let before = shown.replace(counts);
            delivered.inc_by(counts.delivered - before.delivered);
            failures.inc_by(counts.failures - before.failures);
            waiting.set(counts.waiting as i64);
        });
        let (alive, finished) = mpsc::channel();
        let sender =
            OutboxSender { storage: storage.clone(), last_tries: Arc::default(), finished };
        let (storage, last_tries) = (storage.clone(), sender.last_tries.clone());
        std::thread::Builder::new().name("tickseal-outbox".into()).spawn(move || {
            deliver(delivery, &storage, &last_tries);
            drop(alive);
        })?;
        Ok(sender)
    }

    /// What is not delivered in time stays for the next start.
    pub fn finish(&self, tries: LastTries) {
        self.last_tries.get_or_init(|| (tries, Instant::now() + tries.timeout()));
        self.storage.has_events().raise();
        self.finished.recv_timeout(tries.timeout()).ok();
    }
}

impl Drop for OutboxSender {
    fn drop(&mut self) {
        self.last_tries.get_or_init(|| (LastTries::None, Instant::now()));
        self.storage.has_events().raise();
    }
}

fn deliver(mut delivery: Delivery, storage: &Storage, last_tries: &OnceLock<(LastTries, Instant)>) {
    let (clock, mut was_failing) = (RealClock(Instant::now()), false);
    loop {
        let last = last_tries.get().copied();
        match last {
            Some((tries, end)) if tries == LastTries::None || Instant::now() >= end => return,
            Some(_) => delivery.skip_backoffs(),
            None => {}
        }
        let outcome = delivery.round(&clock);
        if let Some(error) = outcome.as_ref().err().filter(|_| !was_failing) {
            tracing::error!(%error, "the outbox's spool cannot be read, and is tried again");
        }
        was_failing = outcome.is_err();
        let wait = match (outcome, last) {
            (Ok(None), Some(_)) | (_, Some((LastTries::One, _))) => return,
            (Err(_), _) | (_, Some(_)) => RETRY_SPOOL_EVERY,
            (Ok(next_due), None) => {
                next_due.map_or(IDLE_LOOK, |due| due.saturating_sub(clock.now()))
            }
        };
        storage.has_events().wait(wait);
    }
}
