use crate::fill_gradient::lerp_color;
use crate::types::{Picture, Vec2};

pub fn bilinear(picture: &Picture, at: Vec2) -> u32 {
    let (x, y) = (at.x - 0.5, at.y - 0.5);
    let (left, top) = (x.floor() as i32, y.floor() as i32);
    let (across, down) = (x - left as f32, y - top as f32);
    let along = |row| lerp_color(texel(picture, left, row), texel(picture, left + 1, row), across);
    lerp_color(along(top), along(top + 1), down)
}

/// Returns the pixel at `(column, row)`. Outside the picture, it returns the nearest pixel.
pub fn texel(picture: &Picture, column: i32, row: i32) -> u32 {
    let (column, row) = (column.clamp(0, picture.width - 1), row.clamp(0, picture.height - 1));
    picture.pixels[(row * picture.width + column) as usize]
}
