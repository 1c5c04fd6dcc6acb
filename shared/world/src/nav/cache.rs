//! Keeps navigation meshes for a game's worlds to share.
//!
//! A mesh follows from the obstacles, which are state. So it is neither copied nor saved, and
//! nothing that is found or missed here can change a result.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::mesh::{NavMesh, Scene, Size, TileCache};
use super::{AgentSize, NavAgent, v1};
use crate::World;
use crate::game::SimVersion;

const SHARED_SCENES: usize = 16;
const SIZES_OF_A_SCENE: usize = 64;
/// The sizes of agent for which a level's whole mesh is made before play.
const PREPARED_SIZES: usize = 4;

#[derive(Default)]
pub(crate) struct NavCache {
    pub(super) grids: v1::WalkableCache,
    /// From the oldest.
    scenes: Mutex<Vec<Arc<SceneMeshes>>>,
    tiles: Arc<TileCache>,
}

/// One arrangement of obstacles, and its mesh for each size of agent.
struct SceneMeshes {
    digest: u64,
    scene: Arc<Scene>,
    meshes: Mutex<Vec<Arc<NavMesh>>>,
}

/// The scene that a world last used, which other rooms cannot push out of the cache.
#[derive(Default)]
pub(crate) struct SceneSlot(Mutex<Option<Arc<SceneMeshes>>>);

impl SceneSlot {
    pub fn copy_from(&mut self, other: &SceneSlot) {
        lock(&self.0).clone_from(&lock(&other.0));
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

fn find_or_add<T>(
    kept: &Mutex<Vec<Arc<T>>>,
    most: usize,
    is_it: impl Fn(&T) -> bool,
    make: impl FnOnce() -> T,
) -> Arc<T> {
    let known = lock(kept).iter().find(|known| is_it(known)).cloned();
    known.unwrap_or_else(|| {
        let (made, mut kept) = (Arc::new(make()), lock(kept));
        let excess = kept.len().saturating_sub(most - 1);
        kept.drain(..excess);
        kept.push(made.clone());
        made
    })
}

impl World {
    pub(super) fn nav_mesh(&self, size: &AgentSize) -> Arc<NavMesh> {
        let (cache, obstacles) = (&self.game().nav_cache, &self.physics.obstacles);
        let (digest, mut slot) = (obstacles.digest(), lock(&self.nav_scene.0));
        slot.take_if(|known| known.digest != digest);
        let known = slot.get_or_insert_with(|| {
            let make = || SceneMeshes {
                digest,
                scene: Scene::new(self.game(), obstacles).into(),
                meshes: Mutex::default(),
            };
            find_or_add(&cache.scenes, SHARED_SCENES, |known| known.digest == digest, make)
        });
        let size = Size::of(size);
        let make = || NavMesh::new(known.scene.clone(), size, cache.tiles.clone());
        find_or_add(&known.meshes, SIZES_OF_A_SCENE, |mesh| mesh.size == size, make)
    }
}

/// Makes the mesh of a level that has just started, for the sizes of agent that it or the game's
/// classes have. A large terrain takes a second or so, which no tick should.
pub(crate) fn prepare(world: &World) {
    let game = world.game();
    let Some(nav) = game.column_of::<NavAgent>().filter(|_| game.rules_version != SimVersion::V1)
    else {
        return;
    };
    let of_classes =
        game.classes.iter().filter(|class| class.columns.contains(&nav)).map(|class| {
            let mut agent = game.kinds[nav].one_default(false);
            let presets =
                class.presets.iter().filter(|preset| preset.column == nav && !preset.is_props);
            presets.for_each(|preset| drop(preset.apply(&mut *agent, 0)));
            agent.typed::<NavAgent>()[0].size()
        });
    let mut sizes = Vec::new();
    for size in world.iter::<NavAgent>().map(|(_, agent)| agent.size()).chain(of_classes) {
        if sizes.len() < PREPARED_SIZES && !sizes.contains(&size) && size.check().is_ok() {
            world.nav_mesh(&size).bake_all();
            sizes.push(size);
        }
    }
}
