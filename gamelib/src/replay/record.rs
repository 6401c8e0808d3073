//! Writing a replay.

use std::fmt;

use super::event_line::words_of;
use super::parts::{Frame, Header, MAGIC, VERSION, escape};

/// A run so far. `Display` gives the text of its replay.
pub(crate) struct Recording {
    header: Header,
    frames: String,
    length: u64,
}

impl Recording {
    pub fn new(header: Header) -> Self {
        Self { header, frames: String::new(), length: 0 }
    }

    pub fn push(&mut self, frame: &Frame) {
        let interval = frame.interval.map(|interval| format!("dt {}", interval.as_micros()));
        let dropped = frame.dropped.as_ref().map(|file| {
            format!("drop {} {}", escape(&*file.path.to_string_lossy()), escape(&file.bytes))
        });
        let events = frame.events.iter().copied();
        for words in interval.into_iter().chain(dropped).chain(events.map(words_of)) {
            self.frames += &format!("{} {words}\n", self.length);
        }
        self.length += 1;
    }
}

impl fmt::Display for Recording {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Header { version, game, seed, options, files, saved } = &self.header;
        writeln!(f, "{MAGIC} {}", version.unwrap_or(VERSION))?;
        if let Some(game) = game {
            writeln!(f, "game {}", escape(game))?;
        }
        if let Some(seed) = seed {
            writeln!(f, "seed {seed}")?;
        }
        for (name, value) in options {
            writeln!(f, "{}", format!("option {} {}", escape(name), escape(value)).trim_end())?;
        }
        for (key, value) in saved {
            writeln!(f, "saved {} {}", escape(key), escape(value))?;
        }
        for (name, bytes) in files {
            writeln!(f, "file {} {}", escape(name), escape(bytes))?;
        }
        writeln!(f, "{}{} end", self.frames, self.length)
    }
}
