//! Tickseal's deterministic world. Games use it through the `tickseal` crate, which holds the guide.
//!
//! Nothing here opens a socket, starts a thread or reads a clock.

// The macros name the crate that games import.
extern crate self as tickseal;

#[cfg(all(panic = "abort", not(target_family = "wasm")))]
compile_error!(
    "Tickseal isolates a panicking behavior by unwinding: remove `panic = \"abort\"` from your profile"
);

mod agents;
mod behavior;
mod builder;
mod builtin;
mod call_stack;
mod class;
mod clock;
mod codec;
mod columns;
mod compositions;
mod ctx;
mod document;
pub mod engine;
mod entities;
mod error;
mod event;
mod events;
mod failures;
mod geometry;
mod holds;
mod hook_timer;
mod hooks;
mod host;
mod id_index;
mod ids;
mod label;
mod machine;
mod math;
mod meter;
mod names;
mod nav;
mod physics;
#[cfg(feature = "portable-math")]
mod portable;
mod poses;
mod progress;
mod report;
mod requirements;
mod rules;
mod run;
mod saved;
mod schedule;
mod sealed;
mod seats;
mod secrets;
mod sim_version;
mod spawn;
mod state;
mod timers;
mod tracked;
mod update_loop;
mod watch;
mod world;

pub use agents::{Arrived, GoTo, NavAgent, NavLink, OpenLink, SetSpeed, StopWalking, Unreachable};
pub use behavior::{Behavior, Flow, Has, IfConfirmed, Op, Reason};
pub use builder::{GameBuilder, GameError};
pub use builtin::{Drive, JointKind, Jointed, Named, Node, Rename, RigidBody, Vehicle, Wheel};
pub use class::{Class, Updater};
pub use clock::TICKS_PER_SECOND;
pub use ctx::{Batch, Ctx};
pub use document::FileError;
pub use error::{Error, ErrorCode, Result};
pub use event::{
    AnyEvent, Event, LevelLoaded, Origin, Outcome, Reloaded, ScriptError, SeatAway, SeatBack,
    SeatJoined, SeatLeft,
};
pub use geometry::Mesh;
pub use host::{Difference, SnapshotError};
pub use ids::{Checksum, EntityId, Seat, Tick};
pub use label::Label;
pub use machine::{Machine, Row, StateMachine, Transition, TransitionTo};
pub use math::{Plane, Pose, Quat, Vec3};
pub use nav::AgentSize;
pub use physics::{
    Axis, Body, BodyMut, Cast, Character, Collider, ColliderMut, Collision, Combine, Ground, Hit,
    Joint, JointId, Motion, Movement, Overlap, Shape, Trigger,
};
pub use report::{Phase, Report};
pub use rules::{Devices, Input};
pub use saved::Migration;
pub use secrets::{Deck, Secret, SecretRevealed};
pub use spawn::{ByName, Spawn};
pub use state::{Random, State, Value};
pub use tickseal_macros::{State, behavior};
pub use timers::TimerId;
pub use world::{Game, World};

/// What the macros expand to. None of it is public API.
#[doc(hidden)]
pub mod __private {
    pub use crate::behavior::{
        ConfirmedOnly, Exposes, OnFailure, OpId, Requires, Shares, UpdatePhase, assert_exposes,
    };
    pub use crate::class::{ClassPlan, Includes};
    pub use crate::event::check_event_name;
    pub use crate::hooks::{Answers, Hooks};
    pub use crate::machine::{transition, update_machine};
    pub use crate::requirements::{Member, check_class};
    pub use crate::state::{
        AssignError, DecodeError, Reader, Schema, assign_fields, assign_items, assign_variant,
        describe_fields, write_additions,
    };
    pub use crate::update_loop::{Updates, run_loop, step_type};
}
