//! The light at one point of a surface: ambient light, the sun, lamps, highlights, shadows and fog.

use glam::{Vec3, Vec4};

use super::vertices::{limit, unit};
use crate::color::Color;
use crate::three_d::lights::{Finish, Fog, Lighting, ShadowMap, rgb};

pub struct SurfacePoint {
    pub position: Vec3,
    pub normal: Vec3,
    /// The cosine of the angle between the normal and the direction to the sun. It is calculated at
    /// the vertices and then interpolated, which is called *Gouraud shading*.
    pub sun_facing: f32,
}

pub struct Light {
    /// This light takes on the colour of the surface.
    pub diffuse: Vec3,
    /// The highlights and the glow. They keep their own colour. Most materials have neither.
    pub added: Option<Vec3>,
}

impl Light {
    /// Returns the colour of a lit surface. `lights.rs` explains the squares and the square root.
    pub fn shine_on(&self, color: Vec3) -> Vec3 {
        match self.added {
            Some(added) => (color * color * self.diffuse + added * (255.0 * 255.0)).map(f32::sqrt),
            None => color * self.diffuse.map(f32::sqrt),
        }
    }
}

/// Adds up all the light that reaches a point.
pub fn light_at(
    point: &SurfacePoint,
    sun_visibility: f32,
    finish: &Finish,
    lighting: &Lighting,
) -> Light {
    let lights = lighting.lights;
    let to_eye = unit(lighting.viewpoint - point.position);
    let (mut diffuse, mut added) = (lights.ambient, finish.glow);
    let mut add = |light: Vec3, to_light: Vec3| {
        diffuse += light;
        if finish.highlight > 0.0 {
            added += light * highlight(point.normal, to_light, to_eye, finish);
        }
    };

    // Lambert's law: the more directly a surface faces a light, the more light it receives.
    add(lights.sun * (point.sun_facing.max(0.0) * sun_visibility), lights.to_sun);
    for lamp in &lights.points {
        let to_lamp = lamp.position - point.position;
        let nearness = 1.0 - to_lamp.dot(to_lamp) * lamp.falloff;
        if nearness > 0.0 {
            let facing = point.normal.dot(unit(to_lamp)).max(0.0);
            add(lamp.light * (facing * (nearness * nearness)), unit(to_lamp));
        }
    }
    Light { diffuse, added: finish.adds_light().then_some(added) }
}

/// Blinn and Phong's rule: a highlight is brightest where the normal points halfway between the
/// light and the eye.
fn highlight(normal: Vec3, to_light: Vec3, to_eye: Vec3, finish: &Finish) -> f32 {
    let cosine = normal.dot(unit(to_light + to_eye));
    // The rule needs the cosine to the power of `shininess`. `pow` is slow, and this curve has
    // almost the same shape.
    let mut curve = limit(1.0 - (1.0 - cosine) * (finish.shininess / 8.0), 0.0, 1.0);
    for _ in 0..3 {
        curve *= curve;
    }
    curve * finish.highlight
}

/// Returns 0 for a point in a shadow, 1 for a point in the sun, and a mixture at the shadow's edge.
pub fn sun_visibility(point: &SurfacePoint, map: &ShadowMap) -> f32 {
    let in_map = map.to_map * (point.position + point.normal * map.lift).extend(1.0);
    // The fast version reads four depths in a row, so the position stops inside the empty border.
    let last = (map.size - 4) as f32;
    let (x, y) = (limit(in_map.x - 0.5, 0.0, last), limit(in_map.y - 0.5, 0.0, last));
    let (left, top) = (x as i32, y as i32);
    let (right_share, lower_share) = (x - left as f32, y - top as f32);

    // The point is lit if the map has nothing that is nearer to the sun. We ask the four nearest
    // pixels of the map, and mix their answers.
    let is_lit = |x: i32, y: i32| {
        let nearest = f32::from_bits(map.depths[(y * map.size + x) as usize]);
        if in_map.z.max(0.0) >= nearest { 1.0 } else { 0.0 }
    };
    let mix = |a: f32, b: f32, share: f32| a + (b - a) * share;
    let row = |y| mix(is_lit(left, y), is_lit(left + 1, y), right_share);
    mix(row(top), row(top + 1), lower_share)
}

/// Mixes a colour with the fog's colour. `to_eye` is the vector from the surface to the camera.
pub fn add_fog(color: Vec3, to_eye: Vec3, fog: &Fog) -> Vec3 {
    let thickness = limit((to_eye.dot(to_eye).sqrt() - fog.start) * fog.density, 0.0, 1.0);
    color + (fog.color - color) * thickness
}

/// Returns the red, green, blue and alpha of a colour, each from 0 to 255.
pub fn channels(color: Color) -> Vec4 {
    rgb(color).extend(color.alpha().into())
}

/// Rounds red, green, blue and alpha to whole numbers from 0 to 255.
pub fn to_color(channels: Vec4) -> Color {
    let [red, green, blue, alpha] = channels.to_array().map(|it| (it + 0.5) as u8);
    Color::argb(alpha, red, green, blue)
}
