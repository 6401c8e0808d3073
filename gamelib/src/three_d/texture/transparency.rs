//! Prevents two classic faults of textures that have transparent parts.

use crate::color::Color;
use crate::image::Image;
use crate::raster::BlendMode;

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

/// For each level and each cutoff, finds the cutoff that keeps the same share of the texels as in
/// level 0.
///
/// In a small level, a thin branch is mixed with the air around it, so its alpha is low. With the
/// same cutoff for all levels, a distant tree would lose its branches.
pub fn cutoffs(levels: &[Image]) -> Vec<[u8; 256]> {
    let wanted = kept_shares(&levels[0]);
    let for_level = |level: &Image| {
        let kept = kept_shares(level);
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

/// For each cutoff, returns the share of the texels whose alpha is at least that cutoff.
fn kept_shares(image: &Image) -> [f32; 256] {
    let mut counts = [0_u32; 256];
    for &pixel in image.pixels() {
        counts[usize::from(Color(pixel).alpha())] += 1;
    }
    for alpha in (0..255).rev() {
        counts[alpha] += counts[alpha + 1];
    }
    counts.map(|count| count as f32 / image.pixels().len() as f32)
}
