//! How a format's texels become bytes, whichever header names it.

use std::borrow::Cow;

use rayon::prelude::*;

use crate::blocks::{Blocks, Quality};
use crate::layout::Layout;
use crate::picture::{Picture, Sample, premultiplied};

#[derive(Clone, PartialEq)]
pub(crate) enum Codec {
    Blocks(Blocks),
    Layout(Layout),
}

impl Codec {
    /// From a name that [`gamelib::Dds::format`] gives. Only BC6H has none.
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
            () if is(&["BC6"]) => return None,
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
        }
    }

    /// Whether a channel holds more than a byte does.
    pub fn is_deep(&self) -> bool {
        self.channel_bits().iter().any(|&bits| bits > 8)
    }

    pub fn is_float(&self) -> bool {
        matches!(self, Self::Layout(layout) if layout.is_float())
    }

    pub fn bytes(&self, (width, height): (usize, usize)) -> usize {
        match self {
            Self::Blocks(blocks) => width.div_ceil(4) * height.div_ceil(4) * blocks.bytes(),
            Self::Layout(layout) => width * height * layout.bytes(),
        }
    }

    /// Appends `picture` to `file`, on every core. `advance` is told of the texels that are done.
    pub fn encode<T: Sample>(
        &self,
        picture: &Picture<T>,
        Packing { quality, premultiply }: Packing,
        file: &mut Vec<u8>,
        advance: &(dyn Fn(usize) + Sync),
    ) {
        let (start, width) = (file.len(), picture.width);
        file.resize(start + self.bytes(picture.size()), 0);
        let alpha_bits = self.channel_bits()[3];
        let strips = picture.texels.par_chunks(4 * width);
        strips.zip(file[start..].par_chunks_mut(self.bytes((width, 4)))).for_each(
            |(strip, out)| {
                let strip: Cow<[_]> = match premultiply {
                    true => strip.iter().map(|&it| premultiplied(it, alpha_bits)).collect(),
                    false => strip.into(),
                };
                match self {
                    Self::Layout(layout) => layout.pack(&strip, out),
                    Self::Blocks(blocks) => {
                        let is_red = matches!(blocks, Blocks::Bc4 { .. });
                        let bytes = strip.iter().map(|texel| texel.map(T::byte));
                        let bytes = bytes.map(|texel| if is_red { [texel[0]; 4] } else { texel });
                        blocks.encode(&Vec::from_iter(bytes), width, quality, out);
                    }
                }
                advance(strip.len());
            },
        );
    }
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Packing {
    pub quality: Quality,
    pub premultiply: bool,
}
