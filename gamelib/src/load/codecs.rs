//! PNG, JPEG and BMP through the `image` crate, with the checks that it leaves to its caller.

use std::io::Cursor;

use ::image::codecs::{bmp::BmpDecoder, jpeg::JpegDecoder, png::PngDecoder};
use ::image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageResult, Limits};

use crate::color::Color;
use crate::error::{Error, Result};
use crate::image::Image;

/// Refuses a file of another kind, or too large a picture, from its first bytes.
pub(super) fn check_start(start: &[u8]) -> Result<()> {
    match decoder(start, format_of(start)?).map(|decoder| decoder.dimensions()) {
        Ok((width, height)) => Image::check_size(width as usize, height as usize),
        Err(_) => Ok(()),
    }
}

pub(super) fn decode(bytes: &[u8]) -> Result<Image> {
    let format = format_of(bytes)?;
    let name = format!("{format:?}").to_uppercase();
    let cut_short = || Error::new(format!("this {name} is cut short: copy or export it again"));
    let is_whole = match format {
        ImageFormat::Png => png_reaches_its_end(bytes),
        ImageFormat::Jpeg => jpeg_reaches_its_end(bytes),
        _ => true,
    };
    let damaged = |cause: ImageError| match cause {
        _ if !is_whole => cut_short(),
        ImageError::IoError(cause) if cause.kind() == std::io::ErrorKind::UnexpectedEof => {
            cut_short()
        }
        cause => Error::new(format!("this {name} cannot be read: {}", cause.to_string().trim())),
    };

    let mut decoder = decoder(bytes, format).map_err(damaged)?;
    let (width, height) = decoder.dimensions();
    Image::check_size(width as usize, height as usize)?;
    if !is_whole {
        return Err(cut_short());
    }
    let orientation = decoder.orientation();
    let mut picture = DynamicImage::from_decoder(decoder).map_err(damaged)?;
    if let Ok(orientation) = orientation {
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

/// `ImageReader` would link every codec that any package of the same build turns on.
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
        Ok(other) => {
            let name = format!("{other:?}").to_uppercase();
            Err(Error::new(format!("{name} pictures are not supported: save it as PNG")))
        }
        Err(_) if bytes.is_empty() => Err(Error::new("the file is empty")),
        Err(_) => Err(Error::new("not a DDS, PNG, JPEG or BMP picture")),
    }
}

/// A PNG is a chain of chunks, each with its length in front, and the last is `IEND`.
fn png_reaches_its_end(bytes: &[u8]) -> bool {
    let mut rest = bytes.get(8..);
    while let Some(([length @ .., _, _, _, _], after)) =
        rest.and_then(<[u8]>::split_first_chunk::<8>)
    {
        let is_last = rest.is_some_and(|chunk| &chunk[4..8] == b"IEND");
        rest = after.get((u32::from_be_bytes(*length) as usize).saturating_add(4)..);
        if is_last {
            return rest.is_some();
        }
    }
    false
}

/// The decoder fills the rest of a cut JPEG with grey and reports success, so this looks for the
/// end marker. It steps over segments, because a thumbnail inside one has an end marker too.
fn jpeg_reaches_its_end(bytes: &[u8]) -> bool {
    let mut at = 2;
    loop {
        at += match bytes.get(at..) {
            Some([0xFF, 0xD9, ..]) => return true,
            Some([0xFF, 0xC0..=0xCF | 0xDA..=0xFE, high, low, ..]) => {
                2 + usize::from(u16::from_be_bytes([*high, *low]))
            }
            Some([_, ..]) => 1,
            _ => return false,
        };
    }
}
