//! The machine-local side of a Tickseal game. Games use it through the `tickseal` crate.
//!
//! Everything here reads worlds and writes none.

// The macros name the crate that games import.
extern crate tickseal_world as tickseal;

mod feed;
mod gltf;
mod heightmap;
mod loader;
#[doc(hidden)]
pub mod mesh_files;
mod scene;
mod smoothing;
mod sound;
mod view;
mod views;

pub use feed::{EventKey, EventStatus, FeedEvent};
pub use loader::{GltfLoader, MeshLoader};
pub use scene::{NodeId, SceneNode};
pub use sound::{Play, Sound, Source, Stop, Voice, VoiceId};
pub use view::View;
pub use views::{Change, Views};

pub use crate::gltf::read_gltf;
