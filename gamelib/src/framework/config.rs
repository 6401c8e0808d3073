use std::time::Duration;

use super::setting::{Declaration, Setting};
use crate::input::Key;

/// What `--licenses` prints: the notices of GameLib, its tools, GNU Unifont and the crates they use.
pub const LICENSES: &str = include_str!("../../NOTICES.txt");

/// What the framework needs to know about a game before it starts.
///
/// ```
/// let config = gamelib::Config::new("pong", 640, 480)
///     .title("Pong")
///     .about("Keep the ball in play.");
/// ```
#[derive(Clone, Debug)]
#[allow(dead_code, reason = "some of it is only for a terminal, and some only for a page")]
pub struct Config {
    pub(crate) name: &'static str,
    pub(crate) width: usize,
    pub(crate) height: usize,
    pub(crate) title: &'static str,
    pub(crate) save_name: Option<&'static str>,
    pub(crate) about: &'static str,
    pub(crate) version: &'static str,
    pub(crate) examples: &'static str,
    pub(crate) licenses: Option<&'static str>,
    pub(crate) demo: Option<&'static str>,
    pub(crate) options: Vec<Declaration>,
    pub(crate) longest_step: Option<Duration>,
    pub(crate) has_pure_draw: bool,
    pub(crate) touch_keys: &'static [Key],
    pub(crate) may_be_compact: bool,
    pub(crate) largest_dropped_file: Option<u64>,
}

impl Config {
    /// A game with a screen of this size. `name` is its command.
    pub fn new(name: &'static str, width: usize, height: usize) -> Self {
        Self {
            name,
            width,
            height,
            title: name,
            save_name: None,
            about: "",
            version: concat!("on GameLib ", env!("CARGO_PKG_VERSION")),
            examples: "",
            licenses: None,
            demo: None,
            options: Vec::new(),
            longest_step: None,
            has_pure_draw: false,
            touch_keys: &[],
            may_be_compact: false,
            largest_dropped_file: None,
        }
    }

    /// The window's title, if not the name.
    pub fn title(self, title: &'static str) -> Self {
        Self { title, ..self }
    }

    /// Names the save file, if not the game's name. All GameLib games on a computer share one
    /// folder, so give yours a name that nobody else will choose, before players have saves.
    pub fn save_name(self, save_name: &'static str) -> Self {
        Self { save_name: Some(save_name), ..self }
    }

    /// The first line of `--help`.
    pub fn about(self, about: &'static str) -> Self {
        Self { about, ..self }
    }

    /// What `--version` prints after the name.
    pub fn version(self, version: &'static str) -> Self {
        Self { version, ..self }
    }

    /// Command lines for the end of `--help`, one a line.
    pub fn examples(self, examples: &'static str) -> Self {
        Self { examples, ..self }
    }

    /// What `--licenses` prints, for a game that uses more crates than [`LICENSES`] covers.
    /// `gamelib-package --notices` writes the text.
    pub fn licenses(self, notices: &'static str) -> Self {
        Self { licenses: Some(notices), ..self }
    }

    /// The text of the replay that `--demo` plays.
    pub fn demo(self, replay: &'static str) -> Self {
        Self { demo: Some(replay), ..self }
    }

    /// Adds a command-line option. Read it with [`Launch::setting`](crate::Launch::setting) or
    /// [`Launch::file`](crate::Launch::file). A recording stores its value.
    pub fn setting<T>(mut self, setting: Setting<T>) -> Self {
        self.options.push(setting.declaration);
        self
    }

    /// Adds the flag `--name`. Read it with [`Launch::flag`](crate::Launch::flag).
    pub fn flag(self, name: &'static str, help: &'static str) -> Self {
        self.setting(Setting::flag(name, help))
    }

    /// Steps by the time that each frame really took, up to `longest`, and not by a fixed 1/60 s.
    pub fn variable_step(self, longest: Duration) -> Self {
        Self { longest_step: Some(longest), ..self }
    }

    /// Promises that [`Game::draw`](crate::Game::draw) paints the whole screen and changes nothing
    /// else. On a slow machine the host then leaves out draws, and the game keeps its real speed.
    /// Without this promise every frame is drawn, and the game slows down.
    ///
    /// So move things, play sounds and save in `update`. To check the promise, play a replay with
    /// and without `--draw-every 7`: the two reports must be the same.
    pub fn pure_draw(self) -> Self {
        Self { has_pure_draw: true, ..self }
    }

    /// Says that the game has a layout for phones, and tells a finger from the mouse.
    ///
    /// On a small or upright touch screen, [`Framework::is_compact`](crate::Framework::is_compact)
    /// is then true, and the screen's width and height follow the room there is, from 400 to 2048,
    /// in any frame. The built-in font is just large enough there, and a button should be
    /// [`FINGER`](crate::ui::FINGER) pixels high.
    pub fn compact(self) -> Self {
        Self { may_be_compact: true, ..self }
    }

    /// The keys that a browser shows on a touch screen, by their names, in frames without a call to
    /// [`Framework::show_controls`](crate::Framework::show_controls).
    pub fn touch_keys(self, touch_keys: &'static [Key]) -> Self {
        Self { touch_keys, ..self }
    }

    /// Lets the player drop a file of up to `most_bytes` on the window, or in a page also choose or
    /// paste one. It arrives as [`Framework::dropped_file`](crate::Framework::dropped_file).
    pub fn takes_files(self, most_bytes: u64) -> Self {
        Self { largest_dropped_file: Some(most_bytes), ..self }
    }

    /// A game's option takes the place of the framework's of that name, so that a later release can
    /// add options without breaking a game.
    pub(crate) fn declares(&self, name: &str) -> bool {
        self.options.iter().any(|option| option.name == name)
    }
}
