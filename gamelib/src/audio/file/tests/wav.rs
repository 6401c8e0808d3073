use super::*;

pub(super) fn chunk(name: &str, body: &[u8]) -> Vec<u8> {
    [name.as_bytes(), &(body.len() as u32).to_le_bytes(), body].concat()
}

pub(super) fn file(chunks: &[Vec<u8>]) -> Vec<u8> {
    chunk("RIFF", &[b"WAVE", &chunks.concat()[..]].concat())
}

fn words(words: &[u16]) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_le_bytes()).collect()
}

/// A `fmt ` chunk for 1000 samples a second.
pub(super) fn format(code: u16, channels: u16, block: u16, bits: u16) -> Vec<u8> {
    chunk("fmt ", &words(&[code, channels, 1000, 0, block.wrapping_mul(1000), 0, block, bits]))
}

fn extensible(code: u16, channels: u16, bytes: u16, valid_bits: u16, mask: u16) -> Vec<u8> {
    let start = format(0xFFFE, channels, channels * bytes, 8 * bytes);
    let rest = [22, valid_bits, mask, 0, code, 0, 0, 0x10, 0x80, 0xAA00, 0x3800, 0x719B];
    chunk("fmt ", &[&start[8..], &words(&rest)].concat())
}

/// Files that each hold the two levels 0.5 and −0.25.
fn ordinary_files() -> Vec<(&'static str, Vec<u8>)> {
    let data = |bytes: &[u8]| chunk("data", bytes);
    let (mono, sixteen) = (|| format(1, 1, 2, 16), || data(b"\0\x40\0\xE0"));
    let stating = |length: u32| [b"data", &length.to_le_bytes(), &b"\0\x40\0\xE0"[..]].concat();
    let (three, four) = (b"\0\0\x40\0\0\xE0", b"\0\0\0\x40\0\0\0\xE0");
    let floats = data(&[0.5_f32, -0.25].map(f32::to_le_bytes).concat());
    let doubles = data(&[0.5_f64, -0.25].map(f64::to_le_bytes).concat());
    let (odd, list) = (|| chunk("note", b"odd"), || chunk("LIST", b"INFO"));
    let sizes = chunk("ds64", &[88_u64, 4, 2].map(u64::to_le_bytes).concat());
    let with_start = |start: &[u8], file: Vec<u8>| [start, &file[start.len()..]].concat();
    let mut wrong_block = format(1, 1, 3, 24);
    wrong_block[20] = 4;
    vec![
        ("8 bits", file(&[format(1, 1, 1, 8), data(b"\xC0\x60")])),
        ("12 bits", file(&[format(1, 1, 2, 12), sixteen()])),
        ("16 bits", file(&[mono(), sixteen(), list()])),
        ("24 bits", file(&[format(1, 1, 3, 24), data(three)])),
        ("32 bits", file(&[format(1, 1, 4, 32), data(four)])),
        ("24 in 32", file(&[extensible(1, 1, 4, 24, 4), data(four)])),
        ("24 in 32, not extensible", file(&[format(1, 1, 4, 24), data(four)])),
        ("24 in 32, from ALSA", file(&[format(1, 1, 4, 24), data(b"\0\0\x40\0\0\0\xE0\0")])),
        ("32-bit float", file(&[format(3, 1, 4, 32), floats])),
        ("64-bit float", file(&[format(3, 1, 8, 64), doubles.clone()])),
        ("64-bit float, extensible", file(&[extensible(3, 1, 8, 64, 4), doubles])),
        ("block alignment 0", file(&[format(1, 1, 0, 16), sixteen()])),
        ("block alignment halved", file(&[format(1, 1, 1, 16), sixteen()])),
        ("block alignment doubled", file(&[format(1, 1, 4, 16), sixteen()])),
        ("block alignment 4 for 24 bits", file(&[wrong_block, data(three)])),
        ("0 bits", file(&[format(1, 1, 2, 0), sixteen()])),
        ("odd chunk", file(&[odd(), vec![0], mono(), sixteen()])),
        ("odd chunk, padded with a space", file(&[odd(), vec![b' '], mono(), sixteen()])),
        ("odd chunks, not padded", file(&[mono(), odd(), odd(), stating(u32::MAX)])),
        ("data first", file(&[sixteen(), mono()])),
        ("from a pipe", with_start(b"RIFF\xFF\xFF\xFF\xFF", file(&[mono(), stating(u32::MAX)]))),
        ("length too large", file(&[mono(), stating(8)])),
        ("half a sample at the end", file(&[mono(), stating(6), vec![1]])),
        ("lengths 0", with_start(b"RIFF\0\0\0\0", file(&[mono(), stating(0)]))),
        ("RF64", with_start(b"RF64", file(&[sizes, mono(), stating(u32::MAX), list()]))),
        ("behind tags", [id3_tag(5), id3_tag(0), vec![0; 9], file(&[mono(), sixteen()])].concat()),
    ]
}

#[test]
fn every_ordinary_wav_file_gives_the_same_levels() {
    for (case, file) in ordinary_files() {
        let sound = Sound::from_wav(&file).expect(case);
        assert_eq!((&sound.samples[..], sound.rate), (&[[0.5; 2], [-0.25; 2]][..], 1000), "{case}");
        let tune = played(Music::decode(&file).unwrap(), 4);
        assert_eq!(tune, in_16_bits(&sound.samples).repeat(2), "{case}");
    }
}

#[test]
fn a_damaged_wav_file_is_a_sound_or_an_error() {
    ordinary_files().iter().for_each(|(_, file)| survives_damage(file, 300, |_| ()));
}

#[test]
fn a_wav_file_that_is_cut_before_its_samples_is_an_error_and_an_empty_one_is_not() {
    let whole = file(&[format(1, 1, 2, 16), chunk("data", &[0; 6])]);
    assert!((12..=44).all(|length| error(&whole[..length]).contains("cut short")));
    let empty = file(&[format(1, 1, 2, 16), chunk("data", &[]), chunk("LIST", b"INFO")]);
    assert!(samples(&empty).is_empty());
    assert_eq!(played(Music::decode(&empty).unwrap(), 2), [[0; 2]; 2]);
}

#[test]
fn surround_sound_is_mixed_into_left_and_right() {
    // ITU-R BS.775 adds the centre and the back at -3 dB. Sample n has a half in channel n only.
    let each_alone = |count: usize| {
        let level = |at: usize| if at.is_multiple_of(count + 1) { 0x4000 } else { 0 };
        chunk("data", &words(&Vec::from_iter((0..count * count).map(level))))
    };
    let (front, other) = (0.2071, 0.1464);
    let five_one = [[front, 0.0], [0.0, front], [other; 2], [0.0; 2], [other, 0.0], [0.0, other]];
    for (file, wanted) in [
        (file(&[format(1, 6, 12, 16), each_alone(6)]), &five_one[..]),
        (file(&[extensible(1, 3, 2, 16, 0xB), each_alone(3)]), &[[0.5, 0.0], [0.0, 0.5], [0.0; 2]]),
        (file(&[format(1, 10, 20, 16), each_alone(10)]), &[[0.1, 0.0], [0.0, 0.1]].repeat(5)),
    ] {
        let (found, wanted) = (samples(&file).concat(), wanted.concat());
        assert_eq!(found.len(), wanted.len());
        assert!(found.iter().zip(wanted).all(|(a, b)| (a - b).abs() < 1e-4), "{found:?}");
    }
}
