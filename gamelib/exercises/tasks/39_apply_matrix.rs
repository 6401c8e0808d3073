//! Exercise 39. Read `docs/guide/24-matrices.md` first.
//! Check it with `cargo run --bin exercises apply_matrix`.

use crate::types_3d::*;

/// Multiplies `vector` by `matrix`.
///
/// Each part of the result uses one row of the matrix. For example, `x` uses row 0:
///
/// ```text
/// x = matrix[0][0]·vector.x + matrix[0][1]·vector.y
///   + matrix[0][2]·vector.z + matrix[0][3]·vector.w
/// ```
///
/// `y` uses row 1, `z` uses row 2, and `w` uses row 3. `vector.w` can be any number.
///
/// The types are in `types_3d.rs`, and their arithmetic is in `vectors.rs`. Both files are in this
/// folder. `vec4(x, y, z, w)` makes a `Vec4`.
pub fn apply_matrix(matrix: Mat4, vector: Vec4) -> Vec4 {
    todo!()
}
