//! Checksums and saves.

use xxhash_rust::xxh3::{Xxh3Default, xxh3_64};

use super::container::{EXACT_MAGIC, SnapshotError, contents_of};
use super::describe::Difference;
use super::globals;
use crate::rules::Identity;
use crate::sim_version::SimVersion;
use crate::state::{DecodeError, Reader, digest, write_varint};
use crate::world::{EmptyWorld, GameRevisions};
use crate::{Checksum, Game, State, World, codec};

const FORMAT: u16 = 1;

impl World {
    /// A hash of all state, and of each body's settings, pose and velocity.
    pub fn checksum(&self) -> Checksum {
        let mut hasher = Xxh3Default::new();
        let mut add = |digest: u64| hasher.update(&digest.to_le_bytes());
        add(digest(|out| {
            globals::write(self, out);
            self.physics.write_checked(self.clock.tick, out);
        }));
        self.entities.digests().into_iter().for_each(&mut add);
        add(self.physics.obstacles.digest());
        add(self.game.code_digest);
        self.columns.iter().flat_map(|column| column.digests()).for_each(&mut add);
        // Version 1 had none of these, so they count only in a world that has used them.
        let (timers, secrets) = (self.timers.digests(), self.secrets.digests());
        let added = || timers.into_iter().chain(secrets).chain([self.compositions.lists.digest()]);
        if added().any(|digest| digest != 0) {
            added().for_each(add);
        }
        Checksum(hasher.digest())
    }

    /// The whole world as bytes, from which [`World::restore`] continues bit for bit.
    pub fn save(&self) -> Vec<u8> {
        let (mut out, mut identity) = (EXACT_MAGIC.to_vec(), Vec::new());
        FORMAT.write(&mut out);
        codec::encode(&self.game.identity, &mut identity);
        write_varint(identity.len() as u64, &mut out);
        out.extend(identity);
        self.game.code.write(&mut out);
        self.write_state(&mut out);
        self.physics.write(&mut out);
        xxh3_64(&out).write(&mut out);
        out
    }

    /// The world that [`World::save`] wrote. No hook runs. It goes on under the
    /// [`sim_version`](Game::sim_version) that it was saved with.
    ///
    /// Damage is detected, but forgery is not, and the physics engine trusts its own bytes:
    /// restore only saves from a source that you trust.
    pub fn restore(game: &Game, bytes: &[u8]) -> Result<World, SnapshotError> {
        let input = &mut Reader::for_save(contents_of(bytes, EXACT_MAGIC, FORMAT)?);
        let identity: Identity = codec::decode(input.sized()?)?;
        let game =
            game.adopt(&identity, "the save", "this build").map_err(SnapshotError::OtherGame)?;
        let game = game.with_code(&input.value()?).map_err(|error| {
            SnapshotError::OtherGame(format!("its code does not load: {error}"))
        })?;
        let mut world = World::empty(&game);
        world.read_state(input)?;
        world.physics.read(input)?;
        input.finish()?;
        Ok(world)
    }

    fn write_state(&self, out: &mut Vec<u8>) {
        self.predicted.write(out);
        globals::write(self, out);
        self.entities.write(out);
        self.physics.obstacles.write(out);
        if self.game.rules_version != SimVersion::V1 {
            self.compositions.lists.write(out);
            self.timers.write(out);
            self.secrets.write(out);
        }
        self.columns.iter().for_each(|column| column.write(out));
    }

    fn read_state(&mut self, input: &mut Reader<'_>) -> Result<(), DecodeError> {
        self.predicted.read(input)?;
        globals::read(self, input)?;
        self.entities.read(input, self.game.classes.len())?;
        self.physics.obstacles.edit().read(input)?;
        if self.game.rules_version != SimVersion::V1 {
            self.compositions.read(input, &self.game, &self.entities)?;
            self.timers.read(input, self.columns.len())?;
            self.secrets.read(input)?;
            self.secrets.is_sound().then_some(()).ok_or(DecodeError::Invalid("secret"))?;
        }
        let mut members = vec![Vec::new(); self.columns.len()];
        for entity in self.entities.iter() {
            let columns = &self
                .compositions
                .info(entity.id, &self.game.classes[entity.class as usize])
                .columns;
            columns.iter().for_each(|&column| members[column].push(entity.id));
        }
        for (column, expected) in self.columns.iter_mut().zip(&members) {
            column.read(input, expected)?;
        }
        self.schedule.rebuild(&self.entities, &self.game.classes);
        Ok(())
    }
}

/// What peers exchange to explain a desync.
#[easy_ext::ext(StateDump)]
impl World {
    /// What a stranger needs to compare a world with this one: a save, less the physics engine's own bytes.
    pub fn state_dump(&self) -> Vec<u8> {
        let mut out = Vec::new();
        self.write_state(&mut out);
        self.physics.write_state_dump(&mut out);
        out
    }

    /// The fields in which a [state dump](Self::state_dump), from anyone, differs from this world.
    pub fn diff_state_dump(&self, bytes: &[u8]) -> Option<Vec<Difference>> {
        let (mut other, input) = (World::empty(&self.game), &mut Reader::new(bytes));
        other.read_state(input).and_then(|()| other.physics.read_state_dump(input)).ok()?;
        Some(self.diff(&other))
    }
}
