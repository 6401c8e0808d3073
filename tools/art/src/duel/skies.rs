//! The skies, as panoramas. Each horizon has the colour of its arena's fog, and each sun is where
//! the game's sunlight comes from.

use std::f32::consts::{PI, TAU};

use gamelib::kit::Heading;
use gamelib::math::{pow, sin};
use gamelib::three_d::{Vec3, vec3};
use gamelib::{Color, Image, Vec2};

use super::textures::{clouds, rgb, step};
use crate::Pictures;

pub fn pictures() -> Pictures {
    vec![
        ("mesa-sky", panorama(960, 448, sunset)),
        ("frost-sky", panorama(768, 384, winter)),
        ("roof-sky", panorama(768, 384, night)),
    ]
}

fn panorama(width: usize, height: usize, color_at: fn(Vec3) -> Color) -> Image {
    Image::from_fn(width, height, |x, y| {
        let yaw = (0.5 - (x as f32 + 0.5) / width as f32) * TAU;
        let pitch = (0.5 - (y as f32 + 0.5) / height as f32) * PI;
        color_at(Heading { yaw, pitch: pitch.max(0.0) }.forward())
    })
}

/// Mixes the colours of a list of heights.
fn gradient(height: f32, stops: &[(f32, u32)]) -> Color {
    let mix = |color: Color, pair: &[(f32, u32)]| {
        color.lerp(rgb(pair[1].1), ((height - pair[0].0) / (pair[1].0 - pair[0].0)).clamp(0.0, 1.0))
    };
    stops.windows(2).fold(rgb(stops[0].1), mix)
}

/// Details fade out at the horizon, and high up where the camera rarely looks. That keeps the file small.
fn detail(direction: Vec3) -> f32 {
    step(0.0, 0.07, direction.y) * step(0.56, 0.4, direction.y)
}

/// Returns the thickness of a flat layer of clouds, and how much its side faces the light.
fn cloud_layer(direction: Vec3, to_light: Vec3, cover: f32, seed: i32) -> (f32, f32) {
    if detail(direction) == 0.0 {
        return (0.0, 0.0);
    }
    let at = Vec2::new(direction.x, 1.6 * direction.z) / (direction.y + 0.16) / 24.0;
    let density = |at: Vec2| clouds(at, [20, 20], 5, seed);
    let toward_light = density(at + Vec2::new(to_light.x, to_light.z) * 0.006);
    (
        step(1.0 - cover, 1.2 - cover, density(at)) * detail(direction),
        step(-0.08, 0.08, density(at) - toward_light),
    )
}

fn sunset(direction: Vec3) -> Color {
    let to_sun = vec3(-0.66, 0.36, -0.66).normalize();
    let nearness = direction.dot(to_sun).max(0.0);
    let sky = gradient(
        direction.y,
        &[(0.0, 0xF6B488), (0.1, 0xF09C80), (0.26, 0xB0749C), (0.5, 0x54549C), (1.0, 0x2C3478)],
    );
    let sky = sky.lerp(rgb(0xFFD490), 0.85 * pow(nearness, 9.0) * detail(direction));
    let (thickness, lit) = cloud_layer(direction, to_sun, 0.52, 30);
    let bright = rgb(0xFFAC8C).lerp(rgb(0xFFECB8), pow(nearness, 3.0));
    let sky = sky.lerp(rgb(0x7C5484).lerp(bright, lit), 0.85 * thickness);
    sky.lerp(rgb(0xFFFCE8), (pow(nearness, 160.0) * 0.7 + step(0.9975, 0.9988, nearness)).min(1.0))
}

fn winter(direction: Vec3) -> Color {
    let sky = gradient(
        direction.y,
        &[(0.0, 0xD0E4F6), (0.12, 0xA4CCF4), (0.4, 0x5090E0), (1.0, 0x2450B0)],
    );
    let (to_sun, planet) =
        (vec3(0.66, 0.6, 0.45).normalize(), vec3(-0.42, 0.27, -0.87).normalize());
    let sky = match globe(direction, planet, 0.2) {
        Some((normal, cover)) => {
            let bands =
                0.8 + 0.2 * sin(14.0 * (normal.y + 0.4 * normal.x) + 2.0 * sin(5.0 * normal.y));
            sky.lerp(
                rgb(0xFFF0E4),
                0.9 * cover * bands * step(-0.1, 0.9, normal.dot(vec3(0.85, 0.5, 0.1))),
            )
        }
        None => sky,
    };
    let (thickness, lit) = cloud_layer(direction, to_sun, 0.44, 31);
    sky.lerp(rgb(0xB8CCEC).lerp(Color::WHITE, lit), 0.9 * thickness)
}

fn night(direction: Vec3) -> Color {
    let moon = vec3(0.4, 0.33, -0.85).normalize();
    let nearness = direction.dot(moon).max(0.0);
    let sky = gradient(
        direction.y,
        &[(0.0, 0x583078), (0.12, 0x38245E), (0.35, 0x161640), (1.0, 0x080A20)],
    );
    let mut sky = sky.lerp(rgb(0x6C78C0), 0.6 * pow(nearness, 50.0) * detail(direction));
    if let Some((normal, cover)) = globe(direction, moon, 0.085) {
        let seas = step(0.42, 0.62, clouds(Vec2::new(normal.x, normal.y) / 4.0, [8, 8], 3, 33));
        sky = sky.lerp(rgb(0xF4F4FF).lerp(rgb(0xB4BCE0), seas), cover);
    }
    let (thickness, lit) = cloud_layer(direction, moon, 0.47, 32);
    let glow = rgb(0x74388C).lerp(rgb(0x98A0DC), pow(nearness, 12.0));
    sky.lerp(rgb(0x1C1838).lerp(glow, lit), 0.7 * thickness)
}

/// If the direction meets a ball in the sky, this returns the ball's normal and its opacity.
fn globe(direction: Vec3, center: Vec3, radius: f32) -> Option<(Vec3, f32)> {
    let offset = (direction - center) / radius;
    let depth = 1.0 - offset.length_squared();
    (depth > 0.0).then(|| (offset - center * depth.sqrt(), step(0.0, 0.016 / radius, depth)))
}
