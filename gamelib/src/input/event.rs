//! The events and files that reach a game from outside. A replay can store all of them.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use super::gamepad::{Axis, Button};
use super::key::Key;
use super::touch::TouchPhase;
use crate::math::Point;

/// The limits of a compact screen's width and height, in pixels.
pub(crate) const COMPACT_SIDES: RangeInclusive<u16> = 400..=2048;

/// Something that the player did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A key or mouse button went down.
    Down(Key),
    /// A key or mouse button came up.
    Up(Key),
    /// The mouse moved to this pixel of the screen.
    Mouse(Point),
    /// The wheel turned by this many notches. Away from the player is positive.
    Wheel(i32),
    /// A character was typed.
    Text(char),
    /// The key that has just gone down is labelled with this character. It is a capital letter only
    /// if Shift is down. This event comes only when the layout or Caps Lock makes the key type
    /// something different from a US keyboard.
    Letter(char),
    /// The window got the keyboard's focus (`true`) or lost it (`false`).
    Focus(bool),
    /// Gamepad 0, 1, 2 or 3 was connected (`true`) or disconnected (`false`).
    Gamepad(u8, bool),
    /// A button went down on the gamepad with this number.
    ButtonDown(u8, Button),
    /// A button came up on the gamepad with this number.
    ButtonUp(u8, Button),
    /// The first finger on the picture came down, moved or left, at this pixel of the screen.
    Touch(TouchPhase, Point),
    /// The player changed to the touch screen (`true`), or back to the keyboard and mouse
    /// (`false`).
    Touchscreen(bool),
    /// The screen became [compact](crate::Config::compact), with this width and height. `None`
    /// means that it returned to its usual size.
    Compact(Option<[u16; 2]>),
    /// The mouse is at this pixel of the screen, but the player has not moved it there. This
    /// happens when a game starts.
    MouseRests(Point),
    /// A stick or a trigger of the gamepad with this number moved. The value is in thousandths.
    Axis(u8, Axis, i16),
    /// The stick on a touch screen moved. Its x and y are in thousandths.
    ThumbStick([i16; 2]),
    /// The host [captured](crate::Framework::capture_mouse) the mouse (`true`) or freed it
    /// (`false`).
    MouseCaptured(bool),
    /// The captured mouse moved by this distance.
    MouseMotion(Point),
}

impl Event {
    pub(crate) fn is_press(self) -> bool {
        matches!(self, Self::Down(_) | Self::ButtonDown(..))
    }

    /// Turns a press into its release, and a release into its press.
    pub(crate) fn opposite(self) -> Self {
        match self {
            Self::Down(key) => Self::Up(key),
            Self::Up(key) => Self::Down(key),
            Self::ButtonDown(pad, button) => Self::ButtonUp(pad, button),
            Self::ButtonUp(pad, button) => Self::ButtonDown(pad, button),
            Self::Focus(has_focus) => Self::Focus(!has_focus),
            Self::Gamepad(pad, is_plugged) => Self::Gamepad(pad, !is_plugged),
            other => other,
        }
    }

    /// The keys that a press holds down. For example, the left Shift key also holds `Shift`, and
    /// button A holds `Space`.
    pub(super) fn keys(self) -> impl Iterator<Item = Key> {
        let keys = match self {
            Self::Down(key) => [Some(key), key.without_side()],
            Self::ButtonDown(_, button) => [button.key(), None],
            _ => [None; 2],
        };
        keys.into_iter().flatten()
    }
}

/// A file that an option named, or that the player dropped on the window.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct InputFile {
    /// The path as it was given, for use in messages. A recording stores the path without its
    /// folders. So if your game shows the path, show only its `file_name`.
    pub path: PathBuf,
    /// The contents of the file.
    pub bytes: Vec<u8>,
}
