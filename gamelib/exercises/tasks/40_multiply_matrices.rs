//! Exercise 40. Read `docs/guide/24-matrices.md` first.
//! Check it with `cargo run --bin exercises multiply_matrices`.

use crate::types_3d::*;

/// Returns the product `a · b`. This one matrix does `b` first, and then `a`.
///
/// The number in one row and one column of the result comes from that row of `a` and that column of
/// `b`:
///
/// ```text
/// result[row][column] = a[row][0]·b[0][column] + a[row][1]·b[1][column]
///                     + a[row][2]·b[2][column] + a[row][3]·b[3][column]
/// ```
pub fn multiply_matrices(a: Mat4, b: Mat4) -> Mat4 {
    todo!()
}
