//! The custom properties that the author of a map has added in Tiled.

use std::collections::BTreeMap;
use std::str::FromStr;

/// The custom properties of a map, a layer, a tile or an object.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Properties(pub(super) BTreeMap<String, String>);

impl Properties {
    /// Returns the value of a property as a `bool`, a number or a `String`. It returns `None` if
    /// the property is missing, or if its value cannot be converted to `T`.
    ///
    /// A colour is a text of the form `#aarrggbb`, or an empty text if the colour is not set. A
    /// member of a class or a list has a name like `stats.speed` or `drops.0`. The class of a tile
    /// is in the property `class`.
    pub fn get<T: FromStr>(&self, name: &str) -> Option<T> {
        self.0.get(name)?.parse().ok()
    }
}
