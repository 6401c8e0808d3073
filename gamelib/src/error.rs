use std::fmt;
use std::panic::Location;
use std::path::Path;

/// The result of anything in this crate that can fail.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// An error, as a sentence for the person who ran the program.
#[derive(Clone, PartialEq, Eq)]
pub struct Error {
    message: String,
    kind: Kind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Failure,
    Usage,
    NoDisplay,
}

impl Error {
    /// Creates an error. A good message names the file, the position in it, and the fix.
    pub fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), kind: Kind::Failure }
    }

    /// Creates an error for a wrong command line. The program then exits with status 2, not 1.
    pub fn usage(message: impl Into<String>) -> Self {
        Self { message: message.into(), kind: Kind::Usage }
    }

    /// Creates an error about one file. Its message is `path: cause`.
    pub fn in_file(path: &Path, cause: impl fmt::Display) -> Self {
        Self::new(format!("{}: {cause}", path.display()))
    }

    /// Embedded bytes have no file name, so their error names the game's line that reads them.
    #[track_caller]
    pub(crate) fn at_caller() -> impl FnOnce(Self) -> Self {
        let caller = Location::caller();
        move |cause| Self::new(format!("{}:{}: {cause}", caller.file(), caller.line()))
    }

    /// Whether this error was caused by a wrong command line.
    pub fn is_usage(&self) -> bool {
        self.kind == Kind::Usage
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn no_display(message: String) -> Self {
        Self { message, kind: Kind::NoDisplay }
    }

    /// Whether a game could not start because no window can be opened.
    pub fn is_no_display(&self) -> bool {
        self.kind == Kind::NoDisplay
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&printable(&self.message))
    }
}

/// A `main` that returns an error prints it with `Debug`, so `Debug` also gives the sentence.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Error {}

/// This lets `?` work on file operations. [`Error::in_file`] gives a better message.
impl From<std::io::Error> for Error {
    fn from(cause: std::io::Error) -> Self {
        Self::new(cause.to_string())
    }
}

/// Replaces each control character except for the newline with `�`. A name from a file then cannot
/// move a terminal's cursor, reverse the direction of a line, or add a column to a table.
pub fn printable(text: &str) -> String {
    let reorders = |c| matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    text.replace(|c: char| (c.is_control() && c != '\n') || reorders(c), "\u{FFFD}")
}
