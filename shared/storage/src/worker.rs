//! All that waits for the disk: syncing logs, spooling events, and writing checkpoints and replays.

use std::collections::BTreeMap;
use std::io::{self, Read};
use std::sync::Arc;

use crate::disk::{Cursor, at, write_durably};
use crate::event::is_outcome;
use crate::folders::{CHECKPOINTS, LOG};
use crate::log::Work;
use crate::replays::{Replays, count_ticks};
use crate::storage::{Shared, StoredMatch};
use crate::syncing::{note_if_deleted, restore_if_deleted, sync_log};
use crate::{Abort, Disposal, Incident, OpenMode, OutboxEvent, Storage, checked_lines, lock};

/// The extension of a file of spooled events.
pub(crate) const SEGMENT: &str = "events";
/// A segment ends with the event that takes it past this.
const SEGMENT_BYTES: usize = 256 << 10;
/// A log that has given no replay in this many tries, which take a minute, is set aside without one.
const MAX_FAILED_REPLAYS: u32 = 240;
pub(crate) const MAX_EVENT_BYTES: u64 = 64 << 20;

/// What the worker has taken from one match, and not finished.
#[derive(Default)]
struct Taken {
    work: Work,
    ending: Option<(Abort, Disposal)>,
    has_last_event: bool,
    last_event: Option<OutboxEvent>,
    /// That of an ended room's log, less what a failed write may have left.
    length: Option<u64>,
    failed_replays: u32,
}

/// Does a storage's slow work. What fails is kept, and tried again by the next step.
pub struct DiskWorker {
    storage: Storage,
    taken: BTreeMap<[u8; 16], Taken>,
    replays: Replays,
    segments_written: u64,
}

impl DiskWorker {
    /// A storage must have exactly one.
    pub fn new(storage: &Storage) -> Self {
        DiskWorker {
            storage: storage.clone(),
            taken: BTreeMap::new(),
            replays: Replays::default(),
            segments_written: 0,
        }
    }

    /// Does all that has been asked for so far. A match that fails holds up no other, and the first error is given.
    pub fn step(&mut self) -> io::Result<()> {
        let storage = self.storage.clone();
        let mut matches: Vec<_> = lock(&storage.0.matches).values().cloned().collect();
        let mut outcome = Ok(());
        let mut succeeded = |result: io::Result<()>| {
            let is_ok = result.is_ok();
            outcome = std::mem::replace(&mut outcome, Ok(())).and(result);
            is_ok
        };
        matches.retain(|stored| succeeded(self.sync_match(stored)));
        succeeded(self.spool_events(&matches));
        for stored in &matches {
            if self.taken[&stored.info.id].work.events.is_empty() {
                succeeded(self.write_checkpoint(stored).and_then(|()| self.finish_match(stored)));
            }
        }
        succeeded(self.set_strays_aside());
        succeeded(self.replays.prune(&storage.0));
        outcome
    }

    /// Makes the match's events safe to spool, and acknowledges what waits for that.
    fn sync_match(&mut self, stored: &StoredMatch) -> io::Result<()> {
        let taken = self.taken.entry(stored.info.id).or_default();
        // Before the work is taken, since no tick is appended after it.
        taken.ending = stored.ending.get().cloned();
        taken.work.events.append(&mut lock(&stored.salvaged_events));
        let mut is_unsafe = false;
        if let Some(state) = &mut *lock(&stored.log) {
            taken.work.events.append(&mut state.work.events);
            taken.work.acknowledgements.append(&mut state.work.acknowledgements);
            taken.work.acknowledgements_of_end.append(&mut state.work.acknowledgements_of_end);
            taken.work.checkpoint = state.work.checkpoint.take().or(taken.work.checkpoint.take());
            state.waiting_events = state.waiting_events.min(taken.work.events.len());
            is_unsafe = !state.is_name_synced || state.is_deleted;
        }
        let Work { events, acknowledgements, checkpoint, .. } = &taken.work;
        if is_unsafe
            || taken.ending.is_some()
            || checkpoint.is_some()
            || !events.is_empty()
            || !acknowledgements.is_empty()
        {
            note_if_deleted(&self.storage.0, stored)?;
            restore_if_deleted(&self.storage, stored, taken.last_event.as_ref())?;
            sync_log(&self.storage.0, stored)?;
        }
        taken.work.acknowledgements.drain(..).for_each(|acknowledge| acknowledge());
        if !taken.has_last_event {
            record_last_event(&self.storage, stored, taken)?;
        }
        if taken.ending.is_some() {
            taken.work.acknowledgements_of_end.drain(..).for_each(|acknowledge| acknowledge());
        }
        Ok(())
    }

    /// The events of all matches share each file and its sync.
    fn spool_events(&mut self, matches: &[Arc<StoredMatch>]) -> io::Result<()> {
        let Shared { disk, folders, settings, has_events, .. } = &*self.storage.0;
        loop {
            let (mut segment, mut counts) = (Vec::new(), Vec::new());
            for stored in matches {
                let mut count = 0;
                for event in &self.taken[&stored.info.id].work.events {
                    if segment.len() < SEGMENT_BYTES {
                        segment.extend(checked_lines::encode(event));
                        count += 1;
                    }
                }
                counts.push(count);
            }
            if segment.is_empty() {
                return Ok(());
            }
            if settings.has_outbox {
                // A try that failed may have left its file, which the outbox may be reading.
                self.segments_written += 1;
                let name = format!(
                    "{:012}-{:016x}-{:012}.{SEGMENT}",
                    settings.started_at, settings.random, self.segments_written
                );
                write_durably(&**disk, &folders.outbox.join(name), OpenMode::Create, |out| {
                    out.write_all(&segment)
                })?;
                has_events.raise();
            }
            for (stored, count) in matches.iter().zip(counts) {
                self.taken.entry(stored.info.id).or_default().work.events.drain(..count);
            }
        }
    }

    fn write_checkpoint(&mut self, stored: &StoredMatch) -> io::Result<()> {
        let taken = self.taken.entry(stored.info.id).or_default();
        taken.work.checkpoint.take_if(|_| taken.ending.is_some());
        let Some((checkpoint, position)) = &taken.work.checkpoint else { return Ok(()) };
        let Some((header, slot)) =
            lock(&stored.log).as_ref().map(|state| (state.header.clone(), state.next_slot))
        else {
            return Ok(());
        };
        let Shared { disk, folders, report, .. } = &*self.storage.0;
        let path = folders.file(stored.info, CHECKPOINTS[slot]);
        write_durably(&**disk, &path, OpenMode::CreatePrivate, |out| {
            checkpoint.write(out, &header, *position)
        })?;
        lock(&stored.log).iter_mut().for_each(|state| state.next_slot = 1 - slot);
        report(Incident::CheckpointWritten { info: stored.info, tick: checkpoint.tick() });
        taken.work.checkpoint = None;
        Ok(())
    }

    fn finish_match(&mut self, stored: &StoredMatch) -> io::Result<()> {
        let taken = self.taken.entry(stored.info.id).or_default();
        let Some((_, disposal)) = taken.ending else { return Ok(()) };
        let Shared { disk, folders, matches, .. } = &*self.storage.0;
        let path = folders.file(stored.info, LOG);
        // From here on it is no running room's log, and is not restored when it is gone.
        taken.length = lock(&stored.log).take().map(|state| state.length).or(taken.length);
        if disk.exists(&path).map_err(at(&path))? {
            let written = disk.open(&path, OpenMode::Read).map_err(at(&path)).and_then(|file| {
                self.replays.write(
                    &self.storage,
                    &path,
                    Cursor::reader(file).take(taken.length.unwrap_or(u64::MAX)),
                )
            });
            taken.failed_replays += u32::from(written.is_err());
            match (written, disposal) {
                (Ok(true), Disposal::Remove) => disk.remove(&path).map_err(at(&path))?,
                (Err(error), _) if taken.failed_replays < MAX_FAILED_REPLAYS => return Err(error),
                _ => set_aside(&self.storage.0, &path)?,
            }
        }
        folders.remove_companions(&**disk, &path)?;
        lock(matches).remove(&stored.info.id);
        self.taken.remove(&stored.info.id);
        Ok(())
    }

    fn set_strays_aside(&self) -> io::Result<()> {
        let mut strays = lock(&self.storage.0.strays);
        while let Some(path) = strays.last() {
            if self.storage.0.disk.exists(path)? {
                set_aside(&self.storage.0, path)?;
            }
            strays.pop();
        }
        Ok(())
    }

    /// Makes the folders again if they have been deleted, and has the next step write back each
    /// running room's log that has been.
    pub fn look_for_deletions(&self) -> io::Result<()> {
        let Shared { disk, folders, matches, .. } = &*self.storage.0;
        for folder in [&folders.rooms, &folders.replays, &folders.outbox] {
            if !disk.exists(folder).map_err(at(folder))? {
                folders.create(&**disk)?;
            }
        }
        let matches: Vec<_> = lock(matches).values().cloned().collect();
        matches.iter().try_for_each(|stored| note_if_deleted(&self.storage.0, stored))
    }
}

/// Writes the match's last event beside its log before it is spooled, so that no restart makes another.
fn record_last_event(storage: &Storage, stored: &StoredMatch, taken: &mut Taken) -> io::Result<()> {
    let outcome = taken.work.events.iter().find(|event| is_outcome(event)).cloned();
    if outcome.is_none() && taken.ending.is_none() {
        return Ok(());
    }
    let (disk, folders) = (&*storage.0.disk, &storage.0.folders);
    let recorded = storage.read_last_event(stored.info)?.flatten();
    let log = lock(&stored.log).as_ref().map(|state| (state.tick, state.has_outcome));
    let last = match (recorded.or(outcome), &taken.ending, log) {
        (Some(known), ..) => Some(known),
        // Its outcome was spooled before the checkpoint that it was recovered from, or there is no outbox.
        (None, _, Some((_, true))) | (None, None, _) => None,
        (None, Some((abort, _)), log) => {
            let tick = log.map_or_else(
                || count_ticks(disk, &folders.file(stored.info, LOG)),
                |(tick, _)| tick,
            );
            Some(abort.event(&stored.room, stored.info, tick))
        }
    };
    if let Some(last) = last {
        storage.write_last_event(stored.info, &last)?;
        taken.work.events.retain(|event| !is_outcome(event));
        taken.work.events.push(last.clone());
        taken.last_event = Some(last);
    }
    taken.has_last_event = true;
    Ok(())
}

fn set_aside(shared: &Shared, log: &std::path::Path) -> io::Result<()> {
    let path = shared.folders.set_aside.join(log.file_name().unwrap_or_default());
    shared.disk.create_folder(&shared.folders.set_aside).map_err(at(&path))?;
    shared.disk.rename(log, &path).map_err(at(&path))?;
    (shared.report)(Incident::SetAside { path });
    Ok(())
}
