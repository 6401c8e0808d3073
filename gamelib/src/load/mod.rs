//! Opens picture files. The content decides the format, because many files have a wrong extension.

#[cfg(feature = "codecs")]
mod codecs;
#[cfg(feature = "codecs")]
mod jpeg;
#[cfg(all(test, feature = "codecs"))]
mod tests;
mod unsupported;

use std::fs::File;
use std::io::Read;
use std::path::Path;

use crate::dds::Dds;
use crate::error::{Error, Result};
use crate::image::Image;

/// This many bytes contain the header, even if a photograph has much metadata before it.
const START_BYTES: u64 = 4 << 20;
/// This is twice the size of the largest picture at 32 bits per pixel.
pub(crate) const LARGEST_FILE: u64 = 2 << 30;

/// Whether a photograph is rotated as its EXIF data says.
#[derive(PartialEq)]
pub(crate) enum Exif {
    Apply,
    #[cfg(feature = "3d")]
    Ignore,
}

impl Image {
    /// Opens a DDS, PNG, JPEG or BMP file. Without the `codecs` feature, it opens only DDS files.
    ///
    /// A photograph is rotated as its EXIF data says. Gamma and colour profiles are ignored. It is
    /// an error if some pixels are missing, or if the picture is too large.
    ///
    /// ```no_run
    /// let hero = gamelib::Image::load("assets/hero.dds")?;
    /// # Ok::<(), gamelib::Error>(())
    /// ```
    pub fn load(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        let bytes = read_picture_file(path);
        bytes.and_then(|bytes| Self::decode(&bytes)).map_err(|cause| Error::in_file(path, cause))
    }

    /// Works like [`Image::load`], but takes the bytes of a file.
    pub fn decode(bytes: &[u8]) -> Result<Self> {
        Self::decode_with(bytes, Exif::Apply)
    }

    pub(crate) fn decode_with(bytes: &[u8], exif: Exif) -> Result<Self> {
        if bytes.starts_with(b"DDS ") {
            Self::from_dds(bytes)
        } else {
            codecs::decode(bytes, exif == Exif::Apply)
        }
    }

    /// Returns the bytes of a PNG file that holds exactly these pixels.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn to_png(&self) -> Result<Vec<u8>> {
        let rgba: Vec<u8> =
            self.pixels().iter().flat_map(|p| p.rotate_left(8).to_be_bytes()).collect();
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.width() as u32, self.height() as u32);
        encoder.set_color(png::ColorType::Rgba);
        let written = encoder.write_header().and_then(|mut writer| writer.write_image_data(&rgba));
        written.map_err(|cause| Error::new(format!("cannot make a PNG: {cause}")))?;
        Ok(file)
    }
}

/// Reads a whole file. A file of more than `limit` bytes is an error.
pub(crate) fn read(path: &Path, limit: u64) -> Result<Vec<u8>> {
    let (file, mut bytes) = (File::open(path)?, Vec::new());
    let length = file.metadata()?.len();
    if length <= limit {
        bytes.try_reserve_exact(length as usize).map_err(std::io::Error::from)?;
        // A pipe reports no length, so the read needs a limit too.
        file.take(limit.saturating_add(1)).read_to_end(&mut bytes)?;
    }
    if length.max(bytes.len() as u64) > limit { Err(too_large(limit)) } else { Ok(bytes) }
}

pub(crate) fn too_large(limit: u64) -> Error {
    Error::new(match limit % (1 << 20) {
        0 => format!("too large: the limit is {} MiB", limit >> 20),
        _ => format!("too large: the limit is {limit} bytes"),
    })
}

/// Reads the start of the file. It reads the rest only if the header is acceptable.
fn read_picture_file(path: &Path) -> Result<Vec<u8>> {
    let file = File::open(path)?;
    let length = file.metadata()?.len();
    let mut bytes = Vec::with_capacity(length.min(START_BYTES) as usize);
    (&file).take(START_BYTES).read_to_end(&mut bytes)?;
    if bytes.len() as u64 == START_BYTES {
        // A pipe has no length.
        let length = if length == 0 { LARGEST_FILE } else { length };
        let needed = if bytes.starts_with(b"DDS ") {
            Dds::parse_start(&bytes, length)?.picture_bytes(0, 0)?.end
        } else {
            codecs::check_start(&bytes)?;
            if length > LARGEST_FILE {
                return Err(Error::new(format!(
                    "too large: {length} bytes, and the limit is 2 GiB"
                )));
            }
            length
        };
        file.take(needed.saturating_sub(START_BYTES)).read_to_end(&mut bytes)?;
    }
    Ok(bytes)
}

#[cfg(not(feature = "codecs"))]
mod codecs {
    use super::{Error, Image, Result};

    pub fn check_start(bytes: &[u8]) -> Result<()> {
        decode(bytes, false).map(drop)
    }

    pub fn decode(bytes: &[u8], _: bool) -> Result<Image> {
        // Only a programmer sees the advice about the feature. A page converts these formats.
        let ([0x89, b'P', b'N', b'G', ..]
        | [0xFF, 0xD8, 0xFF, ..]
        | [b'B', b'M', _, _, _, _, 0, 0, ..]) = bytes
        else {
            return Err(super::unsupported::file_error(bytes));
        };
        Err(Error::new(
            "not a DDS file: for PNG, JPEG and BMP turn on gamelib-raster's `codecs` feature, \
             or convert it with png2dds",
        ))
    }
}
