//! Exercise 47. Read `docs/guide/28-pipeline.md` first.
//! Check it with `cargo run --bin exercises rasterize`.

use crate::types_3d::*;

/// Returns a fragment for each pixel of `area` whose centre is inside a triangle, in any order.
///
/// `corners` are clip coordinates, and each `w` is greater than 0. They may go clockwise or
/// counter-clockwise. If they are on one line, return no fragments. If a centre is exactly on an
/// edge, you may return the pixel or skip it.
///
/// ```text
/// k₀, k₁, k₂       the three weights of the pixel on the screen: 1 − u − v, u and v of chapter 8
/// depth            = k₀ · (z₀ / w₀) + k₁ · (z₁ / w₁) + k₂ · (z₂ / w₂)
/// fragment.weights = k₀ / w₀, k₁ / w₁ and k₂ / w₂, each divided by the sum of these three
/// ```
///
/// Both the triangle and `area` can be huge, so test only the pixels that are in `area` and also in
/// the triangle's bounding box. The checker draws your fragments twice. On the left, the three
/// weights are red, green and blue. On the right, the depth is grey.
pub fn rasterize(corners: [Vec4; 3], area: Rect) -> Vec<Fragment> {
    todo!()
}
