//! `--compare`: how far a result is from its source, as a figure and as a picture.

use std::io::Cursor;

use gamelib::{Error, Image, Result};
use image::{ImageFormat, Rgba, RgbaImage};

use crate::picture::{Picture, straighten};
use crate::resample::Meaning;
use crate::target::Target;

/// Errors of a few levels could not be seen as they are.
const DIFFERENCE_GAIN: u8 = 8;

/// The PSNR in words, and a PNG of the source, the result and their difference, side by side.
pub(crate) fn compare(
    mut source: Picture<u8>,
    file: &[u8],
    target: &Target,
) -> Result<(String, Vec<u8>)> {
    if target.stays_multiplied {
        straighten(&mut source.texels);
    }
    let mut result = Picture::<u8>::from_image(&Image::from_dds(file)?);
    let mut stored = target.channel_bits().map(|bits| bits > 0);
    if target.meaning == Some(Meaning::Normals) && !stored[2] {
        result.restore_normals();
        stored[2] = true;
    }
    // Colour that nobody can see does not count.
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
    let sheet = RgbaImage::from_fn(3 * width, source.height as u32, |x, y| {
        let at = (y * width + x % width) as usize;
        let (before, after) = (source.texels[at], result.texels[at]);
        let miss = |c: usize| if counts(before, c) { before[c].abs_diff(after[c]) } else { 0 };
        let shown = |c: usize| miss(c).max(miss(3)).saturating_mul(DIFFERENCE_GAIN);
        Rgba([before, after, [shown(0), shown(1), shown(2), 255]][(x / width) as usize])
    });
    let mut png = Cursor::new(Vec::new());
    sheet.write_to(&mut png, ImageFormat::Png).map_err(|cause| Error::new(cause.to_string()))?;
    Ok((format!("PSNR {figures}"), png.into_inner()))
}
