use crate::types_3d::*;

pub fn apply_matrix(matrix: Mat4, vector: Vec4) -> Vec4 {
    let Vec4 { x, y, z, w } = vector;
    let part = |row: [f32; 4]| row[0] * x + row[1] * y + row[2] * z + row[3] * w;
    vec4(part(matrix[0]), part(matrix[1]), part(matrix[2]), part(matrix[3]))
}
