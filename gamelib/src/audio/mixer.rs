//! Adds the playing sounds together.
//!
//! If only one sound plays, the mixer does not change its samples. If the device has another sample
//! rate, the mixer interpolates linearly. A sudden jump in a wave is heard as a click, so the
//! volume always changes gradually. The `limiter` keeps the sum from clipping.

use std::ops::Range;

use super::SAMPLE_RATE;
use super::limiter::Limiter;
use super::sound::Sound;
use super::track::{MusicState, Track};

/// The time in which a volume changes from silent to full.
const RAMP_SECONDS: f32 = 0.004;
/// When this many sounds play, a new sound fades out the oldest sound that does not loop.
const MAX_VOICES: usize = 48;
/// The maximum number of tracks: the current music, and earlier music that is still fading out.
const MAX_TRACKS: usize = 4;
/// The 16-bit value of the level 1. WAV files are read with the same scale.
const FULL_SCALE: f32 = 32_768.0;

/// The options for playing a sound: its volume, pan and pitch, and whether it loops.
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
    /// Creates options that play a sound once, without any change.
    pub const fn new() -> Self {
        Self { volume: 1.0, pan: 0.0, pitch: 1.0, looping: false }
    }

    /// Sets the volume, from 0 to 4. At 1, the sound has its original volume.
    pub fn volume(self, volume: f32) -> Self {
        Self { volume: clamp_or_zero(volume, 0.0, 4.0), ..self }
    }

    /// Sets the position between the speakers. −1 is only left, 0 is the centre, and 1 is only
    /// right.
    pub fn pan(self, pan: f32) -> Self {
        Self { pan: clamp_or_zero(pan, -1.0, 1.0), ..self }
    }

    /// Sets the speed, from 1/16 to 16. At 2, the sound is one octave higher and half as long.
    pub fn pitch(self, pitch: f32) -> Self {
        Self { pitch: clamp_or_zero(pitch, 1.0 / 16.0, 16.0), ..self }
    }

    /// Repeats the sound until you stop it. If its file has loop tags, only the tagged part
    /// repeats.
    pub const fn looping(self) -> Self {
        Self { looping: true, ..self }
    }
}

impl Default for Playback {
    fn default() -> Self {
        Self::new()
    }
}

fn clamp_or_zero(value: f32, min: f32, max: f32) -> f32 {
    (if value.is_nan() { 0.0 } else { value }).clamp(min, max)
}

/// Identifies a sound that is playing. You need it to stop or adjust that sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Voice(pub(crate) u64);

#[derive(Clone)]
pub(crate) enum Command {
    Play(Voice, Sound, Playback),
    Adjust(Voice, Playback),
    Stop(Voice),
    MusicState(MusicState),
    /// Stops everything. The game has ended, and the next game will use the same voice numbers
    /// again.
    #[cfg_attr(target_arch = "wasm32", allow(dead_code, reason = "a page has one game"))]
    StopAll,
    Mute(bool),
}

struct Playing {
    voice: Voice,
    sound: Sound,
    playback: Playback,
    /// The position in the sound, in samples.
    position: f64,
    /// The left and right gain. It is `None` before the first sample, so a sound starts at its full
    /// volume.
    gains: Option<[f32; 2]>,
    is_stopping: bool,
}

pub(crate) struct Mixer {
    /// The sample rate of the output. It changes when the device changes.
    pub rate: u32,
    playing: Vec<Playing>,
    tracks: Vec<Track>,
    /// This is 0 while the music is paused.
    music_volume: f32,
    effects_volume: f32,
    is_muted: bool,
    limiter: Limiter,
}

impl Default for Mixer {
    fn default() -> Self {
        Self::new(SAMPLE_RATE)
    }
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

    pub fn apply(&mut self, command: Command) {
        match command {
            Command::Play(voice, sound, playback) => {
                if self.playing.iter().filter(|it| !it.is_stopping).count() >= MAX_VOICES {
                    let candidates = self.playing.iter_mut().filter(|it| !it.is_stopping);
                    if let Some(oldest) = candidates.min_by_key(|it| it.playback.looping) {
                        oldest.is_stopping = true;
                    }
                    self.playing.retain(Playing::is_audible);
                }
                let (position, gains, is_stopping) = (0.0, None, false);
                self.playing.push(Playing { voice, sound, playback, position, gains, is_stopping });
            }
            Command::Adjust(voice, playback) => self.change(voice, |it| it.playback = playback),
            Command::Stop(voice) => self.change(voice, |it| it.is_stopping = true),
            Command::MusicState(music_state) => self.update_music(&music_state),
            Command::StopAll => {
                self.playing.iter_mut().for_each(|it| it.is_stopping = true);
                self.tracks.iter_mut().for_each(|track| track.fade_out(0.0));
            }
            Command::Mute(is_muted) => self.is_muted = is_muted,
        }
    }

    fn update_music(&mut self, music_state: &MusicState) {
        self.music_volume = if music_state.is_paused { 0.0 } else { music_state.music_volume };
        self.effects_volume = music_state.effects_volume;
        if self.tracks.last().is_some_and(|it| it.start == music_state.start && !it.is_fading_out())
        {
            return;
        }
        self.tracks.iter_mut().for_each(|track| track.fade_out(music_state.fade_seconds));
        if let Some(music) = &music_state.music {
            if self.tracks.len() == MAX_TRACKS {
                self.tracks.remove(0);
            }
            self.tracks.push(Track::new(music, music_state));
        }
    }

    /// Removes every sound that does not loop. A device that opens late should not play old sounds.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn remove_all_but_loops(&mut self) {
        self.playing.retain(|it| it.playback.looping && !it.is_stopping);
    }

    fn change(&mut self, voice: Voice, change: impl FnMut(&mut Playing)) {
        self.playing.iter_mut().filter(|it| it.voice == voice).for_each(change);
    }

    /// Fills `output` with the next samples. Each sample has a left and a right level.
    pub fn render(&mut self, output: &mut [[i16; 2]]) {
        let [music_volume, effects_volume] =
            if self.is_muted { [0.0; 2] } else { [self.music_volume, self.effects_volume] };
        for sample in output {
            let effects = self.playing.iter_mut().map(|it| it.next(self.rate, effects_volume));
            let music = self.tracks.iter_mut().map(|it| it.next(self.rate, music_volume));
            let sum = effects.chain(music).fold([0.0; 2], |a, b| [a[0] + b[0], a[1] + b[1]]);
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
        let Some(&current) = samples.get(index) else { return [0.0; 2] };
        // If looping is turned on after the end of the loop has passed, the sound first plays to
        // its own end.
        let Range { start, end } = self.sound.loop_range;
        let end = if index < end { end } else { samples.len() };
        let following = if looping && index + 1 == end { start } else { index + 1 };
        let next = samples.get(following).copied().unwrap_or_default();
        let fraction = self.position.fract() as f32;

        self.position += f64::from(pitch) * f64::from(self.sound.rate) / f64::from(rate);
        if looping && self.position >= end as f64 {
            self.position = start as f64 + (self.position - end as f64) % (end - start) as f64;
        }

        let volume = if self.is_stopping { 0.0 } else { volume * effects_volume };
        let wanted = [1.0 - pan, 1.0 + pan].map(|side| volume * side.min(1.0));
        let (gains, max_change) =
            (self.gains.get_or_insert(wanted), 1.0 / (RAMP_SECONDS * rate as f32));
        std::array::from_fn(|side| {
            let gain = &mut gains[side];
            *gain = wanted[side].clamp(*gain - max_change, *gain + max_change);
            (current[side] + (next[side] - current[side]) * fraction) * *gain
        })
    }
}
