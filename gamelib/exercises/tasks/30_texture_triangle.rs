//! Exercise 30. Read `docs/guide/18-textures.md` first.
//! Check it with `cargo run --bin exercises texture_triangle`.

use crate::types::{Picture, Screen, Vec2};

/// Does the same as `shade_triangle`, but each corner has a position in `texture` and no colour.
///
/// `texels` contains these three positions. Interpolate them in the same way as the colours, to get
/// a position `(s, t)`. Its unit is one pixel of the texture; it does not go from 0 to 1.
///
/// Round `s` and `t` down, and copy that pixel of the texture. If that pixel is outside the
/// texture, use the nearest pixel inside. If `(s, t)` is exactly on the border between two pixels,
/// you may use either pixel.
pub fn texture_triangle(
    screen: &mut Screen,
    corners: [Vec2; 3],
    texels: [Vec2; 3],
    texture: &Picture,
) {
    todo!()
}
