//! Records a run as the text of a replay.
//!
//! People share recordings. So a recording leaves out the names of folders, and the saved values
//! that the game did not read.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use super::event_line::words_of;
use super::format::{Frame, Header, MAGIC, VERSION, escape, unescape};

/// The frames that have been recorded so far.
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
        let mut add = |words: String| self.frames += &format!("{} {words}\n", self.length);
        if let Some(interval) = frame.interval {
            add(format!("dt {}", interval.as_micros()));
        }
        if let Some(pace) = frame.pace {
            add(format!("pace {} {}", pace.pictures_per_second, pace.draw_time.as_micros()));
        }
        if let Some(file) = &frame.dropped {
            add(format!("drop {} {}", escape(&without_folders(&file.path)), escape(&file.bytes)));
        }
        for (key, value) in &frame.saved {
            add(match value {
                Some(value) => format!("saved {} {}", escape(key), escape(value)),
                None => format!("removed {}", escape(key)),
            });
        }
        frame.events.iter().for_each(|&event| add(words_of(event)));
        self.length += 1;
    }

    /// Returns the text of the replay. `saved` has the values from the start of the run that the
    /// game has read, and `read_keys` has all the keys that it has asked for.
    pub fn to_text(
        &self,
        saved: &BTreeMap<String, String>,
        read_keys: &BTreeSet<String>,
        has_read_pace: bool,
    ) -> String {
        let Header { version, game, seed, options, files, .. } = &self.header;
        let mut text = format!("{MAGIC} {}\n", version.unwrap_or(VERSION));
        text.extend(game.as_ref().map(|game| format!("game {}\n", escape(game))));
        text.extend(seed.map(|seed| format!("seed {seed}\n")));
        for (name, value) in options {
            let is_file = files.contains_key(name);
            let value = if is_file { without_folders(Path::new(value)) } else { value.clone() };
            text.extend([format!("option {} {}", escape(name), escape(&value)).trim_end(), "\n"]);
        }
        for (key, value) in saved {
            text += &format!("saved {} {}\n", escape(key), escape(value));
        }
        for (name, contents) in files {
            text += &format!("file {} {contents}\n", escape(name));
        }
        let is_needed = |line: &&str| {
            let mut words = line.trim_end().split(' ').skip(1);
            match words.next() {
                Some("pace") => has_read_pace,
                Some("saved" | "removed") => {
                    words.next().is_some_and(|key| read_keys.contains(&unescape(key)))
                }
                _ => true,
            }
        };
        text.extend(self.frames.split_inclusive('\n').filter(is_needed));
        text + &format!("{} end\n", self.length)
    }
}

fn without_folders(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
