//! A sound for each cue.

use gamelib::Wave::{Noise, Square, Triangle};
use gamelib::{Framework, Sound, Tone};

use super::play::Cue;
use crate::ui::notes;

#[derive(Default)]
pub struct Sounds {
    last: Option<Cue>,
}

impl Sounds {
    /// Plays the sound of this frame's cue.
    pub fn update(&mut self, cue: Option<Cue>) {
        // A key held against a wall is blocked in every frame, but the sound plays only once.
        let is_repeat = std::mem::replace(&mut self.last, cue) == cue;
        if let Some(cue) = cue.filter(|_| !is_repeat) {
            Framework::instance().play(&sound_of(cue));
        }
    }
}

fn sound_of(cue: Cue) -> Sound {
    let chime = |hertz: &[f32], seconds| notes(Triangle, hertz, seconds, 0.25);
    match cue {
        Cue::Walked => Tone::new(Triangle, 170.0, 0.035).slide_to(110.0).volume(0.14).into(),
        Cue::Pushed => Tone::new(Noise, 500.0, 0.11).slide_to(260.0).volume(0.12).into(),
        Cue::Placed => chime(&[659.3, 987.8], 0.08),
        Cue::Stuck => Tone::new(Square, 220.0, 0.25).slide_to(130.0).volume(0.08).into(),
        Cue::Blocked => Tone::new(Triangle, 95.0, 0.07).slide_to(60.0).into(),
        Cue::Undone => Tone::new(Triangle, 420.0, 0.06).slide_to(280.0).volume(0.14).into(),
        Cue::Hinted => chime(&[1174.7, 1568.0], 0.05),
        Cue::Solved => chime(&[523.3, 659.3, 784.0, 1046.5, 784.0, 1046.5, 1318.5], 0.1),
    }
}
