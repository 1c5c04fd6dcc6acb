//! Where the replays of `play` go, and which of them are worth naming at the end.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use tickseal::ReplayInfo;

pub(super) struct Replays {
    /// Where the client records, if it does.
    folder: Option<PathBuf>,
    recorded: RefCell<Vec<PathBuf>>,
    /// The local server's folder of replays, and what it held at the start.
    of_server: Option<(PathBuf, BTreeSet<PathBuf>)>,
}

fn replays_in(folder: &Path) -> BTreeSet<PathBuf> {
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    paths.filter(|path| path.extension() == Some("replay".as_ref())).collect()
}

impl Replays {
    pub fn new(folder: Option<&Path>, data: Option<&Path>) -> Result<Self> {
        if let Some(folder) = folder {
            fs::create_dir_all(folder).with_context(|| format!("cannot create {folder:?}"))?;
        }
        let of_server = data.map(|data| data.join("replays"));
        Ok(Replays {
            folder: folder.map(PathBuf::from).or(data.is_none().then(std::env::temp_dir)),
            recorded: RefCell::default(),
            of_server: of_server.map(|folder| (folder.clone(), replays_in(&folder))),
        })
    }

    /// A new file for a client to record in.
    pub fn next_path(&self) -> Result<Option<PathBuf>> {
        let Some(folder) = &self.folder else { return Ok(None) };
        let file = tempfile::Builder::new().prefix("play-").suffix(".replay").tempfile_in(folder);
        let (_, path) =
            file.with_context(|| format!("cannot write a replay in {folder:?}"))?.keep()?;
        self.recorded.borrow_mut().push(path.clone());
        Ok(Some(path))
    }

    /// Deletes the files of clients that never got in, or came too late to record, and gives the rest.
    pub fn finish(self) -> Vec<PathBuf> {
        let is_empty = |path: &PathBuf| {
            File::open(path).is_ok_and(|file| !ReplayInfo::read(file).is_ok_and(|it| it.ticks > 0))
        };
        let (empty, mut kept): (Vec<_>, Vec<_>) =
            self.recorded.into_inner().into_iter().partition(is_empty);
        empty.into_iter().for_each(|path| drop(fs::remove_file(path)));
        if let Some((folder, before)) = self.of_server {
            kept.extend(replays_in(&folder).difference(&before).cloned());
        }
        kept
    }
}
