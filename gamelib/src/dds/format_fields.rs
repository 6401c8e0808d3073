//! Finds the pixel format from the fields of a header that has no DX10 part.
//!
//! Such a header gives either a FourCC, which is a code of four characters such as `DXT1`, or a bit
//! mask for each channel. Many programs write these fields wrongly, so we repair common mistakes.

use super::channels::Layout;
use super::format::{AlphaMode, PixelFormat, Storage};

const HAS_ALPHA: u32 = 0x1;
const ALPHA_ONLY: u32 = 0x2;
const FOUR_CC: u32 = 0x4;
const PALETTE_4: u32 = 0x8;
const PALETTE_8: u32 = 0x20;
const RGB: u32 = 0x40;
const YUV: u32 = 0x200;
const LUMINANCE: u32 = 0x2_0000;
const SIGNED_WITH_LUMINANCE: u32 = 0x4_0000;
const SIGNED: u32 = 0x8_0000;

/// Bytes 80 to 108 of the header.
pub(super) struct FormatFields {
    pub flags: u32,
    pub four_cc: u32,
    pub bits_per_pixel: u32,
    /// The masks of red, green, blue and alpha.
    pub masks: [u32; 4],
}

impl FormatFields {
    /// Some programs forget the FourCC flag. Others leave an unused FourCC beside correct masks.
    fn uses_four_cc(&self) -> bool {
        let has_masks = self.bits_per_pixel != 0 && self.flags & !HAS_ALPHA != 0;
        self.four_cc != 0 && (self.flags & FOUR_CC != 0 || !has_masks)
    }

    pub fn has_dx10_header(&self) -> bool {
        self.uses_four_cc() && self.four_cc.to_le_bytes() == *b"DX10"
    }

    pub fn pixel_format(mut self, header: &[u8]) -> PixelFormat {
        // Microsoft's texconv stores 10-bit red in the low bits, where its masks claim blue.
        if self.flags == RGB | HAS_ALPHA && self.masks[0] == 0x3FF0_0000 && is_texconv(header) {
            self.masks.swap(0, 2);
        }
        if self.uses_four_cc() {
            let format = from_four_cc(self.four_cc);
            let has_masks = self.flags & (RGB | LUMINANCE) != 0 && self.masks != [0; 4];
            if format.storage != Storage::Unsupported || !has_masks {
                return format;
            }
        }
        for (flag, name) in [(PALETTE_4, "P4"), (PALETTE_8, "P8"), (YUV, "YUV")] {
            if self.flags & flag != 0 {
                return PixelFormat::new(name.into(), Storage::Unsupported);
            }
        }
        let (bits, masks) = self.repaired_masks();
        let letters = match masks {
            _ if self.flags & SIGNED_WITH_LUMINANCE != 0 => *b"UVLA",
            _ if self.flags & SIGNED != 0 && self.flags & HAS_ALPHA != 0 => *b"UVWA",
            _ if self.flags & SIGNED != 0 => *b"UVWQ",
            [_, 0, 0, _] => *b"LGBA",
            _ => *b"RGBA",
        };
        let Some((name, layout)) = Layout::from_masks(bits, masks, letters) else {
            let name =
                format!("{} bits with the RGBA masks {:08X?}", self.bits_per_pixel, self.masks);
            return PixelFormat::new(name, Storage::Unsupported);
        };
        let lacks_alpha_flag = masks[3] != 0 && self.flags & (HAS_ALPHA | ALPHA_ONLY | SIGNED) == 0;
        PixelFormat { lacks_alpha_flag, ..PixelFormat::new(name, Storage::Channels(layout)) }
    }

    /// Returns the bits per pixel and the masks. Impossible values are replaced by the usual ones.
    fn repaired_masks(&self) -> (u32, [u32; 4]) {
        let has_alpha = self.flags & HAS_ALPHA != 0;
        let bits = match (self.bits_per_pixel, self.masks) {
            (8, [0xFF, _, _, 0xFF00]) if has_alpha => 16,
            (0, [r, g, b, a]) => (32 - (r | g | b | a).leading_zeros()).next_multiple_of(8),
            (15, _) => 16,
            (bits, _) => bits,
        };
        let all = !u32::MAX.unbounded_shl(bits);
        let [red, green, blue, alpha] = self.masks.map(|mask| mask & all);
        let is_alpha_only = self.flags & (ALPHA_ONLY | RGB | LUMINANCE) == ALPHA_ONLY;
        let is_grey = self.flags & LUMINANCE != 0 || (red == green && red == blue && red != 0);
        let masks = match (red | green | blue, bits) {
            _ if is_alpha_only => [0, 0, 0, if alpha == 0 { all } else { alpha }],
            _ if is_grey && red != 0 && red & alpha == 0 => [red, 0, 0, alpha],
            (_, 16) if is_grey && has_alpha => [0xFF, 0, 0, 0xFF00],
            _ if is_grey => [all, 0, 0, 0],
            (0, _) if alpha == all => [0, 0, 0, all],
            (0, 8) => [0xFF, 0, 0, 0],
            (0, 16) => [0xF800, 0x07E0, 0x001F, 0],
            (0, _) => [0xFF_0000, 0xFF00, 0xFF, if has_alpha { all & 0xFF00_0000 } else { 0 }],
            (colors, _) => [red, green, blue, alpha & !colors],
        };
        (bits, masks)
    }
}

/// texconv always sets the mip count's flag and the depth, and it leaves the reserved bytes empty.
fn is_texconv(header: &[u8]) -> bool {
    header[10] & 2 != 0 && header[24..28] != [0; 4] && header[32..76] == [0; 44]
}

fn from_four_cc(code: u32) -> PixelFormat {
    // Some programs store a format's number here. Of the DXGI numbers, only block formats occur.
    if let Some(format) = PixelFormat::from_d3d9(code) {
        return format;
    }
    if matches!(code, 70..=84 | 94..=99) {
        return PixelFormat::from_dx10(code, 0);
    }
    let letters = code.to_le_bytes().map(|letter| letter.to_ascii_uppercase());
    let name = match letters.iter().all(|letter| (b' '..=b'~').contains(letter)) {
        true => letters.escape_ascii().to_string(),
        false => format!("number {code}"),
    };
    let storage = match &letters {
        b"DXT1" => Storage::Bc1,
        b"DXT2" | b"DXT3" => Storage::Bc2,
        b"DXT4" | b"DXT5" => Storage::Bc3,
        b"ATI1" | b"BC4U" | b"BC4S" => Storage::Bc4 { signed: letters[3] == b'S' },
        b"ATI2" | b"BC5U" | b"BC5S" => Storage::Bc5 { signed: letters[3] == b'S' },
        b"BC6H" => Storage::Bc6h { signed: false },
        b"BC7L" | b"BC7\0" => Storage::Bc7,
        _ => Storage::Unsupported,
    };
    let is_premultiplied = matches!(&letters, b"DXT2" | b"DXT4");
    let alpha = if is_premultiplied { AlphaMode::Premultiplied } else { AlphaMode::Straight };
    PixelFormat { alpha, ..PixelFormat::new(name, storage) }
}
