//! The stage that turns texels into the bytes of a format.

mod bc6h;
mod bc7;
mod bc7_block;
mod blocks;
mod channels;
mod fast;
mod lanes;
mod line;
mod partitions;
mod quality;

use std::borrow::Cow;

use gamelib::dds::Storage;
use rayon::prelude::*;

use crate::picture::{Picture, Sample, premultiplied};
pub use quality::Quality;

#[derive(Clone, Copy)]
pub(crate) struct EncodeOptions {
    pub quality: Quality,
    pub premultiply: bool,
}

/// The bytes of a picture in an existing DDS file, and which of its blocks the output reuses. In an
/// uncompressed format, a block is one texel.
pub(crate) struct ReusedBlocks {
    pub bytes: Vec<u8>,
    pub is_reused: Vec<bool>,
}

/// Appends `picture` to `file`, using every core. It reports finished texels to `advance`.
pub(crate) fn encode<T: Sample>(
    picture: &Picture<T>,
    storage: &Storage,
    options: EncodeOptions,
    reused: Option<&ReusedBlocks>,
    file: &mut Vec<u8>,
    advance: &(dyn Fn(usize) + Sync),
) {
    let (start, width) = (file.len(), picture.width);
    file.resize(start + storage.bytes(width, picture.height) as usize, 0);
    let (block_bytes, strip_bytes) =
        (storage.bytes(1, 1) as usize, storage.bytes(width, 4) as usize);
    let strips = picture.texels.par_chunks(4 * width);
    let strips = strips.zip(file[start..].par_chunks_mut(strip_bytes)).enumerate();
    strips.for_each(|(number, (strip, out))| {
        let at = number * strip_bytes;
        let (old, is_reused) = reused.map_or((&[][..], &[][..]), |it| {
            (&it.bytes[at..], &it.is_reused[at / block_bytes..][..out.len() / block_bytes])
        });
        if reused.is_none() || is_reused.contains(&false) {
            encode_strip(strip, width, storage, options, out);
        }
        let blocks = out.chunks_mut(block_bytes).zip(old.chunks(block_bytes));
        for ((new, old), _) in blocks.zip(is_reused).filter(|(_, is_reused)| **is_reused) {
            new.copy_from_slice(old);
        }
        advance(strip.len());
    });
}

/// Encodes a strip, which is at most four rows of texels, into `out`.
fn encode_strip<T: Sample>(
    strip: &[[T; 4]],
    width: usize,
    storage: &Storage,
    EncodeOptions { quality, premultiply }: EncodeOptions,
    out: &mut [u8],
) {
    let alpha_bits = storage.channel_bits()[3];
    let strip: Cow<[_]> = match premultiply {
        true => strip.iter().map(|&it| premultiplied(it, alpha_bits)).collect(),
        false => strip.into(),
    };
    match storage {
        Storage::Channels(layout) => channels::encode(layout, &strip, out),
        Storage::Bc6h { signed } => {
            let floats = strip.iter().map(|texel| texel.map(|it| f32::new(it.value())));
            bc6h::encode(&Vec::from_iter(floats), width, *signed, out);
        }
        _ => {
            let is_red = matches!(storage, Storage::Bc4 { .. });
            let bytes = strip.iter().map(|texel| texel.map(T::byte));
            let bytes = bytes.map(|texel| if is_red { [texel[0]; 4] } else { texel });
            blocks::encode(storage, &Vec::from_iter(bytes), width, quality, out);
        }
    }
}
