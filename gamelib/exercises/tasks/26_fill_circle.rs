//! Exercise 26. Read `docs/guide/16-circles.md` first.
//! Check it with `cargo run --bin exercises fill_circle`.

use crate::types::{Screen, Vec2};

/// Fills a circle with `color`. The pixel `(x, y)` is inside the circle if the distance from its
/// centre, `(x + 0.5, y + 0.5)`, to `center` is at most `radius`.
///
/// The circle may be partly or completely outside the screen, and it may be a thousand times as
/// wide as the screen. If the distance is exactly `radius`, you may draw the pixel or skip it.
pub fn fill_circle(screen: &mut Screen, center: Vec2, radius: f32, color: u32) {
    todo!()
}
