//! The keys of each action, after the player's changes.
//!
//! The changes are one saved value, with a line `PLAYER KEY NAME` for each. A recording stores that
//! value like any other, so a replay plays the same on a computer that has other keys.

use super::table::{Control, Controls};
use crate::framework::Framework;
use crate::input::Key;

/// The keys of one action of one player.
#[derive(Clone, Default)]
pub(super) struct Binding {
    pub keys: Vec<Key>,
    pub letters: Vec<char>,
}

impl Binding {
    /// The key that the legend shows, and that a button on a touch screen presses.
    pub fn main_key(&self) -> Option<Key> {
        self.all_keys().next()
    }

    fn all_keys(&self) -> impl Iterator<Item = Key> {
        let letters =
            self.letters.iter().filter_map(|it| Key::from_name(it.encode_utf8(&mut [0; 4])));
        self.keys.iter().copied().chain(letters)
    }
}

/// The keys that the player has chosen, each with the player's number and the action's name.
pub(super) struct Bindings {
    save_key: String,
    chosen: Vec<(usize, Key, String)>,
}

impl Bindings {
    pub fn load<A>(controls: &Controls<A>) -> Self {
        let save_key = format!("gamelib-keys {}", controls.save_name).trim_end().to_string();
        let saved: Option<String> = Framework::try_instance().and_then(|it| it.saved(&save_key));
        let parse = |line: &str| {
            let mut words = line.splitn(3, ' ');
            Some((
                words.next()?.parse().ok()?,
                Key::from_name(words.next()?)?,
                words.next()?.into(),
            ))
        };
        let mut chosen: Vec<(_, _, String)> =
            saved.unwrap_or_default().lines().filter_map(parse).collect();
        chosen.retain(|(_, _, name)| controls.table.iter().any(|control| control.name == name));
        Self { save_key, chosen }
    }

    /// A chosen key replaces all the usual keys of its action, and no other action keeps that key.
    pub fn of<A>(&self, control: &Control<A>, player: usize) -> Binding {
        if let Some(&(_, key, _)) =
            self.chosen.iter().find(|it| it.0 == player && it.2 == control.name)
        {
            return Binding { keys: vec![key], letters: Vec::new() };
        }
        let (keys, letters) = match player {
            0 => (control.keys, control.letters),
            _ => (control.other_players.get(player - 1..player).unwrap_or_default(), ""),
        };
        let mut binding = Binding { keys: keys.to_vec(), letters: letters.chars().collect() };
        for &(_, taken, _) in &self.chosen {
            binding.keys.retain(|&key| !overlap(key, taken));
            binding.letters.retain(|&letter| Some(letter) != taken.us_letter());
        }
        binding
    }

    /// Gives `key` to one action, and saves that. If another action loses its only key, that action
    /// gets the old key of the first action.
    pub fn choose<A>(&mut self, table: &[Control<A>], row: usize, player: usize, key: Key) {
        let old_key = self.of(&table[row], player).main_key();
        let mut changes = vec![(player, Some(key), table[row].name)];
        for (other_row, other) in table.iter().enumerate() {
            for other_player in 0..4 {
                let keys = Vec::from_iter(self.of(other, other_player).all_keys());
                let loses_all = !keys.is_empty() && keys.iter().all(|&it| overlap(it, key));
                if loses_all && (other_row, other_player) != (row, player) {
                    changes.push((other_player, old_key, other.name));
                }
            }
        }
        for (player, key, name) in changes {
            self.chosen.retain(|it| (it.0, it.2.as_str()) != (player, name));
            self.chosen.extend(key.map(|key| (player, key, name.into())));
        }
        let line = |(player, key, name): &(usize, Key, String)| {
            format!("{player} {} {name}\n", key.name())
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
