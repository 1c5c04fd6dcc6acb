//! Takes a game's data from a folder.

mod packed;

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

pub use packed::{add_packed_folder, pack_folder};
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
        let folder = folder.as_ref().to_owned();
        let builder = add_files(self, &folder, &read_files(&folder).map_err(GameError::Rules)?)?;
        Ok(builder.mesh_source(move |name| read_mesh(&folder, name)))
    }
}

/// A game folder's files, by their paths within it, with `/` between the parts.
type Files = BTreeMap<String, Vec<u8>>;

/// All but the meshes, which only the levels can name.
fn read_files(folder: &Path) -> Result<Files, String> {
    if folder.is_file() {
        return Err(format!("{folder:?} is a file; give the folder that holds level.toml"));
    }
    let mut names = vec!["level.toml"];
    // Without a `game.toml`, the folder leaves the game's name, input and bot as they are.
    names.extend(["game.toml", "bot.rhai"].iter().take_while(|name| folder.join(name).exists()));
    let mut files = Files::new();
    for name in names {
        files.insert(name.into(), read_at_most(&folder.join(name), MAX_LEVEL_BYTES)?);
    }
    for (kind, extension) in [("levels", "toml"), ("tables", "toml"), ("scripts", "rhai")] {
        for (_, path, contents) in files_in(&folder.join(kind), extension)? {
            let name = Path::new(&path).file_name().unwrap_or_default().to_string_lossy();
            files.insert(format!("{kind}/{name}"), contents);
        }
    }
    Ok(files)
}

/// `folder` is only for the paths that errors give.
fn add_files(
    mut builder: GameBuilder,
    folder: &Path,
    files: &Files,
) -> Result<GameBuilder, GameError> {
    let shown = |path: &str| folder.join(path).display().to_string();
    let file = |path: &str| Some((shown(path), files.get(path)?));
    let of_kind = |kind: &str| {
        let named = files.iter().filter_map(|(path, contents)| {
            let (name, _) = path.strip_prefix(kind)?.rsplit_once('.')?;
            Some((name, shown(path), contents.clone()))
        });
        named.collect::<BTreeSet<_>>()
    };
    if let Some((path, contents)) = file("game.toml") {
        builder = builder.declare(&path, contents)?;
    }
    #[cfg(feature = "scripts")]
    if let Some((path, source)) = file("bot.rhai") {
        builder = tickseal_script::add_bot(builder, &path, source)?;
    }
    if let Some((path, level)) = file("level.toml") {
        builder = builder.behavior::<Sound>().level(&path, level.clone());
    }
    for (name, path, contents) in of_kind("levels/") {
        builder = builder.extra_level(name, []).level_file(name, &path, contents);
    }
    for (name, path, contents) in of_kind("tables/") {
        builder = builder.table_file(name, &path, contents);
    }
    #[cfg(feature = "scripts")]
    for (name, _, source) in of_kind("scripts/") {
        builder = crate::GameScripts::script(builder, name, source);
    }
    Ok(builder)
}

/// The files with this extension. Hidden files are left out, since editors and archivers leave such
/// beside the real ones.
pub fn paths_in(folder: &Path, extension: &str) -> Result<Vec<PathBuf>, String> {
    let entries = match std::fs::read_dir(folder) {
        Err(error) if error.kind() == std::io::ErrorKind::NotFound => return Ok(Vec::new()),
        other => other.map_err(|error| format!("cannot read {folder:?}: {error}"))?,
    };
    let shown =
        entries.flatten().filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
    let paths: Vec<_> = shown
        .map(|entry| entry.path())
        .filter(|path| path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension)))
        .take(MAX_FILES_OF_A_KIND + 1)
        .collect();
    if paths.len() > MAX_FILES_OF_A_KIND {
        return Err(too_full(folder));
    }
    Ok(paths)
}

/// The name, path and contents of each of [`paths_in`].
pub fn files_in(folder: &Path, extension: &str) -> Result<Vec<(String, String, Vec<u8>)>, String> {
    let (mut files, mut bytes) = (Vec::new(), 0);
    for path in paths_in(folder, extension)? {
        let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let contents = read_at_most(&path, MAX_LEVEL_BYTES)?;
        bytes += contents.len();
        if bytes > MAX_BYTES_OF_A_KIND {
            return Err(too_full(folder));
        }
        files.push((name, path.display().to_string(), contents));
    }
    files.sort();
    Ok(files)
}

fn too_full(folder: &Path) -> String {
    format!("{folder:?} may hold {MAX_FILES_OF_A_KIND} files and 64 MiB")
}
