//! A game: all the code and fixed data that its worlds share.

mod assemble;
mod builder;
mod classes;
mod code;
mod data_type;
mod identity;
mod input;
mod mesh;
mod presentation;
mod sim_version;
mod tables;
mod terrain;

use std::any::TypeId;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::Arc;

pub use builder::{GameBuilder, GameError};
pub(crate) use classes::{ClassInfo, Preset, PresetContents};
pub(crate) use code::mistake;
pub use code::{Code, CodeSet};
pub use data_type::DataType;
pub use identity::Identity;
pub use input::{Input, InputRules, MAX_INPUT_BYTES, MAX_INPUT_DELAY_TICKS};
pub use mesh::Mesh;
pub(crate) use mesh::{Geometry, Meshes, View};
pub use presentation::Devices;
pub(crate) use sim_version::SimVersion;
pub(crate) use terrain::{Heightfield, TileMap};

use crate::hooks::Kind;
use crate::level::{LevelSpawn, unknown_name};
use crate::nav::NavCache;
use crate::script::ScriptFacts;

use crate::{Error, Plane, Random, Result, Seat, Vec3, World};

/// The name of the level that a world starts in.
const START_LEVEL: &str = "start";

/// A game's classes, input, level and limits. It is cheap to clone.
#[derive(Clone)]
pub struct Game(Arc<Rules>);

/// Gives the payload of a command that a bot sends now, if it sends one.
type CommandBot = Box<dyn Fn(&World, Seat, &mut Random) -> Option<Vec<u8>> + Send + Sync>;

/// The types that may come into a world from outside, or go out of it.
pub(crate) struct Listed {
    pub commands: BTreeMap<&'static str, DataType>,
    pub backend_commands: BTreeMap<&'static str, DataType>,
    pub outbox: BTreeMap<&'static str, DataType>,
    pub room_settings: DataType,
    pub join_data: DataType,
    command_bots: Vec<(&'static str, CommandBot)>,
}

pub(crate) struct LevelPlan {
    pub name: String,
    pub spawns: Vec<LevelSpawn>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Settings {
    pub gravity: Vec3,
    pub plane: Option<Plane>,
    pub call_depth: u32,
    pub queued_events: u32,
    pub context_calls: u32,
    pub seats: u8,
}

#[doc(hidden)]
#[derive(Clone)]
pub struct Rules {
    pub(crate) settings: Settings,
    pub(crate) rules_version: SimVersion,
    /// Sorted by name, like the classes, so that the order of registration changes nothing.
    pub(crate) kinds: Vec<Arc<Kind>>,
    pub(crate) columns: BTreeMap<TypeId, usize>,
    pub(crate) classes: Vec<ClassInfo>,
    pub(crate) player_class: Option<usize>,
    pub(crate) starters: Vec<usize>,
    /// The first is the one that a world starts in.
    pub(crate) levels: Arc<[LevelPlan]>,
    pub(crate) tables: Arc<[tables::Table]>,
    pub(crate) meshes: Arc<Meshes>,
    pub(crate) listed: Arc<Listed>,
    pub(crate) input: Arc<InputRules>,
    pub(crate) input_delay: RangeInclusive<u8>,
    pub(crate) culling_radius: Option<f32>,
    pub(crate) identity: Identity,
    pub(crate) code: Arc<CodeSet>,
    pub(crate) code_digest: u64,
    pub(crate) has_scripts: bool,
    workshop: Arc<code::Workshop>,
    presentation: Arc<presentation::Presentation>,
    pub(crate) nav_cache: Arc<NavCache>,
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
    #[doc(hidden)]
    pub fn culls_prediction(&self) -> bool {
        self.culling_radius.is_some()
    }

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
        self.player_command(name)?.check(payload)
    }

    /// The type of an event that players may send.
    #[doc(hidden)]
    pub fn player_command(&self, name: &str) -> Result<DataType, String> {
        let untyped =
            || self.scripts_list(name, |facts| &facts.commands).then(|| DataType::untyped(name));
        let listed = self.listed.commands.get(name).cloned().or_else(untyped);
        listed.ok_or_else(|| {
            format!("the game does not list the event {name:?} as a command for players")
        })
    }

    /// The type of an event that the backend may send.
    #[doc(hidden)]
    pub fn backend_command(&self, name: &str) -> Result<DataType, String> {
        let listed = &self.listed.backend_commands;
        let untyped = || {
            self.scripts_list(name, |facts| &facts.backend_commands)
                .then(|| DataType::untyped(name))
        };
        listed.get(name).cloned().or_else(untyped).ok_or_else(|| {
            let of_scripts = self
                .kinds
                .iter()
                .flat_map(|kind| &kind.script)
                .flat_map(|facts| &facts.backend_commands);
            let known: Vec<_> =
                listed.keys().copied().chain(of_scripts.map(String::as_str)).collect();
            unknown_name("backend command", name, &known)
        })
    }

    pub(crate) fn scripts_list(&self, name: &str, list: fn(&ScriptFacts) -> &Vec<String>) -> bool {
        self.kinds.iter().flat_map(|kind| &kind.script).flat_map(list).any(|listed| listed == name)
    }

    /// All that players or the backend may send.
    #[doc(hidden)]
    pub fn command_names(&self) -> std::collections::BTreeSet<&str> {
        let typed = self.listed.commands.keys().chain(self.listed.backend_commands.keys()).copied();
        let scripts = self.kinds.iter().flat_map(|kind| &kind.script);
        let scripted =
            scripts.flat_map(|facts| facts.commands.iter().chain(&facts.backend_commands));
        typed.chain(scripted.map(String::as_str)).collect()
    }

    /// The Rust type of the event of this name, if the game lists one or a behavior takes one.
    pub(crate) fn event_type(&self, name: &str) -> Option<&DataType> {
        let Listed { commands, backend_commands, outbox, .. } = &*self.listed;
        let mut heard =
            self.kinds.iter().flat_map(|kind| &kind.subscriptions).filter(|s| s.pattern == name);
        [commands, backend_commands, outbox]
            .iter()
            .find_map(|listed| listed.get(name))
            .or_else(|| heard.find_map(|s| s.event_type.as_ref()))
    }

    /// The name and payload of a command that the bot in `seat` sends on this tick, if it sends one.
    #[doc(hidden)]
    pub fn bot_command(
        &self,
        world: &World,
        seat: Seat,
        noise: &mut Random,
    ) -> Option<(&'static str, Vec<u8>)> {
        self.listed
            .command_bots
            .iter()
            .find_map(|(name, bot)| Some((*name, bot(world, seat, noise)?)))
    }

    #[doc(hidden)]
    pub fn room_settings(&self) -> &DataType {
        &self.listed.room_settings
    }

    #[doc(hidden)]
    pub fn join_data(&self) -> &DataType {
        &self.listed.join_data
    }

    /// The most players that a match of it can have.
    pub fn seats(&self) -> u8 {
        self.settings.seats
    }

    pub(crate) fn level_named(&self, name: &str) -> Result<usize> {
        let known: Vec<_> = self.levels.iter().map(|level| level.name.as_str()).collect();
        let index = known.iter().position(|known| *known == name);
        index.ok_or_else(|| Error::Unknown(unknown_name("level", name, &known).into()))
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
