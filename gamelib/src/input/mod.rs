//! Input from the keyboard, the mouse, the touch screen and gamepads.
//!
//! The host puts each [`Event`] in the `queue`. In every frame, `state` turns that frame's events
//! into an [`Input`].

mod event;
mod gamepad;
mod hangul;
mod key;
mod queue;
mod state;
mod text_field;
mod touch;

pub(crate) use event::COMPACT_SIDES;
pub use event::{Event, InputFile};
pub use gamepad::Button;
pub(crate) use gamepad::MOST_GAMEPADS;
pub use key::Key;
pub(crate) use queue::EventQueue;
pub(crate) use state::DOUBLE_CLICK_TIME;
pub use state::{Device, Input, Mouse};
pub use text_field::TextField;
pub use touch::{Touch, TouchPhase};
