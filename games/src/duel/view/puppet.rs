//! Animates one robot. It blends the animations, so that the robot never jumps from pose to pose.

use std::{f32::consts::PI, iter::zip};

use gamelib::Color;
use gamelib::kit::Heading;
use gamelib::math::{lerp, sin};
use gamelib::three_d::{Billboard, Mat4, Material, Pose, Quat, Scene3d, Vec3, vec3};

use super::art::{Art, RobotArt};
use crate::duel::rules::{DT, Duel, EventKind, Robot, STEP_LENGTH};

/// In each tick, everything moves this share of the way to its goal.
const BLEND_RATE: f32 = 0.2;
const MAX_HIP_TURN: f32 = 1.15;
/// The robot leans this many radians for each metre per second of its speed.
const LEAN: f32 = 0.014;

#[derive(Default)]
pub struct Puppet {
    /// The share of each of the model's animations in the pose.
    weights: [f32; 7],
    seconds: f32,
    /// The legs walk in their own direction, while the chest faces the rival.
    hip_turn: f32,
    velocity: Vec3,
    thrust: f32,
    recoil: f32,
    /// This is 1 when the robot is hit, and then it fades.
    pub shock: f32,
    /// This follows the armor slowly, so that the HUD can show what was just lost.
    pub recent_armor: f32,
}

fn animation_for(robot: &Robot, duel: &Duel) -> &'static str {
    match duel.result_ticks {
        Some(_) if duel.round_winner != Some(robot.index) => "Lose",
        Some(60..) if robot.body.is_on_ground() => "Win",
        _ if robot.stagger_ticks > 0 => "Flinch",
        _ if robot.dash_ticks > 0 => "Dash",
        _ if !robot.body.is_on_ground() && duel.clock >= 0 => "Fly",
        _ if robot.body.velocity.length() > 1.0 => "Run",
        _ => "Idle",
    }
}

impl Puppet {
    pub fn update(&mut self, robot: &Robot, duel: &Duel, art: &Art) {
        let has = |kind| duel.events.iter().any(|it| (it.kind, it.robot) == (kind, robot.index));
        let (wanted, velocity) = (animation_for(robot, duel), robot.body.velocity.with_y(0.0));
        for (weight, it) in zip(&mut self.weights, art.robots[robot.number].model.animations()) {
            *weight = lerp(*weight, f32::from(it.name() == wanted), BLEND_RATE);
        }
        let way = Heading::along(if robot.is_backing() { -velocity } else { velocity });
        let turn = if velocity.length() > 1.0 { -robot.heading.turn_to(way).x } else { 0.0 };
        self.hip_turn = lerp(self.hip_turn, turn.clamp(-MAX_HIP_TURN, MAX_HIP_TURN), BLEND_RATE);
        self.velocity = self.velocity.lerp(velocity, BLEND_RATE);
        let is_boosting = robot.dash_ticks > 0 || robot.is_hovering || robot.body.velocity.y > 0.0;
        self.thrust = lerp(self.thrust, f32::from(is_boosting), 2.0 * BLEND_RATE);
        self.recoil = if has(EventKind::Fired) { 1.0 } else { 0.7 * self.recoil };
        self.shock = if has(EventKind::Hurt) { 1.0 } else { 0.8 * self.shock };
        self.recent_armor = robot.armor.max(self.recent_armor - 0.1);
        self.seconds += DT;
    }

    fn pose(&self, robot: &Robot, art: &RobotArt) -> Pose {
        let (mut pose, mut total) = (art.model.rest_pose(), 0.0);
        for (weight, clip) in zip(self.weights, art.model.animations()).filter(|it| it.0 > 0.01) {
            // The run has two steps. It follows the distance, so that it suits every speed.
            let run_time = (clip.name() == "Run").then_some(robot.stride / STEP_LENGTH / 2.0);
            total += weight;
            pose = pose.blend(&clip.pose(run_time.unwrap_or(self.seconds)), weight / total);
        }
        let gun_pitch = robot.heading.pitch + 0.12 * self.recoil;
        pose.turn(art.hips, Quat::from_rotation_y(self.hip_turn));
        pose.turn(art.chest, Quat::from_rotation_y(-self.hip_turn - 0.08 * self.recoil));
        pose.turn(art.gun_shoulder, Quat::from_rotation_x(-gun_pitch));
        pose
    }

    pub fn add_to(&self, scene: &mut Scene3d, robot: &Robot, art: &Art) {
        let own @ RobotArt { model, flashing, lights, .. } = &art.robots[robot.number];
        let lean = Quat::from_scaled_axis(Vec3::Y.cross(self.velocity) * LEAN);
        // The model faces +Z, and a heading of 0 faces −Z.
        let rotation = lean * Quat::from_rotation_y(robot.heading.yaw + PI);
        let transform = Mat4::from_rotation_translation(rotation, robot.body.position);
        let pose = self.pose(robot, own);
        scene.add_posed_model(if self.shock > 0.7 { flashing } else { model }, &pose, transform);

        let length = 0.1 + self.thrust * (0.5 + 0.1 * sin(70.0 * self.seconds));
        let (glow, width) = (art.glow.clone().color(*lights), 0.7 + 0.6 * self.thrust);
        for &jet in own.jets.iter().filter(|_| robot.armor > 0.0) {
            let nozzle = transform * model.node_transform(&pose, jet) * Mat4::from_rotation_x(0.6);
            for (size, color) in [(1.0, lights.with_alpha(150)), (0.55, Color::WHITE)] {
                let scale = Mat4::from_scale(vec3(0.15, length, 0.15) * size);
                let shape = nozzle * scale * Mat4::from_translation(-Vec3::Y);
                scene.add_mesh(&art.ball, &Material::new(color).unlit().without_shadow(), shape);
            }
            let center = nozzle.transform_point3(Vec3::Y * -0.25);
            scene.add_billboard(Billboard::new(center, width, width), &glow);
        }
    }
}
