//! Makes a running room's log safe on the disk, also after a sync has failed or the log has been deleted.

use std::io::{self, Read};

use crate::disk::{Cursor, at, write_durably};
use crate::folders::LOG;
use crate::storage::{Shared, StoredMatch};
use crate::{Incident, OpenMode, OutboxEvent, Storage, lock};

/// The room goes on appending meanwhile.
pub(crate) fn sync_log(shared: &Shared, stored: &StoredMatch) -> io::Result<()> {
    let path = shared.folders.file(stored.info, LOG);
    let guard = lock(&stored.log);
    let Some(state) = &*guard else { return Ok(()) };
    let (file, count, is_name_synced) =
        (state.file.clone(), state.unsynced.len(), state.is_name_synced);
    let rewrite = state.must_rewrite.then(|| (state.length - count as u64, state.unsynced.clone()));
    drop(guard);
    let rewritten = rewrite.map_or(Ok(()), |(offset, bytes)| file.write_at(offset, &bytes));
    let synced = rewritten.and_then(|()| file.sync());
    if let Some(state) = &mut *lock(&stored.log) {
        state.must_rewrite = synced.is_err();
        state.unsynced.drain(..if synced.is_ok() { count } else { 0 });
    }
    synced.map_err(at(&path))?;
    if !is_name_synced {
        shared.disk.sync_folder(&shared.folders.rooms).map_err(at(&path))?;
        lock(&stored.log).iter_mut().for_each(|state| state.is_name_synced = true);
    }
    Ok(())
}

pub(crate) fn note_if_deleted(shared: &Shared, stored: &StoredMatch) -> io::Result<()> {
    let path = shared.folders.file(stored.info, LOG);
    // In this order, since a room makes its file before it attaches it.
    let has_log = lock(&stored.log).is_some();
    if has_log && !shared.disk.exists(&path).map_err(at(&path))? {
        lock(&stored.log).iter_mut().for_each(|state| state.is_deleted = true);
        shared.has_work.raise();
    }
    Ok(())
}

/// Writes a deleted log again from the file that is still open, after what a recovery must find beside it.
pub(crate) fn restore_if_deleted(
    storage: &Storage,
    stored: &StoredMatch,
    last_event: Option<&OutboxEvent>,
) -> io::Result<()> {
    // The room waits meanwhile, so that no tick goes to the old file alone.
    let mut guard = lock(&stored.log);
    let Some(state) = guard.as_mut().filter(|state| state.is_deleted) else { return Ok(()) };
    let (disk, path) = (&*storage.0.disk, storage.0.folders.file(stored.info, LOG));
    storage.0.folders.create(disk)?;
    if !state.epochs.is_empty() {
        storage.write_epochs(stored.info, &state.epochs)?;
    }
    last_event.map_or(Ok(()), |event| storage.write_last_event(stored.info, event))?;
    let mut synced =
        Cursor::reader(state.file.clone()).take(state.length - state.unsynced.len() as u64);
    state.file = write_durably(disk, &path, OpenMode::CreatePrivate, |out| {
        io::copy(&mut synced, out).and_then(|_| out.write_all(&state.unsynced))
    })?;
    state.unsynced.clear();
    state.is_deleted = false;
    (storage.0.report)(Incident::LogRestored { path });
    Ok(())
}
