use crate::bilinear::texel;
use crate::shade_triangle::{barycentric, interpolate};
use crate::types::{Picture, Screen, Vec2};

pub fn texture_triangle(
    screen: &mut Screen,
    corners: [Vec2; 3],
    coordinates: [Vec2; 3],
    texture: &Picture,
) {
    for (index, pixel) in (0..).zip(screen.pixels.iter_mut()) {
        if let Some((u, v)) = barycentric(corners, index % screen.width, index / screen.width) {
            let s = interpolate(coordinates.map(|corner| corner.x), u, v);
            let t = interpolate(coordinates.map(|corner| corner.y), u, v);
            *pixel = texel(texture, s.round() as i32, t.round() as i32);
        }
    }
}
