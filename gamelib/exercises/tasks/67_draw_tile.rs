//! Exercise 67. Read `docs/guide/37-tiles.md` first.
//! Check it with `cargo run --bin exercises draw_tile`.

use crate::types_3d::*;

/// Draws one tile with a visibility buffer. The pixels must be the same as with `draw_triangles`.
///
/// `area` is the part of the screen that the tile covers. `tile` is a small picture that has the
/// size of `area`, so its pixel `(0, 0)` is the pixel `(area.x, area.y)` of the screen. `list` has
/// the indices of the triangles to draw. Use your `crate::rasterize::rasterize`.
///
/// First find the nearest fragment of each pixel. Then call `shade(index, fragment)` only for those
/// fragments. Give it each fragment unchanged, with the index of its triangle in `triangles`. If
/// you call `shade` twice for one pixel, the checker's `shade` returns magenta. Do not change a
/// pixel that has no fragment.
pub fn draw_tile(
    tile: &mut Screen,
    area: Rect,
    triangles: &[[Vec4; 3]],
    list: &[usize],
    shade: impl Fn(usize, Fragment) -> u32,
) {
    todo!()
}
