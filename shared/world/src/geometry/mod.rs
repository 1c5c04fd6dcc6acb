//! Triangle meshes, and the collision shapes that are made from them once for a whole game.

mod terrain;

pub use terrain::HeightGrid;
pub(crate) use terrain::{Heightfield, TileMap};

use std::collections::BTreeMap;
use std::sync::OnceLock;

use rapier3d::prelude::{Aabb, MassProperties, SharedShape, TriMeshFlags, Vector};

use crate::names::unknown_name;
use crate::sim_version::SimVersion;
use crate::state::digest;
use crate::{Error, Pose, Result, State, Vec3};

/// A list of triangles.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Mesh {
    /// The corners.
    pub vertices: Vec<Vec3>,
    /// Three indices into `vertices` for each triangle, counter-clockwise.
    pub triangles: Vec<[u32; 3]>,
    /// What `sim_version` 1 read from the same file, where that differs.
    #[doc(hidden)]
    pub in_version_1: Option<Box<Mesh>>,
}

impl Mesh {
    /// A mesh from its parts.
    pub fn new(vertices: Vec<Vec3>, triangles: Vec<[u32; 3]>) -> Self {
        Mesh { vertices, triangles, in_version_1: None }
    }

    fn check(&self) -> Result<(), String> {
        if !self.vertices.iter().all(|vertex| vertex.length() < 1e9) {
            return Err("a vertex is not finite, or absurdly far out".into());
        }
        if self.triangles.iter().flatten().any(|&index| index as usize >= self.vertices.len()) {
            return Err("a triangle names a vertex that it does not have".into());
        }
        if self.triangles.is_empty() {
            return Err("it must have at least one triangle".into());
        }
        self.in_version_1.as_ref().map_or(Ok(()), |mesh| mesh.check())
    }

    fn under(&self, version: SimVersion) -> &Mesh {
        self.in_version_1.as_deref().filter(|_| version == SimVersion::V1).unwrap_or(self)
    }

    fn points(&self) -> Vec<Vector> {
        self.vertices.iter().map(|vertex| vertex.to_engine()).collect()
    }
}

/// A named part of a level that every machine has, so that saves need not hold it.
pub(crate) enum Geometry {
    Mesh(Mesh),
    /// The lowest and the highest corner of each of a tile map's boxes.
    Boxes(Vec<[Vec3; 2]>),
}

/// Which shape a collider takes from a piece of geometry.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum View {
    Bounds,
    Hull,
    Exact,
}

/// A shape, and how a kilogram is spread over it.
pub(crate) struct MeshShape {
    pub shape: SharedShape,
    pub unit_mass: MassProperties,
}

struct Entry {
    name: String,
    geometry: Geometry,
    /// These are by version, and the shapes also by view. Each shape is made when it is first used.
    digests: [u64; 2],
    shapes: [[OnceLock<Option<MeshShape>>; 3]; 2],
}

/// A game's geometry, sorted by name.
pub(crate) struct Meshes(Vec<Entry>);

impl Meshes {
    /// Gives the name of one that is unusable, with the reason.
    pub(crate) fn new(all: BTreeMap<String, Geometry>) -> Result<Self, (String, String)> {
        let entry = |(name, geometry): (String, Geometry)| {
            if let Geometry::Mesh(mesh) = &geometry {
                mesh.check().map_err(|reason| (name.clone(), reason))?;
            }
            let digests = [SimVersion::V1, SimVersion::V2].map(|version| geometry.digest(version));
            Ok(Entry { name, geometry, digests, shapes: Default::default() })
        };
        all.into_iter().map(entry).collect::<Result<_, _>>().map(Meshes)
    }

    pub(crate) fn digest(&self, version: SimVersion) -> u64 {
        let named = |entry: &Entry| (entry.name.clone(), entry.digests[version as usize - 1]);
        digest(|out| self.0.iter().for_each(|entry| named(entry).write(out)))
    }

    pub fn index_of(&self, name: &str) -> Result<usize> {
        self.0.binary_search_by(|entry| entry.name.as_str().cmp(name)).map_err(|_| {
            let known: Vec<_> = self.0.iter().map(|entry| &entry.name).collect();
            let unknown = unknown_name("collision mesh", name, &known);
            let advice =
                "a level lists its own in `collision_meshes`, `heightfields` and `tile_maps`";
            Error::Unknown(format!("{unknown}; {advice}").into())
        })
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn name(&self, index: usize) -> &str {
        self.0.get(index).map_or("", |entry| &entry.name)
    }

    /// There is none for the hull of a flat mesh.
    pub fn shape(&self, index: usize, view: View, version: SimVersion) -> Option<&MeshShape> {
        let entry = self.0.get(index)?;
        let make = || {
            let shape = entry.geometry.shape(view, version)?;
            Some(MeshShape { unit_mass: unit_mass(&shape), shape })
        };
        entry.shapes[version as usize - 1][view as usize].get_or_init(make).as_ref()
    }
}

impl Geometry {
    fn digest(&self, version: SimVersion) -> u64 {
        // Not in the buffer that `digest` keeps, which would stay as large as the largest mesh.
        let mut bytes = Vec::new();
        match self {
            Geometry::Mesh(mesh) => {
                mesh.under(version).vertices.write(&mut bytes);
                mesh.under(version).triangles.write(&mut bytes);
            }
            Geometry::Boxes(boxes) => boxes.write(&mut bytes),
        }
        xxhash_rust::xxh3::xxh3_64(&bytes)
    }

    fn shape(&self, view: View, version: SimVersion) -> Option<SharedShape> {
        let points = match self {
            Geometry::Mesh(mesh) => mesh.under(version).points(),
            Geometry::Boxes(boxes) => {
                boxes.iter().flat_map(|ends| bounds(ends).vertices()).collect()
            }
        };
        let whole = Aabb::from_points(points.iter().copied());
        match (view, self) {
            (View::Bounds, _) => Some(SharedShape::compound(vec![placed_box(whole)])),
            (View::Hull, _) if whole.half_extents().min_element() <= 0.0 => None,
            (View::Hull, _) => SharedShape::convex_hull(&points),
            (View::Exact, Geometry::Boxes(boxes)) => {
                Some(SharedShape::compound(boxes.iter().map(bounds).map(placed_box).collect()))
            }
            (View::Exact, Geometry::Mesh(mesh)) => {
                let triangles = mesh.under(version).triangles.clone();
                let flags = triangle_flags(version, &points, &triangles);
                SharedShape::trimesh_with_flags(points, triangles, flags).ok()
            }
        }
    }
}

fn bounds([low, high]: &[Vec3; 2]) -> Aabb {
    Aabb::new(low.to_engine(), high.to_engine())
}

fn placed_box(bounds: Aabb) -> (rapier3d::prelude::Pose, SharedShape) {
    let half = bounds.half_extents();
    let center = Pose::from(Vec3::from_engine(bounds.center())).to_engine();
    (center, SharedShape::cuboid(half.x, half.y, half.z))
}

fn triangle_flags(version: SimVersion, points: &[Vector], triangles: &[[u32; 3]]) -> TriMeshFlags {
    let has_three_corners = |corners: &[u32; 3]| {
        let [a, b, c] = corners.map(|corner| points[corner as usize]);
        a != b && b != c && a != c
    };
    match version {
        SimVersion::V1 => TriMeshFlags::FIX_INTERNAL_EDGES,
        // Deleting every triangle would leave the engine a mesh that it cannot take.
        SimVersion::V2 if !triangles.iter().any(has_three_corners) => TriMeshFlags::empty(),
        // An exporter makes a face two-sided by writing it twice, and the two normals would cancel.
        SimVersion::V2 => {
            TriMeshFlags::FIX_INTERNAL_EDGES_TWO_SIDED
                | TriMeshFlags::DELETE_DEGENERATE_TRIANGLES
                | TriMeshFlags::DELETE_DUPLICATE_TRIANGLES
        }
    }
}

/// An open or flat mesh encloses no volume, so its bounding box stands in for it.
fn unit_mass(shape: &SharedShape) -> MassProperties {
    let bounds = shape.compute_local_aabb();
    let mut as_box =
        MassProperties::from_cuboid(1.0, bounds.half_extents().max(Vector::splat(0.005)));
    as_box.local_com = bounds.center();
    let own = shape.mass_properties(1.0);
    let is_sound = (0.01..=1.01).contains(&(own.mass() / as_box.mass()))
        && bounds.contains_local_point(own.local_com)
        && own.principal_inertia().min_element() > 0.0;
    let mut spread = if is_sound { own } else { as_box };
    spread.set_mass(1.0, true);
    spread
}
