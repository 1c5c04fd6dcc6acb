//! Keeps navigation meshes for a game's worlds to share.
//!
//! A mesh follows from the obstacles, which are state. So it is neither copied nor saved, and
//! nothing that is found or missed here can change a result.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::mesh::{NavMesh, Scene, Size, TileCache};
use super::{AgentSize, v1};
use crate::physics::Physics;

const SHARED_SCENES: usize = 16;
const SIZES_OF_A_SCENE: usize = 64;

#[derive(Default)]
pub(crate) struct NavCache {
    pub grids: v1::WalkableCache,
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

impl SceneSlot {
    pub fn mesh(&self, cache: &NavCache, physics: &Physics, size: &AgentSize) -> Arc<NavMesh> {
        let obstacles = &physics.obstacles;
        let (digest, mut slot) = (obstacles.digest(), lock(&self.0));
        slot.take_if(|known| known.digest != digest);
        let known = slot.get_or_insert_with(|| {
            let make = || SceneMeshes {
                digest,
                scene: Scene::new(&physics.setup, obstacles).into(),
                meshes: Mutex::default(),
            };
            find_or_add(&cache.scenes, SHARED_SCENES, |known| known.digest == digest, make)
        });
        let size = Size::of(size);
        let make = || NavMesh::new(known.scene.clone(), size, cache.tiles.clone());
        find_or_add(&known.meshes, SIZES_OF_A_SCENE, |mesh| mesh.size == size, make)
    }
}
