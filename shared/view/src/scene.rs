//! Keeps a node for each entity that has one, from a pool.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use tickseal::{EntityId, Error, Mesh, Node, Pose, Result, Vec3, World};
use tickseal_world::engine::WorldDetails;

use crate::smoothing::{Smoothing, Track};
use crate::view::{AnyView, ViewMaker};
use crate::{Change, MeshLoader};

/// Names a node. Ids are small and are reused, so they can index the app's own objects.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NodeId(pub(crate) u32);

impl NodeId {
    /// The id as an index.
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// What the app draws for one entity.
#[derive(Debug)]
pub struct SceneNode {
    /// Where to draw it this frame: interpolated between ticks, with corrections smoothed.
    pub pose: Pose,
    /// Its scale this frame.
    pub scale: Vec3,
    /// Whether to draw it. Only a view changes this.
    pub visible: bool,
    id: NodeId,
    entity: EntityId,
    mesh_name: String,
    mesh: Option<Arc<Mesh>>,
}

impl SceneNode {
    /// Its id.
    pub fn id(&self) -> NodeId {
        self.id
    }

    /// Its entity in the predicted world. A rollback may change this, so never put it in an input.
    pub fn entity(&self) -> EntityId {
        self.entity
    }

    /// The name of its mesh, which may be empty.
    pub fn mesh_name(&self) -> &str {
        &self.mesh_name
    }

    /// Its mesh, if the loader gave one.
    pub fn mesh(&self) -> Option<&Arc<Mesh>> {
        self.mesh.as_ref()
    }
}

pub(crate) struct Entry {
    pub node: SceneNode,
    pub views: Vec<Box<dyn AnyView>>,
    track: Track,
    is_shown: bool,
    is_alive: bool,
}

#[derive(Default)]
pub(crate) struct Scene {
    pub loader: Option<Box<dyn MeshLoader>>,
    pub view_makers: Vec<ViewMaker>,
    pub smoothing: Smoothing,
    /// By the entity's key, which a rollback that shifts ids leaves alone.
    entries: BTreeMap<u64, Entry>,
    /// For each node: the key of its last entity, and whether the app handed it over.
    nodes: Vec<(u64, bool)>,
    pool: BTreeMap<String, Vec<NodeId>>,
    /// `None` while it loads.
    meshes: BTreeMap<String, Option<Result<Arc<Mesh>, String>>>,
}

/// Each entity with a node: its key, id, node and pose.
fn nodes_of(world: &World) -> impl Iterator<Item = (u64, EntityId, &Node, Pose)> {
    world.iter::<Node>().filter_map(|(handle, node)| {
        Some((world.key_of(handle.id()).ok()?, handle.id(), node, world.pose(handle.id()).ok()?))
    })
}

impl Scene {
    pub fn shown(&self) -> impl Iterator<Item = &Entry> {
        self.entries.values().filter(|entry| entry.is_shown)
    }

    pub fn entry(&self, id: NodeId) -> Option<&Entry> {
        let entry = self.entries.get(&self.nodes.get(id.index())?.0)?;
        (entry.is_shown && entry.node.id == id).then_some(entry)
    }

    pub fn hand_over(&mut self, mesh: &str) -> NodeId {
        let id = self.new_node(true);
        self.pool.entry(mesh.into()).or_default().push(id);
        id
    }

    fn new_node(&mut self, is_handed_over: bool) -> NodeId {
        self.nodes.push((0, is_handed_over));
        NodeId(self.nodes.len() as u32 - 1)
    }

    pub fn track(&mut self, world: &World) {
        for (key, _, _, pose) in nodes_of(world) {
            if let Some(entry) = self.entries.get_mut(&key) {
                entry.track.set(world.tick(), pose, self.smoothing);
            }
        }
    }

    pub fn present(
        &mut self,
        world: &World,
        fraction: f32,
        elapsed: Duration,
        changes: &mut Vec<Change>,
    ) {
        while let Some((name, mesh)) = self.loader.as_mut().and_then(|loader| loader.poll()) {
            self.meshes.insert(name, Some(mesh.map(Arc::new)));
        }
        self.release_dead(world, changes);
        for (key, id, state, pose) in nodes_of(world) {
            if !self.entries.contains_key(&key) {
                self.add(key, state, Track::new(world.tick(), pose));
            }
            let Some(Entry { node, views, track, is_shown, .. }) = self.entries.get_mut(&key)
            else {
                continue;
            };
            (node.entity, node.scale) = (id, state.scale);
            node.pose = track.sample(fraction, elapsed);
            if !*is_shown {
                match self.meshes.get(&node.mesh_name) {
                    Some(None) if !self.nodes[node.id.index()].1 => continue,
                    Some(Some(Ok(mesh))) => node.mesh = Some(mesh.clone()),
                    Some(Some(Err(reason))) => {
                        let message =
                            format!("the mesh {:?} cannot be used: {reason}", node.mesh_name);
                        changes.push(Change::Failed(id, Error::custom(message)));
                    }
                    _ => {}
                }
                *is_shown = true;
                changes.push(Change::NodeShown(node.id));
                views.extend(self.view_makers.iter().filter_map(|make| make(world, id)));
                views.iter_mut().for_each(|view| note(id, view.loaded(world, node), changes));
            }
            views
                .iter_mut()
                .for_each(|view| note(id, view.presented(world, node, elapsed), changes));
        }
    }

    /// An entity that names another mesh gets another node, like a new one.
    fn release_dead(&mut self, world: &World, changes: &mut Vec<Change>) {
        for (key, _, state, _) in nodes_of(world) {
            if let Some(entry) = self.entries.get_mut(&key) {
                entry.is_alive = entry.node.mesh_name == state.mesh;
            }
        }
        for (_, mut entry) in
            self.entries.extract_if(.., |_, entry| !std::mem::take(&mut entry.is_alive))
        {
            for view in &mut entry.views {
                note(entry.node.entity, view.destroyed(&mut entry.node), changes);
            }
            changes.extend(entry.is_shown.then_some(Change::NodeHidden(entry.node.id)));
            self.pool.entry(entry.node.mesh_name).or_default().push(entry.node.id);
        }
    }

    fn add(&mut self, key: u64, state: &Node, track: Track) {
        let pooled = self.pool.get_mut(&state.mesh).and_then(Vec::pop);
        let id = pooled.unwrap_or_else(|| self.new_node(false));
        let (owner, is_handed_over) = &mut self.nodes[id.index()];
        *owner = key;
        if let Some(loader) = &mut self.loader
            && !(*is_handed_over || state.mesh.is_empty() || self.meshes.contains_key(&state.mesh))
        {
            self.meshes.insert(state.mesh.clone(), None);
            loader.request(&state.mesh);
        }
        let node = SceneNode {
            pose: Pose::default(),
            scale: state.scale,
            visible: true,
            id,
            entity: EntityId::default(),
            mesh_name: state.mesh.clone(),
            mesh: None,
        };
        self.entries.insert(
            key,
            Entry { node, views: Vec::new(), track, is_shown: false, is_alive: false },
        );
    }
}

fn note(entity: EntityId, outcome: Result, changes: &mut Vec<Change>) {
    changes.extend(outcome.err().map(|error| Change::Failed(entity, error)));
}
