//! Exercise 66. Read `docs/guide/37-tiles.md` first.
//! Check it with `cargo run --bin exercises bin_triangles`.

use crate::types_3d::*;

const TILE: i32 = 32;

/// Returns a list for each tile of a screen that has `width` × `height` pixels.
///
/// A tile is a square of `TILE` × `TILE` pixels. The tiles at the right edge and the bottom edge
/// may be only partly on the screen. The result has the top row of tiles first, from left to right.
///
/// The list of a tile has the index of each triangle whose bounding box overlaps that tile, with
/// the smallest index first. The corners are clip coordinates, and each `w` is greater than 0. A
/// triangle may be partly or completely outside the screen. If a box only touches the border of a
/// tile, you may add the triangle or leave it out.
pub fn bin_triangles(triangles: &[[Vec4; 3]], width: i32, height: i32) -> Vec<Vec<usize>> {
    todo!()
}
