//! The blend modes of layers.
//!
//! The blitter supports three of the modes. The other modes are rare, so this module calculates them
//! one pixel at a time. The formulas come from the W3C's "Compositing and Blending".

use crate::color::Color;
use crate::image::Image;
use crate::math::{Point, lerp};
use crate::raster::Canvas;

/// Calculates the new value of a channel from the value below and the layer's value. All values are
/// from 0 to 1.
type Formula = fn(f32, f32) -> f32;

#[derive(Clone, Copy, Debug)]
pub(super) enum Blend {
    Normal,
    Add,
    Multiply,
    Formula(Formula),
}

impl Blend {
    /// As in Tiled, an unknown name means the normal mode.
    pub fn named(name: &str) -> Self {
        Self::Formula(match name {
            "add" => return Self::Add,
            "multiply" => return Self::Multiply,
            "screen" => screen,
            "overlay" => |below, above| hard_light(above, below),
            "darken" => f32::min,
            "lighten" => f32::max,
            "color-dodge" => color_dodge,
            "color-burn" => |below, above| 1.0 - color_dodge(1.0 - below, 1.0 - above),
            "hard-light" => hard_light,
            "soft-light" => soft_light,
            "difference" => |below, above| (below - above).abs(),
            "exclusion" => |below, above| below + above - 2.0 * below * above,
            _ => return Self::Normal,
        })
    }
}

/// Changes the colours of `picture`, so that a normal blit at `corner` has the same result as a
/// blend with `formula`.
pub(super) fn blended(picture: &Image, below: &Canvas, corner: Point, formula: Formula) -> Image {
    Image::from_fn(picture.width(), picture.height(), |x, y| {
        let pixels = [below.pixel(corner + Point::new(x, y)), picture.pixel((x, y))];
        let [below, above] = pixels.map(Option::unwrap_or_default);
        let channel = |of: fn(Color) -> u8| {
            let [d, s, alpha] =
                [of(below), of(above), below.alpha()].map(|it| f32::from(it) / 255.0);
            // Where nothing is below, the picture keeps its own colour.
            (255.0 * lerp(s, formula(d, s), alpha) + 0.5) as u8
        };
        Color::argb(above.alpha(), channel(Color::red), channel(Color::green), channel(Color::blue))
    })
}

fn screen(below: f32, above: f32) -> f32 {
    below + above - below * above
}

fn color_dodge(below: f32, above: f32) -> f32 {
    if below == 0.0 { 0.0 } else { (below / (1.0 - above)).min(1.0) }
}

fn hard_light(below: f32, above: f32) -> f32 {
    if above <= 0.5 { below * 2.0 * above } else { screen(below, 2.0 * above - 1.0) }
}

fn soft_light(below: f32, above: f32) -> f32 {
    let change = match (above <= 0.5, below <= 0.25) {
        (true, _) => below * (1.0 - below),
        (false, true) => ((16.0 * below - 12.0) * below + 3.0) * below,
        (false, false) => below.sqrt() - below,
    };
    below + (2.0 * above - 1.0) * change
}
