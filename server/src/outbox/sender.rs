//! The thread that takes events from the spool to the outbox, and tries again when that fails.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::io::{BufReader, Read};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};

use prometheus_client::metrics::{counter::Counter, gauge::Gauge};

use super::{FORMAT, Outbox, OutboxEvent, Spool};
use crate::lock;
use crate::metrics::Metrics;
use crate::storage::files_in;

const FIRST_BACKOFF: Duration = Duration::from_millis(250);
const MAX_BACKOFF: Duration = Duration::from_secs(60);
/// How many file names it sorts at once, however long the backend has been down.
const BATCH: usize = 1024;
const MAX_REMEMBERED_RETRIES: usize = 65_536;
/// However many events wait, a backend that is down gets at most 20 requests a second.
const PAUSE_AFTER_FAILURE: Duration = Duration::from_millis(50);
const MAX_EVENT_BYTES: u64 = 64 << 20;

#[derive(Clone, Copy)]
struct Retry {
    at: Instant,
    backoff: Duration,
}

pub(crate) struct OutboxSender {
    spool: Spool,
    is_finishing: Arc<AtomicBool>,
    finished: mpsc::Receiver<()>,
}

struct Delivery {
    outbox: Box<dyn Outbox>,
    spool: Spool,
    is_finishing: Arc<AtomicBool>,
    delivered: Counter,
    failures: Counter,
    waiting: Gauge,
}

impl OutboxSender {
    pub fn start(
        outbox: Box<dyn Outbox>,
        spool: Spool,
        metrics: &Metrics,
    ) -> std::io::Result<Self> {
        let (is_finishing, (alive, finished)) = (Arc::<AtomicBool>::default(), mpsc::channel());
        let route = Delivery {
            outbox,
            spool: spool.clone(),
            is_finishing: is_finishing.clone(),
            delivered: metrics.outbox_delivered.clone(),
            failures: metrics.outbox_failures.clone(),
            waiting: metrics.outbox_waiting.clone(),
        };
        std::thread::Builder::new().name("tickseal-outbox".into()).spawn(move || {
            route.run();
            drop(alive);
        })?;
        Ok(OutboxSender { spool, is_finishing, finished })
    }

    /// Gives what waits one more try. The rest stays for the next start.
    pub fn finish(&self, timeout: Duration) {
        self.is_finishing.store(true, Relaxed);
        self.spool.ring();
        self.finished.recv_timeout(timeout).ok();
    }
}

impl Delivery {
    /// Goes round the folder. Each event has its own backoff, so one that is refused holds up no other.
    fn run(mut self) {
        let mut retries = BTreeMap::new();
        loop {
            let (is_last_round, arrivals) =
                (self.is_finishing.load(Relaxed), *lock(&self.spool.arrivals.0));
            let (mut earlier, mut after) = (std::mem::take(&mut retries), PathBuf::new());
            while let batch = self.next_batch(&after)
                && let Some(last) = batch.last()
            {
                after = last.clone();
                for path in batch {
                    let retry = match earlier.remove(&path) {
                        Some(retry @ Retry { at, .. }) if at > Instant::now() && !is_last_round => {
                            Some(retry)
                        }
                        earlier => self.attempt(&path, earlier),
                    };
                    retries.extend(
                        retry
                            .filter(|_| retries.len() < MAX_REMEMBERED_RETRIES)
                            .map(|retry| (path, retry)),
                    );
                }
            }
            if is_last_round {
                return;
            }
            let next_due = retries
                .values()
                .map(|retry| retry.at.saturating_duration_since(Instant::now()))
                .min();
            let (count, bell) = &*self.spool.arrivals;
            drop(bell.wait_timeout_while(lock(count), next_due.unwrap_or(MAX_BACKOFF), |count| {
                *count == arrivals
            }));
        }
    }

    /// Gives when to try again, if it failed.
    fn attempt(&mut self, path: &Path, earlier: Option<Retry>) -> Option<Retry> {
        let error = self.deliver(path).err()?;
        let backoff = earlier.map_or(FIRST_BACKOFF, |retry| (retry.backoff * 2).min(MAX_BACKOFF));
        self.failures.inc();
        tracing::warn!(?path, error, retry_in = ?backoff, "an outbox event was not delivered");
        std::thread::sleep(PAUSE_AFTER_FAILURE);
        Some(Retry { at: Instant::now() + backoff, backoff })
    }

    fn next_batch(&self, after: &Path) -> BTreeSet<PathBuf> {
        let (mut batch, mut waiting) = (BTreeSet::new(), 0);
        for path in files_in(&self.spool.folder, "json").into_iter().flatten() {
            waiting += 1;
            if path > after && batch.insert(path) && batch.len() > BATCH {
                batch.pop_last();
            }
        }
        self.waiting.set(waiting);
        batch
    }

    fn deliver(&mut self, path: &Path) -> Result<(), String> {
        let file = File::open(path).map_err(|error| error.to_string())?;
        let event = match serde_json::from_reader::<_, OutboxEvent>(BufReader::new(
            file.take(MAX_EVENT_BYTES),
        )) {
            Ok(event) if event.format == FORMAT => event,
            other => {
                let problem = other.map_or_else(
                    |error| error.to_string(),
                    |event| format!("it has format {}", event.format),
                );
                tracing::error!(
                    ?path,
                    problem,
                    "an outbox file cannot be read, and is renamed to .bad"
                );
                return fs::rename(path, path.with_extension("bad"))
                    .map_err(|error| error.to_string());
            }
        };
        let outcome = catch_unwind(AssertUnwindSafe(|| {
            self.outbox.deliver(&event).map_err(|error| error.to_string())
        }));
        outcome.unwrap_or_else(|_| Err("the outbox panicked".into()))?;
        self.delivered.inc();
        fs::remove_file(path).map_err(|error| error.to_string())
    }
}
