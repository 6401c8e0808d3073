//! Splits FLAC, MP3 and compressed WAV files into packets. These formats need the `audio-codecs`
//! feature.

use std::ops::Range;

use symphonia::core::audio::Channels;
use symphonia::core::codecs::audio::AudioCodecParameters;
use symphonia::core::codecs::audio::well_known::{
    CODEC_ID_ADPCM_IMA_WAV, CODEC_ID_ADPCM_MS, CODEC_ID_PCM_ALAW, CODEC_ID_PCM_MULAW,
};
use symphonia::core::errors::Error as CrateError;
use symphonia::core::formats::{FormatReader, Track};
use symphonia::core::io::{MediaSourceStream, ReadOnlySource};
use symphonia::default::formats::{FlacReader, MpaReader};

use super::decoder::new_decoder;
use super::format::Mp3Header;
use super::packets::{self, Part, damage_error};
use super::wav::{Encoding, Wav};
use crate::audio::stream::Source;
use crate::error::{Error, Result};

/// Other data in an MP3 file can look like frames. If there are more such frames than this number,
/// they are real sound.
const MAX_FALSE_FRAMES: usize = 16;
/// In a frame's header, this value means a "free format" bit rate, which `symphonia` cannot read.
const FREE_BIT_RATE: u8 = 0;
/// A-law and mu-law have no blocks, so they are cut into packets of about this many bytes.
const PACKET_BYTES: usize = 2048;

fn explain(format: &str, cause: CrateError) -> Error {
    match cause {
        CrateError::IoError(_) => damage_error(format, "is cut short or damaged"),
        cause => damage_error(format, &format!("cannot be read ({cause})")),
    }
}

/// Returns a stream in which `symphonia` cannot seek. If it could seek, it would guess the length
/// of an MP3 file from the first frames, and ignore everything after that length.
fn stream_of(file: &[u8]) -> MediaSourceStream<'_> {
    MediaSourceStream::new(Box::new(ReadOnlySource::new(file)), Default::default())
}

/// Returns the name and the value of each tag in the file.
fn tags_of(reader: &mut dyn FormatReader) -> Vec<(String, String)> {
    let metadata = reader.metadata();
    let tags = metadata.current().map_or(&[][..], |revision| &revision.media.tags);
    tags.iter().map(|tag| (tag.raw.key.clone(), tag.raw.value.to_string())).collect()
}

fn part(codec: AudioCodecParameters, packets: Vec<(Box<[u8]>, u64)>, audible: Range<u64>) -> Part {
    let rate = codec.sample_rate.unwrap_or(0);
    Part { rate, new_decoder: Box::new(move || new_decoder(&codec)), packets, audible }
}

fn codec_of(track: &Track) -> AudioCodecParameters {
    track.codec_params.as_ref().and_then(|codec| codec.audio()).cloned().unwrap_or_default()
}

pub(super) fn read_flac(file: &[u8]) -> Result<Source> {
    let explain = |cause| explain("FLAC", cause);
    let mut reader = FlacReader::try_new(stream_of(file), Default::default()).map_err(explain)?;
    let (codec, mut packets, mut length) = (codec_of(&reader.tracks()[0]), Vec::new(), 0);
    let mut next_time = None;
    while let Some(packet) = reader.next_packet().map_err(explain)? {
        // `symphonia` silently skips a damaged frame, which would leave a gap in the music.
        if next_time.is_some_and(|time| packet.pts > time) {
            let seconds = length / u64::from(codec.sample_rate.unwrap_or(1));
            return Err(damage_error("FLAC", &format!("is damaged after {seconds} s")));
        }
        next_time = packet.pts.checked_add(packet.dur);
        length += packet.dur.get();
        packets.push((packet.data, packet.dur.get()));
    }
    if reader.tracks()[0].num_frames.is_some_and(|stated| length < stated) {
        return Err(damage_error("FLAC", "is cut short or damaged"));
    }
    packets::join("FLAC", vec![part(codec, packets, 0..length)], &tags_of(&mut reader))
}

pub(super) fn read_mp3(file: &[u8]) -> Result<Source> {
    let explain = |cause| match Mp3Header::parse(file) {
        Some(_) if file[2] >> 4 == FREE_BIT_RATE => {
            damage_error("MP3", "has a non-standard bit rate")
        }
        _ => explain("MP3", cause),
    };
    let mut reader = MpaReader::try_new(stream_of(file), Default::default()).map_err(explain)?;
    let (mut packets, mut first_header, mut false_frames) = (Vec::new(), None, 0);
    while let Some(packet) = reader.next_packet().map_err(explain)? {
        match Mp3Header::parse(&packet.data) {
            Some(header) if header == *first_header.get_or_insert(header) => {
                let is_half_frame = header.layer == 1 && header.version != 3;
                packets.push((packet.data, if is_half_frame { 576 } else { 1152 }));
            }
            _ => false_frames += 1,
        }
    }
    if false_frames > MAX_FALSE_FRAMES {
        let what = "is damaged, or changes its rate or its channels in the middle";
        return Err(damage_error("MP3", what));
    }
    // An encoder's header says how much silence it has added. If the frames do not add up to the
    // header's length, the file was cut or joined later, and it is played to its end.
    let track = &reader.tracks()[0];
    let [delay, padding] = [track.delay, track.padding].map(|it| u64::from(it.unwrap_or(0)));
    let length: u64 = packets.iter().map(|(_, samples)| samples).sum();
    let is_as_stated = track.num_frames.is_some_and(|stated| delay + stated + padding == length);
    let audible = delay..if is_as_stated { length - padding } else { length };
    packets::join("MP3", vec![part(codec_of(track), packets, audible)], &[])
}

pub(super) fn read_wav(wav: &Wav) -> Result<Source> {
    let channels = wav.channels;
    let mut codec = AudioCodecParameters::new();
    codec.with_sample_rate(wav.rate).with_channels(Channels::Discrete(channels as u16));
    codec.for_codec(match wav.encoding {
        Encoding::ALaw => CODEC_ID_PCM_ALAW,
        Encoding::MuLaw => CODEC_ID_PCM_MULAW,
        Encoding::ImaAdpcm => CODEC_ID_ADPCM_IMA_WAV,
        _ => CODEC_ID_ADPCM_MS,
    });
    // An ADPCM block has a header with its first samples, and then four bits for each sample.
    let samples_in = |bytes: usize| match wav.encoding {
        Encoding::ImaAdpcm if channels == 1 => bytes.checked_sub(4).map_or(0, |it| 1 + 2 * it),
        // The channels alternate, with four bytes each.
        Encoding::ImaAdpcm => (8 * (bytes / channels / 4)).saturating_sub(7),
        Encoding::MicrosoftAdpcm => (bytes / channels).checked_sub(7).map_or(0, |it| 2 + 2 * it),
        _ => bytes / channels,
    } as u64;
    let is_adpcm = matches!(wav.encoding, Encoding::ImaAdpcm | Encoding::MicrosoftAdpcm);
    let block_size =
        if is_adpcm { wav.block_size } else { PACKET_BYTES.next_multiple_of(channels) };
    if is_adpcm && (wav.bits != 4 || channels > 2 || samples_in(block_size) == 0) {
        return Err(Error::new(format!(
            "ADPCM with {channels} channels, {} bits and a block alignment of {block_size} is not \
             supported: export it as 16-bit PCM",
            wav.bits
        )));
    }
    codec.with_max_frames_per_packet(samples_in(block_size));
    codec.with_frames_per_block(samples_in(block_size));
    let packets = Vec::from_iter(wav.data.chunks(block_size).map(|block| {
        // The last block may be short, and the decoder takes only whole blocks.
        let mut whole = block.to_vec();
        whole.resize(block_size, 0);
        (whole.into(), samples_in(block.len()))
    }));
    let audible = 0..packets.iter().map(|(_, samples)| samples).sum();
    packets::join("WAV", vec![part(codec, packets, audible)], &[])
}
