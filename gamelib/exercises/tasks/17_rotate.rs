//! Exercise 17. Read `docs/guide/09-rotation.md` first.
//! Check it with `cargo run --bin exercises rotate`.

use crate::types::{Picture, Screen, Vec2};

/// Draws `sprite`, scaled by `scale` and rotated counter-clockwise by `angle` radians. The centre
/// of the sprite, `(width / 2.0, height / 2.0)`, appears at the position `center` on the screen.
///
/// For each pixel of the screen, let `(dx, dy)` be the centre of that pixel minus `center`. Then
/// calculate the position in the sprite:
///
/// ```text
/// u = (dx·cos(angle) − dy·sin(angle)) / scale + width / 2.0
/// v = (dx·sin(angle) + dy·cos(angle)) / scale + height / 2.0
/// ```
///
/// Round `u` and `v` down. If the sprite has a pixel there, copy it, even if it is transparent. You
/// may test all the pixels of the screen. If a position is exactly on the border between two pixels
/// of the sprite, you may use either pixel.
pub fn rotate(screen: &mut Screen, sprite: &Picture, center: Vec2, angle: f32, scale: f32) {
    todo!()
}
