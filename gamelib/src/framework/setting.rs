//! A game's own command-line option, with the type of its value.

use std::ffi::OsStr;
use std::fmt::Display;
use std::path::PathBuf;
use std::str::FromStr;

/// A command-line option of your game. You write its name and its type once, in a constant.
///
/// The compiler then finds a misspelt name. A wrong value is a usage error before the game starts.
///
/// ```
/// use gamelib::{Config, Launch, Setting};
/// const SPEED: Setting<u8> = Setting::option("speed", "N", "The ball's speed in pixels");
/// const WALLS: Setting<bool> = Setting::flag("walls", "Close the sides");
///
/// let config = Config::new("pong", 640, 480).setting(SPEED).setting(WALLS);
/// let launch = Launch::new(config.clone(), ["--speed", "7"])?;
/// assert_eq!((launch.setting(SPEED), launch.setting(WALLS)), (Some(7), None));
/// assert!(Launch::new(config, ["--speed", "fast"]).is_err_and(|error| error.is_usage()));
/// # Ok::<(), gamelib::Error>(())
/// ```
#[derive(Debug)]
pub struct Setting<T> {
    pub(crate) declaration: Declaration,
    pub(crate) parse: fn(&OsStr) -> Result<T, String>,
}

/// The part of a [`Setting`] that does not depend on its type. A `Config` keeps a list of these.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(target_arch = "wasm32", allow(dead_code, reason = "a page has no --help"))]
pub(crate) struct Declaration {
    pub name: &'static str,
    /// What `--help` calls the value, such as `N`. A flag has no value.
    pub value_name: Option<&'static str>,
    pub help: &'static str,
    pub is_positional: bool,
    /// Returns the reason why a value is wrong.
    pub check: fn(&OsStr) -> Result<(), String>,
}

impl Declaration {
    const fn new(name: &'static str, value_name: Option<&'static str>, help: &'static str) -> Self {
        Self { name, value_name, help, is_positional: false, check: |_| Ok(()) }
    }
}

impl<T: FromStr<Err: Display>> Setting<T> {
    /// Declares `--name VALUE`. To limit the values, use your own type that implements `FromStr`.
    /// The player sees the error that it returns.
    pub const fn option(name: &'static str, value_name: &'static str, help: &'static str) -> Self {
        let mut declaration = Declaration::new(name, Some(value_name), help);
        declaration.check = |value| parse::<T>(value).map(drop);
        Self { declaration, parse }
    }
}

impl Setting<bool> {
    /// Declares `--name`, which takes no value. The setting is `Some(true)` if the flag is given.
    pub const fn flag(name: &'static str, help: &'static str) -> Self {
        Self { declaration: Declaration::new(name, None, help), parse: |_| Ok(true) }
    }
}

impl Setting<PathBuf> {
    /// Declares `--name FILE`. Read the file with [`Launch::file`](crate::Launch::file).
    pub const fn file(name: &'static str, help: &'static str) -> Self {
        Self { declaration: Declaration::new(name, Some("FILE"), help), parse: |it| Ok(it.into()) }
    }

    /// Declares a file that is given without an option's name, as in `sokoban levels.sok`.
    /// `--help` shows it as `[name]`.
    pub const fn file_argument(name: &'static str, help: &'static str) -> Self {
        let mut setting = Self::file(name, help);
        (setting.declaration.value_name, setting.declaration.is_positional) = (Some(name), true);
        setting
    }
}

/// Returns the setting's name, so that [`Launch::file`](crate::Launch::file) accepts the setting.
impl AsRef<str> for Setting<PathBuf> {
    fn as_ref(&self) -> &str {
        self.declaration.name
    }
}

pub(super) fn parse<T: FromStr<Err: Display>>(value: &OsStr) -> Result<T, String> {
    value.to_str().ok_or("it is not UTF-8")?.parse().map_err(|cause: T::Err| cause.to_string())
}
