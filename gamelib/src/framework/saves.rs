//! A game's saved values, and the text they are stored as. `docs/replays.md` has the format.

use std::collections::BTreeMap;

use super::game::fnv1a;
use crate::replay::{escape, unescape};

const MAGIC: &str = "gamelib-save";
const VERSION: u32 = 1;

pub(crate) type Values = BTreeMap<String, String>;

#[derive(Default)]
pub(crate) struct Saves {
    pub values: Values,
    pub changes: Changes,
}

/// Whether a new value is better than this stored one.
pub(crate) type Beats = Box<dyn Fn(&str) -> bool>;

/// What has not been stored yet. Only this is written over what another window has stored.
#[derive(Default)]
pub(crate) struct Changes(BTreeMap<String, Vec<(String, Option<Beats>)>>);

impl Changes {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Adds the changes of a later frame or game. A record stays until it meets the stored one,
    /// for a later game that could not read it may have set a worse one.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn extend(&mut self, later: Self) {
        for (key, values) in later.0 {
            self.0.entry(key).or_default().extend(values);
        }
    }

    /// The one merge, for a file and for a browser's storage: a setting replaces what is `stored`,
    /// and a record only a worse one.
    pub fn merge_into(&self, stored: &mut Values) {
        for (key, values) in &self.0 {
            for (value, beats) in values {
                if beats.as_ref().zip(stored.get(key)).is_none_or(|(beats, old)| beats(old)) {
                    stored.insert(key.clone(), value.clone());
                }
            }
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
    pub fn set(&mut self, key: &str, value: String, beats: Option<Beats>) {
        if self.values.get(key) != Some(&value) {
            self.values.insert(key.into(), value.clone());
            self.changes.0.insert(key.into(), vec![(value, beats)]);
        }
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
