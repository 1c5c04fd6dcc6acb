//! The data folder. Files are named by match id, so no name that a user chose is ever in a path.
//!
//! Work that waits for the disk is done by a disk worker thread, in the order in which it was asked for.

mod disk_worker;
mod log;

use std::fs::{self, File};
use std::io::BufReader;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, mpsc};
use std::thread::JoinHandle;

use anyhow::{Context, Result};
use disk_worker::{DiskWorker, Job};
pub(crate) use log::RoomLog;
use tickseal_netcode::records::Header;
use tickseal_netcode::room_log::LogReader;
use tickseal_netcode::wire::MatchInfo;

use crate::config::Config;
use crate::lock;
use crate::outbox::Spool;

#[derive(Clone)]
struct Folders(PathBuf);

impl Folders {
    fn rooms(&self) -> PathBuf {
        self.0.join("rooms")
    }

    fn replays(&self) -> PathBuf {
        self.0.join("replays")
    }

    fn set_aside(&self) -> PathBuf {
        self.0.join("set-aside")
    }

    fn log(&self, info: MatchInfo) -> PathBuf {
        self.rooms().join(info.id_text()).with_extension("log")
    }
}

/// Beside a room's log: the last tick whose events are in the outbox, the tries to recover it,
/// and a mark that its match is over.
const RELEASED: &str = "released";
const ENDED: &str = "ended";
const TRIES: &str = "tries";

pub(crate) struct Storage {
    folders: Folders,
    spool: Spool,
    has_outbox: bool,
    jobs: mpsc::Sender<Job>,
    disk_worker: Mutex<Option<JoinHandle<()>>>,
    claim: Mutex<Option<(File, Option<tempfile::TempDir>)>>,
}

impl Storage {
    pub fn open(config: &Config, has_outbox: bool) -> Result<Self> {
        let (root, temporary) = match &config.data {
            Some(root) => (root.clone(), None),
            None => {
                let folder = tempfile::Builder::new()
                    .prefix("tickseal-")
                    .tempdir()
                    .context("cannot make a temporary folder")?;
                (folder.path().into(), Some(folder))
            }
        };
        let (folders, spool) = (Folders(root.clone()), Spool::new(root.join("outbox")));
        let claim = [folders.rooms(), folders.replays(), spool.folder.clone()]
            .iter()
            .try_for_each(fs::create_dir_all)
            .and_then(|()| File::create(root.join("lock")))
            .with_context(|| format!("cannot use the data folder {root:?}"))?;
        claim
            .try_lock()
            .with_context(|| format!("another server is using the data folder {root:?}"))?;
        let (jobs, waiting) = mpsc::channel();
        let max_replay_bytes = u64::from(config.max_replay_megabytes) * 1_000_000;
        let disk_worker = DiskWorker::new(folders.clone(), spool.clone(), max_replay_bytes);
        let disk_worker = std::thread::Builder::new()
            .name("tickseal-disk".into())
            .spawn(move || disk_worker.work(&waiting))?;
        Ok(Storage {
            folders,
            spool,
            has_outbox,
            jobs,
            disk_worker: Mutex::new(Some(disk_worker)),
            claim: Mutex::new(Some((claim, temporary))),
        })
    }

    pub fn certificate_file(&self) -> PathBuf {
        self.folders.0.join("certificate.pem")
    }

    pub fn spool(&self) -> Spool {
        self.spool.clone()
    }

    /// The headers of the logs that an earlier server left, newest first.
    pub fn unfinished_matches(&self) -> Result<Vec<Header>> {
        let mut headers = Vec::new();
        for path in files_in(&self.folders.rooms(), "log")? {
            match File::open(&path)
                .map_err(Into::into)
                .and_then(|file| LogReader::open(BufReader::new(file)))
            {
                Ok((_, header)) if self.folders.log(header.info) == path => headers.push(header),
                outcome => {
                    let problem = outcome
                        .err()
                        .map_or("its name is not its match's id".into(), |error| error.to_string());
                    tracing::error!(?path, problem, "a room log cannot be read");
                    self.ask(Job::SetAside(path));
                }
            }
        }
        headers.sort_by_key(|header| std::cmp::Reverse(header.started_at));
        Ok(headers)
    }

    /// Turns an ended room's log into its replay.
    pub fn finish(&self, info: MatchInfo) {
        File::create(self.folders.log(info).with_extension(ENDED)).ok();
        self.ask(Job::Finish(self.folders.log(info)));
    }

    pub fn has_ended(&self, info: MatchInfo) -> bool {
        self.folders.log(info).with_extension(ENDED).exists()
    }

    /// Keeps the log of a room that cannot be recovered, out of the way, and its replay if it can.
    pub fn set_aside(&self, info: MatchInfo) {
        self.ask(Job::SetAside(self.folders.log(info)));
    }

    fn ask(&self, job: Job) {
        // After `close`, what is left undone is found again by the next start.
        self.jobs.send(job).ok();
    }

    /// Waits until the disk worker has done all that was asked.
    pub fn close(&self) {
        self.ask(Job::Stop);
        lock(&self.disk_worker).take().map(JoinHandle::join);
    }

    /// Lets another server have the folder, or deletes a temporary one.
    pub fn release(&self) {
        lock(&self.claim).take();
    }
}

pub(crate) fn files_in(
    folder: &Path,
    extension: &str,
) -> std::io::Result<impl Iterator<Item = PathBuf>> {
    let paths = fs::read_dir(folder)?.filter_map(Result::ok).map(|entry| entry.path());
    Ok(paths.filter(move |path| {
        path.extension().is_some_and(|found| found == extension) && path.is_file()
    }))
}

/// Makes `path` appear whole or not at all, and on the disk before this returns.
pub(crate) fn write_durably(path: &Path, write: impl FnOnce(&File) -> Result<()>) -> Result<()> {
    let draft = path.with_extension("tmp");
    let written = File::create(&draft).map_err(anyhow::Error::from).and_then(|file| {
        write(&file)?;
        file.sync_all()?;
        Ok(fs::rename(&draft, path)?)
    });
    if written.is_err() {
        fs::remove_file(&draft).ok();
    }
    written.with_context(|| format!("cannot write {path:?}"))?;
    // Not every system can open a folder to sync the new name.
    path.parent().and_then(|folder| File::open(folder).ok()).map(|folder| folder.sync_all());
    Ok(())
}
