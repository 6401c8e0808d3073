use crate::types_3d::*;

pub fn multiply_matrices(a: Mat4, b: Mat4) -> Mat4 {
    let columns = [0, 1, 2, 3].map(|i| {
        let column = crate::apply_matrix::apply_matrix(a, vec4(b[0][i], b[1][i], b[2][i], b[3][i]));
        [column.x, column.y, column.z, column.w]
    });
    [0, 1, 2, 3].map(|row| columns.map(|column| column[row]))
}
