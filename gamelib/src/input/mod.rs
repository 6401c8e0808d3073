//! Keys, mouse, touch, gamepads and typed text.
//!
//! A host puts each [`Event`] in the `queue`, and `state` adds up one frame's share of them.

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
