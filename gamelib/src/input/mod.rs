//! Input from the keyboard, the mouse, the touch screen and gamepads.
//!
//! The host puts each [`Event`] in the `queue`. In every frame, `state` turns that frame's events
//! into an [`Input`].

mod analogue;
mod dead_zone;
mod double_press;
mod event;
mod gamepad;
mod hangul;
mod key;
mod queue;
mod screen_control;
mod state;
mod text_field;
mod touch;

pub(crate) use analogue::Analogue;
pub(crate) use double_press::DOUBLE_CLICK_TIME;
pub(crate) use event::COMPACT_SIDES;
pub use event::{Event, InputFile};
pub use gamepad::{Axis, Button};
pub(crate) use gamepad::{FULL_AXIS, MOST_GAMEPADS};
pub use key::Key;
pub(crate) use queue::EventQueue;
pub(crate) use screen_control::{ScreenControl, ScreenControlKind};
pub use state::{Device, Input, Mouse};
pub use text_field::TextField;
pub use touch::{Touch, TouchPhase};
