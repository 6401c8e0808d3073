//! What the framework needs to know about a game before the game starts.

use std::time::Duration;

use super::setting::{Declaration, Setting};
use crate::input::Key;

/// The text that `--licenses` prints. It has the licence notices of GameLib, its tools, GNU Unifont
/// and the crates that they use.
pub const LICENSES: &str = include_str!("../../NOTICES.txt");

/// A game's name, the size of its screen, and its other fixed properties.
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
    /// Describes a game whose screen is `width` by `height` pixels. `name` is the game's command.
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

    /// Sets the window's title. The default is the game's name.
    pub fn title(self, title: &'static str) -> Self {
        Self { title, ..self }
    }

    /// Sets the name of the save file. The default is the game's name.
    ///
    /// All GameLib games on a computer keep their saves in one folder. So choose a name that nobody
    /// else will use, and do it before your players have saves.
    pub fn save_name(self, save_name: &'static str) -> Self {
        Self { save_name: Some(save_name), ..self }
    }

    /// Sets the first line of `--help`.
    pub fn about(self, about: &'static str) -> Self {
        Self { about, ..self }
    }

    /// Sets the text that `--version` prints after the game's name.
    pub fn version(self, version: &'static str) -> Self {
        Self { version, ..self }
    }

    /// Sets the example commands at the end of `--help`. Write one command on each line.
    pub fn examples(self, examples: &'static str) -> Self {
        Self { examples, ..self }
    }

    /// Sets the text that `--licenses` prints. You need this if your game uses crates that
    /// [`LICENSES`] does not cover. `gamelib-package --notices` writes the text for you.
    pub fn licenses(self, notices: &'static str) -> Self {
        Self { licenses: Some(notices), ..self }
    }

    /// Sets the text of the replay that `--demo` plays.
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

    /// Makes each frame's interval the time that the previous frame really took, but at most
    /// `longest`. Without this, the interval is fixed at 1/60 s.
    pub fn variable_step(self, longest: Duration) -> Self {
        Self { longest_step: Some(longest), ..self }
    }

    /// Promises that [`Game::draw`](crate::Game::draw) paints the whole screen and changes nothing
    /// else. On a slow machine the host can then skip draws, and the game keeps its speed. Without
    /// this promise, every frame is drawn and the game slows down.
    ///
    /// To keep the promise, move things, play sounds and save only in `update`. To check it, play a
    /// replay with and without `--draw-every 7`. The two reports must be the same.
    pub fn pure_draw(self) -> Self {
        Self { has_pure_draw: true, ..self }
    }

    /// Declares that the game has a layout for phones, and that it handles touch separately from
    /// the mouse.
    ///
    /// On a small or upright touch screen, [`Framework::is_compact`](crate::Framework::is_compact)
    /// is then true. The screen's width and height follow the available space, and can change in
    /// any frame. Each is between 400 and 2048 pixels. The built-in font is just large enough to
    /// read there. Make your buttons at least [`FINGER`](crate::ui::FINGER) pixels high.
    pub fn compact(self) -> Self {
        Self { may_be_compact: true, ..self }
    }

    /// Sets the keys that a browser shows as buttons on a touch screen. Each button shows its key's
    /// name. A call to [`Framework::show_controls`](crate::Framework::show_controls) replaces these
    /// buttons for one frame.
    pub fn touch_keys(self, touch_keys: &'static [Key]) -> Self {
        Self { touch_keys, ..self }
    }

    /// Lets the player drop a file of up to `most_bytes` on the window. In a web page, the player
    /// can also choose or paste a file. Read it with
    /// [`Framework::dropped_file`](crate::Framework::dropped_file).
    pub fn takes_files(self, most_bytes: u64) -> Self {
        Self { largest_dropped_file: Some(most_bytes), ..self }
    }

    /// Whether the game has its own option of this name. Such an option replaces the framework's
    /// option of the same name, so new framework options cannot break a game.
    pub(crate) fn declares(&self, name: &str) -> bool {
        self.options.iter().any(|option| option.name == name)
    }
}
