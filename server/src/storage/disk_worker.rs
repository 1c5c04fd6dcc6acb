//! The thread that waits for the disk: it syncs logs, fills the outbox, and writes and prunes replays.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{BufReader, BufWriter};
use std::path::{Path, PathBuf};
use std::sync::{Arc, mpsc};

use anyhow::Result;
use tickseal_netcode::records::RecordError;
use tickseal_netcode::replay::ReplayWriter;
use tickseal_netcode::room_log::LogReader;

use super::{ENDED, Folders, RELEASED, TRIES, files_in, write_durably};
use crate::OutboxEvent;
use crate::outbox::Spool;

pub(super) enum Job {
    Release { log: Arc<File>, path: PathBuf, events: Vec<OutboxEvent> },
    Sync { log: Arc<File>, then: Box<dyn FnOnce() + Send> },
    Finish(PathBuf),
    SetAside(PathBuf),
    Stop,
}

pub(super) struct DiskWorker {
    folders: Folders,
    spool: Spool,
    max_replay_bytes: u64,
    /// What the replays took at the last count, and those written since.
    replay_bytes: u64,
    /// Logs with an event that did not reach the outbox. They stay, so the next start finds it again.
    owing: BTreeSet<PathBuf>,
}

impl DiskWorker {
    pub fn new(folders: Folders, spool: Spool, max_replay_bytes: u64) -> Self {
        DiskWorker {
            folders,
            spool,
            max_replay_bytes,
            replay_bytes: u64::MAX,
            owing: BTreeSet::new(),
        }
    }

    pub fn work(mut self, jobs: &mpsc::Receiver<Job>) {
        self.prune(Path::new("")).ok();
        for job in jobs {
            let outcome = match job {
                Job::Release { log, path, events } => {
                    self.release(&log, &path, &events).inspect_err(|_| {
                        self.owing.insert(path.clone());
                    })
                }
                Job::Sync { log, then } => log.sync_data().map(|()| then()).map_err(Into::into),
                Job::Finish(log) => self.finish(&log),
                Job::SetAside(log) => self.set_aside(&log),
                Job::Stop => return,
            };
            if let Err(error) = outcome {
                tracing::error!(
                    error = format!("{error:#}"),
                    "storage failed; the room's log is kept for the next start"
                );
            }
        }
    }

    fn release(&self, log: &File, path: &Path, events: &[OutboxEvent]) -> Result<()> {
        log.sync_data()?;
        events.iter().try_for_each(|event| self.spool.put(event))?;
        if let Some(last) = events.last().filter(|_| !self.owing.contains(path)) {
            // If this is lost, a restart only sends some events again.
            fs::write(path.with_extension(RELEASED), last.tick.to_string())?;
        }
        Ok(())
    }

    fn finish(&mut self, log: &Path) -> Result<()> {
        self.write_replay(log)?;
        if !self.owing.remove(log) {
            fs::remove_file(log)?;
            remove_companions(log);
        }
        Ok(())
    }

    fn set_aside(&mut self, log: &Path) -> Result<()> {
        self.write_replay(log).ok();
        let path = self.folders.set_aside().join(log.file_name().unwrap_or_default());
        fs::create_dir_all(self.folders.set_aside())?;
        fs::rename(log, &path)?;
        remove_companions(log);
        tracing::warn!(?path, "a room log was set aside");
        Ok(())
    }

    fn write_replay(&mut self, log: &Path) -> Result<()> {
        let (mut reader, header) = LogReader::open(BufReader::new(File::open(log)?))?;
        let path = self.folders.replays().join(format!(
            "{}-{}.replay",
            header.started_at,
            header.info.id_text()
        ));
        write_durably(&path, |file| {
            let mut replay = ReplayWriter::create(BufWriter::new(file), &header)?;
            loop {
                match reader.next_entry() {
                    Ok(Some(entry)) => replay.push(&entry.delta)?,
                    Ok(None) => break,
                    Err(RecordError::Io(error)) => return Err(error.into()),
                    Err(damage) => {
                        break tracing::warn!(?log, %damage, "a room log is damaged; its replay ends there");
                    }
                }
            }
            Ok(replay.finish().map(drop)?)
        })?;
        tracing::info!(room = header.room, ?path, "a replay was written");
        self.replay_bytes = self.replay_bytes.saturating_add(path.metadata()?.len());
        self.prune(&path)
    }

    /// Deletes the oldest replays, but never the one that was just written.
    fn prune(&mut self, newest: &Path) -> Result<()> {
        if self.replay_bytes <= self.max_replay_bytes {
            return Ok(());
        }
        let describe = |path: PathBuf| {
            path.metadata().ok().map(|file| (file.modified().ok(), file.len(), path))
        };
        let mut replays: Vec<_> =
            files_in(&self.folders.replays(), "replay")?.filter_map(describe).collect();
        replays.sort();
        self.replay_bytes = replays.iter().map(|(_, bytes, _)| bytes).sum();
        for (_, bytes, path) in replays {
            if self.replay_bytes > self.max_replay_bytes && path != newest {
                fs::remove_file(path)?;
                self.replay_bytes -= bytes;
            }
        }
        Ok(())
    }
}

fn remove_companions(log: &Path) {
    for extension in [RELEASED, TRIES, ENDED] {
        fs::remove_file(log.with_extension(extension)).ok();
    }
}
