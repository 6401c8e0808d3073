//! A game's saved values, and their text format. `docs/replays.md` describes the format.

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
    /// The latest change of each key.
    changed: BTreeMap<String, Change>,
    loaded: Rc<Values>,
    /// The loaded values that the game has read. A recording stores only these.
    pub read: Values,
}

/// Takes the stored value, and returns whether the new value is better.
pub(crate) type IsBetter = Box<dyn Fn(&str) -> bool>;

struct Change {
    key: String,
    value: String,
    is_better: Option<IsBetter>,
}

/// The changes that are not stored yet.
#[derive(Default)]
pub(crate) struct Changes {
    /// Only these values can replace what another window has stored.
    changed: Vec<Change>,
    /// All of the game's values. They are written again if the save was deleted or damaged.
    pub known: Rc<Values>,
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

    /// Merges the changes into `stored`. A value from `save` always replaces the stored value. A
    /// value from `save_best` replaces only a worse value. Missing values are added again.
    pub fn merge_into(&self, stored: &mut Values) {
        for Change { key, value, is_better } in &self.changed {
            let comparison = is_better.as_ref().zip(stored.get(key));
            if comparison.is_none_or(|(is_better, old)| is_better(old)) {
                stored.insert(key.clone(), value.clone());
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
    /// A later release wrote the save, so it must not be changed.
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

    pub fn set(&mut self, key: &str, value: String, is_better: Option<IsBetter>) {
        if self.values.get(key) != Some(&value) {
            Rc::make_mut(&mut self.values).insert(key.into(), value.clone());
            let change = Change { key: key.into(), value, is_better };
            self.changed.insert(key.into(), change);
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
