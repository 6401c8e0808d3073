//! Exercise 49. Read `docs/guide/29-models.md` first.
//! Check it with `cargo run --bin exercises read_obj`.

use crate::types_3d::*;

/// Reads the positions and the triangles of an OBJ file.
///
/// Split each line into words at spaces and tabs. The first word says what the line contains:
///
/// - `v 1.5 0 -2` adds a position. Ignore any words after the third number.
/// - `f 1 2 3` adds a face with three or more corners. The face `a b c d e` gives the triangles
///   `a b c`, `a c d` and `a d e`, in this order.
/// - Ignore every other line, such as `vt`, `vn`, a comment or an empty line.
///
/// A corner may look like `7`, `7/2`, `7//3` or `7/2/3`. Use only the number before the first `/`.
/// The number 1 means the first position of the file. The number −1 means the last position before
/// this line, −2 means the position before that one, and so on.
///
/// Return `None` if a number is missing or is not a number, if a face has fewer than three corners,
/// or if a corner means a position that does not exist before its line.
pub fn read_obj(text: &str) -> Option<Mesh> {
    todo!()
}
