//! Loads and saves the highest score.

use std::fmt::Display;
use std::str::FromStr;

use gamelib::Framework;

/// The score saved under `key`, or zero.
pub fn best_score<T: FromStr + Default>(key: &str) -> T {
    Framework::instance().saved(key).unwrap_or_default()
}

/// Call this during play, and not only at the end, so that closing the window loses nothing.
pub fn keep_best_score<T: FromStr + Default + Display + Ord + Copy + 'static>(key: &str, score: T) {
    if score > T::default() {
        Framework::instance().save_best(key, score, |&score| score);
    }
}
