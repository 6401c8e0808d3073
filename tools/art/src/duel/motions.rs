//! The skeleton of the robots, and their animations. Every animation is a loop.

use std::f32::consts::TAU;

use gamelib::math::{atan2, cos, sin};
use gamelib::three_d::{Quat, Vec3, vec3};

use super::solids::rotation;
use crate::models::glb::{Channel, Glb, Joint, looping_keys};

/// The length of a thigh, and of a shin.
const BONE: f32 = 0.65;

/// In each pair, the left joint is first.
pub struct Skeleton {
    pub hips: Joint,
    pub chest: Joint,
    pub head: Joint,
    pub shoulders: [Joint; 2],
    pub elbows: [Joint; 2],
    pub thighs: [Joint; 2],
    pub knees: [Joint; 2],
    pub ankles: [Joint; 2],
}

impl Skeleton {
    pub fn new(glb: &mut Glb, root: Joint) -> Self {
        let hips = glb.joint("hips", root, vec3(0.0, 1.65, 0.0));
        let chest = glb.joint("chest", hips, vec3(0.0, 1.95, 0.0));
        let head = glb.joint("head", chest, vec3(0.0, 2.88, 0.04));
        let mut pair = |name: &str, parents: [Joint; 2], x: f32, y: f32, z: f32| {
            let [left, right] = [format!("{name}.l"), format!("{name}.r")];
            [
                glb.joint(&left, parents[0], vec3(x, y, z)),
                glb.joint(&right, parents[1], vec3(-x, y, z)),
            ]
        };
        let shoulders = pair("shoulder", [chest; 2], 0.95, 2.6, 0.0);
        let elbows = pair("elbow", shoulders, 0.95, 2.05, 0.0);
        let thighs = pair("thigh", [hips; 2], 0.4, 1.6, 0.0);
        let knees = pair("knee", thighs, 0.42, 1.6 - BONE, 0.0);
        let ankles = pair("ankle", knees, 0.43, 1.6 - 2.0 * BONE, 0.0);
        // These joints only mark where the flames of the jets begin.
        pair("jet", [chest; 2], 0.37, 2.06, -0.82);
        Self { hips, chest, head, shoulders, elbows, thighs, knees, ankles }
    }
}

/// One moment of an animation. The angles are in degrees. A negative X swings a limb forward.
#[derive(Clone, Copy)]
struct Stance {
    crouch: f32,
    chest: Vec3,
    head: Vec3,
    shoulders: [Vec3; 2],
    elbows: [f32; 2],
    /// How far each foot has moved from its rest position.
    feet: [Vec3; 2],
    toes: [f32; 2],
}

/// The robot stands ready, and its gun points forward.
const GUARD: Stance = Stance {
    crouch: 0.12,
    chest: Vec3::ZERO,
    head: Vec3::ZERO,
    shoulders: [vec3(12.0, 0.0, 14.0), vec3(-35.0, 0.0, 0.0)],
    elbows: [-70.0, -55.0],
    feet: [vec3(0.2, 0.0, 0.22), vec3(-0.2, 0.0, -0.25)],
    toes: [0.0; 2],
};

fn idle(angle: f32) -> Stance {
    Stance { crouch: 0.13 + 0.025 * sin(angle), head: vec3(0.0, 6.0 * cos(angle), 0.0), ..GUARD }
}

fn run(angle: f32) -> Stance {
    let foot = |side: f32| {
        vec3(0.05 * side, 0.6 * (-side * sin(angle)).max(0.0), 0.72 * side * cos(angle))
    };
    Stance {
        crouch: 0.24 + 0.06 * cos(2.0 * angle),
        chest: vec3(4.0, 5.0 * cos(angle), 0.0),
        shoulders: [vec3(10.0 + 32.0 * cos(angle), 0.0, 14.0), vec3(-39.0, 0.0, 0.0)],
        feet: [1.0, -1.0].map(foot),
        toes: [1.0, -1.0].map(|side| 40.0 * foot(side).y - 20.0 * foot(side).z),
        ..GUARD
    }
}

fn fly(angle: f32) -> Stance {
    let sway = 0.06 * sin(angle);
    let feet = [vec3(0.15, 0.55, 0.05 + sway), vec3(-0.15, 0.2, -0.45 - sway)];
    let shoulders = [vec3(20.0, 0.0, 35.0), GUARD.shoulders[1]];
    Stance { crouch: 0.0, shoulders, feet, toes: [35.0, 55.0], ..GUARD }
}

fn dash(_: f32) -> Stance {
    let feet = [vec3(0.15, 0.2, 0.45), vec3(-0.15, 0.3, -0.95)];
    let shoulders = [vec3(55.0, 0.0, 25.0), GUARD.shoulders[1]];
    Stance { crouch: 0.42, shoulders, elbows: [-35.0, -55.0], feet, toes: [-10.0, 55.0], ..GUARD }
}

fn flinch(_: f32) -> Stance {
    let shoulders = [vec3(-40.0, 0.0, 45.0), vec3(-50.0, 0.0, -25.0)];
    Stance {
        crouch: 0.3,
        chest: vec3(-26.0, 12.0, 0.0),
        head: vec3(-18.0, 0.0, 0.0),
        shoulders,
        ..GUARD
    }
}

fn win(angle: f32) -> Stance {
    let pump = sin(angle).max(0.0);
    Stance {
        crouch: 0.1 - 0.04 * pump,
        chest: vec3(-7.0, 10.0, -7.0),
        head: vec3(-10.0, -14.0, 0.0),
        shoulders: [vec3(30.0, 0.0, 38.0), vec3(-125.0 - 30.0 * pump, 0.0, 24.0)],
        elbows: [-95.0, -48.0 + 34.0 * pump],
        feet: [vec3(0.4, 0.0, 0.1), vec3(-0.4, 0.0, -0.1)],
        toes: [0.0; 2],
    }
}

fn lose(angle: f32) -> Stance {
    Stance {
        crouch: 0.8,
        chest: vec3(34.0 + sin(angle), 0.0, 6.0),
        head: vec3(28.0, 0.0, 10.0),
        shoulders: [vec3(-30.0, 0.0, 8.0), vec3(-50.0, 0.0, -14.0)],
        elbows: [-12.0, -25.0],
        feet: [vec3(0.1, 0.0, 0.5), vec3(-0.1, 0.12, -0.8)],
        toes: [0.0, 70.0],
    }
}

/// Returns the rotations of the thigh, the knee and the ankle that put a foot where the stance
/// wants it. The thigh and the shin are two equal sides of a triangle.
fn leg(stance: &Stance, side: usize) -> [Quat; 3] {
    let foot = stance.feet[side] + Vec3::NEG_Y * (2.0 * BONE - stance.crouch);
    let cosine = (foot.length() / (2.0 * BONE)).min(1.0);
    let bend = atan2((1.0 - cosine * cosine).sqrt(), cosine).to_degrees();
    let (forward, outward) =
        (atan2(foot.z, -foot.y).to_degrees(), atan2(foot.x, -foot.y).to_degrees());
    let (thigh, knee) =
        (rotation(vec3(-forward - bend, 0.0, outward)), rotation(Vec3::X * 2.0 * bend));
    [thigh, knee, (thigh * knee).inverse() * rotation(Vec3::X * stance.toes[side])]
}

pub fn add_all(glb: &mut Glb, bones: &Skeleton) {
    type Motion = fn(f32) -> Stance;
    let motions: [(&str, f32, usize, Motion); 7] = [
        ("Idle", 2.4, 6, idle),
        ("Run", 1.0, 12, run),
        ("Fly", 1.2, 4, fly),
        ("Dash", 1.0, 1, dash),
        ("Flinch", 1.0, 1, flinch),
        ("Win", 0.9, 8, win),
        ("Lose", 2.0, 4, lose),
    ];
    for (name, seconds, steps, motion) in motions {
        let stances = looping_keys(steps, |phase| motion(phase * TAU));
        let turns = |joint, of: &dyn Fn(&Stance) -> Quat| {
            Channel::Rotation(joint, stances.iter().map(of).collect())
        };
        let mut channels = vec![
            Channel::Offset(bones.hips, stances.iter().map(|it| Vec3::NEG_Y * it.crouch).collect()),
            turns(bones.chest, &|it| rotation(it.chest)),
            turns(bones.head, &|it| rotation(it.head)),
        ];
        for side in 0..2 {
            channels.push(turns(bones.shoulders[side], &|it| rotation(it.shoulders[side])));
            channels.push(turns(bones.elbows[side], &|it| rotation(Vec3::X * it.elbows[side])));
            for (index, pair) in [bones.thighs, bones.knees, bones.ankles].iter().enumerate() {
                channels.push(turns(pair[side], &|it| leg(it, side)[index]));
            }
        }
        glb.animation(name, seconds, &channels);
    }
}
