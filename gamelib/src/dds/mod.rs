//! The DDS loader, which turns the bytes of a DDS file into an [`Image`].
//!
//! The simplest DDS file has a header of 128 bytes, and then the pixels:
//!
//! | bytes | meaning |
//! | --- | --- |
//! | 0..4 | the magic number, which is `DDS` and a space |
//! | 12..16 | the height |
//! | 16..20 | the width |
//! | 76..108 | the pixel format, which says how a pixel is stored |
//! | 128.. | the pixels, top row first |
//!
//! The loader works in three steps. It reads the header, it checks that the file really holds the
//! picture that the header describes, and then it reads the pixels.

// This file shows the main steps for an ordinary 32-bit picture. These modules have the details.
mod blocks; // compressed pixels
mod channels; // uncompressed pixels that are not 32-bit ARGB
mod format; // the description of a pixel format
mod format_fields; // finding the format from the header's fields
mod format_numbers; // finding the format from a format number in the header
mod surfaces; // files that hold several pictures (DDS calls each picture a surface)

use crate::error::{Error, Result};
use crate::image::Image;
pub use channels::{Channel, Component, Layout, Number};
pub use format::{AlphaMode, PixelFormat, Storage};
use format_fields::FormatFields;
pub use surfaces::Dds;

const HEADER_BYTES: usize = 128;
/// Newer files have 20 more bytes in their header. This longer form is called the DX10 header.
const DX10_HEADER_BYTES: usize = 148;

impl Image {
    /// Decodes the bytes of a DDS file. If the file holds several pictures, this function returns
    /// the first picture, and [`Dds`] can decode the others.
    pub fn from_dds(file: &[u8]) -> Result<Self> {
        let header = Header::read(file)?;
        let data = &file[header.length..];
        header.format.decode(data, header.width, header.height)
    }
}

/// What the header of a DDS file says about the first picture.
#[non_exhaustive]
pub struct Header {
    /// The width in pixels.
    pub width: usize,
    /// The height in pixels.
    pub height: usize,
    /// How a pixel is stored.
    pub format: PixelFormat,
    /// The length of the header in bytes. The pixels begin at this offset.
    pub length: usize,
}

impl Header {
    /// Reads the header at the start of `file`.
    ///
    /// The width, the height and the pixel format are checked later, by [`PixelFormat::decode`].
    pub fn read(file: &[u8]) -> Result<Self> {
        if !file.starts_with(b"DDS ") {
            return Err(Error::new("not a DDS file: it does not begin with `DDS `"));
        }
        check_header_length(file, HEADER_BYTES)?;
        let height = word_at(file, 12) as usize;
        let width = word_at(file, 16) as usize;

        let fields = FormatFields {
            // The bits of `flags` say which of the other three fields this file uses.
            flags: word_at(file, 80),
            // A compressed format has a "four-character code", such as `DXT1`.
            four_cc: word_at(file, 84),
            // An ordinary file has 32 bits per pixel.
            bits_per_pixel: word_at(file, 88),
            // Four bit masks say which bits of a pixel hold red, green, blue and alpha. In an
            // ordinary file they are 0x00FF0000, 0x0000FF00, 0x000000FF and 0xFF000000.
            masks: [word_at(file, 92), word_at(file, 96), word_at(file, 100), word_at(file, 104)],
        };
        if !fields.has_dx10_header() {
            let format = fields.pixel_format(file);
            return Ok(Self { width, height, format, length: HEADER_BYTES });
        }

        // The DX10 header does not use the masks. Instead, a number at byte 128 names the format.
        // Another number, at byte 144, names the kind of alpha, such as straight or premultiplied.
        check_header_length(file, DX10_HEADER_BYTES)?;
        let format_number = word_at(file, 128);
        let alpha_mode = word_at(file, 144);
        let format = PixelFormat::from_dx10(format_number, alpha_mode);
        // The number at byte 132 names the kind of picture. Kind number 2 has only one row. Some
        // programs save a height of 0 for such a picture. We change that 0 to 1.
        let is_single_row = word_at(file, 132) == 2;
        let height = if is_single_row { height.max(1) } else { height };
        Ok(Self { width, height, format, length: DX10_HEADER_BYTES })
    }
}

fn check_header_length(file: &[u8], needed: usize) -> Result<()> {
    let found = file.len();
    if found < needed {
        let message = format!("cut short: the DDS header takes {needed} bytes, found {found}");
        return Err(Error::new(message));
    }
    Ok(())
}

impl PixelFormat {
    /// Decodes a picture of this format from the start of `data`.
    pub fn decode(&self, data: &[u8], width: usize, height: usize) -> Result<Image> {
        // A damaged header can claim millions of pixels, so check before allocating anything.
        self.check(width, height, data.len() as u64)?;
        // Even a correct picture can be too large for the memory that is free.
        Image::check_memory(width, height, size_of::<u32>())?;

        // More pictures may follow in the file, so take only the bytes of this picture.
        let data = &data[..self.storage.bytes(width, height) as usize];
        let mut pixels = match &self.storage {
            Storage::Channels(layout) if layout.is_argb() => read_argb(data),
            Storage::Channels(layout) => layout.decode(data),
            compressed => blocks::decode(compressed, data, width, height),
        };
        // A few files use another kind of alpha, such as premultiplied. Convert it to straight alpha.
        self.convert_alpha(&mut pixels);
        Image::from_pixels(width, height, pixels)
    }

    /// Checks the format, the size of the picture and the length of the file. `found` is the number
    /// of bytes after the header.
    fn check(&self, width: usize, height: usize, found: u64) -> Result<()> {
        let name = &self.name;
        if self.storage == Storage::Unsupported {
            return Err(Error::new(format!(
                "the DDS format {name} is not supported: export it as 32-bit ARGB, DXT1, DXT5 or BC7"
            )));
        }
        // The width and the height must be between 1 and 16,384.
        Image::check_header_size(width, height)?;
        // An ordinary file needs width · height · 4 bytes.
        let needed = self.storage.bytes(width, height);
        if found < needed {
            return Err(Error::new(format!(
                "cut short: {width}×{height} {name} needs {needed} bytes of pixels, found {found}"
            )));
        }
        Ok(())
    }
}

/// Reads the pixels of an ordinary file. Each pixel is `0xAARRGGBB`, as in the framebuffer.
fn read_argb(data: &[u8]) -> Vec<u32> {
    data.chunks_exact(4).map(|pixel| word_at(pixel, 0)).collect()
}

/// Reads the 32-bit number at `offset`. A DDS file is little-endian: the lowest byte comes first.
fn word_at(file: &[u8], offset: usize) -> u32 {
    u32::from_le_bytes([file[offset], file[offset + 1], file[offset + 2], file[offset + 3]])
}
