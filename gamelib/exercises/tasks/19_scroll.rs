//! Exercise 19. Read `docs/guide/10-singleton.md` first.
//! Check it with `cargo run --bin exercises scroll`.

use crate::types::{Point, Screen};

/// Moves everything on the screen `by.x` pixels to the right and `by.y` pixels down. Both numbers
/// may be negative, or larger than the screen.
///
/// The pixel `(x, y)` gets the colour that the pixel `(x − by.x, y − by.y)` had before the call. If
/// that position is outside the screen, the pixel `(x, y)` does not change. You may make a copy of
/// the screen, but try to solve the exercise without a copy.
pub fn scroll(screen: &mut Screen, by: Point) {
    todo!()
}
