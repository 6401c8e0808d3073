use super::*;

pub(super) const SECOND: usize = SAMPLE_RATE as usize;

fn steady(wave: Wave, hertz: f32) -> Sound {
    Tone::new(wave, hertz, 1.0).envelope(0.0, 0.0).volume(0.5).into()
}

pub(super) fn render(mixer: &mut Mixer, samples: usize) -> Vec<[i16; 2]> {
    let mut output = vec![[0; 2]; samples];
    mixer.render(&mut output);
    output
}

fn playing(sound: &Sound, playback: Playback) -> Mixer {
    let mut mixer = Mixer::new(SAMPLE_RATE);
    mixer.obey(Command::Play(Voice(0), sound.clone(), playback));
    mixer
}

pub(super) fn cycles(samples: &[[i16; 2]]) -> usize {
    samples.windows(2).filter(|pair| pair[0][0] < 0 && pair[1][0] >= 0).count()
}

pub(super) fn peak(samples: &[[i16; 2]], side: usize) -> i32 {
    samples.iter().map(|sample| i32::from(sample[side]).abs()).max().unwrap()
}

#[test]
fn a_tone_has_its_pitch_and_a_slide_the_mean_of_its_two() {
    let slide = Tone::new(Wave::Square, 200.0, 1.0).envelope(0.0, 0.0).slide_to(600.0).into();
    for (sound, hertz) in
        [(steady(Wave::Square, 440.0), 440), (steady(Wave::Triangle, 300.0), 300), (slide, 400)]
    {
        assert!(
            cycles(&render(&mut playing(&sound, Playback::new()), SECOND)).abs_diff(hertz) <= 1
        );
    }
}

#[test]
fn twice_the_pitch_is_half_as_long_unless_it_loops() {
    let (sound, fast) = (steady(Wave::Square, 440.0), Playback::new().pitch(2.0));
    let once = render(&mut playing(&sound, fast), SECOND);
    assert!(cycles(&once).abs_diff(440) <= 1 && peak(&once[SECOND / 2 + 1..], 0) == 0);
    assert!(cycles(&render(&mut playing(&sound, fast.looping()), SECOND)).abs_diff(880) <= 1);
}

#[test]
fn volume_and_pan_scale_each_side() {
    let playback = Playback::new().volume(0.5).pan(0.5);
    let output = render(&mut playing(&steady(Wave::Square, 440.0), playback), SECOND);
    assert_eq!([peak(&output, 0), peak(&output, 1)], [32_767 / 8, 32_767 / 4]);
}

#[test]
fn a_hundred_sounds_neither_wrap_nor_click_as_they_start_stop_and_mute() {
    // The hardest case: a constant level, where any step in volume is a step in the output.
    let level = Sound { samples: vec![[0.9; 2]; SECOND].into(), rate: SAMPLE_RATE };
    let (mut mixer, mut output) = (Mixer::new(SAMPLE_RATE), vec![[0; 2]]);
    let starts = (0..100).map(|voice| Command::Play(Voice(voice), level.clone(), Playback::new()));
    for command in
        starts.chain((0..99).map(|voice| Command::Stop(Voice(voice)))).chain([Command::Mute(true)])
    {
        mixer.obey(command);
        output.extend(render(&mut mixer, 200));
    }
    assert!(output.iter().all(|sample| sample[0] >= 0) && peak(&output, 0) > 32_000);
    assert!(output.windows(2).all(|pair| pair[0][0].abs_diff(pair[1][0]) < 200));
    assert_eq!(output.last(), Some(&[0; 2]));
}

#[test]
fn a_wav_file_is_read_as_its_specification_says() {
    let format = [1_u16, 1, 8000, 0, 16_000, 0, 2, 16].map(u16::to_le_bytes).concat();
    let data = [0_i16, 16_384, -32_768].map(i16::to_le_bytes).concat();
    let file =
        [&b"RIFF\x2A\0\0\0WAVEfmt \x10\0\0\0"[..], &format, b"data\x06\0\0\0", &data].concat();
    let sound = Sound::from_wav(&file).unwrap();
    assert_eq!((&sound.samples[..], sound.rate), (&[[0.0; 2], [0.5; 2], [-1.0; 2]][..], 8000));
    for length in 0..file.len() {
        assert!(Sound::from_wav(&file[..length]).is_err());
    }
}

#[test]
fn every_ordinary_wav_file_gives_the_same_levels() {
    let chunk = |name: &str, body: &[u8]| {
        [name.as_bytes(), &(body.len() as u32).to_le_bytes(), body].concat()
    };
    let format = |kind: u16, bytes: u16, bits: u16, extension: &[u16]| {
        let words = [kind, 1, 8000, 0, 8000 * bytes, 0, bytes, bits];
        chunk(
            "fmt ",
            &Vec::from_iter(words.iter().chain(extension).flat_map(|it| it.to_le_bytes())),
        )
    };
    let extensible = |bits, kind| [22, bits, 4, 0, kind, 0, 0, 0x10, 0x80, 0xAA00, 0x3800, 0x719B];
    // Each holds a half, and then minus a quarter.
    let sixteen = chunk("data", b"\0\x40\0\xE0");
    let doubles = chunk("data", &[0.5_f64, -0.25].map(f64::to_le_bytes).concat());
    for (case, chunks) in [
        ("8 bits", [format(1, 1, 8, &[]), chunk("data", b"\xC0\x60")].concat()),
        ("24 bits", [format(1, 3, 24, &[]), chunk("data", b"\0\0\x40\0\0\xE0")].concat()),
        (
            "24 in 32",
            [format(0xFFFE, 4, 32, &extensible(24, 1)), chunk("data", b"\0\0\0\x40\0\0\0\xE0")]
                .concat(),
        ),
        (
            "24 in 32, from ALSA",
            [format(1, 4, 24, &[]), chunk("data", b"\0\0\x40\0\0\0\xE0\0")].concat(),
        ),
        (
            "32-bit float",
            [
                format(3, 4, 32, &[0]),
                chunk("data", &[0.5_f32, -0.25].map(f32::to_le_bytes).concat()),
            ]
            .concat(),
        ),
        ("64-bit float", [format(3, 8, 64, &[0]), doubles.clone()].concat()),
        ("64-bit float, extensible", [format(0xFFFE, 8, 64, &extensible(64, 3)), doubles].concat()),
        (
            "odd chunk",
            [chunk("note", b"odd"), vec![0], format(1, 2, 16, &[]), sixteen.clone()].concat(),
        ),
        ("odd chunk, not padded", [format(1, 2, 16, &[]), chunk("note", b"odd"), sixteen].concat()),
        ("from a pipe", [&format(1, 2, 16, &[])[..], b"data\xFF\xFF\xFF\xFF\0\x40\0\xE0"].concat()),
    ] {
        let file = chunk("RIFF", &[b"WAVE", &chunks[..]].concat());
        assert_eq!(
            Sound::from_wav(&file).expect(case).samples[..],
            [[0.5; 2], [-0.25; 2]],
            "{case}"
        );
        // Whatever one byte is changed to, there is a sound or an error.
        for (at, byte) in (0..file.len()).flat_map(|at| [0, 1, 3, 0xFF].map(|byte| (at, byte))) {
            Sound::from_wav(&[&file[..at], &[byte], &file[at + 1..]].concat()).ok();
        }
    }
}
