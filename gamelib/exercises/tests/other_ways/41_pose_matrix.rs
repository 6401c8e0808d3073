use crate::types_3d::*;

pub fn pose_matrix(pose: Pose) -> Mat4 {
    let turn = |a: f32, b: f32, angle: f32| {
        (a * angle.cos() - b * angle.sin(), a * angle.sin() + b * angle.cos())
    };
    let column = |v: Vec3| {
        let (x, y) = turn(v.x, v.y, pose.angles.z);
        let (y, z) = turn(y, v.z, pose.angles.x);
        let (z, x) = turn(z, x, pose.angles.y);
        vec3(x, y, z)
    };
    let [x, y, z] = [vec3(1.0, 0.0, 0.0), vec3(0.0, 1.0, 0.0), vec3(0.0, 0.0, 1.0)]
        .map(|axis| column(axis * pose.scale));
    let p = pose.position;
    [[x.x, y.x, z.x, p.x], [x.y, y.y, z.y, p.y], [x.z, y.z, z.z, p.z], IDENTITY[3]]
}
