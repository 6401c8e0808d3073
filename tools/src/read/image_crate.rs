//! Reads headers, animations, GIF, TGA, WebP, Radiance HDR and 16-bit PNG with the `image` crate.

use std::io::Cursor;

use gamelib::{Error, Image, Result};
use image::codecs::{gif::GifDecoder, hdr::HdrDecoder, png::PngDecoder, webp::WebPDecoder};
use image::metadata::Orientation;
use image::{
    AnimationDecoder, DynamicImage, Frame, ImageDecoder, ImageError, ImageFormat, ImageReader,
    ImageResult, Limits,
};

use super::input::{Input, Reader};
use super::metadata::{Metadata, no_frame};
use super::{bmp, tga};
use crate::picture::{Picture, Precision, Sample};

/// This many bytes contain a JPEG's header, even after much metadata and a large colour profile.
const JPEG_HEADER_BYTES: u64 = 32 << 20;
/// A PNG's gamma counts as 1 if it differs from 1 by less than this.
const GAMMA_TOLERANCE: f32 = 0.01;

pub(super) fn metadata(input: &Input, format: ImageFormat) -> Result<Metadata> {
    // If the header is damaged, decoding will fail later with a better message.
    let Ok(mut decoder) = header_decoder(input, format) else { return Ok(Metadata::default()) };
    let ((width, height), color) = (decoder.dimensions(), decoder.color_type());
    let size = (width as usize, height as usize);
    Image::check_header_size(size.0, size.1)?;
    let precision = match color.bytes_per_pixel() / color.channel_count() {
        1 => Precision::Byte,
        2 => Precision::Deep,
        _ => Precision::Float,
    };
    let profile = match format {
        ImageFormat::Bmp => bmp::profile(input),
        _ => decoder.icc_profile().ok().flatten(),
    };
    // The `image` crate never reports a gamma.
    let gamma = || png::Decoder::new(input.reader().ok()?).read_info().ok()?.info().gamma();
    // If a PNG has a profile, its gamma is ignored.
    let has_gamma_of_one = format == ImageFormat::Png
        && profile.is_none()
        && gamma().is_some_and(|gamma| (gamma.into_value() - 1.0).abs() < GAMMA_TOLERANCE);
    // Other pictures may need a second copy, to rotate them or to convert them to RGBA.
    let is_plain = format == ImageFormat::Png && color.has_color() && precision == Precision::Byte;
    let per_pixel = usize::from(color.bytes_per_pixel()) + if is_plain { 0 } else { 4 };
    Ok(Metadata {
        size,
        precision,
        bytes_to_read: size.0 * size.1 * per_pixel,
        profile,
        has_gamma_of_one,
        is_linear: format == ImageFormat::Hdr,
        other_channels: 0,
    })
}

pub(super) fn decode<T: Sample>(
    input: &Input,
    format: ImageFormat,
    index: usize,
) -> Result<Picture<T>> {
    let name = format!("{format:?}").to_uppercase();
    let damaged = |cause: ImageError| match cause {
        ImageError::IoError(cause) if cause.kind() == std::io::ErrorKind::UnexpectedEof => {
            Error::new(format!("this {name} is cut short: copy or export it again"))
        }
        ImageError::Unsupported(cause) => {
            let better = if format == ImageFormat::Hdr { "a float TIFF" } else { "PNG" };
            Error::new(format!(
                "this kind of {name} is not supported: save it as {better} ({cause})"
            ))
        }
        cause => Error::new(format!("this {name} cannot be read: {}", cause.to_string().trim())),
    };
    let mut decoder = header_decoder(input, format).map_err(damaged)?;
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let picture: DynamicImage = match (format, index) {
        (ImageFormat::Tga, 0) => tga::decode(input.read_all()?).map_err(damaged)?.into(),
        (_, 0) => DynamicImage::from_decoder(decoder).map_err(damaged)?,
        _ => {
            let frame = frame(input, format, index).map_err(damaged)?;
            frame.ok_or(no_frame(index))?.into_buffer().into()
        }
    };
    let (width, height) = (picture.width() as usize, picture.height() as usize);
    let texels = if T::IS_FLOAT {
        let texel = |rgba: &[f32; 4]| rgba.map(|it| T::new(it.value()));
        picture.into_rgba32f().as_chunks().0.iter().map(texel).collect()
    } else {
        picture.into_rgba8().as_chunks().0.iter().map(|rgba| rgba.map(T::from_byte)).collect()
    };
    Ok(Picture { width, height, texels }.oriented(orientation))
}

/// Returns a decoder that has read the header. A JPEG or TGA decoder gets only the file's start.
fn header_decoder(input: &Input, format: ImageFormat) -> ImageResult<Box<dyn ImageDecoder + '_>> {
    let file: Box<dyn Reader> = match format {
        ImageFormat::Hdr => return Ok(Box::new(HdrDecoder::new_nonstrict(input.reader()?)?)),
        // The JPEG decoder would read the whole file.
        ImageFormat::Jpeg => Box::new(Cursor::new(input.read(0..JPEG_HEADER_BYTES)?)),
        ImageFormat::Tga => {
            let mut start = input.read(0..tga::LONGEST_HEADER)?;
            tga::fix_attribute_bits(&mut start);
            Box::new(Cursor::new(start))
        }
        _ => input.reader()?,
    };
    let mut reader = ImageReader::with_format(file, format);
    // The crate's default memory limit is too low for a GIF of our largest size.
    if format == ImageFormat::Gif {
        let mut limits = Limits::default();
        limits.max_alloc = Some(32 * (Image::MAX_SIDE as u64).pow(2));
        reader.limits(limits);
    }
    Ok(Box::new(reader.into_decoder()?))
}

/// Returns one frame of an animation, or `None` if the file has no such frame.
pub(super) fn frame(
    input: &Input,
    format: ImageFormat,
    index: usize,
) -> ImageResult<Option<Frame>> {
    let file = input.reader()?;
    let mut frames = match format {
        ImageFormat::Gif => GifDecoder::new(file)?.into_frames(),
        ImageFormat::WebP => match WebPDecoder::new(file)? {
            webp if webp.has_animation() => webp.into_frames(),
            _ => return Ok(None),
        },
        ImageFormat::Png => match PngDecoder::new(file)? {
            png if png.is_apng()? => png.apng()?.into_frames(),
            _ => return Ok(None),
        },
        _ => return Ok(None),
    };
    frames.nth(index).transpose()
}
