//! Exercise 27. Read `docs/guide/16-circles.md` first.
//! Check it with `cargo run --bin exercises smooth_circle`.

use crate::types::{Screen, Vec2};

/// Does the same as `fill_circle`, but with anti-aliasing.
///
/// For each pixel, take the distance from its centre to `center`, and subtract `radius`. Call the
/// result `d`. The coverage of the pixel is `0.5 − d`, clamped to the range from 0 to 1.
///
/// `color` is opaque. Replace its alpha with `255 · coverage`, and draw it over the pixel with your
/// `crate::blend::blend`. A channel may differ by 2 from the exact value.
pub fn smooth_circle(screen: &mut Screen, center: Vec2, radius: f32, color: u32) {
    todo!()
}
