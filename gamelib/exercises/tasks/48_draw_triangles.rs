//! Exercise 48. Read `docs/guide/28-pipeline.md` first.
//! Check it with `cargo run --bin exercises draw_triangles`.

use crate::types_3d::*;

/// Draws `triangles` with the depth test. Use your `crate::rasterize::rasterize`.
///
/// Make your own depth buffer, with one number for each pixel of the screen. A larger depth is
/// nearer, and every depth is greater than 0. If two depths are equal, the earlier triangle stays.
/// The triangles are already clipped and culled, so draw all of them.
///
/// `shade(index, fragment)` returns the colour of a fragment. `index` is the index of the
/// fragment's triangle in `triangles`.
pub fn draw_triangles(
    screen: &mut Screen,
    triangles: &[[Vec4; 3]],
    shade: impl Fn(usize, Fragment) -> u32,
) {
    todo!()
}
