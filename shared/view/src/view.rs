//! The hooks of a view.

use std::any::Any;
use std::time::Duration;

use tickseal::{Behavior, EntityId, Result, World};

use crate::SceneNode;

/// The machine-local side of a behavior. It holds transient fields, and can only read state.
///
/// A view lives as long as its entity does in the predicted world. Errors reach the app as
/// [`Change::Failed`](crate::Change::Failed), and change nothing else.
#[allow(unused_variables)]
pub trait View: Default + Send + Sync + 'static {
    /// The behavior that it shows.
    type Of: Behavior;

    /// Its first call, made when loading has ended, in a mesh or in none.
    fn on_mesh_loaded(&mut self, node: &mut SceneNode, state: &Self::Of) -> Result {
        Ok(())
    }

    /// Runs each frame, after the node has been given its pose.
    fn present(&mut self, node: &mut SceneNode, state: &Self::Of, elapsed: Duration) -> Result {
        Ok(())
    }

    /// Its last call, made while the node is still whole.
    fn on_destroy(&mut self, node: &mut SceneNode) -> Result {
        Ok(())
    }
}

pub(crate) trait AnyView: Any + Send + Sync {
    fn loaded(&mut self, world: &World, node: &mut SceneNode) -> Result;
    fn presented(&mut self, world: &World, node: &mut SceneNode, elapsed: Duration) -> Result;
    fn destroyed(&mut self, node: &mut SceneNode) -> Result;
}

impl<V: View> AnyView for V {
    fn loaded(&mut self, world: &World, node: &mut SceneNode) -> Result {
        let state = world.state_of(node.entity())?;
        self.on_mesh_loaded(node, state)
    }

    fn presented(&mut self, world: &World, node: &mut SceneNode, elapsed: Duration) -> Result {
        let state = world.state_of(node.entity())?;
        self.present(node, state, elapsed)
    }

    fn destroyed(&mut self, node: &mut SceneNode) -> Result {
        self.on_destroy(node)
    }
}

pub(crate) type ViewMaker = fn(&World, EntityId) -> Option<Box<dyn AnyView>>;

pub(crate) fn make<V: View>(world: &World, id: EntityId) -> Option<Box<dyn AnyView>> {
    world.narrow::<V::Of>(id).map(|_| Box::<V>::default() as _)
}
