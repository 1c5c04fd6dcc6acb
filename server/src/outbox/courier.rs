//! The thread that takes events from the spool to the outbox, and tries again when that fails.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{BufReader, Read};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, mpsc};
use std::time::Duration;

use prometheus_client::metrics::{counter::Counter, gauge::Gauge};

use super::{FORMAT, Outbox, OutboxEvent, Spool};
use crate::lock;
use crate::metrics::Metrics;
use crate::storage::files_in;

const FIRST_BACKOFF: Duration = Duration::from_millis(250);
const MAX_BACKOFF: Duration = Duration::from_secs(60);
/// How many file names it holds at once, however long the backend has been down.
const BATCH: usize = 1024;
const MAX_EVENT_BYTES: u64 = 64 << 20;

pub(crate) struct Courier {
    spool: Spool,
    is_finishing: Arc<AtomicBool>,
    finished: mpsc::Receiver<()>,
}

struct Route {
    outbox: Box<dyn Outbox>,
    spool: Spool,
    is_finishing: Arc<AtomicBool>,
    delivered: Counter,
    failures: Counter,
    waiting: Gauge,
}

impl Courier {
    pub fn start(
        outbox: Box<dyn Outbox>,
        spool: Spool,
        metrics: &Metrics,
    ) -> std::io::Result<Self> {
        let (is_finishing, (alive, finished)) = (Arc::<AtomicBool>::default(), mpsc::channel());
        let route = Route {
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
        Ok(Courier { spool, is_finishing, finished })
    }

    /// Gives what waits one more try. The rest stays for the next start.
    pub fn finish(&self, patience: Duration) {
        self.is_finishing.store(true, Relaxed);
        self.spool.ring();
        self.finished.recv_timeout(patience).ok();
    }
}

impl Route {
    fn run(mut self) {
        // It goes round the folder, so that an event which is always refused holds up no other for good.
        let (mut after, mut backoff) = (PathBuf::new(), FIRST_BACKOFF);
        loop {
            let (is_last_round, arrivals) =
                (self.is_finishing.load(Relaxed), *lock(&self.spool.arrivals.0));
            let batch = self.next_batch(&after);
            if batch.is_empty() && std::mem::take(&mut after) == PathBuf::new() {
                if is_last_round {
                    return;
                }
                self.wait(MAX_BACKOFF, |count| count == arrivals);
            }
            for path in batch {
                // Once more at the same place, so that a short outage keeps the order.
                for _ in 0..3 {
                    let Err(error) = self.deliver(&path) else {
                        backoff = FIRST_BACKOFF;
                        break;
                    };
                    self.failures.inc();
                    tracing::warn!(?path, error, retry_in = ?backoff, "an outbox event was not delivered");
                    if self.is_finishing.load(Relaxed) {
                        return;
                    }
                    self.wait(backoff, |_| !self.is_finishing.load(Relaxed));
                    backoff = (backoff * 2).min(MAX_BACKOFF);
                }
                after = path;
            }
        }
    }

    fn wait(&self, most: Duration, keeps_waiting: impl Fn(u64) -> bool) {
        let (count, bell) = &*self.spool.arrivals;
        drop(bell.wait_timeout_while(lock(count), most, |count| keeps_waiting(*count)));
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
