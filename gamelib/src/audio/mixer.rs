//! Adds the playing sounds together.
//!
//! A sound that plays alone comes out sample for sample as it is. A jump in a waveform is heard as
//! a click, so every later change of its volume glides. The `limiter` keeps the sum from clipping.

use std::ops::Range;

use super::limiter::Limiter;
use super::sound::Sound;
use super::track::{Cue, Track};

/// How long a volume takes to glide between silent and full.
const GLIDE_SECONDS: f32 = 0.004;
/// When this many sounds play, each new one fades out the oldest that is not a loop.
const MOST_VOICES: usize = 48;
/// The tune, and those that are still fading out.
const MOST_TRACKS: usize = 4;
/// The size of the level 1 in 16 bits. WAV files are read with the same scale.
const FULL_SCALE: f32 = 32_768.0;

/// How a sound is played.
///
/// ```
/// let engine = gamelib::Playback::new().volume(0.5).pan(-0.3).looping();
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Playback {
    volume: f32,
    pan: f32,
    pitch: f32,
    looping: bool,
}

impl Playback {
    /// Once, as it was recorded.
    pub const fn new() -> Self {
        Self { volume: 1.0, pan: 0.0, pitch: 1.0, looping: false }
    }

    /// Multiplies the level: from 0 to 4.
    pub fn volume(self, volume: f32) -> Self {
        Self { volume: within(volume, 0.0, 4.0), ..self }
    }

    /// From −1, only on the left, to 1, only on the right.
    pub fn pan(self, pan: f32) -> Self {
        Self { pan: within(pan, -1.0, 1.0), ..self }
    }

    /// Multiplies the speed, from 1/16 to 16: at 2 it is an octave higher and half as long.
    pub fn pitch(self, pitch: f32) -> Self {
        Self { pitch: within(pitch, 1.0 / 16.0, 16.0), ..self }
    }

    /// Over and over, until it is stopped. If its file has loop tags, only that part repeats.
    pub const fn looping(self) -> Self {
        Self { looping: true, ..self }
    }
}

impl Default for Playback {
    fn default() -> Self {
        Self::new()
    }
}

fn within(value: f32, least: f32, most: f32) -> f32 {
    (if value.is_nan() { 0.0 } else { value }).clamp(least, most)
}

/// One playing of a sound, by which to stop or adjust it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Voice(pub(crate) u64);

#[derive(Clone)]
pub(crate) enum Command {
    Play(Voice, Sound, Playback),
    Adjust(Voice, Playback),
    Stop(Voice),
    Cue(Cue),
    /// The game has ended, and the next one numbers its voices anew.
    #[cfg_attr(target_arch = "wasm32", allow(dead_code, reason = "a page has one game"))]
    StopAll,
    Mute(bool),
}

struct Playing {
    voice: Voice,
    sound: Sound,
    playback: Playback,
    /// In samples of the sound.
    position: f64,
    /// `None` before the first sample, which is played at the full volume.
    gains: Option<[f32; 2]>,
    is_stopping: bool,
}

pub(crate) struct Mixer {
    /// Samples a second. It changes with the device.
    pub rate: u32,
    playing: Vec<Playing>,
    tracks: Vec<Track>,
    /// 0 while it is paused.
    music_volume: f32,
    effects_volume: f32,
    is_muted: bool,
    limiter: Limiter,
}

impl Mixer {
    pub const fn new(rate: u32) -> Self {
        Self {
            rate,
            playing: Vec::new(),
            tracks: Vec::new(),
            music_volume: 1.0,
            effects_volume: 1.0,
            is_muted: false,
            limiter: Limiter::new(),
        }
    }

    pub fn obey(&mut self, command: Command) {
        match command {
            Command::Play(voice, sound, playback) => {
                if self.playing.iter().filter(|it| !it.is_stopping).count() >= MOST_VOICES {
                    let candidates = self.playing.iter_mut().filter(|it| !it.is_stopping);
                    if let Some(oldest) = candidates.min_by_key(|it| it.playback.looping) {
                        oldest.is_stopping = true;
                    }
                    self.playing.retain(Playing::is_audible);
                }
                let (position, gains) = (0.0, None);
                self.playing.push(Playing {
                    voice,
                    sound,
                    playback,
                    position,
                    gains,
                    is_stopping: false,
                });
            }
            Command::Adjust(voice, playback) => self.change(voice, |it| it.playback = playback),
            Command::Stop(voice) => self.change(voice, |it| it.is_stopping = true),
            Command::Cue(cue) => self.follow(&cue),
            Command::StopAll => {
                self.playing.iter_mut().for_each(|it| it.is_stopping = true);
                self.tracks.iter_mut().for_each(|track| track.fade_out(0.0));
            }
            Command::Mute(is_muted) => self.is_muted = is_muted,
        }
    }

    fn follow(&mut self, cue: &Cue) {
        self.music_volume = if cue.is_paused { 0.0 } else { cue.music_volume };
        self.effects_volume = cue.effects_volume;
        if self.tracks.last().is_some_and(|it| it.start == cue.start && !it.is_leaving()) {
            return;
        }
        self.tracks.iter_mut().for_each(|track| track.fade_out(cue.fade_seconds));
        if let Some(music) = &cue.music {
            if self.tracks.len() == MOST_TRACKS {
                self.tracks.remove(0);
            }
            self.tracks.push(Track::new(music, cue));
        }
    }

    /// For a device that comes late, and should not play all that it has missed.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn forget_all_but_loops(&mut self) {
        self.playing.retain(|it| it.playback.looping && !it.is_stopping);
    }

    fn change(&mut self, voice: Voice, change: impl FnMut(&mut Playing)) {
        self.playing.iter_mut().filter(|it| it.voice == voice).for_each(change);
    }

    /// Fills `output` with the next samples, left and right.
    pub fn render(&mut self, output: &mut [[i16; 2]]) {
        let [music_volume, effects_volume] =
            if self.is_muted { [0.0; 2] } else { [self.music_volume, self.effects_volume] };
        for sample in output {
            let mut sum = [0.0; 2];
            for playing in &mut self.playing {
                let [left, right] = playing.next(self.rate, effects_volume);
                sum = [sum[0] + left, sum[1] + right];
            }
            for track in &mut self.tracks {
                let [left, right] = track.next(self.rate, music_volume);
                sum = [sum[0] + left, sum[1] + right];
            }
            let limited = self.limiter.limit(sum, self.rate);
            *sample = limited.map(|level| (level * FULL_SCALE).round() as i16);
        }
        self.playing.retain(Playing::is_audible);
        self.tracks.retain(|track| !track.is_over());
    }
}

impl Playing {
    fn is_audible(&self) -> bool {
        self.position < self.sound.samples.len() as f64
            && !(self.is_stopping && self.gains.unwrap_or_default() == [0.0; 2])
    }

    fn next(&mut self, rate: u32, effects_volume: f32) -> [f32; 2] {
        let Playback { volume, pan, pitch, looping } = self.playback;
        let (samples, index) = (&self.sound.samples, self.position as usize);
        let Some(&here) = samples.get(index) else { return [0.0; 2] };
        // A voice that is told to loop when it is past the loop's end plays on to the sound's end.
        let Range { start, end } = self.sound.loop_range;
        let end = if index < end { end } else { samples.len() };
        let following = if looping && index + 1 == end { start } else { index + 1 };
        let there = samples.get(following).copied().unwrap_or_default();
        let fraction = self.position.fract() as f32;

        self.position += f64::from(pitch) * f64::from(self.sound.rate) / f64::from(rate);
        if looping && self.position >= end as f64 {
            self.position = start as f64 + (self.position - end as f64) % (end - start) as f64;
        }

        let volume = if self.is_stopping { 0.0 } else { volume * effects_volume };
        let wanted = [1.0 - pan, 1.0 + pan].map(|side| volume * side.min(1.0));
        let (gains, glide) =
            (self.gains.get_or_insert(wanted), 1.0 / (GLIDE_SECONDS * rate as f32));
        std::array::from_fn(|side| {
            let gain = &mut gains[side];
            *gain = wanted[side].clamp(*gain - glide, *gain + glide);
            (here[side] + (there[side] - here[side]) * fraction) * *gain
        })
    }
}
