//! The option values of one run. They come from the command line, a page's address or a replay.

use std::ffi::{OsStr, OsString};
use std::fmt::Display;
use std::path::Path;
use std::str::FromStr;

use super::config::Config;
use super::setting;
use crate::error::{Error, Result};
use crate::text::excerpt;

/// Each entry is an option's name without dashes, and its value. A flag has an empty value. If a
/// name appears twice, the last entry counts.
#[derive(Clone, Default)]
pub(crate) struct Options(pub Vec<(String, OsString)>);

impl Options {
    /// Returns the framework's options, which are all that the game has not declared.
    pub fn of_framework(&self, config: &Config) -> Self {
        let mut options = self.clone();
        options.0.retain(|(name, _)| !config.declares(name));
        options
    }

    pub fn get(&self, name: &str) -> Option<&OsStr> {
        self.0.iter().rfind(|(known, _)| known == name).map(|(_, value)| value.as_os_str())
    }

    pub fn has(&self, name: &str) -> bool {
        self.get(name).is_some()
    }

    pub fn path(&self, name: &str) -> Option<&Path> {
        self.get(name).map(Path::new)
    }

    pub fn parse<T: FromStr<Err: Display>>(&self, name: &str) -> Result<Option<T>> {
        self.parse_with(name, setting::parse)
    }

    /// Returns an error for the first of the game's own options that has a wrong value.
    pub fn check(&self, config: &Config) -> Result<()> {
        config.options.iter().try_for_each(|it| self.parse_with(it.name, it.check).map(drop))
    }

    pub fn parse_with<T>(
        &self,
        name: &str,
        parse: fn(&OsStr) -> Result<T, String>,
    ) -> Result<Option<T>> {
        let Some(value) = self.get(name) else { return Ok(None) };
        parse(value).map(Some).map_err(|cause| {
            let value = value.to_string_lossy();
            Error::usage(format!("--{name} cannot be `{}`: {cause} (see --help)", excerpt(&value)))
        })
    }
}
