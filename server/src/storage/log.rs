//! A running room's log, and reading it back after a restart.

use std::fs::{self, File, OpenOptions};
use std::io::{BufReader, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::sync::{Arc, mpsc};

use anyhow::{Result, ensure};
use tickseal_netcode::records::{Header, RecordError};
use tickseal_netcode::room_log::{Entry, LogReader, LogWriter};
use tickseal_netcode::wire::MatchInfo;

use super::{Job, RELEASED, Storage, TRIES};
use crate::OutboxEvent;

/// A log whose recovery has killed the process this often is not tried again.
const MAX_TRIES: u64 = 2;
/// With this many of its ticks waiting for the disk worker, a room waits too. No other room does.
const MAX_WAITING_TICKS: usize = 1024;

/// Hands a room's outbox events to the disk worker, which syncs the log before it lets them out.
struct Releaser {
    jobs: mpsc::Sender<Job>,
    has_outbox: bool,
    file: Arc<File>,
    path: PathBuf,
}

impl Releaser {
    fn release(&self, events: Vec<OutboxEvent>) {
        if self.has_outbox && !events.is_empty() {
            self.send(Job::Release { log: self.file.clone(), path: self.path.clone(), events });
        }
    }

    fn send(&self, job: Job) {
        // Each waiting job holds the file.
        while Arc::strong_count(&self.file) > MAX_WAITING_TICKS {
            std::thread::sleep(std::time::Duration::from_millis(1));
        }
        self.jobs.send(job).ok();
    }
}

pub(crate) struct RoomLog {
    writer: LogWriter<Arc<File>>,
    releaser: Releaser,
}

impl RoomLog {
    /// Unbuffered: once this returns, killing the process loses nothing.
    pub fn append(&mut self, entry: &Entry) -> std::io::Result<()> {
        self.writer.append(entry)
    }

    /// Runs `then` on another thread, once not even a power cut can lose what has been appended.
    pub fn once_synced(&self, then: impl FnOnce() + Send + 'static) {
        self.releaser.send(Job::Sync { log: self.releaser.file.clone(), then: Box::new(then) });
    }

    /// Lets out the events of the tick that was appended last.
    pub fn release(&self, events: Vec<OutboxEvent>) {
        self.releaser.release(events);
    }
}

pub(crate) struct Recovery {
    reader: LogReader<BufReader<Arc<File>>>,
    releaser: Releaser,
    released_through: u64,
}

fn read_number(path: &Path) -> u64 {
    let mut text = String::new();
    File::open(path).and_then(|file| file.take(32).read_to_string(&mut text)).ok();
    text.trim().parse().unwrap_or(0)
}

impl Storage {
    fn releaser(&self, path: PathBuf, options: &mut OpenOptions) -> std::io::Result<Releaser> {
        // It holds the players' resume secrets.
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(options, 0o600);
        let file = Arc::new(options.read(true).write(true).open(&path)?);
        Ok(Releaser { jobs: self.jobs.clone(), has_outbox: self.has_outbox, file, path })
    }

    pub fn create_log(&self, header: &Header) -> Result<RoomLog> {
        let releaser =
            self.releaser(self.folders.log(header.info), OpenOptions::new().create_new(true))?;
        Ok(RoomLog { writer: LogWriter::create(releaser.file.clone(), header)?, releaser })
    }

    pub fn reopen_log(&self, info: MatchInfo) -> Result<(Recovery, Header)> {
        let path = self.folders.log(info);
        let tries = read_number(&path.with_extension(TRIES));
        ensure!(tries < MAX_TRIES, "the last {tries} tries did not finish");
        fs::write(path.with_extension(TRIES), (tries + 1).to_string()).ok();
        let released_through = read_number(&path.with_extension(RELEASED));
        let releaser = self.releaser(path, &mut OpenOptions::new())?;
        let (reader, header) = LogReader::open(BufReader::new(releaser.file.clone()))?;
        Ok((Recovery { reader, releaser, released_through }, header))
    }
}

impl Recovery {
    /// The next good entry. Damage is named, and ends the log.
    pub fn next_entry(&mut self) -> Result<Option<Entry>> {
        match self.reader.next_entry() {
            Err(damage @ RecordError::Damaged { .. }) => {
                tracing::warn!(path = ?self.releaser.path, %damage, "a room log is damaged; the ticks before that are used");
                Ok(None)
            }
            Err(RecordError::Io(error)) => Err(error.into()),
            other => Ok(other?),
        }
    }

    /// Lets out those of a logged tick's events that the last server may not have.
    pub fn release(&self, mut events: Vec<OutboxEvent>) {
        events.retain(|event| event.tick.0 > self.released_through);
        self.releaser.release(events);
    }

    /// Cuts off what was damaged, and goes on from there.
    pub fn finish(self) -> Result<RoomLog> {
        let (place, mut file) = (self.reader.place(), self.releaser.file.clone());
        file.set_len(place.offset)?;
        file.seek(SeekFrom::Start(place.offset))?;
        fs::remove_file(self.releaser.path.with_extension(TRIES)).ok();
        Ok(RoomLog { writer: LogWriter::resume(file, place), releaser: self.releaser })
    }
}
