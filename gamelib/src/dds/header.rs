//! The header: how large the picture is, and where each mip level lies.

use std::ops::Range;

use super::format::{Encoding, Format, PixelFormat};
use crate::error::{Error, Result};
use crate::image::Image;

const LENGTH: usize = 128;
const LENGTH_WITH_DX10: usize = 148;

const HAS_MIP_COUNT: u32 = 0x2_0000;
const RGB_WITH_ALPHA: u32 = 0x41;
const CAPS2_CUBE_FACES: u32 = 0xFC00;
const CAPS2_VOLUME: u32 = 0x20_0000;
const DX10_DIMENSION_1D: u32 = 2;
const DX10_DIMENSION_3D: u32 = 4;
const DX10_MISC_CUBE: u32 = 4;

pub(super) struct Header {
    /// Where the pixels begin.
    pub length: usize,
    pub width: usize,
    pub height: usize,
    pub depth: usize,
    pub layers: usize,
    pub format: Format,
    claimed_mip_levels: usize,
}

impl Header {
    pub fn parse(bytes: &[u8]) -> Result<Self> {
        if !bytes.starts_with(b"DDS ") {
            return Err(Error::new("not a DDS file: it does not begin with `DDS `"));
        }
        let check_length = |needed: usize| match bytes.len() {
            found if found < needed => Err(Error::new(format!(
                "cut short: the DDS header takes {needed} bytes, found {found}"
            ))),
            _ => Ok(()),
        };
        check_length(LENGTH)?;
        let field = |at: usize| u32::from_le_bytes(std::array::from_fn(|i| bytes[at + i]));
        let (mut height, width, claimed_mip_levels) = (field(12), field(16), field(28) as usize);
        let mut pixel_format = PixelFormat {
            flags: field(80),
            four_cc: field(84),
            bits: field(88),
            masks: [field(92), field(96), field(100), field(104)],
        };
        // texconv stores 10-bit red in the low bits, under masks that say blue. Its headers have a
        // depth and a mip count even where there is nothing to count, and no writer's signature.
        let is_texconv =
            field(8) & HAS_MIP_COUNT != 0 && field(24) != 0 && bytes[32..76] == [0; 44];
        if is_texconv
            && pixel_format.flags == RGB_WITH_ALPHA
            && pixel_format.masks[0] == 0x3FF0_0000
        {
            pixel_format.masks.swap(0, 2);
        }

        let (length, format, is_volume, layers) = if pixel_format.announces_dx10() {
            check_length(LENGTH_WITH_DX10)?;
            if field(132) == DX10_DIMENSION_1D {
                height = height.max(1);
            }
            let faces = if field(136) & DX10_MISC_CUBE == 0 { 1 } else { 6 };
            let layers = field(140).max(1).saturating_mul(faces);
            let format = Format::from_dxgi(field(128), field(144))?;
            (LENGTH_WITH_DX10, format, field(132) == DX10_DIMENSION_3D, layers)
        } else {
            let faces = (field(112) & CAPS2_CUBE_FACES).count_ones().max(1);
            (LENGTH, pixel_format.identify()?, field(112) & CAPS2_VOLUME != 0, faces)
        };

        let [width, height, layers] = [width, height, layers].map(|n| n as usize);
        Image::check_size(width, height)?;
        if width == 0 || height == 0 {
            return Err(Error::new(format!(
                "the header says {width}×{height}: there is no picture"
            )));
        }
        let depth = if is_volume { (field(24) as usize).clamp(1, Image::MAX_SIDE) } else { 1 };
        Ok(Self { length, width, height, depth, layers, format, claimed_mip_levels })
    }

    pub fn check_length(&self, file_length: u64) -> Result<()> {
        let (needed, found) = (self.slice_bytes(0), file_length.saturating_sub(self.length as u64));
        if found < needed {
            let Self { width, height, format: Format { name, .. }, .. } = self;
            return Err(Error::new(format!(
                "cut short: {width}×{height} {name} needs {needed} bytes of pixels, found {found}"
            )));
        }
        Ok(())
    }

    pub fn size(&self, level: usize) -> (usize, usize) {
        ((self.width >> level).max(1), (self.height >> level).max(1))
    }

    fn slice_bytes(&self, level: usize) -> u64 {
        let (width, height) = self.size(level);
        match &self.format.encoding {
            Encoding::Channels(layout) => (width * height) as u64 * layout.bytes as u64,
            Encoding::Blocks(kind) => {
                (width.div_ceil(4) * height.div_ceil(4) * kind.bytes()) as u64
            }
        }
    }

    pub fn slices(&self, level: usize) -> usize {
        (self.depth >> level).max(1)
    }

    /// Where the first slice of a level lies, counted from the end of the header.
    pub fn level_bytes(&self, level: usize) -> Range<u64> {
        let start = (0..level).map(|it| self.slice_bytes(it) * self.slices(it) as u64).sum();
        start..start + self.slice_bytes(level)
    }

    pub fn mip_levels(&self, data_length: u64) -> usize {
        let possible = self.width.max(self.height).max(self.depth).ilog2() as usize + 1;
        let end = |level: usize| self.level_bytes(level).end;
        let present = (0..possible).take_while(|&level| end(level) <= data_length).count().max(1);
        // Data that ends exactly with a level has that level, whatever the header claims.
        let fills_the_file = |&levels: &usize| {
            self.level_bytes(levels).start.checked_mul(self.layers as u64) == Some(data_length)
        };
        (1..=present).find(fills_the_file).unwrap_or(self.claimed_mip_levels.clamp(1, present))
    }
}
