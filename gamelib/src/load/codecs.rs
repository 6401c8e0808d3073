//! Decodes PNG, JPEG and BMP with the `image` crate, and adds the checks that the crate lacks.

use std::io::Cursor;

use ::image::codecs::{bmp::BmpDecoder, jpeg::JpegDecoder, png::PngDecoder};
use ::image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageResult, Limits};

use super::{jpeg, unsupported};
use crate::color::Color;
use crate::error::{Error, Result};
use crate::image::Image;

/// Uses the first bytes of a file to refuse an unknown format or a picture that is too large.
pub(super) fn check_start(start: &[u8]) -> Result<()> {
    match decoder(start, format_of(start)?).map(|decoder| decoder.dimensions()) {
        Ok((width, height)) => Image::check_size(width as usize, height as usize),
        Err(_) => Ok(()),
    }
}

pub(super) fn decode(bytes: &[u8], applies_exif: bool) -> Result<Image> {
    let format = format_of(bytes)?;
    let name = format!("{format:?}").to_uppercase();
    let cut_short = || Error::new(format!("this {name} is cut short: copy or export it again"));
    let has_no_end = format == ImageFormat::Jpeg && !jpeg::has_end_marker(bytes);
    let damaged = |cause: ImageError| match cause {
        _ if has_no_end => cut_short(),
        ImageError::IoError(cause) if cause.kind() == std::io::ErrorKind::UnexpectedEof => {
            cut_short()
        }
        cause => Error::new(format!("this {name} cannot be read: {}", cause.to_string().trim())),
    };

    let mut decoder = decoder(bytes, format).map_err(damaged)?;
    let (width, height) = decoder.dimensions();
    Image::check_size(width as usize, height as usize)?;
    // Rotating the picture and converting it to ARGB each need two copies at the same time. The
    // decoder of a progressive JPEG also keeps 16-bit coefficients.
    let copies = 2 * usize::from(decoder.color_type().bytes_per_pixel()).max(4);
    let coefficients = if format == ImageFormat::Jpeg { 2 } else { 0 };
    Image::check_memory(width as usize, height as usize, copies + coefficients)?;
    if has_no_end && !jpeg::has_every_pixel(bytes) {
        return Err(cut_short());
    }
    let orientation = decoder.orientation();
    let mut picture = DynamicImage::from_decoder(decoder).map_err(damaged)?;
    if applies_exif && let Ok(orientation) = orientation {
        picture.apply_orientation(orientation);
    }
    let (width, height) = (picture.width() as usize, picture.height() as usize);
    let pixels = match picture {
        DynamicImage::ImageRgb8(rgb) => {
            rgb.as_chunks().0.iter().map(|&[r, g, b]| Color::rgb(r, g, b).0).collect()
        }
        other => {
            let rgba = other.into_rgba8();
            rgba.as_chunks().0.iter().map(|&[r, g, b, a]| Color::argb(a, r, g, b).0).collect()
        }
    };
    Image::from_pixels(width, height, pixels)
}

/// We avoid `ImageReader`, because it links every codec that any package in the build enables.
fn decoder(bytes: &[u8], format: ImageFormat) -> ImageResult<Box<dyn ImageDecoder + '_>> {
    let file = Cursor::new(bytes);
    Ok(match format {
        ImageFormat::Png => Box::new(PngDecoder::with_limits(file, Limits::default())?),
        ImageFormat::Jpeg => Box::new(JpegDecoder::new(file)?),
        _ => Box::new(BmpDecoder::new(file)?),
    })
}

fn format_of(bytes: &[u8]) -> Result<ImageFormat> {
    match ::image::guess_format(bytes) {
        Ok(format @ (ImageFormat::Png | ImageFormat::Jpeg | ImageFormat::Bmp)) => Ok(format),
        Ok(other) => Err(unsupported::format_error(&format!("{other:?}").to_uppercase())),
        Err(_) => Err(unsupported::file_error(bytes)),
    }
}
