//! Exercise 1. Read `docs/guide/01-pixel.md` first.
//! Check it with `cargo run --bin exercises set_pixel`.

/// Sets the pixel in column `x` of row `y` to `color`.
///
/// `pixels` stores the top row first, then the second row, and so on. Each row has `width` pixels.
/// Columns and rows start at 0. The position is always inside the screen.
///
/// Replace `todo!()` with your code, and save the file.
pub fn set_pixel(pixels: &mut [u32], width: usize, x: usize, y: usize, color: u32) {
    todo!()
}
