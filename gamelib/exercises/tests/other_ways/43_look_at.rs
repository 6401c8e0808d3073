use crate::types_3d::*;

pub fn look_at(eye: Vec3, target: Vec3) -> Mat4 {
    let forward = (target - eye).normalized();
    let right = vec3(-forward.z, 0.0, forward.x).normalized();
    let turn = [right, right.cross(forward), -forward].map(|it| [it.x, it.y, it.z, 0.0]);
    let mut shift = IDENTITY;
    (shift[0][3], shift[1][3], shift[2][3]) = (-eye.x, -eye.y, -eye.z);
    crate::multiply_matrices::multiply_matrices([turn[0], turn[1], turn[2], IDENTITY[3]], shift)
}
