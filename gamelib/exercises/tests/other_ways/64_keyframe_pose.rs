use crate::types_3d::*;

pub fn keyframe_pose(keys: &[Key], time: f32) -> Pose {
    let mut pose = keys[0].pose;
    for pair in keys.windows(2) {
        let t = ((time - pair[0].time) / (pair[1].time - pair[0].time)).clamp(0.0, 1.0);
        let (a, b) = (pair[0].pose, pair[1].pose);
        let (turn, short) = (b.angles - a.angles, |it: f32| it.sin().atan2(it.cos()));
        pose.position += (b.position - a.position) * t;
        pose.angles += vec3(short(turn.x), short(turn.y), short(turn.z)) * t;
        pose.scale += (b.scale - a.scale) * t;
    }
    pose
}
