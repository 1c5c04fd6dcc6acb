//! Reads the triangles of a glTF file.

mod accessors;
mod document;
mod scene;

use tickseal::Mesh;

use accessors::Accessors;
use scene::{Reading, SceneReader};

const MAX_ELEMENTS: usize = 2_000_000;

/// The triangles of a `.gltf` or `.glb` file's scene, as one mesh in its shape at rest: with every
/// node's transform, its instances, its morph weights and its skin applied.
///
/// `read_beside` gives the contents of a file that this one refers to. A mesh may have two million
/// vertices and as many triangles. One that is compressed, with Draco or meshopt, is refused.
///
/// `sim_version` 1 applied no instances, morphs or skins, and its worlds still get such a file
/// without them. They also get it without any change that you make to the mesh.
pub fn read_gltf(
    bytes: &[u8],
    read_beside: impl Fn(&str) -> Result<Vec<u8>, String>,
) -> Result<Mesh, String> {
    let not_gltf = |error: &dyn std::fmt::Display| format!("it is not glTF: {error}");
    let bytes = bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes);
    let (json, binary) = match bytes {
        // The `gltf` crate would panic on this.
        [b'g', b'l', b'T', b'F', _, _, _, _, ..12, 0, 0, 0, ..] => {
            return Err(not_gltf(&"its header gives an impossible length"));
        }
        [b'g', b'l', b'T', b'F', ..] => gltf::Glb::from_slice(bytes)
            .map(|glb| (glb.json, glb.bin))
            .map_err(|error| not_gltf(&error))?,
        _ => (bytes.into(), None),
    };
    // Some exporters pad a binary file's JSON with zeros, and not with spaces.
    let json = &json[..json.iter().rposition(|&byte| byte != 0).map_or(0, |last| last + 1)];
    let document = serde_json::from_slice(json).map_err(|error| not_gltf(&error))?;
    let accessors = Accessors::new(&document, binary.as_deref(), &read_beside);
    let (mut mesh, is_plain) =
        SceneReader::read(&document, &accessors, Reading::AtRest).or_else(|problem| {
            // The first release never looked at skins, morphs or instances, so it took a file in which they are broken.
            let earlier = (problem != too_large())
                .then(|| SceneReader::read(&document, &accessors, Reading::Version1).ok());
            earlier.flatten().ok_or(problem)
        })?;
    if !is_plain {
        let earlier =
            SceneReader::read(&document, &accessors, Reading::Version1).ok().map(|(mesh, _)| mesh);
        mesh.in_version_1 = earlier.filter(|earlier| *earlier != mesh).map(Box::new);
    }
    Ok(mesh)
}

fn too_large() -> String {
    format!("it has more than {MAX_ELEMENTS} vertices or triangles")
}

fn compressed(extension: &str) -> String {
    format!("it is compressed with {}; export it without compression", extension.escape_debug())
}
