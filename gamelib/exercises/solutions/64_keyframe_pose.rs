use std::f32::consts::TAU;

use crate::types_3d::*;

pub fn keyframe_pose(keys: &[Key], time: f32) -> Pose {
    let Some(next) = keys.iter().position(|key| key.time > time) else {
        return keys[keys.len() - 1].pose;
    };
    if next == 0 {
        return keys[0].pose;
    }
    let (from, to) = (keys[next - 1], keys[next]);
    let t = (time - from.time) / (to.time - from.time);
    let (from, to) = (from.pose, to.pose);
    let turn = to.angles - from.angles;
    Pose {
        position: from.position + (to.position - from.position) * t,
        angles: from.angles + vec3(shorter(turn.x), shorter(turn.y), shorter(turn.z)) * t,
        scale: from.scale + (to.scale - from.scale) * t,
    }
}

/// Adds or removes whole turns, so that the angle is between −π and π.
fn shorter(angle: f32) -> f32 {
    angle - TAU * (angle / TAU).round()
}
