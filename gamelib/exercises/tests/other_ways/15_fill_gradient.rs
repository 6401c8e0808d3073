//! This answer rounds down, and so do the later exercises that call it.

use crate::types::{Rect, Screen};

pub fn fill_gradient(screen: &mut Screen, rect: Rect, left: u32, right: u32) {
    for y in rect.y..rect.y + rect.height {
        for x in 0..rect.width {
            let t = if x == 0 { 0.0 } else { x as f32 / (rect.width - 1) as f32 };
            screen.pixels[(y * screen.width + rect.x + x) as usize] = lerp_color(left, right, t);
        }
    }
}

pub fn lerp_color(from: u32, to: u32, t: f32) -> u32 {
    let (from, to) = (from.to_be_bytes().map(f32::from), to.to_be_bytes().map(f32::from));
    u32::from_be_bytes([0, 1, 2, 3].map(|i| (from[i] + (to[i] - from[i]) * t) as u8))
}
