//! Reading a picture as it is stored. PNG, JPEG and BMP go through the library, and the other
//! codecs are linked only here.

mod bmp;
mod jpeg;
mod survey;
mod tiff;

use std::io::{BufRead, Cursor, Seek};
use std::path::Path;

use gamelib::{Error, Image, Result};
use image::codecs::{gif::GifDecoder, hdr::HdrDecoder, png::PngDecoder, webp::WebPDecoder};
use image::metadata::Orientation;
use image::{
    AnimationDecoder, DynamicImage, Frames, ImageDecoder, ImageError, ImageFormat, ImageReader,
    ImageResult, Limits,
};

use crate::input::{self, Content, Signature};
use crate::open::DdsFile;
use crate::picture::{Picture, Precision, Sample};
use crate::profile::{Profile, mix_inks};
use crate::tga;
pub(crate) use survey::Survey;
use survey::{checked_size, no_frame};

/// Enough of a file to hold its header, even behind a photograph's metadata and profile.
const START_BYTES: u64 = 32 << 20;
/// How far from 1 a PNG's gamma may be rounded.
const GAMMA_SLACK: f32 = 0.01;

/// What the header of any input tells, if it can be read.
pub(crate) fn survey(path: &Path, frame: usize) -> Option<Survey> {
    let mut survey = match Signature::of(path) {
        Signature::Dds => {
            let file = DdsFile::open(path).ok()?;
            let (size, stored) = (file.shape.size, file.dds().picture_bytes(0, 0).ok()?.end);
            let bytes_to_read = 4 * size.0 * size.1 + stored as usize;
            let precision = file.precision();
            return Some(Survey { size, precision, bytes_to_read, ..Survey::default() });
        }
        Signature::Picture(ImageFormat::Tiff) => {
            tiff::survey(input::open(path).ok()?, frame).ok()?
        }
        Signature::Picture(format) => survey_by_decoder(path, format)?,
        Signature::Unknown => return None,
    };
    survey.bytes_to_read += path.metadata().ok()?.len() as usize;
    Some(survey)
}

fn survey_by_decoder(path: &Path, format: ImageFormat) -> Option<Survey> {
    let mut decoder = header_decoder(path, format).ok()?;
    let (size, color) = (checked_size(decoder.dimensions()).ok()?, decoder.color_type());
    let precision = match color.bytes_per_pixel() / color.channel_count() {
        1 => Precision::Byte,
        2 => Precision::Deep,
        _ => Precision::Float,
    };
    let profile = match format {
        ImageFormat::Bmp => bmp::profile(input::open(path).ok()?),
        _ => decoder.icc_profile().ok().flatten(),
    };
    // The `image` crate never reports a gamma.
    let gamma = || png::Decoder::new(input::open(path).ok()?).read_info().ok()?.info().gamma();
    // In a PNG, a profile overrules the gamma.
    let has_gamma_of_one = format == ImageFormat::Png
        && profile.is_none()
        && gamma().is_some_and(|gamma| (gamma.into_value() - 1.0).abs() < GAMMA_SLACK);
    // The others may be turned upright or widened to RGBA, each in a copy.
    let is_plain = format == ImageFormat::Png && color.has_color() && precision == Precision::Byte;
    let per_pixel = usize::from(color.bytes_per_pixel()) + if is_plain { 0 } else { 4 };
    Some(Survey {
        size,
        precision,
        bytes_to_read: size.0 * size.1 * per_pixel,
        profile,
        has_gamma_of_one,
        is_light: format == ImageFormat::Hdr,
        other_channels: 0,
    })
}

/// One frame of a picture file, upright. Any error names the file.
///
/// The values are the stored ones. Only CMYK must be mixed into RGB here, which uses `profile`.
pub(crate) fn read<T: Sample>(
    path: &Path,
    frame: usize,
    profile: Option<&Profile>,
) -> Result<Picture<T>> {
    use ImageFormat::{Bmp, Gif, Hdr, Jpeg, OpenExr, Png, Tga, Tiff, WebP};
    let named = |cause| Error::in_file(path, cause);
    let bytes = || input::read(path).map_err(|cause| named(cause.into()));
    let by_library = || match path.is_file() {
        true => Image::load(path),
        false => Image::decode(&bytes()?).map_err(named),
    };
    let is_deep = || survey(path, frame).is_some_and(|it| it.precision > Precision::Byte);
    match (Signature::of(path), frame) {
        (Signature::Picture(OpenExr), _) => Err(named(Error::new(
            "OpenEXR pictures are not supported: save it as Radiance .hdr, or as a float TIFF",
        ))),
        (Signature::Picture(Tiff), _) => {
            // A picture that is too large is refused before the file is read.
            let file = input::open(path).map_err(|cause| named(cause.into()))?;
            tiff::survey(file, frame).map_err(named)?;
            tiff::decode(bytes()?, frame, profile).map_err(named)
        }
        (Signature::Picture(format @ (Gif | Tga | WebP | Hdr)), _)
        | (Signature::Picture(format @ Png), 1..) => decode(path, format, frame).map_err(named),
        (_, 1..) => Err(named(no_frame(frame))),
        (Signature::Picture(Png), _) if T::IS_FLOAT && is_deep() => {
            decode(path, Png, 0).map_err(named)
        }
        (Signature::Picture(Bmp), _) => {
            let mut image = by_library()?;
            bmp::add_alpha(&bytes()?, &mut image);
            Ok(Picture::from_image(&image))
        }
        (Signature::Picture(Jpeg), _) if profile.is_some_and(Profile::is_for_inks) => {
            // The library finds out whether the file is whole.
            let mixed = by_library()?;
            let Some(mut inks) = jpeg::inks(&bytes()?) else {
                return Ok(Picture::from_image(&mixed));
            };
            mix_inks(&mut inks, profile);
            let orientation = header_decoder(path, Jpeg).and_then(|mut it| it.orientation());
            Ok(inks.upright(orientation.unwrap_or(Orientation::NoTransforms)))
        }
        _ => Ok(Picture::from_image(&by_library()?)),
    }
}

/// Whether an animation has a second frame, or a TIFF a second page.
pub(crate) fn has_more_frames(path: &Path) -> bool {
    let (Signature::Picture(format), Ok(file)) = (Signature::of(path), input::open(path)) else {
        return false;
    };
    match format {
        ImageFormat::Tiff => tiff::has_more_pages(file),
        _ => matches!(frames(file, format).map(|it| it?.nth(1)), Ok(Some(Ok(_)))),
    }
}

fn decode<T: Sample>(path: &Path, format: ImageFormat, frame: usize) -> Result<Picture<T>> {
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
    let mut first = header_decoder(path, format).map_err(damaged)?;
    let (width, height) = checked_size(first.dimensions())?;
    let orientation = first.orientation().unwrap_or(Orientation::NoTransforms);
    let picture: DynamicImage = match (format, frame) {
        (ImageFormat::Tga, 0) => tga::decode(input::read(path)?).map_err(damaged)?.into(),
        (_, 0) => DynamicImage::from_decoder(first).map_err(damaged)?,
        _ => {
            let frames = frames(input::open(path)?, format).map_err(damaged)?;
            let found = frames.and_then(|mut it| it.nth(frame)).ok_or(no_frame(frame))?;
            found.map_err(damaged)?.into_buffer().into()
        }
    };
    let texels = if T::IS_FLOAT {
        let texel = |rgba: &[f32; 4]| rgba.map(|it| T::new(it.level()));
        picture.into_rgba32f().as_chunks().0.iter().map(texel).collect()
    } else {
        picture.into_rgba8().as_chunks().0.iter().map(|rgba| rgba.map(T::from_byte)).collect()
    };
    Ok(Picture { width, height, texels }.upright(orientation))
}

/// A decoder that has read the header. For a JPEG or a TGA, it has no more than that.
fn header_decoder(path: &Path, format: ImageFormat) -> ImageResult<Box<dyn ImageDecoder>> {
    match format {
        // That decoder would read the whole file.
        ImageFormat::Jpeg => decoder(Cursor::new(input::read_start(path, START_BYTES)?), format),
        ImageFormat::Tga => {
            let mut start = input::read_start(path, tga::LONGEST_HEADER)?;
            tga::fix_attribute_bits(&mut start);
            decoder(Cursor::new(start), format)
        }
        ImageFormat::Hdr => Ok(Box::new(HdrDecoder::new_nonstrict(input::open(path)?)?)),
        _ => decoder(input::open(path)?, format),
    }
}

fn decoder(
    file: impl BufRead + Seek + 'static,
    format: ImageFormat,
) -> ImageResult<Box<dyn ImageDecoder>> {
    let mut reader = ImageReader::with_format(file, format);
    // The crate's own limit on memory is below what our largest GIF needs.
    if format == ImageFormat::Gif {
        let mut limits = Limits::default();
        limits.max_alloc = Some(32 * (Image::MAX_SIDE as u64).pow(2));
        reader.limits(limits);
    }
    Ok(Box::new(reader.into_decoder()?))
}

fn frames(file: Box<dyn Content>, format: ImageFormat) -> ImageResult<Option<Frames<'static>>> {
    Ok(match format {
        ImageFormat::Gif => Some(GifDecoder::new(file)?.into_frames()),
        ImageFormat::WebP => Some(WebPDecoder::new(file)?)
            .filter(WebPDecoder::has_animation)
            .map(|it| it.into_frames()),
        ImageFormat::Png => match PngDecoder::new(file)? {
            png if png.is_apng()? => Some(png.apng()?.into_frames()),
            _ => None,
        },
        _ => None,
    })
}
