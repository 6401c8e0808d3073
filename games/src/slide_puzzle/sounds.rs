//! The sounds of a sliding piece, of a piece that cannot move, and of a solved puzzle.

use gamelib::{Framework, Sound, Tone, Wave};

const RUB: Tone = Tone::new(Wave::Noise, 900.0, 0.07).volume(0.06).envelope(0.03, 0.04);
const KNOCK: Tone = Tone::new(Wave::Triangle, 420.0, 0.05).slide_to(260.0).volume(0.35);
pub const SLIDE: [Tone; 2] = [RUB, KNOCK];
pub const BLOCKED: [Tone; 1] = [note(130.0, 0.08)];
pub const SOLVED: [Tone; 4] =
    [note(523.0, 0.12), note(659.0, 0.12), note(784.0, 0.12), note(1047.0, 0.6)];

const fn note(hertz: f32, seconds: f32) -> Tone {
    Tone::new(Wave::Triangle, hertz, seconds)
}

pub fn play(tones: &[Tone]) {
    Framework::instance().play(&Sound::from_iter(tones.iter().copied()));
}
