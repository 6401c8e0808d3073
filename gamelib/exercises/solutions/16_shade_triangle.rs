use crate::types::{Screen, Vec2};

pub fn shade_triangle(screen: &mut Screen, corners: [Vec2; 3], colors: [u32; 3]) {
    for y in 0..screen.height {
        for x in 0..screen.width {
            let Some((u, v)) = barycentric(corners, x, y) else { continue };
            let channel = |shift: u32| {
                let values = colors.map(|color| (color >> shift & 0xFF) as f32);
                (interpolate(values, u, v).round() as u32) << shift
            };
            let color = 0xFF00_0000 | channel(16) | channel(8) | channel(0);
            screen.pixels[(y * screen.width + x) as usize] = color;
        }
    }
}

/// Returns `(u, v)` for the centre of the pixel `(x, y)`, or `None` if it is outside the triangle.
pub fn barycentric([a, b, c]: [Vec2; 3], x: i32, y: i32) -> Option<(f32, f32)> {
    let p = Vec2 { x: x as f32 + 0.5, y: y as f32 + 0.5 };
    let cross = |m: Vec2, n: Vec2| (m.x - a.x) * (n.y - a.y) - (m.y - a.y) * (n.x - a.x);
    // If the triangle has no area, u and v are infinite or NaN, so the condition below is false.
    let (u, v) = (cross(p, c) / cross(b, c), cross(b, p) / cross(b, c));
    (u >= 0.0 && v >= 0.0 && u + v <= 1.0).then_some((u, v))
}

pub fn interpolate([a, b, c]: [f32; 3], u: f32, v: f32) -> f32 {
    a + u * (b - a) + v * (c - a)
}
