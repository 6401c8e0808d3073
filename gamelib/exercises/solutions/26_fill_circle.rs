use crate::types::{Screen, Vec2};

pub fn fill_circle(screen: &mut Screen, center: Vec2, radius: f32, color: u32) {
    for y in within(center.y, radius, screen.height) {
        for x in within(center.x, radius, screen.width) {
            let (dx, dy) = (x as f32 + 0.5 - center.x, y as f32 + 0.5 - center.y);
            if dx * dx + dy * dy <= radius * radius {
                screen.pixels[(y * screen.width + x) as usize] = color;
            }
        }
    }
}

/// Returns the columns (or the rows) of the circle's bounding box, clipped to `0..count`.
pub fn within(center: f32, radius: f32, count: i32) -> std::ops::Range<i32> {
    ((center - radius).floor() as i32).max(0)..((center + radius).ceil() as i32).min(count)
}
