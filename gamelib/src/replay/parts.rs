//! What a replay is made of.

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

/// What a run depends on from its start.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Header {
    /// `None` for the latest. A replay that is recorded again keeps its own.
    pub version: Option<u32>,
    pub game: Option<String>,
    pub seed: Option<u64>,
    /// The game's command-line options; a flag has an empty value.
    pub options: BTreeMap<String, String>,
    /// The contents of the files that options named.
    pub files: BTreeMap<String, Vec<u8>>,
    /// What was saved when the run began.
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
}

/// Writes any bytes as one word of ASCII.
pub(crate) fn escape(bytes: &(impl AsRef<[u8]> + ?Sized)) -> impl fmt::Display {
    const SPECIAL: &AsciiSet = &CONTROLS.add(b' ').add(b'#').add(b'%');
    percent_encode(bytes.as_ref(), SPECIAL)
}

pub(crate) fn unescape(word: &str) -> String {
    percent_decode_str(word).decode_utf8_lossy().into_owned()
}
