//! The inks of a CMYK JPEG. The `image` crate mixes them into RGB before a profile could apply.

use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

use crate::picture::{Picture, Sample};

/// Cyan, magenta, yellow and black, in the places of red, green, blue and alpha. A JPEG of another
/// kind has none.
pub(super) fn inks<T: Sample>(jpeg: &[u8]) -> Option<Picture<T>> {
    let options = DecoderOptions::default().set_strict_mode(false);
    let options = options.jpeg_set_out_colorspace(ColorSpace::CMYK);
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(jpeg), options);
    decoder.decode_headers().ok()?;
    decoder.input_colorspace().filter(|it| matches!(it, ColorSpace::CMYK | ColorSpace::YCCK))?;
    let ((width, height), stored) = (decoder.dimensions()?, decoder.decode().ok()?);
    // A JPEG stores 255 for "no ink".
    let inks = |pixel: &[u8; 4]| pixel.map(|it| T::from_byte(255 - it));
    let texels = Vec::from_iter(stored.as_chunks().0.iter().map(inks));
    (texels.len() == width * height).then_some(Picture { width, height, texels })
}
