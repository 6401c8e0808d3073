//! Exercise 46. Read `docs/guide/27-near-plane.md` first.
//! Check it with `cargo run --bin exercises faces_camera`.

use crate::types_3d::*;

/// Returns `true` if the camera sees the front of a triangle.
///
/// `corners` are clip coordinates, and each `w` is greater than 0. A corner appears on the screen
/// at `(x / w, y / w)`. The camera sees the front if the three corners go counter-clockwise on the
/// screen. Remember that `y` points down there. If the corners are on one line, return `false`.
pub fn faces_camera(corners: [Vec4; 3]) -> bool {
    todo!()
}
