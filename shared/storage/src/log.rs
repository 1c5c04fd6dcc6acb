//! A running room's log. The room writes to it, and the disk worker syncs it.

use std::io;
use std::sync::Arc;

use tickseal_netcode::checkpoint::Checkpoint;
use tickseal_netcode::records::{Header, LogPosition};
use tickseal_netcode::room::Room;
use tickseal_netcode::room_log::{Entry, LogWriter};
use tickseal_world::Tick;

use crate::disk::at;
use crate::event::Epochs;
use crate::folders::LOG;
use crate::storage::StoredMatch;
use crate::{DiskFile, OpenMode, OutboxEvent, Storage, lock};

/// A room whose disk is this far behind ends, so that it cannot fill the memory.
pub(crate) const MAX_UNSYNCED_BYTES: usize = 64 << 20;
const MAX_WAITING_EVENTS: usize = 100_000;

/// Runs once the ticks before it are synced.
pub(crate) type Acknowledgement = Box<dyn FnOnce() + Send>;

/// What a room has done that the disk worker has yet to take.
#[derive(Default)]
pub(crate) struct Work {
    pub events: Vec<OutboxEvent>,
    pub acknowledgements: Vec<Acknowledgement>,
    /// These wait for the end of the match too.
    pub acknowledgements_of_end: Vec<Acknowledgement>,
    pub checkpoint: Option<(Checkpoint, LogPosition)>,
}

pub(crate) struct LogState {
    pub file: Arc<dyn DiskFile>,
    pub header: Arc<Header>,
    /// The bytes of whole entries.
    pub length: u64,
    pub tick: Tick,
    pub has_outcome: bool,
    /// The last bytes before `length`, which a sync may still lose.
    pub unsynced: Vec<u8>,
    /// A sync has failed, or may have before a restart, so the unsynced bytes must be written again.
    pub must_rewrite: bool,
    pub is_name_synced: bool,
    /// Its name is gone, so nothing that is written to `file` would be found by a restart.
    pub is_deleted: bool,
    pub epochs: Epochs,
    /// The checkpoint file to write next.
    pub next_slot: usize,
    pub work: Work,
    /// The events since the disk worker last spooled them all.
    pub waiting_events: usize,
}

/// A room's end of its log. No call waits for a sync.
pub struct RoomLog {
    storage: Storage,
    stored: Arc<StoredMatch>,
    writer: LogWriter<Vec<u8>>,
    epochs: Epochs,
}

impl Storage {
    /// Starts the log of a new match.
    pub fn create_log(&self, header: &Header) -> io::Result<RoomLog> {
        let stored = self.stored_match(header.info, &header.room);
        let (disk, folders) = (&*self.0.disk, &self.0.folders);
        let path = folders.file(header.info, LOG);
        let file = match disk.open(&path, OpenMode::CreatePrivate) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                folders.create(disk).and_then(|()| disk.open(&path, OpenMode::CreatePrivate))
            }
            other => other,
        };
        let file = file.map_err(at(&path))?;
        let mut writer = LogWriter::create(Vec::new(), header)?;
        let unsynced = std::mem::take(writer.output());
        // A full disk would otherwise gather an empty log for each try.
        file.write_at(0, &unsynced).inspect_err(|_| drop(disk.remove(&path))).map_err(at(&path))?;
        let state = LogState {
            file,
            header: Arc::new(header.clone()),
            length: writer.position().offset,
            tick: Tick(0),
            has_outcome: false,
            unsynced,
            must_rewrite: false,
            is_name_synced: false,
            is_deleted: false,
            epochs: Epochs::default(),
            next_slot: 0,
            work: Work::default(),
            waiting_events: 0,
        };
        self.attach_log(stored, state, writer.position()).inspect_err(|_| drop(disk.remove(&path)))
    }

    /// `stored` must have been taken before any call on the disk. The match may have been ended while
    /// such a call was stuck, and must then stay so.
    pub(crate) fn attach_log(
        &self,
        stored: Arc<StoredMatch>,
        state: LogState,
        position: LogPosition,
    ) -> io::Result<RoomLog> {
        let epochs = state.epochs.clone();
        let mut slot = lock(&stored.log);
        if stored.ending.get().is_some() {
            return Err(io::Error::new(io::ErrorKind::NotFound, "its match has ended"));
        }
        *slot = Some(state);
        drop(slot);
        self.0.has_work.raise();
        Ok(RoomLog {
            storage: self.clone(),
            stored,
            writer: LogWriter::resume(Vec::new(), position),
            epochs,
        })
    }
}

impl RoomLog {
    /// Writes the tick that `room` has just sealed. Once this returns, killing the process loses
    /// nothing of it, and its events are on their way. After an error the room must end.
    pub fn append(&mut self, entry: &Entry, room: &Room) -> io::Result<()> {
        let events = self.epochs.events_of(room.world(), &self.stored.room, self.stored.info);
        let mut state = lock(&self.stored.log);
        let state = state.as_mut().filter(|_| self.stored.ending.get().is_none());
        let state = state.ok_or_else(|| io::Error::other("its match has ended"))?;
        if state.unsynced.len() > MAX_UNSYNCED_BYTES || state.waiting_events > MAX_WAITING_EVENTS {
            return Err(io::Error::other("the disk does not keep up"));
        }
        self.writer.output().clear();
        self.writer.append(entry)?;
        let block = self.writer.output();
        state.file.write_at(state.length, block)?;
        state.length += block.len() as u64;
        state.unsynced.extend_from_slice(block);
        state.tick = room.world().tick();
        state.has_outcome = room.world().outcome().is_some();
        let has_outbox = self.storage.0.settings.has_outbox;
        if !events.is_empty() && has_outbox {
            state.waiting_events += events.len();
            state.work.events.extend(events);
            self.storage.0.has_work.raise();
        }
        Ok(())
    }

    /// Has a checkpoint of `room` written. Call it right after an [`append`](Self::append).
    pub fn checkpoint(&self, room: &Room) {
        let checkpoint = (room.checkpoint(), self.writer.position());
        self.add_work(|work| work.checkpoint = Some(checkpoint));
    }

    /// Runs `then` on the disk worker's thread, once not even a power cut can lose what has been appended.
    pub fn once_synced(&self, then: impl FnOnce() + Send + 'static) {
        self.add_work(|work| work.acknowledgements.push(Box::new(then)));
    }

    /// Runs `then` once the match has been [ended](Storage::end), and no restart can bring it back.
    pub fn once_ended(&self, then: impl FnOnce() + Send + 'static) {
        self.add_work(|work| work.acknowledgements_of_end.push(Box::new(then)));
    }

    fn add_work(&self, add: impl FnOnce(&mut Work)) {
        if let Some(state) = &mut *lock(&self.stored.log) {
            add(&mut state.work);
        }
        self.storage.0.has_work.raise();
    }
}
