//! Reads the two parts of a BMP file that the `image` crate ignores: alpha and the colour profile.

use gamelib::{Color, Image};

use super::input::Input;

/// The offsets in the second header are counted from the end of the file header.
const FILE_HEADER_BYTES: u64 = 14;
const VERSION_5_HEADER_BYTES: u32 = 124;

/// Officially, the fourth byte of a plain 32-bit BMP is always 0. Paint programs store alpha there.
pub(super) fn add_alpha(bmp: &[u8], image: &mut Image) -> Option<()> {
    let word = |at| word(bmp, at);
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

/// Returns the ICC profile. Only a file with a version 5 header can have a profile.
pub(super) fn profile(input: &Input) -> Option<Vec<u8>> {
    let read = |start: u32, length: u32| {
        let start = FILE_HEADER_BYTES + u64::from(start);
        input.read(start..start + u64::from(length)).ok()
    };
    let header = read(0, VERSION_5_HEADER_BYTES)?;
    if word(&header, 0)? < VERSION_5_HEADER_BYTES || word(&header, 56)?.to_be_bytes() != *b"MBED" {
        return None;
    }
    read(word(&header, 112)?, word(&header, 116)?)
}

fn word(bytes: &[u8], at: usize) -> Option<u32> {
    Some(u32::from_le_bytes(*bytes.get(at..)?.first_chunk()?))
}
