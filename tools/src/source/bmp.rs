//! What a BMP file holds that the `image` crate passes over: alpha, and a colour profile.

use std::io::{Read, SeekFrom};

use gamelib::{Color, Image};

use crate::input::Content;

/// The offsets in the second header are counted from here.
const FILE_HEADER_BYTES: u64 = 14;
const VERSION_5_HEADER_BYTES: u32 = 124;

/// Officially the fourth byte of a plain 32-bit BMP is unused, and 0. Paint programs keep alpha there.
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

/// The ICC profile, which only a header of version 5 can point to.
pub(super) fn profile(mut file: impl Content) -> Option<Vec<u8>> {
    let mut header = [0; VERSION_5_HEADER_BYTES as usize];
    file.seek(SeekFrom::Start(FILE_HEADER_BYTES)).ok()?;
    file.read_exact(&mut header).ok()?;
    if word(&header, 0)? < VERSION_5_HEADER_BYTES || word(&header, 56)?.to_be_bytes() != *b"MBED" {
        return None;
    }
    let (start, length, mut profile) = (word(&header, 112)?, word(&header, 116)?, Vec::new());
    file.seek(SeekFrom::Start(FILE_HEADER_BYTES + u64::from(start))).ok()?;
    file.take(length.into()).read_to_end(&mut profile).ok()?;
    Some(profile)
}

fn word(bytes: &[u8], at: usize) -> Option<u32> {
    Some(u32::from_le_bytes(*bytes.get(at..)?.first_chunk()?))
}
