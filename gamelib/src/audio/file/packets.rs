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

/// Turns a packet into samples. It must get the packets in order, so a jump needs a new decoder.
pub(super) type Decoder = Box<dyn FnMut(&[u8]) -> Result<Vec<[f32; 2]>> + Send>;

type NewDecoder = Box<dyn Fn() -> Result<Decoder> + Send + Sync>;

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

#[derive(Default)]
struct Packets {
    /// For each part, a function that creates its decoder.
    new_decoders: Vec<NewDecoder>,
    list: Vec<Packet>,
}

struct Packet {
    data: Box<[u8]>,
    part: usize,
    /// The number of samples at the start of the packet that are not played.
    skipped: usize,
    /// The positions of the played samples in the whole sound.
    positions: Range<u64>,
}

pub(super) fn damage_error(format: &str, what: &str) -> Error {
    Error::new(format!("this {format} file {what}: copy or export it again"))
}

/// Joins the `parts` into one sound. `format` is the name of the file format, for error messages.
pub(super) fn join(format: &str, parts: Vec<Part>, tags: &[(String, String)]) -> Result<Source> {
    let refusal = |what: String| Error::new(format!("this {format} file {what}: export it again"));
    let rate = parts.first().map_or(0, |part| part.rate);
    let (mut packets, mut length) = (Packets::default(), 0);
    for (index, part) in parts.into_iter().enumerate() {
        if part.rate != rate {
            return Err(refusal(format!(
                "changes from {rate} Hz to {} Hz in the middle",
                part.rate
            )));
        }
        check_rate(rate)?;
        try_decoding(&part).map_err(|cause| refusal(format!("cannot be decoded ({cause})")))?;
        let mut start = 0;
        for (data, samples) in part.packets {
            if start >= part.audible.end {
                break;
            }
            let skipped = part.audible.start.saturating_sub(start).min(samples);
            let played = samples.min(part.audible.end - start).saturating_sub(skipped);
            let positions = length..length + played;
            packets.list.push(Packet { data, part: index, skipped: skipped as usize, positions });
            (start, length) = (start + samples, length + played);
        }
        packets.new_decoders.push(part.new_decoder);
    }
    if length == 0 {
        return Err(refusal("holds no sound".into()));
    }
    let packets = Arc::new(packets);
    let open = move || -> Box<dyn Stream> {
        Box::new(PacketStream { packets: packets.clone(), ..PacketStream::default() })
    };
    Ok(Source { rate, length, loop_range: loop_range(tags, rate, length), open: Box::new(open) })
}

/// Checks that the part can be decoded. Otherwise an unreadable file would play as silence, without
/// an error.
fn try_decoding(part: &Part) -> Result<()> {
    let (mut decoder, mut outcome) = ((part.new_decoder)()?, Ok(()));
    for (data, _) in part.packets.iter().take(TRIED_PACKETS) {
        outcome = decoder(data).map(drop);
        if outcome.is_ok() {
            break;
        }
    }
    outcome
}

#[derive(Default)]
struct PacketStream {
    packets: Arc<Packets>,
    /// The decoder, and the index of the part that it decodes.
    decoder: Option<(Decoder, usize)>,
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
        let Packet { data, part, skipped, positions } = self.packets.list.get(self.next_packet)?;
        self.next_packet += 1;
        if self.position >= self.keep_until {
            self.samples.clear();
            self.first = positions.start;
        }
        if self.decoder.as_ref().is_none_or(|(_, current)| current != part) {
            self.decoder = Some((self.packets.new_decoders[*part]().ok()?, *part));
        }
        if let Ok(samples) = (self.decoder.as_mut()?.0)(data) {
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
        let packets = &self.packets.list;
        let wanted = packets.partition_point(|packet| packet.positions.end <= position);
        self.next_packet = wanted.saturating_sub(WARM_UP_PACKETS);
        self.samples.clear();
        self.first = packets[self.next_packet].positions.start;
        self.decoder = None;
    }
}
