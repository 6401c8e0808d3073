//! The words of a DDS header. The library reads the fields that decoding needs. This file reads the
//! other fields, and writes headers.
//!
//! With `--like`, the output starts as a copy of the original's words, so it keeps any data that a
//! game has put there.

use gamelib::Result;
use gamelib::dds::{AlphaMode, PixelFormat, Storage};

use crate::format::{FormatFields, four_cc};
use crate::picture::Precision;

// These constants are the positions of the header's fields, counted in 32-bit words.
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
const DXGI_FORMAT: usize = 32;
const DIMENSION: usize = 33;
const MISC: usize = 34;
const ARRAY_SIZE: usize = 35;
const LEGACY_WORDS: usize = 32;
pub(crate) const MAX_HEADER_BYTES: usize = 148;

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
/// Each of these format flags says that the alpha mask is valid.
const ALPHA_FLAGS: u32 = 0x8_0003;
/// NVIDIA's tools keep an sRGB flag in the legacy header.
const NVIDIA_SRGB: u32 = 0x4000_0000;

/// How the pictures of a file belong together.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum Kind {
    #[default]
    Picture,
    Array,
    /// One cube map, or an array of cube maps.
    Cube,
    Volume,
}

impl Kind {
    /// The word for one picture of this kind of file.
    pub fn part(self) -> &'static str {
        match self {
            Self::Picture | Self::Array => "item",
            Self::Cube => "face",
            Self::Volume => "slice",
        }
    }
}

/// The size of a texture, and its numbers of pictures and mip levels.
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

    /// The number of slices in level 0. Only a volume has more than one.
    pub fn depth(self) -> usize {
        if self.kind == Kind::Volume { self.pictures } else { 1 }
    }

    pub fn has_all_mips(self) -> bool {
        self.levels > 1 && self.levels == self.all_levels()
    }

    /// The number of mip levels down to a size of 1×1.
    pub fn all_levels(self) -> usize {
        self.size.0.max(self.size.1).max(self.depth()).max(1).ilog2() as usize + 1
    }
}

#[derive(Clone, PartialEq)]
pub(crate) struct Header {
    words: Vec<u32>,
    pub format: PixelFormat,
}

impl Header {
    pub fn read(file: &[u8]) -> Result<Self> {
        let gamelib::dds::Header { format, length, .. } = gamelib::dds::Header::read(file)?;
        let words = file[..length].as_chunks().0.iter().copied().map(u32::from_le_bytes).collect();
        Ok(Self { words, format })
    }

    pub fn legacy(fields: FormatFields) -> Self {
        Self::new(fields, &[])
    }

    /// Straight alpha is written as "unknown", because older readers accept only that value.
    pub fn dx10(dxgi_format: u32, alpha: AlphaMode) -> Self {
        Self::new(four_cc(b"DX10"), &[dxgi_format, 0, 0, 0, alpha as u32])
    }

    fn new(fields: FormatFields, dx10_words: &[u32]) -> Self {
        let mut words = [&[0; LEGACY_WORDS], dx10_words].concat();
        words[0] = u32::from_le_bytes(*b"DDS ");
        words[FORMAT_FLAGS..CAPS].copy_from_slice(&fields);
        Self::read(&to_bytes(&words)).expect("a complete header")
    }

    pub fn is_dx10(&self) -> bool {
        self.words.len() > LEGACY_WORDS
    }

    /// The FourCC in capital letters, and the DXGI number if this is a DX10 header.
    pub fn format_codes(&self) -> ([u8; 4], Option<u32>) {
        let four_cc = self.words[FOUR_CC].to_le_bytes().map(|it| it.to_ascii_uppercase());
        (four_cc, self.words.get(DXGI_FORMAT).copied())
    }

    /// Such a file can be read, but it cannot be written.
    pub fn has_overlapping_masks(&self) -> bool {
        let Storage::Channels(layout) = &self.format.storage else { return false };
        layout.channels().windows(2).any(|pair| pair[0].shift + pair[0].bits > pair[1].shift)
    }

    pub fn precision(&self) -> Precision {
        let storage = &self.format.storage;
        match storage.channel_bits().into_iter().max() {
            Some(17..) if storage.is_float() => Precision::Float,
            _ if storage.is_float() => Precision::Half,
            Some(9..) if !self.has_overlapping_masks() => Precision::Deep,
            _ => Precision::Byte,
        }
    }

    pub fn has_unflagged_alpha(&self) -> bool {
        let has_masks = matches!(self.format.storage, Storage::Channels(_)) && !self.is_dx10();
        has_masks && self.words[ALPHA_MASK] != 0 && self.words[FORMAT_FLAGS] & ALPHA_FLAGS == 0
    }

    /// A legacy cube map may lack some faces. This function copies the list of faces from `other`.
    pub fn copy_faces(&mut self, other: &Self) {
        self.words[CAPS2] = other.words[CAPS2] & CAPS2_FACES;
    }

    pub fn bytes(&self) -> Vec<u8> {
        to_bytes(&self.words)
    }

    pub fn is_srgb(&self) -> bool {
        let is_nvidia = self.words[SIGNATURE].to_le_bytes() == *b"NVTT";
        self.format.is_srgb || is_nvidia && self.words[FORMAT_FLAGS] & NVIDIA_SRGB != 0
    }

    pub fn is_cube(&self) -> bool {
        self.words.get(MISC).map_or(self.words[CAPS2] & CAPS2_FACES, |misc| misc & MISC_CUBE) != 0
    }

    /// Returns the header for a file of this shape, with correct sizes, counts and flags.
    pub fn write(&self, shape: Shape) -> Vec<u8> {
        let Shape { kind, size: (width, height), pictures, levels } = shape;
        let only_if = |condition: bool, bits: u32| if condition { bits } else { 0 };
        let (is_cube, is_volume) = (kind == Kind::Cube, kind == Kind::Volume);
        let (pitch_flag, pitch) = match &self.format.storage {
            storage @ Storage::Channels(_) => (HAS_PITCH, storage.bytes(width, 1)),
            storage => (HAS_LINEAR_SIZE, storage.bytes(width, height)),
        };
        let mut words = self.words.clone();
        (words[SIZE], words[FORMAT_SIZE], words[PITCH]) = (124, 32, pitch as u32);
        (words[WIDTH], words[HEIGHT]) = (width as u32, height as u32);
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
            let is_line = words[DIMENSION] == 2 && height == 1 && !is_cube;
            words[DIMENSION] = if is_volume { 4 } else { 3 - u32::from(is_line) };
            words[MISC] = only_if(is_cube, MISC_CUBE);
            let items = if is_volume { 1 } else { pictures / if is_cube { 6 } else { 1 } };
            words[ARRAY_SIZE] = items as u32;
        }
        to_bytes(&words)
    }

    /// Makes `write` store the mip count even if there is only one level.
    pub fn set_mip_count(&mut self) {
        self.words[MIP_COUNT] = 1;
    }
}

fn to_bytes(words: &[u32]) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_le_bytes()).collect()
}
