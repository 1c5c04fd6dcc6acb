//! Reads levels and meshes from a game's folder.

use std::io::Read;
use std::path::{Component, Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError, mpsc};

use tickseal::__private::MAX_LEVEL_BYTES;
use tickseal::{GameBuilder, GameError, Mesh};

use crate::{Sound, read_gltf};

const MAX_MESH_FILE_BYTES: usize = 64 << 20;
const MAX_FILES_OF_A_KIND: usize = 1024;
const MAX_BYTES_OF_A_KIND: usize = 64 << 20;

/// Loads the meshes that nodes name, without making a frame wait.
pub trait MeshLoader: Send + Sync + 'static {
    /// Starts on a mesh. Each name is requested once.
    fn request(&mut self, name: &str);

    /// Gives a mesh whose loading has ended, with its name, if there is one.
    fn poll(&mut self) -> Option<(String, Result<Mesh, String>)>;
}

type Loaded = Arc<Mutex<Vec<(String, Result<Mesh, String>)>>>;

/// Reads `.gltf` and `.glb` files from a folder, on a thread of its own.
pub struct GltfLoader {
    requests: mpsc::Sender<String>,
    loaded: Loaded,
}

impl GltfLoader {
    /// A loader for which a mesh's name is its path within `folder`.
    pub fn new(folder: impl Into<PathBuf>) -> Self {
        let (folder, loaded, (requests, names)) =
            (folder.into(), Loaded::default(), mpsc::channel::<String>());
        let results = loaded.clone();
        std::thread::spawn(move || {
            for name in names {
                let mesh = read_mesh(&folder, &name);
                results.lock().unwrap_or_else(PoisonError::into_inner).push((name, mesh));
            }
        });
        GltfLoader { requests, loaded }
    }
}

impl MeshLoader for GltfLoader {
    fn request(&mut self, name: &str) {
        // The thread ends only when this sender is dropped.
        self.requests.send(name.into()).ok();
    }

    fn poll(&mut self) -> Option<(String, Result<Mesh, String>)> {
        self.loaded.lock().unwrap_or_else(PoisonError::into_inner).pop()
    }
}

/// Takes a game's level and collision meshes from a folder.
pub trait GameFolder: Sized {
    /// Uses `level.toml` in `folder` as the level, and glTF files there as its collision meshes.
    /// `levels/NAME.toml` and `tables/NAME.toml` add or replace those. A level may use `sound` like the other built-in behaviors.
    fn folder(self, folder: impl AsRef<Path>) -> Result<Self, GameError>;
}

impl GameFolder for GameBuilder {
    fn folder(self, folder: impl AsRef<Path>) -> Result<Self, GameError> {
        let (path, folder) = (folder.as_ref().join("level.toml"), folder.as_ref().to_owned());
        if folder.is_file() {
            return Err(GameError::Rules(format!(
                "{folder:?} is a file; give the folder that holds level.toml"
            )));
        }
        let level = read_at_most(&path, MAX_LEVEL_BYTES).map_err(GameError::Rules)?;
        let mut builder = self.behavior::<Sound>().level(&path.display().to_string(), level);
        for (name, path, contents) in files_in(&folder.join("levels"), "toml", MAX_LEVEL_BYTES)? {
            builder = builder.extra_level(&name, []).level_file(&name, &path, contents);
        }
        for (name, path, contents) in files_in(&folder.join("tables"), "toml", MAX_LEVEL_BYTES)? {
            builder = builder.table_file(&name, &path, contents);
        }
        Ok(builder.mesh_source(move |name| read_mesh(&folder, name)))
    }
}

/// The name, path and contents of each file with this extension. Hidden files are left out, since
/// editors and archivers leave such beside the real ones.
#[doc(hidden)]
pub fn files_in(
    folder: &Path,
    extension: &str,
    limit: usize,
) -> Result<Vec<(String, String, Vec<u8>)>, GameError> {
    let entries = match std::fs::read_dir(folder) {
        Err(error) if error.kind() == std::io::ErrorKind::NotFound => return Ok(Vec::new()),
        other => {
            other.map_err(|error| GameError::Rules(format!("cannot read {folder:?}: {error}")))?
        }
    };
    let (mut files, mut bytes) = (Vec::new(), 0);
    for path in entries.flatten().map(|entry| entry.path()) {
        let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        if path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
            && !name.starts_with('.')
        {
            let contents = read_at_most(&path, limit).map_err(GameError::Rules)?;
            bytes += contents.len();
            files.push((name, path.display().to_string(), contents));
        }
        if files.len() > MAX_FILES_OF_A_KIND || bytes > MAX_BYTES_OF_A_KIND {
            return Err(GameError::Rules(format!(
                "{folder:?} may hold {MAX_FILES_OF_A_KIND} files and 64 MiB"
            )));
        }
    }
    files.sort();
    Ok(files)
}

fn read_mesh(folder: &Path, name: &str) -> Result<Mesh, String> {
    let path = inside(folder, name)?;
    let beside = |uri: &str| {
        read_at_most(&inside(path.parent().unwrap_or(folder), uri)?, MAX_MESH_FILE_BYTES)
    };
    read_gltf(&read_at_most(&path, MAX_MESH_FILE_BYTES)?, beside)
}

/// Names come from levels and from state, so none may lead out of the folder.
fn inside(folder: &Path, name: &str) -> Result<PathBuf, String> {
    let relative = PathBuf::from(name.replace('\\', "/"));
    match relative.components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir))
    {
        true => Ok(folder.join(relative)),
        false => Err(format!("{name:?} is not a path inside the game's folder")),
    }
}

fn read_at_most(path: &Path, limit: usize) -> Result<Vec<u8>, String> {
    let failed = |error| format!("cannot read {path:?}: {error}");
    // Opening a pipe would wait for ever.
    if !path.metadata().map_err(failed)?.is_file() {
        return Err(format!("{path:?} is not a file"));
    }
    let (file, mut bytes) = (std::fs::File::open(path).map_err(failed)?, Vec::new());
    file.take(limit as u64 + 1).read_to_end(&mut bytes).map_err(failed)?;
    match bytes.len() > limit {
        true => Err(format!("{path:?} is larger than the limit of {} MiB", limit >> 20)),
        false => Ok(bytes),
    }
}
