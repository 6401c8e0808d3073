//! Sound: samples, a small synthesiser, music, and the mixer that adds them together.
//!
//! A game only sends commands. The sound device and the option `--wav` each run their own mixer
//! with these commands. So a slow or missing device cannot slow down a game or change a recording.

mod file;
mod limiter;
mod mixer;
mod mml;
mod music;
#[cfg(test)]
mod music_tests;
mod score;
mod sound;
mod stream;
#[cfg(test)]
mod tests;
mod tone;
mod track;

pub(crate) use mixer::{Command, Mixer};
pub use mixer::{Playback, Voice};
pub use music::Music;
pub(crate) use sound::SAMPLE_RATE;
pub use sound::Sound;
pub use tone::{Tone, Wave};
pub(crate) use track::MusicState;
