//! The controls that a web page shows beside the picture on a touch screen.

use super::key::Key;

/// One control on a touch screen. It acts as a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ScreenControl {
    pub key: Key,
    pub label: &'static str,
    pub kind: ScreenControlKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ScreenControlKind {
    /// A button that holds its key while a finger is on it.
    Hold,
    /// A button that taps its key when the finger that began on the button is lifted.
    Lift,
    /// A small `Lift` button in a corner.
    Corner,
    /// A `Hold` button under the left thumb, at the position of this arrow key.
    Arrow(Key),
    /// The direction of the thumb stick that this arrow key points in.
    Stick(Key),
}

impl ScreenControl {
    /// Makes the usual control for a key.
    pub fn for_key(key: Key, label: &'static str) -> Self {
        let kind = match key {
            Key::Left | Key::Right | Key::Up | Key::Down => ScreenControlKind::Arrow(key),
            Key::Escape => ScreenControlKind::Corner,
            _ => ScreenControlKind::Hold,
        };
        Self { key, label, kind }
    }
}
