//! Where each file is. Files are named by match id, so no name that a user chose is ever in a path.

use std::io;
use std::path::{Path, PathBuf};

use tickseal_netcode::wire::MatchInfo;

use crate::Disk;
use crate::disk::at;

/// The extensions of a match's files in `rooms`.
pub(crate) const LOG: &str = "log";
/// They are written in turn, so that the one before the newest is there to fall back on.
pub(crate) const CHECKPOINTS: [&str; 2] = ["checkpoint-a", "checkpoint-b"];
/// The match's last event. An earlier release left this file empty.
pub(crate) const ENDED: &str = "ended";
pub(crate) const EPOCHS: &str = "epochs";
pub(crate) const PROGRESS: &str = "progress";
/// An earlier release also kept `released` and `tries`.
pub(crate) const COMPANIONS: [&str; 7] =
    [CHECKPOINTS[0], CHECKPOINTS[1], ENDED, EPOCHS, PROGRESS, "released", "tries"];

pub(crate) struct Folders {
    pub root: PathBuf,
    pub rooms: PathBuf,
    pub replays: PathBuf,
    pub outbox: PathBuf,
    pub set_aside: PathBuf,
}

impl Folders {
    pub fn new(root: &Path) -> Self {
        Folders {
            root: root.into(),
            rooms: root.join("rooms"),
            replays: root.join("replays"),
            outbox: root.join("outbox"),
            set_aside: root.join("set-aside"),
        }
    }

    /// Makes those that are missing.
    pub fn create(&self, disk: &dyn Disk) -> io::Result<()> {
        for folder in [&self.rooms, &self.replays, &self.outbox] {
            disk.create_folder(folder).map_err(at(folder))?;
        }
        disk.sync_folder(&self.root).map_err(at(&self.root))?;
        // The server may have no right to open the folder above its own, but then it has not made its own either.
        match disk.sync_folder(self.root.parent().unwrap_or(&self.root)) {
            Err(error) if error.kind() == io::ErrorKind::PermissionDenied => Ok(()),
            other => other.map_err(at(&self.root)),
        }
    }

    pub fn file(&self, info: MatchInfo, extension: &str) -> PathBuf {
        self.rooms.join(info.id_text()).with_extension(extension)
    }

    /// Removes the files beside a log that is gone.
    pub fn remove_companions(&self, disk: &dyn Disk, log: &Path) -> io::Result<()> {
        // Or a power cut could bring the log back without its last event, and the match would go on.
        disk.sync_folder(&self.rooms).map_err(at(&self.rooms))?;
        COMPANIONS
            .iter()
            .try_for_each(|extension| disk.remove(&log.with_extension(extension)))
            .map_err(at(log))
    }
}
