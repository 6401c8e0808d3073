//! The DDS loader. `docs/dds.md` lists the formats and the conventions for their pixels.
//!
//! The simplest DDS file is a framebuffer with 128 bytes in front:
//!
//! | bytes | what |
//! | --- | --- |
//! | 0..4 | `DDS ` |
//! | 12..16 | the height |
//! | 16..20 | the width |
//! | 76..108 | the pixel format |
//! | 128.. | the pixels, top row first, each a little-endian `0xAARRGGBB` |
//!
//! The header also states a pitch, flags and a mip count. Exporters get those wrong so often that
//! every size is worked out from the format, and checked against the file before any allocation.

mod blocks;
mod channels;
mod format;
mod header;
mod names;

use std::ops::Range;

use crate::color::Color;
use crate::error::{Error, Result};
use crate::image::Image;
use format::{Alpha, Encoding};
use header::Header;

/// The pixels of a 32-bit ARGB file, which are already in the framebuffer's own format.
fn read_argb(data: &[u8]) -> Vec<u32> {
    let (pixels, _) = data.as_chunks();
    pixels.iter().map(|&bytes| u32::from_le_bytes(bytes)).collect()
}

impl Image {
    /// The picture in a DDS file's bytes. [`Dds`] also gives the smaller mip levels.
    pub fn from_dds(bytes: &[u8]) -> Result<Self> {
        Dds::parse(bytes)?.decode(0)
    }
}

/// A DDS file whose header has been checked.
///
/// ```no_run
/// let bytes = std::fs::read("hero.dds")?;
/// let dds = gamelib::Dds::parse(&bytes)?;
/// let smallest = dds.decode(dds.mip_levels() - 1)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Dds<'a> {
    header: Header,
    bytes: &'a [u8],
    file_length: u64,
}

impl<'a> Dds<'a> {
    /// Reads the header, and checks that the largest picture is all there.
    pub fn parse(bytes: &'a [u8]) -> Result<Self> {
        Self::parse_start(bytes, bytes.len() as u64)
    }

    /// Like [`Dds::parse`], from the first bytes of a file: 148 of them hold any header. Pictures
    /// that lie beyond `bytes` cannot be decoded.
    pub fn parse_start(bytes: &'a [u8], file_length: u64) -> Result<Self> {
        let header = Header::parse(bytes)?;
        header.check_length(file_length)?;
        Ok(Self { header, bytes, file_length })
    }

    /// Decodes one mip level of the first face, array item or slice. Level 0 is the largest.
    pub fn decode(&self, level: usize) -> Result<Image> {
        self.decode_picture(0, level)
    }

    /// Decodes one of the [`pictures`](Self::pictures) of a mip level. The faces of a cube map
    /// come in the order +X, −X, +Y, −Y, +Z, −Z.
    pub fn decode_picture(&self, index: usize, level: usize) -> Result<Image> {
        let Range { start, end } = self.picture_bytes(index, level)?;
        if end > self.bytes.len() as u64 {
            return Err(Error::new("only the start of the file was given"));
        }
        let data = &self.bytes[start as usize..end as usize];
        let (width, height) = self.header.size(level);
        Image::check_memory(width, height, size_of::<u32>())?;
        let mut pixels = match &self.header.format.encoding {
            Encoding::Channels(layout) if layout.is_argb() => read_argb(data),
            Encoding::Channels(layout) => layout.decode(data),
            Encoding::Blocks(kind) => kind.decode(data, width, height),
        };
        straighten_alpha(&mut pixels, self.header.format.alpha);
        Image::from_pixels(width, height, pixels)
    }

    /// How many faces, array items or slices a mip level has. Only a volume's grow fewer.
    pub fn pictures(&self, level: usize) -> usize {
        self.header.layers.saturating_mul(self.header.slices(level.min(31)))
    }

    /// Where in the file one picture of a mip level lies.
    pub fn picture_bytes(&self, index: usize, level: usize) -> Result<Range<u64>> {
        let levels = self.mip_levels();
        for (what, wanted, count) in
            [("mip level", level, levels), ("picture", index, self.pictures(level))]
        {
            if wanted >= count {
                let last = count - 1;
                return Err(Error::new(format!("there is no {what} {wanted}: the last is {last}")));
            }
        }
        // A face or an array item has all its levels together, and a level all its slices.
        let (first, slices) = (self.header.level_bytes(level), self.header.slices(level));
        let length = first.end - first.start;
        let layer = self.header.level_bytes(levels).start.saturating_mul((index / slices) as u64);
        let within = self.header.length as u64 + first.end + length * (index % slices) as u64;
        match layer.saturating_add(within) {
            end if end <= self.file_length => Ok(end - length..end),
            _ => Err(Error::new(format!("cut short: the file ends before picture {index} does"))),
        }
    }

    /// The width of level 0.
    pub fn width(&self) -> usize {
        self.header.width
    }

    /// The height of level 0.
    pub fn height(&self) -> usize {
        self.header.height
    }

    /// The format's Direct3D 9 name or FourCC, or `DX10_` and its DXGI name.
    pub fn format(&self) -> &str {
        &self.header.format.name
    }

    /// How many mip levels the file really holds, whatever its header says.
    pub fn mip_levels(&self) -> usize {
        self.header.mip_levels(self.file_length - self.header.length as u64)
    }

    /// How many faces and array items the header announces: 6 for a cube map, 1 for a picture.
    pub fn layers(&self) -> usize {
        self.header.layers
    }

    /// How many slices the header announces: more than 1 only for a volume.
    pub fn depth(&self) -> usize {
        self.header.depth
    }
}

/// How many bytes of a file of `length` bytes that begins with `start` are needed for level 0.
pub(crate) fn bytes_needed(start: &[u8], length: u64) -> Result<u64> {
    Ok(Dds::parse_start(start, length)?.picture_bytes(0, 0)?.end)
}

fn straighten_alpha(pixels: &mut [u32], alpha: Alpha) {
    let is_blank = |pixels: &[u32]| pixels.iter().all(|&pixel| Color(pixel).alpha() == 0);
    match alpha {
        Alpha::Straight => {}
        Alpha::Unannounced if !is_blank(pixels) => {}
        Alpha::Unannounced | Alpha::Ignored => {
            pixels.iter_mut().for_each(|pixel| *pixel = Color(*pixel).with_alpha(255).0);
        }
        Alpha::Premultiplied => {
            for pixel in pixels.iter_mut().filter(|pixel| Color(**pixel).alpha() > 0) {
                let [alpha, red, green, blue] = Color(*pixel).channels().map(u32::from);
                let divide = |channel: u32| ((channel * 255 + alpha / 2) / alpha).min(255) as u8;
                *pixel = Color::argb(alpha as u8, divide(red), divide(green), divide(blue)).0;
            }
        }
    }
}
