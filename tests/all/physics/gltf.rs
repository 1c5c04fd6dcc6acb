//! glTF as exporters write it. Each file has the triangle (0, 0, 0), (1, 0, 0), (0, 1, 0), and changes it in one way.

use base64::Engine;
use serde_json::{Value as Json, json};

use super::stage::*;

struct File(Json);

fn floats(numbers: &[f32]) -> Vec<u8> {
    numbers.iter().flat_map(|number| number.to_le_bytes()).collect()
}

fn push(list: &mut Json, item: Json) -> usize {
    list.as_array_mut().unwrap().push(item);
    list.as_array().unwrap().len() - 1
}

impl File {
    fn new() -> Self {
        let mut file = File(json!({
            "asset": { "version": "2.0" }, "scenes": [{ "nodes": [0] }], "nodes": [{ "mesh": 0 }],
            "meshes": [{ "primitives": [{ "attributes": { "POSITION": 0 } }] }],
            "accessors": [], "bufferViews": [], "buffers": [],
        }));
        file.accessor("VEC3", 5126, 3, &floats(&[0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 1.0, 0.0]));
        file
    }

    fn view(&mut self, bytes: &[u8]) -> usize {
        let uri = format!(
            "data:application/octet-stream;base64,{}",
            base64::engine::general_purpose::STANDARD.encode(bytes)
        );
        let buffer = push(&mut self.0["buffers"], json!({ "uri": uri, "byteLength": bytes.len() }));
        push(&mut self.0["bufferViews"], json!({ "buffer": buffer, "byteLength": bytes.len() }))
    }

    fn accessor(&mut self, kind: &str, component: u32, count: usize, bytes: &[u8]) -> usize {
        let view = self.view(bytes);
        push(
            &mut self.0["accessors"],
            json!({ "bufferView": view, "type": kind, "componentType": component, "count": count }),
        )
    }

    fn part(&mut self) -> &mut Json {
        &mut self.0["meshes"][0]["primitives"][0]
    }

    fn read(&self) -> Result<Mesh, String> {
        tickseal::read_gltf(self.0.to_string().as_bytes(), |name| Err(format!("{name} is missing")))
    }

    #[track_caller]
    fn assert_has(&self, expected: &[[f32; 3]]) {
        let mesh = self.read().unwrap();
        let corners: Vec<_> =
            mesh.triangles.iter().flatten().map(|&corner| mesh.vertices[corner as usize]).collect();
        let is_same = corners
            .iter()
            .zip(expected)
            .all(|(&corner, &expected)| (corner - expected.into()).length() < 1e-3);
        assert!(is_same && corners.len() == expected.len(), "{corners:?}");
    }
}

const PLAIN: [[f32; 3]; 3] = [[0.0, 0.0, 0.0], [1.0, 0.0, 0.0], [0.0, 1.0, 0.0]];

#[test]
fn what_does_not_concern_geometry_is_ignored() {
    let mut file = File::new();
    file.0["scenes"] = json!([{ "name": "empty" }, { "nodes": [0, 1] }, {}]);
    file.0["extensionsRequired"] =
        json!(["KHR_texture_basisu", "KHR_lights_punctual", "VENDOR_anything"]);
    file.0["textures"] = json!([{ "extensions": { "KHR_texture_basisu": { "source": 0 } } }]);
    file.0["materials"] = json!([{ "alphaMode": "DITHER", "pbrMetallicRoughness": { "baseColorFactor": [1, 1, 1] } }]);
    file.0["animations"] =
        json!([{ "channels": [{ "sampler": 0, "target": { "path": "pointer" } }] }]);
    push(
        &mut file.0["nodes"],
        json!({ "camera": 0, "extras": [1], "extensions": { "KHR_lights_punctual": { "light": 0 } } }),
    );
    push(&mut file.0["buffers"], json!({ "uri": "animations.bin", "byteLength": 4 }));
    file.part()["attributes"]["_FEATURE_ID_0"] = 7.into();
    for part in [
        json!({ "attributes": { "POSITION": 0 }, "mode": 1 }),
        json!({ "attributes": { "NORMAL": 0 } }),
    ] {
        push(&mut file.0["meshes"][0]["primitives"], part);
    }
    file.assert_has(&PLAIN);
}

#[test]
fn strips_fans_and_quantized_positions_give_their_triangles() {
    let mut file = File::new();
    let corners: [[i16; 4]; 4] =
        [[0, 0, 0, 9], [32767, 0, 0, 9], [0, -32768, 0, 9], [32767, -32767, 0, 9]];
    let positions = file.accessor(
        "VEC3",
        5122,
        4,
        &corners.concat().into_iter().flat_map(i16::to_le_bytes).collect::<Vec<_>>(),
    );
    file.0["bufferViews"][1]["byteStride"] = 8.into();
    file.0["accessors"][positions]["normalized"] = true.into();
    file.part()["attributes"]["POSITION"] = positions.into();
    let [a, b, c, d] = [[0.0; 3], [1.0, 0.0, 0.0], [0.0, -1.0, 0.0], [1.0, -1.0, 0.0]];
    file.part()["mode"] = 5.into();
    file.assert_has(&[a, b, c, b, d, c]);
    file.part()["mode"] = 6.into();
    file.assert_has(&[b, c, a, c, d, a]);
}

#[test]
fn morph_weights_apply_with_sparse_targets_and_a_nodes_own_go_first() {
    let mut file = File::new();
    let (indices, values) = (file.view(&[2]), file.view(&floats(&[0.0, 0.0, 4.0])));
    let sparse = json!({ "count": 1, "indices": { "bufferView": indices, "componentType": 5121 }, "values": { "bufferView": values } });
    let target = push(
        &mut file.0["accessors"],
        json!({ "type": "VEC3", "componentType": 5126, "count": 3, "sparse": sparse }),
    );
    file.part()["targets"] = json!([{ "NORMAL": 0 }, { "POSITION": target }]);
    file.assert_has(&PLAIN);
    file.0["meshes"][0]["weights"] = json!([1, 0.5]);
    file.assert_has(&[PLAIN[0], PLAIN[1], [0.0, 1.0, 2.0]]);
    file.0["nodes"][0]["weights"] = json!([0, 0.25]);
    file.assert_has(&[PLAIN[0], PLAIN[1], [0.0, 1.0, 1.0]]);
    file.0["accessors"][0]["sparse"] = sparse;
    file.assert_has(&[PLAIN[0], PLAIN[1], [0.0, 0.0, 5.0]]);
}

#[test]
fn a_skin_is_placed_by_its_joints_and_not_by_its_node() {
    let mut file = File::new();
    file.0["nodes"] = json!([{ "mesh": 0, "skin": 0, "translation": [99, 0, 0] }, { "translation": [0, 0, 2], "children": [2] }, { "translation": [0, 3, 0] }]);
    file.0["scenes"][0]["nodes"] = json!([0, 1]);
    let lowered =
        |y| [1.0, 0.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, y, 0.0, 1.0];
    let matrices = file.accessor("MAT4", 5126, 2, &floats(&[lowered(0.0), lowered(-1.0)].concat()));
    file.0["skins"] = json!([{ "joints": [1, 2], "inverseBindMatrices": matrices }]);
    let joints = file.accessor("VEC4", 5121, 3, &[0, 1, 0, 0].repeat(3));
    let weights = file.accessor("VEC4", 5121, 3, &[255, 0, 0, 0, 51, 204, 0, 0, 0, 255, 0, 0]);
    file.0["accessors"][weights]["normalized"] = true.into();
    file.part()["attributes"] = json!({ "POSITION": 0, "JOINTS_0": joints, "WEIGHTS_0": weights });
    file.assert_has(&[[0.0, 0.0, 2.0], [1.0, 1.6, 2.0], [0.0, 3.0, 2.0]]);
}

#[test]
fn instances_are_placed_within_their_node_and_a_mirrored_one_keeps_its_front() {
    let mut file = File::new();
    let attributes = json!({
        "TRANSLATION": file.accessor("VEC3", 5126, 2, &floats(&[1.0, 0.0, 0.0, 0.0, 0.0, 5.0])),
        "ROTATION": file.accessor("VEC4", 5120, 2, &[0, 0, 90, 90, 0, 0, 0, 127]),
        "SCALE": file.accessor("VEC3", 5126, 2, &floats(&[1.0, 1.0, 1.0, -1.0, 1.0, 1.0])),
    });
    file.0["accessors"][2]["normalized"] = true.into();
    file.0["nodes"][0] = json!({ "mesh": 0, "scale": [2, 2, 2], "extensions": { "EXT_mesh_gpu_instancing": { "attributes": attributes } } });
    file.assert_has(&[
        [2.0, 0.0, 0.0],
        [2.0, 2.0, 0.0],
        [0.0; 3],
        [0.0, 2.0, 10.0],
        [-2.0, 0.0, 10.0],
        [0.0, 0.0, 10.0],
    ]);
}

#[test]
fn a_compressed_mesh_is_refused_by_name_unless_it_has_plain_data_too() {
    let mut draco = File::new();
    draco.part()["extensions"] = json!({ "KHR_draco_mesh_compression": { "bufferView": 0 } });
    draco.assert_has(&PLAIN);
    draco.0["accessors"][0].as_object_mut().unwrap().remove("bufferView");
    assert!(draco.read().unwrap_err().contains("compressed with KHR_draco_mesh_compression"));
    let mut meshopt = File::new();
    meshopt.0["bufferViews"][0]["extensions"] =
        json!({ "EXT_meshopt_compression": { "buffer": 1 } });
    meshopt.assert_has(&PLAIN);
    meshopt.0["buffers"][0] = json!({ "byteLength": 36, "extensions": { "EXT_meshopt_compression": { "fallback": true } } });
    assert!(meshopt.read().unwrap_err().contains("compressed with EXT_meshopt_compression"));
}

#[test]
fn a_small_file_cannot_ask_for_endless_work() {
    let mut file = File::new();
    let zeros = push(
        &mut file.0["accessors"],
        json!({ "type": "VEC3", "componentType": 5126, "count": 2_000_000 }),
    );
    file.0["nodes"][0]["extensions"] =
        json!({ "EXT_mesh_gpu_instancing": { "attributes": { "TRANSLATION": zeros } } });
    assert!(file.read().unwrap_err().contains("more than 2000000 vertices"));
    file.0["accessors"][zeros]["count"] = u32::MAX.into();
    file.part()["attributes"]["POSITION"] = zeros.into();
    assert!(file.read().unwrap_err().contains("out of bounds"));
}
