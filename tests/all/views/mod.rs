//! Nodes, meshes, sound and the event feed.

mod feed;
mod rollbacks;
mod scene;

use std::cell::RefCell;
use std::time::Duration;

use tickseal::prelude::*;
use tickseal::{Change, SceneNode, View, Views};

const FRAME: Duration = Duration::from_millis(16);

thread_local!(static CALLS: RefCell<Vec<String>> = const { RefCell::new(Vec::new()) });

fn note(call: String) {
    CALLS.with_borrow_mut(|calls| calls.push(call));
}

/// Notes its hooks, and fails them if its node is scaled to nothing.
#[derive(Default)]
struct Recorder {
    frames: u32,
}

impl View for Recorder {
    type Of = Node;

    fn on_mesh_loaded(&mut self, node: &mut SceneNode, state: &Node) -> Result {
        note(format!("loaded {:?} {}", state.mesh, node.mesh().is_some()));
        if state.scale == Vec3::ZERO { Err(Error::custom("too small to load")) } else { Ok(()) }
    }

    fn present(&mut self, _: &mut SceneNode, _: &Node, _: Duration) -> Result {
        self.frames += 1;
        Ok(())
    }

    fn on_destroy(&mut self, node: &mut SceneNode) -> Result {
        note(format!("destroyed {:?} {}", node.mesh_name(), node.mesh().is_some()));
        if node.scale == Vec3::ZERO { Err(Error::custom("too small to destroy")) } else { Ok(()) }
    }
}

fn frame(views: &mut Views, world: &World) -> Vec<Change> {
    views.present(world, 1.0, FRAME);
    views.changes().to_vec()
}
