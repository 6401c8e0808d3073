//! The framework's text field, compiled here until the framework exports it.

use gamelib::{Event, Input, Key};

#[path = "../../../../gamelib/src/input/hangul.rs"]
mod hangul;
#[allow(dead_code, reason = "the form feeds it one event at a time")]
#[path = "../../../../gamelib/src/input/text_field.rs"]
mod text_field;

pub use text_field::TextField;
