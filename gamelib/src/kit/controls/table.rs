//! The table in which a game declares its actions.

use crate::input::{Axis, Button, Key, MOST_GAMEPADS, ScreenControlKind};

/// One row of [`Controls`]: an action, its name, and everything that can start it.
#[derive(Clone, Copy, Debug)]
pub struct Control<A> {
    pub(super) action: A,
    pub(super) name: &'static str,
    pub(super) keys: &'static [Key],
    pub(super) letters: &'static str,
    pub(super) other_players: &'static [Key],
    pub(super) buttons: Option<&'static [Button]>,
    /// The axis, and the sign of the direction that starts the action.
    pub(super) axis: Option<(Axis, f32)>,
    pub(super) touch: Option<ScreenControlKind>,
}

impl<A: Copy> Control<A> {
    /// Declares an action with the first player's keys. The player sees `name`, and the save file
    /// stores a changed key under that name.
    ///
    /// A gamepad gets the [`Button`]s that press the same keys. For example, Space gives button A.
    pub const fn new(action: A, name: &'static str, keys: &'static [Key]) -> Self {
        Self {
            action,
            name,
            keys,
            letters: "",
            other_players: &[],
            buttons: None,
            axis: None,
            touch: None,
        }
    }

    /// Adds the keys that are labelled with these lower-case letters, on any keyboard layout.
    pub const fn letters(self, letters: &'static str) -> Self {
        Self { letters, ..self }
    }

    /// Sets one key for each of the players 2, 3 and 4. Somebody who plays alone can also use the
    /// key of player 2.
    pub const fn other_players(self, other_players: &'static [Key]) -> Self {
        Self { other_players, ..self }
    }

    /// Replaces the gamepad's buttons.
    pub const fn buttons(self, buttons: &'static [Button]) -> Self {
        Self { buttons: Some(buttons), ..self }
    }

    /// Adds a stick or a trigger of the gamepad. `sign` is −1 for left and up, and otherwise 1.
    pub const fn axis(self, axis: Axis, sign: f32) -> Self {
        Self { axis: Some((axis, sign)), ..self }
    }

    /// Adds one direction of the thumb stick on a touch screen, and of a gamepad's left stick and
    /// D-pad. `direction` is an arrow key.
    pub const fn stick(self, direction: Key) -> Self {
        let axis = match direction {
            Key::Left => (Axis::LeftX, -1.0),
            Key::Right => (Axis::LeftX, 1.0),
            Key::Up => (Axis::LeftY, -1.0),
            Key::Down => (Axis::LeftY, 1.0),
            _ => panic!("the direction of a stick must be an arrow key"),
        };
        Self { axis: Some(axis), touch: Some(ScreenControlKind::Stick(direction)), ..self }
    }

    /// Like [`Control::stick`], but a touch screen shows a separate button for the direction. Use it
    /// when the player taps to move by exact steps.
    pub const fn arrow(self, direction: Key) -> Self {
        Self { touch: Some(ScreenControlKind::Arrow(direction)), ..self.stick(direction) }
    }

    /// Adds a button on a touch screen. The action is on while a finger is on the button.
    pub const fn touch_hold(self) -> Self {
        Self { touch: Some(ScreenControlKind::Hold), ..self }
    }

    /// Adds a button on a touch screen for an action that cannot be undone. The action happens
    /// only when the finger that began on the button is lifted.
    pub const fn touch_lift(self) -> Self {
        Self { touch: Some(ScreenControlKind::Lift), ..self }
    }

    /// The gamepad's buttons. `is_alone` adds the button that presses the key of player 2.
    pub(super) fn gamepad_buttons(&self, is_alone: bool) -> Vec<Button> {
        let direction = match self.touch {
            Some(ScreenControlKind::Stick(key) | ScreenControlKind::Arrow(key)) => Some(key),
            _ => None,
        };
        let keys = self.keys.iter().chain(self.other_players.first().filter(|_| is_alone));
        let usual = || keys.chain(&direction).filter_map(|&key| Button::pressing(key)).collect();
        self.buttons.map_or_else(usual, <[Button]>::to_vec)
    }
}

/// All the actions of a game. The legend, the controls on a touch screen and the screen that
/// changes the keys all come from this one table. `A` is your own type for the actions.
///
/// ```
/// use gamelib::kit::{Control, Controls};
/// use gamelib::{Event, Input, Key};
///
/// #[derive(Clone, Copy, PartialEq)]
/// enum Move { Left, Right, Jump }
///
/// const CONTROLS: Controls<Move> = Controls::new(&[
///     Control::new(Move::Left, "Walk left", &[Key::Left, Key::A]).stick(Key::Left),
///     Control::new(Move::Right, "Walk right", &[Key::Right, Key::D]).stick(Key::Right),
///     Control::new(Move::Jump, "Jump", &[Key::Space]).touch_hold(),
/// ]);
///
/// let mut input = Input::default();
/// input.advance(&[Event::Down(Key::A)], std::time::Duration::ZERO);
/// let actions = CONTROLS.read(&input);
/// assert_eq!(actions.between(Move::Left, Move::Right), -1.0);
/// assert!(!actions.is_triggered(Move::Jump));
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Controls<A: 'static> {
    pub(super) table: &'static [Control<A>],
    pub(super) hints: &'static [(&'static str, &'static str)],
    pub(super) save_name: &'static str,
    pub(super) players: usize,
}

impl<A: Copy + PartialEq> Controls<A> {
    /// Makes the controls of one player. Pausing needs no row, because every game pauses with
    /// Escape, P, the Start button and a button in a corner of a touch screen.
    pub const fn new(table: &'static [Control<A>]) -> Self {
        Self { table, hints: &[], save_name: "", players: 1 }
    }

    /// Adds entries to the legend for input that is not an action, such as `("Click", "walk")` or
    /// `("Swipe", "walk")`. See [`draw_keys`](crate::ui::draw_keys).
    pub const fn hints(self, hints: &'static [(&'static str, &'static str)]) -> Self {
        Self { hints, ..self }
    }

    /// Saves the player's keys separately under this name. Use it if a game has several tables.
    pub const fn saved_as(self, save_name: &'static str) -> Self {
        Self { save_name, ..self }
    }

    /// Sets how many people play, from 0 to 4. With two or more, each has their own keys and the
    /// gamepad with their number. A touch screen always belongs to the first player.
    pub fn players(self, players: usize) -> Self {
        Self { players: players.min(MOST_GAMEPADS.into()), ..self }
    }
}
