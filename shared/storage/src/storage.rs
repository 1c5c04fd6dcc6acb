//! The data folder, as rooms and the two storage threads share it.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock};

use tickseal_netcode::records::Header;
use tickseal_netcode::room_log::LogReader;
use tickseal_netcode::wire::MatchInfo;
use tickseal_world::Tick;

use crate::disk::{Cursor, DRAFT, at, read_at_most, unless_damaged, with_retries, write_durably};
use crate::event::{Epochs, is_outcome};
use crate::folders::{COMPANIONS, ENDED, EPOCHS, Folders, LOG};
use crate::log::LogState;
use crate::worker::MAX_EVENT_BYTES;
use crate::{Abort, Disk, OpenMode, OutboxEvent, Signal, checked_lines, lock};

/// What a server chooses for its storage.
pub struct Settings {
    /// Whether events are spooled. Without an outbox they are dropped.
    pub has_outbox: bool,
    /// The size past which the oldest replays are deleted.
    pub max_replay_bytes: u64,
    /// Seconds since 1970, which put this run's spooled events after those of earlier runs.
    pub started_at: u64,
    /// Another for each run.
    pub random: u64,
}

/// Something for the operator's log.
#[derive(Debug)]
#[allow(missing_docs)]
pub enum Incident {
    /// `what` is the kind of file, and `consequence` says what is done about it.
    Damaged {
        what: &'static str,
        path: PathBuf,
        problem: String,
        consequence: &'static str,
    },
    /// The disk keeps failing to read this file.
    Unreadable {
        path: PathBuf,
        error: io::Error,
        consequence: &'static str,
    },
    SetAside {
        path: PathBuf,
    },
    /// A running room's log had been deleted, and was written again.
    LogRestored {
        path: PathBuf,
    },
    CheckpointWritten {
        info: MatchInfo,
        tick: Tick,
    },
    ReplayWritten {
        room: String,
        path: PathBuf,
    },
    NotDelivered {
        id: String,
        error: String,
        retry_in: std::time::Duration,
    },
}

/// What becomes of an ended match's log, once its replay is written.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Disposal {
    /// It is removed.
    Remove,
    /// It is kept out of the way, because it could not be recovered.
    SetAside,
}

/// A match that an earlier server left.
pub struct UnfinishedMatch {
    /// Its log's first block.
    pub header: Header,
    /// Its room has ended, but its events and its replay may still be owed.
    pub has_ended: bool,
}

/// One match, between its room and the disk worker.
pub(crate) struct StoredMatch {
    pub info: MatchInfo,
    pub room: String,
    /// It has none until its log is made or recovered.
    pub log: Mutex<Option<LogState>>,
    /// Those of a log that could be run only in part.
    pub salvaged_events: Mutex<Vec<OutboxEvent>>,
    /// Outside the lock, which a room that is stuck on the disk may hold.
    pub ending: OnceLock<(Abort, Disposal)>,
}

pub(crate) struct Shared {
    pub disk: Arc<dyn Disk>,
    pub folders: Folders,
    pub settings: Settings,
    pub report: Box<dyn Fn(Incident) + Send + Sync>,
    pub matches: Mutex<BTreeMap<[u8; 16], Arc<StoredMatch>>>,
    /// Files that are named like a log and are no match's.
    pub strays: Mutex<Vec<PathBuf>>,
    pub has_work: Signal,
    pub has_events: Signal,
}

/// A data folder. A clone is another handle to the same one.
#[derive(Clone)]
pub struct Storage(pub(crate) Arc<Shared>);

impl Storage {
    /// Uses the folder `root`, which no other server may be using.
    pub fn open(
        disk: Arc<dyn Disk>,
        root: &Path,
        settings: Settings,
        report: impl Fn(Incident) + Send + Sync + 'static,
    ) -> io::Result<Self> {
        let folders = Folders::new(root);
        folders.create(&*disk)?;
        for folder in [&folders.rooms, &folders.replays, &folders.outbox] {
            for file in disk.list(folder).map_err(at(folder))? {
                let (path, extension) = (&file.path, file.path.extension().unwrap_or_default());
                if extension == DRAFT {
                    disk.remove(path).map_err(at(path))?;
                } else if *folder == folders.rooms
                    && COMPANIONS.iter().any(|companion| extension == *companion)
                    && !disk.exists(&path.with_extension(LOG))?
                {
                    folders.remove_companions(&*disk, path)?;
                }
            }
        }
        Ok(Storage(Arc::new(Shared {
            disk,
            folders,
            settings,
            report: Box::new(report),
            matches: Mutex::default(),
            strays: Mutex::default(),
            has_work: Signal::default(),
            has_events: Signal::default(),
        })))
    }

    /// Raised when the disk worker has something to do.
    pub fn has_work(&self) -> &Signal {
        &self.0.has_work
    }

    /// Raised when events have been spooled.
    pub fn has_events(&self) -> &Signal {
        &self.0.has_events
    }

    /// The matches whose logs an earlier server left, newest first. The match of a log whose
    /// header cannot be read is ended.
    pub fn unfinished_matches(&self) -> io::Result<Vec<UnfinishedMatch>> {
        let Shared { disk, folders, report, .. } = &*self.0;
        let mut matches = Vec::new();
        let files = disk.list(&folders.rooms).map_err(at(&folders.rooms))?;
        for path in files
            .into_iter()
            .map(|file| file.path)
            .filter(|path| path.extension() == Some(LOG.as_ref()))
        {
            match with_retries(|| self.read_unfinished(&path)) {
                Ok(Ok(unfinished)) => matches.push(unfinished),
                Ok(Err(problem)) => self.give_up_on(path, problem),
                Err(error) => report(Incident::Unreadable {
                    path,
                    error,
                    consequence: "it is left for the next start",
                }),
            }
        }
        matches.sort_by_key(|unfinished| std::cmp::Reverse(unfinished.header.started_at));
        Ok(matches)
    }

    /// The inner error is damage.
    fn read_unfinished(&self, path: &Path) -> io::Result<Result<UnfinishedMatch, String>> {
        let file = self.0.disk.open(path, OpenMode::Read)?;
        let header = match unless_damaged(LogReader::open(Cursor::reader(file)))? {
            Ok((_, header)) if self.0.folders.file(header.info, LOG) == path => header,
            Ok(_) => return Ok(Err("its name is not its match's id".into())),
            Err(damage) => return Ok(Err(damage)),
        };
        let last_event = self.read_last_event(header.info)?;
        let has_ended = last_event.is_some_and(|event| !event.as_ref().is_some_and(is_outcome));
        Ok(Ok(UnfinishedMatch { header, has_ended }))
    }

    fn give_up_on(&self, path: PathBuf, problem: String) {
        let id = path.file_stem().and_then(|stem| u128::from_str_radix(stem.to_str()?, 16).ok());
        let info = id.map(|id| MatchInfo { id: id.to_be_bytes(), seed: 0 });
        match info.filter(|&info| self.0.folders.file(info, LOG) == path) {
            Some(info) => {
                let detail = format!("its log cannot be read: {problem}");
                self.end(
                    info,
                    "",
                    Abort { reason: Abort::UNRECOVERABLE, detail },
                    Disposal::SetAside,
                );
            }
            None => lock(&self.0.strays).push(path.clone()),
        }
        self.damaged("room log", &path, problem, "it cannot be read, and is set aside");
    }

    /// Ends a match. Its last event is spooled, and its log becomes a replay. Any thread may call this,
    /// and only the first call counts.
    pub fn end(&self, info: MatchInfo, room: &str, abort: Abort, disposal: Disposal) {
        self.stored_match(info, room).ending.set((abort, disposal)).ok();
        self.0.has_work.raise();
    }

    /// `Some` if the match has ended, with its last event if that is known.
    pub(crate) fn read_last_event(
        &self,
        info: MatchInfo,
    ) -> io::Result<Option<Option<OutboxEvent>>> {
        let path = self.0.folders.file(info, ENDED);
        let bytes = read_at_most(&*self.0.disk, &path, MAX_EVENT_BYTES)?;
        Ok(bytes.map(|bytes| match checked_lines::decode_one(&bytes) {
            Err(problem) if !bytes.is_empty() => {
                self.damaged("last event", &path, problem, "the match may get a second one");
                None
            }
            other => other.ok(),
        }))
    }

    pub(crate) fn write_last_event(&self, info: MatchInfo, event: &OutboxEvent) -> io::Result<()> {
        let (path, bytes) = (self.0.folders.file(info, ENDED), checked_lines::encode(event));
        write_durably(&*self.0.disk, &path, OpenMode::Create, |out| out.write_all(&bytes)).map(drop)
    }

    pub(crate) fn write_epochs(&self, info: MatchInfo, epochs: &Epochs) -> io::Result<()> {
        let (path, bytes) = (self.0.folders.file(info, EPOCHS), checked_lines::encode(epochs));
        write_durably(&*self.0.disk, &path, OpenMode::Create, |out| out.write_all(&bytes)).map(drop)
    }

    pub(crate) fn stored_match(&self, info: MatchInfo, room: &str) -> Arc<StoredMatch> {
        let new = || StoredMatch {
            info,
            room: room.into(),
            log: Mutex::default(),
            salvaged_events: Mutex::default(),
            ending: OnceLock::new(),
        };
        lock(&self.0.matches).entry(info.id).or_insert_with(|| Arc::new(new())).clone()
    }

    pub(crate) fn damaged(
        &self,
        what: &'static str,
        path: &Path,
        problem: String,
        consequence: &'static str,
    ) {
        (self.0.report)(Incident::Damaged { what, path: path.into(), problem, consequence });
    }
}
