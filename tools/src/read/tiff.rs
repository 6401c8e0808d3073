//! Reads TIFF files. The `tiff` crate unpacks the samples, and this file turns them into colours.

use std::io::{Cursor, ErrorKind, Read, Seek};

use ::tiff::decoder::{BufferLayoutPreference, Decoder, DecodingResult, Limits};
use ::tiff::tags::{Tag, Type};
use ::tiff::{TiffError, TiffResult};
use gamelib::{Error, Image, Result};
use image::metadata::Orientation;

use super::metadata::{Metadata, no_frame};
use super::profile::{Profile, cmyk_to_rgb};
use crate::picture::{Picture, Precision, Sample, unpremultiply};

/// This is enough for four 64-bit floats in each pixel of the largest picture.
const LARGEST_BUFFER: u64 = 32 * (Image::MAX_SIDE as u64).pow(2);
const LARGEST_TAG: usize = 64 << 20;

const BLACK_IS_ZERO: u32 = 1;
const SEPARATE_PLANES: u32 = 2;
const JPEG_COMPRESSION: u32 = 7;
const FLOAT_SAMPLES: u32 = 3;
const PREMULTIPLIED_ALPHA: u32 = 1;
const STRAIGHT_ALPHA: u32 = 2;
const YCBCR_COEFFICIENTS: Tag = Tag::Unknown(529);
const REFERENCE_BLACK_WHITE: Tag = Tag::Unknown(532);

/// What the first samples of a pixel mean.
enum ColorModel {
    WhiteIsZero,
    BlackIsZero,
    Rgb,
    /// The palette lists all the red values, then all the green values, then all the blue values.
    Palette(Vec<u32>),
    Cmyk,
    /// The weights of red, green and blue in Y, and the reference black and white of each sample.
    YCbCr([f64; 3], [f64; 6]),
}

/// The tags of one page.
struct Page {
    size: (usize, usize),
    model: ColorModel,
    samples: usize,
    bits: usize,
    is_float: bool,
    /// The purpose of each sample that follows the colours.
    extras: Vec<u32>,
    orientation: Orientation,
    /// The height of a tile, if the page stores each sample in a separate plane.
    planar_tile_height: Option<usize>,
}

pub(super) fn metadata(file: impl Read + Seek, frame: usize) -> Result<Metadata> {
    let mut decoder = open_page(file, frame)?;
    let page = Page::read(&mut decoder)?;
    let precision = match (page.is_float, page.bits) {
        (true, ..=16) => Precision::Half,
        (true, _) => Precision::Float,
        (false, ..=8) => Precision::Byte,
        (false, _) => Precision::Deep,
    };
    let (width, height) = page.size;
    let is_rotated = page.orientation != Orientation::NoTransforms;
    let copy = if precision == Precision::Byte { 4 } else { 16 } * usize::from(is_rotated);
    Ok(Metadata {
        size: page.size,
        precision,
        bytes_to_read: width * height * ((page.samples * page.bits).div_ceil(8) + copy),
        profile: decoder.get_tag_u8_vec(Tag::IccProfile).ok(),
        other_channels: (page.samples - page.model.samples()).saturating_sub(1),
        ..Metadata::default()
    })
}

pub(super) fn has_more_pages(file: impl Read + Seek) -> bool {
    Decoder::new(file).is_ok_and(|decoder| decoder.more_images())
}

/// Decodes and rotates one page, with straight alpha. Only CMYK needs `profile`.
pub(super) fn decode<T: Sample>(
    mut tiff: Vec<u8>,
    frame: usize,
    profile: Option<&Profile>,
) -> Result<Picture<T>> {
    let mut decoder = open_page(Cursor::new(&tiff), frame)?;
    let page = Page::read(&mut decoder)?;
    let tags = decoder.ifd_pointer().ok_or_else(|| no_frame(frame))?.0;
    let mut set = |tag, value| set_tag(&mut tiff, tags as usize, tag, value).ok_or_else(cut_short);
    // The crate refuses several colour models, but it returns all the samples of a grey page.
    set(Tag::PhotometricInterpretation, BLACK_IS_ZERO)?;
    // The crate panics if a later plane ends inside a tile. Tiles are always stored completely, so
    // we can round the height up.
    if let Some(tile_height) = page.planar_tile_height {
        set(Tag::ImageLength, page.size.1.next_multiple_of(tile_height) as u32)?;
    }
    let samples = Samples::unpack(open_page(Cursor::new(&tiff), frame)?, &page)?;

    let mut picture = Picture::from_fn(page.size, |x, y| {
        page.model.color(|channel| samples.value(x, y, channel), page.bits).map(T::new)
    });
    if matches!(page.model, ColorModel::Cmyk) {
        cmyk_to_rgb(&mut picture, profile);
    }
    let colors = page.model.samples();
    if page.samples > colors {
        // If no channel is marked as alpha, we take the first channel after the colours.
        let is_alpha = |it: &u32| [PREMULTIPLIED_ALPHA, STRAIGHT_ALPHA].contains(it);
        let extras = &page.extras[..page.extras.len().min(page.samples - colors)];
        let extra = extras.iter().position(is_alpha).unwrap_or(0);
        for (y, row) in picture.texels.chunks_mut(picture.width).enumerate() {
            for (x, texel) in row.iter_mut().enumerate() {
                texel[3] = T::new(samples.value(x, y, colors + extra));
            }
        }
        if extras.get(extra) == Some(&PREMULTIPLIED_ALPHA) {
            unpremultiply(&mut picture.texels);
        }
    }
    Ok(picture.oriented(page.orientation))
}

fn open_page<R: Read + Seek>(file: R, frame: usize) -> Result<Decoder<R>> {
    let mut limits = Limits::default();
    limits.ifd_value_size = LARGEST_TAG;
    let mut decoder = Decoder::new(file).map_err(damaged)?.with_limits(limits);
    for _ in 0..frame {
        if !decoder.more_images() {
            return Err(no_frame(frame));
        }
        decoder.next_image().map_err(damaged)?;
    }
    Ok(decoder)
}

impl Page {
    fn read(decoder: &mut Decoder<impl Read + Seek>) -> Result<Self> {
        let (width, height) = decoder.dimensions().map_err(damaged)?;
        let size = (width as usize, height as usize);
        Image::check_header_size(size.0, size.1)?;
        let coefficients = fractions(decoder, YCBCR_COEFFICIENTS);
        let references = fractions(decoder, REFERENCE_BLACK_WHITE);
        let mut list = |tag| {
            let numbers: TiffResult<Option<Vec<u32>>> = decoder.find_tag_unsigned_vec(tag);
            numbers.ok().flatten().unwrap_or_default()
        };
        let (palette, extras) = (list(Tag::ColorMap), list(Tag::ExtraSamples));
        let is_subsampled = list(Tag::ChromaSubsampling) != [1, 1];
        let mut number = |tag| list(tag).first().copied().unwrap_or(1);
        let [samples, bits] = [Tag::SamplesPerPixel, Tag::BitsPerSample].map(&mut number);
        let model = match number(Tag::PhotometricInterpretation) {
            0 => ColorModel::WhiteIsZero,
            1 => ColorModel::BlackIsZero,
            2 => ColorModel::Rgb,
            3 if bits <= 16 && palette.len() == 3 << bits => ColorModel::Palette(palette),
            3 => return Err(unreadable("its palette has the wrong length")),
            5 => ColorModel::Cmyk,
            // Only the JPEG decoder scales subsampled colours back to the full size.
            6 if is_subsampled && number(Tag::Compression) != JPEG_COMPRESSION => {
                return Err(unsupported("YCbCr with fewer colours than pixels"));
            }
            6 => ColorModel::YCbCr(
                coefficients.unwrap_or([0.299, 0.587, 0.114]),
                references.unwrap_or([0.0, 255.0, 128.0, 255.0, 128.0, 255.0]),
            ),
            _ => return Err(unsupported("its colours are Lab, or it is a mask")),
        };
        if (samples as usize) < model.samples() {
            return Err(unreadable("it has too few samples for a pixel"));
        }
        if !bits.is_power_of_two() || bits > 64 {
            return Err(unsupported(format!("{bits} bits for a sample")));
        }
        let is_planar = number(Tag::PlanarConfiguration) == SEPARATE_PLANES;
        let tile_height = (number(Tag::TileLength) as usize).clamp(1, Image::MAX_SIDE);
        let orientation = Orientation::from_exif(number(Tag::Orientation) as u8);
        Ok(Self {
            size,
            model,
            samples: samples as usize,
            bits: bits as usize,
            is_float: number(Tag::SampleFormat) == FLOAT_SAMPLES,
            extras,
            planar_tile_height: is_planar.then_some(tile_height),
            orientation: orientation.unwrap_or(Orientation::NoTransforms),
        })
    }
}

fn fractions<const N: usize>(
    decoder: &mut Decoder<impl Read + Seek>,
    tag: Tag,
) -> Option<[f64; N]> {
    use ::tiff::decoder::ifd::Value::{List, Rational};
    let List(values) = decoder.get_tag(Tag::from_u16_exhaustive(tag.to_u16())).ok()? else {
        return None;
    };
    let fraction = |value| match value {
        Rational(above, below @ 1..) => Some(f64::from(above) / f64::from(below)),
        _ => None,
    };
    values.into_iter().map(fraction).collect::<Option<Vec<_>>>()?.try_into().ok()
}

impl ColorModel {
    fn samples(&self) -> usize {
        match self {
            Self::WhiteIsZero | Self::BlackIsZero | Self::Palette(_) => 1,
            Self::Rgb | Self::YCbCr(..) => 3,
            Self::Cmyk => 4,
        }
    }

    /// Returns an opaque colour, or the four inks of CMYK. `value` gives the pixel's samples.
    fn color(&self, value: impl Fn(usize) -> f64, bits: usize) -> [f64; 4] {
        let [red, green, blue] = match self {
            Self::WhiteIsZero => [255.0 - value(0); 3],
            Self::BlackIsZero => [value(0); 3],
            Self::Rgb => [0, 1, 2].map(value),
            Self::Cmyk => return [0, 1, 2, 3].map(value),
            Self::Palette(palette) => {
                let last = (1 << bits) - 1;
                let index = ((value(0) / 255.0 * last as f64).round() as usize).min(last);
                [0, 1, 2].map(|channel| f64::from(palette[(channel << bits) + index]) / 257.0)
            }
            Self::YCbCr([of_red, of_green, of_blue], references) => {
                let [y, cb, cr] = [(0, 255.0), (1, 127.0), (2, 127.0)].map(|(channel, range)| {
                    let (zero, most) = (references[2 * channel], references[2 * channel + 1]);
                    (value(channel) - zero) * range / (most - zero)
                });
                let (red, blue) = (y + cr * (2.0 - 2.0 * of_red), y + cb * (2.0 - 2.0 * of_blue));
                [red, (y - of_red * red - of_blue * blue) / of_green, blue]
                    .map(|it| it.clamp(0.0, 255.0))
            }
        };
        [red, green, blue, 255.0]
    }
}

/// The samples of a page, as they are stored.
struct Samples {
    values: DecodingResult,
    bits: usize,
    /// The distance in bits to the next pixel, to the next row, and to the next sample of a pixel.
    steps: [usize; 3],
}

impl Samples {
    fn unpack(decoder: Decoder<impl Read + Seek>, page: &Page) -> Result<Self> {
        let mut limits = Limits::default();
        let largest = usize::try_from(LARGEST_BUFFER).unwrap_or(usize::MAX);
        (limits.decoding_buffer_size, limits.intermediate_buffer_size) = (largest, largest);
        let mut values = DecodingResult::U8(Vec::new());
        let layout = decoder.with_limits(limits).read_image_to_buffer(&mut values);
        let BufferLayoutPreference { row_stride, plane_stride, planes, complete_len, .. } =
            layout.map_err(damaged)?;
        if values.as_buffer(0).byte_len() < complete_len {
            return Err(damaged(TiffError::LimitsExceeded));
        }
        let [row, plane] = [row_stride, plane_stride].map(|it| 8 * it.map_or(0, usize::from));
        let steps = match planes {
            1 => [page.samples * page.bits, row, page.bits],
            _ => [page.bits, row, plane],
        };
        Ok(Self { values, bits: page.bits, steps })
    }

    /// Scales a sample to the range from 0 to 255. A float of 1 becomes 255.
    fn value(&self, x: usize, y: usize, channel: usize) -> f64 {
        use DecodingResult::{F16, F32, F64, I8, I16, I32, I64, U8, U16, U32, U64};
        let bit = x * self.steps[0] + y * self.steps[1] + channel * self.steps[2];
        let (at, largest) = (bit >> self.bits.ilog2(), (u64::MAX >> (64 - self.bits)) as f64);
        let signed = |value: f64| value + (largest + 1.0) / 2.0;
        let integer = match &self.values {
            // Several small samples share a byte, and the first has the highest bits.
            U8(bytes) => f64::from(bytes[bit / 8] << (bit % 8) >> (8 - self.bits)),
            I8(bytes) => signed(f64::from(bytes[bit / 8] << (bit % 8) >> (8 - self.bits))),
            U16(values) => values[at].into(),
            I16(values) => signed(values[at].into()),
            U32(values) => values[at].into(),
            I32(values) => signed(values[at].into()),
            U64(values) => values[at] as f64,
            I64(values) => signed(values[at] as f64),
            F16(values) => return 255.0 * values[at].to_f64(),
            F32(values) => return 255.0 * f64::from(values[at]),
            F64(values) => return 255.0 * values[at],
        };
        integer * 255.0 / largest
    }
}

/// Changes a tag that holds one number. The tags of the page start at the offset `page`.
fn set_tag(tiff: &mut [u8], page: usize, tag: Tag, value: u32) -> Option<()> {
    let is_big_endian = tiff[0] == b'M';
    let number = |at: usize, length: usize| {
        let (bytes, add) = (tiff.get(at..)?.get(..length)?, |all, &it| all << 8 | usize::from(it));
        Some(if is_big_endian { bytes.iter().fold(0, add) } else { bytes.iter().rfold(0, add) })
    };
    // A tag has a 2-byte ID, a 2-byte type, one word for a count and one word for a value.
    let (word, count_bytes) = if number(2, 2)? == 43 { (8, 8) } else { (4, 2) };
    let tags = (page + count_bytes..tiff.len()).step_by(4 + 2 * word);
    let is_wanted = |&at: &usize| number(at, 2) == Some(tag.to_u16().into());
    let start = tags.take(number(page, count_bytes)?).rfind(is_wanted)?;
    let length = match Type::from_u16(number(start + 2, 2)? as u16)? {
        Type::BYTE => 1,
        Type::SHORT => 2,
        Type::LONG8 => word,
        _ => 4,
    };
    let stored = tiff.get_mut(start + 4 + word..)?.get_mut(..length)?;
    stored.copy_from_slice(&u64::from(value).to_le_bytes()[..length]);
    if is_big_endian {
        stored.reverse();
    }
    Some(())
}

fn damaged(cause: TiffError) -> Error {
    match cause {
        TiffError::IoError(cause) if cause.kind() == ErrorKind::UnexpectedEof => cut_short(),
        TiffError::UnsupportedError(cause) => unsupported(cause),
        cause => unreadable(cause),
    }
}

fn cut_short() -> Error {
    Error::new("this TIFF is cut short: copy or export it again")
}

fn unsupported(cause: impl std::fmt::Display) -> Error {
    Error::new(format!("this kind of TIFF is not supported: save it as RGB or as PNG ({cause})"))
}

fn unreadable(cause: impl std::fmt::Display) -> Error {
    Error::new(format!("this TIFF cannot be read: {cause}"))
}
