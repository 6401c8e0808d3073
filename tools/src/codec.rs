//! How a format's texels become bytes, whichever header names it.

use std::borrow::Cow;

use rayon::prelude::*;

use crate::blocks::{Blocks, Quality, bc6h};
use crate::layout::Layout;
use crate::picture::{Picture, Sample, premultiplied};

#[derive(Clone, PartialEq)]
pub(crate) enum Codec {
    Blocks(Blocks),
    Bc6h { signed: bool },
    Layout(Layout),
}

impl Codec {
    /// From a name that [`gamelib::Dds::format`] gives.
    pub fn named(name: &str) -> Option<Self> {
        let short = name.strip_prefix("DX10_").unwrap_or(name);
        let signed = short.ends_with("SNORM") || matches!(short, "BC4S" | "BC5S");
        let is = |starts: &[&str]| starts.iter().any(|start| short.starts_with(start));
        Some(Self::Blocks(match () {
            () if is(&["BC1", "DXT1"]) => Blocks::Bc1,
            () if is(&["BC2", "DXT2", "DXT3"]) => Blocks::Bc2,
            () if is(&["BC3", "DXT4", "DXT5"]) => Blocks::Bc3,
            () if is(&["BC4", "ATI1"]) => Blocks::Bc4 { signed },
            () if is(&["BC5", "ATI2"]) => Blocks::Bc5 { signed },
            () if is(&["BC6"]) => return Some(Self::Bc6h { signed: short.ends_with("SF16") }),
            // The FourCC `BC7\0` cannot be printed, and is named by its number.
            () if is(&["BC7", "number"]) => Blocks::Bc7,
            () => return Layout::named(name).map(Self::Layout),
        }))
    }

    /// The bits of red, green, blue and alpha, or about that many in a block format.
    pub fn channel_bits(&self) -> [u32; 4] {
        match self {
            Self::Layout(layout) => layout.channel_bits(),
            Self::Blocks(Blocks::Bc1) => [5, 6, 5, 1],
            Self::Blocks(Blocks::Bc2) => [5, 6, 5, 4],
            Self::Blocks(Blocks::Bc3) => [5, 6, 5, 8],
            Self::Blocks(Blocks::Bc4 { .. }) => [8, 0, 0, 0],
            Self::Blocks(Blocks::Bc5 { .. }) => [8, 8, 0, 0],
            Self::Blocks(Blocks::Bc7) => [8; 4],
            Self::Bc6h { .. } => [16, 16, 16, 0],
        }
    }

    /// Whether a channel holds more than a byte does.
    pub fn is_deep(&self) -> bool {
        self.channel_bits().iter().any(|&bits| bits > 8)
    }

    pub fn is_float(&self) -> bool {
        match self {
            Self::Blocks(_) => false,
            Self::Bc6h { .. } => true,
            Self::Layout(layout) => layout.is_float(),
        }
    }

    pub fn is_blocks(&self) -> bool {
        !matches!(self, Self::Layout(_))
    }

    /// The side of the square of texels that is stored as a whole.
    pub fn block_side(&self) -> usize {
        if self.is_blocks() { 4 } else { 1 }
    }

    pub fn bytes(&self, (width, height): (usize, usize)) -> usize {
        let block = match self {
            Self::Blocks(blocks) => blocks.bytes(),
            Self::Bc6h { .. } => 16,
            Self::Layout(layout) => layout.bytes(),
        };
        width.div_ceil(self.block_side()) * height.div_ceil(self.block_side()) * block
    }

    /// Appends `picture` to `file`, on every core. `advance` is told of the texels that are done.
    pub fn encode<T: Sample>(
        &self,
        picture: &Picture<T>,
        packing: Packing,
        kept: Option<&Kept>,
        file: &mut Vec<u8>,
        advance: &(dyn Fn(usize) + Sync),
    ) {
        let (start, width) = (file.len(), picture.width);
        file.resize(start + self.bytes(picture.size()), 0);
        let (block_bytes, strip_bytes) = (self.bytes((1, 1)), self.bytes((width, 4)));
        let strips = picture.texels.par_chunks(4 * width);
        let strips = strips.zip(file[start..].par_chunks_mut(strip_bytes)).enumerate();
        strips.for_each(|(number, (strip, out))| {
            let at = number * strip_bytes;
            let (old, keeps) = kept.map_or((&[][..], &[][..]), |it| {
                (&it.bytes[at..], &it.blocks[at / block_bytes..][..out.len() / block_bytes])
            });
            if kept.is_none() || keeps.contains(&false) {
                self.encode_strip(strip, width, packing, out);
            }
            let blocks = out.chunks_mut(block_bytes).zip(old.chunks(block_bytes));
            for ((new, old), _) in blocks.zip(keeps).filter(|(_, is_kept)| **is_kept) {
                new.copy_from_slice(old);
            }
            advance(strip.len());
        });
    }

    /// Fills `out` with up to four rows of texels.
    fn encode_strip<T: Sample>(
        &self,
        strip: &[[T; 4]],
        width: usize,
        Packing { quality, premultiply }: Packing,
        out: &mut [u8],
    ) {
        let alpha_bits = self.channel_bits()[3];
        let strip: Cow<[_]> = match premultiply {
            true => strip.iter().map(|&it| premultiplied(it, alpha_bits)).collect(),
            false => strip.into(),
        };
        match self {
            Self::Layout(layout) => layout.pack(&strip, out),
            Self::Bc6h { signed } => {
                let floats = strip.iter().map(|texel| texel.map(|it| f32::new(it.level())));
                bc6h::encode(&Vec::from_iter(floats), width, *signed, out);
            }
            Self::Blocks(blocks) => {
                let is_red = matches!(blocks, Blocks::Bc4 { .. });
                let bytes = strip.iter().map(|texel| texel.map(T::byte));
                let bytes = bytes.map(|texel| if is_red { [texel[0]; 4] } else { texel });
                blocks.encode(&Vec::from_iter(bytes), width, quality, out);
            }
        }
    }
}

/// A picture as it was stored, and which of its blocks stay so. In an uncompressed format, a block
/// is one texel.
pub(crate) struct Kept {
    pub bytes: Vec<u8>,
    pub blocks: Vec<bool>,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Packing {
    pub quality: Quality,
    pub premultiply: bool,
}
