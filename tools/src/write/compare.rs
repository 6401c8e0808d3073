//! `--compare` shows how much an output differs from its source, as a number and as a picture.

use std::io::Cursor;

use gamelib::{Error, Image, Result};
use image::{ImageFormat, Rgba, RgbaImage};

use crate::choose::Target;
use crate::edit::ColorSpace;
use crate::picture::{Picture, unpremultiply};

/// Small errors would be invisible, so the picture multiplies them by this factor.
const DIFFERENCE_GAIN: u8 = 8;

/// Returns the PSNR as text, and a PNG of the source, the result and their difference side by side.
pub(crate) fn compare(
    mut source: Picture<u8>,
    file: &[u8],
    target: &Target,
) -> Result<(String, Vec<u8>)> {
    if target.stays_premultiplied {
        unpremultiply(&mut source.texels);
    }
    let mut result = Picture::<u8>::from_image(&Image::from_dds(file)?);
    let mut stored = target.channel_bits().map(|bits| bits > 0);
    if target.color_space == Some(ColorSpace::Normals) && !stored[2] {
        result.reconstruct_blue();
        stored[2] = true;
    }
    // The colour of a fully transparent texel does not count.
    let hides_color = stored[3] && !target.separate_alpha;
    let counts = |texel: [u8; 4], c: usize| stored[c] && (c == 3 || texel[3] > 0 || !hides_color);
    let psnr = |name: &str, channels: std::ops::Range<usize>| {
        let (mut squares, mut count) = (0, 0_u64);
        for (&before, after) in source.texels.iter().zip(&result.texels) {
            for c in channels.clone().filter(|&c| counts(before, c)) {
                squares += u64::from(before[c].abs_diff(after[c])).pow(2);
                count += 1;
            }
        }
        let decibels = 10.0 * (255.0 * 255.0 * count as f64 / squares as f64).log10();
        (count > 0).then(|| format!("{decibels:.2} dB in {name}"))
    };
    let alpha = psnr("alpha", 3..4).filter(|_| !source.is_opaque() || !stored[0]);
    let figures = Vec::from_iter(psnr("colour", 0..3).into_iter().chain(alpha)).join(", ");

    let width = source.width as u32;
    let comparison = RgbaImage::from_fn(3 * width, source.height as u32, |x, y| {
        let at = (y * width + x % width) as usize;
        let (before, after) = (source.texels[at], result.texels[at]);
        let error = |c: usize| if counts(before, c) { before[c].abs_diff(after[c]) } else { 0 };
        let shown = |c: usize| error(c).max(error(3)).saturating_mul(DIFFERENCE_GAIN);
        Rgba([before, after, [shown(0), shown(1), shown(2), 255]][(x / width) as usize])
    });
    let mut png = Cursor::new(Vec::new());
    comparison
        .write_to(&mut png, ImageFormat::Png)
        .map_err(|cause| Error::new(cause.to_string()))?;
    Ok((format!("PSNR {figures}"), png.into_inner()))
}
