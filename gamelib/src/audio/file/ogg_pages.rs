//! Splits an Ogg file into packets, with the `ogg` crate.
//!
//! The file is a sequence of pages. It may also be a *chain*, which is several complete files
//! joined together.

use std::io::Cursor;
use std::ops::Range;

use ogg::{Packet, PacketReader};

use super::packets::damage_error;
use crate::error::Result;

/// The bytes in a page header. Its last byte gives the length of the segment table that follows.
/// The sum of that table is the length of the page's body.
const PAGE_HEADER: usize = 27;
const FLAGS_AT: usize = 5;
/// The flags of the first and the last page of a stream.
const FIRST_PAGE: u8 = 2;
const LAST_PAGE: u8 = 4;

/// Returns the Vorbis packets of each file in the chain. Other streams, such as video, are ignored.
/// The `ogg` crate checks the checksum of every page.
pub(super) fn vorbis_streams(file: &[u8]) -> Result<Vec<Vec<Packet>>> {
    let read_link = |link: Range<usize>| {
        let (mut bytes, mut packets) = (Cursor::new(&file[link.clone()]), Vec::<Packet>::new());
        let mut reader = PacketReader::new(&mut bytes);
        while let Some(packet) = reader.read_packet().transpose() {
            let Ok(packet) = packet else {
                let end = link.start + bytes.position() as usize;
                return Err(damage_error("Ogg", &format!("is damaged before byte {end}")));
            };
            let is_wanted = match packets.first() {
                Some(first) => packet.stream_serial() == first.stream_serial(),
                None => packet.data.starts_with(b"\x01vorbis"),
            };
            packets.extend(is_wanted.then_some(packet));
        }
        if packets.is_empty() {
            Err(damage_error("Ogg", "holds no Vorbis sound"))
        } else {
            Ok(packets)
        }
    };
    links(file)?.into_iter().map(read_link).collect()
}

/// Returns the byte range of each file in the chain. We cannot leave this to the `ogg` crate. It
/// would skip a page whose start is damaged, and it refuses a chain in which two files have the
/// same serial number.
fn links(file: &[u8]) -> Result<Vec<Range<usize>>> {
    let (mut links, mut start, mut at, mut previous_flags) = (Vec::new(), 0, 0, FIRST_PAGE);
    while at < file.len() {
        let end = at;
        if previous_flags & LAST_PAGE != 0 && !file[at..].starts_with(b"OggS") {
            // Anything may follow a complete file, such as the tags of the next one.
            let is_first_page = |bytes: &[u8]| bytes == [b'O', b'g', b'g', b'S', 0, FIRST_PAGE];
            let Some(skipped) = file[at..].windows(6).position(is_first_page) else { break };
            at += skipped;
        }
        let page = page(&file[at..]).ok_or_else(|| damage_error("Ogg", "is cut short"))?;
        if !page.starts_with(b"OggS") {
            return Err(damage_error("Ogg", &format!("is damaged at byte {at}")));
        }
        let flags = page[FLAGS_AT];
        if flags & FIRST_PAGE != 0 && previous_flags & FIRST_PAGE == 0 {
            links.push(start..end);
            start = at;
        }
        (at, previous_flags) = (at + page.len(), flags);
    }
    links.push(start..at);
    Ok(links)
}

fn page(rest: &[u8]) -> Option<&[u8]> {
    let body_at = PAGE_HEADER + usize::from(*rest.get(PAGE_HEADER - 1)?);
    let length: usize = rest.get(PAGE_HEADER..body_at)?.iter().map(|&it| usize::from(it)).sum();
    rest.get(..body_at + length)
}
