use crate::types_3d::*;

pub fn look_at(eye: Vec3, target: Vec3) -> Mat4 {
    let back = (eye - target).normalized();
    let right = vec3(0.0, 1.0, 0.0).cross(back).normalized();
    let up = back.cross(right);
    [
        [right.x, right.y, right.z, -eye.x],
        [up.x, up.y, up.z, -eye.y],
        [back.x, back.y, back.z, -eye.z],
        [0.0, 0.0, 0.0, 1.0],
    ]
}
