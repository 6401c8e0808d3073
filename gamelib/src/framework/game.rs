//! The trait that a game implements, and the report that a run ends with.

use std::fmt;

use super::hash::fnv1a;
use crate::color::Color;
use crate::image::Image;

/// A game. The framework calls `update` and then `draw` in every frame.
///
/// Both methods get what they need from [`Framework::instance`](crate::Framework::instance). A
/// closure is also a game. It is called as `draw`.
pub trait Game {
    /// Reads the input, and advances the game by one frame.
    fn update(&mut self) {}

    /// Writes the picture into video memory. If this method changes nothing else, declare that with
    /// [`Config::pure_draw`](crate::Config::pure_draw).
    fn draw(&mut self);

    /// Adds the game's own state to what `--report` prints.
    fn report(&self, _report: &mut Report) {}
}

impl<F: FnMut()> Game for F {
    fn draw(&mut self) {
        self();
    }
}

/// The result of a run. It has the `key: value` lines that `--report` prints, and the last frame.
#[derive(Clone, Debug, Default)]
pub struct Report {
    entries: Vec<(String, String)>,
    pub(super) screen: Option<Image>,
}

impl Report {
    /// Adds a line.
    pub fn add(&mut self, key: &str, value: impl fmt::Display) {
        self.entries.push((key.into(), value.to_string()));
    }

    /// Adds a line whose value is `yes` or `no`.
    pub fn add_yes_no(&mut self, key: &str, value: bool) {
        self.add(key, if value { "yes" } else { "no" });
    }

    /// Returns the value of the line that has this key.
    pub fn get(&self, key: &str) -> Option<&str> {
        self.entries.iter().find(|(known, _)| known == key).map(|(_, value)| value.as_str())
    }

    /// Returns the picture of the last frame, or `None` if no game ran.
    pub fn screen(&self) -> Option<&Image> {
        self.screen.as_ref()
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.entries.iter().try_for_each(|(key, value)| {
            writeln!(f, "{}", crate::text::printable(&format!("{key}: {value}").replace('\n', " ")))
        })
    }
}

pub(super) fn frame_hash(screen: &Image) -> u64 {
    fnv1a(screen.pixels().iter().flat_map(|&pixel| {
        let [_, red, green, blue] = Color(pixel).channels();
        [red, green, blue]
    }))
}
