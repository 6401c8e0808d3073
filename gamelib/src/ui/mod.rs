//! Menus, and a bar that explains the keys. They work with the keyboard, the mouse, gamepads and
//! touch, on a screen of any shape.
//!
//! The drawing functions have `#[track_caller]`, so the inspector shows the line of the game that
//! called them.

mod delay;
mod dialog;
mod dialog_view;
mod keys;
mod layout;
pub mod palette;
mod panel;
mod selection;
mod style;

pub use dialog::Dialog;
pub(crate) use dialog::Effect;
pub use keys::{KEY_BAR_HEIGHT, draw_keys};
pub use layout::FINGER;
pub use panel::{draw_heading, draw_panel};
pub use style::DialogStyle;
