//! A game's saved values, and the text they are stored as. `docs/replays.md` has the format.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::hash::fnv1a;
use crate::replay::{escape, unescape};

const MAGIC: &str = "gamelib-save";
const VERSION: u32 = 1;

pub(crate) type Values = BTreeMap<String, String>;

#[derive(Default)]
pub(crate) struct Saves {
    values: Rc<Values>,
    changed: Changed,
    loaded: Rc<Values>,
    /// The loaded values that the game has read. A recording needs no others.
    pub read: Values,
}

/// Whether a new value is better than this stored one.
pub(crate) type Beats = Box<dyn Fn(&str) -> bool>;

type Changed = BTreeMap<String, Vec<(String, Option<Beats>)>>;

/// What has not been stored yet.
#[derive(Default)]
pub(crate) struct Changes {
    /// Only these are written over what another window has stored.
    changed: Changed,
    /// All of the game's values. They fill the gaps if the stored ones were deleted or damaged.
    pub known: Rc<Values>,
}

impl Changes {
    pub fn is_empty(&self) -> bool {
        self.changed.is_empty()
    }

    /// Adds the changes of a later frame or game. A record stays until it meets the stored one,
    /// for a later game that could not read it may have set a worse one.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn extend(&mut self, later: Self) {
        for (key, values) in later.changed {
            self.changed.entry(key).or_default().extend(values);
        }
        Rc::make_mut(&mut self.known).extend(Rc::unwrap_or_clone(later.known));
    }

    /// The one merge, for a file and for a browser's storage: a setting replaces what is `stored`,
    /// a record replaces only a worse one, and whatever is missing is put back.
    pub fn merge_into(&self, stored: &mut Values) {
        for (key, values) in &self.changed {
            for (value, beats) in values {
                if beats.as_ref().zip(stored.get(key)).is_none_or(|(beats, old)| beats(old)) {
                    stored.insert(key.clone(), value.clone());
                }
            }
        }
        for (key, value) in self.known.iter() {
            stored.entry(key.clone()).or_insert_with(|| value.clone());
        }
    }
}

#[derive(Debug, PartialEq)]
pub(crate) enum Unreadable {
    Damaged,
    /// From a later release, which must find it as it left it.
    Newer,
}

impl Saves {
    pub fn new(loaded: Values) -> Self {
        let loaded = Rc::new(loaded);
        Self { values: loaded.clone(), loaded, ..Self::default() }
    }

    pub fn get(&mut self, key: &str) -> Option<&str> {
        let value = self.values.get(key)?;
        if !self.read.contains_key(key) && self.loaded.get(key) == Some(value) {
            self.read.insert(key.into(), value.clone());
        }
        Some(value)
    }

    pub fn set(&mut self, key: &str, value: String, beats: Option<Beats>) {
        if self.values.get(key) != Some(&value) {
            Rc::make_mut(&mut self.values).insert(key.into(), value.clone());
            self.changed.insert(key.into(), vec![(value, beats)]);
        }
    }

    pub fn take_changes(&mut self) -> Changes {
        Changes { changed: std::mem::take(&mut self.changed), known: self.values.clone() }
    }

    pub fn to_text(values: &Values) -> String {
        let line = |(key, value)| format!("{} {}\n", escape(key), escape(value));
        let lines: String = values.iter().map(line).collect();
        format!("{MAGIC} {VERSION}\n{lines}checksum {:016x}\n", fnv1a(lines.bytes()))
    }

    pub fn from_text(text: &str) -> Result<Values, Unreadable> {
        let lines: Vec<&str> = text.lines().filter(|line| !line.trim().is_empty()).collect();
        let version =
            lines.first().and_then(|first| first.strip_prefix(MAGIC)?.trim().parse().ok());
        match (version, &lines[..]) {
            (Some(VERSION), [_, entries @ .., checksum]) => {
                let entry = |line: &&str| {
                    let (key, value) = line.split_once(' ').unwrap_or((line, ""));
                    (unescape(key), unescape(value.trim()))
                };
                let mut values = Values::new();
                values.extend(entries.iter().map(entry));
                let is_whole = Self::to_text(&values).lines().last() == Some(checksum.trim());
                if is_whole { Ok(values) } else { Err(Unreadable::Damaged) }
            }
            (Some(version), _) if version > VERSION => Err(Unreadable::Newer),
            _ => Err(Unreadable::Damaged),
        }
    }
}
