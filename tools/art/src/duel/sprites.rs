//! The pictures of the particles. They are white, and the game gives them their colours.

use gamelib::math::{cos, pow};
use gamelib::{Color, Image, Vec2};

use super::textures::{clouds, step};
use crate::Pictures;

pub fn pictures() -> Pictures {
    vec![
        ("glow", sprite(64, |at| (1.0, pow((1.0 - at.length()).max(0.0), 2.2)))),
        ("flash", sprite(64, flash)),
        ("smoke", sprite(64, smoke)),
        (
            "ring",
            sprite(128, |at| {
                (1.0, pow(step(0.45, 0.9, at.length()), 3.0) * step(0.99, 0.9, at.length()))
            }),
        ),
    ]
}

/// `shade` gets a position from −1 to 1, and returns the brightness and the opacity.
fn sprite(side: usize, shade: impl Fn(Vec2) -> (f32, f32)) -> Image {
    Image::from_fn(side, side, |x, y| {
        let at =
            Vec2::new(x as f32 + 0.5, y as f32 + 0.5) * (2.0 / side as f32) - Vec2::new(1.0, 1.0);
        let (grey, opacity) = shade(at);
        Color::BLACK.lerp(Color::WHITE, grey).with_alpha((255.0 * opacity) as u8)
    })
}

fn flash(at: Vec2) -> (f32, f32) {
    let reach =
        0.42 + 0.58 * pow(cos(3.5 * at.angle()).abs(), 10.0) * (0.8 + 0.2 * cos(2.0 * at.angle()));
    (1.0, step(reach, 0.1, at.length()))
}

fn smoke(at: Vec2) -> (f32, f32) {
    let billows = clouds(at / 2.0, [4, 4], 4, 40);
    (
        0.5 + 0.9 * billows - 0.12 * at.y,
        step(0.98, 0.4, at.length() + 0.7 * (0.6 - billows).max(0.0)),
    )
}
