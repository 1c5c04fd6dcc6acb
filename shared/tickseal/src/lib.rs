//! Deterministic rollback netcode, physics included.
//!
//! **The law:** the confirmed world is a pure function of the game, the level, the random seed and
//! the sealed ticks. Nothing predicted, timed or local to a machine flows into it, and a confirmed
//! tick is never taken back.
//!
//! Start with the [`guide`].

#[cfg(feature = "client")]
mod client;
#[cfg(feature = "client")]
mod files;
mod folder;
pub mod guide;
mod watchdog;

#[cfg(all(feature = "net", not(target_family = "wasm")))]
pub use client::Lobby;
#[cfg(feature = "client")]
pub use client::{Client, ClientBuilder, Facade, InstantReplay, WorldKind};
pub use folder::GameFolder;
pub use tickseal_netcode::replay::{Replay, ReplayError, ReplayInfo};
#[cfg(feature = "client")]
pub use tickseal_netcode::session::{ClientError, DesyncReport, Notice, Quality};
#[cfg(feature = "client")]
pub use tickseal_netcode::wire::Cause;
#[cfg(all(feature = "net", not(target_family = "wasm")))]
pub use tickseal_quic::{Fingerprint, PeerKey, Transport};
#[cfg(feature = "scripts")]
pub use tickseal_script::GameScripts;
pub use tickseal_view::{
    Change, EventKey, EventStatus, FeedEvent, GltfLoader, MeshLoader, NodeId, Play, SceneNode,
    Sound, Source, Stop, View, Views, Voice, VoiceId, read_gltf,
};
pub use tickseal_world::{
    __private, AgentSize, AnyEvent, Arrived, Axis, Batch, Behavior, Body, BodyMut, ByName, Cast,
    Character, Checksum, Class, Collider, ColliderMut, Collision, Combine, Ctx, Deck, Devices,
    Difference, Drive, EntityId, Error, ErrorCode, Event, FileError, Flow, Game, GameBuilder,
    GameError, GoTo, Ground, Has, Hit, IfConfirmed, Input, Joint, JointId, JointKind, Jointed,
    Label, LevelLoaded, Machine, Mesh, Migration, Motion, Movement, Named, NavAgent, NavLink, Node,
    Op, OpenLink, Origin, Outcome, Overlap, Phase, Plane, Pose, Quat, Random, Reason, Reloaded,
    Rename, Report, Result, RigidBody, Row, ScriptError, Seat, SeatAway, SeatBack, SeatJoined,
    SeatLeft, Secret, SecretRevealed, SetSpeed, Shape, SnapshotError, Spawn, State, StateMachine,
    StopWalking, TICKS_PER_SECOND, Tick, TimerId, Transition, TransitionTo, Trigger, Unreachable,
    Updater, Value, Vec3, Vehicle, Wheel, World, behavior, class, event, op,
};
pub use watchdog::Watchdog;

/// What the server, the tools and the bindings need. None of it is public API.
#[doc(hidden)]
pub mod engine {
    #[cfg(feature = "client")]
    pub use crate::client::{ConnectWith, Stopwatch};
    #[cfg(feature = "client")]
    pub use crate::files::{Recorder, file_stem, write_report};
    pub use crate::folder::{add_packed_folder, files_in, pack_folder, paths_in};
    pub use crate::watchdog::StartWatch;
    pub use tickseal_view::mesh_files::read_at_most;
}

/// What a file of game rules needs: `use tickseal::prelude::*;`.
pub mod prelude {
    // It gains no names, since one could clash with a name that a game imports by another glob.
    pub use crate::{
        AnyEvent, Batch, Behavior, Body, Cast, Character, Collider, Collision, Ctx, Devices,
        EntityId, Error, Flow, Game, GameBuilder, GoTo, Has, IfConfirmed, Input, Label,
        LevelLoaded, Motion, Named, NavAgent, Node, Origin, Play, Pose, Quat, Random, Reason,
        Rename, Result, RigidBody, Row, Seat, SeatJoined, SeatLeft, Shape, Sound, State, Stop,
        Tick, TransitionTo, Trigger, Vec3, World, behavior, class, event, op,
    };
}
