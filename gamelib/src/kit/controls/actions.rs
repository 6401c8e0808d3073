//! Reads the actions of one player from the input of one frame.

use std::ops::Range;

use super::bindings::{Binding, Bindings};
use super::table::{Control, Controls};
use crate::input::{Analogue, Axis, Button, Event, Input, Key, MOST_GAMEPADS};

/// An action is on when its stick or its trigger is pushed farther than this.
const AXIS_THRESHOLD: f32 = 0.5;

/// What one player does in one frame. [`Controls::read`] returns it.
pub struct Actions<'a, A: 'static> {
    input: &'a Input,
    rows: Vec<Row<A>>,
    gamepads: Range<u8>,
    has_touch_screen: bool,
}

struct Row<A: 'static> {
    control: &'static Control<A>,
    binding: Binding,
    buttons: Vec<Button>,
}

impl<A: Copy + PartialEq> Controls<A> {
    /// Returns the actions of the first player.
    pub fn read<'a>(&self, input: &'a Input) -> Actions<'a, A> {
        self.read_player(input, 0)
    }

    /// Returns the actions of player 0, 1, 2 or 3. See [`Controls::players`].
    pub fn read_player<'a>(&self, input: &'a Input, player: usize) -> Actions<'a, A> {
        let (bindings, is_alone) = (Bindings::load(self), self.players == 1);
        let row = |control| {
            let mut binding = bindings.of(control, player);
            if is_alone {
                binding.keys.extend(bindings.of(control, 1).keys);
            }
            Row { control, binding, buttons: Control::gamepad_buttons(control, is_alone) }
        };
        let gamepad = player.min(MOST_GAMEPADS.into()) as u8;
        let gamepads = if is_alone { 0..MOST_GAMEPADS } else { gamepad..gamepad + 1 };
        Actions {
            input,
            rows: self.table.iter().map(row).collect(),
            gamepads,
            has_touch_screen: player == 0,
        }
    }
}

impl<A: Copy + PartialEq> Actions<'_, A> {
    /// Whether the player holds the action. A press and a release within this frame count too.
    pub fn is_on(&self, action: A) -> bool {
        self.rows_of(action).any(|row| {
            let is_button_on =
                |&button| self.gamepads.clone().any(|pad| self.input.is_button_on(pad, button));
            row.binding.keys.iter().any(|&key| self.input.is_keyboard_key_on(key))
                || row.binding.letters.iter().any(|&letter| self.input.is_letter_on(letter))
                || row.buttons.iter().any(is_button_on)
                || self.is_pushed(row, &self.input.analogue)
        })
    }

    /// Whether the action began in this frame.
    pub fn is_triggered(&self, action: A) -> bool {
        self.presses().any(|pressed| pressed == action)
    }

    /// Like [`Actions::is_triggered`], but a held key or button also repeats.
    pub fn is_repeated(&self, action: A) -> bool {
        let repeats = |row: &Row<A>| {
            let keys_of_buttons = row.buttons.iter().filter_map(|button| button.key());
            row.binding
                .keys
                .iter()
                .copied()
                .chain(keys_of_buttons)
                .any(|key| self.input.is_key_repeated(key))
        };
        self.is_triggered(action) || self.is_on(action) && self.rows_of(action).any(repeats)
    }

    /// Returns the actions that began in this frame, in the order of their presses.
    pub fn presses(&self) -> impl Iterator<Item = A> {
        self.presses_with_keys().map(|(action, _)| action)
    }

    /// Like [`Actions::presses`], but each action comes with the key that its press holds down.
    pub fn presses_with_keys(&self) -> impl Iterator<Item = (A, Option<Key>)> {
        let (events, mut letters) = (self.input.events(), self.input.presses());
        let pressed = events.iter().enumerate().filter_map(move |(index, &event)| match event {
            Event::Down(key) => {
                let (_, letter) = letters.next()?;
                // A gamepad's button also presses a key, but the player may have moved that key.
                let is_button = matches!(events[..index].last(), Some(Event::ButtonDown(_, it)) if it.key() == Some(key));
                self.row_of_key(key, letter).filter(|_| !is_button).map(|row| (row, Some(key)))
            }
            Event::ButtonDown(pad, button) if self.gamepads.contains(&pad) => {
                self.rows.iter().find(|row| row.buttons.contains(&button)).map(|row| (row, button.key()))
            }
            _ => None,
        });
        let pushed = self.rows.iter().filter(|row| {
            self.is_pushed(row, &self.input.analogue)
                && !self.is_pushed(row, &self.input.previous_analogue)
        });
        pressed.chain(pushed.map(|row| (row, None))).map(|(row, key)| (row.control.action, key))
    }

    /// Updates a list of the actions that the player holds, in which the newest action is first.
    /// Call it in every frame. Use it if the direction that was pressed last should win.
    pub fn update_held(&self, held: &mut Vec<A>) {
        for action in self.rows.iter().map(|row| row.control.action) {
            if !self.is_on(action) {
                held.retain(|&other| other != action);
            } else if !held.contains(&action) {
                held.insert(0, action);
            }
        }
    }

    /// How strongly the player holds the action, from 0 to 1. A key or a button gives 1.
    pub fn amount(&self, action: A) -> f32 {
        let tilts = self.rows_of(action).map(|row| self.tilt(row, &self.input.analogue));
        let tilt = tilts.fold(0.0, f32::max);
        if tilt > 0.0 { tilt } else { f32::from(self.is_on(action)) }
    }

    /// The amount of `positive` minus the amount of `negative`, from −1 to 1.
    pub fn between(&self, negative: A, positive: A) -> f32 {
        self.amount(positive) - self.amount(negative)
    }

    fn rows_of(&self, action: A) -> impl Iterator<Item = &Row<A>> {
        self.rows.iter().filter(move |row| row.control.action == action)
    }

    /// On some layouts, one key matches two actions. Then a position such as that of W wins over a
    /// letter, and a letter wins over the spare key of another action that has letters.
    fn row_of_key(&self, key: Key, letter: Option<char>) -> Option<&Row<A>> {
        let with_key = || self.rows.iter().filter(|row| row.binding.keys.contains(&key));
        let with_letter = || {
            self.rows.iter().find(|row| row.binding.letters.iter().any(|&it| Some(it) == letter))
        };
        with_key()
            .find(|row| row.binding.letters.is_empty())
            .or_else(with_letter)
            .or_else(|| with_key().next())
    }

    fn tilt(&self, row: &Row<A>, analogue: &Analogue) -> f32 {
        let Some((axis, sign)) = row.control.axis else { return 0.0 };
        let thumb = match axis {
            Axis::LeftX if self.has_touch_screen => analogue.thumb_stick().x,
            Axis::LeftY if self.has_touch_screen => analogue.thumb_stick().y,
            _ => 0.0,
        };
        self.gamepads
            .clone()
            .map(|pad| sign * analogue.axis(pad, axis))
            .fold(sign * thumb, f32::max)
    }

    /// The left stick is left out here, because it presses the buttons of the four directions.
    fn is_pushed(&self, row: &Row<A>, analogue: &Analogue) -> bool {
        !matches!(row.control.axis, Some((Axis::LeftX | Axis::LeftY, _)))
            && self.tilt(row, analogue) > AXIS_THRESHOLD
    }
}
