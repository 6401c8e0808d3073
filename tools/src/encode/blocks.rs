//! Chooses the encoder for a block format. We encode BC7, and BC1 to BC3 at `--quality fast`. The
//! `dds` crate encodes the other cases.

use std::array::from_fn;

use gamelib::dds::Storage;

use super::lanes::{self, LANES, Plane};
use super::quality::Quality;
use super::{bc7, fast};

/// Encodes at most four rows of RGBA `texels` as blocks in `out`.
pub fn encode(
    storage: &Storage,
    texels: &[[u8; 4]],
    width: usize,
    quality: Quality,
    mut out: &mut [u8],
) {
    let bc1 = |it: &_| fast::colors(it, true).map(u64::to_le_bytes);
    let bc2 = |it: &_| with_colors(it, fast::nibbles);
    let bc3 = |it: &_| with_colors(it, fast::channel);
    let bc7 = |it: &_| bc7::encode(it, quality);
    let format = match (storage, quality) {
        (Storage::Bc1, Quality::Fast) => return encode_in_lanes(texels, width, out, bc1),
        (Storage::Bc2, Quality::Fast) => return encode_in_lanes(texels, width, out, bc2),
        (Storage::Bc3, Quality::Fast) => return encode_in_lanes(texels, width, out, bc3),
        (Storage::Bc7, _) => return encode_in_lanes(texels, width, out, bc7),
        (Storage::Bc1, _) => dds::Format::BC1_UNORM,
        (Storage::Bc2, _) => dds::Format::BC2_UNORM,
        (Storage::Bc3, _) => dds::Format::BC3_UNORM,
        (Storage::Bc4 { signed: false }, _) => dds::Format::BC4_UNORM,
        (Storage::Bc4 { signed: true }, _) => dds::Format::BC4_SNORM,
        (Storage::Bc5 { signed: false }, _) => dds::Format::BC5_UNORM,
        (Storage::Bc5 { signed: true }, _) => dds::Format::BC5_SNORM,
        _ => unreachable!("the caller encodes the other formats"),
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

fn with_colors(planes: &[Plane; 4], alpha: impl Fn(&Plane) -> [u64; LANES]) -> [[u8; 16]; LANES] {
    let (alphas, colors) = (alpha(&planes[3]), fast::colors(planes, false));
    from_fn(|lane| (u128::from(colors[lane]) << 64 | u128::from(alphas[lane])).to_le_bytes())
}

/// Calls `encode` with one block in each lane. It repeats the picture's edges to fill a block.
fn encode_in_lanes<const BYTES: usize>(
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
        // Sprites often have wide areas of one colour, where the previous blocks can be used again.
        if previous != Some(tile) {
            (previous, blocks) = (Some(tile), encode(&lanes::planes(tile.each_ref())));
        }
        out.copy_from_slice(&blocks.as_flattened()[..out.len()]);
    }
}
