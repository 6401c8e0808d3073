//! Uncompressed formats. A Direct3D name spells out its layout, so whatever the library can read
//! and name can be written.

use half::f16;

use crate::picture::Sample;

#[derive(Clone, Copy, PartialEq)]
enum Number {
    Unsigned,
    Signed,
    Float,
}

#[derive(Clone, Copy, PartialEq)]
enum Content {
    /// 0 to 3: red, green, blue or alpha.
    Channel(usize),
    Luminance,
    Padding,
}

#[derive(Clone, Copy, PartialEq)]
struct Field {
    content: Content,
    bits: u32,
    number: Number,
}

/// The fields of a texel, lowest bits first.
#[derive(Clone, PartialEq)]
pub(crate) struct Layout(Vec<Field>);

impl Layout {
    /// From a name such as `A1R5G5B5`, `G16R16F` or `DX10_R8G8_SNORM`.
    pub fn named(name: &str) -> Option<Self> {
        let dxgi = name.strip_prefix("DX10_").and_then(|rest| rest.split_once('_'));
        let (shape, number) = match dxgi {
            Some((shape, "FLOAT")) => (shape, Number::Float),
            Some((shape, "TYPELESS")) if shape.ends_with("32") => (shape, Number::Float),
            Some((shape, "SNORM")) => (shape, Number::Signed),
            Some((shape, _)) => (shape, Number::Unsigned),
            None => {
                name.strip_suffix('F').map_or((name, Number::Unsigned), |it| (it, Number::Float))
            }
        };
        let letters = shape.chars().filter(char::is_ascii_alphabetic);
        let field = |(letter, bits): (char, &str)| {
            let content = match letter {
                'L' if !shape.contains('U') => Content::Luminance,
                'X' => Content::Padding,
                _ => Content::Channel(
                    ["RUD", "GV", "BWL", "AQ"].iter().position(|it| it.contains(letter))?,
                ),
            };
            let number = if "UVWQ".contains(letter) { Number::Signed } else { number };
            Some(Field { content, bits: bits.parse().ok()?, number })
        };
        let fields = letters.zip(shape.split(char::is_alphabetic).skip(1)).map(field);
        let mut fields: Vec<_> = fields.collect::<Option<_>>()?;
        if dxgi.is_none() {
            fields.reverse();
        }
        Some(Self(fields))
    }

    pub fn bytes(&self) -> usize {
        self.0.iter().map(|field| field.bits as usize).sum::<usize>() / 8
    }

    /// The bits of red, green, blue and alpha. Luminance counts as red.
    pub fn channel_bits(&self) -> [u32; 4] {
        let mut bits = [0; 4];
        for field in &self.0 {
            match field.content {
                Content::Channel(channel) => bits[channel] = field.bits,
                Content::Luminance => bits[0] = field.bits,
                Content::Padding => {}
            }
        }
        bits
    }

    pub fn is_float(&self) -> bool {
        self.0[0].number == Number::Float
    }

    pub fn has_luminance(&self) -> bool {
        self.0.iter().any(|field| field.content == Content::Luminance)
    }

    pub fn has_signed_channel(&self) -> bool {
        self.0.iter().any(|field| field.number == Number::Signed)
    }

    /// The fourth channel of a signed format is a part of a vector.
    pub fn is_signed(&self) -> bool {
        self.0.iter().all(|field| field.number == Number::Signed)
    }

    pub fn pack<T: Sample>(&self, texels: &[[T; 4]], out: &mut [u8]) {
        let plain = |field: &Field| match *field {
            Field { content: Content::Channel(it), bits: 8, number: Number::Unsigned } => Some(it),
            _ => None,
        };
        // `argb8` is most of what is written.
        if self.0.iter().map(plain).eq([2, 1, 0, 3].map(Some)) {
            for (out, &[red, green, blue, alpha]) in out.as_chunks_mut().0.iter_mut().zip(texels) {
                *out = [blue, green, red, alpha].map(T::byte);
            }
            return;
        }
        for (out, texel) in out.chunks_exact_mut(self.bytes()).zip(texels) {
            let levels = texel.map(T::level);
            let add = |all: u128, field: &Field| all << field.bits | u128::from(field.pack(levels));
            out.copy_from_slice(&self.0.iter().rfold(0, add).to_le_bytes()[..out.len()]);
        }
    }

    /// The texels by the library's conventions, but neither rounded nor clamped.
    pub fn unpack(&self, data: &[u8]) -> Vec<[f32; 4]> {
        let is_grey = matches!(self.channel_bits(), [_, 0, 0, _]);
        let texel = |bytes: &[u8]| {
            let mut rest = bytes.iter().rfold(0, |all, &byte| all << 8 | u128::from(byte));
            let mut texel = [0.0, 0.0, 0.0, 1.0];
            for field in &self.0 {
                let value = field.unpack(rest as u32 & field.largest());
                match field.content {
                    Content::Channel(channel) => texel[channel] = value,
                    Content::Luminance => texel[0] = value,
                    Content::Padding => {}
                }
                rest >>= field.bits;
            }
            if is_grey { [texel[0], texel[0], texel[0], texel[3]] } else { texel }
        };
        data.chunks_exact(self.bytes()).map(texel).collect()
    }
}

impl Field {
    fn largest(self) -> u32 {
        u32::MAX >> (32 - self.bits)
    }

    fn pack(self, levels: [f64; 4]) -> u32 {
        let value = match self.content {
            Content::Channel(channel) => levels[channel] / 255.0,
            Content::Luminance => {
                (0.299 * levels[0] + 0.587 * levels[1] + 0.114 * levels[2]) / 255.0
            }
            Content::Padding => return self.largest(),
        };
        let unit = value.clamp(0.0, 1.0);
        match (self.number, self.bits) {
            (Number::Unsigned, _) => (unit * f64::from(self.largest()) + 0.5) as u32,
            (Number::Signed, _) => {
                let signed = ((unit * 2.0 - 1.0) * f64::from(self.largest() / 2)).round() as i32;
                signed.cast_unsigned() & self.largest()
            }
            (Number::Float, 32) => (value as f32).to_bits(),
            (Number::Float, 16) => f16::from_f64(value.clamp(-65504.0, 65504.0)).to_bits().into(),
            // A half with no sign and a shorter mantissa.
            (Number::Float, bits) => {
                let half = u32::from(f16::from_f64(value.clamp(0.0, 64512.0)).to_bits() & 0x7FFF);
                (half + (1 << (14 - bits))) >> (15 - bits)
            }
        }
    }

    fn unpack(self, stored: u32) -> f32 {
        match (self.number, self.bits) {
            (Number::Unsigned, _) => stored as f32 / self.largest() as f32,
            (Number::Signed, bits) => {
                let signed = (stored << (32 - bits)).cast_signed() >> (32 - bits);
                (signed as f32 / (self.largest() / 2) as f32 + 1.0).max(0.0) / 2.0
            }
            (Number::Float, 32) => f32::from_bits(stored),
            (Number::Float, bits) => {
                f16::from_bits((stored << (15 - bits.min(15))) as u16).to_f32()
            }
        }
    }
}
