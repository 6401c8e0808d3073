//! Decodes Ogg Vorbis with the `lewton` crate.
//!
//! We do not use `symphonia` for this, because its version 0.6.1 gives wrong samples for surround
//! sound.

use std::ops::Range;
use std::sync::Arc;

use lewton::audio::{PreviousWindowRight, get_decoded_sample_count, read_audio_packet_generic};
use lewton::header::{IdentHeader, SetupHeader, read_header_ident, read_header_setup};
use ogg::Packet;

use super::codebooks;
use super::downmix::Downmix;
use super::ogg_pages::vorbis_streams;
use super::packets::{self, Decoder, Part, damage_error};
use crate::audio::stream::Source;
use crate::error::{Error, Result};

/// Vorbis and WAV order their channels differently. For each number of channels, this table gives
/// the Vorbis index of each WAV channel.
const CHANNEL_ORDERS: [&[usize]; 9] = [
    &[],
    &[0],
    &[0, 1],
    &[0, 2, 1],
    &[0, 1, 2, 3],
    &[0, 2, 1, 3, 4],
    &[0, 2, 1, 5, 3, 4],
    &[0, 2, 1, 6, 5, 3, 4],
    &[0, 2, 1, 7, 5, 6, 3, 4],
];

pub(super) fn read(file: &[u8]) -> Result<Source> {
    let streams = vorbis_streams(file)?;
    let header = streams.first().and_then(|packets| packets.get(1));
    let tags = header.and_then(|packet| comments(&packet.data)).unwrap_or_default();
    packets::join("Ogg", streams.into_iter().map(read_part).collect::<Result<_>>()?, &tags)
}

/// Returns the name and the value of each tag. We cannot leave this to `lewton`. It would allocate
/// as much memory as a damaged count specifies, and it refuses a header in which the encoder's name
/// is not UTF-8.
fn comments(header: &[u8]) -> Option<Vec<(String, String)>> {
    /// Splits off a text that has its length in front. Returns the text and the remaining bytes.
    fn split_text(bytes: &[u8]) -> Option<(&[u8], &[u8])> {
        let (length, rest) = bytes.split_first_chunk()?;
        rest.split_at_checked(u32::from_le_bytes(*length) as usize)
    }
    let (_encoder, rest) = split_text(header.strip_prefix(b"\x03vorbis")?)?;
    let (_count, rest) = rest.split_first_chunk::<4>()?;
    let texts = std::iter::successors(split_text(rest), |(_, rest)| split_text(rest));
    let pairs = texts.filter_map(|(text, _)| str::from_utf8(text).ok()?.split_once('='));
    Some(pairs.map(|(name, value)| (name.into(), value.into())).collect())
}

fn read_part(mut packets: Vec<Packet>) -> Result<Part> {
    let [ident, _comments, setup, ..] = &packets[..] else {
        return Err(damage_error("Ogg", "is cut short"));
    };
    let damaged = || damage_error("Ogg", "has a damaged header");
    let ident = read_header_ident(&ident.data).map_err(|_| damaged())?;
    if !codebooks::have_sane_sizes(&setup.data) {
        return Err(damaged());
    }
    let block_sizes = (ident.blocksize_0, ident.blocksize_1);
    let setup =
        read_header_setup(&setup.data, ident.audio_channels, block_sizes).map_err(|_| damaged())?;
    packets.drain(..3);
    packets.retain(|packet| !packet.data.is_empty());

    let count = |packet: &Packet| get_decoded_sample_count(&ident, &setup, &packet.data);
    let counts = packets.iter().map(|packet| count(packet).map(|count| count as u64));
    let mut counts: Vec<_> = counts
        .collect::<Result<_, _>>()
        .map_err(|_| damage_error("Ogg", "has a damaged packet"))?;
    let audible = audible(&ident, &packets, &counts);
    // The first packet produces no samples. It only prepares the decoder for the second packet.
    if let Some(first) = counts.first_mut() {
        *first = 0;
    }
    let (rate, headers) = (ident.audio_sample_rate, Arc::new((ident, setup)));
    Ok(Part {
        rate,
        new_decoder: Box::new(move || Ok(new_decoder(headers.clone()))),
        packets: packets.into_iter().map(|packet| packet.data.into()).zip(counts).collect(),
        audible,
    })
}

/// Returns the range of samples to play. Each page stores the time at its end, in samples. The
/// first page tells us when the stream starts, and samples before time 0 are not played. The last
/// page tells us where the padding starts.
fn audible(ident: &IdentHeader, packets: &[Packet], counts: &[u64]) -> Range<u64> {
    let (Some(first), Some(last)) = (packets.iter().position(Packet::last_in_page), packets.last())
    else {
        return 0..0;
    };
    let time = |packet: &Packet| i128::from(packet.absgp_page() as i64);
    // A page's time is at the middle of its last block. If that block is long and the next one is
    // short, `lewton` has already returned some samples past the middle.
    let [short, long] = [ident.blocksize_0, ident.blocksize_1].map(|power| 1_u64 << power);
    let is_before_short = counts[first] > short / 2 && counts.get(first + 1) == Some(&(short / 2));
    let early = if is_before_short { (long - short) / 4 } else { 0 };
    let decoded = |last: usize| i128::from(counts[1..=last].iter().sum::<u64>());
    let start = match packets[first].last_in_stream() {
        true => 0,
        false => time(&packets[first]) + i128::from(early) - decoded(first),
    };
    let [from, to] = [0, time(last)].map(|time| (time - start).clamp(0, decoded(counts.len() - 1)));
    from as u64..to as u64
}

fn new_decoder(headers: Arc<(IdentHeader, SetupHeader)>) -> Decoder {
    let count = usize::from(headers.0.audio_channels);
    let order: Vec<_> = CHANNEL_ORDERS.get(count).map_or((0..count).collect(), |it| it.to_vec());
    let (downmix, mut overlap) = (Downmix::new(count, 0), PreviousWindowRight::new());
    Box::new(move |packet| {
        let (ident, setup) = &*headers;
        let channels: Vec<Vec<f32>> = read_audio_packet_generic(ident, setup, packet, &mut overlap)
            .map_err(|cause| Error::new(cause.to_string()))?;
        let sample = |at| downmix.mix(order.iter().map(|&index| channels[index][at]));
        Ok((0..channels[0].len()).map(sample).collect())
    })
}
