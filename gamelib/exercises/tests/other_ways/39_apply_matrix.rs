use crate::types_3d::*;

pub fn apply_matrix(matrix: Mat4, vector: Vec4) -> Vec4 {
    let column = |i: usize| vec4(matrix[0][i], matrix[1][i], matrix[2][i], matrix[3][i]);
    column(3) * vector.w + column(2) * vector.z + column(1) * vector.y + column(0) * vector.x
}
