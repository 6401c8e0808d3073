//! The buttons and the axes of a gamepad, and the keys that the buttons also press.

use super::key::Key;

pub(crate) const MOST_GAMEPADS: u8 = 4;

/// A gamepad's button, named as on an Xbox controller. The left stick also presses the four
/// directions.
///
/// Most buttons also hold down a [`Key`]. A game that uses those keys works with a gamepad without
/// more code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Button {
    /// The bottom one of the four buttons on the right. It also presses Space.
    A,
    /// The right one of the four. It also presses Backspace.
    B,
    /// The left one of the four. It also presses Enter.
    X,
    /// The top one of the four. It also presses Tab.
    Y,
    /// The Start button. It also presses Escape.
    Start,
    /// A direction of the D-pad. It also presses the arrow key.
    Up,
    /// A direction of the D-pad. It also presses the arrow key.
    Down,
    /// A direction of the D-pad. It also presses the arrow key.
    Left,
    /// A direction of the D-pad. It also presses the arrow key.
    Right,
    /// The button to the left of Start. Some gamepads call it Back.
    Select,
    /// The button under the left index finger.
    LeftShoulder,
    /// The button under the right index finger.
    RightShoulder,
}

const BUTTONS: [(Button, &str, Option<Key>); 12] = [
    (Button::A, "A", Some(Key::Space)),
    (Button::B, "B", Some(Key::Backspace)),
    (Button::X, "X", Some(Key::Enter)),
    (Button::Y, "Y", Some(Key::Tab)),
    (Button::Start, "Start", Some(Key::Escape)),
    (Button::Up, "Up", Some(Key::Up)),
    (Button::Down, "Down", Some(Key::Down)),
    (Button::Left, "Left", Some(Key::Left)),
    (Button::Right, "Right", Some(Key::Right)),
    (Button::Select, "Select", None),
    (Button::LeftShoulder, "LeftShoulder", None),
    (Button::RightShoulder, "RightShoulder", None),
];

impl Button {
    pub(crate) fn name(self) -> &'static str {
        BUTTONS[self as usize].1
    }

    pub(crate) fn from_name(name: &str) -> Option<Self> {
        BUTTONS.iter().find(|(_, known, _)| known.eq_ignore_ascii_case(name)).map(|row| row.0)
    }

    /// Returns the button that also presses `key`.
    pub(crate) fn pressing(key: Key) -> Option<Self> {
        BUTTONS.iter().find(|row| row.2 == Some(key)).map(|row| row.0)
    }

    pub(crate) fn key(self) -> Option<Key> {
        BUTTONS[self as usize].2
    }
}

/// The value that an event has for a stick or a trigger that is pushed all the way.
pub(crate) const FULL_AXIS: i16 = 1000;

/// One direction in which a stick or a trigger of a gamepad can move.
///
/// A stick goes from −1 (left or up) to 1 (right or down). A trigger goes from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the names need no explanation")]
pub enum Axis {
    LeftX,
    LeftY,
    RightX,
    RightY,
    LeftTrigger,
    RightTrigger,
}

impl Axis {
    pub(crate) const ALL: [Self; 6] = [
        Self::LeftX,
        Self::LeftY,
        Self::RightX,
        Self::RightY,
        Self::LeftTrigger,
        Self::RightTrigger,
    ];

    pub(crate) fn name(self) -> &'static str {
        ["LeftX", "LeftY", "RightX", "RightY", "LeftTrigger", "RightTrigger"][self as usize]
    }

    pub(crate) fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|axis| axis.name().eq_ignore_ascii_case(name))
    }
}
