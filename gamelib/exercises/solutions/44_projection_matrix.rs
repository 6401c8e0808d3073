use crate::types_3d::*;

pub fn projection_matrix(width: f32, height: f32, field_of_view: f32, near: f32) -> Mat4 {
    let f = height / 2.0 / (field_of_view / 2.0).tan();
    [
        [f, 0.0, -width / 2.0, 0.0],
        [0.0, -f, -height / 2.0, 0.0],
        [0.0, 0.0, 0.0, near],
        [0.0, 0.0, -1.0, 0.0],
    ]
}
