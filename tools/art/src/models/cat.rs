//! A cat in a space suit. It is about 1.6 units high, stands on `(0, 0, 0)`, and looks toward +Z.
//!
//! The model uses each kind of material: its helmet is translucent, and its whiskers are cut-outs.

use std::f32::consts::{PI, TAU};

use gamelib::math::{cos, pow, sin};
use gamelib::three_d::{Mat4, Quat, Vec3, Vertex, vec3};
use gamelib::{Color, Image};

use super::glb::{Channel, Glb, Joint, Material, looping_keys};
use super::surfaces::{arch, around, ball, surface, tube};
use crate::paint::{centered, drawn, lit};
use crate::palette::{BLUE, CYAN, DUSK, GOLD, GREEN, INK, MIST, ORANGE, PAPER, PINK, RED};
use crate::pen::{Pen, sketch};

const FUR: Color = Color(0xFFFA_A550);
const STRIPE: Color = Color(0xFFD9_6F2B);
/// The sign of X on the cat's left side and on its right side.
const SIDES: [f32; 2] = [1.0, -1.0];

/// Each pair has the left joint first.
struct Skeleton {
    hips: Joint,
    chest: Joint,
    head: Joint,
    eyes: Joint,
    shoulders: [Joint; 2],
    elbows: [Joint; 2],
    thighs: [Joint; 2],
    knees: [Joint; 2],
    tail: [Joint; 2],
}

pub fn model() -> Glb {
    let (mut model, root) = Glb::new("cat");
    let skeleton = skeleton(&mut model, root);
    add_head(&mut model, &skeleton);
    add_body(&mut model, &skeleton);
    model.animation("Idle", 3.2, &idle(&skeleton));
    model.animation("Walk", 0.8, &walk(&skeleton));
    model.animation("Wave", 0.8, &wave(&skeleton));
    model
}

fn skeleton(model: &mut Glb, root: Joint) -> Skeleton {
    let hips = model.joint("hips", root, vec3(0.0, 0.42, 0.0));
    let chest = model.joint("chest", hips, vec3(0.0, 0.55, 0.0));
    let head = model.joint("head", chest, vec3(0.0, 0.8, 0.0));
    let eyes = model.joint("eyes", head, vec3(0.0, 1.08, 0.25));
    let tail = model.joint("tail", hips, vec3(0.0, 0.38, -0.18));
    let tail = [tail, model.joint("tail tip", tail, vec3(0.0, 0.42, -0.46))];
    let mut pair = |name: &str, [left, right]: [Joint; 2], x: f32, y: f32| {
        [
            model.joint(&format!("left {name}"), left, vec3(x, y, 0.0)),
            model.joint(&format!("right {name}"), right, vec3(-x, y, 0.0)),
        ]
    };
    let shoulders = pair("shoulder", [chest; 2], 0.19, 0.66);
    let elbows = pair("elbow", shoulders, 0.31, 0.57);
    let thighs = pair("thigh", [hips; 2], 0.115, 0.38);
    let knees = pair("knee", thighs, 0.12, 0.22);
    Skeleton { hips, chest, head, eyes, shoulders, elbows, thighs, knees, tail }
}

/// Returns the transform that turns a ball with a radius of 1 into an ellipsoid.
fn ellipsoid(center: [f32; 3], radii: [f32; 3]) -> Mat4 {
    Mat4::from_translation(center.into()) * Mat4::from_scale(radii.into())
}

fn add_head(model: &mut Glb, &Skeleton { head, eyes, .. }: &Skeleton) {
    let face = model.material(Material::textured("face", &face()));
    let ear = model.material(Material::textured("ear", &ear()));
    let eye = model.material(Material { roughness: 0.2, ..Material::new("eye", INK) });
    let sparkle = model.material(Material { glow: PAPER, ..Material::new("sparkle", PAPER) });
    let whiskers = whiskers();
    let whiskers = Material { alpha_mode: "MASK", ..Material::textured("whiskers", &whiskers) };
    let whiskers = model.material(whiskers);
    let (glass, glow) = (glass(), Color::rgb(150, 170, 180));
    let glass = Material { alpha_mode: "BLEND", glow, ..Material::textured("glass", &glass) };
    let glass = model.material(Material { roughness: 0.2, ..glass });

    let (ball, small_ball) = (ball(24), ball(8));
    let cone = surface([8, 3], |u, v| around(u) * sin(v * PI / 2.0) + Vec3::Y * (1.0 - v));
    let square = surface([1, 1], |u, v| vec3(u, 0.5 - v, 0.0));
    model.attach(&ball, face, head, ellipsoid([0.0, 1.07, 0.0], [0.35, 0.285, 0.3]));
    model.attach(&ball, glass, head, ellipsoid([0.0, 1.14, 0.0], [0.46; 3]));
    for side in SIDES {
        let (size, tilt) = (vec3(0.125, 0.24, 0.075), Quat::from_rotation_z(-0.42 * side));
        let place = Mat4::from_scale_rotation_translation;
        model.attach(&cone, ear, head, place(size, tilt, vec3(0.175 * side, 1.24, 0.02)));
        let (size, outward) = (vec3(0.16, 0.13, 1.0), Quat::from_rotation_y(PI / 2.0 - 1.5 * side));
        model.attach(&square, whiskers, head, place(size, outward, vec3(0.2 * side, 1.0, 0.23)));
        let x = 0.135 * side;
        model.attach(&ball, eye, eyes, ellipsoid([x, 1.08, 0.262], [0.048, 0.064, 0.034]));
        model.attach(&small_ball, sparkle, eyes, ellipsoid([x + 0.014, 1.105, 0.284], [0.017; 3]));
    }
}

fn add_body(model: &mut Glb, skeleton: &Skeleton) {
    let &Skeleton { hips, chest, head, shoulders, elbows, thighs, knees, tail, .. } = skeleton;
    let suit = model.material(Material::textured("suit", &suit()));
    let sleeve = model.material(Material::new("sleeve", PAPER));
    let trim = model.material(Material { roughness: 0.5, ..Material::new("trim", BLUE) });
    let tank = model.material(Material { roughness: 0.4, ..Material::new("tank", MIST) });
    let rings = Image::from_fn(1, 64, |_, y| [FUR, STRIPE][y as usize / 7 % 2]);
    let rings = model.material(Material::textured("tail", &rings));

    let trunk = surface([14, 8], |u, v| {
        let radius = pow(arch(v), 0.8) * (0.205 + 0.06 * v);
        around(u) * vec3(radius, 0.0, 0.9 * radius) + Vec3::Y * (0.55 + 0.29 * cos(v * PI))
    });
    model.skin(&trunk, suit, &[hips, chest], |it| (it.position.y - 0.4) / 0.25);
    let curve = [(0.38, -0.14), (0.26, -0.5), (0.68, -0.62), (0.72, -0.55)];
    let curve = curve.map(|(y, z)| vec3(0.0, y, z));
    let bend = |vertex: &Vertex| 2.5 * vertex.uv.y - 0.6;
    model.skin(&tube([8, 7], curve, Vec3::X, |v| 0.04 + 0.025 * v), rings, &tail, bend);

    let ball = ball(24);
    model.attach(&ball, sleeve, tail[1], ellipsoid(curve[3].into(), [0.072; 3]));
    model.attach(&ball, trim, head, ellipsoid([0.0, 0.775, 0.0], [0.31, 0.075, 0.31]));
    for (index, side) in SIDES.into_iter().enumerate() {
        let limb = |points: [(f32, f32); 4], radius: f32| {
            tube([8, 3], points.map(|(x, y)| vec3(x * side, y, 0.0)), Vec3::Z, |_| radius)
        };
        let (elbow, knee) = (elbows[index], knees[index]);
        let arm = limb([(0.12, 0.67), (0.25, 0.64), (0.33, 0.56), (0.39, 0.47)], 0.066);
        model.skin(&arm, sleeve, &[shoulders[index], elbow], bend);
        model.attach(&ball, trim, elbow, ellipsoid([0.4 * side, 0.455, 0.0], [0.09; 3]));
        let leg = limb([(0.1, 0.42), (0.12, 0.3), (0.12, 0.2), (0.125, 0.09)], 0.08);
        model.skin(&leg, sleeve, &[thighs[index], knee], bend);
        model.attach(
            &ball,
            trim,
            knee,
            ellipsoid([0.13 * side, 0.08, 0.035], [0.105, 0.085, 0.145]),
        );
        model.attach(&ball, tank, chest, ellipsoid([0.085 * side, 0.6, -0.22], [0.09, 0.15, 0.09]));
    }
}

fn face() -> Image {
    sketch(128, |pen| {
        pen.canvas.clear(FUR);
        pen.oval((64.0, 96.0), (39.0, 26.0), PAPER);
        pen.line((64.0, -2.0), (64.0, 34.0), 7.0, STRIPE);
        for side in SIDES {
            let x = |offset: f32| 64.0 + offset * side;
            pen.line((x(16.0), -2.0), (x(13.0), 27.0), 6.0, STRIPE);
            pen.line((x(66.0), 46.0), (x(52.0), 52.0), 6.0, STRIPE);
            pen.line((x(66.0), 63.0), (x(54.0), 65.0), 6.0, STRIPE);
            pen.oval((x(37.0), 81.0), (8.0, 6.0), PINK.lerp(RED, 0.3));
            let smile = [(0.0, 78.0), (0.5, 82.0), (3.0, 85.5), (7.0, 86.0), (10.5, 82.5)];
            pen.path(&smile.map(|(offset, y)| (x(offset), y)), 1.8, DUSK);
        }
        pen.blob(&[(56.0, 71.5), (72.0, 71.5), (64.0, 82.0)], RED);
    })
}

/// The glass is clearest in front of the face, and it has a painted reflection.
fn glass() -> Image {
    centered(64, 64, |at| {
        let radius = at.length() / 32.0;
        let is_reflection = (0.8..0.88).contains(&radius) && (1.75..2.45).contains(&at.angle());
        match is_reflection {
            true => Color::WHITE.with_alpha(200),
            false => lit(CYAN, 0.7).with_alpha(8 + 4 * (16.0 * pow(radius.min(1.0), 5.0)) as u8),
        }
    })
}

fn ear() -> Image {
    sketch(32, |pen| {
        pen.canvas.clear(FUR);
        pen.block((12.5, 7.0), (7.0, 25.0), PINK);
    })
}

fn whiskers() -> Image {
    drawn(48, 32, |canvas| {
        for slope in [-1.0, 0.0, 1.0] {
            let (from, to) = ((2.0, 16.0 + 4.0 * slope), (44.0, 16.0 + 12.0 * slope));
            Pen::new(canvas).line(from, to, 2.0, PAPER);
        }
    })
}

/// The picture goes once around the trunk, and its middle is the front.
fn suit() -> Image {
    drawn(256, 128, |canvas| {
        canvas.clear(PAPER);
        let mut pen = Pen::new(canvas);
        let mut pen = pen.at((0.0, 0.0), 2.0);
        pen.block((0.0, 38.0), (128.0, 4.0), DUSK);
        pen.block((60.0, 37.0), (8.0, 6.0), GOLD);
        pen.slab((53.0, 25.0), (75.0, 34.0), 2.0, DUSK);
        for (x, color) in [(58.0, ORANGE), (64.0, GREEN), (70.0, CYAN)] {
            pen.oval((x, 29.5), (2.2, 1.7), color);
        }
    })
}

/// Turns a joint from `middle − swing` to `middle + swing` and back. Both are angles in radians
/// around the three axes. `delay` is a share of the animation's length.
fn sway(joint: Joint, middle: [f32; 3], swing: [f32; 3], delay: f32) -> Channel {
    let angles = |phase: f32| Vec3::from(middle) + Vec3::from(swing) * sin((phase - delay) * TAU);
    Channel::Rotation(joint, looping_keys(12, |phase| Quat::from_scaled_axis(angles(phase))))
}

fn idle(skeleton: &Skeleton) -> Vec<Channel> {
    let &Skeleton { chest, head, eyes, shoulders, tail, .. } = skeleton;
    let blink = |phase: f32| vec3(1.0, if phase == 0.75 { 0.1 } else { 1.0 }, 1.0);
    vec![
        Channel::Offset(chest, looping_keys(12, |phase| Vec3::Y * 0.012 * sin(phase * TAU))),
        Channel::Scale(eyes, looping_keys(24, blink)),
        sway(head, [0.0; 3], [0.0, 0.3, 0.07], 0.0),
        sway(shoulders[0], [0.0, 0.0, -0.2], [0.0, 0.0, 0.06], 0.0),
        sway(shoulders[1], [0.0, 0.0, 0.2], [0.0, 0.0, -0.06], 0.0),
        sway(tail[0], [0.0; 3], [0.0, 0.6, 0.0], 0.0),
        sway(tail[1], [0.0; 3], [0.0, 0.0, -0.5], 0.15),
    ]
}

fn walk(skeleton: &Skeleton) -> Vec<Channel> {
    let &Skeleton { hips, head, shoulders, thighs, knees, tail, .. } = skeleton;
    let bounce = |phase: f32| Vec3::Y * (-0.02 + 0.025 * cos(2.0 * phase * TAU));
    let mut channels = vec![
        Channel::Offset(hips, looping_keys(12, bounce)),
        sway(head, [0.04, 0.0, 0.0], [0.0, 0.05, 0.06], 0.1),
        sway(tail[0], [0.0; 3], [0.0, 0.6, 0.0], 0.0),
    ];
    for (index, side) in SIDES.into_iter().enumerate() {
        let delay = index as f32 / 2.0;
        channels.extend([
            sway(thighs[index], [-0.2, 0.0, 0.0], [-0.65, 0.0, 0.0], delay),
            sway(knees[index], [0.4, 0.0, 0.0], [0.4, 0.0, 0.0], delay - 0.25),
            sway(shoulders[index], [0.0, 0.0, -0.2 * side], [0.7, 0.3 * side, 0.0], delay),
        ]);
    }
    channels
}

fn wave(skeleton: &Skeleton) -> Vec<Channel> {
    let &Skeleton { chest, head, shoulders, elbows, tail, .. } = skeleton;
    vec![
        sway(chest, [0.0, 0.0, -0.08], [0.0, 0.0, -0.03], 0.0),
        sway(head, [-0.08, 0.0, -0.14], [0.0, 0.0, -0.04], 0.1),
        sway(shoulders[1], [0.0, 0.35, -1.0], [0.0, 0.0, -0.15], 0.0),
        sway(elbows[1], [0.0, 0.0, -0.75], [0.0, 0.0, -0.45], 0.1),
        sway(tail[0], [0.0, -0.7, 0.0], [0.0, 0.3, 0.0], 0.0),
    ]
}
