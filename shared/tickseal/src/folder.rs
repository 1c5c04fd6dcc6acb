//! Takes a game's data from a folder.

use std::path::Path;

use tickseal_view::mesh_files::{read_at_most, read_mesh};

use crate::{GameBuilder, GameError, Sound};
use tickseal_world::engine::{BuilderSources, DeclareGame, MAX_LEVEL_BYTES};

const MAX_FILES_OF_A_KIND: usize = 1024;
const MAX_BYTES_OF_A_KIND: usize = 64 << 20;

/// Takes a game's levels, tables, scripts and collision meshes from a folder.
pub trait GameFolder: Sized {
    /// Uses `level.toml` in `folder` as the first level, and glTF files there as collision meshes.
    /// `levels/NAME.toml`, `tables/NAME.toml` and `scripts/NAME.rhai` add or replace those. A level
    /// may use `sound` like the other built-in behaviors.
    ///
    /// A `game.toml` there declares the game's name, input, controls and seats, and with it a `bot.rhai`
    /// is the game's bot. If that gives the game another name, the folder is a game of its own, and has
    /// nothing of what the builder was given before.
    fn folder(self, folder: impl AsRef<Path>) -> Result<Self, GameError>;
}

impl GameFolder for GameBuilder {
    fn folder(self, folder: impl AsRef<Path>) -> Result<Self, GameError> {
        let (path, folder) = (folder.as_ref().join("level.toml"), folder.as_ref().to_owned());
        if folder.is_file() {
            let problem = format!("{folder:?} is a file; give the folder that holds level.toml");
            return Err(GameError::Rules(problem));
        }
        let level = read_at_most(&path, MAX_LEVEL_BYTES).map_err(GameError::Rules)?;
        let mut builder =
            declared(self, &folder)?.behavior::<Sound>().level(&path.display().to_string(), level);
        for (name, path, contents) in
            files_in(&folder.join("levels"), "toml").map_err(GameError::Rules)?
        {
            builder = builder.extra_level(&name, []).level_file(&name, &path, contents);
        }
        for (name, path, contents) in
            files_in(&folder.join("tables"), "toml").map_err(GameError::Rules)?
        {
            builder = builder.table_file(&name, &path, contents);
        }
        #[cfg(feature = "scripts")]
        for (name, _, source) in
            files_in(&folder.join("scripts"), "rhai").map_err(GameError::Rules)?
        {
            builder = crate::GameScripts::script(builder, &name, source);
        }
        Ok(builder.mesh_source(move |name| read_mesh(&folder, name)))
    }
}

/// Without a `game.toml`, the folder leaves the game's name, input and bot as they are.
fn declared(builder: GameBuilder, folder: &Path) -> Result<GameBuilder, GameError> {
    let read = |name| {
        let path = folder.join(name);
        let contents = path.exists().then(|| read_at_most(&path, MAX_LEVEL_BYTES)).transpose();
        contents
            .map(|contents| Some((path.display().to_string(), contents?)))
            .map_err(GameError::Rules)
    };
    let Some((path, contents)) = read("game.toml")? else { return Ok(builder) };
    let builder = builder.declare(&path, &contents)?;
    #[cfg(feature = "scripts")]
    if let Some((path, source)) = read("bot.rhai")? {
        return Ok(tickseal_script::add_bot(builder, &path, &source)?);
    }
    Ok(builder)
}

/// The name, path and contents of each file with this extension. Hidden files are left out, since
/// editors and archivers leave such beside the real ones.
pub fn files_in(folder: &Path, extension: &str) -> Result<Vec<(String, String, Vec<u8>)>, String> {
    let entries = match std::fs::read_dir(folder) {
        Err(error) if error.kind() == std::io::ErrorKind::NotFound => return Ok(Vec::new()),
        other => other.map_err(|error| format!("cannot read {folder:?}: {error}"))?,
    };
    let (mut files, mut bytes) = (Vec::new(), 0);
    for path in entries.flatten().map(|entry| entry.path()) {
        let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        if path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
            && !name.starts_with('.')
        {
            let contents = read_at_most(&path, MAX_LEVEL_BYTES)?;
            bytes += contents.len();
            files.push((name, path.display().to_string(), contents));
        }
        if files.len() > MAX_FILES_OF_A_KIND || bytes > MAX_BYTES_OF_A_KIND {
            return Err(format!("{folder:?} may hold {MAX_FILES_OF_A_KIND} files and 64 MiB"));
        }
    }
    files.sort();
    Ok(files)
}
