//! The synthesiser: one wave, one envelope and one slide make most of a small game's effects.

use super::sound::{SAMPLE_RATE, Sound};
use super::stream::clamp_level;
use crate::math;
use crate::random::Random;

/// In seconds. A longer tone is cut to this.
const LONGEST: f32 = 60.0;

/// The shape of a [`Tone`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Wave {
    /// Bright and hollow: blips and lasers.
    Square,
    /// Soft: bass notes and chimes.
    Triangle,
    /// A new random level each half cycle: a rumble when low, a hiss when high.
    Noise,
    /// High for a quarter of each cycle: thin and reedy.
    Pulse,
}

/// A recipe for a sound effect.
///
/// ```
/// use gamelib::{Sound, Tone, Wave};
/// let laser = Sound::from(Tone::new(Wave::Square, 880.0, 0.15).slide_to(220.0));
/// let fanfare: Sound = [523.0, 659.0, 784.0].map(|hz| Tone::new(Wave::Triangle, hz, 0.1)).into_iter().collect();
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tone {
    wave: Wave,
    hertz: [f32; 2],
    seconds: f32,
    volume: f32,
    attack: f32,
    release: f32,
}

impl Tone {
    /// A tone at a quarter of full volume, which starts at once and fades over its whole length.
    pub const fn new(wave: Wave, hertz: f32, seconds: f32) -> Self {
        Self { wave, hertz: [hertz; 2], seconds, volume: 0.25, attack: 0.002, release: seconds }
    }

    /// Glides to this pitch by the end.
    pub const fn slide_to(self, hertz: f32) -> Self {
        Self { hertz: [self.hertz[0], hertz], ..self }
    }

    /// From 0 to 1.
    pub const fn volume(self, volume: f32) -> Self {
        Self { volume, ..self }
    }

    /// The seconds it takes to swell at the start, and to fade at the end.
    pub const fn envelope(self, attack: f32, release: f32) -> Self {
        Self { attack, release, ..self }
    }
}

/// Makes a tone's samples, one at a time.
pub(super) struct Oscillator {
    tone: Tone,
    index: usize,
    count: usize,
    /// How much of the cycle has gone by: from 0 to 1.
    phase: f32,
    noise: f32,
    random: Random,
}

impl Oscillator {
    /// Starts at sample `index` of the tone.
    pub fn new(tone: Tone, index: usize) -> Self {
        let count = (tone.seconds.clamp(0.0, LONGEST) * SAMPLE_RATE as f32).round() as usize;
        Self { tone, index, count, phase: 0.0, noise: 0.0, random: Random::new(0) }
    }
}

impl Iterator for Oscillator {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        let Self { tone, index, count, .. } = *self;
        let rate = SAMPLE_RATE as f32;
        if index >= count {
            return None;
        }
        self.index += 1;
        let hertz = math::lerp(tone.hertz[0], tone.hertz[1], index as f32 / count as f32);
        let was_first_half = self.phase < 0.5;
        self.phase = (self.phase + hertz.abs() / rate).fract();
        if was_first_half != (self.phase < 0.5) {
            self.noise = self.random.float(-1.0..1.0);
        }
        let level = match tone.wave {
            Wave::Square => 1_f32.copysign(0.5 - self.phase),
            Wave::Triangle => 4.0 * (self.phase - 0.5).abs() - 1.0,
            Wave::Noise => self.noise,
            Wave::Pulse if self.phase < 0.25 => 1.0,
            // So that its mean is 0, and it does not thump as it starts.
            Wave::Pulse => -1.0 / 3.0,
        };
        let (gone, left) = (index as f32 / rate, (count - index) as f32 / rate);
        let loudness = (gone / tone.attack).min(left / tone.release).min(1.0);
        Some(clamp_level(level * loudness * tone.volume))
    }
}

impl From<Tone> for Sound {
    fn from(tone: Tone) -> Self {
        Self::from_iter([tone])
    }
}

/// The tones one after another: a tune.
impl FromIterator<Tone> for Sound {
    fn from_iter<I: IntoIterator<Item = Tone>>(tones: I) -> Self {
        let levels = tones.into_iter().flat_map(|tone| Oscillator::new(tone, 0));
        Self::new(levels.map(|level| [level; 2]).collect(), SAMPLE_RATE)
    }
}
