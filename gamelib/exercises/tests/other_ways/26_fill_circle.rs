//! This answer fills one span in each row.

use crate::types::{Screen, Vec2};

pub fn fill_circle(screen: &mut Screen, center: Vec2, radius: f32, color: u32) {
    for y in 0..screen.height {
        let squared = radius * radius - (y as f32 + 0.5 - center.y).powi(2);
        if squared > 0.0 {
            let left = (center.x - squared.sqrt()).round() as i32;
            let right = (center.x + squared.sqrt()).round() as i32;
            for x in left.max(0)..right.min(screen.width) {
                screen.pixels[(y * screen.width + x) as usize] = color;
            }
        }
    }
}

pub fn within(_middle: f32, _reach: f32, count: i32) -> std::ops::Range<i32> {
    0..count
}
