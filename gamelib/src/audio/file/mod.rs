//! Reads sound files. The format is detected from the contents, because files often have a wrong
//! name.
//!
//! `wav` and `pcm` read uncompressed WAV. `vorbis` and `codecs` split a compressed file into
//! packets, and `packets` plays those packets.

#[cfg(feature = "ogg")]
mod codebooks;
#[cfg(feature = "audio-codecs")]
mod codecs;
#[cfg(feature = "audio-codecs")]
mod decoder;
mod downmix;
mod format;
#[cfg(feature = "ogg")]
mod loop_tags;
#[cfg(feature = "ogg")]
mod ogg_pages;
#[cfg(feature = "ogg")]
mod packets;
mod pcm;
#[cfg(test)]
mod tests;
#[cfg(feature = "ogg")]
mod vorbis;
mod wav;

use super::stream::Source;
use crate::error::{Error, Result};
use format::{Format, without_end_tags, without_start_tags};
use wav::{Encoding, Wav};

/// The advice in the error for a format that cannot be played.
const EXPORT_ADVICE: &str = "export it as WAV (16-bit PCM), Ogg Vorbis, MP3 or FLAC";

/// Returns whether the bytes start like a sound file, even in a format that we cannot play. A text
/// file can start with the same letters as a sound file, but it contains no zero bytes.
pub(super) fn is_sound_file(file: &[u8]) -> bool {
    file.contains(&0) && Format::of(without_start_tags(file)).is_some()
}

pub(super) fn read(file: &[u8]) -> Result<Source> {
    let file = without_start_tags(file);
    match Format::of(file) {
        Some(Format::Wav) => read_wav(&Wav::parse(file)?),
        Some(format) => read_compressed(format, without_end_tags(file)),
        None if file.is_empty() => Err(Error::new("the file is empty")),
        None => Err(Error::new(format!("this is not a sound file: {EXPORT_ADVICE}"))),
    }
}

fn read_wav(wav: &Wav) -> Result<Source> {
    match wav.encoding {
        Encoding::Integer | Encoding::Float => pcm::read(wav),
        Encoding::Mp3 => read_compressed(Format::Mp3, wav.data),
        Encoding::Unsupported(_) => Err(unsupported(&wav.encoding.name())),
        #[cfg(feature = "audio-codecs")]
        _ => codecs::read_wav(wav),
        #[cfg(not(feature = "audio-codecs"))]
        _ => Err(needs_feature(&wav.encoding.name(), "audio-codecs")),
    }
}

#[cfg_attr(not(feature = "ogg"), allow(unused_variables, reason = "nothing decodes the file"))]
fn read_compressed(format: Format, file: &[u8]) -> Result<Source> {
    match format {
        #[cfg(feature = "ogg")]
        Format::OggVorbis => vorbis::read(file),
        #[cfg(not(feature = "ogg"))]
        Format::OggVorbis => Err(needs_feature(format.name(), "ogg")),
        #[cfg(feature = "audio-codecs")]
        Format::Flac => codecs::read_flac(file),
        #[cfg(feature = "audio-codecs")]
        Format::Mp3 => codecs::read_mp3(file),
        #[cfg(not(feature = "audio-codecs"))]
        Format::Flac | Format::Mp3 => Err(needs_feature(format.name(), "audio-codecs")),
        _ => Err(unsupported(format.name())),
    }
}

fn unsupported(format: &str) -> Error {
    Error::new(format!("{format} is not supported: {EXPORT_ADVICE}"))
}

#[cfg(not(feature = "audio-codecs"))]
fn needs_feature(format: &str, feature: &str) -> Error {
    Error::new(format!("{format} needs gamelib-raster's `{feature}` feature: turn it on"))
}
