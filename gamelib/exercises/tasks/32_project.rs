//! Exercise 32. Read `docs/guide/20-perspective.md` first.
//! Check it with `cargo run --bin exercises project`.

use crate::types::{Screen, Vec2, Vec3};

const NEAR: f32 = 0.1;

/// Returns the position on the screen where the camera sees `point`.
///
/// The camera is at `(0, 0, 0)`. It looks along the `z` axis, through the centre of the screen. In
/// 3D space, `x` points to the right and `y` points up. On the screen, `y` points down. The focal
/// length is the height of the screen. So at `z = 1`, one unit in space is `screen.height` pixels
/// long, and at `z = 2` it is half as long.
///
/// Return `None` if `z` is less than `NEAR`. Otherwise return `Some`, even if the position is
/// outside the screen. Do not round. Each coordinate may differ by 0.05 from the exact value.
pub fn project(screen: &Screen, point: Vec3) -> Option<Vec2> {
    todo!()
}
