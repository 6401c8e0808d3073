//! Easing: curves that turn steady progress into a movement that starts or lands softly.
//!
//! Each gives 0 up to `t = 0`, and 1 from `t = 1` on.
//!
//! ```
//! use gamelib::{kit::ease, math::lerp};
//! assert_eq!(lerp(100.0, 200.0, ease::out_quad(0.5)), 175.0);
//! ```

/// Gathers speed, like something that falls: `t²`.
pub fn in_quad(t: f32) -> f32 {
    let t = t.clamp(0.0, 1.0);
    t * t
}

/// Starts fast and lands softly: `1 − (1 − t)²`.
pub fn out_quad(t: f32) -> f32 {
    let t = t.clamp(0.0, 1.0);
    t * (2.0 - t)
}

/// Starts faster and lands more softly: `1 − (1 − t)³`.
pub fn out_cubic(t: f32) -> f32 {
    let left = 1.0 - t.clamp(0.0, 1.0);
    1.0 - left * left * left
}

/// Shoots past the end by 13% and comes back: `1 − 3(1 − t)³ + 2(1 − t)²`.
pub fn out_back(t: f32) -> f32 {
    let left = 1.0 - t.clamp(0.0, 1.0);
    1.0 - left * left * (3.0 * left - 2.0)
}

/// Starts and lands softly, and is also called smoothstep: `3t² − 2t³`.
pub fn in_out(t: f32) -> f32 {
    let t = t.clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}
