//! Sound: samples, a tiny synthesiser, music, and the mixer that adds them up.
//!
//! A game only issues commands. The sound device and `--wav` each run a mixer of their own on
//! them, so a slow or missing device can neither stall a game nor change a recording.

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
pub(crate) use track::Cue;
