//! Brings a room back from its newest good checkpoint and the ticks of its log after that.

use std::io::{self, BufReader, Read, Seek, SeekFrom};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use tickseal_netcode::checkpoint::StoredCheckpoint;
use tickseal_netcode::records::{Header, RecordError};
use tickseal_netcode::room::Room;
use tickseal_netcode::room_log::LogReader;
use tickseal_world::Tick;
use tickseal_world::engine::xxh3_64_with_seed;

use crate::disk::{Cursor, at, open_if_there, read_at_most, unless_damaged, with_retries};
use crate::event::{Epochs, is_failure};
use crate::folders::{CHECKPOINTS, EPOCHS, LOG, PROGRESS};
use crate::log::{LogState, MAX_UNSYNCED_BYTES, Work};
use crate::progress::{Progress, Step};
use crate::storage::StoredMatch;
use crate::{DiskFile, Incident, OpenMode, OutboxEvent, RoomLog, Storage, checked_lines, lock};

const FALLING_BACK: &str = "the other checkpoint or the log is used";

/// What a recovery needs of its server.
pub trait RecoveryHost {
    /// A room for this match at tick 0, or why this server cannot run the match.
    fn new_room(&mut self, header: &Header) -> Result<Room, String>;

    /// The room's time. It is asked for on each tick, and so also shows that the recovery is alive.
    fn now(&mut self) -> Duration;

    /// This log may be one that kills the process. The host must let no other such log run until this
    /// recovery is over, so that the wrong one is not blamed.
    fn run_alone(&mut self);
}

/// A room that is back.
#[allow(missing_docs)]
pub struct Recovered {
    pub room: Room,
    pub log: RoomLog,
    /// The tick of the checkpoint that it started from, or 0.
    pub started_from: Tick,
    /// Its room had ended, so all that is left is to [end](Storage::end) it again.
    pub has_ended: bool,
}

/// Why a room is not back.
#[derive(Debug, thiserror::Error)]
pub enum RecoveryError {
    /// The disk failed. Another try may work.
    #[error(transparent)]
    Disk(#[from] io::Error),
    /// No try on this server can work. [End](Storage::end) the match, and set its log aside.
    #[error("{0}")]
    Unrecoverable(String),
}

struct Recovery<'r> {
    storage: &'r Storage,
    stored: Arc<StoredMatch>,
    header: &'r Header,
    host: &'r mut dyn RecoveryHost,
    progress: Progress,
    /// Those since the checkpoint, which the last server may not have spooled.
    events: Vec<OutboxEvent>,
}

impl Storage {
    /// Recovers one of the [unfinished matches](Self::unfinished_matches). Several may run side by side.
    pub fn recover(
        &self,
        header: &Header,
        host: &mut dyn RecoveryHost,
    ) -> Result<Recovered, RecoveryError> {
        let (disk, path) = (&*self.0.disk, self.0.folders.file(header.info, PROGRESS));
        let stored = self.stored_match(header.info, &header.room);
        let progress = Progress::open(disk, &path)?;
        progress
            .reason_to_give_up()
            .map_or(Ok(()), |reason| Err(RecoveryError::Unrecoverable(reason)))?;
        if progress.is_suspect() {
            host.run_alone();
        }
        let mut recovery = Recovery {
            storage: self,
            stored: stored.clone(),
            header,
            host,
            progress,
            events: Vec::new(),
        };
        let outcome = recovery.run();
        // The process has not died of it.
        disk.remove(&path).ok();
        if let Err(RecoveryError::Unrecoverable(_)) = outcome {
            *lock(&stored.salvaged_events) = recovery.events;
        }
        outcome
    }
}

impl Recovery<'_> {
    fn path(&self, extension: &str) -> PathBuf {
        self.storage.0.folders.file(self.header.info, extension)
    }

    fn run(&mut self) -> Result<Recovered, RecoveryError> {
        let (disk, path) = (&*self.storage.0.disk, self.path(LOG));
        let file = disk.open(&path, OpenMode::Write).map_err(at(&path))?;
        let (mut reader, _) =
            LogReader::open(Cursor::reader(file.clone())).map_err(|error| match error {
                RecordError::Io(error) => RecoveryError::Disk(at(&path)(error)),
                damage => RecoveryError::Unrecoverable(damage.to_string()),
            })?;
        let mut epochs = self.read_epochs()?;
        let last_event = self.storage.read_last_event(self.header.info)?;
        let checkpoints = self.read_checkpoints()?;
        let newest_checkpoint =
            checkpoints.first().map_or(Tick(0), |(_, checkpoint)| checkpoint.tick);

        self.progress.note(Step::Load(Tick(0)));
        let mut room = self.host.new_room(self.header).map_err(RecoveryError::Unrecoverable)?;
        let used_slot = self.restore(&mut room, checkpoints, &file, &mut reader)?;
        let started_from = room.world().tick();
        let synced_length = if used_slot.is_some() { reader.position().offset } else { 0 };

        // A write that failed, and so ended the room, may have reached the file all the same.
        let aborted_at = last_event
            .as_ref()
            .and_then(Option::as_ref)
            .filter(|event| is_failure(event))
            .map(|event| event.tick);
        let is_damaged = self.run_ticks(&mut room, &mut reader, &epochs, aborted_at);
        self.progress.note_idle();
        let is_damaged = is_damaged?;
        let (tick, position) = (room.world().tick(), reader.position());
        if is_damaged || tick < newest_checkpoint {
            self.begin_epoch(&mut epochs, tick)?;
        }
        // Only now, or a crash in between would leave a log that looks whole.
        file.truncate(position.offset).map_err(at(&path))?;

        let has_outcome = room.world().outcome().is_some();
        if let Some(Some(outcome)) = last_event.as_ref().filter(|_| has_outcome)
            && !self.events.contains(outcome)
        {
            // The disk worker must know it, in case its file has to be written again.
            self.events.push(outcome.clone());
        }
        let state = LogState {
            unsynced: read_range(&file, synced_length, position.offset).map_err(at(&path))?,
            file,
            header: Arc::new(self.header.clone()),
            length: position.offset,
            tick,
            has_outcome,
            must_rewrite: true,
            is_name_synced: false,
            is_deleted: false,
            epochs,
            next_slot: used_slot.map_or(0, |slot| 1 - slot),
            work: Work { events: std::mem::take(&mut self.events), ..Work::default() },
            waiting_events: 0,
        };
        // These were reported when they first happened.
        room.take_events();
        let log = self.storage.attach_log(self.stored.clone(), state, position)?;
        // A room whose game has ended comes back, for the clients that have yet to see the result.
        let has_ended = last_event.is_some_and(|event| event.is_none() || !has_outcome);
        Ok(Recovered { room, log, started_from, has_ended })
    }

    fn read_epochs(&self) -> io::Result<Epochs> {
        let path = self.path(EPOCHS);
        let Some(bytes) = read_at_most(&*self.storage.0.disk, &path, 1 << 20)? else {
            return Ok(Epochs::default());
        };
        checked_lines::decode_one(&bytes).or_else(|problem| {
            self.storage.damaged(
                "list of epochs",
                &path,
                problem,
                "the match's events get new ids",
            );
            let mut epochs = Epochs::default();
            self.begin_epoch(&mut epochs, Tick(0)).map(|()| epochs)
        })
    }

    fn begin_epoch(&self, epochs: &mut Epochs, after: Tick) -> io::Result<()> {
        epochs.begin_after(
            after,
            xxh3_64_with_seed(&after.0.to_le_bytes(), self.storage.0.settings.random),
        );
        self.storage.write_epochs(self.header.info, epochs)
    }

    /// Those that are whole, each with its slot, newest first.
    fn read_checkpoints(&self) -> io::Result<Vec<(usize, StoredCheckpoint)>> {
        let mut checkpoints = Vec::new();
        for (slot, extension) in CHECKPOINTS.iter().enumerate() {
            let path = self.path(extension);
            let read = || {
                let file = open_if_there(&*self.storage.0.disk, &path)?;
                file.map(|file| unless_damaged(StoredCheckpoint::read(Cursor::reader(file))))
                    .transpose()
            };
            match with_retries(read) {
                Ok(None) => {}
                Ok(Some(Ok(checkpoint))) => checkpoints.push((slot, checkpoint)),
                Ok(Some(Err(damage))) => self.pass_over(slot, damage),
                Err(error) => (self.storage.0.report)(Incident::Unreadable {
                    path,
                    error,
                    consequence: FALLING_BACK,
                }),
            }
        }
        checkpoints.sort_by_key(|(_, checkpoint)| std::cmp::Reverse(checkpoint.tick));
        Ok(checkpoints)
    }

    fn pass_over(&self, slot: usize, problem: String) {
        self.storage.damaged("checkpoint", &self.path(CHECKPOINTS[slot]), problem, FALLING_BACK);
    }

    /// Moves the room and the reader to the first checkpoint that works, and gives its slot.
    fn restore(
        &mut self,
        room: &mut Room,
        checkpoints: Vec<(usize, StoredCheckpoint)>,
        log: &Arc<dyn DiskFile>,
        reader: &mut LogReader<BufReader<Cursor>>,
    ) -> io::Result<Option<usize>> {
        for (slot, checkpoint) in checkpoints {
            let (position, expected) = (checkpoint.position, checkpoint.position.preceding_bytes());
            let start = position.offset.saturating_sub(expected.len() as u64);
            // It may be of ticks that were lost, and have been played otherwise since.
            if read_range(log, start, position.offset).map_err(at(&self.path(LOG)))? != expected {
                self.pass_over(
                    slot,
                    format!("the log does not have its tick, {}", checkpoint.tick),
                );
                continue;
            }
            self.progress.note(Step::Load(checkpoint.tick));
            match room.restore(checkpoint, self.host.now()) {
                Ok(()) => return reader.seek(position).map(|()| Some(slot)),
                Err(problem) => self.pass_over(slot, problem),
            }
        }
        Ok(None)
    }

    /// Runs the log's ticks before `end`. Gives whether it stopped at damage.
    fn run_ticks(
        &mut self,
        room: &mut Room,
        reader: &mut LogReader<BufReader<Cursor>>,
        epochs: &Epochs,
        end: Option<Tick>,
    ) -> Result<bool, RecoveryError> {
        while end.is_none_or(|end| room.world().tick() + 1 < end) {
            let entry = match reader.next_entry() {
                Ok(Some(entry)) => entry,
                Ok(None) => break,
                Err(RecordError::Io(error)) => return Err(at(&self.path(LOG))(error).into()),
                Err(damage) => {
                    self.storage.damaged(
                        "room log",
                        &self.path(LOG),
                        damage.to_string(),
                        "the ticks before that are used",
                    );
                    return Ok(true);
                }
            };
            self.progress.note(Step::Tick(room.world().tick() + 1));
            room.recall(entry, self.host.now()).map_err(RecoveryError::Unrecoverable)?;
            if self.storage.0.settings.has_outbox {
                self.events.extend(epochs.events_of(
                    room.world(),
                    &self.header.room,
                    self.header.info,
                ));
            }
        }
        Ok(false)
    }
}

/// The bytes from `start` to `end`, or the last 32 MiB of them, which leaves a room as much again before its limit.
fn read_range(file: &Arc<dyn DiskFile>, start: u64, end: u64) -> io::Result<Vec<u8>> {
    let start = start.max(end.saturating_sub(MAX_UNSYNCED_BYTES as u64 / 2));
    let (mut reader, mut bytes) = (Cursor::reader(file.clone()), Vec::new());
    reader.seek(SeekFrom::Start(start))?;
    reader.take(end.saturating_sub(start)).read_to_end(&mut bytes)?;
    Ok(bytes)
}
