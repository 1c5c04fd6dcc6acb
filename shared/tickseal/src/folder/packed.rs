//! A game folder as one run of bytes, for a browser, which has no files.

use std::cell::RefCell;
use std::path::Path;
use std::rc::Rc;

use tickseal_view::mesh_files::{read_mesh_by, read_mesh_file};
use tickseal_world::engine::{decode, encode};

use super::{Files, add_files, read_files};
use crate::{Game, GameBuilder, GameError};

/// The same on every system.
fn key_of(path: &Path) -> String {
    path.iter().map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/")
}

/// Builds the game with `folder`, and packs the files that this took. No other file is published.
pub fn pack_folder(builder: GameBuilder, folder: &Path) -> Result<(Game, Vec<u8>), GameError> {
    let files = read_files(folder).map_err(GameError::Rules)?;
    let mesh_files = Rc::new(RefCell::new(Files::new()));
    let (root, noted) = (folder.to_owned(), mesh_files.clone());
    let read = move |path: &Path| {
        let contents = read_mesh_file(&root, path)?;
        noted.borrow_mut().insert(key_of(path), contents.clone());
        Ok(contents)
    };
    let builder = add_files(builder, folder, &files)?;
    let game = builder.mesh_source(move |name| read_mesh_by(name, &read)).build()?;
    let mut packed = Vec::new();
    encode(&(files, mesh_files.take()), &mut packed);
    Ok((game, packed))
}

/// Does what [`GameFolder::folder`](super::GameFolder::folder) does, with what [`pack_folder`] gave.
pub fn add_packed_folder(builder: GameBuilder, packed: &[u8]) -> Result<GameBuilder, GameError> {
    let (files, mesh_files): (Files, Files) = decode(packed)
        .map_err(|error| GameError::Rules(format!("the packed game folder is damaged: {error}")))?;
    let read = move |path: &Path| {
        let contents = mesh_files.get(&key_of(path)).cloned();
        contents.ok_or_else(|| format!("the packed game folder has no {path:?}"))
    };
    let builder = add_files(builder, Path::new(""), &files)?;
    Ok(builder.mesh_source(move |name| read_mesh_by(name, &read)))
}
