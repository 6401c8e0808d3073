//! Exercise 3. Read `docs/guide/02-clipping.md` first.
//! Check it with `cargo run --bin exercises draw_cell`.

const CELL: usize = 6;

/// Fills one cell of a grid with `color`. A cell is a square of `CELL` × `CELL` pixels. The cell in
/// column 0 of row 0 is at the top left. The cell is always completely inside the screen.
///
/// You may call your earlier exercises, for example `crate::set_pixel::set_pixel`.
pub fn draw_cell(pixels: &mut [u32], width: usize, column: usize, row: usize, color: u32) {
    todo!()
}
