//! A track is music that the mixer is playing. It can pause, fade in and fade out.

use std::ops::Range;

use super::music::Music;
use super::stream::Stream;

/// The length of the shortest fade. A pause also starts and ends with this fade.
const MIN_FADE_SECONDS: f32 = 0.02;

/// The music and the volumes that a game wants. The whole state is sent in every frame, so a mixer
/// that starts late, as in a browser, misses nothing.
#[derive(Clone, Default)]
pub(crate) struct MusicState {
    pub music: Option<Music>,
    /// Counts how often music was started. If a game stops and starts the same music in one frame,
    /// this number changes, and the music starts from its beginning.
    pub start: u64,
    /// The length of the fade for the latest change of music.
    pub fade_seconds: f32,
    pub is_paused: bool,
    pub music_volume: f32,
    pub effects_volume: f32,
}

pub(super) struct Track {
    pub start: u64,
    stream: Box<dyn Stream>,
    rate: u32,
    /// The position of the stream's next sample.
    position: u64,
    loop_range: Option<Range<u64>>,
    /// The samples before and after the current position. `fraction` is the distance from the first
    /// of them.
    around: [[f32; 2]; 2],
    fraction: f64,
    /// The gain of the fade, from 0 to 1. `fade_speed` is its change per second, and is negative
    /// during a fade-out.
    fade: f64,
    fade_speed: f64,
    /// This is `None` before the first sample, so a track starts at its full volume.
    volume: Option<f32>,
}

impl Track {
    pub fn new(music: &Music, music_state: &MusicState) -> Self {
        let loop_range = music.source.loop_range.clone();
        Self {
            start: music_state.start,
            stream: (music.source.open)(),
            rate: music.source.rate,
            position: 0,
            loop_range: (music.loops && !loop_range.is_empty()).then_some(loop_range),
            around: [[0.0; 2]; 2],
            fraction: 2.0,
            fade: if music_state.fade_seconds > 0.0 { 0.0 } else { 1.0 },
            fade_speed: music_state.fade_seconds.max(MIN_FADE_SECONDS).recip().into(),
            volume: None,
        }
    }

    pub fn fade_out(&mut self, seconds: f32) {
        // A paused track is already silent, and it must not become audible again for the fade.
        self.fade = if self.volume.unwrap_or(0.0) == 0.0 { 0.0 } else { self.fade };
        self.fade_speed = self.fade_speed.min((-1.0 / seconds.max(MIN_FADE_SECONDS)).into());
    }

    pub fn is_fading_out(&self) -> bool {
        self.fade_speed < 0.0
    }

    pub fn is_over(&self) -> bool {
        self.is_fading_out() && self.fade == 0.0
    }

    /// Returns the next sample for a device with this sample `rate`. At the volume 0, the track
    /// does not advance.
    pub fn next(&mut self, rate: u32, volume: f32) -> [f32; 2] {
        let max_change = 1.0 / (MIN_FADE_SECONDS * rate as f32);
        let volume =
            self.volume.map_or(volume, |old| volume.clamp(old - max_change, old + max_change));
        self.volume = Some(volume);
        if volume == 0.0 {
            return [0.0; 2];
        }
        self.fade = (self.fade + self.fade_speed / f64::from(rate)).clamp(0.0, 1.0);
        while self.fraction >= 1.0 {
            self.around = [self.around[1], self.read()];
            self.fraction -= 1.0;
        }
        let ([current, next], fraction) = (self.around, self.fraction as f32);
        self.fraction += f64::from(self.rate) / f64::from(rate);
        let gain = volume * self.fade as f32;
        [0, 1].map(|side| (current[side] + (next[side] - current[side]) * fraction) * gain)
    }

    /// Returns the next sample of the music, at the music's own sample rate.
    fn read(&mut self) -> [f32; 2] {
        if let Some(range) = &self.loop_range
            && self.position == range.end
        {
            self.position = range.start;
            self.stream.seek(range.start);
        }
        self.position += 1;
        self.stream.next().unwrap_or_default()
    }
}
