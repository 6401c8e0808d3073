//! The option values of one run. They come from the command line, a page's address or a replay.

use std::collections::BTreeMap;
use std::ffi::{OsStr, OsString};
use std::fmt::Display;
use std::path::Path;
use std::str::FromStr;

use super::config::Config;
use super::setting;
use crate::error::{Error, Result};
use crate::text::excerpt;

/// The keys are the options' names without dashes. A flag has an empty value.
#[derive(Clone, Default)]
pub(crate) struct Options(pub BTreeMap<String, OsString>);

impl Options {
    /// Returns the framework's options, which are all that the game has not declared.
    pub fn of_framework(&self, config: &Config) -> Self {
        let mut own = Self::default();
        // `collect` on a `BTreeMap` would add sorting code to every web page, and `extend` does
        // not.
        let undeclared = self.0.iter().filter(|(name, _)| !config.declares(name));
        own.0.extend(undeclared.map(|(name, value)| (name.clone(), value.clone())));
        own
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.contains_key(name)
    }

    pub fn path(&self, name: &str) -> Option<&Path> {
        self.0.get(name).map(Path::new)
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
        let Some(value) = self.0.get(name) else { return Ok(None) };
        parse(value).map(Some).map_err(|cause| {
            let value = value.to_string_lossy();
            Error::usage(format!("--{name} cannot be `{}`: {cause} (see --help)", excerpt(&value)))
        })
    }
}
