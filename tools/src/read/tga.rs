//! Reads TGA files. The `image` crate decodes the colours, and this file decides whether the other
//! bits of a pixel are alpha.
//!
//! TGA calls these bits "attribute bits". The header gives their number, but is often wrong. An
//! extension area at the end of the file may give their type.

use std::io::Cursor;

use image::codecs::tga::TgaDecoder;
use image::{DynamicImage, ImageResult, RgbaImage};

use crate::picture::unpremultiply;

/// The size of the header, plus the longest ID and the longest palette.
pub(super) const LONGEST_HEADER: u64 = 18 + 255 + 4 * 65_535;

const HEADER_BYTES: usize = 18;
const ID_LENGTH: usize = 0;
const IMAGE_TYPE: usize = 2;
const PALETTE_LENGTH: usize = 5;
const PALETTE_BITS: usize = 7;
const PIXEL_BITS: usize = 16;
/// The low four bits of this byte count the attribute bits.
const DESCRIPTOR: usize = 17;

/// This mask removes the bit that marks an image type as compressed.
const TYPE_BITS: u8 = 3;
const PALETTE: u8 = 1;
const GREY: u8 = 3;

const SIGNATURE: &[u8] = b"TRUEVISION-XFILE.\0";
const EXTENSION_BYTES: usize = 495;

/// These are the attribute types. The type is the last byte of the extension area.
const ABSENT: u8 = 0;
const IGNORED: u8 = 1;
const RETAINED: u8 = 2;
const ALPHA: u8 = 3;
const PREMULTIPLIED: u8 = 4;

/// Corrects the header's number of attribute bits. The `image` crate refuses a wrong number.
pub(super) fn fix_attribute_bits(tga: &mut [u8]) {
    let Some(header) = tga.first_chunk_mut::<HEADER_BYTES>() else { return };
    let bits = match (header[IMAGE_TYPE] & TYPE_BITS, color_bits(header)) {
        (GREY, 16) | (_, 32) => 8,
        _ => 0,
    };
    header[DESCRIPTOR] = header[DESCRIPTOR] & 0xF0 | bits;
}

/// Returns the picture with straight alpha.
pub(super) fn decode(mut tga: Vec<u8>) -> ImageResult<RgbaImage> {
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
        _ => is_transparent(&picture),
    };
    if is_padding {
        picture.pixels_mut().for_each(|texel| texel[3] = 255);
    } else if attribute_type == Some(PREMULTIPLIED) {
        unpremultiply(picture.as_chunks_mut().0);
    }
    Ok(picture)
}

/// If alpha is 0 in all of `picture`, a reader would take it for padding. This function then adds
/// an extension area to the file `tga`, which says that the alpha is valid.
pub(crate) fn mark_zero_alpha_as_valid(picture: &RgbaImage, tga: &mut Vec<u8>) {
    if is_transparent(picture) {
        let mut extension = [0; EXTENSION_BYTES];
        extension[..2].copy_from_slice(&(EXTENSION_BYTES as u16).to_le_bytes());
        extension[EXTENSION_BYTES - 1] = RETAINED;
        let start = (tga.len() as u32).to_le_bytes();
        tga.extend([&extension[..], &start, &[0; 4], SIGNATURE].concat());
    }
}

fn is_transparent(picture: &RgbaImage) -> bool {
    picture.pixels().all(|texel| texel[3] == 0)
}

fn pixels(tga: &[u8]) -> ImageResult<DynamicImage> {
    DynamicImage::from_decoder(TgaDecoder::new(Cursor::new(tga))?)
}

fn color_bits(header: &[u8]) -> u8 {
    header[if header[IMAGE_TYPE] & TYPE_BITS == PALETTE { PALETTE_BITS } else { PIXEL_BITS }]
}

/// The file ends with the offset of the extension area, another offset, and the signature.
fn attribute_type(tga: &[u8]) -> Option<u8> {
    let offsets: &[u8; 8] = tga.strip_suffix(SIGNATURE)?.last_chunk()?;
    let start = u32::from_le_bytes(*offsets.first_chunk()?) as usize;
    let extension = tga.get(start..).filter(|_| start >= HEADER_BYTES)?;
    extension.get(EXTENSION_BYTES - 1).copied()
}

/// Returns one byte for each 16-bit pixel. The byte's top bit is the pixel's top bit. The `image`
/// crate drops that bit, so we change the file to make the bit a colour, and decode it again.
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
