//! Tells a log that kills the process from a recovery that was interrupted from outside.
//!
//! Each step is noted in a file before it is run. A log that kills does so at the same step every
//! time, and a kill from outside finds the recovery at another. No sync is needed, since only a
//! process that dies on a machine that stays up is of interest.

use std::io;
use std::path::Path;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use tickseal_world::Tick;

use crate::disk::read_at_most;
use crate::{Disk, DiskFile, OpenMode, checked_lines};

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) enum Step {
    /// Starting the level, or loading a checkpoint.
    Load(Tick),
    Tick(Tick),
}

pub(crate) struct Progress {
    file: Option<Arc<dyn DiskFile>>,
    /// Where the last start died, and how many in a row have died there.
    last_death: Option<(Step, u32)>,
}

impl Progress {
    pub fn open(disk: &dyn Disk, path: &Path) -> io::Result<Self> {
        let last_death =
            read_at_most(disk, path, 256)?.and_then(|bytes| checked_lines::decode_one(&bytes).ok());
        // On a full disk a room is still worth recovering.
        let file = disk
            .open(path, if last_death.is_some() { OpenMode::Write } else { OpenMode::Create })
            .ok();
        Ok(Progress { file, last_death })
    }

    /// Why the log must not be run again, if it must not.
    pub fn reason_to_give_up(&self) -> Option<String> {
        match self.last_death? {
            (Step::Tick(tick), deaths @ 3..) => {
                Some(format!("the process has died {deaths} times while it ran tick {tick}"))
            }
            // Loading is slow enough for several kills from outside to meet it.
            (Step::Load(tick), deaths @ 10..) => {
                Some(format!("the process has died {deaths} times while it loaded tick {tick}"))
            }
            _ => None,
        }
    }

    pub fn is_suspect(&self) -> bool {
        self.last_death.is_some_and(|(_, deaths)| deaths >= 2)
    }

    pub fn note(&self, step: Step) {
        let deaths = self.last_death.filter(|(at, _)| *at == step).map_or(0, |(_, deaths)| deaths);
        self.write(&checked_lines::encode(&(step, deaths + 1)));
    }

    /// What follows only waits for the disk, where a kill from outside could well find it again and again.
    pub fn note_idle(&self) {
        self.write(b"\n");
    }

    /// Only the first line is read, so what is left of a longer one does no harm.
    fn write(&self, line: &[u8]) {
        self.file.iter().for_each(|file| drop(file.write_at(0, line)));
    }
}
