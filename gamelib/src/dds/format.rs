//! The description of a pixel format. The loader decodes by it, and `png2dds` encodes by it.

use super::channels::{Layout, Number};
use crate::color::Color;

/// How the pixels of a DDS file are stored, and what their values mean.
#[derive(Clone, PartialEq)]
#[non_exhaustive]
pub struct PixelFormat {
    /// The name to show to people, such as `A8R8G8B8`, `DXT5` or `DX10_BC7_UNORM`.
    pub name: String,
    /// How the pixels are turned into bytes.
    pub storage: Storage,
    /// What the alpha channel means.
    pub alpha: AlphaMode,
    /// Whether the format says that its colours are sRGB.
    pub is_srgb: bool,
    /// The header has an alpha mask but no alpha flag, so the alpha bits may be only padding.
    pub(super) lacks_alpha_flag: bool,
}

/// How pixels are turned into bytes. The `Bc` formats are compressed in blocks of 4×4 pixels.
#[derive(Clone, PartialEq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "`signed` always means that the values can be negative")]
pub enum Storage {
    /// The pixels are not compressed.
    Channels(Layout),
    /// Colour and one bit of alpha. It is also called DXT1.
    Bc1,
    /// Colour and four bits of alpha. It is also called DXT2 or DXT3.
    Bc2,
    /// Colour and interpolated alpha. It is also called DXT4 or DXT5.
    Bc3,
    /// One channel.
    Bc4 { signed: bool },
    /// Two channels.
    Bc5 { signed: bool },
    /// Colour as 16-bit floats.
    Bc6h { signed: bool },
    /// Colour and alpha, with a better quality than BC3.
    Bc7,
    /// The loader cannot decode the format.
    Unsupported,
}

/// What the alpha channel means. Each mode has the number that a DX10 header stores for it.
#[derive(Clone, Copy, PartialEq)]
#[non_exhaustive]
pub enum AlphaMode {
    /// Alpha is opacity, as in an `Image`.
    Straight = 0,
    /// Alpha is opacity, and the stored colours have been multiplied by it.
    Premultiplied = 2,
    /// Every pixel is opaque, whatever its alpha bits hold.
    Opaque = 3,
    /// Alpha holds other data, such as gloss.
    Data = 4,
}

impl Storage {
    /// The side of the square of pixels that is stored together: 4 if compressed, and otherwise 1.
    pub fn block_side(&self) -> usize {
        if matches!(self, Self::Channels(_)) { 1 } else { 4 }
    }

    /// The number of bytes in a picture of this size.
    pub fn bytes(&self, width: usize, height: usize) -> u64 {
        let block_bytes = match self {
            Self::Channels(layout) => layout.bytes as u64,
            Self::Bc1 | Self::Bc4 { .. } => 8,
            _ => 16,
        };
        let blocks = |pixels: usize| pixels.div_ceil(self.block_side()) as u64;
        blocks(width).saturating_mul(blocks(height)).saturating_mul(block_bytes)
    }

    /// The number of bits of red, green, blue and alpha. Luminance counts as red. For a compressed
    /// format, the numbers are approximate.
    pub fn channel_bits(&self) -> [u32; 4] {
        match self {
            Self::Channels(layout) => layout.channel_bits(),
            Self::Bc1 => [5, 6, 5, 1],
            Self::Bc2 => [5, 6, 5, 4],
            Self::Bc3 => [5, 6, 5, 8],
            Self::Bc4 { .. } => [8, 0, 0, 0],
            Self::Bc5 { .. } => [8, 8, 0, 0],
            Self::Bc6h { .. } => [16, 16, 16, 0],
            Self::Bc7 => [8; 4],
            Self::Unsupported => [0; 4],
        }
    }

    /// Whether the values are floats, which can lie outside the range from 0 to 1.
    pub fn is_float(&self) -> bool {
        match self {
            Self::Channels(layout) => layout.channels().iter().any(|it| it.number == Number::Float),
            other => matches!(other, Self::Bc6h { .. }),
        }
    }
}

impl PixelFormat {
    pub(super) fn new(name: String, storage: Storage) -> Self {
        Self { name, storage, alpha: AlphaMode::Straight, is_srgb: false, lacks_alpha_flag: false }
    }

    /// Converts decoded pixels to straight alpha, which is what an `Image` holds.
    pub(super) fn convert_alpha(&self, pixels: &mut [u32]) {
        let is_padding = self.lacks_alpha_flag && pixels.iter().all(|&it| Color(it).alpha() == 0);
        if is_padding || self.alpha == AlphaMode::Opaque {
            pixels.iter_mut().for_each(|pixel| *pixel = Color(*pixel).with_alpha(255).0);
        } else if self.alpha == AlphaMode::Premultiplied {
            for pixel in pixels.iter_mut().filter(|pixel| Color(**pixel).alpha() > 0) {
                let [alpha, red, green, blue] = Color(*pixel).channels().map(u32::from);
                let divide = |channel: u32| ((channel * 255 + alpha / 2) / alpha).min(255) as u8;
                *pixel = Color::argb(alpha as u8, divide(red), divide(green), divide(blue)).0;
            }
        }
    }
}
