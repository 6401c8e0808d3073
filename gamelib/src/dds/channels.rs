//! Every uncompressed format, by one path: a pixel is a run of bits, and a channel a part of it.

use crate::color::Color;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Number {
    Unsigned,
    Signed,
    Float,
}

/// One channel, or padding, under the letter that Direct3D gives it.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Field {
    letter: u8,
    shift: u32,
    bits: u32,
    number: Number,
}

impl Field {
    pub fn new(letter: u8, bits: u32, number: Number) -> Self {
        let number = if b"UVWQ".contains(&letter) { Number::Signed } else { number };
        Self { letter, shift: 0, bits, number }
    }

    fn largest(self) -> u32 {
        u32::MAX >> (32 - self.bits)
    }

    /// The stored bits as 0 to 255, rounded. Signed −1 to 1 fills that range; floats are clamped.
    fn to_byte(self, stored: u32) -> u8 {
        let unit = match (self.number, self.bits) {
            (Number::Unsigned, _) => f64::from(stored) / f64::from(self.largest()),
            (Number::Signed, bits) => {
                let signed = (stored << (32 - bits)) as i32 >> (32 - bits);
                (f64::from(signed) / f64::from(self.largest() / 2) + 1.0) / 2.0
            }
            (Number::Float, 32) => f32::from_bits(stored).into(),
            (Number::Float, 16) if stored >= 0x8000 => 0.0,
            (Number::Float, bits) => small_float(stored, bits.min(15) - 5).into(),
        };
        (unit * 255.0 + 0.5) as u8
    }
}

/// A positive float with five bits of exponent, as in a half.
fn small_float(stored: u32, mantissa_bits: u32) -> f32 {
    const IS_INFINITY: u32 = 31;
    if stored > IS_INFINITY << mantissa_bits {
        return f32::NAN;
    }
    // Lined up as an `f32`, it is too small by the difference of the exponent biases, 127 − 15.
    f32::from_bits(stored << (23 - mantissa_bits)) * (1_u128 << 112) as f32
}

pub(super) struct Layout {
    pub bytes: usize,
    fields: Vec<Field>,
}

impl Layout {
    /// From fields that follow each other, lowest bits first.
    pub fn from_fields(fields: impl IntoIterator<Item = Field>) -> Option<Self> {
        let mut end = 0;
        let place = |field: Field| {
            end += field.bits;
            Field { shift: end - field.bits, ..field }
        };
        let fields: Vec<_> = fields.into_iter().map(place).collect();
        let known = fields.iter().all(|field| b"RGBALDUVWQX".contains(&field.letter));
        (known && end % 8 == 0).then_some(Self { bytes: end as usize / 8, fields })
    }

    /// `None` unless each mask is one run of bits inside the pixel.
    pub fn from_masks(bits: u32, masks: [u32; 4], letters: [u8; 4]) -> Option<Self> {
        let mut fields = Vec::new();
        for (mask, letter) in masks.into_iter().zip(letters).filter(|&(mask, _)| mask != 0) {
            let field = Field::new(letter, mask.count_ones(), Number::Unsigned);
            let shift = mask.trailing_zeros();
            if mask >> shift != field.largest() || shift + field.bits > bits {
                return None;
            }
            let place = fields.partition_point(|it: &Field| it.shift <= shift);
            fields.insert(place, Field { shift, ..field });
        }
        matches!(bits, 8 | 16 | 24 | 32).then_some(Self { bytes: bits as usize / 8, fields })
    }

    pub fn d3d9_name(&self) -> String {
        let (mut name, mut named_from) = (String::new(), self.bytes as u32 * 8);
        for field in self.fields.iter().rev() {
            if let padding @ 1.. = named_from.saturating_sub(field.shift + field.bits) {
                name += &format!("X{padding}");
            }
            name += &format!("{}{}", char::from(field.letter), field.bits);
            named_from = field.shift;
        }
        if named_from > 0 { format!("{name}X{named_from}") } else { name }
    }

    pub fn is_argb(&self) -> bool {
        self.d3d9_name() == "A8R8G8B8" && self.fields[0].number == Number::Unsigned
    }

    pub fn decode(&self, data: &[u8]) -> Vec<u32> {
        let find =
            |letters: &[u8]| self.fields.iter().find(|field| letters.contains(&field.letter));
        // Luminance is the third channel beside U and V, and otherwise the only colour.
        let colors = match (find(b"RUD"), find(b"GV"), find(b"BWL")) {
            (only @ Some(_), None, None) | (None, None, only) => [only; 3],
            (red, green, blue) => [red, green, blue],
        };
        let missing = if find(b"AQ").is_some() { Color::TRANSPARENT } else { Color::BLACK };
        let mut pixels = vec![missing.0; data.len() / self.bytes];
        for (field, shift) in colors.into_iter().chain([find(b"AQ")]).zip([16, 8, 0, 24]) {
            if let Some(&field) = field {
                self.decode_channel(data, field, &mut pixels, shift);
            }
        }
        pixels
    }

    fn decode_channel(&self, data: &[u8], field: Field, pixels: &mut [u32], shift: u32) {
        // A table of all values pays when the picture has more pixels than the table entries.
        let tabled = if (field.largest() as usize) < pixels.len() { field.largest() } else { 0 };
        let table: Vec<u8> = (0..=tabled).map(|stored| field.to_byte(stored)).collect();
        let bytes = field.shift as usize / 8..(field.shift + field.bits).div_ceil(8) as usize;
        for (pixel, stored) in pixels.iter_mut().zip(data.chunks_exact(self.bytes)) {
            let word =
                stored[bytes.clone()].iter().rfold(0, |word, &byte| word << 8 | u32::from(byte));
            let stored = word >> (field.shift % 8) & field.largest();
            let byte = table.get(stored as usize).copied().unwrap_or_else(|| field.to_byte(stored));
            *pixel |= u32::from(byte) << shift;
        }
    }
}
