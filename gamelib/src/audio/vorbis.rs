//! Ogg Vorbis through the `lewton` crate.
//!
//! Opening a file only cuts it into packets, which checks every page's checksum. A packet is
//! decoded when its samples are due.

use std::io::Cursor;
use std::sync::Arc;

use lewton::audio::{PreviousWindowRight, get_decoded_sample_count, read_audio_packet_generic};
use lewton::header::{IdentHeader, SetupHeader, read_header_ident, read_header_setup};
use ogg::{OggReadError, PacketReader};

use super::stream::{Source, Stream, check_rate, tame};
use crate::error::{Error, Result};

struct Vorbis {
    ident: IdentHeader,
    setup: SetupHeader,
    packets: Vec<Vec<u8>>,
    /// The last packet is padded past this. Played, the padding would be a gap in the loop.
    length: u64,
}

pub(super) fn read(bytes: &[u8]) -> Result<Arc<dyn Source>> {
    let damaged = |cause| Error::new(format!("this Ogg file {cause}: copy or export it again"));
    if !bytes.starts_with(b"OggS") {
        return Err(Error::new("not an Ogg file: export it as Ogg Vorbis"));
    }
    let (mut reader, mut packets) = (PacketReader::new(Cursor::new(bytes)), Vec::new());
    let mut serial = None;
    let stated_length = loop {
        let packet = match reader.read_packet() {
            Ok(Some(packet)) => packet,
            Ok(None) | Err(OggReadError::ReadError(_)) => return Err(damaged("is cut short")),
            Err(_) => return Err(damaged("is damaged")),
        };
        if serial.is_none() && !packet.data.starts_with(b"\x01vorbis") {
            let held = if packet.data.starts_with(b"OpusHead") { "Opus" } else { "something else" };
            return Err(Error::new(format!("this Ogg file holds {held}: export it as Vorbis")));
        }
        if *serial.get_or_insert(packet.stream_serial()) == packet.stream_serial() {
            let length = packet.last_in_stream().then(|| packet.absgp_page());
            packets.push(packet.data);
            if let Some(length) = length {
                break length;
            }
        }
    };
    let [ident, _comments, setup, ..] = &packets[..] else { return Err(damaged("is cut short")) };
    let ident = read_header_ident(ident).map_err(|_| damaged("has a damaged header"))?;
    let block_sizes = (ident.blocksize_0, ident.blocksize_1);
    let setup = read_header_setup(setup, ident.audio_channels, block_sizes)
        .map_err(|_| damaged("has a damaged header"))?;
    check_rate(ident.audio_sample_rate)?;
    packets.drain(..3);
    packets.retain(|packet| !packet.is_empty());
    // The first packet only prepares the second.
    let counts = packets.iter().skip(1).map(|it| get_decoded_sample_count(&ident, &setup, it));
    let held: usize = counts.sum::<Result<_, _>>().map_err(|_| damaged("has a damaged packet"))?;
    Ok(Arc::new(Vorbis { ident, setup, packets, length: stated_length.min(held as u64) }))
}

impl Source for Vorbis {
    fn rate(&self) -> u32 {
        self.ident.audio_sample_rate
    }

    fn length(&self) -> u64 {
        self.length
    }

    fn open(self: Arc<Self>) -> Box<dyn Stream> {
        Box::new(Decoder::new(self))
    }
}

struct Decoder {
    file: Arc<Vorbis>,
    next_packet: usize,
    overlap: PreviousWindowRight,
    /// One packet's samples for each channel, and the next of them.
    channels: Vec<Vec<f32>>,
    position: usize,
    played: u64,
}

impl Decoder {
    fn new(file: Arc<Vorbis>) -> Self {
        let (overlap, channels) = (PreviousWindowRight::new(), Vec::new());
        Self { file, next_packet: 0, overlap, channels, position: 0, played: 0 }
    }
}

impl Stream for Decoder {
    fn next(&mut self) -> Option<[f32; 2]> {
        let Vorbis { ident, setup, packets, length } = &*self.file;
        if self.played >= *length {
            return None;
        }
        while self.position >= self.channels.first().map_or(0, Vec::len) {
            let packet = packets.get(self.next_packet)?;
            (self.next_packet, self.position) = (self.next_packet + 1, 0);
            self.channels = read_audio_packet_generic(ident, setup, packet, &mut self.overlap)
                .unwrap_or_default();
        }
        // Where there is a centre channel, it comes between left and right.
        let right = match self.channels.len() {
            1 => 0,
            2 | 4 => 1,
            _ => 2,
        };
        let sample = [0, right].map(|side| tame(self.channels[side][self.position]));
        (self.position, self.played) = (self.position + 1, self.played + 1);
        Some(sample)
    }

    fn rewind(&mut self) {
        *self = Self::new(self.file.clone());
    }
}
