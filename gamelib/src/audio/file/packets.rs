//! Plays the packets of a compressed file. A packet is decoded only when its samples are needed.
//!
//! The position of every packet is known, so a loop goes back to exactly the right sample.

use std::ops::Range;
use std::sync::Arc;

use super::loop_tags::loop_range;
use crate::audio::stream::{Source, Stream, check_rate};
use crate::error::{Error, Result};

/// To decode a packet, the decoder needs the packets before it. After a jump, this many earlier
/// packets are decoded but not played.
const WARM_UP_PACKETS: usize = 3;
/// At least one of this many first packets must decode. If an MP3 file was cut from a stream, its
/// first few packets cannot be decoded.
const TRIED_PACKETS: usize = 16;
/// A loop of up to this many samples is decoded once and then kept, because it repeats very often.
const SHORT_LOOP: u64 = 1 << 15;

pub(super) trait Decoder: Send {
    fn decode(&mut self, packet: &[u8]) -> Result<Vec<[f32; 2]>>;
    /// Resets the decoder, because the next packet does not follow the previous packet.
    fn reset(&mut self);
}

type NewDecoder = Box<dyn Fn() -> Result<Box<dyn Decoder>> + Send + Sync>;

/// Packets that one decoder plays. Only a chained Ogg file has more than one part.
pub(super) struct Part {
    pub rate: u32,
    pub new_decoder: NewDecoder,
    /// The bytes of each packet, and how many samples they become.
    pub packets: Vec<(Box<[u8]>, u64)>,
    /// The range of samples that is played. An encoder adds extra samples before and after the
    /// sound, and they would be a gap in a loop.
    pub audible: Range<u64>,
}

struct PacketSource {
    rate: u32,
    length: u64,
    loop_range: Range<u64>,
    /// For each part, a function that creates its decoder.
    new_decoders: Vec<NewDecoder>,
    packets: Vec<Packet>,
}

struct Packet {
    data: Box<[u8]>,
    part: usize,
    /// The number of samples at the start of the packet that are not played.
    skipped: usize,
    /// The positions of the played samples in the whole sound.
    positions: Range<u64>,
}

/// Joins the `parts` into one sound. `format` is the name of the file format, for error messages.
pub(super) fn join(
    format: &str,
    parts: Vec<Part>,
    tags: &[(String, String)],
) -> Result<Arc<dyn Source>> {
    let damage_error =
        |what: &str| Error::new(format!("this {format} file {what}: export it again"));
    let rate = parts.first().map_or(0, |part| part.rate);
    let (mut new_decoders, mut packets, mut length) = (Vec::new(), Vec::new(), 0);
    for (index, part) in parts.into_iter().enumerate() {
        if part.rate != rate {
            return Err(damage_error(&format!(
                "changes from {rate} Hz to {} Hz in the middle",
                part.rate
            )));
        }
        check_rate(rate)?;
        try_decoding(&part)
            .map_err(|cause| damage_error(&format!("cannot be decoded ({cause})")))?;
        let mut start = 0;
        for (data, samples) in part.packets {
            if start >= part.audible.end {
                break;
            }
            let skipped = part.audible.start.saturating_sub(start).min(samples);
            let played = samples.min(part.audible.end - start).saturating_sub(skipped);
            let positions = length..length + played;
            packets.push(Packet { data, part: index, skipped: skipped as usize, positions });
            (start, length) = (start + samples, length + played);
        }
        new_decoders.push(part.new_decoder);
    }
    if length == 0 {
        return Err(damage_error("holds no sound"));
    }
    let loop_range = loop_range(tags, rate, length);
    Ok(Arc::new(PacketSource { rate, length, loop_range, new_decoders, packets }))
}

/// Checks that the part can be decoded. Otherwise an unreadable file would play as silence, without
/// an error.
fn try_decoding(part: &Part) -> Result<()> {
    let (mut decoder, mut outcome) = ((part.new_decoder)()?, Ok(()));
    for (data, _) in part.packets.iter().take(TRIED_PACKETS) {
        outcome = decoder.decode(data).map(drop);
        if outcome.is_ok() {
            break;
        }
    }
    outcome
}

impl Source for PacketSource {
    fn rate(&self) -> u32 {
        self.rate
    }

    fn length(&self) -> u64 {
        self.length
    }

    fn loop_range(&self) -> Range<u64> {
        self.loop_range.clone()
    }

    fn open(self: Arc<Self>) -> Box<dyn Stream> {
        Box::new(PacketStream {
            packets: self,
            decoder: None,
            next_packet: 0,
            samples: Vec::new(),
            first: 0,
            position: 0,
            keep_until: 0,
        })
    }
}

struct PacketStream {
    packets: Arc<PacketSource>,
    /// The decoder, and the index of the part that it decodes.
    decoder: Option<(Box<dyn Decoder>, usize)>,
    next_packet: usize,
    /// The samples that were decoded last, and the position of the first of them.
    samples: Vec<[f32; 2]>,
    first: u64,
    position: u64,
    /// Before this position, new samples are added to the old ones and do not replace them.
    keep_until: u64,
}

impl PacketStream {
    fn decoded(&self) -> Range<u64> {
        self.first..self.first + self.samples.len() as u64
    }

    /// A packet that cannot be decoded becomes silence, so that the rest keeps its timing.
    fn decode_next_packet(&mut self) -> Option<()> {
        let Packet { data, part, skipped, positions } =
            self.packets.packets.get(self.next_packet)?;
        self.next_packet += 1;
        if self.position >= self.keep_until {
            self.samples.clear();
            self.first = positions.start;
        }
        if self.decoder.as_ref().is_none_or(|(_, current)| current != part) {
            self.decoder = Some((self.packets.new_decoders[*part]().ok()?, *part));
        }
        if let Ok(samples) = self.decoder.as_mut()?.0.decode(data) {
            self.samples.extend(samples.iter().skip(*skipped));
        }
        self.samples.resize((positions.end - self.first) as usize, [0.0; 2]);
        Some(())
    }
}

impl Stream for PacketStream {
    fn next(&mut self) -> Option<[f32; 2]> {
        while self.position >= self.decoded().end {
            self.decode_next_packet()?;
        }
        let sample = self.samples[(self.position - self.first) as usize];
        self.position += 1;
        Some(sample)
    }

    fn seek(&mut self, position: u64) {
        (self.position, self.keep_until) = (position, position + SHORT_LOOP);
        if self.decoded().contains(&position) {
            return;
        }
        let packets = &self.packets.packets;
        let wanted = packets.partition_point(|packet| packet.positions.end <= position);
        self.next_packet = wanted.saturating_sub(WARM_UP_PACKETS);
        self.samples.clear();
        self.first = packets[self.next_packet].positions.start;
        if let Some((decoder, _)) = &mut self.decoder {
            decoder.reset();
        }
    }
}
