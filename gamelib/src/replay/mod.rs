//! Replays: all that a run depended on, as text that a person can write.
//!
//! `docs/replays.md` describes the format.

mod parse;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::fmt;
use std::time::Duration;

use percent_encoding::{AsciiSet, CONTROLS, percent_decode_str, percent_encode};

use crate::input::Event;

const MAGIC: &str = "gamelib-replay";
const VERSION: u32 = 1;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Replay {
    pub game: Option<String>,
    pub seed: Option<u64>,
    /// The game's command-line options; a flag has an empty value.
    pub options: BTreeMap<String, String>,
    /// The contents of the files that options named.
    pub files: BTreeMap<String, Vec<u8>>,
    /// What was saved when the run began.
    pub saved: BTreeMap<String, String>,
    /// Only the frames in which something happened.
    pub frames: BTreeMap<u64, Frame>,
    /// The number of frames to run.
    pub length: u64,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Frame {
    pub events: Vec<Event>,
    /// The time since the last frame, in a run with a variable step.
    pub interval: Option<Duration>,
}

impl Replay {
    /// The same replay without its frames.
    pub fn beginning(&self) -> Self {
        Self { frames: BTreeMap::new(), length: 0, ..self.clone() }
    }

    pub fn push(&mut self, frame: Frame) {
        if frame != Frame::default() {
            self.frames.insert(self.length, frame);
        }
        self.length += 1;
    }
}

/// Writes any bytes as one word of ASCII.
pub(crate) fn escape(bytes: &(impl AsRef<[u8]> + ?Sized)) -> impl fmt::Display {
    const SPECIAL: &AsciiSet = &CONTROLS.add(b' ').add(b'#').add(b'%');
    percent_encode(bytes.as_ref(), SPECIAL)
}

pub(crate) fn unescape(word: &str) -> String {
    percent_decode_str(word).decode_utf8_lossy().into_owned()
}

impl fmt::Display for Replay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{MAGIC} {VERSION}")?;
        if let Some(game) = &self.game {
            writeln!(f, "game {}", escape(game))?;
        }
        if let Some(seed) = self.seed {
            writeln!(f, "seed {seed}")?;
        }
        for (name, value) in &self.options {
            writeln!(f, "{}", format!("option {} {}", escape(name), escape(value)).trim_end())?;
        }
        for (key, value) in &self.saved {
            writeln!(f, "saved {} {}", escape(key), escape(value))?;
        }
        for (name, bytes) in &self.files {
            writeln!(f, "file {} {}", escape(name), escape(bytes))?;
        }
        for (number, frame) in &self.frames {
            if let Some(interval) = frame.interval {
                writeln!(f, "{number} dt {}", interval.as_micros())?;
            }
            for event in &frame.events {
                match *event {
                    Event::Down(key) => writeln!(f, "{number} down {}", key.name()),
                    Event::Up(key) => writeln!(f, "{number} up {}", key.name()),
                    Event::Mouse(at) => writeln!(f, "{number} mouse {} {}", at.x, at.y),
                    Event::Wheel(notches) => writeln!(f, "{number} wheel {notches}"),
                    Event::Text(c) if c.is_alphanumeric() || c.is_ascii_graphic() => {
                        writeln!(f, "{number} text {c}")
                    }
                    // An editor that trims lines would lose a typed space.
                    Event::Text(c) => writeln!(f, "{number} char {:04X}", u32::from(c)),
                }?;
            }
        }
        writeln!(f, "{} end", self.length)
    }
}
