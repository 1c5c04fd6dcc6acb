//! Loads the meshes that nodes name.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError, mpsc};

use tickseal::Mesh;

use crate::mesh_files::read_mesh;

/// Loads the meshes that nodes name, without making a frame wait.
pub trait MeshLoader: Send + Sync + 'static {
    /// Starts on a mesh. Each name is requested once.
    fn request(&mut self, name: &str);

    /// Gives a mesh whose loading has ended, with its name, if there is one.
    fn poll(&mut self) -> Option<(String, Result<Mesh, String>)>;
}

type Loaded = Arc<Mutex<Vec<(String, Result<Mesh, String>)>>>;

/// Reads `.gltf` and `.glb` files from a folder, on a thread of its own.
pub struct GltfLoader {
    requests: mpsc::Sender<String>,
    loaded: Loaded,
}

impl GltfLoader {
    /// A loader for which a mesh's name is its path within `folder`.
    pub fn new(folder: impl Into<PathBuf>) -> Self {
        let (folder, loaded, (requests, names)) =
            (folder.into(), Loaded::default(), mpsc::channel::<String>());
        let results = loaded.clone();
        std::thread::spawn(move || {
            for name in names {
                let mesh = read_mesh(&folder, &name);
                results.lock().unwrap_or_else(PoisonError::into_inner).push((name, mesh));
            }
        });
        GltfLoader { requests, loaded }
    }
}

impl MeshLoader for GltfLoader {
    fn request(&mut self, name: &str) {
        // The thread ends only when this sender is dropped.
        self.requests.send(name.into()).ok();
    }

    fn poll(&mut self) -> Option<(String, Result<Mesh, String>)> {
        self.loaded.lock().unwrap_or_else(PoisonError::into_inner).pop()
    }
}
