//! The formats that have a name on the command line, and their codes in each kind of header.

use clap::ValueEnum;

/// A pixel format that `png2dds` writes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
#[non_exhaustive]
pub enum Format {
    /// 32 bits per pixel, lossless
    #[default]
    #[value(alias = "bgra8", alias = "a8r8g8b8")]
    Argb8,
    /// 4 bits per pixel, alpha on or off; also called `dxt1`
    #[value(alias = "dxt1")]
    Bc1,
    /// 8 bits per pixel, smooth alpha; also called `dxt5`
    #[value(alias = "dxt5")]
    Bc3,
    /// 8 bits per pixel, the best quality, smooth alpha
    Bc7,
    /// 8 bits per pixel, 16 steps of alpha; also called `dxt3`
    #[value(alias = "dxt3")]
    Bc2,
    /// 4 bits per pixel, red only, for heights and masks; also called `ati1`
    #[value(alias = "ati1")]
    Bc4,
    /// 8 bits per pixel, red and green, for normal maps; also called `ati2`
    #[value(alias = "ati2")]
    Bc5,
    /// Like `bc4`, but the values are from −1 to 1
    Bc4s,
    /// Like `bc5`, but the values are from −1 to 1
    Bc5s,
    /// 32 bits per pixel, red in the first byte; also called `rgba8`
    #[value(alias = "rgba8", alias = "a8b8g8r8")]
    Abgr8,
    /// 32 bits per pixel, no alpha
    #[value(alias = "bgrx8", alias = "x8r8g8b8")]
    Xrgb8,
    /// 24 bits per pixel, no alpha
    #[value(alias = "r8g8b8")]
    Rgb8,
    /// 16 bits per pixel, no alpha
    #[value(alias = "r5g6b5", alias = "b5g6r5")]
    Rgb565,
    /// 16 bits per pixel, alpha on or off
    #[value(alias = "a1r5g5b5", alias = "b5g5r5a1")]
    Argb1555,
    /// 16 bits per pixel, 16 steps of alpha
    #[value(alias = "a4r4g4b4", alias = "b4g4r4a4", alias = "argb4")]
    Argb4444,
    /// 8 bits of grey
    L8,
    /// 8 bits of grey and 8 of alpha
    #[value(alias = "la8")]
    A8l8,
    /// 8 bits of alpha
    A8,
    /// 8 bits of red
    R8,
    /// 8 bits each of red and green
    #[value(alias = "r8g8")]
    Rg8,
    /// 16 bits of grey
    L16,
    /// 16 bits of red
    R16,
    /// 10 bits for each colour and 2 of alpha
    Rgb10a2,
    /// 16 bits per channel
    Rgba16,
    /// A 16-bit float per channel, for HDR
    Rgba16f,
    /// A 32-bit float per channel, for HDR
    Rgba32f,
}

/// The fields of a legacy header: the flags, the FourCC, the bit count and the four RGBA masks.
pub(crate) type FormatFields = [u32; 7];

pub(crate) const fn four_cc(code: &[u8; 4]) -> FormatFields {
    [4, u32::from_le_bytes(*code), 0, 0, 0, 0, 0]
}

#[derive(Clone, Copy)]
pub(crate) struct HeaderCodes {
    pub legacy: Option<FormatFields>,
    /// The legacy FourCC for the same format with premultiplied alpha.
    pub premultiplied: Option<FormatFields>,
    pub dxgi: Option<u32>,
    pub srgb: Option<u32>,
}

impl Format {
    pub(crate) fn header_codes(self) -> HeaderCodes {
        const RGB: u32 = 0x40;
        const GREY: u32 = 0x2_0000;
        const ALPHA_ONLY: u32 = 0x2;
        let code = |code| Some(four_cc(code));
        let number = |number| Some([4, number, 0, 0, 0, 0, 0]);
        let masks = |kind: u32, bits, [red, green, blue, alpha]: [u32; 4]| {
            let flags = kind | u32::from(alpha != 0 && kind != ALPHA_ONLY);
            Some([flags, 0, bits, red, green, blue, alpha])
        };
        // A DXGI number of 0 means that DXGI does not have the format.
        let (legacy, dxgi, srgb) = match self {
            Self::Argb8 => (masks(RGB, 32, [0xFF_0000, 0xFF00, 0xFF, 0xFF00_0000]), 87, 91),
            Self::Abgr8 => (masks(RGB, 32, [0xFF, 0xFF00, 0xFF_0000, 0xFF00_0000]), 28, 29),
            Self::Xrgb8 => (masks(RGB, 32, [0xFF_0000, 0xFF00, 0xFF, 0]), 88, 93),
            Self::Rgb8 => (masks(RGB, 24, [0xFF_0000, 0xFF00, 0xFF, 0]), 0, 0),
            Self::Rgb565 => (masks(RGB, 16, [0xF800, 0x07E0, 0x1F, 0]), 85, 0),
            Self::Argb1555 => (masks(RGB, 16, [0x7C00, 0x03E0, 0x1F, 0x8000]), 86, 0),
            Self::Argb4444 => (masks(RGB, 16, [0x0F00, 0xF0, 0x0F, 0xF000]), 115, 0),
            Self::L8 => (masks(GREY, 8, [0xFF, 0, 0, 0]), 0, 0),
            Self::A8l8 => (masks(GREY, 16, [0xFF, 0, 0, 0xFF00]), 0, 0),
            Self::L16 => (masks(GREY, 16, [0xFFFF, 0, 0, 0]), 0, 0),
            Self::A8 => (masks(ALPHA_ONLY, 8, [0, 0, 0, 0xFF]), 65, 0),
            Self::R8 => (None, 61, 0),
            Self::Rg8 => (None, 49, 0),
            Self::R16 => (None, 56, 0),
            // Programs disagree about this format's masks in a legacy header.
            Self::Rgb10a2 => (None, 24, 0),
            Self::Rgba16 => (number(36), 11, 0),
            Self::Rgba16f => (number(113), 10, 0),
            Self::Rgba32f => (number(116), 2, 0),
            Self::Bc1 => (code(b"DXT1"), 71, 72),
            Self::Bc2 => (code(b"DXT3"), 74, 75),
            Self::Bc3 => (code(b"DXT5"), 77, 78),
            Self::Bc4 => (code(b"ATI1"), 80, 0),
            Self::Bc4s => (code(b"BC4S"), 81, 0),
            Self::Bc5 => (code(b"ATI2"), 83, 0),
            Self::Bc5s => (code(b"BC5S"), 84, 0),
            Self::Bc7 => (None, 98, 99),
        };
        let premultiplied = match self {
            Self::Bc2 => code(b"DXT2"),
            Self::Bc3 => code(b"DXT4"),
            _ => None,
        };
        let [dxgi, srgb] = [dxgi, srgb].map(|number| Some(number).filter(|&it| it != 0));
        HeaderCodes { legacy, premultiplied, dxgi, srgb }
    }

    pub(crate) fn name(self) -> String {
        self.to_possible_value().expect("no format is hidden").get_name().into()
    }
}
