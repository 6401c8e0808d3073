//! Finds out whether a JPEG file is cut short.
//!
//! The decoder does not report this. It fills the missing part of the picture with grey.

use std::io::Cursor;

use ::image::DynamicImage;
use ::image::codecs::jpeg::JpegDecoder;

/// These markers start a picture that is not progressive.
const SEQUENTIAL_FRAMES: [u8; 2] = [0xC0, 0xC1];
const SCAN: u8 = 0xDA;
const END: u8 = 0xD9;

pub(super) fn has_end_marker(file: &[u8]) -> bool {
    segments(file).any(|(marker, _)| marker == END)
}

/// Some cameras and programs omit only the end marker. If no pixel is missing, the picture stays
/// the same whatever bytes we append to the file.
pub(super) fn has_every_pixel(file: &[u8]) -> bool {
    let decode_with = |filler: u8| {
        let longer = Cursor::new([file, &[filler; 64], &[0xFF, END]].concat());
        JpegDecoder::new(longer).and_then(DynamicImage::from_decoder).ok()
    };
    has_one_scan(file)
        && decode_with(0x00).is_some_and(|picture| Some(picture) == decode_with(0xAA))
}

/// A picture with several scans may lack a whole scan. Appended bytes would not reveal that.
fn has_one_scan(file: &[u8]) -> bool {
    let frame = segments(file).find(|(marker, _)| SEQUENTIAL_FRAMES.contains(marker));
    let scan = segments(file).find(|&(marker, _)| marker == SCAN);
    matches!(
        (frame, scan),
        (Some((_, [_, _, _, _, _, channels, ..])), Some((_, [channels_in_scan, ..])))
            if channels == channels_in_scan
    )
}

/// Returns the marker and the contents of each segment. We do not search the contents for markers,
/// because they can hold a thumbnail that has its own markers.
fn segments(file: &[u8]) -> impl Iterator<Item = (u8, &[u8])> {
    let mut rest = file;
    std::iter::from_fn(move || {
        loop {
            match rest {
                [0xFF, END, ..] => {
                    rest = &[];
                    return Some((END, rest));
                }
                [0xFF, marker @ (0xC0..=0xCF | 0xDA..=0xFE), high, low, after @ ..] => {
                    // The length counts its own two bytes.
                    let length = usize::from(u16::from_be_bytes([*high, *low])).saturating_sub(2);
                    let contents;
                    (contents, rest) = after.split_at_checked(length)?;
                    return Some((*marker, contents));
                }
                _ => rest = rest.get(1..)?,
            }
        }
    })
}
