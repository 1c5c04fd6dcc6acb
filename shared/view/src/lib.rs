//! The machine-local side of a Tickseal game. Games use it through the `tickseal` crate.
//!
//! Everything here reads worlds and writes none.

// The macros name the crate that games import.
extern crate tickseal_world as tickseal;

mod feed;
mod gltf;
mod heightmap;
mod loader;
pub mod mesh_files;
mod occurrences;
mod scene;
pub mod sketch;
mod smoothing;
mod sound;
mod view;
mod views;
mod voices;

pub use feed::{EventKey, EventStatus, FeedEvent, payload_of};
pub use loader::{GltfLoader, MeshLoader};
pub use scene::{NodeId, SceneNode};
pub use sound::{Play, Sound, Source, Stop};
pub use view::View;
pub use views::{Change, ViewObserver, Views, feed_only_views, node_at};
pub use voices::{Voice, VoiceId};

pub use crate::gltf::read_gltf;
