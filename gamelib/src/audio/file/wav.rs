//! The structure of a WAV file: a list of chunks, of which `fmt ` says how to read `data`.
//!
//! We do not use a crate for this, so that uncompressed WAV needs no feature. Also, many programs
//! write wrong lengths into the header, and the crates trust those lengths.

use crate::audio::stream::check_rate;
use crate::error::{Error, Result};

/// This code means that the real encoding comes later in the `fmt ` chunk.
const EXTENSIBLE: u16 = 0xFFFE;
const SHORTEST_FORMAT_CHUNK: usize = 16;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Encoding {
    Integer,
    Float,
    ALaw,
    MuLaw,
    MicrosoftAdpcm,
    ImaAdpcm,
    Mp3,
    Unsupported(u16),
}

impl Encoding {
    fn from_code(code: u16) -> Self {
        match code {
            0x01 => Self::Integer,
            0x02 => Self::MicrosoftAdpcm,
            0x03 => Self::Float,
            0x06 => Self::ALaw,
            0x07 => Self::MuLaw,
            0x11 => Self::ImaAdpcm,
            0x50 | 0x55 => Self::Mp3,
            other => Self::Unsupported(other),
        }
    }

    pub fn name(self) -> String {
        let name = match self {
            Self::Integer | Self::Float => "PCM",
            Self::ALaw => "A-law",
            Self::MuLaw => "mu-law",
            Self::MicrosoftAdpcm => "Microsoft ADPCM",
            Self::ImaAdpcm => "IMA ADPCM",
            Self::Mp3 => "MP3",
            Self::Unsupported(0x20) => "Yamaha ADPCM",
            Self::Unsupported(0x31) => "GSM",
            Self::Unsupported(0xFF) => "AAC",
            Self::Unsupported(0x160..=0x163) => "WMA",
            Self::Unsupported(code) => &format!("the encoding {code:#06X}"),
        };
        format!("{name} in a WAV file")
    }
}

/// The values in the header. Only the rate and the number of channels have been checked.
pub(super) struct Wav<'a> {
    pub encoding: Encoding,
    pub channels: usize,
    pub rate: u32,
    pub bytes_per_second: u32,
    /// The "block alignment": the bytes of one sample of all channels, or of one ADPCM block.
    pub block_size: usize,
    pub bits: usize,
    /// A bit for each loudspeaker that has a channel. Only an extensible header has it.
    pub channel_mask: Option<u32>,
    pub data: &'a [u8],
}

impl<'a> Wav<'a> {
    pub fn parse(file: &'a [u8]) -> Result<Self> {
        let missing = |name: &str| {
            Error::new(format!(
                "this WAV file is cut short before its `{name}` chunk: copy or export it again"
            ))
        };
        let format = match find_chunk(file, b"fmt ") {
            Some((length, rest)) => &rest[..length.min(rest.len())],
            None => &[],
        };
        if format.len() < SHORTEST_FORMAT_CHUNK {
            return Err(missing("fmt"));
        }
        let word =
            |at: usize| format.get(at..at + 2).map_or(0, |it| u16::from_le_bytes([it[0], it[1]]));
        let double_word = |at: usize| u32::from(word(at)) | u32::from(word(at + 2)) << 16;
        let is_extensible = word(0) == EXTENSIBLE;
        let wav = Self {
            encoding: Encoding::from_code(word(if is_extensible { 24 } else { 0 })),
            channels: word(2).into(),
            rate: double_word(4),
            bytes_per_second: double_word(8),
            block_size: word(12).into(),
            bits: word(14).into(),
            channel_mask: is_extensible.then(|| double_word(20)),
            data: data(file).ok_or_else(|| missing("data"))?,
        };
        if wav.channels == 0 {
            return Err(Error::new("this WAV file states 0 channels: export it again"));
        }
        check_rate(wav.rate).map(|()| wav)
    }
}

/// Returns the bytes of the samples. A program that writes to a pipe cannot go back to write the
/// length. It writes 0 or a number that is too large. In that case, the samples continue to the end
/// of the file.
fn data(file: &[u8]) -> Option<&[u8]> {
    let (mut length, rest) = find_chunk(file, b"data")?;
    // RF64 keeps the real length in a chunk of its own, in 64 bits.
    if let Some((_, sizes)) = find_chunk(file, b"ds64")
        && length == u32::MAX as usize
    {
        let stated = u64::from_le_bytes(*sizes.get(8..)?.first_chunk()?);
        length = usize::try_from(stated).unwrap_or(usize::MAX);
    }
    match length {
        0 if !starts_with_chunk(rest) => Some(rest),
        1.. if rest.is_empty() => None,
        _ => Some(&rest[..length.min(rest.len())]),
    }
}

/// Finds a chunk. Returns the length in its header, and the rest of the file from the start of its
/// body.
fn find_chunk<'a>(file: &'a [u8], wanted: &[u8; 4]) -> Option<(usize, &'a [u8])> {
    let mut rest = file.get(b"RIFF....WAVE".len()..)?;
    loop {
        let (name, length, body) = chunk_header(rest)?;
        if name == wanted {
            return Some((length, body));
        }
        rest = body.get(length..)?;
        // One byte of padding follows a chunk of odd length, but some programs leave it out.
        if length % 2 == 1 && !rest.starts_with(wanted) && !starts_with_chunk(rest) {
            rest = rest.get(1..)?;
        }
    }
}

fn chunk_header(bytes: &[u8]) -> Option<(&[u8; 4], usize, &[u8])> {
    let (name, rest) = bytes.split_first_chunk()?;
    let (length, body) = rest.split_first_chunk()?;
    Some((name, u32::from_le_bytes(*length) as usize, body))
}

fn starts_with_chunk(bytes: &[u8]) -> bool {
    chunk_header(bytes).is_some_and(|(name, length, body)| {
        name.iter().all(|letter| (b' '..=b'~').contains(letter)) && length <= body.len()
    })
}
