//! What real BMP, TGA and TIFF files say in their headers, and the `image` crate passes over.

use std::fs::File;
use std::io::Read;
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
    let link = tiff_tags(tiff)?.end;
    tiff_number(tiff, link, 4).filter(|&next| next != 0)?;
    tiff.copy_within(link..link + 4, 4);
    Some(())
}

/// Whether that page's alpha is "associated", as paint programs save it.
pub(crate) fn is_tiff_premultiplied(tiff: &[u8]) -> bool {
    const EXTRA_SAMPLES: usize = 338;
    let says_so =
        |at| [at, at + 8].map(|at| tiff_number(tiff, at, 2)) == [Some(EXTRA_SAMPLES), Some(1)];
    tiff_tags(tiff).is_some_and(|tags| tags.step_by(TIFF_TAG_BYTES).any(says_so))
}

const TIFF_TAG_BYTES: usize = 12;

fn tiff_tags(tiff: &[u8]) -> Option<std::ops::Range<usize>> {
    let page = tiff_number(tiff, 4, 4).filter(|_| tiff_number(tiff, 2, 2) == Some(42))?;
    Some(page + 2..page + 2 + TIFF_TAG_BYTES * tiff_number(tiff, page, 2)?)
}

fn tiff_number(tiff: &[u8], at: usize, length: usize) -> Option<usize> {
    let (bytes, add) = (tiff.get(at..at + length)?.iter(), |all, &it| all << 8 | usize::from(it));
    Some(if tiff[0] == b'M' { bytes.fold(0, add) } else { bytes.rfold(0, add) })
}
