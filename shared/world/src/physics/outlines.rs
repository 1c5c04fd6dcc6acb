//! Colliders as a tool draws them.

use rapier3d::prelude::{self as engine, TypedShape};

use super::Physics;
use crate::state::digest;
use crate::{EntityId, Mesh, Pose, State, Vec3};

/// One collider, relative to its body.
pub struct Outline {
    /// `ball`, `box`, `capsule`, `cylinder` or `mesh`.
    pub kind: &'static str,
    /// That of its bounding box.
    pub size: Vec3,
    /// Where it sits.
    pub offset: Pose,
    /// Whether it stops anything.
    pub is_solid: bool,
    shape: engine::SharedShape,
}

impl Outline {
    fn new(shape: &engine::SharedShape, offset: engine::Pose, is_solid: bool) -> Self {
        let kind = match shape.as_typed_shape() {
            TypedShape::Ball(_) => "ball",
            TypedShape::Capsule(_) => "capsule",
            TypedShape::Cylinder(_) => "cylinder",
            TypedShape::TriMesh(_) | TypedShape::ConvexPolyhedron(_) => "mesh",
            TypedShape::Compound(parts) if parts.shapes().len() == 1 => {
                let (inner_offset, inner) = &parts.shapes()[0];
                return Outline::new(inner, offset * *inner_offset, is_solid);
            }
            TypedShape::Compound(_) => "mesh",
            _ => "box",
        };
        let size = Vec3::from_engine(shape.compute_local_aabb().extents());
        Outline { kind, size, offset: Pose::from_engine(&offset), is_solid, shape: shape.clone() }
    }

    /// Tells one mesh from another by a sample of its vertices, as this is asked on every frame.
    pub fn mesh_key(&self) -> Option<u64> {
        if let Some(boxes) = self.shape.as_compound().map(|tiles| tiles.aabbs()) {
            let sample = boxes
                .iter()
                .step_by(boxes.len() / 32 + 1)
                .map(|bounds| Vec3::from_engine(bounds.maxs));
            return Some(digest(|out| {
                (boxes.len() as u64, self.size, sample.collect::<Vec<_>>()).write(out)
            }));
        }
        let hull = || self.shape.as_convex_polyhedron().map(|hull| hull.points());
        let points = self.shape.as_trimesh().map(|mesh| mesh.vertices()).or_else(hull)?;
        let sample = points.iter().step_by(points.len() / 32 + 1);
        Some(digest(|out| {
            (points.len() as u64, self.size, self.shape.is_convex()).write(out);
            sample.for_each(|&point| Vec3::from_engine(point).write(out));
        }))
    }

    /// Its triangles, if it is a mesh.
    pub fn mesh(&self) -> Option<Mesh> {
        let (points, triangles) = match self.shape.as_typed_shape() {
            TypedShape::TriMesh(mesh) => (mesh.vertices().to_vec(), mesh.indices().to_vec()),
            TypedShape::Compound(tiles) => {
                let (mut points, mut triangles) = (Vec::new(), Vec::new());
                for (corners, faces) in tiles.aabbs().iter().map(engine::Aabb::to_trimesh) {
                    triangles.extend(
                        faces.iter().map(|face| face.map(|corner| corner + points.len() as u32)),
                    );
                    points.extend(corners);
                }
                (points, triangles)
            }
            _ => self.shape.as_convex_polyhedron()?.to_trimesh(),
        };
        Some(Mesh::new(points.into_iter().map(Vec3::from_engine).collect(), triangles))
    }
}

impl Physics {
    /// The entity's colliders, and whether its body is fixed.
    pub fn outlines(&self, id: EntityId) -> (Vec<Outline>, bool) {
        let Some((body, engine)) = self.body(id).zip(self.engine.as_ref()) else {
            return Default::default();
        };
        let outline = |collider: &engine::Collider| {
            let is_solid = !collider.is_sensor() && !collider.collision_groups().filter.is_empty();
            Outline::new(
                collider.shared_shape(),
                collider.position_wrt_parent().copied().unwrap_or_default(),
                is_solid,
            )
        };
        (
            body.colliders()
                .iter()
                .filter_map(|&handle| engine.colliders.get(handle))
                .map(outline)
                .collect(),
            body.is_fixed(),
        )
    }
}
