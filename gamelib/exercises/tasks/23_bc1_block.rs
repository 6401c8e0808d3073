//! Exercise 23. Read `docs/guide/13-block-compression.md` first.
//! Check it with `cargo run --bin exercises bc1_block`.

use crate::types::{Point, Screen};

/// Decodes one BC1 block into 4×4 pixels, with the top left pixel at `at`. No clipping is needed.
///
/// Bytes 0..2 are `c0`, and bytes 2..4 are `c1`. Both are little-endian 16-bit colours, which your
/// `crate::rgb565::rgb565` can convert. Bytes 4..8 are the four rows, with the top row first. A row
/// has a two-bit index for each pixel, and the lowest two bits belong to the leftmost pixel.
///
/// | index | colour if `c0 > c1` (as 16-bit numbers) | colour otherwise          |
/// | ----- | --------------------------------------- | ------------------------- |
/// | 0     | `c0`                                    | `c0`                      |
/// | 1     | `c1`                                    | `c1`                      |
/// | 2     | `(2·c0 + c1) / 3`                       | `(c0 + c1) / 2`           |
/// | 3     | `(c0 + 2·c1) / 3`                       | transparent, `0x00000000` |
///
/// Mix red, green and blue separately, and give a mixed colour an alpha of 255. Write all 16
/// pixels, including the transparent pixels. A channel may differ by 2 from the exact value.
pub fn bc1_block(screen: &mut Screen, block: [u8; 8], at: Point) {
    todo!()
}
