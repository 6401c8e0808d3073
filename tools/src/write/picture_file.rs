//! Encodes the outputs of `dds2png`: PNG, TGA, BMP, TIFF, WebP, JPEG and GIF.

use std::collections::BTreeSet;
use std::io::Cursor;
use std::path::Path;

use gamelib::{Error, Result};
use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, ImageBuffer, ImageFormat, RgbaImage};

use crate::choose::{check_clamping, only_channel_lost};
use crate::log::{Log, Loss};
use crate::picture::{Picture, Precision, Sample};
use crate::read::tga;

const JPEG_QUALITY: u8 = 95;
const GIF_COLORS: usize = 256;

pub(crate) struct PictureWriter<'a> {
    pub format: ImageFormat,
    /// Whether `--deep` was given.
    pub always_deep: bool,
    /// The file that warnings name.
    pub input: &'a Path,
    pub log: &'a Log<'a>,
}

impl PictureWriter<'_> {
    /// Encodes a picture with as many bits as it needs, if the format has that many.
    pub fn encode_deep(&self, picture: Picture<f32>, precision: Precision) -> Result<Vec<u8>> {
        if self.format == ImageFormat::Tiff && (self.always_deep || precision.is_float()) {
            return self.encode(&DynamicImage::ImageRgba32F(buffer(picture, |it| it)));
        }
        if let Some(text) = check_clamping(&picture, [true; 4], "--type tiff (or -o NAME.tiff)")? {
            self.log.warn(Loss::Range, self.input, text);
        }
        let needs_bits = !fits_in_bytes(&picture, precision);
        let has_16_bits = matches!(self.format, ImageFormat::Png | ImageFormat::Tiff);
        if has_16_bits && (self.always_deep || needs_bits) {
            return self.encode(&DynamicImage::ImageRgba16(buffer(picture, f32::word)));
        }
        if needs_bits {
            let text = "its channels are rounded to 8 bits: PNG and TIFF keep more";
            self.log.warn(Loss::Range, self.input, text);
        }
        self.encode_bytes(picture.convert())
    }

    pub fn encode_bytes(&self, picture: Picture<u8>) -> Result<Vec<u8>> {
        match self.format {
            ImageFormat::Png => return picture.into_image().to_png(),
            ImageFormat::Jpeg
                if only_channel_lost(&picture, [true, true, true, false]).is_some() =>
            {
                let text = "the result would be blank, as JPEG has no alpha: -o NAME.png keeps it";
                return Err(Error::new(text));
            }
            ImageFormat::Jpeg if !picture.is_opaque() => {
                let text = "its alpha is dropped, as JPEG has none: -o NAME.png keeps it";
                self.log.warn(Loss::Alpha, self.input, text);
            }
            ImageFormat::Gif if !fits_in_gif(&picture) => {
                let text = "GIF has 256 colours, and alpha only on or off: -o NAME.png keeps all";
                self.log.warn(Loss::Alpha, self.input, text);
            }
            _ => {}
        }
        let picture = DynamicImage::ImageRgba8(buffer(picture, |it| it));
        let mut file = self.encode(&picture)?;
        if self.format == ImageFormat::Tga {
            tga::mark_zero_alpha_as_valid(&RgbaImage::from(picture), &mut file);
        }
        Ok(file)
    }

    fn encode(&self, picture: &DynamicImage) -> Result<Vec<u8>> {
        let mut file = Cursor::new(Vec::new());
        let written = match self.format {
            ImageFormat::Jpeg => picture
                .to_rgb8()
                .write_with_encoder(JpegEncoder::new_with_quality(&mut file, JPEG_QUALITY)),
            format => picture.write_to(&mut file, format),
        };
        written.map_err(|cause| Error::new(format!("cannot encode it: {cause}")))?;
        Ok(file.into_inner())
    }
}

/// Whether every value is as close to a byte's value as the file's precision allows.
fn fits_in_bytes(picture: &Picture<f32>, precision: Precision) -> bool {
    // A 16-bit float has only eleven significant bits.
    let tolerance = 255.0 / if precision == Precision::Half { 2048.0 } else { 2.0 * 65535.0 };
    let is_byte =
        |it: &f32| (it.value().clamp(0.0, 255.0) - f64::from(it.byte())).abs() <= tolerance;
    picture.texels.as_flattened().iter().all(is_byte)
}

fn fits_in_gif(picture: &Picture<u8>) -> bool {
    let mut colors = BTreeSet::new();
    picture.texels.iter().all(|texel| {
        colors.insert(texel);
        colors.len() <= GIF_COLORS && matches!(texel[3], 0 | 255)
    })
}

fn buffer<T, U>(picture: Picture<T>, sample: impl Fn(T) -> U) -> ImageBuffer<image::Rgba<U>, Vec<U>>
where
    image::Rgba<U>: image::Pixel<Subpixel = U>,
{
    let samples = picture.texels.into_flattened().into_iter().map(sample).collect();
    ImageBuffer::from_raw(picture.width as u32, picture.height as u32, samples).expect("its size")
}
