//! A DDS header as its words. The library reads what decoding needs; this is the rest, and writing.
//!
//! A result starts from its original's words, so whatever else a game keeps there comes along.

use gamelib::Dds;

use crate::codec::Codec;
use crate::format::{PixelFormat, four_cc};

const SIZE: usize = 1;
const FLAGS: usize = 2;
const HEIGHT: usize = 3;
const WIDTH: usize = 4;
const PITCH: usize = 5;
const DEPTH: usize = 6;
const MIP_COUNT: usize = 7;
const SIGNATURE: usize = 17;
const FORMAT_SIZE: usize = 19;
const FORMAT_FLAGS: usize = 20;
const FOUR_CC: usize = 21;
const ALPHA_MASK: usize = 26;
const CAPS: usize = 27;
const CAPS2: usize = 28;
const DIMENSION: usize = 33;
const MISC: usize = 34;
const ARRAY_SIZE: usize = 35;
const ALPHA_MODE: usize = 36;
const LEGACY_WORDS: usize = 32;
pub(crate) const LONGEST: usize = 148;

const HAS_SIZE_AND_FORMAT: u32 = 0x1007;
const HAS_PITCH: u32 = 0x8;
const HAS_MIP_COUNT: u32 = 0x2_0000;
const HAS_LINEAR_SIZE: u32 = 0x8_0000;
const HAS_DEPTH: u32 = 0x80_0000;
const CAPS_COMPLEX: u32 = 0x8;
const CAPS_TEXTURE: u32 = 0x1000;
const CAPS_MIPMAP: u32 = 0x40_0000;
const CAPS2_CUBE: u32 = 0x200;
const CAPS2_FACES: u32 = 0xFC00;
const CAPS2_VOLUME: u32 = 0x20_0000;
const MISC_CUBE: u32 = 4;
/// Any of these format flags says that the alpha mask is meant.
const FLAGS_OF_ALPHA: u32 = 0x8_0003;
/// NVIDIA's tools keep an sRGB flag in the legacy header.
const NVIDIA_SRGB: u32 = 0x4000_0000;

/// What the pictures of a file are to each other.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Kind {
    Picture,
    Array,
    /// One cube map, or an array of them.
    Cube,
    Volume,
}

impl Kind {
    /// What one picture of such a file is called.
    pub fn part(self) -> &'static str {
        match self {
            Self::Picture | Self::Array => "item",
            Self::Cube => "face",
            Self::Volume => "slice",
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum AlphaMode {
    Straight = 0,
    Premultiplied = 2,
    Opaque = 3,
    Data = 4,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Shape {
    pub kind: Kind,
    pub size: (usize, usize),
    pub pictures: usize,
    pub levels: usize,
}

impl Shape {
    pub fn size_at(self, level: usize) -> (usize, usize) {
        ((self.size.0 >> level).max(1), (self.size.1 >> level).max(1))
    }

    pub fn pictures_at(self, level: usize) -> usize {
        if self.kind == Kind::Volume { (self.pictures >> level).max(1) } else { self.pictures }
    }

    pub fn has_all_mips(self) -> bool {
        self.levels > 1 && self.levels == self.all_levels()
    }

    /// How many levels there are down to one texel.
    pub fn all_levels(self) -> usize {
        let depth = if self.kind == Kind::Volume { self.pictures } else { 1 };
        self.size.0.max(self.size.1).max(depth).max(1).ilog2() as usize + 1
    }
}

#[derive(Clone, PartialEq)]
pub(crate) struct Header(Vec<u32>);

impl Header {
    pub fn read(bytes: &[u8]) -> Self {
        Self(bytes.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect())
    }

    pub fn legacy(format: PixelFormat) -> Self {
        let mut words = vec![0; LEGACY_WORDS];
        words[0] = u32::from_le_bytes(*b"DDS ");
        words[FORMAT_FLAGS..CAPS].copy_from_slice(&format);
        Self(words)
    }

    /// Straight alpha is written as "unknown", which is the only mode that older readers accept.
    pub fn dx10(dxgi_format: u32, alpha: AlphaMode) -> Self {
        let Self(mut words) = Self::legacy(four_cc(b"DX10"));
        words.extend([dxgi_format, 0, 0, 0, alpha as u32]);
        Self(words)
    }

    pub fn is_dx10(&self) -> bool {
        self.0.len() > LEGACY_WORDS
    }

    /// The name that the library gives to the format.
    pub fn format_name(&self) -> String {
        Dds::parse_start(&self.of_one_picture((1, 1)), u64::MAX)
            .map(|dds| dds.format().into())
            .expect("a header that was checked or is our own")
    }

    /// How the texels are stored. A header whose masks overlap has no such description.
    pub fn codec(&self) -> Option<Codec> {
        let start = self.of_one_picture((4, 4));
        let dds = Dds::parse_start(&start, u64::MAX).ok()?;
        let stored = dds.picture_bytes(0, 0).ok()?;
        Codec::named(dds.format()).filter(|it| it.bytes((4, 4)) as u64 == stored.end - stored.start)
    }

    pub fn has_unflagged_alpha(&self) -> bool {
        let has_masks = matches!(self.codec(), Some(Codec::Layout(_))) && !self.is_dx10();
        has_masks && self.0[ALPHA_MASK] != 0 && self.0[FORMAT_FLAGS] & FLAGS_OF_ALPHA == 0
    }

    /// Stops saying that colour is multiplied by alpha, so that a decoder gives the stored values.
    pub fn forget_premultiplied(&mut self) {
        if let Some(mode) = self.0.get_mut(ALPHA_MODE) {
            *mode = AlphaMode::Straight as u32;
        } else {
            let straight = if self.format_name() == "DXT2" { b"DXT3" } else { b"DXT5" };
            self.0[FOUR_CC] = u32::from_le_bytes(*straight);
        }
    }

    /// A legacy cube map may lack some faces. This one gets those that `other` has.
    pub fn copy_faces(&mut self, other: &Self) {
        self.0[CAPS2] = other.0[CAPS2] & CAPS2_FACES;
    }

    pub fn bytes(&self) -> Vec<u8> {
        self.0.iter().flat_map(|word| word.to_le_bytes()).collect()
    }

    pub fn is_srgb(&self) -> bool {
        let is_nvidia = self.0[SIGNATURE].to_le_bytes() == *b"NVTT";
        self.format_name().ends_with("_SRGB")
            || is_nvidia && self.0[FORMAT_FLAGS] & NVIDIA_SRGB != 0
    }

    pub fn alpha_mode(&self) -> AlphaMode {
        match self.0.get(ALPHA_MODE).map(|word| word & 7) {
            Some(2) => AlphaMode::Premultiplied,
            Some(3) => AlphaMode::Opaque,
            Some(4) => AlphaMode::Data,
            None if matches!(&*self.format_name(), "DXT2" | "DXT4") => AlphaMode::Premultiplied,
            _ => AlphaMode::Straight,
        }
    }

    pub fn is_cube(&self) -> bool {
        self.0.get(MISC).map_or(self.0[CAPS2] & CAPS2_FACES, |misc| misc & MISC_CUBE) != 0
    }

    /// The header as it is, but for a size. With one picture's bytes behind it, that is a DDS file.
    pub fn of_one_picture(&self, (width, height): (usize, usize)) -> Vec<u8> {
        let mut words = self.0.clone();
        (words[WIDTH], words[HEIGHT]) = (width as u32, height as u32);
        Self(words).bytes()
    }

    /// The header of a whole file, with every size, count and flag as the specification wants it.
    pub fn write(&self, shape: Shape, codec: &Codec) -> Vec<u8> {
        let Shape { kind, size, pictures, levels } = shape;
        let only_if = |condition: bool, bits: u32| if condition { bits } else { 0 };
        let (is_cube, is_volume) = (kind == Kind::Cube, kind == Kind::Volume);
        let (pitch_flag, pitch) = match codec.is_blocks() {
            true => (HAS_LINEAR_SIZE, codec.bytes(size)),
            false => (HAS_PITCH, codec.bytes((size.0, 1))),
        };
        let mut words = self.0.clone();
        (words[SIZE], words[FORMAT_SIZE], words[PITCH]) = (124, 32, pitch as u32);
        let counts_mips = levels > 1 || words[FLAGS] & HAS_MIP_COUNT != 0;
        words[FLAGS] = HAS_SIZE_AND_FORMAT
            | pitch_flag
            | only_if(counts_mips, HAS_MIP_COUNT)
            | only_if(is_volume, HAS_DEPTH);
        words[MIP_COUNT] = only_if(counts_mips || words[MIP_COUNT] != 0, levels as u32);
        words[DEPTH] = if is_volume { pictures as u32 } else { words[DEPTH].min(1) };
        words[CAPS] = CAPS_TEXTURE
            | only_if(levels > 1, CAPS_MIPMAP)
            | only_if(levels > 1 || is_cube || is_volume, CAPS_COMPLEX);
        // A legacy cube map may lack some faces.
        let faces = if pictures < 6 { words[CAPS2] & CAPS2_FACES } else { CAPS2_FACES };
        words[CAPS2] = only_if(is_cube, CAPS2_CUBE | faces) | only_if(is_volume, CAPS2_VOLUME);
        if self.is_dx10() {
            let is_line = words[DIMENSION] == 2 && size.1 == 1 && !is_cube;
            words[DIMENSION] = if is_volume { 4 } else { 3 - u32::from(is_line) };
            words[MISC] = only_if(is_cube, MISC_CUBE);
            let items = if is_volume { 1 } else { pictures / if is_cube { 6 } else { 1 } };
            words[ARRAY_SIZE] = items as u32;
        }
        Self(words).of_one_picture(size)
    }

    /// Says that there is one mip level, where a header would otherwise say nothing of them.
    pub fn count_mips(&mut self) {
        self.0[MIP_COUNT] = 1;
    }
}
