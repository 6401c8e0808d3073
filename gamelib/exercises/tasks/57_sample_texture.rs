//! Exercise 57. Read `docs/guide/32-mips.md` first.
//! Check it with `cargo run --bin exercises sample_texture`.

use crate::types_3d::*;

/// Returns the colour of a repeating texture at `uv`, with bilinear sampling.
///
/// `(0, 0)` is the top left corner of the texture, and `(1, 1)` is its bottom right corner. So
/// first multiply `uv.x` by the width, and `uv.y` by the height. Then do the four steps of bilinear
/// sampling, which are in `docs/guide/09-rotation.md`. Do not convert the colours to light.
///
/// There is one difference from that chapter: the texture repeats. The column after the last column
/// is column 0, and column −1 is the last column. The same is true for the rows. `uv` may be
/// negative or larger than 1. The alpha of your result must be 255. A channel may differ by 2 from
/// the exact value.
pub fn sample_texture(texture: &Picture, uv: Vec2) -> u32 {
    todo!()
}
