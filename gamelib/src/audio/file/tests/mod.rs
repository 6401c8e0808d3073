//! Helpers for the tests of all formats, and the tests that are not about one format.

#[cfg(feature = "audio-codecs")]
mod codecs;
#[cfg(feature = "ogg")]
mod ogg;
#[cfg(feature = "audio-codecs")]
mod public_files;
mod wav;

use crate::audio::tests::{at_full_volume, render};
use crate::audio::{Command, Mixer, Music, Sound};
use crate::random::Random;

/// A quarter of a second at 22,050 Hz: sines of half scale, 440 Hz left and 660 Hz right. They
/// were encoded by `oggenc` and by `lame -V2`.
const FIFTH_OGG: &[u8] = include_bytes!("../../../../assets/fifth.ogg");
const FIFTH_MP3: &[u8] = include_bytes!("../../../../assets/fifth.mp3");

fn samples(file: &[u8]) -> Vec<[f32; 2]> {
    Sound::decode(file).unwrap().samples.to_vec()
}

fn error(file: &[u8]) -> String {
    Sound::decode(file).unwrap_err().to_string()
}

fn in_16_bits(samples: &[[f32; 2]]) -> Vec<[i16; 2]> {
    samples.iter().map(|sample| sample.map(|level| (level * 32_768.0).round() as i16)).collect()
}

/// Returns the samples that a device with the tune's own sample rate would play.
fn played(music: Music, count: usize) -> Vec<[i16; 2]> {
    let mut mixer = Mixer::new(music.source.rate);
    mixer.apply(Command::MusicState(at_full_volume(music)));
    render(&mut mixer, count)
}

/// Damages a few bytes of the file, many times. `repair` may then correct the checksums.
fn survives_damage(file: &[u8], rounds: usize, repair: impl Fn(&mut [u8])) {
    let mut random = Random::new(1);
    for _ in 0..rounds {
        let mut damaged = file.to_vec();
        for end in [file.len().min(64), file.len(), file.len()] {
            if random.below(3) > 0 {
                damaged[random.below(end)] = [0, 0xFF, random.below(256) as u8][random.below(3)];
            }
        }
        repair(&mut damaged);
        if let Ok(music) = Music::decode(&damaged) {
            let length = music.source.length as usize;
            played(music, length + 100);
        }
    }
}

fn id3_tag(length: u8) -> Vec<u8> {
    [&b"ID3\x03\0\0\0\0\x01"[..], &[length], &vec![0xFF; 128 + usize::from(length)]].concat()
}

#[test]
fn a_format_that_cannot_be_played_is_named() {
    for (file, name) in [
        ([&b"OggS"[..], &[0; 24], b"OpusHead"].concat(), "Opus is not supported"),
        (b"\0\0\0\x1CftypM4A ".into(), "AAC"),
        ([&id3_tag(3)[..], b"\xFF\xF1\x50\x80"].concat(), "AAC is not supported"),
        (b"FORM\0\0\0\0AIFF".into(), "AIFF is not supported"),
        (b"MThd\0\0\0\x06".into(), "MIDI is not supported"),
        (wav::file(&[wav::format(0x31, 1, 65, 0), wav::chunk("data", &[0; 65])]), "GSM"),
        (b"\x89PNG\r\n".into(), "not a sound file"),
        (Vec::new(), "the file is empty"),
    ] {
        assert!(error(&file).contains(name), "{}", error(&file));
    }
}

#[test]
fn a_tune_that_spells_the_name_of_a_format_is_still_a_tune() {
    let path = tempfile::NamedTempFile::new().unwrap().into_temp_path();
    for text in ["# Ocean WAVE\nc d e f", "caff"] {
        std::fs::write(&path, text).unwrap();
        assert_eq!(Music::load(&path).unwrap().seconds(), 2.0);
    }
}

#[test]
#[cfg(not(feature = "audio-codecs"))]
fn without_its_feature_a_format_names_itself_and_the_feature() {
    let in_wav = |code| wav::file(&[wav::format(code, 1, 8, 4), wav::chunk("data", &[0; 8])]);
    for (file, name, feature) in [
        (FIFTH_MP3.into(), "MP3", "audio-codecs"),
        ([&id3_tag(0), FIFTH_MP3].concat(), "MP3", "audio-codecs"),
        (b"fLaC\0\0\0\x22".into(), "FLAC", "audio-codecs"),
        (in_wav(0x02), "Microsoft ADPCM in a WAV file", "audio-codecs"),
        (in_wav(0x11), "IMA ADPCM in a WAV file", "audio-codecs"),
        (in_wav(0x07), "mu-law in a WAV file", "audio-codecs"),
        (FIFTH_OGG.into(), "Ogg Vorbis", "ogg"),
    ] {
        if feature == "ogg" && cfg!(feature = "ogg") {
            continue;
        }
        let wanted = format!("{name} needs gamelib-raster's `{feature}` feature");
        assert!(error(&file).contains(&wanted), "{}", error(&file));
        assert!(Music::decode(&file).unwrap_err().to_string().contains(&wanted));
    }
}
