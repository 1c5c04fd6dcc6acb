//! All the code and fixed data that a game's worlds share.
//!
//! Hooks run on the world, and the world points to its rules. So that this module can come first,
//! its types call the world `W`.

mod classes;
mod code;
mod compose;
mod data_type;
mod declared_input;
mod emitted_types;
mod identity;
mod input;
mod kind;
mod math_probe;
mod presentation;
mod script;
mod script_facts;
mod tables;
mod type_index;

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::Arc;

pub(crate) use classes::{ClassInfo, ClassSpec, Preset, PresetContents, link_classes, sort_kinds};
pub(crate) use code::{CodeRegistry, blame, check_total, check_types, mistake};
pub(crate) use compose::Composition;
pub use data_type::DataType;
pub(crate) use declared_input::DeclaredInput;
pub use identity::Identity;
pub use input::{Input, InputRules, MAX_INPUT_BYTES, MAX_INPUT_DELAY_TICKS};
pub use kind::Pass;
pub(crate) use kind::{
    Declaration, Hook, Kind, MIN_LOOP_FUEL, Operation, SharedField, Subscription, TypedOperation,
    UpdateLoop,
};
pub use presentation::{Devices, SharedDevices};
pub(crate) use presentation::{Mapping, Presentation};
pub(crate) use script::{Compiler, SHARED_COLUMN, script_text};
pub use script::{
    MAX_ALL_SCRIPTS_BYTES, MAX_SCRIPT_BYTES, ScriptFunction, ScriptMistake, ScriptPlan, Scripted,
};
pub use script_facts::{MigrateState, ScriptFacts};
pub(crate) use tables::{TableSource, check_types_differ, read_as};
pub(crate) use type_index::TypeIndex;

use crate::geometry::Meshes;
use crate::nav::NavCache;
use crate::physics;
use crate::sealed::CodeSet;
use crate::sim_version::SimVersion;
use crate::{Migration, Plane, Pose, Random, Result, Seat, Vec3};

/// The name of the level that a world starts in.
pub(crate) const START_LEVEL: &str = "start";

/// Gives the name and the payload of a command that a bot sends now, if it sends one.
type CommandBot<W> =
    Box<dyn Fn(&W, Seat, &mut Random) -> Result<Option<(String, Vec<u8>)>> + Send + Sync>;

pub(crate) type Migrate = Box<dyn Fn(&mut Migration<'_>) -> Result + Send + Sync>;

/// The types that may come into a world from outside, or go out of it.
pub(crate) struct Listed<W> {
    pub commands: BTreeMap<&'static str, DataType>,
    pub backend_commands: BTreeMap<&'static str, DataType>,
    pub outbox: BTreeMap<&'static str, DataType>,
    pub room_settings: DataType,
    pub join_data: DataType,
    pub command_bots: Vec<CommandBot<W>>,
    /// The source of a bot that is a script.
    pub bot_source: Option<String>,
}

pub(crate) struct LevelSpawn {
    pub class: usize,
    pub pose: Pose,
    pub presets: Vec<Preset>,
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
    /// Bots take the empty ones among this many seats.
    pub filled_seats: u8,
    pub has_stand_ins: bool,
    pub has_secrets: bool,
}

#[doc(hidden)]
#[derive(Clone)]
pub struct Rules<W> {
    pub(crate) settings: Settings,
    pub(crate) rules_version: SimVersion,
    /// Sorted by name, like the classes, so that the order of registration changes nothing.
    pub(crate) kinds: Vec<Arc<Kind<W>>>,
    pub(crate) columns: TypeIndex,
    pub(crate) classes: Vec<ClassInfo<W>>,
    pub(crate) composition_cache: Arc<compose::CompositionCache<W>>,
    pub(crate) migrations: Arc<[Migrate]>,
    pub(crate) class_types: TypeIndex,
    pub(crate) player_class: Option<usize>,
    pub(crate) starters: Vec<usize>,
    /// The first is the one that a world starts in.
    pub(crate) levels: Arc<[LevelPlan]>,
    pub(crate) tables: Arc<[tables::Table]>,
    pub(crate) meshes: Arc<Meshes>,
    pub(crate) listed: Arc<Listed<W>>,
    pub(crate) input: Arc<InputRules<W>>,
    pub(crate) input_delay: RangeInclusive<u8>,
    pub(crate) culling_radius: Option<f32>,
    pub(crate) identity: Identity,
    pub(crate) code: Arc<CodeSet>,
    pub(crate) code_digest: u64,
    pub(crate) has_scripts: bool,
    pub(crate) has_agents: bool,
    pub(crate) registry: Arc<CodeRegistry<W>>,
    pub(crate) presentation: Arc<Presentation<W>>,
    pub(crate) nav_cache: Arc<NavCache>,
    pub(crate) emitted_types: Arc<emitted_types::EmittedTypes>,
}

impl<W> Rules<W> {
    pub(crate) fn physics_setup(&self) -> physics::Setup {
        let Settings { gravity, plane, .. } = self.settings;
        physics::Setup { version: self.rules_version, gravity, plane, meshes: self.meshes.clone() }
    }
}
