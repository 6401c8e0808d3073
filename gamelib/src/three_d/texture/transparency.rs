//! Prevents two classic faults of textures that have transparent parts.

use crate::color::Color;
use crate::image::Image;
use crate::raster::{BlendMode, Filter};

/// The steps of the *R2 sequence* in `u` and in `v`. The whole range of a `u32` stands for 1.
const R2_STEPS: [u32; 2] = [0xC13F_A9A9, 0x91E1_0DA5];
const MAX_SAMPLES: usize = 16_384;

/// Chooses the fastest mode that shows the picture's alpha correctly.
pub fn suitable_mode(image: &Image) -> BlendMode {
    let alphas = || image.pixels().iter().map(|&pixel| Color(pixel).alpha());
    if alphas().all(|alpha| alpha == 255) {
        BlendMode::Opaque
    } else if alphas().all(|alpha| alpha == 255 || alpha == 0) {
        BlendMode::AlphaTest
    } else {
        BlendMode::Alpha
    }
}

/// Gives each transparent texel the colour of its visible neighbours.
///
/// A transparent texel is often black. The bilinear filter would mix that black into the edge of a
/// leaf, and the leaf would get a dark outline.
pub fn spread_colors(image: &Image, neighbour: impl Fn(i32, i32) -> (i32, i32)) -> Image {
    let texel = |x, y| image.pixel(neighbour(x, y)).unwrap_or_default();
    Image::from_fn(image.width(), image.height(), |x, y| {
        let own = image.pixel((x, y)).unwrap_or_default();
        if own.alpha() > 0 {
            return own;
        }
        let around = (0..9).map(|index| texel(x + index % 3 - 1, y + index / 3 - 1));
        let strongest = around.max_by_key(|color| color.alpha()).filter(|color| color.alpha() > 0);
        strongest.map_or(own, |color| color.with_alpha(0))
    })
}

/// For each level and each cutoff, finds the cutoff that keeps the same share of the picture as in
/// level 0.
///
/// In a small level, a thin branch is mixed with the air around it, so its alpha is low. With the
/// same cutoff for all levels, a distant tree would lose its branches.
pub fn cutoffs(levels: &[Image], filter: Filter) -> Vec<[u8; 256]> {
    let samples = (levels[0].pixels().len().min(MAX_SAMPLES / 16) * 16) as u32;
    let wanted = kept_shares(&levels[0], filter, samples);
    let for_level = |level: &Image| {
        let kept = kept_shares(level, filter, samples);
        std::array::from_fn(|cutoff| {
            let error =
                |other: usize| ((kept[other] - wanted[cutoff]).abs(), other.abs_diff(cutoff));
            // A cutoff of 0 would also draw the texels that are completely transparent.
            let best = (1..256).reduce(|best, it| if error(it) < error(best) { it } else { best });
            best.filter(|_| cutoff > 0).unwrap_or(0) as u8
        })
    };
    levels.iter().map(for_level).collect()
}

/// For each cutoff, returns the share of the picture whose filtered alpha is at least that cutoff.
fn kept_shares(image: &Image, filter: Filter, samples: u32) -> [f32; 256] {
    let mut counts = [0_u32; 256];
    for sample in 0..samples {
        // These steps spread the samples evenly, and they never line up with a pattern of texels.
        let [u, v] = R2_STEPS.map(|step| sample.wrapping_mul(step) as f32 / u32::MAX as f32);
        counts[usize::from(filtered_alpha(image, filter, u, v))] += 1;
    }
    for alpha in (0..255).rev() {
        counts[alpha] += counts[alpha + 1];
    }
    counts.map(|count| count as f32 / samples as f32)
}

fn filtered_alpha(image: &Image, filter: Filter, u: f32, v: f32) -> u8 {
    let (width, height) = (image.width(), image.height());
    let (x, y) = (u * width as f32, v * height as f32);
    let alpha = |x: f32, y: f32| {
        let (column, row) = ((x as usize).min(width - 1), (y as usize).min(height - 1));
        f32::from(Color(image.pixels()[row * width + column]).alpha())
    };
    if filter == Filter::Nearest {
        return alpha(x, y) as u8;
    }
    let mix = |a: f32, b: f32, position: f32| a + (b - a) * (position + 0.5).fract();
    let row = |y| mix(alpha(x - 0.5, y), alpha(x + 0.5, y), x);
    (mix(row(y - 0.5), row(y + 0.5), y) + 0.5) as u8
}
