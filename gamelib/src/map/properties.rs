//! The custom properties that a map's author has typed in.

use std::collections::BTreeMap;
use std::str::FromStr;

/// The custom properties of a map, a layer, a tile or an object.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Properties(pub(super) BTreeMap<String, String>);

impl Properties {
    /// The value as a `bool`, a number or a `String`; `None` if it is missing or is not one.
    ///
    /// A colour reads as `#aarrggbb`, or as empty text if it is not set. A member of a class or a
    /// list is named like `stats.speed` or `drops.0`. A tile's class is its property `class`.
    pub fn get<T: FromStr>(&self, name: &str) -> Option<T> {
        self.0.get(name)?.parse().ok()
    }
}
