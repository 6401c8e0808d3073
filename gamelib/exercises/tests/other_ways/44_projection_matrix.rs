use crate::types_3d::*;

pub fn projection_matrix(width: f32, height: f32, field_of_view: f32, near: f32) -> Mat4 {
    let f = 0.5 * height * (1.0 + field_of_view.cos()) / field_of_view.sin();
    let mut matrix = [[0.0; 4]; 4];
    (matrix[0][0], matrix[1][1], matrix[2][3], matrix[3][2]) = (f, -f, near, -1.0);
    (matrix[0][2], matrix[1][2]) = (-0.5 * width, -0.5 * height);
    matrix
}
