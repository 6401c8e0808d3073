use super::*;
use crate::random::Random;

pub(super) const SECOND: usize = SAMPLE_RATE as usize;

fn steady(wave: Wave, hertz: f32) -> Sound {
    Tone::new(wave, hertz, 1.0).envelope(0.0, 0.0).volume(0.5).into()
}

pub(super) fn render(mixer: &mut Mixer, samples: usize) -> Vec<[i16; 2]> {
    let mut output = vec![[0; 2]; samples];
    mixer.render(&mut output);
    output
}

pub(super) fn at_full_volume(music: Music) -> MusicState {
    let music = Some(music);
    MusicState { music, start: 1, music_volume: 1.0, effects_volume: 1.0, ..MusicState::default() }
}

pub(super) fn following(music_state: &MusicState) -> Mixer {
    let mut mixer = Mixer::new(SAMPLE_RATE);
    mixer.apply(Command::MusicState(music_state.clone()));
    mixer
}

/// Returns a mixer that has the sound's own sample rate.
pub(super) fn playing(sound: &Sound, playback: Playback) -> Mixer {
    let mut mixer = Mixer::new(sound.rate);
    mixer.apply(Command::Play(Voice(0), sound.clone(), playback));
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
        let output = render(&mut playing(&sound, Playback::new()), SECOND);
        assert!(cycles(&output).abs_diff(hertz) <= 1);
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
    assert_eq!([peak(&output, 0), peak(&output, 1)], [32_768 / 8, 32_768 / 4]);
}

fn sine(hertz: f32, peak: f32, seconds: f32) -> Sound {
    let turns = |index| (index as f64 * f64::from(hertz) / SECOND as f64).fract() as f32;
    let level = |index| peak * crate::math::sin(turns(index) * std::f32::consts::TAU);
    Sound::from_samples(SAMPLE_RATE, (0..(seconds * SECOND as f32) as usize).map(level)).unwrap()
}

/// Returns each output sample together with the sum of the two sounds. The maximum level is 1.
fn mixed(one: &Sound, other: &Sound) -> Vec<(f32, f32)> {
    let mut mixer = playing(one, Playback::new());
    mixer.apply(Command::Play(Voice(1), other.clone(), Playback::new()));
    let sum = |at: usize| one.samples[at][0] + other.samples.get(at).map_or(0.0, |it| it[0]);
    let output = render(&mut mixer, one.samples.len());
    output.iter().enumerate().map(|(at, it)| (f32::from(it[0]) / 32_768.0, sum(at))).collect()
}

const ONE_STEP: f32 = 1.0 / 32_768.0;

#[test]
fn one_sound_alone_comes_out_unchanged_from_its_first_sample_to_its_last() {
    let wanted = Vec::from_iter((i16::MIN..=i16::MAX).map(|level| [level, !level]));
    let levels = wanted.iter().map(|sample| sample.map(|level| f32::from(level) / 32_768.0));
    let sound = Sound::new(levels.collect(), SAMPLE_RATE);
    let once = render(&mut playing(&sound, Playback::new()), wanted.len() + 1);
    assert!(once == [&wanted[..], &[[0; 2]]].concat());
    let twice = render(&mut playing(&sound, Playback::new().looping()), 2 * wanted.len());
    assert!(twice == wanted.repeat(2));
}

#[test]
fn a_sound_at_another_rate_than_the_devices_keeps_its_wave() {
    let mut mixer = playing(&sine(441.0, 1.0, 0.2), Playback::new());
    mixer.rate = 48_000;
    for (index, sample) in render(&mut mixer, 9000).iter().enumerate() {
        let wanted = crate::math::sin(index as f32 * 441.0 / 48_000.0 * std::f32::consts::TAU);
        // A straight line between samples is at most (2π · 441 / 44100)² / 8 = 0.0005 from a sine.
        assert!((f32::from(sample[0]) / 32_768.0 - wanted).abs() < 0.0006, "{index}");
    }
}

#[test]
fn a_sum_that_fits_is_not_limited() {
    let output = mixed(&sine(220.0, 0.5, 0.2), &sine(1100.0, 0.5, 0.2));
    assert!(output.iter().any(|&(_, sum)| sum > 0.99));
    assert!(output.iter().all(|(level, sum)| (level - sum).abs() <= ONE_STEP));
}

#[test]
fn a_sum_that_would_clip_is_turned_down_and_keeps_its_shape() {
    for hertz in [[220.0, 330.0], [30.0, 60.0], [440.0, 5000.0]] {
        let output = mixed(&sine(hertz[0], 0.9, 0.5), &sine(hertz[1], 0.9, 0.5));
        let peak = output.iter().map(|(_, sum)| sum.abs()).fold(0.0, f32::max);
        let is_scaled = |&(level, sum): &(f32, f32)| (level - sum / peak).abs() < 0.001;
        assert!(peak > 1.5 && output[SECOND / 10..].iter().all(is_scaled), "{hertz:?}");
    }
}

#[test]
fn after_a_loud_moment_the_volume_comes_back_smoothly_and_fully() {
    let steady = Sound::from_samples(SAMPLE_RATE, vec![0.75; SECOND]).unwrap();
    let output = mixed(&steady, &Sound::from_samples(SAMPLE_RATE, [0.75; 100]).unwrap());
    let levels = Vec::from_iter(output[100..].iter().map(|&(level, _)| level));
    assert_eq!((levels[0], levels[SECOND / 2]), (0.5, 0.75));
    assert!(levels.windows(2).all(|pair| (0.0..=2.0 * ONE_STEP).contains(&(pair[1] - pair[0]))));
}

#[test]
fn the_output_does_not_depend_on_how_it_is_cut_into_buffers() {
    let start = || {
        let mut mixer = playing(&sine(220.0, 0.9, 1.0), Playback::new());
        mixer.apply(Command::Play(Voice(1), sine(333.0, 0.9, 0.1), Playback::new().pitch(0.7)));
        mixer.apply(Command::MusicState(at_full_volume(Music::from_mml("v15 t400 c e").unwrap())));
        mixer
    };
    let (mut mixer, mut random, mut output) = (start(), Random::new(1), Vec::new());
    while output.len() < SECOND {
        output.extend(render(&mut mixer, random.below(700)));
    }
    assert!(peak(&output, 0) >= 32_767 && output == render(&mut start(), output.len()));
}

#[test]
fn a_hundred_sounds_neither_wrap_nor_click_as_they_are_replaced_stopped_and_muted() {
    // The hardest case: a constant level, where any step in volume is a step in the output.
    let level = Sound::new(vec![[0.9; 2]; 2 * SECOND].into(), SAMPLE_RATE);
    let (mut mixer, mut output) = (Mixer::new(SAMPLE_RATE), Vec::new());
    let starts = (0..100).map(|voice| Command::Play(Voice(voice), level.clone(), Playback::new()));
    let stops = (0..99).map(|voice| Command::Stop(Voice(voice)));
    for command in starts.chain(stops).chain([Command::Mute(true)]) {
        mixer.apply(command);
        output.extend(render(&mut mixer, 200));
    }
    assert!(output.iter().all(|sample| sample[0] >= 0) && peak(&output, 0) > 32_000);
    // Only a sound's own first sample may be a step, and that goes up.
    let steps = Vec::from_iter(output.windows(2).map(|pair| pair[1][0] - pair[0][0]));
    assert!(
        steps.iter().enumerate().all(|(at, &step)| step > -200 && (step < 200 || at % 200 == 199))
    );
    assert_eq!(output.last(), Some(&[0; 2]));
}
