//! What real BMP, TGA and TIFF files say in their headers, and the `image` crate passes over.

use std::fs::File;
use std::io::Read;
use std::ops::Range;
use std::path::Path;

use gamelib::{Color, Image};

/// Officially the fourth byte of a plain 32-bit BMP is unused, and 0. Paint programs keep alpha there.
pub(crate) fn add_bmp_alpha(bmp: &[u8], image: &mut Image) -> Option<()> {
    let word = |at: usize| Some(u32::from_le_bytes(*bmp.get(at..)?.first_chunk()?));
    let (start, is_windows, bits) = (word(10)? as usize, word(14)? >= 40, word(28)? & 0xFFFF);
    let has_spare_byte = match word(30)? {
        0 => true,
        3 => word(14)? == 40 && (word(54)? | word(58)? | word(62)?) >> 24 == 0,
        _ => false,
    };
    let (width, is_top_down) = (image.width(), word(22)?.cast_signed() < 0);
    let stored = bmp.get(start..)?.as_chunks::<4>().0.get(..image.pixels().len())?;
    if is_windows && bits == 32 && has_spare_byte && stored.iter().any(|pixel| pixel[3] != 0) {
        let last = image.height() - 1;
        for (y, row) in image.pixels_mut().chunks_mut(width).enumerate() {
            let stored = &stored[if is_top_down { y } else { last - y } * width..];
            row.iter_mut()
                .zip(stored)
                .for_each(|(it, bgra)| *it = Color(*it).with_alpha(bgra[3]).0);
        }
    }
    Some(())
}

/// How many bits of alpha a TGA claims, if it has 32 bits a pixel.
pub(crate) fn tga_alpha_bits(path: &Path) -> Option<u8> {
    let mut header = [0; 18];
    File::open(path).ok()?.read_exact(&mut header).ok()?;
    (header[16] == 32).then_some(header[17] & 0xF)
}

/// `image` reads only the page that a TIFF's header points to, so this points it to the next.
pub(crate) fn turn_tiff_page(tiff: &mut [u8]) -> Option<()> {
    let (tags, word) = tiff_tags(tiff)?;
    tiff_number(tiff, tags.end, word).filter(|&next| next != 0)?;
    tiff.copy_within(tags.end..tags.end + word, word);
    Some(())
}

/// What a TIFF's page has besides colour.
#[derive(PartialEq)]
pub(crate) enum TiffExtra {
    Alpha,
    /// "Associated" alpha, as paint programs save it.
    Premultiplied,
    Several,
}

/// Also calls a channel of no stated meaning alpha. `image` would drop it, and in a compressed file
/// scramble the colours.
pub(crate) fn name_tiff_extra(tiff: &mut [u8]) -> Option<TiffExtra> {
    const EXTRA_SAMPLES: usize = 338;
    const STRAIGHT_ALPHA: u8 = 2;
    let (tags, word) = tiff_tags(tiff)?;
    let is_extra = |&at: &usize| tiff_number(tiff, at, 2) == Some(EXTRA_SAMPLES);
    let count = tags.step_by(4 + 2 * word).find(is_extra)? + 4;
    Some(match (tiff_number(tiff, count, word)?, tiff_number(tiff, count + word, 2)?) {
        (2.., _) => TiffExtra::Several,
        (_, 1) => TiffExtra::Premultiplied,
        _ => {
            tiff[count + word + usize::from(tiff[0] == b'M')] = STRAIGHT_ALPHA;
            TiffExtra::Alpha
        }
    })
}

/// Where the page's tags lie, and the bytes in a word: 4, or 8 in a BigTIFF. A tag has two bytes
/// each for its name and its type, and a word each for a count and a value.
fn tiff_tags(tiff: &[u8]) -> Option<(Range<usize>, usize)> {
    let (word, count_bytes) = if tiff_number(tiff, 2, 2)? == 43 { (8, 8) } else { (4, 2) };
    let page = tiff_number(tiff, word, word).filter(|&page| page < tiff.len())?;
    let count = tiff_number(tiff, page, count_bytes).filter(|&count| count < tiff.len())?;
    Some((page + count_bytes..page + count_bytes + count * (4 + 2 * word), word))
}

fn tiff_number(tiff: &[u8], at: usize, length: usize) -> Option<usize> {
    let (bytes, add) = (tiff.get(at..at + length)?.iter(), |all, &it| all << 8 | usize::from(it));
    Some(if tiff[0] == b'M' { bytes.fold(0, add) } else { bytes.rfold(0, add) })
}
