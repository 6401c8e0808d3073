//! The line of code that the inspector shows for a step.

use std::panic::Location;

/// Unlike a `Location`, this can also name code that is not a part of this program.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct SourceLine {
    pub file: &'static str,
    pub line: u32,
}

impl From<&'static Location<'static>> for SourceLine {
    fn from(location: &'static Location<'static>) -> Self {
        Self { file: location.file(), line: location.line() }
    }
}
