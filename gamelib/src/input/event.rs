//! What reaches a game from outside. A replay can hold all of it.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use super::gamepad::Button;
use super::key::Key;
use super::touch::TouchPhase;
use crate::math::Point;

/// The pixels along either side of a compact screen.
pub(crate) const COMPACT_SIDES: RangeInclusive<u16> = 400..=2048;

/// Something that the player did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A key or mouse button went down.
    Down(Key),
    /// A key or mouse button came up.
    Up(Key),
    /// The mouse moved to this framebuffer pixel.
    Mouse(Point),
    /// The wheel turned by this many notches, away from the player.
    Wheel(i32),
    /// A character was typed.
    Text(char),
    /// The key that has just gone down bears this character, a capital only with Shift. It comes
    /// where the layout or Caps Lock makes the key type something else than on a US keyboard.
    Letter(char),
    /// The window got the keyboard's focus, or lost it.
    Focus(bool),
    /// Gamepad 0, 1, 2 or 3 was plugged in, or pulled out.
    Gamepad(u8, bool),
    /// A button of that gamepad went down.
    ButtonDown(u8, Button),
    /// A button of that gamepad came up.
    ButtonUp(u8, Button),
    /// The first finger on the picture did this, at this framebuffer pixel.
    Touch(TouchPhase, Point),
    /// The player turned to the touch screen, or back to keys and mouse.
    Touchscreen(bool),
    /// The screen became [compact](crate::Config::compact), with this width and height, or went
    /// back to its usual size.
    Compact(Option<[u16; 2]>),
    /// The mouse is at this framebuffer pixel, although the player has not moved it there. That is
    /// so when a game starts.
    MouseRests(Point),
}

impl Event {
    /// The release for a press, and the press for a release.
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

    /// The keys that a press holds down: the left Shift key is also Shift, and button A is Space.
    pub(super) fn keys(self) -> impl Iterator<Item = Key> {
        let keys = match self {
            Self::Down(key) => [Some(key), key.on_either_side()],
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
    /// Its name as it was given, for messages. A recording keeps it without its folders, so draw
    /// only its `file_name`.
    pub path: PathBuf,
    /// Its contents.
    pub bytes: Vec<u8>,
}
