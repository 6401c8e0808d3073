//! The music's side of the mixer: a tune that plays, pauses and fades.

use std::ops::Range;

use super::music::Music;
use super::stream::Stream;

/// The shortest fade, with which a pause begins and ends.
const QUICKEST_SECONDS: f32 = 0.02;

/// What a game wants of its music and volumes. It is sent whole in every frame, so a mixer that
/// comes late, as a browser's does, has missed nothing.
#[derive(Clone, Default)]
pub(crate) struct Cue {
    pub music: Option<Music>,
    /// Counts the starts, so that a tune which is stopped and started in one frame begins anew.
    pub start: u64,
    /// How long the last change of tune takes.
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
    /// The two samples that the position is between, and how far it is from the first.
    around: [[f32; 2]; 2],
    fraction: f64,
    /// From 0 to 1, and what is added to it in a second: less than 0 on the way out.
    fade: f64,
    fade_speed: f64,
    /// `None` before the first sample, which is played at the full volume.
    volume: Option<f32>,
}

impl Track {
    pub fn new(music: &Music, cue: &Cue) -> Self {
        Self {
            start: cue.start,
            stream: music.source.clone().open(),
            rate: music.source.rate(),
            position: 0,
            loop_range: Some(music.source.loop_range()).filter(|it| music.loops && !it.is_empty()),
            around: [[0.0; 2]; 2],
            fraction: 2.0,
            fade: if cue.fade_seconds > 0.0 { 0.0 } else { 1.0 },
            fade_speed: cue.fade_seconds.max(QUICKEST_SECONDS).recip().into(),
            volume: None,
        }
    }

    pub fn fade_out(&mut self, seconds: f32) {
        // One that stands still has nothing to fade, and must not sound again.
        self.fade = if self.volume.unwrap_or(0.0) == 0.0 { 0.0 } else { self.fade };
        self.fade_speed = self.fade_speed.min((-1.0 / seconds.max(QUICKEST_SECONDS)).into());
    }

    pub fn is_leaving(&self) -> bool {
        self.fade_speed < 0.0
    }

    pub fn is_over(&self) -> bool {
        self.is_leaving() && self.fade == 0.0
    }

    /// The next sample for a device of this `rate`. Once silent, the tune stands still.
    pub fn next(&mut self, rate: u32, volume: f32) -> [f32; 2] {
        let glide = 1.0 / (QUICKEST_SECONDS * rate as f32);
        let volume = self.volume.map_or(volume, |old| volume.clamp(old - glide, old + glide));
        self.volume = Some(volume);
        if volume == 0.0 {
            return [0.0; 2];
        }
        self.fade = (self.fade + self.fade_speed / f64::from(rate)).clamp(0.0, 1.0);
        while self.fraction >= 1.0 {
            self.around = [self.around[1], self.read()];
            self.fraction -= 1.0;
        }
        let ([here, there], fraction) = (self.around, self.fraction as f32);
        self.fraction += f64::from(self.rate) / f64::from(rate);
        let gain = volume * self.fade as f32;
        [0, 1].map(|side| (here[side] + (there[side] - here[side]) * fraction) * gain)
    }

    /// The tune's next sample, at its own rate.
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
