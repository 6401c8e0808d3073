//! Uncompressed formats. A pixel is a number of bits, and each channel is a range of those bits.

use crate::color::Color;

/// The channels of an uncompressed pixel. Bits that belong to no channel are padding.
#[derive(Clone, PartialEq)]
pub struct Layout {
    pub(super) bytes: usize,
    channels: Vec<Channel>,
}

/// One channel of an uncompressed pixel.
#[derive(Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Channel {
    /// What the channel holds.
    pub component: Component,
    /// The position of the channel's lowest bit in the pixel.
    pub shift: u32,
    /// The number of bits.
    pub bits: u32,
    /// How the bits encode a value.
    pub number: Number,
}

/// What a channel holds. Luminance is the brightness of a grey pixel.
#[derive(Clone, Copy, PartialEq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Component {
    Red,
    Green,
    Blue,
    Alpha,
    Luminance,
}

/// How the bits of a channel encode a value.
#[derive(Clone, Copy, PartialEq)]
#[non_exhaustive]
pub enum Number {
    /// An unsigned integer that stands for a value from 0 to 1.
    Unsigned,
    /// A signed integer that stands for a value from −1 to 1.
    Signed,
    /// A float of 10, 11, 16 or 32 bits.
    Float,
}

/// Direct3D's letter for a channel, the channel's shift, and its number of bits.
type Field = (u8, u32, u32);

impl Layout {
    /// The channels, from the lowest bits to the highest.
    pub fn channels(&self) -> &[Channel] {
        &self.channels
    }

    fn new(pixel_bits: u32, fields: &[Field], number: Number) -> Option<Self> {
        let is_bump_map = fields.iter().any(|field| field.0 == b'U');
        let mut channels = Vec::new();
        for &(letter, shift, bits) in fields {
            let component = match letter {
                b'X' => continue,
                b'L' if !is_bump_map => Component::Luminance,
                b'R' | b'U' | b'D' => Component::Red,
                b'G' | b'V' => Component::Green,
                b'B' | b'W' | b'L' => Component::Blue,
                b'A' | b'Q' => Component::Alpha,
                _ => return None,
            };
            let number = if b"UVWQ".contains(&letter) { Number::Signed } else { number };
            channels.push(Channel { component, shift, bits, number });
        }
        Some(Self { bytes: pixel_bits as usize / 8, channels })
    }

    /// Makes a layout from a list of letters and bit counts in our tables, such as `R5G6B5`.
    pub(super) fn from_list(list: &str, number: Number, is_highest_first: bool) -> Option<Self> {
        let mut fields = Vec::new();
        let counts = list.split(char::is_alphabetic).skip(1);
        for (letter, bits) in list.bytes().filter(u8::is_ascii_alphabetic).zip(counts) {
            fields.push((letter, 0, bits.parse().ok()?));
        }
        if is_highest_first {
            fields.reverse();
        }
        let mut end = 0;
        for (_, shift, bits) in &mut fields {
            (*shift, end) = (end, end + *bits);
        }
        Self::new(end, &fields, number)
    }

    /// Returns the Direct3D 9 name and the layout, if each mask is one run of bits in the pixel.
    pub(super) fn from_masks(
        pixel_bits: u32,
        masks: [u32; 4],
        letters: [u8; 4],
    ) -> Option<(String, Self)> {
        let mut fields = Vec::<Field>::new();
        for (mask, letter) in masks.into_iter().zip(letters).filter(|&(mask, _)| mask != 0) {
            let (shift, bits) = (mask.trailing_zeros(), mask.count_ones());
            if (mask >> shift).trailing_ones() != bits || shift + bits > pixel_bits {
                return None;
            }
            fields.insert(fields.partition_point(|it| it.1 <= shift), (letter, shift, bits));
        }
        let layout = Self::new(pixel_bits, &fields, Number::Unsigned)?;
        matches!(pixel_bits, 8 | 16 | 24 | 32).then(|| (d3d9_name(pixel_bits, &fields), layout))
    }

    pub(super) fn channel_bits(&self) -> [u32; 4] {
        let mut bits = [0; 4];
        self.channels.iter().for_each(|channel| bits[channel.rgba_index()] = channel.bits);
        bits
    }

    /// Whether a pixel is stored exactly as in the framebuffer.
    pub fn is_argb(&self) -> bool {
        use Component::{Alpha, Blue, Green, Red};
        let byte =
            |component, shift| Channel { component, shift, bits: 8, number: Number::Unsigned };
        self.channels == [byte(Blue, 0), byte(Green, 8), byte(Red, 16), byte(Alpha, 24)]
    }

    pub(super) fn decode(&self, data: &[u8]) -> Vec<u32> {
        use Component::{Alpha, Blue, Green, Luminance, Red};
        let find = |component| self.channels.iter().find(|it| it.component == component);
        // A picture that has only one colour channel is grey.
        let colors = match (find(Red), find(Green), find(Blue).or(find(Luminance))) {
            (only @ Some(_), None, None) | (None, None, only) => [only; 3],
            (red, green, blue) => [red, green, blue],
        };
        let missing = if find(Alpha).is_some() { Color::TRANSPARENT } else { Color::BLACK };
        let mut pixels = vec![missing.0; data.len() / self.bytes];
        for (channel, shift) in colors.into_iter().chain([find(Alpha)]).zip([16, 8, 0, 24]) {
            if let Some(&channel) = channel {
                self.decode_channel(data, channel, &mut pixels, shift);
            }
        }
        pixels
    }

    fn decode_channel(&self, data: &[u8], channel: Channel, pixels: &mut [u32], shift: u32) {
        // A table of all values saves time if there are more pixels than possible values.
        let last = if (channel.largest() as usize) < pixels.len() { channel.largest() } else { 0 };
        let table: Vec<u8> = (0..=last).map(|stored| channel.to_byte(stored)).collect();
        let bytes = channel.shift as usize / 8..(channel.shift + channel.bits).div_ceil(8) as usize;
        for (pixel, stored) in pixels.iter_mut().zip(data.chunks_exact(self.bytes)) {
            let word = stored[bytes.clone()].iter().rfold(0, |word, &it| word << 8 | u32::from(it));
            let value = word >> (channel.shift % 8) & channel.largest();
            let byte = table.get(value as usize).copied().unwrap_or_else(|| channel.to_byte(value));
            *pixel |= u32::from(byte) << shift;
        }
    }
}

/// Lists the channels from the highest bits to the lowest, with `X` for padding.
fn d3d9_name(pixel_bits: u32, fields: &[Field]) -> String {
    let (mut name, mut named_from) = (String::new(), pixel_bits);
    for &(letter, shift, bits) in fields.iter().rev() {
        if let padding @ 1.. = named_from.saturating_sub(shift + bits) {
            name += &format!("X{padding}");
        }
        name += &format!("{}{bits}", char::from(letter));
        named_from = shift;
    }
    if named_from > 0 { format!("{name}X{named_from}") } else { name }
}

impl Channel {
    /// Returns 0 for red or luminance, 1 for green, 2 for blue and 3 for alpha.
    #[inline]
    pub fn rgba_index(self) -> usize {
        if self.component == Component::Luminance { 0 } else { self.component as usize }
    }

    /// The largest unsigned number that fits in the channel's bits.
    #[inline]
    pub fn largest(self) -> u32 {
        u32::MAX >> (32 - self.bits)
    }

    /// Scales the stored value to a byte. A signed −1 becomes 0, and floats are clamped.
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

/// Decodes a positive float that has five bits of exponent, as a 16-bit float has.
fn small_float(stored: u32, mantissa_bits: u32) -> f32 {
    const INFINITE_EXPONENT: u32 = 31;
    if stored > INFINITE_EXPONENT << mantissa_bits {
        return f32::NAN;
    }
    // An `f32` has an exponent bias of 127 and this float has 15, so multiply by 2^(127 − 15).
    f32::from_bits(stored << (23 - mantissa_bits)) * (1_u128 << 112) as f32
}
