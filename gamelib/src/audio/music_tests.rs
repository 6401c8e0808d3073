use super::tests::{SECOND, at_full_volume, cycles, following, peak, render};
use super::*;
use crate::random::Random;

fn music_state(text: &str) -> MusicState {
    at_full_volume(Music::from_mml(text).unwrap())
}

fn heard(text: &str, seconds: usize) -> Vec<[i16; 2]> {
    render(&mut following(&music_state(text)), seconds * SECOND)
}

#[test]
fn notes_have_the_pitches_of_equal_temperament_at_any_device_rate() {
    for (note, hertz) in [("a", 440), ("c", 262), (">c+", 554), ("<b-", 233), ("o7e#", 2794)] {
        for rate in [SAMPLE_RATE, 48_000] {
            let mut mixer = following(&music_state(&format!("q8 l2 {note}")));
            mixer.rate = rate;
            assert!(cycles(&render(&mut mixer, rate as usize)).abs_diff(hertz) <= 1, "{note}");
        }
    }
}

#[test]
fn lengths_add_up_as_in_written_music() {
    for (text, seconds) in [
        ("c", 0.5),
        ("t60 c1 r2", 6.0),
        ("c4. c8 c2..", 2.75),
        ("l12 c d e", 0.5),
        ("c4^8 d4&d8", 1.5),
        ("[c [d]3]", 4.0),
        ("c ; e1 ; g2", 2.0),
        ("c t60 c ; e1", 3.5),
    ] {
        assert_eq!(Music::from_mml(text).unwrap().seconds(), seconds, "{text}");
    }
}

#[test]
fn these_are_the_same_tune() {
    for (one, other) in [
        ("c4&c8 r8", "c4. r8"),
        ("[c > c]", "c > c < c > c"),
        (
            "t90 c+ d ; @noise e",
            "\u{FEFF}# Title\r\n\r\nT 90 D- |\u{A0}D // x\r; @Noise E ;\r\n\u{1A}",
        ),
    ] {
        assert!(heard(one, 2) == heard(other, 2), "{other}");
    }
}

#[test]
fn a_loop_is_the_tune_written_out_and_leaves_its_introduction_out() {
    assert!(heard("c $ e g ; o2 r $ c2", 4) == heard("c [e g]4 ; o2 r [c2]4", 4));
    let once = at_full_volume(Music::from_mml("c").unwrap().once());
    let output = render(&mut following(&once), SECOND);
    assert!(peak(&output, 0) > 0 && peak(&output[SECOND / 2..], 0) == 0);
}

#[test]
fn a_wrong_tune_is_refused_with_the_place() {
    for (text, message) in [
        ("c d\r\né h", "line 2, column 1 of the tune: `é` is not a note"),
        ("c d\n  e h", "line 2, column 5 of the tune: `h` is not a note"),
        ("c0", "a length is from 1 to 128, not 0"),
        ("c 4", "`4` must follow its note"),
        ("o9 c", "an octave is from 0 to 8, not 9"),
        ("t c", "a tempo is missing"),
        ("c [d ; e]", "column 3 of the tune: this `[` has no `]`"),
        ("@1 c", "`@1` is not one of"),
        ("// nothing", "no notes"),
        ("c $", "nothing follows"),
        ("[[[[ ]999]999]999]999", "250,000 characters"),
        ("t20 [c1]999", "longer than an hour"),
    ] {
        let error = Music::from_mml(text).unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn damaged_embedded_bytes_name_the_line_that_reads_them() {
    let errors = [
        (Music::from_mml("h").unwrap_err(), line!()),
        (Music::from_ogg(b"OggS").unwrap_err(), line!()),
        (Sound::from_ogg(b"OggS").unwrap_err(), line!()),
        (Sound::from_wav(b"RIFF").unwrap_err(), line!()),
        (crate::Font::from_truetype(b"OTTO", 16).unwrap_err(), line!()),
    ];
    for (error, line) in errors {
        assert!(error.to_string().starts_with(&format!("{}:{line}: ", file!())), "{error}");
    }
}

#[test]
fn any_text_is_a_tune_or_an_error() {
    let (mut random, letters) =
        (Random::new(1), Vec::from_iter("cbcbr^&lo<>tq[]$;#+-.0189 ♭".chars()));
    let texts = (0..20_000)
        .map(|_| String::from_iter([(); 7].map(|()| letters[random.below(letters.len())])));
    let tunes = Vec::from_iter(texts.filter(|text| Music::from_mml(text).is_ok()));
    assert!(tunes.len() > 100);
    tunes.iter().for_each(|text| drop(render(&mut following(&music_state(text)), 100)));
}

#[test]
fn a_cue_sent_again_changes_nothing_and_a_pause_keeps_the_place() {
    let music_state = music_state("q8 a2 > a2");
    let mut mixer = following(&music_state);
    let mut output = render(&mut mixer, SECOND / 4);
    mixer.apply(Command::MusicState(music_state.clone()));
    output.extend(render(&mut mixer, SECOND / 4));
    assert!(output == heard("q8 a2 > a2", 1)[..SECOND / 2]);

    mixer.apply(Command::MusicState(MusicState { is_paused: true, ..music_state.clone() }));
    assert_eq!(peak(&render(&mut mixer, 5 * SECOND / 2)[SECOND / 20..], 0), 0);
    mixer.apply(Command::MusicState(music_state));
    // The tune has 0.5 s of 440 Hz and 0.5 s of 880 Hz, minus the 0.02 s in which the pause began.
    assert!(cycles(&render(&mut mixer, SECOND)).abs_diff(669) <= 2);
}

#[test]
fn a_fade_is_a_straight_line_and_each_volume_has_its_own_sounds() {
    // `v15` is a fifth of 32768.
    let (music_state, full) = (music_state("q8 v15 t30 a1"), 6554);
    let mut mixer = following(&music_state);
    render(&mut mixer, SECOND);
    let fade_out = MusicState { music: None, start: 2, fade_seconds: 2.0, ..music_state.clone() };
    mixer.apply(Command::MusicState(fade_out));
    let output = render(&mut mixer, 3 * SECOND);
    assert!(peak(&output[SECOND..], 0).abs_diff(full / 2) < 20);
    assert_eq!(peak(&output[2 * SECOND + 200..], 0), 0);

    let effect = Sound::from_samples(8000, [0.4; 8000]).unwrap();
    for (music_volume, effects_volume, level) in [(0.5, 0.0, full / 2), (0.0, 0.5, full)] {
        let mut mixer =
            following(&MusicState { music_volume, effects_volume, ..music_state.clone() });
        mixer.apply(Command::Play(Voice(0), effect.clone(), Playback::new()));
        assert_eq!(peak(&render(&mut mixer, SECOND), 0), level);
    }
}
