//! Plays an uncompressed WAV file, in which each level is an integer or a float.

use std::sync::Arc;

use super::downmix::Downmix;
use super::wav::{Encoding, Wav};
use crate::audio::stream::{Source, Stream};
use crate::error::{Error, Result};

#[derive(Clone)]
struct PcmStream {
    data: Arc<[u8]>,
    /// The position of the next sample, in bytes.
    offset: usize,
    /// The number of bytes in one level.
    width: usize,
    /// The number of bytes in the levels of all channels.
    stride: usize,
    level: fn(&[u8]) -> f32,
    downmix: Downmix,
}

pub(super) fn read(wav: &Wav) -> Result<Source> {
    let width = width(wav);
    let level: fn(&[u8]) -> f32 = match (wav.encoding, width) {
        (Encoding::Integer, 1) => |bytes| (f32::from(bytes[0]) - 128.0) / 128.0,
        (Encoding::Integer, 4) if has_empty_top_bytes(wav) => |bytes| fraction(&bytes[..3]),
        (Encoding::Integer, 2..=8) => fraction,
        (Encoding::Float, 4) => |bytes| f32::from_le_bytes(std::array::from_fn(|at| bytes[at])),
        (Encoding::Float, 8) => {
            |bytes| f64::from_le_bytes(std::array::from_fn(|at| bytes[at])) as f32
        }
        _ => {
            let problem = format!("this WAV file has samples of {} bits", wav.bits);
            return Err(Error::new(format!("{problem}: export it as 16-bit PCM")));
        }
    };
    let downmix = Downmix::new(wav.channels, wav.channel_mask.unwrap_or(0).into());
    let stride = width * wav.channels;
    let length = (wav.data.len() / stride) as u64;
    let start = PcmStream { data: wav.data.into(), offset: 0, width, stride, level, downmix };
    let open = move || -> Box<dyn Stream> { Box::new(start.clone()) };
    Ok(Source { rate: wav.rate, length, loop_range: 0..length, open: Box::new(open) })
}

/// Returns the bytes of one level. The header's block alignment should give this number, but it is
/// often wrong. So we use it only when the number of bits is ambiguous: 24 bits can be stored in
/// three or in four bytes.
fn width(wav: &Wav) -> usize {
    let bytes_per_second = |width: u64| width * wav.channels as u64 * u64::from(wav.rate);
    let is_padded = wav.block_size == 4 * wav.channels
        && bytes_per_second(3) != u64::from(wav.bytes_per_second);
    match wav.bits.div_ceil(8) {
        0 => wav.block_size / wav.channels,
        3 if is_padded => 4,
        width => width,
    }
}

/// The specification puts 24 bits into the top three of four bytes. ALSA's recorder puts them into
/// the bottom three, and the top byte then holds only zeros or the sign.
fn has_empty_top_bytes(wav: &Wav) -> bool {
    let is_empty = |&[_, _, _, top]: &[u8; 4]| top == 0 || top == 0xFF;
    wav.bits == 24 && wav.channel_mask.is_none() && wav.data.as_chunks().0.iter().all(is_empty)
}

/// Converts a signed integer of up to eight bytes to a level from −1 to 1.
fn fraction(bytes: &[u8]) -> f32 {
    let wide = bytes.iter().fold(0, |wide, &byte| wide >> 8 | u64::from(byte) << 56);
    wide as i64 as f32 / -(i64::MIN as f32)
}

impl Stream for PcmStream {
    fn next(&mut self) -> Option<[f32; 2]> {
        let sample = self.data.get(self.offset..self.offset + self.stride)?;
        self.offset += self.stride;
        Some(self.downmix.mix(sample.chunks_exact(self.width).map(self.level)))
    }

    fn seek(&mut self, position: u64) {
        self.offset = position as usize * self.stride;
    }
}
