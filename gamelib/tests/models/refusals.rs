//! Damaged, unsupported and huge files get an error, and never cause a panic.

use gamelib::three_d::Model;
use gamelib::{Color, Random};
use serde_json::{Value, json};

use crate::support::*;

/// A file that uses most parts of glTF.
fn full_file() -> Gltf {
    let mut file = Gltf::triangle();
    file.indices(U8, &[0.0, 1.0, 2.0]);
    file.attribute("NORMAL", "VEC3", &[0.0, 0.0, 1.0].repeat(3));
    file.attribute("TEXCOORD_0", "VEC2", &[0.5; 6]);
    file.attribute("JOINTS_0", "VEC4", &[0.0, 1.0, 0.0, 0.0].repeat(3));
    file.attribute("WEIGHTS_0", "VEC4", &[0.5, 0.5, 0.0, 0.0].repeat(3));
    file.json["nodes"] = json!([{"mesh": 0, "skin": 0}, {"children": [2]}, {"scale": [1, 1, 1]}]);
    file.json["scenes"] = json!([{"nodes": [0, 1]}]);
    file.json["scene"] = 0.into();
    file.json["skins"] =
        json!([{"joints": [1, 2], "inverseBindMatrices": file.accessor("MAT4", F32, &[1.0; 32])}]);
    file.primitive()["targets"] = json!([{"POSITION": 0, "NORMAL": 2}]);
    file.primitive()["mode"] = 4.into();
    file.json["accessors"][2]["sparse"] = json!({
        "count": 2,
        "indices": {"bufferView": 1, "byteOffset": 1, "componentType": U8},
        "values": {"bufferView": 0, "byteOffset": 0},
    });
    file.json["bufferViews"][2]["byteStride"] = 12.into();
    file.animate("weights", "CUBICSPLINE", &[0.5; 6]);
    file.animate("rotation", "LINEAR", &[0.5; 8]);
    let view = file.view(&picture(&[Color::RED]));
    file.texture(json!({"bufferView": view}));
    file
}

#[track_caller]
fn assert_refused(pointer: &str, value: Value, parts: &[&str]) {
    let mut file = full_file();
    *file.json.pointer_mut(pointer).unwrap() = value;
    let error = file.try_load().unwrap_err();
    assert_mentions(&error, &["test.glb: "]);
    assert_mentions(&error, parts);
}

#[test]
fn a_required_extension_that_gamelib_lacks_is_named() {
    for name in ["KHR_draco_mesh_compression", "EXT_meshopt_compression", "KHR_texture_basisu"] {
        let mut file = Gltf::triangle();
        file.json["extensionsRequired"] = json!(["KHR_materials_unlit", name]);
        assert_mentions(file.try_load().unwrap_err(), &["test.glb", name, "export it without"]);
    }
    let webp = json!({"extensions": {"EXT_texture_webp": {"source": 0}}});
    assert_refused("/textures/0", webp, &["EXT_texture_webp", "PNG"]);
}

#[test]
fn every_index_that_is_out_of_range_is_named() {
    let cases = [
        ("/scene", "scene 77"),
        ("/scenes/0/nodes/0", "node 77"),
        ("/nodes/0/mesh", "node 0: mesh 77"),
        ("/nodes/0/skin", "node 0: skin 77"),
        ("/nodes/1/children/0", "node 1: node 77"),
        ("/skins/0/joints/1", "skin 0: node 77"),
        ("/meshes/0/primitives/0/attributes/POSITION", "mesh 0, primitive 0: accessor 77"),
        ("/meshes/0/primitives/0/material", "mesh 0, primitive 0: material 77"),
        ("/accessors/1/bufferView", "accessor 1: buffer view 77"),
        ("/bufferViews/0/buffer", "buffer 77"),
        ("/textures/0/source", "material 0: image 77"),
        ("/animations/1/channels/0/sampler", "animation 1, channel 0: sampler 77"),
        ("/animations/1/channels/0/target/node", "animation 1, channel 0: node 77"),
    ];
    for (pointer, position) in cases {
        assert_refused(pointer, 77.into(), &[&format!("{position} is out of range")]);
    }
    assert_refused(
        "/accessors/0/count",
        2.into(),
        &["mesh 0, primitive 0: the index 2 is out of range"],
    );
    assert_refused("/skins/0/joints", json!([1]), &["node 0: joint 1 is out of range"]);
    assert_refused(
        "/accessors/2/count",
        2.into(),
        &["accessor 2: the sparse index 2 is out of range"],
    );
}

#[test]
fn an_accessor_of_the_wrong_size_is_named() {
    assert_refused("/accessors/0/count", u64::MAX.into(), &["accessor 0", "do not fit"]);
    assert_refused("/accessors/3/count", 2.into(), &["accessor 3", "2 elements, but 3 are needed"]);
    assert_refused("/accessors/0/type", "VEC2".into(), &["accessor 0", "2 numbers, not 3"]);
    assert_refused("/accessors/0/componentType", 1.into(), &["accessor 0", "`componentType`"]);
}

#[test]
fn nodes_that_form_a_circle_are_named() {
    assert_refused("/nodes/2", json!({"children": [1]}), &["circle", "its own ancestor"]);
    assert_refused("/nodes/0", json!({"children": [0]}), &["circle", "node 0 is its own ancestor"]);
    assert_refused("/nodes/2", json!({"children": [2]}), &["circle", "node 2 is a child of both"]);
}

#[test]
fn keys_that_go_back_in_time_are_named() {
    let mut file = full_file();
    file.json["animations"][1]["samplers"][0]["input"] =
        file.accessor("SCALAR", F32, &[2.0, 1.0]).into();
    assert_mentions(file.try_load().unwrap_err(), &["animation 1, channel 0", "times"]);
}

#[test]
fn other_formats_and_versions_are_named() {
    let cases: [(&[u8], &str); 7] = [
        (b"", "not a glTF or OBJ model"),
        (b"Kaydara FBX Binary  \0\x1A\0\xE8", "not a glTF or OBJ model"),
        (b"glTF\x01\0\0\0\x0C\0\0\0", "this is glTF 1"),
        (b"glTF\x02\0\0\0\x04\0\0\0", "wrong length"),
        (br#"{"asset": {"version": "1.0"}, "nodes": {}}"#, "this is glTF 1.0"),
        (b"{\n\"nodes\": [,]}", "line 2"),
        (&[b'{'; 100_000], "the JSON is damaged"),
    ];
    for (bytes, cause) in cases {
        assert_mentions(Model::from_files(&[("a.x", bytes)]).unwrap_err(), &["a.x: ", cause]);
    }
    assert_mentions(Model::from_files(&[]).unwrap_err(), &["the first file"]);
}

#[test]
fn a_file_that_is_cut_short_says_so() {
    let glb = full_file().glb();
    for length in 4..glb.len() {
        assert_mentions(Model::decode(&glb[..length]).unwrap_err(), &["cut short"]);
    }
}

/// Without a buffer view, an accessor of any size costs only a few bytes of JSON.
fn zeros(kind: &str, count: u64) -> Value {
    json!({"componentType": F32, "type": kind, "count": count})
}

#[test]
fn what_a_small_file_repeats_counts_toward_the_limits() {
    let refusal = |vertices: u64, pointer: &str, item: Value| {
        let mut file = Gltf::triangle();
        file.json["accessors"][0] = zeros("VEC3", vertices);
        file.primitive()["targets"] = json!([]);
        *file.json.pointer_mut(pointer).unwrap() = vec![item; 1000].into();
        file.try_load().unwrap_err()
    };
    let primitive = json!({"attributes": {"POSITION": 0, "NORMAL": 0}, "mode": 5});
    assert_mentions(refusal(u64::MAX, "/nodes", json!({"mesh": 0})), &["20000000 triangles"]);
    assert_mentions(refusal(300_000, "/nodes", json!({"mesh": 0})), &["30000000 vertices"]);
    assert_mentions(refusal(300_000, "/meshes/0/primitives", primitive), &["20000000 triangles"]);
    assert_mentions(
        refusal(300_000, "/meshes/0/primitives/0/targets", json!({})),
        &["30000000 vertices"],
    );

    let mut file = Gltf::triangle();
    file.animate("scale", "LINEAR", &[1.0; 6]);
    (file.json["accessors"][1], file.json["accessors"][2]) =
        (zeros("SCALAR", 1 << 20), zeros("VEC3", 1 << 20));
    file.json["animations"] = vec![file.json["animations"][0].clone(); 1000].into();
    assert_mentions(file.try_load().unwrap_err(), &["100000000 numbers in its animation keys"]);
}

#[test]
fn a_huge_file_is_refused_before_it_is_read() {
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len((1 << 30) + 1).unwrap();
    assert_mentions(Model::load(file.path()).unwrap_err(), &["1073741824 bytes"]);
}

/// Replaces a few numbers in a text with numbers that often cause trouble.
fn with_other_numbers(text: &str, random: &mut Random) -> String {
    let numbers = [
        "0",
        "1",
        "2",
        "3",
        "5",
        "6",
        "-1",
        "12",
        "5120",
        "5126",
        "1e38",
        "4294967295",
        "18446744073709551615",
    ];
    let mut pieces =
        Vec::from_iter(text.split_inclusive(|c: char| !c.is_alphanumeric()).map(String::from));
    let positions =
        Vec::from_iter((0..pieces.len()).filter(|&at| pieces[at].starts_with(char::is_numeric)));
    for _ in 0..=random.below(3) {
        let piece = &mut pieces[positions[random.below(positions.len())]];
        let end = piece.trim_start_matches(|c: char| c.is_alphanumeric() || c == '-');
        *piece = format!("{}{end}", numbers[random.below(numbers.len())]);
    }
    pieces.concat()
}

#[test]
fn files_with_random_numbers_open_or_give_an_error() {
    let file = full_file();
    let obj = "mtllib a.txt\nv 0 0 0 1 1 1\nv 2 0 0\nv 1 1 0\nv 2 2 0\nv 0 2 0\nvt 0 1\nvn 0 0 1\n\
               usemtl m\nf 1/1/1 2/1/1 3//1 4 5\nf 1 2 3 4\nnewmtl m\nKd 1 1 1\nKs 1\nNs 9\nd 1\n";
    let mut random = Random::new(1);
    for text in [&file.text("a.bin"), obj] {
        let mut opened = 0;
        for _ in 0..1500 {
            let text = with_other_numbers(text, &mut random);
            let Ok(model) =
                Model::from_files(&[("a.txt", text.as_bytes()), ("a.bin", &file.buffer)])
            else {
                continue;
            };
            for animation in model.animations() {
                model
                    .bounds(&animation.pose(random.float(0.0..3.0)).blend(&model.rest_pose(), 0.5));
            }
            color_at(&model, 0.2, 0.2);
            opened += 1;
        }
        assert!(opened > 100, "{opened}");
    }
}
