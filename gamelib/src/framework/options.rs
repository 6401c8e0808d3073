//! The values of the options of one run, wherever they came from.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fmt::Display;
use std::path::Path;
use std::str::FromStr;

use super::config::Config;
use crate::error::{Error, Result};
use crate::text::excerpt;

/// By name, without dashes. A flag has an empty value.
#[derive(Clone, Default)]
pub(crate) struct Options(pub BTreeMap<String, OsString>);

impl Options {
    /// Those that the game has not declared as its own.
    pub fn of_framework(&self, config: &Config) -> Self {
        let mut own = Self::default();
        // Here and elsewhere a map is extended, since `collect` would bring a sort into every page.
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
        self.parse_with(name, str::parse)
    }

    /// Refuses the first typed option that has a wrong value.
    pub fn check(&self, config: &Config) -> Result<()> {
        let mut typed = config.options.iter().filter_map(|it| Some((it.name, it.check?)));
        typed.try_for_each(|(name, check)| self.parse_with(name, check).map(drop))
    }

    pub fn parse_with<T, E: Display>(
        &self,
        name: &str,
        parse: impl Fn(&str) -> Result<T, E>,
    ) -> Result<Option<T>> {
        let Some(value) = self.0.get(name) else { return Ok(None) };
        let wrong = |cause: &dyn Display| {
            let value = value.to_string_lossy();
            Error::usage(format!("--{name} cannot be `{}`: {cause} (see --help)", excerpt(&value)))
        };
        let text = value.to_str().ok_or_else(|| wrong(&"it is not UTF-8"))?;
        parse(text).map(Some).map_err(|cause| wrong(&cause))
    }
}
