//! Reading a picture that is not a DDS file. PNG, JPEG and BMP go through the library, so a game
//! sees the pixels that the converter saw. The other codecs are linked only here.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Cursor, Read, Seek};
use std::path::Path;

use gamelib::{Color, Error, Image, Result};
use image::codecs::{gif::GifDecoder, png::PngDecoder, webp::WebPDecoder};
use image::{
    AnimationDecoder, ColorType, DynamicImage, Frames, ImageDecoder, ImageError, ImageFormat,
    ImageReader, ImageResult,
};

use crate::open::Content;
use crate::picture::{Picture, straighten};
use crate::quirks::{TiffExtra, add_bmp_alpha, name_tiff_extra, tga_alpha_bits, turn_tiff_page};

/// Enough of a file to hold its header, even behind a photograph's metadata.
const START_BYTES: u64 = 4 << 20;

/// What the start of a file tells.
pub(crate) enum Signature {
    Dds,
    Picture(ImageFormat),
    /// Also a pipe, which must not be read twice, and a file that cannot be opened.
    Unknown,
}

impl Signature {
    pub fn of(path: &Path) -> Self {
        use ImageFormat::{Bmp, Gif, Jpeg, Png, Tga, Tiff, WebP};
        let mut start = Vec::new();
        let read = |file: File| file.take(16).read_to_end(&mut start);
        if !path.is_file() || File::open(path).and_then(read).is_err() {
            return Self::Unknown;
        }
        match image::guess_format(&start) {
            _ if start.starts_with(b"DDS ") => Self::Dds,
            Ok(format @ (Png | Jpeg | Bmp | Gif | Tiff | WebP)) => Self::Picture(format),
            // BigTIFF, which `image` reads but does not recognise.
            _ if matches!(start[..], [b'I', b'I', 43, 0, ..] | [b'M', b'M', 0, 43, ..]) => {
                Self::Picture(Tiff)
            }
            // TGA has no signature.
            _ if ImageFormat::from_path(path).ok() == Some(Tga) => Self::Picture(Tga),
            _ => Self::Unknown,
        }
    }
}

/// The size of a picture and what its pixels hold, if its header can be read.
pub(crate) fn survey(path: &Path, format: ImageFormat) -> Option<((usize, usize), ColorType)> {
    let file = open(path, format).ok()?;
    let mut start = Vec::new();
    let (size, color) = if format == ImageFormat::Jpeg {
        // That decoder would read the whole file.
        file.take(START_BYTES).read_to_end(&mut start).ok()?;
        decoder(Cursor::new(start), format).map(|it| (it.dimensions(), it.color_type())).ok()?
    } else {
        decoder(file, format).map(|it| (it.dimensions(), it.color_type())).ok()?
    };
    check_size(size).ok().map(|()| ((size.0 as usize, size.1 as usize), color))
}

pub(crate) fn is_deep(color: ColorType) -> bool {
    color.bytes_per_pixel() > color.channel_count()
}

/// One frame of any picture file, upright, at 8 bits a channel. Any error names the file.
pub(crate) fn image(path: &Path, frame: usize) -> Result<Image> {
    use ImageFormat::{Bmp, Gif, Png, Tga, Tiff, WebP};
    let named = |cause| Error::in_file(path, cause);
    match (Signature::of(path), frame) {
        (Signature::Picture(format @ (Gif | Tga | Tiff | WebP)), _)
        | (Signature::Picture(format @ Png), 1..) => {
            let rgba = decode(path, format, frame).map_err(named)?.into_rgba8();
            let (width, height) = (rgba.width() as usize, rgba.height() as usize);
            let is_padding = format == Tga
                && tga_alpha_bits(path) == Some(0)
                && rgba.pixels().all(|texel| texel[3] == 0);
            let opaque = if is_padding { Color::BLACK.0 } else { 0 };
            let argb = |&texel| u32::from_be_bytes(texel).rotate_right(8) | opaque;
            Image::from_pixels(width, height, rgba.as_chunks().0.iter().map(argb).collect())
        }
        (_, 1..) => Err(named(no_frame(frame))),
        (Signature::Picture(Bmp), _) => {
            let mut image = Image::load(path)?;
            add_bmp_alpha(&fs::read(path).map_err(|cause| named(cause.into()))?, &mut image);
            Ok(image)
        }
        _ => Image::load(path),
    }
}

/// Like [`image`], with all the precision and range of a 16-bit or float file.
pub(crate) fn floats(path: &Path, format: ImageFormat, frame: usize) -> Result<Picture<f32>> {
    let rgba = decode(path, format, frame).map_err(|it| Error::in_file(path, it))?.into_rgba32f();
    let (width, height) = (rgba.width() as usize, rgba.height() as usize);
    Ok(Picture { width, height, texels: rgba.as_chunks().0.to_vec() })
}

/// Whether an animation has a second frame, or a TIFF a second page.
pub(crate) fn has_more_frames(path: &Path, format: ImageFormat) -> bool {
    let Ok(file) = open(path, format) else { return false };
    match format {
        ImageFormat::Tiff => fs::read(path).is_ok_and(|mut it| turn_tiff_page(&mut it).is_some()),
        _ => matches!(frames(file, format).map(|it| it?.nth(1)), Ok(Some(Ok(_)))),
    }
}

fn decode(path: &Path, format: ImageFormat, frame: usize) -> Result<DynamicImage> {
    let name = format!("{format:?}").to_uppercase();
    let damaged = |cause: ImageError| match cause {
        ImageError::IoError(cause) if cause.kind() == std::io::ErrorKind::UnexpectedEof => {
            Error::new(format!("this {name} is cut short: copy or export it again"))
        }
        ImageError::Unsupported(cause) => {
            Error::new(format!("this kind of {name} is not supported: save it as PNG ({cause})"))
        }
        cause => Error::new(format!("this {name} cannot be read: {}", cause.to_string().trim())),
    };
    let open = || open(path, format);
    let upright = |mut decoder: Box<dyn ImageDecoder>| {
        check_size(decoder.dimensions())?;
        let orientation = decoder.orientation();
        let mut picture = DynamicImage::from_decoder(decoder).map_err(damaged)?;
        orientation.into_iter().for_each(|it| picture.apply_orientation(it));
        Ok(picture)
    };
    let first = decoder(open()?, format).map_err(damaged)?;
    match (format, frame) {
        (ImageFormat::Tiff, _) => {
            check_size(first.dimensions())?;
            let mut bytes = fs::read(path)?;
            (0..frame).try_for_each(|_| turn_tiff_page(&mut bytes)).ok_or(no_frame(frame))?;
            let extra = name_tiff_extra(&mut bytes);
            if extra == Some(TiffExtra::Several) {
                return Err(Error::new("this TIFF has several extra channels: keep one, as alpha"));
            }
            let mut picture =
                upright(Box::new(decoder(Cursor::new(bytes), format).map_err(damaged)?))?;
            match &mut picture {
                _ if extra != Some(TiffExtra::Premultiplied) => {}
                DynamicImage::ImageRgba8(rgba) => straighten(rgba.as_chunks_mut().0),
                deep => {
                    let mut rgba = deep.to_rgba32f();
                    straighten(rgba.as_chunks_mut().0);
                    *deep = rgba.into();
                }
            }
            Ok(picture)
        }
        (_, 0) => upright(Box::new(first)),
        _ => {
            check_size(first.dimensions())?;
            let found = frames(open()?, format).map_err(damaged)?.and_then(|mut it| it.nth(frame));
            Ok(found.ok_or(no_frame(frame))?.map_err(damaged)?.into_buffer().into())
        }
    }
}

type Reader = BufReader<Box<dyn Content>>;

fn open(path: &Path, format: ImageFormat) -> std::io::Result<Reader> {
    let mut file: Box<dyn Content> = Box::new(File::open(path)?);
    // NVIDIA's tools claim 15 bits of alpha in a pixel of 32, which `image` refuses.
    if format == ImageFormat::Tga && tga_alpha_bits(path).is_some_and(|bits| bits % 8 != 0) {
        let mut bytes = fs::read(path)?;
        bytes[17] = bytes[17] & 0xF0 | 8;
        file = Box::new(Cursor::new(bytes));
    }
    Ok(BufReader::new(file))
}

fn decoder<'a>(
    file: impl BufRead + Seek + 'a,
    format: ImageFormat,
) -> ImageResult<impl ImageDecoder + 'a> {
    let mut reader = ImageReader::with_format(file, format);
    // The crate's own limit on memory is below what our largest picture needs.
    let mut limits = image::Limits::default();
    limits.max_alloc = Some(32 * (Image::MAX_SIDE as u64).pow(2));
    reader.limits(limits);
    reader.into_decoder()
}

fn frames(file: Reader, format: ImageFormat) -> ImageResult<Option<Frames<'static>>> {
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

fn check_size((width, height): (u32, u32)) -> Result<()> {
    let most = Image::MAX_SIDE as u32;
    match (width.min(height), width.max(height)) {
        (0, _) => Err(Error::new(format!("the header says {width}×{height}: there is no picture"))),
        (_, side) if side > most => {
            Err(Error::new(format!("{width}×{height} is too large: a side may be {most} at most")))
        }
        _ => Ok(()),
    }
}

fn no_frame(frame: usize) -> Error {
    Error::new(format!("there is no frame {frame}: they are counted from 0"))
}
