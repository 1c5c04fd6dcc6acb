//! Merges the nodes of a glTF scene into one mesh.

use tickseal::{Mesh, Quat, Vec3};

use super::MAX_ELEMENTS;
use super::accessors::Accessors;
use super::document::{Attributes, Document, Node, Primitive};

const MAX_NODE_DEPTH: usize = 256;
const DRACO: &str = "KHR_draco_mesh_compression";

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Reading {
    AtRest,
    /// As `sim_version` 1 read a file, with no instances, morphs or skins. Its replays need that shape.
    Version1,
}

#[derive(Clone, Copy)]
enum Transform {
    Matrix([f32; 16]),
    Parts { scale: [f32; 3], rotation: Quat, translation: Vec3 },
}

impl Transform {
    fn of(node: &Node) -> Self {
        node.matrix.map(Transform::Matrix).unwrap_or(Transform::Parts {
            scale: node.scale.unwrap_or([1.0; 3]),
            rotation: node.rotation.map_or(Quat::IDENTITY, Quat::from),
            translation: node.translation.unwrap_or_default().into(),
        })
    }

    /// A mesh's vertices are part of a game's identity, so the order of these sums must stay.
    fn apply(&self, point: Vec3) -> Vec3 {
        match *self {
            Transform::Matrix(matrix) => {
                let column = |index: usize| {
                    Vec3::new(matrix[index * 4], matrix[index * 4 + 1], matrix[index * 4 + 2])
                };
                column(0) * point.x + column(1) * point.y + column(2) * point.z + column(3)
            }
            Transform::Parts { scale: [x, y, z], rotation, translation } => {
                rotation * Vec3::new(point.x * x, point.y * y, point.z * z) + translation
            }
        }
    }
}

/// From the innermost.
fn place(transforms: &[Transform], point: Vec3) -> Vec3 {
    transforms.iter().fold(point, |point, transform| transform.apply(point))
}

fn narrow<const N: usize>(numbers: [f64; N]) -> [f32; N] {
    numbers.map(|number| number as f32)
}

pub(super) struct SceneReader<'r> {
    document: &'r Document,
    accessors: &'r Accessors<'r>,
    reading: Reading,
    parents: Vec<Option<usize>>,
    visited: Vec<bool>,
    mesh: Mesh,
    /// Whether both readings are the same so far.
    is_plain: bool,
}

impl<'r> SceneReader<'r> {
    /// Also gives whether the other reading is sure to be the same.
    pub fn read(
        document: &'r Document,
        accessors: &'r Accessors<'r>,
        reading: Reading,
    ) -> Result<(Mesh, bool), String> {
        let mut parents = vec![None; document.nodes.len()];
        for (index, node) in document.nodes.iter().enumerate() {
            for &child in &node.children {
                parents.get_mut(child).into_iter().for_each(|parent| *parent = Some(index));
            }
        }
        let visited = vec![false; parents.len()];
        let mut reader = SceneReader {
            document,
            accessors,
            reading,
            parents,
            visited,
            mesh: Mesh::default(),
            is_plain: true,
        };
        reader.add_scene()?;
        if reader.mesh.triangles.is_empty() {
            Err("it has no triangles".into())
        } else {
            Ok((reader.mesh, reader.is_plain))
        }
    }

    /// The default scene, or else the first that has triangles. A file with no scene is a library of meshes.
    fn add_scene(&mut self) -> Result<(), String> {
        let Document { scene, scenes, meshes, .. } = self.document;
        if let Some(default) = scenes.get(scene.unwrap_or(0)) {
            for scene in [default].into_iter().chain(scenes) {
                if self.mesh.triangles.is_empty() {
                    self.accessors.count(self.visited.len() / 8)?;
                    self.visited.fill(false);
                    scene
                        .nodes
                        .iter()
                        .try_for_each(|&node| self.add_node(node, &mut Vec::new()))?;
                }
            }
            return Ok(());
        }
        self.is_plain = false;
        if self.reading == Reading::AtRest {
            let roots: Vec<_> =
                (0..self.parents.len()).filter(|&node| self.parents[node].is_none()).collect();
            roots.into_iter().try_for_each(|node| self.add_node(node, &mut Vec::new()))?;
        }
        if self.mesh.triangles.is_empty() {
            (0..meshes.len()).try_for_each(|mesh| self.add_mesh(mesh, &Node::default(), &[]))?;
        }
        Ok(())
    }

    fn add_node(&mut self, index: usize, transforms: &mut Vec<Transform>) -> Result<(), String> {
        let node = self.document.nodes.get(index).ok_or("it names a node that it does not have")?;
        if std::mem::replace(&mut self.visited[index], true) || transforms.len() == MAX_NODE_DEPTH {
            return Err(not_a_tree());
        }
        self.accessors.count(100 + node.children.len())?;
        transforms.insert(0, Transform::of(node));
        node.mesh.into_iter().try_for_each(|mesh| self.add_mesh(mesh, node, transforms))?;
        node.children.iter().try_for_each(|&child| self.add_node(child, transforms))?;
        transforms.remove(0);
        Ok(())
    }

    fn add_mesh(
        &mut self,
        index: usize,
        node: &Node,
        transforms: &[Transform],
    ) -> Result<(), String> {
        let mesh =
            self.document.meshes.get(index).ok_or("it names a mesh that it does not have")?;
        let is_at_rest = self.reading == Reading::AtRest;
        let weights =
            if is_at_rest { node.weights.as_ref().unwrap_or(&mesh.weights) } else { &[][..] };
        let skin = node.skin.filter(|_| is_at_rest);
        let instancing = node.extensions.instancing.as_ref().filter(|_| is_at_rest);
        let instances = instancing
            .map(|instancing| self.instances(&instancing.attributes))
            .transpose()?
            .flatten();
        self.is_plain &= weights.is_empty() && skin.is_none() && instances.is_none();
        for part in &mesh.primitives {
            self.accessors.count(100)?;
            let Some((mut points, corners)) = self.triangles(part)? else { continue };
            self.morph(&mut points, part, weights)?;
            // The joints alone place a skinned mesh, and its own node does not.
            let is_skinned = skin.map_or(Ok(false), |skin| self.bend(&mut points, part, skin))?;
            let transforms = if is_skinned { &[] } else { transforms };
            match &instances {
                None => self.append(&points, &corners, transforms)?,
                Some(all) => all.iter().try_for_each(|one| {
                    self.append(&points, &corners, &[&[*one], transforms].concat())
                })?,
            }
        }
        Ok(())
    }

    fn points(&self, accessor: usize) -> Result<Vec<Vec3>, String> {
        Ok(self.accessors.read(accessor)?.into_iter().map(|point| narrow(point).into()).collect())
    }

    /// There are none in a part of points or lines, or in one with no positions.
    #[allow(clippy::type_complexity)]
    fn triangles(&self, part: &Primitive) -> Result<Option<(Vec<Vec3>, Vec<[u32; 3]>)>, String> {
        let (Some(&positions), mode @ 4..=6) =
            (part.attributes.get("POSITION"), part.mode.unwrap_or(4))
        else {
            return Ok(None);
        };
        if part.extensions.contains_key(DRACO) && !self.accessors.has_data(positions) {
            return Err(super::compressed(DRACO));
        }
        let points = self.points(positions)?;
        let order: Vec<u32> = match part.indices {
            Some(indices) => {
                self.accessors.read(indices)?.into_iter().map(|[index]| index as u32).collect()
            }
            None => (0..points.len() as u32).collect(),
        };
        if order.iter().any(|&corner| corner as usize >= points.len()) {
            return Err("a triangle has a missing corner".into());
        }
        let later = 2..order.len();
        let corners = match mode {
            4 => order.as_chunks().0.to_vec(),
            5 => later
                .map(|last| [order[last - 2], order[last - 1 + last % 2], order[last - last % 2]])
                .collect(),
            _ => later.map(|last| [order[last - 1], order[last], order[0]]).collect(),
        };
        Ok(Some((points, corners)))
    }

    fn morph(&self, points: &mut [Vec3], part: &Primitive, weights: &[f32]) -> Result<(), String> {
        for (target, &weight) in
            part.targets.iter().zip(weights).filter(|(_, weight)| **weight != 0.0)
        {
            let shifts =
                target.get("POSITION").map_or(Ok(Vec::new()), |&shifts| self.points(shifts))?;
            points.iter_mut().zip(shifts).for_each(|(point, shift)| *point += shift * weight);
        }
        Ok(())
    }

    /// Poses the points by their joints. Gives false for a part that has none.
    fn bend(&self, points: &mut [Vec3], part: &Primitive, skin: usize) -> Result<bool, String> {
        let joints = self.joints(skin)?;
        let mut sums = vec![(Vec3::ZERO, 0.0); points.len()];
        let attribute =
            |name: &str, set: usize| part.attributes.get(&format!("{name}_{set}")).copied();
        let sets: Vec<_> = (0..)
            .map_while(|set| attribute("JOINTS", set).zip(attribute("WEIGHTS", set)))
            .collect();
        for &(indices, weights) in &sets {
            let influences = self
                .accessors
                .read::<4>(indices)?
                .into_iter()
                .zip(self.accessors.read::<4>(weights)?);
            for ((&point, sum), (indices, weights)) in points.iter().zip(&mut sums).zip(influences)
            {
                for (index, weight) in
                    indices.into_iter().zip(narrow(weights)).filter(|&(_, weight)| weight != 0.0)
                {
                    let joint = joints
                        .get(index as usize)
                        .ok_or("a vertex names a joint that its skin does not have")?;
                    *sum = (sum.0 + joint.apply(point) * weight, sum.1 + weight);
                }
            }
        }
        for (point, (sum, weight)) in points.iter_mut().zip(sums).filter(|(_, sum)| sum.1 > 0.0) {
            *point = sum / weight;
        }
        Ok(!sets.is_empty())
    }

    /// For each joint, the transform from the mesh as it was bound to the scene.
    fn joints(&self, skin: usize) -> Result<Vec<Transform>, String> {
        let skin = self.document.skins.get(skin).ok_or("it names a skin that it does not have")?;
        let unbind = skin
            .inverse_bind_matrices
            .map_or(Ok(Vec::new()), |matrices| self.accessors.read::<16>(matrices))?;
        let joint = |(index, &node): (usize, &usize)| {
            let lineage = std::iter::successors(Some(node), |&node| *self.parents.get(node)?)
                .take(MAX_NODE_DEPTH + 1);
            let nodes = lineage.map(|node| self.document.nodes.get(node).map(Transform::of));
            let own = unbind.get(index).map(|&matrix| Some(Transform::Matrix(narrow(matrix))));
            let chain: Vec<_> = own
                .into_iter()
                .chain(nodes)
                .collect::<Option<_>>()
                .ok_or("a skin names a node that it does not have")?;
            self.accessors.count(chain.len() * 16)?;
            let origin = place(&chain, Vec3::ZERO);
            let columns = [
                place(&chain, Vec3::X) - origin,
                place(&chain, Vec3::Y) - origin,
                place(&chain, Vec3::Z) - origin,
                origin,
            ];
            let columns = columns.map(|Vec3 { x, y, z }| [x, y, z, 0.0]);
            Ok(Transform::Matrix(std::array::from_fn(|index| columns[index / 4][index % 4])))
        };
        skin.joints.iter().enumerate().map(joint).collect()
    }

    /// There are none if the attributes place nothing, and the mesh is then there once.
    fn instances(&self, attributes: &Attributes) -> Result<Option<Vec<Transform>>, String> {
        let points = |name: &str| {
            attributes.get(name).map_or(Ok(Vec::new()), |&accessor| self.points(accessor))
        };
        let (translations, scales) = (points("TRANSLATION")?, points("SCALE")?);
        let rotations = attributes
            .get("ROTATION")
            .map_or(Ok(Vec::new()), |&accessor| self.accessors.read::<4>(accessor))?;
        // One that is stored in bytes is some way off unit length.
        let unit = |parts: &[f64; 4]| {
            let length = parts.iter().map(|part| part * part).sum::<f64>().sqrt();
            Quat::from(narrow(parts.map(|part| part / length)))
        };
        let instance = |index: usize| Transform::Parts {
            scale: scales.get(index).copied().unwrap_or(Vec3::ONE).into(),
            rotation: rotations.get(index).map_or(Quat::IDENTITY, unit),
            translation: translations.get(index).copied().unwrap_or_default(),
        };
        let count = translations.len().max(scales.len()).max(rotations.len());
        Ok((count > 0).then(|| (0..count).map(instance).collect()))
    }

    fn append(
        &mut self,
        points: &[Vec3],
        corners: &[[u32; 3]],
        transforms: &[Transform],
    ) -> Result<(), String> {
        let Mesh { vertices, triangles, .. } = &mut self.mesh;
        if vertices.len().max(triangles.len()) > MAX_ELEMENTS {
            return Err(super::too_large());
        }
        self.accessors.count((points.len() + 4).saturating_mul(transforms.len() + 1))?;
        let first = vertices.len() as u32;
        vertices.extend(points.iter().map(|&point| place(transforms, point)));
        if !vertices[first as usize..].iter().all(|vertex| vertex.is_finite()) {
            return Err("a triangle has a corner that is not finite".into());
        }
        let [x, y, z] = [Vec3::X, Vec3::Y, Vec3::Z]
            .map(|axis| place(transforms, axis) - place(transforms, Vec3::ZERO));
        let is_mirrored = x.cross(y).dot(z) < 0.0;
        triangles.extend(corners.iter().map(|&[a, b, c]| {
            if is_mirrored { [c, b, a] } else { [a, b, c] }.map(|corner| first + corner)
        }));
        Ok(())
    }
}

fn not_a_tree() -> String {
    format!("its nodes are not a tree of at most {MAX_NODE_DEPTH} levels")
}
