//! Loads and saves the highest score.

use std::fmt::Display;
use std::str::FromStr;

use gamelib::kit::{Menu, Playable};
use gamelib::{Framework, Key};

/// The score saved under `key`, or zero.
pub fn best_score<T: FromStr + Default>(key: &str) -> T {
    Framework::instance().saved(key).unwrap_or_default()
}

/// Returns whether `score` beats the saved score. Call this during play, and not only at the end,
/// so that closing the window loses nothing.
pub fn keep_best_score<T>(key: &str, score: T) -> bool
where
    T: FromStr + Default + Display + Ord + Copy + 'static,
{
    score > T::default() && Framework::instance().save_best(key, score, |&score| score)
}

/// The ending of Tetris and Asteroids. In replays before version 3, Space does not close it.
#[track_caller]
pub fn score_ending<P: Playable>(heading: &str, summary: &str, is_best: bool) -> Menu<P> {
    let record_line = if is_best { "\nA new best!" } else { "" };
    let menu = Menu::usual_ending(heading, format!("{summary}{record_line}"));
    if Framework::instance().replay_version() < 3 { menu.ignoring(Key::Space) } else { menu }
}
