//! Turns room logs into replays, and deletes the oldest replays.

use std::io::{self, Read};
use std::path::{Path, PathBuf};

use tickseal_netcode::replay::ReplayWriter;
use tickseal_netcode::room_log::LogReader;
use tickseal_netcode::wire::Delta;
use tickseal_world::Tick;
use tickseal_world::engine::{Reader, SealedTick};

use crate::disk::{Cursor, at, open_if_there, unless_damaged, with_retries, write_durably};
use crate::storage::Shared;
use crate::{Disk, Incident, OpenMode, Storage};

#[derive(Default)]
pub(crate) struct Replays {
    /// What they took at the last count, and those written since.
    bytes: Option<u64>,
    newest: PathBuf,
}

/// The last tick that can be read of the log at `path`, if there is one.
pub(crate) fn count_ticks(disk: &dyn Disk, path: &Path) -> Tick {
    let count = || {
        let mut tick = Tick(0);
        if let Some(file) = open_if_there(disk, path)?
            && let Ok((mut reader, header)) = unless_damaged(LogReader::open(Cursor::reader(file)))?
        {
            while let Ok(Some(entry)) = unless_damaged(reader.next_entry())? {
                if tick == Tick(0) {
                    tick = saved_tick(&entry.delta, header.neutral_input.len()).unwrap_or(tick);
                }
                tick = tick + 1;
            }
        }
        Ok(tick)
    };
    with_retries(count).unwrap_or_default()
}

/// The tick of the save that a match goes on from, by its first coded tick.
fn saved_tick(delta: &[u8], input_size: usize) -> Option<Tick> {
    let commands = Delta::read(&mut Reader::new(delta), input_size).ok()?.commands().ok()?;
    SealedTick { inputs: Vec::new(), commands }.resumed_from().map(|(tick, _)| tick)
}

impl Replays {
    /// Gives whether the whole log went into the replay.
    pub fn write(
        &mut self,
        storage: &Storage,
        log_path: &Path,
        log: impl Read,
    ) -> io::Result<bool> {
        let Shared { disk, folders, report, .. } = &*storage.0;
        let (mut reader, header) =
            match unless_damaged(LogReader::open(log)).map_err(at(log_path))? {
                Ok(opened) => opened,
                Err(problem) => {
                    storage.damaged("room log", log_path, problem, "it gives no replay");
                    return Ok(false);
                }
            };
        let path =
            folders.replays.join(format!("{}-{}.replay", header.started_at, header.info.id_text()));
        let mut damage = None;
        write_durably(&**disk, &path, OpenMode::Create, |out| {
            let mut replay = ReplayWriter::create(Unflushed(out, &mut self.bytes), &header)?;
            while let Some(entry) = unless_damaged(reader.next_entry())?
                .map_err(|problem| damage = Some(problem))
                .ok()
                .flatten()
            {
                replay.push(&entry.delta)?;
            }
            replay.finish().map(drop)
        })?;
        let is_whole = damage.is_none();
        damage.into_iter().for_each(|problem| {
            storage.damaged("room log", log_path, problem, "its replay ends there")
        });
        self.newest.clone_from(&path);
        report(Incident::ReplayWritten { room: header.room, path });
        Ok(is_whole)
    }

    /// Deletes the oldest replays, but never the one that was written last.
    pub fn prune(&mut self, shared: &Shared) -> io::Result<()> {
        let (folder, limit) = (&shared.folders.replays, shared.settings.max_replay_bytes);
        if self.bytes.is_some_and(|bytes| bytes <= limit) {
            return Ok(());
        }
        let mut replays = shared.disk.list(folder).map_err(at(folder))?;
        replays.retain(|file| file.path.extension() == Some("replay".as_ref()));
        replays.sort_by(|a, b| (a.modified, &a.path).cmp(&(b.modified, &b.path)));
        let mut bytes: u64 = replays.iter().map(|file| file.bytes).sum();
        for file in replays {
            if bytes > limit && file.path != self.newest {
                shared.disk.remove(&file.path).map_err(at(&file.path))?;
                bytes -= file.bytes;
            }
        }
        self.bytes = Some(bytes.min(limit));
        Ok(())
    }
}

/// Adds what is written to a count. A replay asks for a flush each second, which a draft does not need.
struct Unflushed<'w>(&'w mut dyn io::Write, &'w mut Option<u64>);

impl io::Write for Unflushed<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0
            .write(bytes)
            .inspect(|&count| self.1.iter_mut().for_each(|total| *total += count as u64))
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
