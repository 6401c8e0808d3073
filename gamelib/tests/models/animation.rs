//! Keys, poses, skins and morph targets.

use std::f32::consts::FRAC_PI_2;

use gamelib::Color;
use gamelib::three_d::{Animation, Mat4, Model, Pose, Quat, Vec3, vec3};
use serde_json::json;

use crate::support::*;

/// Returns where the triangle's vertex (1, 0, 0) is in a pose.
fn tip(model: &Model, pose: &Pose) -> Vec3 {
    corners(model, pose)[1].position.map(|it| (it * 1000.0).round() / 1000.0)
}

fn animated(path: &str, interpolation: &str, values: &[f32]) -> (Model, Animation) {
    let mut file = Gltf::triangle();
    file.animate(path, interpolation, values);
    let model = file.load();
    let animation = model.animations()[0].clone();
    (model, animation)
}

fn turn_z(degrees: f32) -> [f32; 4] {
    Quat::from_rotation_z(degrees.to_radians()).to_array()
}

const RISE: [f32; 6] = [0.0, 2.0, 0.0, 0.0, 10.0, 0.0];

#[test]
fn step_keys_jump_and_linear_keys_move_evenly() {
    let times = [f32::NAN, -1.0, 1.0, 1.5, 3.0, 9.0];
    for (interpolation, heights) in
        [("STEP", [2.0, 2.0, 2.0, 2.0, 10.0, 10.0]), ("LINEAR", [2.0, 2.0, 2.0, 4.0, 10.0, 10.0])]
    {
        let (model, rise) = animated("translation", interpolation, &RISE);
        assert_eq!(times.map(|time| tip(&model, &rise.pose_once(time)).y), heights);
    }
}

#[test]
fn an_animation_repeats_in_both_directions() {
    let (model, rise) = animated("translation", "LINEAR", &RISE);
    assert_eq!(rise.seconds(), 3.0);
    assert_eq!([2.0, 5.0, -1.0].map(|time| tip(&model, &rise.pose(time)).y), [6.0; 3]);
}

#[test]
fn cubic_keys_follow_the_cubic_that_has_their_values_and_slopes() {
    // At the times 1 and 3, t³ has the values 1 and 27, and the slopes 3 and 27.
    let keys = [99.0, 1.0, 3.0, 27.0, 27.0, 99.0].map(|x| [x, 1.0, 1.0]);
    let (model, grow) = animated("scale", "CUBICSPLINE", keys.as_flattened());
    let widths = [0.0, 1.5, 2.0, 2.5, 4.0].map(|time| tip(&model, &grow.pose_once(time)).x);
    assert_eq!(widths, [1.0, 3.375, 8.0, 15.625, 27.0]);
}

#[test]
fn a_rotation_takes_the_short_way_at_a_constant_speed() {
    let (model, turn) = animated("rotation", "LINEAR", &[turn_z(0.0), turn_z(240.0)].concat());
    assert_eq!(tip(&model, &turn.pose(1.5)), vec3(0.866, -0.5, 0.0));
    let blended = model.rest_pose().blend(&turn.pose_once(3.0), 0.25);
    assert_eq!(tip(&model, &blended), vec3(0.866, -0.5, 0.0));
}

#[test]
fn a_blend_lies_between_its_poses() {
    let (model, rise) = animated("translation", "LINEAR", &RISE);
    let height = |share| tip(&model, &model.rest_pose().blend(&rise.pose_once(3.0), share)).y;
    assert_eq!([f32::NAN, 0.0, 0.3, 1.0, 2.0].map(height), [0.0, 0.0, 3.0, 10.0, 10.0]);
}

#[test]
fn every_animation_has_a_name_of_its_own() {
    let mut file = Gltf::triangle();
    for (index, name) in
        [json!("Walk"), json!("Walk"), json!(null), json!("Walk_1")].into_iter().enumerate()
    {
        file.animate("translation", "STEP", &RISE);
        file.json["animations"][index]["name"] = name;
    }
    let model = file.load();
    assert_eq!(model.animation("animation_2").unwrap().name(), "animation_2");
    let names = "`Walk`, `Walk_1_`, `animation_2`, `Walk_1`";
    assert_mentions(model.animation("Run").unwrap_err(), &["`Run`", names]);
    assert_mentions(Gltf::triangle().load().animation("Run").unwrap_err(), &["no animations"]);
}

#[test]
fn a_turned_node_takes_its_children_along() {
    let mut file = Gltf::triangle();
    file.json["nodes"] = json!([
        {"name": "hand", "mesh": 0, "translation": [2, 0, 0]},
        {"name": "arm", "children": [0], "matrix": Mat4::from_translation(Vec3::Z).to_cols_array()},
    ]);
    let model = file.load();
    let mut pose = model.rest_pose();
    pose.turn(model.node("arm").unwrap(), Quat::from_rotation_z(FRAC_PI_2));
    assert_eq!(tip(&model, &pose), vec3(0.0, 3.0, 1.0));
    let hand = model.node_transform(&pose, model.node("hand").unwrap());
    assert!(hand.transform_point3(Vec3::ZERO).abs_diff_eq(vec3(0.0, 2.0, 1.0), 1e-5));
    assert_mentions(model.node("leg").unwrap_err(), &["`leg`", "`arm`, `hand`"]);
}

#[test]
fn a_pose_of_another_model_moves_the_nodes_with_the_same_names() {
    let mut file = Gltf::triangle();
    file.json["nodes"][0]["name"] = "hip".into();
    file.animate("translation", "LINEAR", &RISE);
    let small = file.load();
    let mut pose = small.animations()[0].pose(2.0);

    let mut file = Gltf::triangle();
    file.json["nodes"] = json!([{}, {"name": "hip", "mesh": 0}]);
    let large = file.load();
    assert_eq!(tip(&large, &pose).y, 6.0);
    assert_eq!(tip(&large, &large.rest_pose().blend(&pose, 0.5)).y, 3.0);
    pose.turn(large.node("hip").unwrap(), Quat::from_rotation_z(1.0));
    assert_eq!(small.node_transform(&pose, large.node("hip").unwrap()), Mat4::IDENTITY);
}

/// A triangle whose vertices all have these weights. Joint `n` lies at the height `n + 1`.
fn skinned(weights: &[f32]) -> Gltf {
    let mut file = Gltf::triangle();
    let joints = Vec::from_iter(
        (1..=weights.len()).map(|y| file.add("nodes", json!({"translation": [0, y, 0]}))),
    );
    file.json["nodes"][0]["skin"] = file.add("skins", json!({"joints": joints})).into();
    for (set, weights) in weights.chunks(4).enumerate() {
        let joints =
            file.accessor("VEC4", U8, &[0, 1, 2, 3].map(|it| (4 * set + it) as f32).repeat(3));
        file.primitive()["attributes"][format!("JOINTS_{set}")] = joints.into();
        file.attribute(&format!("WEIGHTS_{set}"), "VEC4", &weights.repeat(3));
    }
    file
}

fn rest_tip(file: &Gltf) -> Vec3 {
    let model = file.load();
    tip(&model, &model.rest_pose())
}

#[test]
fn a_skinned_mesh_ignores_the_transform_of_its_own_node() {
    let mut file = skinned(&[0.0, 1.0, 0.0, 0.0]);
    file.json["nodes"][0]["translation"] = json!([50, 0, 0]);
    assert_eq!(rest_tip(&file), vec3(1.0, 2.0, 0.0));
    let model = file.load();
    assert_eq!(color_at(&model, 0.2, 2.2), Color::WHITE);
    assert_eq!(model.bounds(&model.rest_pose()).max, vec3(1.0, 3.0, 0.0));
}

#[test]
fn the_inverse_bind_matrix_applies_before_the_joint() {
    let mut file = skinned(&[1.0, 0.0, 0.0, 0.0]);
    let matrices = Mat4::from_scale(Vec3::splat(3.0)).to_cols_array().repeat(4);
    file.json["skins"][0]["inverseBindMatrices"] = file.accessor("MAT4", F32, &matrices).into();
    assert_eq!(rest_tip(&file), vec3(3.0, 1.0, 0.0));
}

#[test]
fn the_four_strongest_weights_are_made_to_add_up_to_1() {
    assert_eq!(rest_tip(&skinned(&[3.0, 0.0, 1.0, 0.0])), vec3(1.0, 1.5, 0.0));
    assert_eq!(rest_tip(&skinned(&[0.0; 4])), vec3(1.0, 1.0, 0.0));
    let eight = skinned(&[0.05, 0.2, 0.05, 0.2, 0.05, 0.2, 0.05, 0.2]);
    assert_eq!(rest_tip(&eight), vec3(1.0, 5.0, 0.0));
}

#[test]
fn a_joint_that_mirrors_does_not_hide_its_triangles() {
    let mut file = skinned(&[1.0, 0.0, 0.0, 0.0]);
    file.json["nodes"][2]["scale"] = json!([-1, 1, 1]);
    assert_eq!(color_at(&file.load(), 0.2, 1.2), Color::WHITE);
    file.json["nodes"][1]["scale"] = json!([-1, 1, 1]);
    assert_eq!(color_at(&file.load(), -0.2, 1.2), Color::WHITE);
    assert_eq!(rest_corners(&file.load())[0].normal, Vec3::Z);
}

#[test]
fn morph_weights_come_from_the_animation_or_the_node_or_the_mesh() {
    let mut file = Gltf::triangle();
    let targets = [Vec3::Y, Vec3::Z]
        .map(|it| json!({"POSITION": file.accessor("VEC3", F32, &it.to_array().repeat(3))}));
    file.primitive()["targets"] = json!(targets);
    assert_eq!(rest_tip(&file), Vec3::X);
    file.json["meshes"][0]["weights"] = json!([0.5, 0.25]);
    assert_eq!(rest_tip(&file), vec3(1.0, 0.5, 0.25));
    file.json["nodes"][0]["weights"] = json!([2, 0]);
    assert_eq!(color_at(&file.load(), 0.2, 2.2), Color::WHITE);
    file.animate("weights", "LINEAR", &[0.0, 1.0, 1.0, 3.0]);
    let model = file.load();
    let pose = model.animations()[0].pose(2.0);
    assert_eq!(tip(&model, &pose), vec3(1.0, 0.5, 2.0));
    assert_eq!(tip(&model, &pose.blend(&model.rest_pose(), 0.5)), vec3(1.0, 1.25, 1.0));
}

#[test]
fn models_can_be_shared_between_threads() {
    let (model, rise) = animated("translation", "LINEAR", &RISE);
    let pose = std::thread::spawn(move || rise.pose(2.0)).join().unwrap();
    let height = std::thread::scope(|scope| scope.spawn(|| tip(&model, &pose).y).join().unwrap());
    assert_eq!(height, 6.0);
}
