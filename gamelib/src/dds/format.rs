//! Working out the pixel format, from a FourCC, from bit masks or from a DXGI number.

use super::blocks::BlockKind;
use super::channels::{Field, Layout, Number};
use super::names::{d3d9_name, dxgi_name};
use crate::error::{Error, Result};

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

pub(super) struct Format {
    pub name: String,
    pub encoding: Encoding,
    pub alpha: Alpha,
}

pub(super) enum Encoding {
    Channels(Layout),
    Blocks(BlockKind),
}

#[derive(Clone, Copy)]
pub(super) enum Alpha {
    Straight,
    Premultiplied,
    Ignored,
    /// There is an alpha mask but no alpha flag: it is padding if it is zero everywhere.
    Unannounced,
}

/// Bytes 80 to 108 of the header.
pub(super) struct PixelFormat {
    pub flags: u32,
    pub four_cc: u32,
    pub bits: u32,
    /// Red, green, blue and alpha.
    pub masks: [u32; 4],
}

impl PixelFormat {
    /// Some exporters forget the flag, and others leave a stray FourCC beside good masks.
    fn uses_four_cc(&self) -> bool {
        let has_masks = self.bits != 0 && self.flags & !HAS_ALPHA != 0;
        self.four_cc != 0 && (self.flags & FOUR_CC != 0 || !has_masks)
    }

    pub fn announces_dx10(&self) -> bool {
        self.uses_four_cc() && self.four_cc.to_le_bytes() == *b"DX10"
    }

    pub fn identify(&self) -> Result<Format> {
        if self.uses_four_cc() {
            let format = Format::from_four_cc(self.four_cc);
            if format.is_ok() || self.flags & (RGB | LUMINANCE) == 0 || self.masks == [0; 4] {
                return format;
            }
        }
        let lacking = [(PALETTE_4, "P4"), (PALETTE_8, "P8"), (YUV, "YUV")];
        if let Some((_, name)) = lacking.iter().find(|(flag, _)| self.flags & flag != 0) {
            return Err(unsupported(name));
        }
        let (bits, masks) = self.mended_masks();
        let letters = match masks {
            _ if self.flags & SIGNED_WITH_LUMINANCE != 0 => *b"UVLA",
            _ if self.flags & SIGNED != 0 && self.flags & HAS_ALPHA != 0 => *b"UVWA",
            _ if self.flags & SIGNED != 0 => *b"UVWQ",
            [_, 0, 0, _] => *b"LGBA",
            _ => *b"RGBA",
        };
        let Some(layout) = Layout::from_masks(bits, masks, letters) else {
            let (bits, masks) = (self.bits, self.masks);
            return Err(unsupported(&format!("{bits} bits with the RGBA masks {masks:08X?}")));
        };
        let is_announced = masks[3] == 0 || self.flags & (HAS_ALPHA | ALPHA_ONLY | SIGNED) != 0;
        let alpha = if is_announced { Alpha::Straight } else { Alpha::Unannounced };
        Ok(Format { name: layout.d3d9_name(), encoding: Encoding::Channels(layout), alpha })
    }

    /// The bit count and masks, with the usual ones in place of any that cannot be right.
    fn mended_masks(&self) -> (u32, [u32; 4]) {
        let has_alpha = self.flags & HAS_ALPHA != 0;
        let bits = match (self.bits, self.masks) {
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

impl Format {
    fn from_four_cc(code: u32) -> Result<Self> {
        if let Some(name) = d3d9_name(code) {
            let number = if name.ends_with('F') { Number::Float } else { Number::Unsigned };
            let fields = fields_of(name.trim_end_matches('F'), number);
            let layout = fields.and_then(|fields| Layout::from_fields(fields.into_iter().rev()));
            let encoding = Encoding::Channels(layout.ok_or_else(|| unsupported(name))?);
            return Ok(Self { name: name.into(), encoding, alpha: Alpha::Straight });
        }
        if dxgi_name(code).is_some_and(|name| name.starts_with("BC")) {
            return Self::from_dxgi(code, 0);
        }
        let letters = code.to_le_bytes().map(|letter| letter.to_ascii_uppercase());
        let name = match letters.iter().all(|letter| (b' '..=b'~').contains(letter)) {
            true => letters.escape_ascii().to_string(),
            false => format!("number {code}"),
        };
        let kind = match &letters {
            b"DXT1" => BlockKind::Bc1,
            b"DXT2" | b"DXT3" => BlockKind::Bc2,
            b"DXT4" | b"DXT5" => BlockKind::Bc3,
            b"ATI1" | b"BC4U" | b"BC4S" => BlockKind::Bc4 { signed: letters[3] == b'S' },
            b"ATI2" | b"BC5U" | b"BC5S" => BlockKind::Bc5 { signed: letters[3] == b'S' },
            b"BC6H" => BlockKind::Bc6h { signed: false },
            b"BC7L" | b"BC7\0" => BlockKind::Bc7,
            _ => return Err(unsupported(&name)),
        };
        let is_premultiplied = matches!(&letters, b"DXT2" | b"DXT4");
        let alpha = if is_premultiplied { Alpha::Premultiplied } else { Alpha::Straight };
        Ok(Self { name, encoding: Encoding::Blocks(kind), alpha })
    }

    /// A DXGI name spells out its layout, so the name is all the table that is needed.
    pub fn from_dxgi(number: u32, alpha_mode: u32) -> Result<Self> {
        let Some(dxgi) = dxgi_name(number) else {
            return Err(unsupported(&format!("DXGI number {number}")));
        };
        let name = format!("DX10_{dxgi}");
        let (shape, kind) = dxgi.split_once('_').unwrap_or((&dxgi, ""));
        let signed = matches!(kind, "SNORM" | "SF16");
        let channels =
            |number| Layout::from_fields(fields_of(shape, number)?).map(Encoding::Channels);
        let encoding = match (shape, kind) {
            ("BC1", _) => Some(Encoding::Blocks(BlockKind::Bc1)),
            ("BC2", _) => Some(Encoding::Blocks(BlockKind::Bc2)),
            ("BC3", _) => Some(Encoding::Blocks(BlockKind::Bc3)),
            ("BC4", _) => Some(Encoding::Blocks(BlockKind::Bc4 { signed })),
            ("BC5", _) => Some(Encoding::Blocks(BlockKind::Bc5 { signed })),
            ("BC6H", _) => Some(Encoding::Blocks(BlockKind::Bc6h { signed })),
            ("BC7", _) => Some(Encoding::Blocks(BlockKind::Bc7)),
            (_, "FLOAT") => channels(Number::Float),
            (_, "TYPELESS") if shape.ends_with("32") => channels(Number::Float),
            (_, "UNORM" | "UNORM_SRGB" | "TYPELESS") => channels(Number::Unsigned),
            (_, "SNORM") => channels(Number::Signed),
            _ => None,
        };
        let alpha = match alpha_mode & 7 {
            2 => Alpha::Premultiplied,
            3 => Alpha::Ignored,
            _ => Alpha::Straight,
        };
        Ok(Self { encoding: encoding.ok_or_else(|| unsupported(&name))?, name, alpha })
    }
}

/// Reads a name such as `R5G6B5` as its letters and widths, in the order written.
fn fields_of(shape: &str, number: Number) -> Option<Vec<Field>> {
    let letters = shape.bytes().filter(u8::is_ascii_alphabetic);
    let widths = shape.split(char::is_alphabetic).skip(1);
    letters
        .zip(widths)
        .map(|(letter, bits)| Some(Field::new(letter, bits.parse().ok()?, number)))
        .collect()
}

fn unsupported(name: &str) -> Error {
    Error::new(format!(
        "the DDS format {name} is not supported: export it as 32-bit ARGB, DXT1, DXT5 or BC7"
    ))
}
