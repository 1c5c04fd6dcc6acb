//! Deterministic rollback netcode, physics included.
//!
//! **The law:** the confirmed world is a pure function of the game, the level, the random seed and
//! the sealed ticks. Nothing predicted, timed or local to a machine flows into it, and a confirmed
//! tick is never taken back.
//!
//! Start with the [`guide`].

#[cfg(feature = "net")]
mod client;
#[cfg(feature = "net")]
#[doc(hidden)]
pub mod files;
#[doc(hidden)]
pub mod folder;
pub mod guide;
mod watchdog;

#[cfg(feature = "net")]
pub use client::{Client, ClientBuilder};
pub use folder::GameFolder;
#[cfg(feature = "net")]
pub use tickseal_netcode::client::{ClientError, DesyncReport, Notice, Quality};
pub use tickseal_netcode::replay::{Replay, ReplayError, ReplayInfo};
#[cfg(feature = "net")]
pub use tickseal_netcode::wire::Cause;
#[cfg(feature = "net")]
pub use tickseal_quic::{Fingerprint, PeerKey, Transport};
#[cfg(feature = "scripts")]
pub use tickseal_script::GameScripts;
pub use tickseal_view::*;
pub use tickseal_world::*;
pub use watchdog::Watchdog;

/// What a file of game rules needs: `use tickseal::prelude::*;`.
pub mod prelude {
    pub use crate::{
        AnyEvent, Batch, Behavior, Body, Cast, Character, Collider, Collision, Ctx, Devices,
        EntityId, Error, Flow, Game, GameBuilder, GoTo, Has, IfConfirmed, Input, Label,
        LevelLoaded, Motion, Named, NavAgent, Node, Origin, Play, Pose, Quat, Random, Reason,
        Rename, Result, RigidBody, Row, Seat, SeatJoined, SeatLeft, Shape, Sound, State, Stop,
        Tick, TransitionTo, Trigger, Vec3, World, behavior, class, event, op,
    };
}
