//! A sound for each event of the rules.

use gamelib::Wave::{Noise, Square, Triangle};
use gamelib::{Framework, Playback, Sound, Tone, math};

use super::rules::Event;

/// A major chord going up, in hertz. A clear plays one note more than it has rows.
const CHORD: [f32; 5] = [523.3, 659.3, 784.0, 1046.5, 1318.5];

pub struct Sounds {
    shift: Sound,
    turn: Sound,
    hold: Sound,
    drop: Sound,
    land: Sound,
    clears: [Sound; 4],
    level_up: Sound,
    over: Sound,
}

impl Sounds {
    pub fn new() -> Self {
        let tune = |wave, notes: &[f32], seconds, volume| -> Sound {
            notes.iter().map(|&hertz| Tone::new(wave, hertz, seconds).volume(volume)).collect()
        };
        Self {
            shift: Tone::new(Triangle, 330.0, 0.03).volume(0.15).into(),
            turn: Tone::new(Triangle, 440.0, 0.05).slide_to(620.0).volume(0.18).into(),
            hold: tune(Triangle, &[587.3, 440.0], 0.05, 0.2),
            drop: Tone::new(Noise, 2400.0, 0.08).slide_to(300.0).volume(0.12).into(),
            land: Tone::new(Triangle, 150.0, 0.1).slide_to(60.0).volume(0.35).into(),
            clears: [1, 2, 3, 4].map(|rows| tune(Square, &CHORD[..=rows], 0.07, 0.12)),
            level_up: tune(Triangle, &[392.0, 523.3, 659.3, 784.0, 659.3, 1046.5], 0.11, 0.3),
            over: tune(Triangle, &[392.0, 349.2, 311.1, 261.6, 196.0], 0.2, 0.35),
        }
    }

    pub fn play(&self, event: Event) {
        let mut semitones = 0;
        let sound = match event {
            Event::Shifted => &self.shift,
            Event::Turned => &self.turn,
            Event::Held => &self.hold,
            Event::Dropped { .. } => &self.drop,
            Event::Landed { clear, .. } if clear.rows == 0 => &self.land,
            Event::Landed { clear, .. } => {
                // The pitch rises with the combo, by one octave at most.
                semitones = clear.combo.min(12);
                &self.clears[clear.rows - 1]
            }
            Event::Filled(_) => return,
            Event::LevelUp => &self.level_up,
            Event::Over => &self.over,
        };
        let pitch = math::pow(2.0, semitones as f32 / 12.0);
        Framework::instance().play_with(sound, Playback::new().pitch(pitch));
    }
}
