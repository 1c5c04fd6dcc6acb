//! Triangle meshes, and the collision shapes made from them once for a whole game.

use rapier3d::prelude::{Aabb, SharedShape, TriMeshFlags};

use crate::tracked::digest;
use crate::{Pose, State, Vec3};

/// A list of triangles.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Mesh {
    /// The corners.
    pub vertices: Vec<Vec3>,
    /// Three indices into `vertices` for each triangle, counter-clockwise.
    pub triangles: Vec<[u32; 3]>,
}

impl Mesh {
    /// A mesh from its parts.
    pub fn new(vertices: Vec<Vec3>, triangles: Vec<[u32; 3]>) -> Self {
        Mesh { vertices, triangles }
    }
}

pub(crate) struct CollisionMesh {
    pub digest: u64,
    pub bounds: SharedShape,
    /// A flat mesh has no hull.
    pub hull: Option<SharedShape>,
    pub triangles: SharedShape,
}

impl CollisionMesh {
    pub(super) fn new(mesh: Mesh) -> Result<Self, String> {
        if !mesh.vertices.iter().all(|vertex| vertex.length() < 1e9) {
            return Err("a vertex is not finite, or absurdly far out".into());
        }
        if mesh.triangles.iter().flatten().any(|&index| index as usize >= mesh.vertices.len()) {
            return Err("a triangle names a vertex that it does not have".into());
        }
        let digest = digest(|out| {
            mesh.vertices.write(out);
            mesh.triangles.write(out);
        });
        let points: Vec<_> = mesh.vertices.iter().map(|vertex| vertex.to_engine()).collect();
        let flags = TriMeshFlags::FIX_INTERNAL_EDGES;
        let triangles = SharedShape::trimesh_with_flags(points.clone(), mesh.triangles, flags)
            .map_err(|error| error.to_string())?;
        let aabb = Aabb::from_points(points.iter().copied());
        let half = aabb.half_extents();
        let center = Pose::from(Vec3::from_engine(aabb.center())).to_engine();
        let bounds =
            SharedShape::compound(vec![(center, SharedShape::cuboid(half.x, half.y, half.z))]);
        let hull = (half.min_element() > 0.0).then(|| SharedShape::convex_hull(&points)).flatten();
        Ok(CollisionMesh { digest, bounds, hull, triangles })
    }
}
