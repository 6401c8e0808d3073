//! Exercise 10. Read `docs/guide/05-blending.md` first.
//! Check it with `cargo run --bin exercises blend`.

/// Returns the colour that you get when you draw the pixel `src` over the pixel `dst`.
///
/// Let `a` be the alpha of `src`. Use this formula for red, for green and for blue:
///
/// ```text
/// (src·a + dst·(255 − a)) / 255, rounded to the nearest integer
/// ```
///
/// The result must be exact, and its alpha must be 255. Ignore the alpha of `dst`.
pub fn blend(src: u32, dst: u32) -> u32 {
    todo!()
}
