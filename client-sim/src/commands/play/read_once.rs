//! Notices a change to those files of a game folder that no running match reloads.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};

use tickseal::engine::{paths_in, read_at_most};
use tickseal_world::engine::{MAX_LEVEL_BYTES, xxh3_64_with_seed};

const LOOK_EVERY: Duration = Duration::from_millis(500);

/// A file's hash is taken again only when its time has changed.
#[derive(Clone, Copy)]
struct Seen {
    modified: SystemTime,
    hash: Option<u64>,
}

pub(super) struct FilesReadOnce {
    folder: PathBuf,
    at_start: BTreeMap<PathBuf, Seen>,
    now: BTreeMap<PathBuf, Seen>,
    looked_at: Instant,
}

fn look(folder: &Path, before: &BTreeMap<PathBuf, Seen>) -> BTreeMap<PathBuf, Seen> {
    let named = ["level.toml", "game.toml", "bot.rhai"].map(|name| folder.join(name));
    let of_kind = |kind, extension| paths_in(&folder.join(kind), extension).into_iter().flatten();
    let listed = of_kind("levels", "toml").chain(of_kind("tables", "toml"));
    let see = |path: PathBuf| {
        let modified = path.metadata().and_then(|metadata| metadata.modified()).ok()?;
        let known = before.get(&path).filter(|seen| seen.modified == modified).copied();
        let seen = known.unwrap_or_else(|| {
            let contents = read_at_most(&path, MAX_LEVEL_BYTES).ok();
            let hash = |mut bytes: Vec<u8>| {
                bytes.retain(|&byte| byte != b'\r');
                xxh3_64_with_seed(&bytes, 0)
            };
            Seen { modified, hash: contents.map(hash) }
        });
        Some((path, seen))
    };
    // A script's contents are reloaded, but a new script is not.
    let scripts = of_kind("scripts", "rhai");
    let scripts = scripts.map(|path| (path, Seen { modified: SystemTime::UNIX_EPOCH, hash: None }));
    named.into_iter().chain(listed).filter_map(see).chain(scripts).collect()
}

impl FilesReadOnce {
    pub fn of(folder: &Path) -> Self {
        let now = look(folder, &BTreeMap::new());
        FilesReadOnce {
            folder: folder.into(),
            at_start: now.clone(),
            now,
            looked_at: Instant::now(),
        }
    }

    /// One that is not as it was at the start.
    pub fn changed(&mut self) -> Option<&Path> {
        if self.looked_at.elapsed() >= LOOK_EVERY {
            self.now = look(&self.folder, &self.now);
            self.looked_at = Instant::now();
        }
        let differs = |path: &&PathBuf| {
            let [then, now] =
                [&self.at_start, &self.now].map(|all| all.get(*path).map(|seen| seen.hash));
            then != now
        };
        self.at_start.keys().chain(self.now.keys()).find(differs).map(PathBuf::as_path)
    }
}
