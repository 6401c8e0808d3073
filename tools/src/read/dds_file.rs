//! Reads a DDS file one picture at a time, so that a large file need not fit in memory.

use gamelib::dds::{AlphaMode, Channel, Layout, Number, Storage};
use gamelib::{Dds, Result};
use half::f16;

use super::input::Input;
use crate::header::{Header, Kind, Shape};
use crate::picture::{Picture, Sample, unpremultiply};

/// A DDS file whose header has been read. Its errors do not include the file's name.
pub(crate) struct DdsFile<'a> {
    pub header: Header,
    pub shape: Shape,
    pub dds: Dds<'a>,
    input: &'a Input,
}

impl<'a> DdsFile<'a> {
    pub fn new(input: &'a Input) -> Result<Self> {
        let dds = Dds::parse_start(&input.start, input.length)?;
        let header = Header::read(&input.start)?;
        let kind = match () {
            () if dds.depth() > 1 => Kind::Volume,
            () if header.is_cube() => Kind::Cube,
            () if dds.layers() > 1 => Kind::Array,
            () => Kind::Picture,
        };
        let size = (dds.width(), dds.height());
        let pictures = if kind == Kind::Volume { dds.depth() } else { dds.layers() };
        let shape = Shape { kind, size, pictures, levels: dds.mip_levels() };
        Ok(Self { header, shape, dds, input })
    }

    /// Returns the number of pictures in a mip level, or an error if the file lacks one of them.
    pub fn count_pictures(&self, level: usize) -> Result<usize> {
        let count = self.shape.pictures_at(level.min(self.shape.levels));
        self.dds.picture_bytes(count - 1, level).map(|_| count)
    }

    /// Decodes one picture, with straight alpha. A picture of floats is not rounded or clamped.
    pub fn picture<T: Sample>(&self, index: usize, level: usize) -> Result<Picture<T>> {
        let data = self.picture_data(index, level)?;
        let (width, height) = self.shape.size_at(level);
        if T::IS_FLOAT && self.header.precision().is_deep() {
            return Ok(self.decode_floats(&data, width, height).convert());
        }
        Ok(Picture::from_image(&self.header.format.decode(&data, width, height)?))
    }

    /// Returns the bytes of one picture, without decoding them.
    pub fn picture_data(&self, index: usize, level: usize) -> Result<Vec<u8>> {
        Ok(self.input.read(self.dds.picture_bytes(index, level)?)?)
    }

    /// Returns the bytes after the last picture. Some games keep their own data there.
    pub fn trailing_data(&self) -> Result<Vec<u8>> {
        let level = self.shape.levels - 1;
        match self.dds.picture_bytes(self.shape.pictures_at(level) - 1, level) {
            Ok(last) => Ok(self.input.read(last.end..self.input.length)?),
            Err(_) => Ok(Vec::new()),
        }
    }

    /// Whether a picture has a value below 0 or above 1. It reads only a few rows at a time.
    pub fn is_hdr(&self, index: usize, level: usize) -> Result<bool> {
        const ROWS: usize = 64;
        let storage = &self.header.format.storage;
        if !storage.is_float() {
            return Ok(false);
        }
        let start = self.dds.picture_bytes(index, level)?.start;
        let (width, height) = self.shape.size_at(level);
        for top in (0..height).step_by(ROWS) {
            let bottom = height.min(top + ROWS);
            let [from, to] = [top, bottom].map(|rows| start + storage.bytes(width, rows));
            if self.decode_floats(&self.input.read(from..to)?, width, bottom - top).is_hdr() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn decode_floats(&self, data: &[u8], width: usize, height: usize) -> Picture<f32> {
        let format = &self.header.format;
        let mut texels = vec![[0.0, 0.0, 0.0, 1.0]; width * height];
        match format.storage {
            Storage::Channels(ref layout) => {
                unpack(layout, data.chunks_exact(format.storage.bytes(1, 1) as usize), &mut texels);
            }
            Storage::Bc6h { signed } => decode_bc6h(data, width, signed, &mut texels),
            _ => unreachable!("the other formats hold only bytes"),
        }
        if let [_, 0, 0, _] = format.storage.channel_bits() {
            texels.iter_mut().for_each(|[red, green, blue, _]| (*green, *blue) = (*red, *red));
        }
        let is_padding = self.header.has_unflagged_alpha() && texels.iter().all(|it| it[3] == 0.0);
        if is_padding || format.alpha == AlphaMode::Opaque {
            texels.iter_mut().for_each(|texel| texel[3] = 1.0);
        } else if format.alpha == AlphaMode::Premultiplied {
            unpremultiply(&mut texels);
        }
        Picture { width, height, texels }
    }
}

fn unpack(layout: &Layout, stored: std::slice::ChunksExact<u8>, texels: &mut [[f32; 4]]) {
    for (texel, bytes) in texels.iter_mut().zip(stored) {
        let bits = bytes.iter().rfold(0, |bits, &byte| bits << 8 | u128::from(byte));
        for &channel in layout.channels() {
            let stored = (bits >> channel.shift) as u32 & channel.largest();
            texel[channel.rgba_index()] = unpack_channel(channel, stored);
        }
    }
}

fn unpack_channel(channel: Channel, stored: u32) -> f32 {
    match (channel.number, channel.bits) {
        (Number::Float, 32) => f32::from_bits(stored),
        (Number::Float, bits) => f16::from_bits((stored << (15 - bits.min(15))) as u16).to_f32(),
        (Number::Signed, bits) => {
            let signed = (stored << (32 - bits)).cast_signed() >> (32 - bits);
            (signed as f32 / (channel.largest() / 2) as f32 + 1.0).max(0.0) / 2.0
        }
        _ => stored as f32 / channel.largest() as f32,
    }
}

fn decode_bc6h(data: &[u8], width: usize, signed: bool, texels: &mut [[f32; 4]]) {
    let mut blocks = data.chunks_exact(16);
    for four_rows in texels.chunks_mut(4 * width) {
        for (left, block) in (0..width).step_by(4).zip(&mut blocks) {
            let mut colors = [[0.0; 3]; 16];
            bcdec_rs::bc6h_float(block, colors.as_flattened_mut(), 4 * 3, signed);
            for (row, colors) in four_rows.chunks_mut(width).zip(colors.chunks(4)) {
                row[left..].iter_mut().zip(colors).for_each(|([rgb @ .., _], new)| *rgb = *new);
            }
        }
    }
}
