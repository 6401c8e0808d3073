//! The time of one frame of each game.

use std::ops::Range;
use std::time::Instant;

use gamelib::{Launch, Result};

/// The frames of each demo whose mean is taken. Their updates are included.
pub const FRAMES: Range<u32> = 1..301;

/// Plays this many frames of a demo.
type Play = fn(u32) -> Result<()>;

/// A game's name, and the function that plays its demo.
pub type Game = (&'static str, Play);

macro_rules! games {
    ($($game:ident),*) => {
        pub const ALL: &[Game] = &[$((concat!("game-", stringify!($game)), |frames| {
            let options = ["--demo", "--headless", "--frames", &frames.to_string()];
            let launch = Launch::new(gamelib_games::$game::config(), options)?;
            gamelib_games::$game::run(&mut gamelib::Host::new(), launch).map(drop)
        })),*];
    };
}
games!(asteroids, circles, ladder, slide_puzzle, sokoban, tetris, worm);

/// Returns the mean microseconds of one of these `frames`. The time of a run that stops before them
/// is subtracted, so that loading does not count.
pub fn frame_time(
    play: impl Fn(u32) -> Result<()>,
    frames: Range<u32>,
    rounds: usize,
) -> Result<f64> {
    let mut best = [f64::MAX; 2];
    for _ in 0..rounds {
        for (count, best) in [frames.start, frames.end].into_iter().zip(&mut best) {
            let began = Instant::now();
            play(count)?;
            *best = best.min(began.elapsed().as_secs_f64() * 1e6);
        }
    }
    let [short, long] = best;
    Ok((long - short) / frames.len() as f64)
}
