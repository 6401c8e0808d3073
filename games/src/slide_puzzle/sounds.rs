//! The sounds of a sliding piece, of a piece that cannot move, and of a solved puzzle.

use gamelib::{Sound, Tone, Wave};

pub struct Sounds {
    pub slide: Sound,
    pub blocked: Sound,
    pub solved: Sound,
}

impl Sounds {
    pub fn new() -> Self {
        let rub = Tone::new(Wave::Noise, 900.0, 0.07).volume(0.06).envelope(0.03, 0.04);
        let knock = Tone::new(Wave::Triangle, 420.0, 0.05).slide_to(260.0).volume(0.35);
        let tune = [(523.0, 0.12), (659.0, 0.12), (784.0, 0.12), (1047.0, 0.6)];
        Self {
            slide: Sound::from_iter([rub, knock]),
            blocked: Tone::new(Wave::Triangle, 130.0, 0.08).into(),
            solved: Sound::from_iter(
                tune.map(|(hz, length)| Tone::new(Wave::Triangle, hz, length)),
            ),
        }
    }
}
