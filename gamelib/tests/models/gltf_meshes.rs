//! The vertices, the triangles and the nodes of glTF files.

use gamelib::Color;
use gamelib::three_d::{Bounds, Mat4, Model, Vec3, vec3};
use serde_json::json;

use crate::support::*;

#[test]
fn a_primitive_without_indices_uses_its_vertices_in_order() {
    assert_positions(&rest_corners(&Gltf::triangle().load()), &TRIANGLE);
}

#[test]
fn indices_can_have_each_size() {
    for component in [U8, U16, U32] {
        let mut file = Gltf::triangle();
        file.indices(component, &[2.0, 0.0, 1.0]);
        assert_positions(&rest_corners(&file.load()), &[Vec3::Y, Vec3::ZERO, Vec3::X]);
    }
}

#[test]
fn all_triangles_of_a_strip_and_of_a_fan_face_the_same_way() {
    let strip = [[0.0, 1.0], [0.0, 0.0], [1.0, 1.0], [1.0, 0.0], [2.0, 1.0]];
    let fan = [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0], [-1.0, 1.0]];
    for (mode, points) in [(5, strip), (6, fan)] {
        let mut file = Gltf::with_positions(&points.map(|[x, y]| vec3(x, y, 0.0)));
        file.primitive()["mode"] = mode.into();
        assert_eq!(areas(&file.load()), [0.5; 3]);
        file.indices(U8, &[0.0, 1.0, 2.0, 3.0]);
        assert_eq!(areas(&file.load()), [0.5; 2]);
    }
}

#[test]
fn triangles_without_normals_are_flat() {
    let mut file = Gltf::with_positions(&[Vec3::ZERO, Vec3::X, Vec3::Y, Vec3::Z]);
    file.indices(U8, &[0.0, 1.0, 2.0, 0.0, 2.0, 3.0]);
    let normals = Vec::from_iter(rest_corners(&file.load()).iter().map(|it| it.normal));
    assert_eq!(normals, [[Vec3::Z; 3], [Vec3::X; 3]].concat());
}

#[test]
fn a_primitive_keeps_only_the_vertices_that_it_uses() {
    let mut file = Gltf::with_positions(&[Vec3::splat(9.0), Vec3::ZERO, Vec3::X, Vec3::Y]);
    file.attribute("NORMAL", "VEC3", &[0.0, 1.0, 0.0].repeat(4));
    file.indices(U8, &[1.0, 2.0, 3.0, 3.0, 2.0, 1.0]);
    let model = file.load();
    assert_eq!(model.meshes(&model.rest_pose())[0].0.vertices().len(), 3);
    assert_eq!(model.bounds(&model.rest_pose()), Bounds::around(TRIANGLE));
    assert_eq!(areas(&model), [0.5, -0.5]);
    assert_eq!(rest_corners(&model)[0].normal, Vec3::Y);
}

#[test]
fn interleaved_attributes_share_a_buffer_view() {
    let mut file = Gltf::triangle();
    let rows = [[0.0, 0.0, 0.0, 0.1, 0.2], [2.0, 0.0, 0.0, 0.3, 0.4], [0.0, 2.0, 0.0, 0.5, 0.6]];
    let view = file.view(&bytes_of(F32, rows.as_flattened()));
    file.json["bufferViews"][view]["byteStride"] = 20.into();
    for (name, kind, offset) in [("POSITION", "VEC3", 0), ("TEXCOORD_0", "VEC2", 12)] {
        let accessor = json!({
            "bufferView": view, "byteOffset": offset, "componentType": F32, "type": kind, "count": 3
        });
        file.primitive()["attributes"][name] = file.add("accessors", accessor).into();
    }
    let corners = rest_corners(&file.load());
    assert_positions(&corners, &TRIANGLE.map(|point| point * 2.0));
    assert_eq!((corners[2].uv.x, corners[2].uv.y), (0.5, 0.6));
}

#[test]
fn quantized_positions_are_whole_numbers_or_fractions() {
    let ranges =
        [(I8, -128.0, 127.0), (U8, 0.0, 255.0), (I16, -32_768.0, 32_767.0), (U16, 0.0, 65_535.0)];
    for (component, low, high) in ranges {
        let mut file = Gltf::triangle();
        file.json["extensionsRequired"] = json!(["KHR_mesh_quantization"]);
        let index = file.accessor("VEC3", component, &[low, high, 0.0].repeat(3));
        file.primitive()["attributes"]["POSITION"] = index.into();
        assert_positions(&rest_corners(&file.load()), &[vec3(low, high, 0.0); 3]);
        file.json["accessors"][index]["normalized"] = true.into();
        assert_positions(&rest_corners(&file.load()), &[vec3(low.max(-1.0), 1.0, 0.0); 3]);
    }
}

#[test]
fn a_sparse_accessor_replaces_elements_of_its_view_or_of_zeros() {
    let mut file = Gltf::triangle();
    let (indices, values) =
        (file.view(&[0, 2]), file.view(&bytes_of(F32, &[1.0, 2.0, 3.0, 4.0, 5.0, 6.0])));
    file.json["accessors"][0]["sparse"] = json!({
        "count": 2,
        "indices": {"bufferView": indices, "componentType": U8},
        "values": {"bufferView": values},
    });
    let (first, last) = (vec3(1.0, 2.0, 3.0), vec3(4.0, 5.0, 6.0));
    assert_positions(&rest_corners(&file.load()), &[first, Vec3::X, last]);
    file.json["accessors"][0].as_object_mut().unwrap().remove("bufferView");
    assert_positions(&rest_corners(&file.load()), &[first, Vec3::ZERO, last]);
}

#[test]
fn a_child_moves_with_its_parent_even_if_the_matrix_shears() {
    let mut file = Gltf::triangle();
    let shear = Mat4 { y_axis: vec3(1.0, 1.0, 0.0).extend(0.0), ..Mat4::from_translation(Vec3::Z) };
    // This quaternion is too long. It turns X into Y, after the scale and before the translation.
    file.json["nodes"] = json!([
        {"mesh": 0, "scale": [2, 1, 1], "rotation": [0, 0, 1, 1], "translation": [5, 0, 0]},
        {"children": [0], "matrix": shear.to_cols_array()},
    ]);
    let expected = [vec3(5.0, 0.0, 1.0), vec3(7.0, 2.0, 1.0), vec3(4.0, 0.0, 1.0)];
    assert_positions(&rest_corners(&file.load()), &expected);
}

#[test]
fn a_mirrored_node_still_shows_its_front() {
    let mut file = Gltf::triangle();
    file.json["nodes"][0]["scale"] = json!([-1, 1, 1]);
    assert_eq!(color_at(&file.load(), -0.2, 0.2), Color::WHITE);
}

#[test]
fn the_default_scene_is_shown_or_else_the_first_or_else_everything() {
    let mut file = Gltf::triangle();
    file.json["nodes"] = json!([]);
    assert_eq!(file.load().triangle_count(), 1);
    file.json["nodes"] = json!([{"mesh": 0}, {"mesh": 0, "children": [2]}, {"mesh": 0}]);
    assert_eq!(file.load().triangle_count(), 3);
    file.json["scenes"] = json!([{"name": "empty"}, {"nodes": [0]}, {"nodes": [1, 1]}]);
    assert_eq!(file.load().triangle_count(), 1);
    file.json["scene"] = 2.into();
    assert_eq!(file.load().triangle_count(), 2);
}

#[test]
fn a_very_deep_tree_does_not_overflow_the_stack() {
    let mut file = Gltf::triangle();
    for child in 0..20_000 {
        file.add("nodes", json!({"children": [child], "translation": [0, 0, 1]}));
    }
    assert_eq!(rest_corners(&file.load())[0].position, vec3(0.0, 0.0, 20_000.0));
}

#[test]
fn points_and_lines_are_left_out() {
    let mut file = Gltf::triangle();
    let primitives =
        [0, 1, 2, 3, 4].map(|mode| json!({"attributes": {"POSITION": 0}, "mode": mode}));
    file.json["meshes"][0]["primitives"] = json!(primitives);
    assert_eq!(file.load().triangle_count(), 1);
    file.json["meshes"][0]["primitives"] = json!(primitives[..4]);
    assert_mentions(file.try_load().unwrap_err(), &["test.glb", "no triangles", "points or lines"]);
}

#[test]
fn data_that_gamelib_does_not_need_is_ignored() {
    let mut file = Gltf::triangle();
    file.attribute("_TEMPERATURE", "SCALAR", &[1.0; 3]);
    file.json["nodes"][0]["extras"] = "any text".into();
    file.json["extensionsUsed"] = json!(["KHR_animation_pointer"]);
    file.json["cameras"] = json!([{"type": "perspective", "perspective": {}}]);
    file.animate("pointer", "LINEAR", &[0.0; 6]);
    file.json["animations"][0]["channels"][0]["target"] = json!({"path": "pointer"});
    assert_eq!(file.load().triangle_count(), 1);
}

#[test]
fn the_json_may_have_a_byte_order_mark_and_names_that_are_not_utf_8() {
    let text = Gltf::triangle().text("a.bin");
    let bytes = [b"\xEF\xBB\xBF\r\n{\"name\": \"Jos\xE9\",", &text.as_bytes()[1..]].concat();
    let model = Model::from_files(&[("a.gltf", &bytes), ("a.bin", &Gltf::triangle().buffer)]);
    assert_eq!(model.unwrap().triangle_count(), 1);
}
