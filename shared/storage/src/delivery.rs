//! Takes spooled events to an outbox, and tries again when that fails.

use std::collections::BTreeMap;
use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::disk::{at, read_at_most};
use crate::event::FORMAT;
use crate::worker::{MAX_EVENT_BYTES, SEGMENT};
use crate::{Incident, OutboxEvent, Storage, checked_lines};

const FIRST_BACKOFF: Duration = Duration::from_millis(250);
const MAX_BACKOFF: Duration = Duration::from_secs(60);
const MAX_RETRY_AFTER: Duration = Duration::from_secs(3600);
/// However many events wait, a backend that is down gets at most 20 requests a second.
const PAUSE_AFTER_FAILURE: Duration = Duration::from_millis(50);
/// Past this, a file's events have no backoff of their own, and may be delivered more often.
const MAX_REMEMBERED_EVENTS: usize = 1 << 20;
/// The extension of a file of one event, as an earlier release spooled them.
const SINGLE_EVENT: &str = "json";

/// Takes the events that a game lists with [`GameBuilder::outbox`](tickseal_world::GameBuilder::outbox).
///
/// It is called on a thread of its own, once an event's tick is safe on the disk. After an error
/// or a restart an event comes again, so drop the [`id`](OutboxEvent::id)s that you have seen.
pub trait Outbox: Send + 'static {
    /// Hands over one event. `Ok` means that it need never come again.
    fn deliver(&mut self, event: &OutboxEvent) -> Result<(), Box<dyn std::error::Error>>;
}

impl<F: FnMut(&OutboxEvent) -> Result<(), Box<dyn std::error::Error>> + Send + 'static> Outbox
    for F
{
    fn deliver(&mut self, event: &OutboxEvent) -> Result<(), Box<dyn std::error::Error>> {
        self(event)
    }
}

/// An outbox's error that asks for no event at all until this time has passed.
#[derive(Debug, thiserror::Error)]
#[error("{0}, and asked for a pause of {1:?}")]
pub struct RetryAfter(pub String, pub Duration);

/// A delivery's time.
pub trait Clock {
    /// The time since any fixed moment.
    fn now(&self) -> Duration;

    /// Lets time pass.
    fn sleep(&self, time: Duration);
}

/// Counts for the metrics.
#[derive(Clone, Copy, Default)]
#[allow(missing_docs)]
pub struct DeliveryCounts {
    pub delivered: u64,
    pub failures: u64,
    /// A file that has not been read yet counts as one event.
    pub waiting: u64,
}

#[derive(Clone, Copy, Default)]
struct Retry {
    at: Duration,
    backoff: Duration,
}

/// A file that has been read.
struct Segment {
    /// Its events that are not delivered yet, by their line.
    waiting: BTreeMap<usize, Retry>,
    is_damaged: bool,
}

/// Delivers the spooled events in the order in which they were spooled. Each has its own backoff, so
/// one that is refused holds up no other. A file is removed when all of its events are delivered.
pub struct Delivery {
    storage: Storage,
    outbox: Box<dyn Outbox>,
    segments: BTreeMap<PathBuf, Segment>,
    paused_until: Duration,
    counts: DeliveryCounts,
    show_counts: Box<dyn Fn(DeliveryCounts) + Send>,
}

impl Delivery {
    /// A storage may have one. `show_counts` hears each change of them.
    pub fn new(
        storage: &Storage,
        outbox: Box<dyn Outbox>,
        show_counts: impl Fn(DeliveryCounts) + Send + 'static,
    ) -> Self {
        Delivery {
            storage: storage.clone(),
            outbox,
            segments: BTreeMap::new(),
            paused_until: Duration::ZERO,
            counts: DeliveryCounts::default(),
            show_counts: Box::new(show_counts),
        }
    }

    /// Makes every event due now, as before a shutdown. A pause that the outbox asked for stays.
    pub fn skip_backoffs(&mut self) {
        let retries = self.segments.values_mut().flat_map(|segment| segment.waiting.values_mut());
        retries.for_each(|retry| retry.at = Duration::ZERO);
    }

    /// Tries each event that is due. Gives when the next is, or `None` if no event waits.
    /// A file that fails holds up no other, and the first error is given.
    pub fn round(&mut self, clock: &dyn Clock) -> io::Result<Option<Duration>> {
        if clock.now() < self.paused_until {
            return Ok(Some(self.paused_until));
        }
        let folder = &self.storage.0.folders.outbox;
        let mut paths: Vec<_> = self
            .storage
            .0
            .disk
            .list(folder)
            .map_err(at(folder))?
            .into_iter()
            .map(|file| file.path)
            .collect();
        paths.retain(|path| {
            path.extension().is_some_and(|found| found == SEGMENT || found == SINGLE_EVENT)
        });
        paths.sort_by(|a, b| (is_segment(a), a).cmp(&(is_segment(b), b)));
        let mut known = std::mem::take(&mut self.segments);
        let count_of =
            |path| known.get(path).map_or(1, |segment: &Segment| segment.waiting.len() as u64);
        self.counts.waiting = paths.iter().map(count_of).sum();
        (self.show_counts)(self.counts);
        let (mut outcome, mut next_due, mut remembered) = (Ok(()), None::<Duration>, 0);
        for path in paths {
            let mut segment = known.remove(&path);
            let is_done = self.deliver_file(&path, &mut segment, clock);
            if !is_done.as_ref().is_ok_and(|&is_done| is_done) {
                let due = segment
                    .as_ref()
                    .map_or(Duration::ZERO, Segment::next_due)
                    .max(self.paused_until);
                next_due = Some(next_due.map_or(due, |other| other.min(due)));
                remembered += segment.as_ref().map_or(0, |segment| segment.waiting.len());
                self.segments.extend(
                    segment
                        .filter(|_| remembered <= MAX_REMEMBERED_EVENTS)
                        .map(|segment| (path, segment)),
                );
            }
            outcome = outcome.and(is_done.map(drop));
        }
        outcome.map(|()| next_due)
    }

    /// Gives whether the file is gone.
    fn deliver_file(
        &mut self,
        path: &Path,
        segment: &mut Option<Segment>,
        clock: &dyn Clock,
    ) -> io::Result<bool> {
        if segment.as_ref().map_or(Duration::ZERO, Segment::next_due).max(self.paused_until)
            > clock.now()
        {
            return Ok(false);
        }
        let Some(lines) = self.read(path)? else { return Ok(true) };
        let segment = segment.get_or_insert_with(|| {
            self.counts.waiting = (self.counts.waiting + lines.len() as u64).saturating_sub(1);
            Segment {
                waiting: (0..lines.len()).map(|line| (line, Retry::default())).collect(),
                is_damaged: false,
            }
        });
        segment.waiting.retain(|&line, retry| {
            let is_done =
                match lines.get(line).cloned().unwrap_or_else(|| Err("it has lost lines".into())) {
                    Ok(event) => {
                        retry.at.max(self.paused_until) <= clock.now()
                            && self.attempt(&event, retry, clock)
                    }
                    Err(problem) => {
                        self.storage.damaged(
                            "file of outbox events",
                            path,
                            problem,
                            "its other events are delivered, and it is renamed to .bad",
                        );
                        segment.is_damaged = true;
                        true
                    }
                };
            self.counts.waiting = self.counts.waiting.saturating_sub(is_done.into());
            (self.show_counts)(self.counts);
            !is_done
        });
        let disk = &self.storage.0.disk;
        match (segment.waiting.is_empty(), segment.is_damaged) {
            (false, _) => Ok(false),
            (true, true) => {
                disk.rename(path, &path.with_extension("bad")).map(|()| true).map_err(at(path))
            }
            // If a power cut brings it back, its events only come again.
            (true, false) => disk.remove(path).map(|()| true).map_err(at(path)),
        }
    }

    fn read(&self, path: &Path) -> io::Result<Option<Vec<Result<OutboxEvent, String>>>> {
        let Some(bytes) = read_at_most(&*self.storage.0.disk, path, 2 * MAX_EVENT_BYTES)? else {
            return Ok(None);
        };
        let check_format = |event: Result<OutboxEvent, String>| match event? {
            event @ OutboxEvent { format: FORMAT, .. } => Ok(event),
            event => Err(format!("it has format {}", event.format)),
        };
        Ok(Some(match is_segment(path) {
            true => checked_lines::decode(&bytes)
                .take(MAX_REMEMBERED_EVENTS)
                .map(check_format)
                .collect(),
            false => vec![check_format(
                serde_json::from_slice(&bytes).map_err(|error| error.to_string()),
            )],
        }))
    }

    /// Gives whether the event was delivered.
    fn attempt(&mut self, event: &OutboxEvent, retry: &mut Retry, clock: &dyn Clock) -> bool {
        let outcome = catch_unwind(AssertUnwindSafe(|| self.outbox.deliver(event)));
        let Err(error) = outcome.unwrap_or_else(|_| Err("the outbox panicked".into())) else {
            self.counts.delivered += 1;
            return true;
        };
        self.counts.failures += 1;
        if let Some(RetryAfter(_, pause)) = error.downcast_ref() {
            self.paused_until = clock.now() + MAX_RETRY_AFTER.min(*pause);
        }
        retry.backoff = (retry.backoff * 2).clamp(FIRST_BACKOFF, MAX_BACKOFF);
        // After a pause the others go first, or one that always causes a pause would block them.
        retry.at = self.paused_until.max(clock.now()) + retry.backoff;
        let (id, retry_in) = (event.id.clone(), retry.at.saturating_sub(clock.now()));
        (self.storage.0.report)(Incident::NotDelivered { id, error: error.to_string(), retry_in });
        clock.sleep(PAUSE_AFTER_FAILURE);
        false
    }
}

fn is_segment(path: &Path) -> bool {
    path.extension() == Some(SEGMENT.as_ref())
}

impl Segment {
    fn next_due(&self) -> Duration {
        self.waiting.values().map(|retry| retry.at).min().unwrap_or_default()
    }
}
