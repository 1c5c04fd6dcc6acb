//! Reads meshes from inside a game's folder, within limits.

use std::io::Read;
use std::path::{Component, Path, PathBuf};

use tickseal::Mesh;

use crate::read_gltf;

const MAX_MESH_FILE_BYTES: usize = 64 << 20;

/// The glTF file at the path `name` within `folder`.
pub fn read_mesh(folder: &Path, name: &str) -> Result<Mesh, String> {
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

/// A whole file, unless it is larger than `limit`.
pub fn read_at_most(path: &Path, limit: usize) -> Result<Vec<u8>, String> {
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
