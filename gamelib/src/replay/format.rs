//! The parts of a replay: its header and its frames.

use std::collections::BTreeMap;
use std::fmt;
use std::rc::Rc;
use std::time::Duration;

use percent_encoding::{AsciiSet, CONTROLS, percent_decode_str, percent_encode};

use crate::clock::Pace;
use crate::input::{Event, InputFile};

pub(super) const MAGIC: &str = "gamelib-replay";
/// `docs/replays.md` says how the versions differ.
pub(crate) const VERSION: u32 = 3;

/// The values that are fixed when a run starts.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Header {
    /// `None` means the latest version. A recording of a replay keeps that replay's version.
    pub version: Option<u32>,
    pub game: Option<String>,
    pub seed: Option<u64>,
    /// The game's command-line options. A flag has an empty value.
    pub options: BTreeMap<String, String>,
    /// The contents of the files that options named, as [`escape`] writes them.
    pub files: BTreeMap<String, String>,
    /// The saved values at the start of the run.
    pub saved: BTreeMap<String, String>,
}

/// What happened in one frame.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Frame {
    pub events: Vec<Event>,
    /// The time since the last frame, in a run with a variable step.
    pub interval: Option<Duration>,
    /// A new measurement of the machine's speed.
    pub pace: Option<Pace>,
    pub dropped: Option<Rc<InputFile>>,
    /// The keys that another window has saved, with their values. `None` means a removed key.
    pub saved: Vec<(String, Option<String>)>,
}

/// Percent-encodes any bytes, so that they form one word of ASCII.
pub(crate) fn escape(bytes: &(impl AsRef<[u8]> + ?Sized)) -> impl fmt::Display {
    const SPECIAL: &AsciiSet = &CONTROLS.add(b' ').add(b'#').add(b'%');
    percent_encode(bytes.as_ref(), SPECIAL)
}

pub(crate) fn unescape(word: &str) -> String {
    percent_decode_str(word).decode_utf8_lossy().into_owned()
}

pub(crate) fn unescape_bytes(word: &str) -> Vec<u8> {
    // The exact size is reserved, because a file can be large.
    let mut bytes = Vec::with_capacity(percent_decode_str(word).count());
    bytes.extend(percent_decode_str(word));
    bytes
}
