use super::ogg::{FIFTH_LENGTH, assert_is_fifth, assert_loops, checksum, comment_block};
use super::wav::{chunk, file, format};
use super::*;

/// The samples in a frame of the FLAC files that are made here.
const FLAC_BLOCK: usize = 1024;

/// A mono FLAC file of 16 bits at 8000 Hz, whose frames hold the levels as they are.
fn flac(levels: &[i16], comments: &[&str]) -> Vec<u8> {
    let (block, comments) = ((FLAC_BLOCK as u16).to_be_bytes(), comment_block(comments));
    let info = (8000 << 44 | 15 << 36 | levels.len() as u64).to_be_bytes();
    let mut file = [&b"fLaC\0\0\0\x22"[..], &block, &block, &[0; 6], &info, &[0; 16]].concat();
    file.extend([0x84, 0, 0, comments.len() as u8].iter().chain(&comments));
    for (number, levels) in levels.chunks(FLAC_BLOCK).enumerate() {
        let mut frame = vec![0xFF, 0xF8, 0x74, 0x08, number as u8];
        frame.extend((levels.len() as u16 - 1).to_be_bytes());
        frame.extend([checksum(&frame, 8, 0x07) as u8, 0x02]);
        frame.extend(levels.iter().flat_map(|level| level.to_be_bytes()));
        frame.extend((checksum(&frame, 16, 0x8005) as u16).to_be_bytes());
        file.extend(frame);
    }
    file
}

fn noise(length: usize) -> Vec<i16> {
    let mut random = Random::new(1);
    (0..length).map(|_| random.below(1 << 16) as i16).collect()
}

fn left(file: &[u8]) -> Vec<i16> {
    in_16_bits(&samples(file)).iter().map(|sample| sample[0]).collect()
}

/// An APE tag whose contents look like MP3 frames, and then an ID3v1 tag.
fn end_tags() -> Vec<u8> {
    let numbers = [2000_u32, 1000 + 32, 1, 0, 0, 0].map(u32::to_le_bytes).concat();
    [&FIFTH_MP3[..1000], b"APETAGEX", &numbers, b"TAG", &[b' '; 125]].concat()
}

#[test]
fn flac_is_lossless_between_any_tags_and_follows_loop_tags() {
    let levels = noise(50_000);
    let file = flac(&levels, &["LOOPSTART=5000", "LOOPLENGTH=40001"]);
    assert!(left(&[id3_tag(9), file.clone(), end_tags()].concat()) == levels);
    assert_loops(&file, 5000..45_001);
}

#[test]
fn a_flac_file_that_has_lost_samples_is_an_error() {
    let file = flac(&noise(3 * FLAC_BLOCK), &[]);
    for at in (60..file.len()).step_by(97) {
        assert!(error(&file[..at]).contains("cut short"), "{at}");
        let changed = [&file[..at], &[!file[at]], &file[at + 1..]].concat();
        assert!(error(&changed).contains("damaged"), "{at}");
    }
}

#[test]
fn mp3_has_no_silence_of_the_encoders_and_loops_without_a_gap() {
    assert_is_fifth(&samples(FIFTH_MP3));
    assert_is_fifth(&samples(&[&id3_tag(77), FIFTH_MP3, &end_tags()].concat()));
    assert_is_fifth(&samples(&file(&[format(0x55, 2, 1, 0), chunk("data", FIFTH_MP3)])));
    assert_loops(FIFTH_MP3, 0..FIFTH_LENGTH);
}

#[test]
fn an_mp3_file_without_its_header_or_with_a_wrong_one_loses_no_sound() {
    // LAME's delay is 576 samples, and a decoder adds 529.
    let delay = 576 + 529;
    // This starts in the middle of the frame that holds the header.
    assert_is_fifth(&samples(&FIFTH_MP3[50..])[delay..][..FIFTH_LENGTH]);
    let joined = samples(&FIFTH_MP3.repeat(8));
    let last_file = joined.len() - samples(&FIFTH_MP3[50..]).len();
    assert_is_fifth(&joined[last_file + delay..][..FIFTH_LENGTH]);
    assert_loops(&FIFTH_MP3.repeat(8), 0..joined.len());
}

#[test]
fn a_law_and_mu_law_have_the_levels_of_their_standard() {
    let law = |code, bytes: &[u8]| left(&file(&[format(code, 1, 1, 8), chunk("data", bytes)]));
    assert_eq!(law(6, &[0xD5, 0x55, 0xAA, 0x2A]), [8, -8, 32_256, -32_256]);
    assert_eq!(law(7, &[0xFF, 0xFE, 0x80, 0x00]), [0, 8, 32_124, -32_124]);
}

#[test]
fn adpcm_has_the_levels_of_its_standard_also_in_a_short_last_block() {
    // IMA: the level is 1000 and the step is 16. The code 3 adds 7/8 of a step, and makes the step
    // 14. The code 8 takes away 1/8 of it.
    let ima = [format(0x11, 1, 8, 4), chunk("data", b"\xE8\x03\x08\0\x83")];
    assert_eq!(left(&file(&ima)), [1000, 1014, 1013]);
    // Microsoft: predictor 0 repeats the last level, the step is 16, and the levels are 100 and 200.
    // The codes are 3 and -1.
    let microsoft = [format(2, 1, 12, 4), chunk("data", b"\0\x10\0\xC8\0\x64\0\x3F")];
    assert_eq!(left(&file(&microsoft)), [100, 200, 248, 232]);
}

#[test]
fn a_damaged_compressed_file_is_a_sound_or_an_error() {
    survives_damage(FIFTH_MP3, 30, |_| ());
    survives_damage(&flac(&noise(1100), &["LOOPSTART=5"]), 300, |_| ());
    let garbage = Vec::from_iter(noise(700).iter().map(|&level| level as u8));
    for (code, channels) in [(2, 1), (2, 2), (0x11, 1), (0x11, 2), (6, 2)] {
        for data in [&garbage, &vec![0; 700], &[&[0; 14], &garbage[..]].concat()] {
            let file = file(&[format(code, channels, 256, 4), chunk("data", data)]);
            survives_damage(&file, 40, |_| ());
        }
    }
}
