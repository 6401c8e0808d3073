//! The inspector's buttons. On a phone, they replace the keys.

use crate::input::Key;

/// A small window has room for only one of these three panels.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Panel {
    #[default]
    Call,
    Pixel,
    List,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    Press(Key),
    Show(Panel),
}

pub type Button = (&'static str, Command);

/// This is the only button of a large window.
pub const CLOSE: Button = ("Close (Escape)", Command::Press(Key::Escape));

/// The buttons of a small window, row by row.
pub const BUTTONS: [[Button; 7]; 2] = [
    [
        ("Call", Command::Show(Panel::Call)),
        ("Pixel", Command::Show(Panel::Pixel)),
        ("List", Command::Show(Panel::List)),
        ("Prev.\nwrite", Command::Press(Key::Up)),
        ("Next\nwrite", Command::Press(Key::Down)),
        ("Zoom\nout", Command::Press(Key::Minus)),
        ("Zoom\nin", Command::Press(Key::Equal)),
    ],
    [
        ("Prev.\ncall", Command::Press(Key::Left)),
        ("Next\ncall", Command::Press(Key::Right)),
        ("Step\nin", Command::Press(Key::Enter)),
        ("Step\nout", Command::Press(Key::Backspace)),
        ("Prev.\nframe", Command::Press(Key::Comma)),
        ("Next\nframe", Command::Press(Key::Space)),
        ("Close", Command::Press(Key::F12)),
    ],
];
