//! The synthesiser. A wave, an envelope and a change of pitch are enough for most sound effects in
//! a small game.

use super::sound::{SAMPLE_RATE, Sound};
use super::stream::clamp_level;
use crate::math;
use crate::random::Random;

/// A longer tone is shortened to this length.
const MAX_SECONDS: f32 = 60.0;

/// The shape of the wave of a [`Tone`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Wave {
    /// A square wave. It has a bright sound, which is good for beeps and lasers.
    Square,
    /// A triangle wave. It has a soft sound, which is good for bass notes and bells.
    Triangle,
    /// Noise, which gets a new random level twice in each cycle. A low pitch sounds like an
    /// explosion, and a high pitch sounds like steam.
    Noise,
    /// A wave that is high for a quarter of each cycle. It sounds thinner than a square wave.
    Pulse,
}

/// The description of a synthesised sound effect. Convert it to a [`Sound`] to play it.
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
    /// Creates a tone with the volume 0.25. It starts immediately and fades out over its whole
    /// length.
    pub const fn new(wave: Wave, hertz: f32, seconds: f32) -> Self {
        Self { wave, hertz: [hertz; 2], seconds, volume: 0.25, attack: 0.002, release: seconds }
    }

    /// Changes the pitch gradually, so that the tone ends at this frequency.
    pub const fn slide_to(self, hertz: f32) -> Self {
        Self { hertz: [self.hertz[0], hertz], ..self }
    }

    /// Sets the volume, from 0 to 1.
    pub const fn volume(self, volume: f32) -> Self {
        Self { volume, ..self }
    }

    /// Sets the seconds in which the tone fades in (`attack`) and fades out (`release`).
    pub const fn envelope(self, attack: f32, release: f32) -> Self {
        Self { attack, release, ..self }
    }
}

/// Makes a tone's samples, one at a time.
pub(super) struct Oscillator {
    tone: Tone,
    index: usize,
    count: usize,
    /// The position in the current cycle, from 0 to 1.
    phase: f32,
    noise: f32,
    random: Random,
}

impl Oscillator {
    /// Starts at sample `index` of the tone.
    pub fn new(tone: Tone, index: usize) -> Self {
        let count = (tone.seconds.clamp(0.0, MAX_SECONDS) * SAMPLE_RATE as f32).round() as usize;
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
            // With this level, the average of the wave is 0. Otherwise the start of the tone would
            // make a low thump.
            Wave::Pulse => -1.0 / 3.0,
        };
        let (elapsed, left) = (index as f32 / rate, (count - index) as f32 / rate);
        let loudness = (elapsed / tone.attack).min(left / tone.release).min(1.0);
        Some(clamp_level(level * loudness * tone.volume))
    }
}

impl From<Tone> for Sound {
    fn from(tone: Tone) -> Self {
        Self::from_iter([tone])
    }
}

/// Makes one sound that plays the tones one after another.
impl FromIterator<Tone> for Sound {
    fn from_iter<I: IntoIterator<Item = Tone>>(tones: I) -> Self {
        let levels = tones.into_iter().flat_map(|tone| Oscillator::new(tone, 0));
        Self::new(levels.map(|level| [level; 2]).collect(), SAMPLE_RATE)
    }
}
