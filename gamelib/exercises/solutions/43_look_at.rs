use crate::types_3d::*;

pub fn look_at(eye: Vec3, target: Vec3) -> Mat4 {
    let back = (eye - target).normalized();
    let right = vec3(0.0, 1.0, 0.0).cross(back).normalized();
    let up = back.cross(right);
    let row = |axis: Vec3| [axis.x, axis.y, axis.z, -axis.dot(eye)];
    [row(right), row(up), row(back), [0.0, 0.0, 0.0, 1.0]]
}
