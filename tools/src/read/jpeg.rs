//! Decodes a CMYK JPEG. The `image` crate would convert it to RGB without using its profile.

use image::metadata::Orientation;
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

use super::profile::{Profile, cmyk_to_rgb};
use crate::picture::{Picture, Sample};

/// Returns the picture in RGB, or `None` if the JPEG is not CMYK.
pub(super) fn decode_cmyk<T: Sample>(jpeg: &[u8], profile: &Profile) -> Option<Picture<T>> {
    let options = DecoderOptions::default().set_strict_mode(false);
    let options = options.jpeg_set_out_colorspace(ColorSpace::CMYK);
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(jpeg), options);
    decoder.decode_headers().ok()?;
    decoder.input_colorspace().filter(|it| matches!(it, ColorSpace::CMYK | ColorSpace::YCCK))?;
    let ((width, height), stored) = (decoder.dimensions()?, decoder.decode().ok()?);
    // A JPEG stores 255 for "no ink".
    let inks = |pixel: &[u8; 4]| pixel.map(|it| T::from_byte(255 - it));
    let texels = Vec::from_iter(stored.as_chunks().0.iter().map(inks));
    let mut picture =
        (texels.len() == width * height).then_some(Picture { width, height, texels })?;
    cmyk_to_rgb(&mut picture, Some(profile));
    let orientation = decoder.exif().and_then(|exif| Orientation::from_exif_chunk(exif));
    Some(picture.oriented(orientation.unwrap_or(Orientation::NoTransforms)))
}
