//! TGA. The `image` crate decodes the pixels, and this works out what their spare bits mean.
//!
//! The header counts those "attribute" bits, often wrongly. An extension area at the end of the
//! file may give their type.

use std::io::Cursor;

use image::codecs::tga::TgaDecoder;
use image::{DynamicImage, ImageResult, RgbaImage};

use crate::picture::straighten;

/// The header, the longest name and the longest palette.
pub(crate) const LONGEST_HEADER: u64 = 18 + 255 + 4 * 65_535;

const HEADER_BYTES: usize = 18;
const ID_LENGTH: usize = 0;
const IMAGE_TYPE: usize = 2;
const PALETTE_LENGTH: usize = 5;
const PALETTE_BITS: usize = 7;
const PIXEL_BITS: usize = 16;
/// The low four bits of this byte count the attribute bits.
const DESCRIPTOR: usize = 17;

/// The image types, without the bit that says "compressed".
const TYPE_BITS: u8 = 3;
const PALETTE: u8 = 1;
const GREY: u8 = 3;

const SIGNATURE: &[u8] = b"TRUEVISION-XFILE.\0";
const EXTENSION_BYTES: usize = 495;

/// The attribute types, which are the last byte of the extension area.
const ABSENT: u8 = 0;
const IGNORED: u8 = 1;
const RETAINED: u8 = 2;
const ALPHA: u8 = 3;
const PREMULTIPLIED: u8 = 4;

/// Makes the header count the attribute bits that a pixel really has, or `image` would refuse it.
pub(crate) fn fix_attribute_bits(tga: &mut [u8]) {
    let Some(header) = tga.first_chunk_mut::<HEADER_BYTES>() else { return };
    let bits = match (header[IMAGE_TYPE] & TYPE_BITS, color_bits(header)) {
        (GREY, 16) | (_, 32) => 8,
        _ => 0,
    };
    header[DESCRIPTOR] = header[DESCRIPTOR] & 0xF0 | bits;
}

/// The picture, with straight alpha.
pub(crate) fn decode(mut tga: Vec<u8>) -> ImageResult<RgbaImage> {
    let attribute_type = attribute_type(&tga);
    let claims_alpha = tga.get(DESCRIPTOR).is_some_and(|it| it & 0xF != 0)
        || matches!(attribute_type, Some(ALPHA | PREMULTIPLIED));
    fix_attribute_bits(&mut tga);
    let mut picture = pixels(&tga)?.into_rgba8();
    if claims_alpha && color_bits(&tga) == 16 && tga[IMAGE_TYPE] & TYPE_BITS != GREY {
        for (texel, high_byte) in picture.pixels_mut().zip(high_bytes(tga)?) {
            texel[3] = if high_byte < 0x80 { 0 } else { 255 };
        }
    }
    let is_padding = match attribute_type {
        Some(ABSENT | IGNORED) => true,
        Some(RETAINED) => false,
        _ => is_clear(&picture),
    };
    if is_padding {
        picture.pixels_mut().for_each(|texel| texel[3] = 255);
    } else if attribute_type == Some(PREMULTIPLIED) {
        straighten(picture.as_chunks_mut().0);
    }
    Ok(picture)
}

/// Alpha that is 0 everywhere would be read as padding, so this marks it as wanted in `tga`, the
/// file that holds `picture`.
pub(crate) fn retain_clear_alpha(picture: &RgbaImage, tga: &mut Vec<u8>) {
    if is_clear(picture) {
        let mut extension = [0; EXTENSION_BYTES];
        extension[..2].copy_from_slice(&(EXTENSION_BYTES as u16).to_le_bytes());
        extension[EXTENSION_BYTES - 1] = RETAINED;
        let start = (tga.len() as u32).to_le_bytes();
        tga.extend([&extension[..], &start, &[0; 4], SIGNATURE].concat());
    }
}

fn is_clear(picture: &RgbaImage) -> bool {
    picture.pixels().all(|texel| texel[3] == 0)
}

fn pixels(tga: &[u8]) -> ImageResult<DynamicImage> {
    DynamicImage::from_decoder(TgaDecoder::new(Cursor::new(tga))?)
}

fn color_bits(header: &[u8]) -> u8 {
    header[if header[IMAGE_TYPE] & TYPE_BITS == PALETTE { PALETTE_BITS } else { PIXEL_BITS }]
}

/// The file ends with where the extension area starts, another offset, and the signature.
fn attribute_type(tga: &[u8]) -> Option<u8> {
    let offsets: &[u8; 8] = tga.strip_suffix(SIGNATURE)?.last_chunk()?;
    let start = u32::from_le_bytes(*offsets.first_chunk()?) as usize;
    let extension = tga.get(start..).filter(|_| start >= HEADER_BYTES)?;
    extension.get(EXTENSION_BYTES - 1).copied()
}

/// For each pixel of 16 bits, a byte whose top bit is the pixel's. `image` drops that bit, so the
/// file is changed to show it in another place, and decoded again.
fn high_bytes(mut tga: Vec<u8>) -> ImageResult<Vec<u8>> {
    if tga[IMAGE_TYPE] & TYPE_BITS == PALETTE {
        let start = HEADER_BYTES + usize::from(tga[ID_LENGTH]);
        let length = u16::from_le_bytes([tga[PALETTE_LENGTH], tga[PALETTE_LENGTH + 1]]);
        for entry in tga[start..].as_chunks_mut::<2>().0.iter_mut().take(length.into()) {
            *entry = [if entry[1] < 0x80 { 0 } else { 0xFF }; 2];
        }
        return Ok(pixels(&tga)?.into_luma8().into_raw());
    }
    tga[IMAGE_TYPE] |= GREY;
    fix_attribute_bits(&mut tga);
    Ok(pixels(&tga)?.into_luma_alpha8().pixels().map(|pixel| pixel[1]).collect())
}
