//! Exercise 4. Read `docs/guide/02-clipping.md` first.
//! Check it with `cargo run --bin exercises fill_rect`.

use crate::types::{Rect, Screen};

/// Fills `rect` with `color`, but only the part of `rect` that is inside the screen.
///
/// The rectangle may be partly or completely outside the screen. If its width or height is 0 or
/// less, draw nothing. It may be two million pixels wide and high, so clip it before your loops.
/// Testing every pixel of it would take too long.
///
/// `Screen` and `Rect` are defined in `types.rs`, in this folder. Positions can be negative, so
/// they are `i32`. An index must be a `usize`, so write `screen.pixels[index as usize]`.
pub fn fill_rect(screen: &mut Screen, rect: Rect, color: u32) {
    todo!()
}
