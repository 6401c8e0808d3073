//! Exercise 25. Read `docs/guide/15-lines.md` first.
//! Check it with `cargo run --bin exercises draw_line`.

use crate::types::{Point, Screen};

/// Draws a line that is one pixel wide, from the pixel `from` to the pixel `to`. Draw both ends.
///
/// If the line is higher than it is wide, draw one pixel in each row. Otherwise, draw one pixel in
/// each column. Choose the pixel that is nearest to the exact line. If two pixels are equally near,
/// choose the pixel with the larger coordinate. In these formulas, ⌊ ⌋ means "round down":
///
/// ```text
/// dx = to.x − from.x                       dy = to.y − from.y
/// steps = max(|dx|, |dy|)                  step = 0, 1, …, steps
/// x = from.x + ⌊step·dx / steps + ½⌋       y = from.y + ⌊step·dy / steps + ½⌋
/// ```
///
/// The result must be exact, which is easiest with integers. `from` and `to` may be the same pixel.
/// They may also be up to 1,000 pixels outside the screen, so skip the pixels that are outside.
pub fn draw_line(screen: &mut Screen, from: Point, to: Point, color: u32) {
    todo!()
}
