use crate::multiply_matrices::multiply_matrices;
use crate::types_3d::*;

pub fn pose_matrix(pose: Pose) -> Mat4 {
    let (mut movement, mut scale) = (IDENTITY, IDENTITY);
    [movement[0][3], movement[1][3], movement[2][3]] = parts(pose.position);
    [scale[0][0], scale[1][1], scale[2][2]] = parts(pose.scale);
    let around_x = rotation(1, 2, pose.angles.x);
    let around_y = rotation(2, 0, pose.angles.y);
    let around_z = rotation(0, 1, pose.angles.z);
    [scale, around_z, around_x, around_y, movement].into_iter().fold(IDENTITY, multiply_matrices)
}

/// A rotation that turns the axis `from` toward the axis `to`. X is 0, Y is 1, and Z is 2.
fn rotation(from: usize, to: usize, angle: f32) -> Mat4 {
    let (sin, cos) = angle.sin_cos();
    let mut matrix = IDENTITY;
    (matrix[from][from], matrix[from][to]) = (cos, -sin);
    (matrix[to][from], matrix[to][to]) = (sin, cos);
    matrix
}

fn parts(vector: Vec3) -> [f32; 3] {
    [vector.x, vector.y, vector.z]
}
