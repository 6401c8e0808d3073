//! This answer uses dot products, skips the edges and rounds down. Later triangles call it.

use crate::types::{Screen, Vec2};

pub fn shade_triangle(screen: &mut Screen, corners: [Vec2; 3], colors: [u32; 3]) {
    for index in 0..screen.width * screen.height {
        if let Some((u, v)) = barycentric(corners, index % screen.width, index / screen.width) {
            let channel = |i: usize| interpolate(colors.map(|it| it.to_be_bytes()[i].into()), u, v);
            let channels = [0.0, channel(1), channel(2), channel(3)];
            screen.pixels[index as usize] = u32::from_be_bytes(channels.map(|it| it as u8));
        }
    }
}

pub fn barycentric([a, b, c]: [Vec2; 3], x: i32, y: i32) -> Option<(f32, f32)> {
    let p = Vec2 { x: x as f32 + 0.5, y: y as f32 + 0.5 };
    let dot = |m: Vec2, n: Vec2| (m.x - a.x) * (n.x - a.x) + (m.y - a.y) * (n.y - a.y);
    let divisor = dot(b, b) * dot(c, c) - dot(b, c) * dot(b, c);
    let u = (dot(c, c) * dot(p, b) - dot(b, c) * dot(p, c)) / divisor;
    let v = (dot(b, b) * dot(p, c) - dot(b, c) * dot(p, b)) / divisor;
    (u > 0.0 && v > 0.0 && 1.0 - u - v > 0.0).then_some((u, v))
}

pub fn interpolate([a, b, c]: [f32; 3], u: f32, v: f32) -> f32 {
    a * (1.0 - u - v) + b * u + c * v
}
