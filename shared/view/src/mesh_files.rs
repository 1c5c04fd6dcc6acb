//! Reads meshes from inside a game's folder, within limits.

use std::io::Read;
use std::path::{Component, Path, PathBuf};

use tickseal::Mesh;

use crate::read_gltf;

const MAX_MESH_FILE_BYTES: usize = 64 << 20;

/// The glTF file, or the PNG of heights, at the path `name` within `folder`.
pub fn read_mesh(folder: &Path, name: &str) -> Result<Mesh, String> {
    read_mesh_by(name, |path| read_mesh_file(folder, path))
}

/// One of the files that a mesh is made of.
pub fn read_mesh_file(folder: &Path, path: &Path) -> Result<Vec<u8>, String> {
    read_at_most(&folder.join(path), MAX_MESH_FILE_BYTES)
}

/// Like [`read_mesh`], where `read` gives the file at each path within the folder.
pub fn read_mesh_by(
    name: &str,
    read: impl Fn(&Path) -> Result<Vec<u8>, String>,
) -> Result<Mesh, String> {
    let path = inside(Path::new(""), name)?;
    if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("png")) {
        return crate::heightmap::read_png(&read(&path)?);
    }
    read_gltf(&read(&path)?, |uri| read(&inside(path.parent().unwrap_or(&path), uri)?))
}

/// Where `name` leads from `start`, both within the game's folder. Names come from levels, from
/// meshes and from state, so none may lead out of it.
fn inside(start: &Path, name: &str) -> Result<PathBuf, String> {
    let mut path = start.to_owned();
    for part in Path::new(&name.replace('\\', "/")).components() {
        match part {
            Component::Normal(part) => path.push(part),
            Component::CurDir => {}
            Component::ParentDir if path.pop() => {}
            _ => return Err(format!("{name:?} is not a path inside the game's folder")),
        }
    }
    Ok(path)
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
