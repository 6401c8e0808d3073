//! Reading uncompressed WAV files: a list of chunks, of which `fmt ` says how to read `data`.
//!
//! It is not left to a crate because `hound` loses its place after a chunk of odd length, and both
//! it and `symphonia` know only one of the two ways to keep 24 bits in 32.

use super::stream::tame;

const INTEGER: u16 = 1;
const FLOAT: u16 = 3;
/// The real kind of sample then comes later in the chunk.
const EXTENSIBLE: u16 = 0xFFFE;
/// What a program that writes to a pipe puts for a length that it cannot know.
const UNKNOWN_LENGTHS: [usize; 3] = [0xFFFF_FFFF, 0x7FFF_FFFF, 0x7FFF_F000];

/// The samples, left and right, and how many there are in a second.
pub(super) fn read(file: &[u8]) -> Result<(Vec<[f32; 2]>, u32), String> {
    let [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'A', b'V', b'E', chunks @ ..] = file else {
        return Err("it does not begin with RIFF and WAVE".into());
    };
    let format = chunk(chunks, "fmt ")?;
    let word =
        |at: usize| format.get(at..at + 2).map_or(0, |it| u16::from_le_bytes([it[0], it[1]]));
    let (channels, stride, bits) =
        (usize::from(word(2)), usize::from(word(12)), usize::from(word(14)));
    let (rate, is_extensible) =
        (u32::from(word(4)) | u32::from(word(6)) << 16, word(0) == EXTENSIBLE);
    let kind = word(if is_extensible { 24 } else { 0 });
    let width = stride.checked_div(channels).unwrap_or(0);
    let level: fn(&[u8]) -> f32 = match (kind, width) {
        _ if rate == 0 => return Err("its rate is 0 Hz".into()),
        (INTEGER, 1) => |bytes| (f32::from(bytes[0]) - 128.0) / 128.0,
        // ALSA's recorder leaves the top byte empty. The specification leaves the bottom one.
        (INTEGER, 4) if bits == 24 && !is_extensible => |bytes| fraction(&bytes[..3]),
        (INTEGER, 2..=4) => fraction,
        (FLOAT, 4) => |bytes| f32::from_le_bytes(std::array::from_fn(|at| bytes[at])),
        (FLOAT, 8) => |bytes| f64::from_le_bytes(std::array::from_fn(|at| bytes[at])) as f32,
        (INTEGER | FLOAT, _) => return Err(format!("{channels} channels of {bits} bits")),
        _ => return Err("it is compressed".into()),
    };
    let pair =
        |all: &[u8]| [0, width * (channels - 1).min(1)].map(|at| tame(level(&all[at..at + width])));
    Ok((chunk(chunks, "data")?.chunks_exact(stride).map(pair).collect(), rate))
}

/// A signed integer of up to four bytes, as a part of its full scale.
fn fraction(bytes: &[u8]) -> f32 {
    let mut wide = [0; 4];
    wide[4 - bytes.len()..].copy_from_slice(bytes);
    i32::from_le_bytes(wide) as f32 / -(i32::MIN as f32)
}

fn chunk<'a>(mut rest: &'a [u8], wanted: &str) -> Result<&'a [u8], String> {
    while let Some((&[a, b, c, d, ref length @ ..], after)) = rest.split_first_chunk::<8>() {
        let length = u32::from_le_bytes(*length) as usize;
        let (body, next) = match after.split_at_checked(length) {
            Some(parts) => parts,
            None if UNKNOWN_LENGTHS.contains(&length) => (after, &[][..]),
            None => break,
        };
        if [a, b, c, d] == wanted.as_bytes() {
            return Ok(body);
        }
        // A zero follows a chunk of odd length, though some programs leave it out.
        rest = if length % 2 == 1 { next.strip_prefix(&[0]).unwrap_or(next) } else { next };
    }
    Err(format!("it is cut short before the end of its `{}` chunk", wanted.trim_end()))
}
