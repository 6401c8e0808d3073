//! The pictures of Asteroids. Rotating sprites face right, and are lit mostly from the front.

use std::f32::consts::TAU;

use gamelib::{Circle, Color, Image, Random, Vec2, math};

use crate::paint::{ball, centered, lit, noise, sheet, with_fewer_shades};
use crate::palette::*;
use crate::pen::sketch_centered;

const FLAME_FRAMES: u64 = 4;
const EXPLOSION_FRAMES: usize = 12;

pub fn pictures() -> crate::Pictures {
    let rocks = |radius| sheet(&[0, 1, 2].map(|variant| rock(radius, variant)), 3);
    let flames: Vec<Image> = (0..FLAME_FRAMES).map(flame).collect();
    let explosion: Vec<Image> = (0..EXPLOSION_FRAMES).map(explosion).collect();
    let pictures = [
        ("ship", ship()),
        ("flame", sheet(&flames, flames.len())),
        ("shield", shield()),
        ("laser", laser()),
        ("saucer", saucer()),
        ("bolt", bolt()),
        ("rocks-large", rocks(40.0)),
        ("rocks-medium", rocks(24.0)),
        ("rocks-small", rocks(13.0)),
        ("explosion", sheet(&explosion, explosion.len())),
        ("spark", spark()),
    ];
    let pictures = pictures.map(|(name, picture)| (name, with_fewer_shades(&picture)));
    // Fewer shades would make bands in the dark sky.
    pictures.into_iter().chain([("sky", sky())]).collect()
}

fn with_opacity(color: Color, opacity: f32) -> Color {
    color.with_alpha((opacity * 255.0) as u8)
}

/// Three octaves of noise, from 0 to 1.
fn clouds(at: Vec2, seed: u64) -> f32 {
    (4.0 * noise(at, seed) + 2.0 * noise(at * 2.1, seed + 1) + noise(at * 4.3, seed + 2)) / 7.0
}

/// The colour of fire, from a dim red at `heat` 0 to white at 1.
fn fire(heat: f32) -> Color {
    let color = RED.lerp(ORANGE, heat * 3.0).lerp(GOLD, heat * 3.0 - 1.0);
    with_opacity(color.lerp(PAPER, heat * 3.0 - 2.0), heat * 2.2)
}

fn ship() -> Image {
    const SIDE: usize = 48;
    // Half of each part, from back to front. The other half is its mirror image, in the shade.
    let parts: [(Color, &[(f32, f32)]); 6] = [
        (SLATE, &[(-17.0, 0.0), (-17.0, 4.5), (-8.0, 5.5), (-8.0, 0.0)]),
        (BLUE, &[(7.0, 3.0), (-8.0, 15.0), (-15.0, 16.0), (-10.0, 3.0)]),
        (RED, &[(0.0, 15.0), (-7.0, 13.0), (-16.0, 14.0), (-16.0, 17.0), (-7.0, 17.0)]),
        (PAPER, &[(22.0, 0.0), (12.0, 4.0), (-4.0, 7.0), (-13.0, 5.0), (-13.0, 0.0)]),
        (RED, &[(22.0, 0.0), (15.0, 2.8), (15.0, 0.0)]),
        (CYAN, &[(11.0, 0.0), (5.0, 3.0), (-2.0, 3.0), (-4.0, 0.0)]),
    ];
    sketch_centered(SIDE, |pen| {
        for (color, half) in parts {
            let mirrored = Vec::from_iter(half.iter().map(|&(x, y)| (x, -y)));
            for corners in [&mirrored, half] {
                pen.path(&[corners, &corners[..1]].concat(), 1.6, INK);
            }
            pen.shape(&mirrored, lit(color, 0.15));
            pen.shape(half, lit(color, -0.22));
        }
    })
}

/// The ship's middle is the picture's, so the two are drawn with one transform.
fn flame(frame: u64) -> Image {
    const NOZZLE: f32 = -15.0;
    let length = [30.0, 24.0, 32.0, 26.0][frame as usize];
    centered(96, 20, |at| {
        let along = (NOZZLE - at.x) / length;
        let flicker = 0.8 + 0.4 * noise(at / 4.0, frame);
        let heat = (1.0 - along) * flicker - at.y * at.y / 50.0;
        if along < 0.0 { Color::TRANSPARENT } else { fire(heat) }
    })
}

fn shield() -> Image {
    centered(64, 64, |at| {
        let out = at.length() / 28.0;
        let opacity = if out < 1.0 { 0.08 + 0.7 * math::pow(out, 7.0) } else { (1.1 - out) * 7.8 };
        with_opacity(CYAN, opacity)
    })
}

fn laser() -> Image {
    centered(32, 12, |at| {
        let out = Vec2::new((at.x.abs() - 9.0).max(0.0), at.y).length() / 5.5;
        let tail = ((at.x + 16.0) / 14.0).min(1.0);
        with_opacity(PAPER.lerp(RED, out * 2.6), (1.0 - out) * 1.8 * tail)
    })
}

fn saucer() -> Image {
    centered(56, 40, |at| {
        let hull = Vec2::new(at.x / 26.0, (at.y - 4.0) / 10.0);
        let dome = (at - Vec2::new(0.0, -2.0)) / 12.0;
        let lamps = [(-18.0, 5.5), (-9.0, 8.0), (0.0, 9.0), (9.0, 8.0), (18.0, 5.5)];
        if lamps.iter().any(|&lamp| Circle::new(lamp, 2.0).contains(at)) {
            GOLD
        } else if dome.length() < 1.0 && at.y < 2.0 - at.x * at.x / 50.0 {
            ball(GREEN, dome)
        } else {
            ball(MIST.lerp(VIOLET, 0.4), hull)
        }
    })
}

fn bolt() -> Image {
    centered(24, 24, |at| {
        let out = at.length() / 12.0;
        with_opacity(PAPER.lerp(GREEN, out * 3.5), (1.0 - out) * 1.7)
    })
}

/// A lumpy dome with craters in it, shaded by its slope. Its cell is `2.25 · radius` wide.
fn rock(radius: f32, variant: u64) -> Image {
    let seed = radius as u64 * 10 + variant * 3;
    let mut random = Random::new(seed);
    let mut crater = || {
        let center = Vec2::from_angle(random.float(0.0..TAU)) * random.float(0.2..0.8);
        Circle::new(center, random.float(0.13..0.3))
    };
    let craters: Vec<Circle> = (0..radius as i32 / 7 + 1).map(|_| crater()).collect();
    let out = |at: Vec2| at.length() / (0.72 + 0.52 * clouds(at.normalized() * 1.2, seed)).min(1.1);
    let height = |at: Vec2| {
        let dent = |crater: &Circle| {
            let out = crater.center.distance(at) / crater.radius;
            let profile = if out < 1.0 { out * out - 0.8 } else { ((1.4 - out) * 0.5).max(0.0) };
            profile * crater.radius * 0.5
        };
        let dome = (1.05 - out(at) * out(at)).max(0.0).sqrt();
        0.7 * dome + 0.16 * clouds(at * 2.5, seed) + craters.iter().map(dent).sum::<f32>()
    };
    let stone = [MIST.lerp(BROWN, 0.45), MIST.lerp(SLATE, 0.3), SAND.lerp(SLATE, 0.45)];
    let side = (radius * 2.25) as usize;
    centered(side, side, |at| {
        let (at, step) = (at / radius, 0.02);
        if out(at) > 1.0 {
            return Color::TRANSPARENT;
        }
        let slope = |way: Vec2| (height(at + way * step) - height(at)) / step;
        let slope = Vec2::new(slope(Vec2::new(1.0, 0.0)), slope(Vec2::new(0.0, 1.0)));
        let light = (0.8 + slope.dot(Vec2::new(0.38, 0.46))) / (1.0 + slope.dot(slope)).sqrt();
        // Few shades look like stone, and compress well.
        lit(stone[variant as usize], ((light.max(0.0) - 0.76) * 20.0).round() / 22.0)
    })
}

/// A ball of fire that swells, and burns out from the middle.
fn explosion(frame: usize) -> Image {
    let age = (frame as f32 + 0.6) / EXPLOSION_FRAMES as f32;
    let radius = 8.0 + 22.0 * age.sqrt();
    centered(64, 64, |at| {
        let out = at.length() / radius;
        let body = (1.0 - out * out) * (0.35 + 1.3 * clouds(at / radius * 2.6, 5));
        let heat = body * (1.4 - 1.15 * age) - age * age * (1.2 - out).max(0.1) * 0.35;
        if out < 1.0 && heat > 0.0 {
            fire((heat * 32.0).round() / 32.0)
        } else {
            Color::TRANSPARENT
        }
    })
}

/// White, to be tinted.
fn spark() -> Image {
    centered(16, 16, |at| {
        let nearness = (1.0 - at.length() / 8.0).max(0.0);
        with_opacity(Color::WHITE, nearness * nearness * 2.2)
    })
}

/// A band of nebula, at an eighth of the screen's size: faint and smooth enough to be enlarged.
fn sky() -> Image {
    Image::from_fn(256, 192, |x, y| {
        let at = Vec2::new(x as f32, y as f32).rotated(0.5) / 60.0;
        let off_band = (x as f32 * 0.5 + y as f32 - 160.0) / 90.0;
        let density = clouds(at, 11) / (1.0 + 3.0 * off_band * off_band);
        let hue = BLUE.lerp(VIOLET.lerp(PINK, 0.3), noise(at * 0.6, 17) * 1.6 - 0.3);
        INK.lerp(Color::BLACK, 0.3).lerp(hue, density * density * 0.62)
    })
    .resized(128, 96)
}
