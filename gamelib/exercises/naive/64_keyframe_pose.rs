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
        angles: from.angles + turn * t,
        scale: from.scale + (to.scale - from.scale) * t,
    }
}
