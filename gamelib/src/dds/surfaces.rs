//! Files that hold several pictures: mip levels, cube maps, arrays and volumes.
//!
//! A *layer* is one face of a cube map or one item of an array. The file stores one layer after
//! another. Each layer has all its mip levels, and each level of a volume has all its slices.

use std::ops::Range;

use super::{DX10_HEADER_BYTES, Header, word_at};
use crate::error::{Error, Result};
use crate::image::Image;

const CAPS2_CUBE_FACES: u32 = 0xFC00;
const CAPS2_VOLUME: u32 = 0x20_0000;
const DX10_DIMENSION_3D: u32 = 4;
const DX10_MISC_CUBE: u32 = 4;

/// A DDS file whose header has been checked. It can decode any picture in the file.
///
/// ```no_run
/// let bytes = std::fs::read("hero.dds")?;
/// let dds = gamelib::Dds::parse(&bytes)?;
/// let smallest = dds.decode(dds.mip_levels() - 1)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Dds<'a> {
    header: Header,
    layers: usize,
    depth: usize,
    bytes: &'a [u8],
    file_length: u64,
}

impl<'a> Dds<'a> {
    /// Reads the header, and checks that the file holds all of the first picture.
    pub fn parse(bytes: &'a [u8]) -> Result<Self> {
        Self::parse_start(bytes, bytes.len() as u64)
    }

    /// Works like [`Dds::parse`], but needs only the first 148 bytes of the file. A picture that
    /// lies beyond the end of `bytes` cannot be decoded.
    pub fn parse_start(bytes: &'a [u8], file_length: u64) -> Result<Self> {
        let header = Header::read(bytes)?;
        let data_length = file_length.saturating_sub(header.length as u64);
        header.format.check(header.width, header.height, data_length)?;
        let word = |offset| word_at(bytes, offset);
        let (layers, is_volume) = if header.length == DX10_HEADER_BYTES {
            let faces = if word(136) & DX10_MISC_CUBE == 0 { 1 } else { 6 };
            (word(140).max(1).saturating_mul(faces), word(132) == DX10_DIMENSION_3D)
        } else {
            ((word(112) & CAPS2_CUBE_FACES).count_ones().max(1), word(112) & CAPS2_VOLUME != 0)
        };
        let depth = if is_volume { (word(24) as usize).clamp(1, Image::MAX_SIDE) } else { 1 };
        Ok(Self { header, layers: layers as usize, depth, bytes, file_length })
    }

    /// Decodes one mip level of the first face, array item or slice. Level 0 is the largest.
    pub fn decode(&self, level: usize) -> Result<Image> {
        self.decode_picture(0, level)
    }

    /// Decodes one of the [`pictures`](Self::pictures) of a mip level. The faces of a cube map
    /// are in the order +X, −X, +Y, −Y, +Z, −Z.
    pub fn decode_picture(&self, index: usize, level: usize) -> Result<Image> {
        let Range { start, end } = self.picture_bytes(index, level)?;
        if end > self.bytes.len() as u64 {
            return Err(Error::new("only the start of the file was given"));
        }
        let (width, height) = self.size(level);
        self.header.format.decode(&self.bytes[start as usize..], width, height)
    }

    /// The number of faces, array items or slices in a mip level.
    pub fn pictures(&self, level: usize) -> usize {
        self.layers.saturating_mul(self.slices(level.min(31)))
    }

    /// The position in the file of one picture of a mip level.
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
        let (length, slices) = (self.slice_bytes(level), self.slices(level));
        let layer_start = self.level_start(levels).saturating_mul((index / slices) as u64);
        let end_in_layer = self.level_start(level) + length * (index % slices + 1) as u64;
        match layer_start.saturating_add(self.header.length as u64 + end_in_layer) {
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

    /// The name of the format: its Direct3D 9 name, its FourCC, or `DX10_` and its DXGI name.
    pub fn format(&self) -> &str {
        &self.header.format.name
    }

    /// The number of mip levels that the file really holds. Many headers give a wrong number.
    pub fn mip_levels(&self) -> usize {
        let data_length = self.file_length - self.header.length as u64;
        let possible = self.width().max(self.height()).max(self.depth).ilog2() as usize + 1;
        let is_present =
            |&level: &usize| self.level_start(level) + self.slice_bytes(level) <= data_length;
        let present = (0..possible).take_while(is_present).count().max(1);
        // If the file ends exactly where a level ends, then that level is the last.
        let fills_the_file = |&levels: &usize| {
            self.level_start(levels).checked_mul(self.layers as u64) == Some(data_length)
        };
        let in_header = word_at(self.bytes, 28) as usize;
        (1..=present).find(fills_the_file).unwrap_or(in_header.clamp(1, present))
    }

    /// The number of faces and array items in the header. A cube map has 6, and a picture has 1.
    pub fn layers(&self) -> usize {
        self.layers
    }

    /// The number of slices in the header. Only a volume has more than 1.
    pub fn depth(&self) -> usize {
        self.depth
    }

    fn size(&self, level: usize) -> (usize, usize) {
        ((self.width() >> level).max(1), (self.height() >> level).max(1))
    }

    fn slices(&self, level: usize) -> usize {
        (self.depth >> level).max(1)
    }

    fn slice_bytes(&self, level: usize) -> u64 {
        let (width, height) = self.size(level);
        self.header.format.storage.bytes(width, height)
    }

    /// The offset of a mip level from the start of its layer.
    fn level_start(&self, level: usize) -> u64 {
        (0..level).map(|it| self.slice_bytes(it) * self.slices(it) as u64).sum()
    }
}
