//! A sound for each event of the rules.

use gamelib::Wave::{Noise, Square, Triangle};
use gamelib::{Framework, Playback, Tone, math};

use super::rules::Event;
use crate::ui::notes;

/// A major chord going up, in hertz. A clear plays one note more than it has rows.
const CHORD: [f32; 5] = [523.3, 659.3, 784.0, 1046.5, 1318.5];

pub fn play(event: Event) {
    let mut semitones = 0;
    let sound = match event {
        Event::Shifted => Tone::new(Triangle, 330.0, 0.03).volume(0.15).into(),
        Event::Turned => Tone::new(Triangle, 440.0, 0.05).slide_to(620.0).volume(0.18).into(),
        Event::Held => notes(Triangle, &[587.3, 440.0], 0.05, 0.2),
        Event::Dropped { .. } => Tone::new(Noise, 2400.0, 0.08).slide_to(300.0).volume(0.12).into(),
        Event::Landed { clear, .. } if clear.rows == 0 => {
            Tone::new(Triangle, 150.0, 0.1).slide_to(60.0).volume(0.35).into()
        }
        Event::Landed { clear, .. } => {
            // The pitch rises with the combo, by one octave at most.
            semitones = clear.combo.min(12);
            notes(Square, &CHORD[..=clear.rows], 0.07, 0.12)
        }
        Event::Filled(_) => return,
        Event::LevelUp => notes(Triangle, &[392.0, 523.3, 659.3, 784.0, 659.3, 1046.5], 0.11, 0.3),
        Event::Over => notes(Triangle, &[392.0, 349.2, 311.1, 261.6, 196.0], 0.2, 0.35),
    };
    let pitch = math::pow(2.0, semitones as f32 / 12.0);
    Framework::instance().play_with(&sound, Playback::new().pitch(pitch));
}
