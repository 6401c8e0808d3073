//! Files that other programs wrote.

use std::path::{Path, PathBuf};
use std::process;

use super::ogg::assert_loops;
use super::*;
use crate::audio::Playback;
use crate::audio::tests::{SECOND, cycles, peak, playing};

fn media(name: &str) -> PathBuf {
    Path::new(&std::env::var_os("GAMELIB_TESTDATA").unwrap()).join("media").join(name)
}

#[test]
#[ignore = "needs GAMELIB_TESTDATA"]
fn files_with_faulty_headers_have_their_length_and_pitch() {
    for (name, seconds, hertz) in [
        ("wav-size-too-long.wav", 0.25, Some(440)),
        ("wav-size-0.wav", 0.25, Some(440)),
        ("wav-align-0.wav", 0.25, Some(440)),
        ("wav-align-doubled.wav", 0.25, Some(440)),
        ("wav-align-halved.wav", 0.25, Some(440)),
        ("wav-adpcm.wav", 0.252, Some(440)),
        ("ogg-id3.ogg", 1.0, None),
        ("silence.mp3", 4.0 * 1152.0 / 44_100.0, None),
    ] {
        let (sound, music) = (Sound::load(media(name)).unwrap(), Music::load(media(name)).unwrap());
        assert!((sound.seconds() - seconds).abs() < 0.0001, "{name}: {sound:?}");
        assert_eq!(music.seconds(), sound.seconds(), "{name}");
        assert!(
            hertz.is_none_or(|it| cycles(&played(music, SECOND / 5)).abs_diff(it / 5) <= 1),
            "{name}"
        );
    }
}

#[test]
#[ignore = "needs GAMELIB_TESTDATA"]
fn a_loud_file_comes_out_byte_for_byte() {
    let bytes = std::fs::read(media("loud.wav")).unwrap();
    let wanted =
        Vec::from_iter(bytes[44..].as_chunks().0.iter().map(|&it| [i16::from_le_bytes(it); 2]));
    assert_eq!((peak(&wanted, 0) as f32 / 327.68).round(), 98.0);
    let mut mixer = playing(&Sound::from_wav(&bytes).unwrap(), Playback::new());
    assert!(render(&mut mixer, wanted.len()) == wanted);
    assert!(played(Music::load(media("loud.wav")).unwrap(), wanted.len()) == wanted);
}

#[test]
#[ignore = "needs GAMELIB_TESTDATA"]
fn a_tune_with_loop_tags_plays_its_introduction_once() {
    let path = media("ogg-loop-tags.ogg");
    let output = played(Music::load(&path).unwrap(), 3 * SECOND);
    for (index, quarter) in output.chunks(SECOND / 4).enumerate() {
        assert!(cycles(quarter).abs_diff(if index == 0 { 55 } else { 220 }) <= 1, "{index}");
    }
    assert_loops(&std::fs::read(path).unwrap(), 11_025..33_075);
}

fn sox(folder: &Path, arguments: &str) -> Vec<u8> {
    let mut sox = process::Command::new("sox");
    let output = sox.current_dir(folder).args(arguments.split(' ')).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    output.stdout
}

#[test]
#[ignore = "needs sox"]
fn what_sox_writes_is_read_as_sox_reads_it() {
    let folder = tempfile::tempdir().unwrap();
    // The differences are in steps of 16 bits. Decoders of ADPCM round in different ways.
    for (options, name, most_difference) in [
        ("-b 8", "a.wav", 0),
        ("-b 24", "a.wav", 1),
        ("-e float", "a.wav", 1),
        ("-e a-law", "a.wav", 0),
        ("-e mu-law", "a.wav", 0),
        ("-e ms-adpcm", "a.wav", 256),
        ("-e ima-adpcm", "a.wav", 256),
        ("-b 16", "a.flac", 0),
        ("-b 24", "a.flac", 1),
        ("-C 3", "a.ogg", 1),
    ] {
        for channels in [1, 2] {
            let sound = "synth 0.3 sine 100-3000 sine 660 vol 0.7";
            sox(folder.path(), &format!("-R -n -r 32000 -c {channels} {options} {name} {sound}"));
            let wanted = sox(folder.path(), &format!("-D {name} -c 2 -L -t s16 -"));
            let wanted = wanted.as_chunks().0.iter().map(|&bytes| i16::from_le_bytes(bytes));
            let found =
                in_16_bits(&Sound::load(folder.path().join(name)).unwrap().samples).concat();
            assert_eq!(found.len(), wanted.len(), "{options} {name}");
            let difference = wanted.zip(found).map(|(a, b)| a.abs_diff(b)).max().unwrap();
            assert!(difference <= most_difference, "{options} {name}: {difference}");
        }
    }
}

#[test]
#[ignore = "needs sox"]
fn surround_sound_in_ogg_vorbis_is_mixed_as_it_is_in_wav() {
    let folder = tempfile::tempdir().unwrap();
    // sox keeps the channels in the order of the file. Vorbis has the centre second.
    for (channels, wav_order) in [(3, "1 3 2"), (4, "1 2 3 4"), (6, "1 3 2 6 4 5")] {
        let sound = "synth 0.3 sine 200 sine 300 sine 400 sine 500 sine 600 sine 50 vol 0.6";
        sox(folder.path(), &format!("-n -r 48000 -c {channels} a.ogg {sound}"));
        sox(folder.path(), &format!("-D a.ogg -b 16 -t wavpcm a.wav remix {wav_order}"));
        let [ogg, wav] = ["a.ogg", "a.wav"].map(|name| Sound::load(folder.path().join(name)));
        let [ogg, wav] = [ogg, wav].map(|sound| sound.unwrap().samples.concat());
        assert_eq!(ogg.len(), wav.len());
        assert!(ogg.iter().zip(wav).all(|(a, b)| (a - b).abs() < 0.0001), "{channels}");
    }
}
