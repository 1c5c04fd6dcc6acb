//! `--watch`: reloads scripts in every room when their files are saved.
//!
//! It compares contents, not times or the system's events, so it does not matter how an editor saves.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use tickseal::{FileError, Game};
use tickseal_world::engine::{CodeSet, GameRevisions};

use crate::lock;
use crate::rooms::RoomMessage;
use crate::shell::log_warnings;
use crate::state::ServerState;

const LOOK_EVERY: Duration = Duration::from_millis(100);
/// A change counts once it has stood for this many looks, so a save in several writes is one reload.
const STEADY_LOOKS: u32 = 5;

type Files = BTreeMap<String, Vec<u8>>;

fn read(folder: &Path) -> Result<Files, String> {
    let files = tickseal::engine::files_in(folder, "rhai")?;
    Ok(files.into_iter().map(|(name, _, source)| (name, source)).collect())
}

pub(crate) fn watch(server: &Arc<ServerState>, folder: PathBuf) -> std::io::Result<()> {
    let server = server.clone();
    let look = move || {
        let (mut seen, mut steady_looks, mut unsettled) =
            (read(&folder), STEADY_LOOKS, BTreeSet::new());
        let mut taken = seen.clone().unwrap_or_default();
        while !server.is_stopped() {
            std::thread::sleep(LOOK_EVERY);
            let files = read(&folder);
            steady_looks = if files == seen { steady_looks.saturating_add(1) } else { 0 };
            seen = files;
            match &seen {
                _ if steady_looks != STEADY_LOOKS => {}
                Err(error) => {
                    tracing::error!(error, "the scripts cannot be read");
                    *lock(&server.script_error) = Some(error.clone());
                }
                Ok(files) => {
                    let changed =
                        files.iter().filter(|&(name, source)| taken.get(name) != Some(source));
                    let changed = changed.map(|(name, _)| name.clone()).collect();
                    taken.extend(files.clone());
                    let error = reload_saved(&server, &taken, &changed, &mut unsettled).err();
                    *lock(&server.script_error) = error.map(|error| error.to_string());
                }
            }
        }
    };
    std::thread::Builder::new().name("tickseal-scripts".into()).spawn(look).map(drop)
}

/// Scripts that did not load are tried again with these, but do not hold them back.
fn reload_saved(
    server: &ServerState,
    files: &Files,
    saved: &BTreeSet<String>,
    unsettled: &mut BTreeSet<String>,
) -> Result<(), FileError> {
    unsettled.extend(saved.clone());
    let Err(error) = reload(server, files, unsettled) else {
        unsettled.clear();
        return Ok(());
    };
    tracing::error!(%error, "a script does not load, so it was not reloaded");
    if saved.len() < unsettled.len() && reload(server, files, saved).is_ok() {
        unsettled.retain(|name| !saved.contains(name));
    }
    Err(error)
}

/// Those that were saved together go together, as one may need an operation that another has just gained.
fn reload(
    server: &ServerState,
    files: &Files,
    changed: &BTreeSet<String>,
) -> Result<(), FileError> {
    let (newest, mut code) = (lock(&server.newest_game).clone(), CodeSet::new());
    for name in changed {
        if newest.code().contains_key(name) {
            code.insert(name.clone(), Game::script_code(name, &files[name])?);
        } else {
            tracing::warn!(script = name, "no class has this script, so it was not loaded");
        }
    }
    // A new room may change a field's type, so whether a running one can is for that room to say.
    let reloaded = newest.with_code(&code)?;
    log_warnings(&reloaded, &newest.warnings());
    *lock(&server.newest_game) = reloaded;
    for room in server.rooms.all().iter().filter(|_| !code.is_empty()) {
        room.send(RoomMessage::Saved(code.clone()));
    }
    Ok(())
}
