use std::ops::Range;

use super::*;
use crate::audio::Playback;
use crate::audio::tests::playing;

pub(super) const FIFTH_LENGTH: usize = 5512;

pub(super) fn assert_is_fifth(samples: &[[f32; 2]]) {
    assert_eq!(samples.len(), FIFTH_LENGTH);
    for (index, sample) in samples.iter().enumerate() {
        for (level, hertz) in sample.iter().zip([440.0, 660.0]) {
            let turns = index as f32 * hertz / 22_050.0;
            let wanted = 0.5 * crate::math::sin(turns * std::f32::consts::TAU);
            // An error of one sample in the timing would be 0.09.
            assert!((level - wanted).abs() < 0.05, "{index}: {level}, not {wanted}");
        }
    }
}

/// A checksum of `bits` bits, as Ogg and FLAC define theirs.
pub(super) fn checksum(bytes: &[u8], bits: u32, polynomial: u32) -> u32 {
    let step = |sum: u32, _| (sum << 1) ^ ((sum >> 31) * (polynomial << (32 - bits)));
    bytes.iter().fold(0, |sum, &byte| (0..8).fold(sum ^ u32::from(byte) << 24, step)) >> (32 - bits)
}

fn pages(file: &[u8]) -> Vec<Range<usize>> {
    let starts = Vec::from_iter((0..file.len()).filter(|&at| file[at..].starts_with(b"OggS")));
    let ends = starts.iter().skip(1).copied().chain([file.len()]);
    starts.iter().zip(ends).map(|(&start, end)| start..end).collect()
}

pub(super) fn repair(file: &mut [u8]) {
    for page in pages(file) {
        let page = &mut file[page];
        page[22..26].fill(0);
        let sum = checksum(page, 32, 0x04C1_1DB7);
        page[22..26].copy_from_slice(&sum.to_le_bytes());
    }
}

/// The comments of an Ogg or FLAC file, after an empty name of the encoder.
pub(super) fn comment_block(comments: &[&str]) -> Vec<u8> {
    let mut block = [0, comments.len() as u32].map(u32::to_le_bytes).concat();
    for comment in comments {
        block.extend((comment.len() as u32).to_le_bytes().iter().chain(comment.as_bytes()));
    }
    block
}

/// The comments are the first packet of the second page.
fn fifth_with(comments: &[&str]) -> Vec<u8> {
    let (mut file, page) = (FIFTH_OGG.to_vec(), pages(FIFTH_OGG)[1].start);
    let packet = [b"\x03vorbis", &comment_block(comments)[..], &[1]].concat();
    let (body, old_length) = (page + 27 + usize::from(file[page + 26]), file[page + 27]);
    file[page + 27] = packet.len() as u8;
    file.splice(body..body + usize::from(old_length), packet);
    repair(&mut file);
    file
}

/// As a tune and as a looping sound, the file plays its start and then repeats `range` exactly.
pub(super) fn assert_loops(file: &[u8], range: Range<usize>) {
    let sound = Sound::decode(file).unwrap();
    let all = in_16_bits(&sound.samples);
    let wanted =
        [&all[..range.start], &all[range.clone()].repeat(2), &all[range.start..][..1]].concat();
    let music = Music::decode(file).unwrap();
    assert_eq!(music.seconds(), range.end as f32 / sound.rate as f32);
    assert!(played(music.clone(), wanted.len()) == wanted, "the tune, {range:?}");
    assert!(played(music.once(), all.len() + 1) == [&all[..], &[[0; 2]]].concat());
    let mut mixer = playing(&sound, Playback::new().looping());
    assert!(render(&mut mixer, wanted.len()) == wanted, "the sound, {range:?}");
}

#[test]
fn ogg_vorbis_gives_back_what_was_encoded_and_loops_without_a_gap() {
    assert_is_fifth(&Sound::from_ogg(FIFTH_OGG).unwrap().samples);
    assert_loops(FIFTH_OGG, 0..FIFTH_LENGTH);
}

#[test]
fn loop_tags_are_followed_to_the_sample_however_they_are_written() {
    for (comments, range) in [
        (&["LOOPSTART=1000", "LOOPLENGTH=3001"][..], 1000..4001),
        (&["LoopEnd=4001", "TITLE=x", "loopstart= 1000"], 1000..4001),
        (&["LOOP_START=0:00.1", "LOOP_END=0.2"], 2205..4410),
        (&["LOOPSTART=5000"], 5000..FIFTH_LENGTH),
        (&["LOOPEND=1"], 0..1),
        (&["LOOPSTART=7", "LOOPLENGTH=0"], 7..FIFTH_LENGTH),
        (&["LOOPSTART=7", "LOOPLENGTH=18446744073709551615"], 7..FIFTH_LENGTH),
        (&["LOOPSTART=5512"], 0..FIFTH_LENGTH),
        (&["LOOPSTART=soon"], 0..FIFTH_LENGTH),
    ] {
        assert_loops(&fifth_with(comments), range);
    }
}

#[test]
fn a_chain_plays_every_file_and_a_long_loop_may_start_anywhere_in_it() {
    let tagged = [&id3_tag(1), FIFTH_OGG, b"TAG", &[0; 125]].concat();
    assert!(samples(&[FIFTH_OGG, &tagged, &tagged].concat()) == samples(FIFTH_OGG).repeat(3));
    for start in [0, 3000, FIFTH_LENGTH] {
        let first = fifth_with(&[&format!("LOOPSTART={start}"), "LOOPEND=43000"]);
        assert_loops(&[first, FIFTH_OGG.repeat(7)].concat(), start..43_000);
    }
}

#[test]
fn a_chain_that_changes_its_rate_is_an_error() {
    let mut other = FIFTH_OGG.to_vec();
    other[40..44].copy_from_slice(&8000_u32.to_le_bytes());
    repair(&mut other);
    assert!(error(&[FIFTH_OGG, &other].concat()).contains("from 22050 Hz to 8000 Hz"));
}

#[test]
fn an_ogg_file_whose_last_page_is_not_marked_still_plays() {
    let mut file = FIFTH_OGG.to_vec();
    file[pages(FIFTH_OGG).last().unwrap().start + 5] = 0;
    repair(&mut file);
    assert!(samples(&file).len() >= FIFTH_LENGTH);
}

#[test]
fn a_cut_or_damaged_ogg_file_is_an_error() {
    for at in 0..FIFTH_OGG.len() {
        assert!(Music::from_ogg(&FIFTH_OGG[..at]).is_err(), "cut at {at}");
        let changed = [&FIFTH_OGG[..at], &[!FIFTH_OGG[at]], &FIFTH_OGG[at + 1..]].concat();
        assert!(Music::from_ogg(&changed).is_err(), "changed at {at}");
    }
}

#[test]
fn damage_behind_right_checksums_is_a_sound_or_an_error() {
    survives_damage(FIFTH_OGG, 60, repair);
}

#[test]
fn a_header_that_asks_for_gigabytes_is_an_error() {
    // The first codebook gets 0 dimensions, one entry, and a table of values of the first kind.
    let mut file = FIFTH_OGG.to_vec();
    let codebook = file.windows(3).position(|bytes| bytes == b"BCV").unwrap();
    file[codebook + 3..][..7].copy_from_slice(&[0, 0, 1, 0, 0, 0x80, 0]);
    repair(&mut file);
    assert!(error(&file).contains("damaged header"));
}
