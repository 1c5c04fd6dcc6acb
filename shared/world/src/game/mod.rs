//! A game: all the code and fixed data that its worlds share.

mod builder;
mod classes;
mod identity;
mod input;
mod mesh;

use std::any::TypeId;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::Arc;

pub use builder::{GameBuilder, GameError};
pub(crate) use classes::{ClassInfo, Preset};
pub use identity::{Identity, SIM_VERSION};
pub use input::{Input, InputRules, MAX_INPUT_BYTES, MAX_INPUT_DELAY_TICKS};
pub(crate) use mesh::CollisionMesh;
pub use mesh::Mesh;

use crate::hooks::Kind;
use crate::level::{LevelSpawn, unknown_name};
use crate::state::DecodeError;
use crate::{Error, Result, Value, Vec3};

/// A game's classes, input, level and limits. It is cheap to clone.
#[derive(Clone)]
pub struct Game(Arc<Rules>);

pub(crate) type Describer = fn(&[u8]) -> Result<Value, DecodeError>;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Settings {
    pub gravity: Vec3,
    pub call_depth: u32,
    pub queued_events: u32,
    pub context_calls: u32,
}

#[doc(hidden)]
pub struct Rules {
    pub(crate) settings: Settings,
    /// Sorted by name, like the classes, so that the order of registration changes nothing.
    pub(crate) kinds: Vec<Kind>,
    pub(crate) columns: BTreeMap<TypeId, usize>,
    pub(crate) classes: Vec<ClassInfo>,
    pub(crate) player_class: Option<usize>,
    pub(crate) level: Vec<LevelSpawn>,
    pub(crate) meshes: BTreeMap<String, CollisionMesh>,
    pub(crate) commands: BTreeMap<&'static str, Describer>,
    pub(crate) outbox: BTreeMap<&'static str, Describer>,
    pub(crate) input: InputRules,
    pub(crate) input_delay: RangeInclusive<u8>,
    pub(crate) identity: Identity,
}

#[doc(hidden)]
impl std::ops::Deref for Game {
    type Target = Rules;

    #[inline]
    fn deref(&self) -> &Rules {
        &self.0
    }
}

impl Game {
    /// Starts a game called `name`.
    pub fn builder(name: &str) -> GameBuilder {
        GameBuilder::new(name)
    }

    /// The game's name.
    pub fn name(&self) -> &str {
        &self.identity.game
    }

    /// The game's version.
    pub fn version(&self) -> &str {
        &self.identity.version
    }

    #[doc(hidden)]
    pub fn identity(&self) -> &Identity {
        &self.identity
    }

    #[doc(hidden)]
    pub fn input(&self) -> &InputRules {
        &self.input
    }

    #[doc(hidden)]
    pub fn input_delay(&self) -> RangeInclusive<u8> {
        self.input_delay.clone()
    }

    /// Checks that players may send this event, and that its payload is sound.
    #[doc(hidden)]
    pub fn check_command(&self, name: &str, payload: &[u8]) -> Result<(), String> {
        let Some(describe) = self.commands.get(name) else {
            return Err(format!("the game does not list the event {name:?} as a command"));
        };
        match describe(payload) {
            Ok(value) if value.is_finite() => Ok(()),
            Ok(_) => Err(format!("the command {name:?} holds a number that is not finite")),
            Err(error) => Err(format!("the command {name:?} is malformed: {error}")),
        }
    }

    pub(crate) fn same_as(&self, other: &Game) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }

    #[inline]
    pub(crate) fn column_of<T: 'static>(&self) -> Option<usize> {
        self.columns.get(&TypeId::of::<T>()).copied()
    }

    pub(crate) fn class_named(&self, name: &str) -> Result<usize> {
        self.classes.binary_search_by(|class| class.name.as_str().cmp(name)).map_err(|_| {
            let known: Vec<_> = self.classes.iter().map(|class| class.name.as_str()).collect();
            Error::Unknown(unknown_name("class", name, &known).into())
        })
    }
}

impl std::fmt::Debug for Game {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Game({:?}, version {:?})", self.name(), self.version())
    }
}
