//! The keys of the keyboard, and the buttons of the mouse.

/// Lists each key once, with its name in replay files.
macro_rules! keys {
    ($($key:ident $(= $name:literal)?),* $(,)?) => {
        /// A key or a mouse button. A replay uses the same names, except that `Digit7` is written
        /// `7`.
        ///
        /// A letter, a digit or a symbol means the *position* of that key on a US keyboard. So W,
        /// A, S and D are in the same positions on every layout. For a command such as "press R to
        /// restart", use [`Input::is_letter_triggered`](crate::Input::is_letter_triggered).
        ///
        /// `Shift`, `Control` and `Alt` are down while the left key or the right key is down.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        #[allow(missing_docs, reason = "the names need no explanation")]
        pub enum Key { $($key),* }

        const NAMES: &[(Key, &str)] = &[$((Key::$key, [$($name,)? stringify!($key)][0])),*];
    };
}

keys! {
    A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z,
    Digit0 = "0", Digit1 = "1", Digit2 = "2", Digit3 = "3", Digit4 = "4",
    Digit5 = "5", Digit6 = "6", Digit7 = "7", Digit8 = "8", Digit9 = "9",
    Left, Right, Up, Down, Space, Enter, Escape, Backspace, Tab,
    Delete, Insert, Home, End, PageUp, PageDown, Shift, Control, Alt,
    Minus, Equal, Comma, Period, Slash, Backslash, Semicolon, Apostrophe, Backquote,
    LeftBracket, RightBracket,
    F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12,
    MouseLeft, MouseRight, MouseMiddle,
    LeftShift, RightShift, LeftControl, RightControl, LeftAlt, RightAlt,
}

impl Key {
    /// The key's name in a replay file.
    pub fn name(self) -> &'static str {
        NAMES[self as usize].1
    }

    /// Finds the key that has this name. Upper and lower case are both accepted.
    pub fn from_name(name: &str) -> Option<Self> {
        const ALIASES: &[(Key, &str)] =
            &[(Key::Escape, "Esc"), (Key::Enter, "Return"), (Key::Control, "Ctrl")];
        let mut names = NAMES.iter().chain(ALIASES);
        names.find(|(_, known)| known.eq_ignore_ascii_case(name)).map(|&(key, _)| key)
    }

    pub(crate) fn without_side(self) -> Option<Self> {
        match self {
            Self::LeftShift | Self::RightShift => Some(Self::Shift),
            Self::LeftControl | Self::RightControl => Some(Self::Control),
            Self::LeftAlt | Self::RightAlt => Some(Self::Alt),
            _ => None,
        }
    }

    /// The lower-case letter that a US keyboard has at this position.
    pub(crate) fn us_letter(self) -> Option<char> {
        (self <= Self::Z).then(|| char::from(b'a' + self as u8))
    }

    pub(crate) fn is_mouse_button(self) -> bool {
        matches!(self, Self::MouseLeft | Self::MouseRight | Self::MouseMiddle)
    }
}
