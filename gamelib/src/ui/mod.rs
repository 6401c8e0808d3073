//! Menus and legends that work with keys, mouse, gamepads and fingers, on a screen of any shape.
//!
//! The drawing functions are `#[track_caller]`, so the inspector names the game's line, not ours.

mod dialog;
mod keys;
mod layout;
pub mod palette;
mod panel;

pub use dialog::Dialog;
pub use keys::{KEY_BAR_HEIGHT, draw_keys};
pub use layout::FINGER;
pub use panel::{draw_heading, draw_panel};
