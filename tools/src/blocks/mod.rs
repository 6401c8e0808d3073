//! Block compression. BC6H, BC7 and the fast BC1 to BC3 are encoded here, and the rest by the `dds` crate.

pub mod bc6h;
mod bc7;
mod bc7_block;
mod lanes;
mod line;
mod partitions;
mod quality;
mod quick;

use std::array::from_fn;

use lanes::{LANES, Plane};
pub use quality::Quality;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Blocks {
    Bc1,
    Bc2,
    Bc3,
    Bc4 { signed: bool },
    Bc5 { signed: bool },
    Bc7,
}

impl Blocks {
    pub fn bytes(self) -> usize {
        if matches!(self, Self::Bc1 | Self::Bc4 { .. }) { 8 } else { 16 }
    }

    /// Fills `out` with the blocks of up to four rows of RGBA `texels`.
    pub fn encode(self, texels: &[[u8; 4]], width: usize, quality: Quality, mut out: &mut [u8]) {
        let format = match (self, quality) {
            (Self::Bc7, _) => return by_lanes(texels, width, out, |it| bc7::encode(it, quality)),
            (Self::Bc1, Quality::Fast) => {
                return by_lanes(texels, width, out, |it| {
                    quick::colors(it, true).map(u64::to_le_bytes)
                });
            }
            (Self::Bc2, Quality::Fast) => {
                return by_lanes(texels, width, out, |it| with_colors(quick::nibbles(&it[3]), it));
            }
            (Self::Bc3, Quality::Fast) => {
                return by_lanes(texels, width, out, |it| with_colors(quick::channel(&it[3]), it));
            }
            (Self::Bc1, _) => dds::Format::BC1_UNORM,
            (Self::Bc2, _) => dds::Format::BC2_UNORM,
            (Self::Bc3, _) => dds::Format::BC3_UNORM,
            (Self::Bc4 { signed: false }, _) => dds::Format::BC4_UNORM,
            (Self::Bc4 { signed: true }, _) => dds::Format::BC4_SNORM,
            (Self::Bc5 { signed: false }, _) => dds::Format::BC5_UNORM,
            (Self::Bc5 { signed: true }, _) => dds::Format::BC5_SNORM,
        };
        let mut options = dds::EncodeOptions::default();
        options.parallel = false;
        options.quality = match quality {
            Quality::Fast => dds::CompressionQuality::Fast,
            Quality::Normal => dds::CompressionQuality::Normal,
            Quality::Best => dds::CompressionQuality::High,
        };
        let size = dds::Size::new(width as u32, (texels.len() / width) as u32);
        let view = dds::ImageView::new(texels.as_flattened(), size, dds::ColorFormat::RGBA_U8);
        dds::encode(&mut out, view.expect("4 bytes a texel"), format, None, &options)
            .expect("room for one row of blocks");
    }
}

fn with_colors(alphas: [u64; LANES], planes: &[Plane; 4]) -> [[u8; 16]; LANES] {
    let colors = quick::colors(planes, false);
    from_fn(|lane| (u128::from(colors[lane]) << 64 | u128::from(alphas[lane])).to_le_bytes())
}

/// Hands `encode` one block for each lane. Past the right and bottom edges, the edge is repeated.
fn by_lanes<const BYTES: usize>(
    texels: &[[u8; 4]],
    width: usize,
    out: &mut [u8],
    encode: impl Fn(&[Plane; 4]) -> [[u8; BYTES]; LANES],
) {
    let rows: [_; 4] = from_fn(|y| &texels[(y * width).min(texels.len() - width)..][..width]);
    let (mut previous, mut blocks) = (None, [[0; BYTES]; LANES]);
    for (left, out) in (0..).step_by(4 * LANES).zip(out.chunks_mut(BYTES * LANES)) {
        let tile = rows.map(|row| match row[left..].first_chunk() {
            Some(whole) => *whole,
            None => from_fn(|x| row[(left + x).min(width - 1)]),
        });
        // Sprites and interfaces have wide areas of one colour.
        if previous != Some(tile) {
            (previous, blocks) = (Some(tile), encode(&lanes::planes(tile.each_ref())));
        }
        out.copy_from_slice(&blocks.as_flattened()[..out.len()]);
    }
}
