//! Tickseal's deterministic world. Games use it through the `tickseal` crate, which holds the guide.
//!
//! Nothing here opens a socket, starts a thread or reads a clock.

// The macros name the crate that games import.
extern crate self as tickseal;

#[cfg(all(panic = "abort", not(target_family = "wasm")))]
compile_error!(
    "Tickseal isolates a panicking behavior by unwinding: remove `panic = \"abort\"` from your profile"
);

mod behavior;
mod builtin;
mod class;
mod codec;
mod column;
mod ctx;
mod error;
mod event;
mod game;
mod hooks;
mod ids;
mod label;
mod level;
mod machine;
mod math;
mod nav;
mod physics;
#[cfg(feature = "portable-math")]
mod portable;
mod random;
mod report;
mod script;
mod sealed;
mod state;
mod tracked;
mod watch;
mod world;

pub use behavior::{Behavior, Flow, IfConfirmed, Op, Reason};
pub use builtin::{Drive, JointKind, Jointed, Named, Node, Rename, RigidBody, Vehicle, Wheel};
pub use class::{Class, Updater};
pub use ctx::{Batch, Ctx};
pub use error::{Error, ErrorCode, Result};
pub use event::{
    AnyEvent, Event, LevelLoaded, Origin, Reloaded, ScriptError, SeatJoined, SeatLeft,
};
pub use game::Devices;
pub use game::{Game, GameBuilder, GameError, Input, Mesh};
pub use ids::{Checksum, EntityId, Has, Seat, Tick};
pub use label::Label;
pub use level::FileError;
pub use machine::{Machine, Row, StateMachine, Transition, TransitionTo};
pub use math::{Pose, Quat, Vec3};
pub use nav::{
    AgentSize, Arrived, GoTo, NavAgent, NavLink, OpenLink, SetSpeed, StopWalking, Unreachable,
};
pub use physics::{
    Axis, Body, BodyMut, Cast, Character, Collider, ColliderMut, Collision, Ground, Hit, Joint,
    JointId, Motion, Movement, Overlap, Plane, Shape, Trigger,
};
pub use random::Random;
pub use report::{Phase, Report};
pub use state::{State, Value};
pub use tickseal_macros::{State, behavior};
pub use world::{ByName, Difference, Outcome, SnapshotError, Spawn, World};

/// Ticks in one second of play.
pub const TICKS_PER_SECOND: u32 = 60;

/// What the macros and Tickseal's other crates need. None of it is public API.
#[doc(hidden)]
pub mod __private {
    pub use crate::behavior::{
        ConfirmedOnly, Exposes, OnFailure, OpId, Requires, Shares, UpdatePhase, assert_exposes,
    };
    pub use crate::class::{ClassPlan, Includes, Member, check_class};
    pub use crate::codec::{decode, encode};
    pub use crate::event::check_event_name;
    pub use crate::game::{
        Code, CodeSet, DataType, Identity, InputRules, MAX_INPUT_BYTES, MAX_INPUT_DELAY_TICKS,
    };
    pub use crate::hooks::{Hooks, Site};
    pub use crate::level::{MAX_LEVEL_BYTES, nearest, unknown_name};
    pub use crate::physics::Outline;
    pub use crate::script::{
        MAX_ALL_SCRIPTS_BYTES, MAX_SCRIPT_BYTES, Script, ScriptFacts, ScriptMistake, ScriptPlan,
        Scripted,
    };
    pub use crate::sealed::{Command, MAX_SEATS, SealedTick};
    pub use crate::state::{
        AssignError, DecodeError, MAX_VALUE_DEPTH, Reader, Schema, assign_fields, assign_items,
        assign_variant, describe_fields, from_bytes, to_bytes, write_additions, write_varint,
    };
    pub use crate::watch::{RunningHook, Watch};
    pub use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};
}
