//! Easing functions, which make a movement start slowly or end slowly.
//!
//! Each function takes a progress `t` from 0 to 1. It returns 0 if `t ≤ 0`, and 1 if `t ≥ 1`.
//!
//! ```
//! use gamelib::{kit::ease, math::lerp};
//! assert_eq!(lerp(100.0, 200.0, ease::out_quad(0.5)), 175.0);
//! ```

/// Starts slowly and becomes faster, like a falling object: `t²`.
pub fn in_quad(t: f32) -> f32 {
    let t = t.clamp(0.0, 1.0);
    t * t
}

/// Starts fast and ends slowly: `1 − (1 − t)²`.
pub fn out_quad(t: f32) -> f32 {
    let t = t.clamp(0.0, 1.0);
    t * (2.0 - t)
}

/// Starts faster and ends more slowly than [`out_quad`]: `1 − (1 − t)³`.
pub fn out_cubic(t: f32) -> f32 {
    let left = 1.0 - t.clamp(0.0, 1.0);
    1.0 - left * left * left
}

/// Goes 13% beyond the end and then comes back: `1 − 3(1 − t)³ + 2(1 − t)²`.
pub fn out_back(t: f32) -> f32 {
    let left = 1.0 - t.clamp(0.0, 1.0);
    1.0 - left * left * (3.0 * left - 2.0)
}

/// Starts slowly and ends slowly: `3t² − 2t³`. This curve is also called smoothstep.
pub fn in_out(t: f32) -> f32 {
    let t = t.clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}
