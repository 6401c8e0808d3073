//! The keys of each action, after the player's changes.
//!
//! The changes are one saved value, with a line `PLAYER KEY LABEL NAME` for each. A recording stores that
//! value like any other, so a replay plays the same on a computer that has other keys.

use std::borrow::Cow;

use super::table::{Control, Controls};
use crate::framework::Framework;
use crate::input::Key;

const SAVE_KEY: &str = "gamelib-keys";

/// A key, and the key that has the same letter on a US keyboard. They differ on other layouts.
#[derive(Clone, Copy)]
pub(super) struct ChosenKey {
    pub position: Key,
    pub label: Key,
}

/// The keys of one action of one player.
#[derive(Clone, Default)]
pub(super) struct Binding {
    pub keys: Vec<Key>,
    pub letters: Vec<char>,
    label: Option<Key>,
}

impl Binding {
    /// The key that the legend shows, and that a button on a touch screen presses.
    pub fn main_key(&self) -> Option<ChosenKey> {
        let position =
            self.keys.first().copied().or_else(|| key_of_letter(*self.letters.first()?))?;
        Some(ChosenKey { position, label: self.label.unwrap_or(position) })
    }

    fn remove(&mut self, taken: ChosenKey) {
        self.keys.retain(|&key| !overlap(key, taken.position));
        self.letters.retain(|&letter| Some(letter) != taken.label.us_letter());
    }
}

/// The keys that the player has chosen, each with the player's number and the action's name.
pub(super) struct Bindings {
    save_key: Cow<'static, str>,
    chosen: Vec<(usize, ChosenKey, String)>,
}

impl Bindings {
    pub fn load<A>(controls: &Controls<A>) -> Self {
        let save_key = match controls.save_name {
            "" => Cow::from(SAVE_KEY),
            name => format!("{SAVE_KEY} {name}").into(),
        };
        let saved: Option<String> = Framework::try_instance().and_then(|it| it.saved(&save_key));
        let parse = |line: &str| {
            let [player, position, label, name] = Vec::from_iter(line.splitn(4, ' '))[..] else {
                return None;
            };
            let key =
                ChosenKey { position: Key::from_name(position)?, label: Key::from_name(label)? };
            let is_known = controls.table.iter().any(|control| control.name == name);
            is_known.then_some((player.parse().ok()?, key, name.to_string()))
        };
        Self { save_key, chosen: saved.unwrap_or_default().lines().filter_map(parse).collect() }
    }

    /// A chosen key replaces all the usual keys of its action, and no other action keeps that key.
    pub fn of<A>(&self, control: &Control<A>, player: usize) -> Binding {
        if let Some(&(_, key, _)) =
            self.chosen.iter().find(|it| it.0 == player && it.2 == control.name)
        {
            return Binding {
                keys: vec![key.position],
                letters: Vec::new(),
                label: Some(key.label),
            };
        }
        let (keys, letters) = match player {
            0 => (control.keys, control.letters),
            _ => (control.other_players.get(player - 1..player).unwrap_or_default(), ""),
        };
        let mut binding =
            Binding { keys: keys.to_vec(), letters: letters.chars().collect(), label: None };
        self.chosen.iter().for_each(|&(_, taken, _)| binding.remove(taken));
        binding
    }

    /// Gives `key` to one action, and saves that. If another action loses its only key, that action
    /// gets the old key of the first action.
    pub fn choose<A>(&mut self, table: &[Control<A>], row: usize, player: usize, key: ChosenKey) {
        let old_key = self.of(&table[row], player).main_key();
        let mut changes = vec![(player, Some(key), table[row].name)];
        for (other_row, other) in table.iter().enumerate() {
            for other_player in (0..4).filter(|&it| (other_row, it) != (row, player)) {
                let mut binding = self.of(other, other_player);
                let had_key = binding.main_key().is_some();
                binding.remove(key);
                if had_key && binding.main_key().is_none() {
                    changes.push((other_player, old_key, other.name));
                }
            }
        }
        for (player, key, name) in changes {
            self.chosen.retain(|it| (it.0, it.2.as_str()) != (player, name));
            self.chosen.extend(key.map(|key| (player, key, name.into())));
        }
        let line = |(player, key, name): &(usize, ChosenKey, String)| {
            format!("{player} {} {} {name}\n", key.position.name(), key.label.name())
        };
        Framework::instance()
            .save(&self.save_key, self.chosen.iter().map(line).collect::<String>());
    }

    pub fn reset(self) {
        Framework::instance().remove_saved(&self.save_key);
    }
}

/// Whether one press can hold both keys. For example, `LeftShift` also holds `Shift`.
fn overlap(a: Key, b: Key) -> bool {
    a == b || a.without_side() == Some(b) || b.without_side() == Some(a)
}

pub(super) fn key_of_letter(letter: char) -> Option<Key> {
    Key::from_name(letter.encode_utf8(&mut [0; 4]))
}
