//! A game's saved values, and their text format. `docs/replays.md` describes the format.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use super::hash::fnv1a;
use crate::replay::{escape, unescape};

const MAGIC: &str = "gamelib-save";
const VERSION: u32 = 1;
/// This key counts the removals from a save. With it, a window can tell a key that another window
/// has removed from a key that was lost with the whole save.
const REMOVALS: &str = "gamelib-removals";

pub(crate) type Values = BTreeMap<String, String>;

#[derive(Default)]
pub(crate) struct Saves {
    values: Rc<Values>,
    /// The latest change of each key.
    changed: BTreeMap<String, Change>,
    /// The frame and the value of the game's latest write to each key.
    written: BTreeMap<String, (u64, Option<String>)>,
    /// What the host has found in the save. It replaces `values` when the next frame begins.
    pub stored: Option<Values>,
    loaded: Rc<Values>,
    /// The loaded values that the game has read. A recording stores only these.
    pub read: Values,
    /// The keys that the game has asked for, even if they had no value.
    pub read_keys: BTreeSet<String>,
}

/// Takes the stored value, and returns whether the new value is better.
pub(crate) type IsBetter = Box<dyn Fn(&str) -> bool>;

struct Change {
    key: String,
    /// `None` removes the key.
    value: Option<String>,
    is_better: Option<IsBetter>,
}

/// The changes that are not stored yet.
#[derive(Default)]
pub(crate) struct Changes {
    /// Only these values can replace what another window has stored.
    changed: Vec<Change>,
    /// All of the game's values. They are written again if the save was deleted or damaged.
    known: Rc<Values>,
}

impl Changes {
    pub fn is_empty(&self) -> bool {
        self.changed.is_empty()
    }

    /// Adds the changes of a later frame or game. Earlier values are kept, because a later game
    /// that could not read a best score may have saved a worse score.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn extend(&mut self, later: Self) {
        self.changed.extend(later.changed);
        Rc::make_mut(&mut self.known).extend(Rc::unwrap_or_clone(later.known));
    }

    /// The game's values that `stored` lacks because it was deleted or damaged.
    pub fn lost_from(&self, stored: &Values) -> Values {
        let mut lost = Values::new();
        if removals(stored) <= removals(&self.known) {
            for (key, value) in self.known.iter().filter(|(key, _)| !stored.contains_key(*key)) {
                lost.insert(key.clone(), value.clone());
            }
        }
        lost
    }

    /// Merges the changes into `stored`. A value from `save` always replaces the stored value. A
    /// value from `save_best` replaces only a worse value. Lost values are added again.
    pub fn merge_into(&self, stored: &mut Values) {
        stored.extend(self.lost_from(stored));
        for Change { key, value, is_better } in &self.changed {
            let comparison = is_better.as_ref().zip(stored.get(key));
            if comparison.is_none_or(|(is_better, old)| is_better(old)) {
                put(stored, key, value.clone());
            }
            if value.is_none() {
                let count = removals(stored).max(removals(&self.known)).saturating_add(1);
                stored.insert(REMOVALS.into(), count.to_string());
            }
        }
    }
}

fn removals(values: &Values) -> u64 {
    values.get(REMOVALS).and_then(|count| count.parse().ok()).unwrap_or(0)
}

fn put(values: &mut Values, key: &str, value: Option<String>) {
    match value {
        Some(value) => values.insert(key.into(), value),
        None => values.remove(key),
    };
}

#[derive(Debug, PartialEq)]
pub(crate) enum Unreadable {
    Damaged,
    /// A later release wrote the save, so it must not be changed.
    Newer,
}

impl Saves {
    pub fn new(loaded: Values) -> Self {
        let loaded = Rc::new(loaded);
        Self { values: loaded.clone(), loaded, ..Self::default() }
    }

    pub fn get(&mut self, key: &str) -> Option<&str> {
        if !self.read_keys.contains(key) {
            self.read_keys.insert(key.into());
        }
        let value = self.values.get(key)?;
        if !self.read.contains_key(key) && self.loaded.get(key) == Some(value) {
            self.read.insert(key.into(), value.clone());
        }
        Some(value)
    }

    /// Sets a key, or removes it if `value` is `None`.
    ///
    /// A write that repeats the previous frame's write does nothing. Otherwise, a window in which
    /// nobody plays would undo the saves of another window in every frame.
    pub fn set(&mut self, frame: u64, key: &str, value: Option<String>, best: Option<IsBetter>) {
        if let Some((last_frame, last_value)) = self.written.get_mut(key)
            && (*last_value == value && frame <= *last_frame + 1 && best.is_none())
        {
            *last_frame = frame;
            return;
        }
        self.written.insert(key.into(), (frame, value.clone()));
        if self.values.get(key) != value.as_ref() {
            put(Rc::make_mut(&mut self.values), key, value.clone());
            self.changed.insert(key.into(), Change { key: key.into(), value, is_better: best });
        }
    }

    /// Returns the keys in which `stored` differs from the game's values, with their new values.
    pub fn take_outside_changes(&mut self) -> Vec<(String, Option<String>)> {
        let Some(stored) = self.stored.take() else { return Vec::new() };
        let mut changes = Vec::new();
        for key in self.values.keys().filter(|key| !stored.contains_key(*key)) {
            changes.push((key.clone(), None));
        }
        for (key, value) in stored {
            if self.values.get(&key) != Some(&value) {
                changes.push((key, Some(value)));
            }
        }
        changes
    }

    /// Applies what another window has saved. These changes are in the save already.
    pub fn apply_outside_changes(&mut self, changes: Vec<(String, Option<String>)>) {
        for (key, value) in changes {
            put(Rc::make_mut(&mut self.values), &key, value);
        }
    }

    pub fn take_changes(&mut self) -> Changes {
        let changed = std::mem::take(&mut self.changed).into_values().collect();
        Changes { changed, known: self.values.clone() }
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
                let mut values = Values::new();
                for line in entries {
                    let (key, value) = line.split_once(' ').unwrap_or((line, ""));
                    values.insert(unescape(key), unescape(value.trim()));
                }
                let is_whole = Self::to_text(&values).lines().last() == Some(checksum.trim());
                if is_whole { Ok(values) } else { Err(Unreadable::Damaged) }
            }
            (Some(version), _) if version > VERSION => Err(Unreadable::Newer),
            _ => Err(Unreadable::Damaged),
        }
    }
}
