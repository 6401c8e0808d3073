//! The colours and the textures of glTF files.

use std::f32::consts::FRAC_PI_2;

use gamelib::three_d::{Material, Model};
use gamelib::{BlendMode, Color};
use serde_json::{Value, json};

use crate::support::*;

fn with_material(material: Value) -> Model {
    let mut file = Gltf::triangle();
    file.material(material);
    file.load()
}

/// A triangle whose vertices all have the texture coordinates (0.5, `v`).
fn textured(column: &[Color], v: f32) -> Gltf {
    let mut file = Gltf::triangle();
    file.attribute("TEXCOORD_0", "VEC2", &[0.5, v].repeat(3));
    let view = file.view(&picture(column));
    file.texture(json!({"bufferView": view}));
    file
}

fn shown(file: &Gltf) -> Color {
    color_at(&file.load(), 0.2, 0.2)
}

/// By the equation of sRGB, the light 0.002, 0.2 and 0.5 is stored as 6.6, 123.6 and 187.5.
const LINEAR: [f32; 4] = [0.002, 0.2, 0.5, 1.0];
const SRGB: Color = Color::rgb(7, 124, 188);

#[test]
fn a_colour_factor_is_linear_light() {
    let model = with_material(json!({"pbrMetallicRoughness": {"baseColorFactor": LINEAR}}));
    assert_eq!(color_at(&model, 0.2, 0.2), SRGB);
    let old = json!({"KHR_materials_pbrSpecularGlossiness": {"diffuseFactor": LINEAR}});
    assert_eq!(color_at(&with_material(json!({"extensions": old})), 0.2, 0.2), SRGB);
}

#[test]
fn a_vertex_colour_is_linear_light() {
    let mut file = Gltf::triangle();
    file.attribute("COLOR_0", "VEC3", &LINEAR[..3].repeat(3));
    assert_eq!(shown(&file), SRGB);
    let whole = file.accessor("VEC4", U16, &LINEAR.map(|it| (it * 65_535.0).ceil()).repeat(3));
    file.primitive()["attributes"]["COLOR_0"] = whole.into();
    assert_eq!(shown(&file), SRGB);
}

#[test]
fn a_texture_is_srgb_already_and_its_v_points_down() {
    assert_eq!(shown(&textured(&[SRGB, Color::RED], 0.25)), SRGB);
}

#[test]
fn a_sampler_sets_the_wrap_mode_and_the_filter() {
    let column = [Color::RED, Color::GREEN, Color::BLUE, Color::YELLOW];
    for (mode, expected) in [(10497, Color::BLUE), (33071, Color::RED), (33648, Color::GREEN)] {
        let mut file = textured(&column, -0.3);
        file.json["textures"][0]["sampler"] =
            file.add("samplers", json!({"wrapT": mode, "magFilter": 9728})).into();
        assert_eq!(shown(&file), expected);
    }
}

#[test]
fn a_texture_transform_scales_then_turns_then_moves_the_chosen_coordinates() {
    let mut file = textured(&[Color::RED], 0.0);
    file.attribute("TEXCOORD_1", "VEC2", &[1.0, 2.0].repeat(3));
    let uv_with = |info: Value| {
        let mut file = file.clone();
        file.json["materials"][0]["pbrMetallicRoughness"]["baseColorTexture"] = info;
        let uv = rest_corners(&file.load())[0].uv;
        [uv.x, uv.y].map(|it| (it * 1000.0).round() / 1000.0)
    };
    assert_eq!(uv_with(json!({"index": 0})), [0.5, 0.0]);
    assert_eq!(uv_with(json!({"index": 0, "texCoord": 1})), [1.0, 2.0]);
    // A quarter turn takes (u, v) to (v, −u).
    let transform =
        json!({"texCoord": 1, "scale": [2, 3], "rotation": FRAC_PI_2, "offset": [10, 20]});
    let info = json!({"index": 0, "extensions": {"KHR_texture_transform": transform}});
    assert_eq!(uv_with(info), [16.0, 18.0]);
}

#[test]
fn the_alpha_mode_decides_what_the_alpha_does() {
    let with = |mode: &str, cutoff: f32| {
        let mut file = textured(&[Color::BLACK.with_alpha(102)], 0.5);
        file.json["materials"][0]["alphaMode"] = mode.into();
        file.json["materials"][0]["alphaCutoff"] = cutoff.into();
        shown(&file)
    };
    assert_eq!(with("OPAQUE", 0.5), Color::BLACK);
    assert_eq!((with("MASK", 0.39), with("MASK", 0.41)), (Color::BLACK, BACKGROUND));
    assert_eq!(with("BLEND", 0.5), Color::rgb(153, 0, 153));
}

#[test]
fn the_alpha_of_the_vertices_counts_only_if_the_material_blends() {
    let mut file = Gltf::triangle();
    file.attribute("COLOR_0", "VEC4", &[0.0, 0.0, 0.0, 0.4].repeat(3));
    assert_eq!(shown(&file), Color::BLACK);
    file.material(json!({"alphaMode": "BLEND"}));
    assert_eq!(shown(&file), Color::rgb(153, 0, 153));
}

#[test]
fn the_flags_and_the_glow_of_a_material_are_kept() {
    let read = |material| first_material(&with_material(material));
    let plain = || Material::new(Color::WHITE).mode(BlendMode::Opaque).highlight(0.0, 4.0);
    assert_eq!(read(json!({})), plain());
    assert_eq!(read(json!({"doubleSided": true})), plain().two_sided());
    assert_eq!(read(json!({"extensions": {"KHR_materials_unlit": {}}})), plain().unlit());
    assert_eq!(read(json!({"emissiveFactor": LINEAR[..3]})), plain().glow(SRGB));
    assert_eq!(
        read(json!({"emissiveFactor": [1, 1, 1], "emissiveTexture": {"index": 0}})),
        plain()
    );
    let smooth = json!({"pbrMetallicRoughness": {"roughnessFactor": 0.5}});
    assert_eq!(read(smooth), plain().highlight(0.15, 30.0));
}

#[test]
fn a_dds_picture_is_preferred_to_its_fallback() {
    let mut file = textured(&[Color::RED], 0.5);
    let view = file.view(&picture(&[Color::GREEN]));
    let extensions =
        json!({"MSFT_texture_dds": {"source": file.add("images", json!({"bufferView": view}))}});
    file.json["textures"][0]["extensions"] = extensions.clone();
    assert_eq!(shown(&file), Color::GREEN);
    file.json["textures"][0] = json!({"extensions": extensions});
    assert_eq!(shown(&file), Color::GREEN);
}

#[test]
fn a_png_picture_needs_the_feature_codecs() {
    let mut file = Gltf::triangle();
    let view = file.view(&gamelib::Image::from_fn(3, 5, |_, _| SRGB).to_png().unwrap());
    file.texture(json!({"bufferView": view, "mimeType": "image/png"}));
    if cfg!(feature = "codecs") {
        assert_eq!(shown(&file), SRGB);
    } else {
        assert_mentions(file.try_load().unwrap_err(), &["image 0", "`codecs`"]);
    }
}

#[test]
fn materials_with_the_same_picture_share_one_texture() {
    let mut file = textured(&[Color::RED], 0.5);
    let first = file.primitive().clone();
    file.texture(file.json["images"][0].clone());
    file.json["meshes"][0]["primitives"].as_array_mut().unwrap().push(first);
    let model = file.load();
    let meshes = model.meshes(&model.rest_pose());
    assert_eq!(meshes[0].1.base_texture().unwrap(), meshes[1].1.base_texture().unwrap());
}

#[test]
fn materials_are_replaced_by_name_in_a_copy() {
    let model = with_material(json!({"name": "cape"}));
    let red =
        model.map_materials(|name, it| if name == "cape" { it.color(Color::RED) } else { it });
    assert_eq!((color_at(&model, 0.2, 0.2), color_at(&red, 0.2, 0.2)), (Color::WHITE, Color::RED));
}
