//! Portable saves, which are read by name and so outlive a patch.

mod restore;
mod save;

use std::sync::Arc;

use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec_with_limit;
use xxhash_rust::xxh3::xxh3_64;

use super::container::{PORTABLE_MAGIC, SnapshotError, contents_of};
use crate::saved::SavedWorld;
use crate::secrets::KnownSecrets;
use crate::state::{Reader, leniently, to_bytes};
use crate::watch::Watch;
use crate::{Error, Game, Migration, Result, State, World};

const FORMAT: u16 = 1;
/// Before it is compressed.
const MAX_BYTES: usize = 64 << 20;
/// What those bytes may decode into.
const MAX_MEMORY_BYTES: usize = 512 << 20;
const COMPRESSION_LEVEL: u8 = 6;

impl World {
    /// The world as a save that a later version of the game can still open, because it holds each
    /// class, behavior and field by its name. It needs a confirmed world of `sim_version` 2.
    ///
    /// Unlike [`save`](Self::save), it does not go on bit for bit: bodies keep their poses and
    /// velocities, and the physics engine starts anew. It leaves out the inputs and the match's outcome.
    /// The world of a room or a replay cannot be saved while it has a hidden secret or a begun deck.
    pub fn save_portable(&self) -> Result<Vec<u8>> {
        self.must_be_confirmed()?;
        self.game.rules_version.require_v2("a portable save")?;
        // Only offline does the seed give the values, so a match's would change when it is opened.
        if !matches!(self.known_secrets, KnownSecrets::FromSeed) {
            self.secrets.check_no_key_is_needed()?;
        }
        let contents = to_bytes(&leniently(|| save::capture(self)));
        if contents.len() > MAX_BYTES {
            return Err(Error::Limit(
                "the size of a portable save, 64 MiB before it is compressed,",
            ));
        }
        let mut out = PORTABLE_MAGIC.to_vec();
        FORMAT.write(&mut out);
        out.extend(compress_to_vec(&contents, COMPRESSION_LEVEL));
        xxh3_64(&out).write(&mut out);
        Ok(out)
    }

    /// The world that [`save_portable`](Self::save_portable) wrote, in any version of this game.
    ///
    /// The game's [migrations](crate::GameBuilder::migrate) run first. Then a new field gets its default,
    /// and one that is gone is dropped. A behavior that a class has gained is created, which runs its
    /// `on_create` and `init`; no other hook runs. Anything else that does not fit is refused by name.
    /// All of it is checked, so the save may come from anyone.
    pub fn restore_portable(game: &Game, bytes: &[u8]) -> Result<World, SnapshotError> {
        open(game, bytes, true, None)
    }
}

pub(super) fn open(
    game: &Game,
    bytes: &[u8],
    migrates: bool,
    watch: Option<Arc<Watch>>,
) -> Result<World, SnapshotError> {
    let contents =
        decompress_to_vec_with_limit(contents_of(bytes, PORTABLE_MAGIC, FORMAT)?, MAX_BYTES)
            .map_err(|_| SnapshotError::Damaged("it does not unpack into 64 MiB".into()))?;
    let input = &mut Reader::with_allowance(&contents, MAX_MEMORY_BYTES);
    let mut saved: SavedWorld = input.value()?;
    input.finish()?;
    if saved.game != game.name() {
        let (theirs, ours) = (&saved.game, game.name());
        return Err(SnapshotError::OtherGame(format!(
            "the game differs: the save has {theirs:?}, this build has {ours:?}"
        )));
    }
    let migrated = if migrates { migrate(game, &mut saved) } else { Ok(()) };
    let restored = migrated.and_then(|()| restore::rebuild(game, saved, watch));
    restored.map_err(|error| SnapshotError::Unfit(error.to_string()))
}

fn migrate(game: &Game, saved: &mut SavedWorld) -> Result {
    let (version, mut save) = (saved.version.clone(), Migration::of(saved));
    game.migrations.iter().try_for_each(|migrate| migrate(&mut save))?;
    for kind in &game.kinds {
        if let Some(migrate) = kind.script.as_ref().and_then(|facts| facts.migrate.as_ref()) {
            let edit = |state: &mut _| {
                migrate(state, &version).map(|new| *state = new).map_err(Error::invalid)
            };
            save.edit_state(&kind.name, edit)?;
        }
    }
    save.check_renames(|behavior, field| {
        let kinds = game.kinds.iter().filter(|kind| kind.name == behavior);
        let mut parts = kinds.flat_map(|kind| [false, true].map(|props| kind.one_default(props)));
        parts.any(|part| part.describe_row(0).get(field).is_some())
    })
}
