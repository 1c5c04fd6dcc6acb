//! What Tickseal's other crates need of the world, and a game does not.
//!
//! The `tickseal` crate does not export this module, so a game cannot reach any of it. That is why
//! the methods here are in traits. It may change in any release.

pub use tickseal_macros::Versioned;

pub use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

pub use crate::agents::NavAgentFields;
pub use crate::behavior::{OnFailure, UpdatePhase};
pub use crate::builder::{BuildWatched, BuilderSources, DeclareGame, ScriptedBot};
pub use crate::builtin::JointedEnds;
pub use crate::codec::{decode, encode};
pub use crate::columns::Site;
pub use crate::document::MAX_LEVEL_BYTES;
pub use crate::error::ErrorCodeName;
pub use crate::event::RawEvent;
pub use crate::event::check_event_name;
pub use crate::geometry::HeightGrid;
pub use crate::host::{StartWorld, StateDump, StepWorld, TrySettings, WorldByName};
pub use crate::ids::ShortChecksum;
pub use crate::names::{nearest, unknown_name};
pub use crate::physics::Outline;
pub use crate::rules::{
    DataType, Identity, MAX_ALL_SCRIPTS_BYTES, MAX_INPUT_BYTES, MAX_INPUT_DELAY_TICKS,
    MAX_SCRIPT_BYTES, MigrateState, ScriptFacts, ScriptMistake, Scripted, SharedDevices,
};
pub use crate::run::timers::Repeat;
pub use crate::sealed::{Code, CodeSet, Command, MAX_SEATS, SealedTick};
pub use crate::secrets::{KnownSecrets, MAX_SECRETS, SecretKey};
pub use crate::spawn::SpawnByName;
pub use crate::state::TidyValue;
pub use crate::state::{
    AssignError, DecodeError, MAX_VALUE_DEPTH, Reader, Schema, describe_fields, from_bytes,
    to_bytes, write_varint,
};
pub use crate::watch::{RunningHook, Watch};
pub use crate::world::{EmptyWorld, GameRevisions, GameRules, WorldDetails, WorldSecrets};

/// What the netcode does with inputs, whose type it does not know.
pub type InputRules = crate::rules::InputRules<crate::World>;
/// One compiled function of a script.
pub type ScriptFunction = crate::rules::ScriptFunction<crate::World>;
/// A script, ready to run.
pub type ScriptPlan = crate::rules::ScriptPlan<crate::World>;
