//! Reads the triangles of a glTF file.
//!
//! It walks the parsed JSON itself: the `gltf` crate's checked layer panics on some broken files.

use base64::Engine;
use gltf::json::accessor::{ComponentType, Type};
use gltf::json::mesh::{Mode, Primitive, Semantic};
use gltf::json::validation::Checked::Valid;
use gltf::json::{Accessor, Index, Node, Root};
use tickseal::{Mesh, Quat, Vec3};

const MAX_ELEMENTS: usize = 2_000_000;
const MAX_BUFFER_BYTES: usize = 256 << 20;
const MAX_NODE_DEPTH: usize = 64;

/// The triangles of a `.gltf` or `.glb` file's scene, as one mesh with every node's transform applied.
///
/// `read_beside` gives the contents of a file that this one refers to. A mesh may have two million
/// vertices and as many triangles.
pub fn read_gltf(
    bytes: &[u8],
    read_beside: impl Fn(&str) -> Result<Vec<u8>, String>,
) -> Result<Mesh, String> {
    let bytes = bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes);
    if let [b'g', b'l', b'T', b'F', _, _, _, _, ..12, 0, 0, 0, ..] = bytes {
        return Err("it is not glTF: its header gives an impossible length".into());
    }
    let file = gltf::Gltf::from_slice_without_validation(bytes)
        .map_err(|error| format!("it is not glTF: {error}"))?;
    let (root, mut blob) = (file.document.into_json(), file.blob);
    let mut buffers: Vec<Vec<u8>> = Vec::new();
    let mut buffer_bytes = 0;
    for buffer in &root.buffers {
        let contents = match buffer.uri.as_deref() {
            None => blob.take().ok_or("its binary part is missing")?,
            Some(uri) => {
                match uri.strip_prefix("data:").and_then(|data| data.split_once(";base64,")) {
                    Some((_, data)) => (base64::engine::general_purpose::STANDARD.decode(data))
                        .map_err(|error| format!("a buffer is not base64: {error}"))?,
                    None => {
                        read_beside(&percent_encoding::percent_decode_str(uri).decode_utf8_lossy())?
                    }
                }
            }
        };
        buffer_bytes += contents.len();
        if buffer_bytes > MAX_BUFFER_BYTES {
            return Err("its buffers take more than 256 MiB".into());
        }
        buffers.push(contents);
    }
    let mut reader = SceneReader {
        root: &root,
        buffers,
        mesh: Mesh::default(),
        visited: vec![false; root.nodes.len()],
        parts: 0,
    };
    match root.scenes.get(root.scene.map_or(0, |scene| scene.value())) {
        Some(scene) => {
            scene.nodes.iter().try_for_each(|&node| reader.add_node(node, &mut Vec::new()))?
        }
        None => (root.meshes.iter().flat_map(|mesh| &mesh.primitives))
            .try_for_each(|part| reader.add_part(part, &[]))?,
    }
    if reader.mesh.triangles.is_empty() {
        Err("it has no triangles".into())
    } else {
        Ok(reader.mesh)
    }
}

struct SceneReader<'r> {
    root: &'r Root,
    buffers: Vec<Vec<u8>>,
    mesh: Mesh,
    visited: Vec<bool>,
    parts: usize,
}

impl<'r> SceneReader<'r> {
    fn add_node(&mut self, index: Index<Node>, path: &mut Vec<&'r Node>) -> Result<(), String> {
        let node = self.root.get(index).ok_or("it names a node that it does not have")?;
        if std::mem::replace(&mut self.visited[index.value()], true) || path.len() == MAX_NODE_DEPTH
        {
            return Err("its nodes are not a tree of at most 64 levels".into());
        }
        path.push(node);
        if let Some(mesh) = node.mesh {
            let mesh = self.root.get(mesh).ok_or("it names a mesh that it does not have")?;
            mesh.primitives.iter().try_for_each(|part| self.add_part(part, path))?;
        }
        node.children.iter().flatten().try_for_each(|&child| self.add_node(child, path))?;
        path.pop();
        Ok(())
    }

    fn add_part(&mut self, part: &Primitive, path: &[&Node]) -> Result<(), String> {
        self.parts += 1;
        if self.parts.max(self.mesh.triangles.len()).max(self.mesh.vertices.len()) > MAX_ELEMENTS {
            return Err(format!("it has more than {MAX_ELEMENTS} vertices or triangles"));
        }
        match part.mode {
            Valid(Mode::Triangles) => {}
            Valid(Mode::TriangleFan | Mode::TriangleStrip) => {
                return Err("export it with plain triangles, not strips or fans".into());
            }
            _ => return Ok(()),
        }
        let positions =
            part.attributes.get(&Valid(Semantic::Positions)).ok_or("a part has no positions")?;
        let place = |point| path.iter().rev().fold(point, |point, node| transform(node, point));
        let vertices: Vec<_> = (self.elements(*positions, Type::Vec3)?)
            .map(|bytes| {
                place(Vec3::from(
                    [0, 1, 2].map(|axis| f32::from_bits(little_endian(&bytes[axis * 4..][..4]))),
                ))
            })
            .collect();
        let mut corners: Vec<u32> = match part.indices {
            Some(indices) => self.elements(indices, Type::Scalar)?.map(little_endian).collect(),
            None => (0..vertices.len() as u32).collect(),
        };
        if corners.iter().any(|&corner| corner as usize >= vertices.len())
            || !vertices.iter().all(|v| v.is_finite())
        {
            return Err("a triangle has a missing corner, or one that is not finite".into());
        }
        let [x, y, z] = [Vec3::X, Vec3::Y, Vec3::Z].map(|axis| place(axis) - place(Vec3::ZERO));
        if x.cross(y).dot(z) < 0.0 {
            corners.chunks_mut(3).for_each(<[u32]>::reverse);
        }
        let first = self.mesh.vertices.len() as u32;
        self.mesh.triangles.extend(
            corners.as_chunks().0.iter().map(|corners| corners.map(|corner| first + corner)),
        );
        self.mesh.vertices.extend(vertices);
        Ok(())
    }

    /// The bytes of each element: three floats for `Vec3`, or an unsigned integer for `Scalar`.
    fn elements(
        &self,
        index: Index<Accessor>,
        wanted: Type,
    ) -> Result<impl Iterator<Item = &[u8]>, String> {
        let find = || {
            let accessor =
                self.root.get(index).filter(|a| a.sparse.is_none() && a.type_ == Valid(wanted))?;
            let Valid(component) = accessor.component_type else { return None };
            let size = match (wanted, component.0) {
                (Type::Vec3, ComponentType::F32) => 12,
                (Type::Scalar, ComponentType::U8 | ComponentType::U16 | ComponentType::U32) => {
                    component.0.size()
                }
                _ => return None,
            };
            let view = self.root.get(accessor.buffer_view?)?;
            let stride = view.byte_stride.map_or(size, |stride| stride.0).max(size);
            let start = view
                .byte_offset
                .map_or(0, |o| o.0)
                .checked_add(accessor.byte_offset.map_or(0, |o| o.0))?;
            let count = usize::try_from(accessor.count.0)
                .ok()
                .filter(|&count| count <= 3 * MAX_ELEMENTS)?;
            let length = count.checked_sub(1)?.checked_mul(stride)?.checked_add(size)?;
            let bytes = self
                .buffers
                .get(view.buffer.value())?
                .get(usize::try_from(start).ok()?..)?
                .get(..length)?;
            Some(bytes.chunks(stride).map(move |element| &element[..size]))
        };
        find().ok_or_else(|| {
            format!(
                "its accessor {} is out of bounds, sparse, quantized or compressed",
                index.value()
            )
        })
    }
}

fn little_endian(bytes: &[u8]) -> u32 {
    bytes.iter().rev().fold(0, |number, &byte| number << 8 | u32::from(byte))
}

fn transform(node: &Node, point: Vec3) -> Vec3 {
    if let Some(matrix) = node.matrix {
        let column = |index: usize| {
            Vec3::new(matrix[index * 4], matrix[index * 4 + 1], matrix[index * 4 + 2])
        };
        return column(0) * point.x + column(1) * point.y + column(2) * point.z + column(3);
    }
    let [x, y, z] = node.scale.unwrap_or([1.0; 3]);
    let rotation = node.rotation.map_or(Quat::IDENTITY, |rotation| rotation.0.into());
    rotation * Vec3::new(point.x * x, point.y * y, point.z * z)
        + node.translation.unwrap_or_default().into()
}
