//! Collects everything that a run depends on: its options, its seed, its files and its saves. They
//! come from the command line and the disk, or from a replay.

use std::mem::take;
use std::path::Path;
use std::str::FromStr;
use std::time::Duration;

use super::game_loop::GameLoop;
#[cfg(not(target_arch = "wasm32"))]
use super::native as system;
use super::save_name::load_game_saves;
#[cfg(target_arch = "wasm32")]
use super::web as system;
use crate::error::{Error, Result};
use crate::framework::{Config, FrameRunner, Game, Options, Saves, Setting, Values};
use crate::input::InputFile;
use crate::load;
use crate::random::Random;
use crate::raster::kernel_set;
use crate::replay::{Header, Replay, escape, unescape_bytes};
use crate::text::print_error;

const LARGEST_REPLAY: u64 = 256 << 20;
/// The length of a headless run that has no replay and no `--frames`.
const HEADLESS_FRAMES: u64 = 600;
/// The default for `--history` when there is a window.
const HISTORY_SECONDS: u32 = 10;
/// The framework's options that a replay may set.
const REPLAY_OPTIONS: [&str; 2] = ["play", "assets"];
/// The options that `hand_on` copies. The host itself remembers mute and full screen.
const HANDED_ON_OPTIONS: [&str; 5] = ["play", "assets", "seed", "scale", "history"];
const MISSING_ASSETS: &str =
    "the replay's --assets folder is not here, so the built-in pictures are used";

/// A game that is about to start. Read its options, and then run it.
///
/// A test can pass its own arguments to play a game:
///
/// ```
/// use gamelib::{Config, Framework, Launch, Setting};
/// const LEVEL: Setting<u32> = Setting::option("level", "N", "How bright");
/// let config = Config::new("grey", 32, 32).setting(LEVEL);
/// let launch = Launch::new(config, ["--headless", "--frames", "2", "--level", "64"])?;
/// let level = launch.setting(LEVEL).unwrap_or(128);
/// let draw = move || Framework::instance().video_memory().fill(level * 0x010101);
/// let report = launch.run(|| Ok(draw))?;
/// assert_eq!(report.screen().unwrap().pixels()[0], 0xFF40_4040);
/// # Ok::<(), gamelib::Error>(())
/// ```
pub struct Launch {
    config: Config,
    options: Options,
    playback: Option<Replay>,
    /// The header of this run's recording.
    header: Header,
    /// In a live run, the saves are loaded when they are first needed.
    saved: Option<Values>,
    /// The keys of the saved values that were read before the game started.
    read_keys: Vec<String>,
    /// Whether the game gets the file that it has kept. A page decides that itself.
    opens_kept_file: bool,
    /// These have been printed. The window shows them again.
    warnings: Vec<String>,
}

impl Launch {
    /// Reads the program's command line. In a browser, it reads the query in the page's address.
    ///
    /// With `--help`, `--version`, `--licenses` or an unknown option, the program prints a message
    /// and ends here.
    pub fn from_command_line(config: Config) -> Result<Self> {
        let options = system::read_options(&config);
        Self::with_options(config, options)
    }

    /// Reads the given arguments. Do not include the program's name.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn new(
        config: Config,
        arguments: impl IntoIterator<Item = impl Into<std::ffi::OsString>>,
    ) -> Result<Self> {
        let arguments = arguments.into_iter().map(Into::into).collect();
        let options = system::parse_options(&config, arguments)?;
        Self::with_options(config, options)
    }

    /// Prepares to play the text of a replay without a window. This is the easiest way to test a
    /// game.
    pub fn from_replay(config: Config, replay: &str) -> Result<Self> {
        let playback = Replay::from_text("the replay", replay)?;
        check_replay(&config, "the replay", &playback.header)?;
        let options = Options(vec![("headless".into(), "".into())]);
        Self::with_playback(config, options, Some(playback))
    }

    /// Creates a launch for another game. It copies `--play`, `--assets`, `--seed`, `--scale` and
    /// `--history` from this launch.
    pub fn hand_on(&self, config: Config) -> Result<Self> {
        let mut options = self.options.of_framework(&self.config).of_framework(&config);
        options.0.retain(|(name, _)| HANDED_ON_OPTIONS.contains(&name.as_str()));
        Self::with_playback(config, options, None)
    }

    fn with_options(config: Config, options: Options) -> Result<Self> {
        let playback = load_playback(&config, &options.of_framework(&config))?;
        Self::with_playback(config, options, playback)
    }

    fn with_playback(
        config: Config,
        mut options: Options,
        mut playback: Option<Replay>,
    ) -> Result<Self> {
        kernel_set()?;
        #[cfg(feature = "3d")]
        crate::three_d::thread_count()?;
        let replayed = playback.as_mut().map(|it| take(&mut it.header)).unwrap_or_default();
        let mut header = Header { version: replayed.version, ..Header::default() };
        // The command line overrides the replay. A file that it names is read from the disk.
        header.files.extend(replayed.files.into_iter().filter(|(name, _)| !options.has(name)));
        let mut warnings = Vec::new();
        for (name, value) in replayed.options {
            let is_missing =
                name == "assets" && !config.declares(&name) && !Path::new(&value).is_dir();
            match (options.has(&name), is_missing) {
                (true, _) => {}
                (false, true) => warn(&mut warnings, MISSING_ASSETS),
                (false, false) => options.0.push((name, value.into())),
            }
        }
        options.check(&config)?;
        for (name, value) in &options.0 {
            if name == "play" || config.declares(name) {
                header.options.insert(name.clone(), value.display().to_string());
            }
        }
        header.game = Some(config.name.into());

        let common = options.of_framework(&config);
        let is_live = playback.is_none() && !common.has("headless");
        let seed = common.parse("seed")?.or(replayed.seed);
        header.seed = Some(seed.unwrap_or_else(|| if is_live { system::fresh_seed() } else { 0 }));
        let saved = (!is_live).then_some(replayed.saved);
        Ok(Self {
            config,
            options,
            playback,
            header,
            saved,
            read_keys: Vec::new(),
            opens_kept_file: is_live,
            warnings,
        })
    }

    /// Returns the value of a setting, or `None` if the option was not given.
    ///
    /// # Panics
    /// If the setting was not added with [`Config::setting`].
    #[track_caller]
    pub fn setting<T>(&self, setting: Setting<T>) -> Option<T> {
        let name = setting.declaration.name;
        assert!(self.config.declares(name), "Config::setting lacks --{name}");
        self.options.parse_with(name, setting.parse).expect("it was checked at the launch")
    }

    /// Replaces the size of the screen. Use it if one of your options sets the size.
    pub fn set_screen_size(&mut self, width: usize, height: usize) {
        (self.config.width, self.config.height) = (width, height);
    }

    /// Whether `--name` was given. For example, skip your title screen if `flag("play")` is true.
    pub fn flag(&self, name: &str) -> bool {
        self.options.has(name)
    }

    /// Reads the file that a setting names, or returns `None` if the option was not given. A file
    /// of more than `most_bytes` is an error.
    ///
    /// `setting` is a [`Setting::file`], a [`Setting::file_argument`] or an option's name. A
    /// recording stores the contents of the file, so the replay works without the file.
    ///
    /// ```
    /// use gamelib::{Config, Launch, Setting};
    /// const LEVELS: Setting<std::path::PathBuf> = Setting::file("levels", "Your own levels");
    ///
    /// let config = Config::new("maze", 320, 240).setting(LEVELS);
    /// let mut launch = Launch::new(config, ["--levels", "missing.txt"])?;
    /// assert!(launch.file(LEVELS, 1 << 20).is_err());
    /// # Ok::<(), gamelib::Error>(())
    /// ```
    pub fn file(&mut self, setting: impl AsRef<str>, most_bytes: u64) -> Result<Option<InputFile>> {
        let name = setting.as_ref();
        let Some(path) = self.options.path(name) else { return Ok(None) };
        self.opens_kept_file = false;
        if cfg!(target_arch = "wasm32") && !self.header.files.contains_key(name) {
            return Err(Error::usage(format!("--{name} names a file, which an address cannot")));
        }
        let bytes = match self.header.files.get(name).map(|word| unescape_bytes(word)) {
            Some(bytes) if bytes.len() as u64 > most_bytes => Err(load::too_large(most_bytes)),
            Some(bytes) => Ok(bytes),
            None => load::read(path, most_bytes),
        };
        let bytes = bytes.map_err(|cause| Error::in_file(path, cause))?;
        if self.options.has("record") {
            self.header.files.insert(name.into(), escape(&bytes).to_string());
        }
        Ok(Some(InputFile { path: path.into(), bytes }))
    }

    /// Returns the same generator as the first call to
    /// [`Framework::random`](crate::Framework::random). Use it in a command that opens no window.
    pub fn random(&self) -> Random {
        Random::new(Random::new(self.header.seed.unwrap_or(0)).bits())
    }

    /// Like [`Framework::saved`](crate::Framework::saved), for a command that opens no window.
    pub fn saved<T: FromStr>(&mut self, key: &str) -> Option<T> {
        self.read_keys.push(key.into());
        self.saved_values().get(key)?.parse().ok()
    }

    fn saved_values(&mut self) -> &mut Values {
        self.saved.get_or_insert_with(|| {
            let (values, problem) = load_game_saves(&self.config, system::load_saves);
            if let Some(problem) = problem {
                warn(&mut self.warnings, &problem);
            }
            values
        })
    }

    /// Creates the framework, the game that `constructor` makes, and the loop that runs the game.
    pub(super) fn start<G: Game + 'static>(
        mut self,
        constructor: impl FnOnce() -> Result<G>,
    ) -> Result<GameLoop> {
        let common = self.options.of_framework(&self.config);
        let (frames, assets) = (common.parse::<u64>("frames")?, common.path("assets"));
        if let Some(folder) = assets.filter(|folder| !folder.is_dir()) {
            let problem = "--assets needs a folder of pictures, and this is none";
            return Err(Error::in_file(folder, problem));
        }
        let mut saves = Saves::new(take(self.saved_values()));
        for key in &self.read_keys {
            saves.get(key);
        }
        let assets = assets.map(Path::to_path_buf);
        let mut runner = FrameRunner::new(&self.config, &self.header, saves, assets, constructor)?;
        for problem in runner.asset_warnings() {
            warn(&mut self.warnings, &problem.to_string());
        }
        let lengths = frames.into_iter().chain(self.playback.as_ref().map(|replay| replay.length));
        runner.length = lengths.min().or(common.has("headless").then_some(HEADLESS_FRAMES));
        #[cfg(not(target_arch = "wasm32"))]
        if common.has("record") {
            runner.recording = Some(crate::replay::Recording::new(self.header));
        }
        runner.playback = self.playback;
        if let Some(every) = common.parse("draw-every")? {
            if !self.config.has_pure_draw {
                return Err(Error::usage("--draw-every needs a game with Config::pure_draw"));
            }
            runner.draw_every = every;
        }
        prepare_inspector(&mut runner, &common)?;
        let mut game = GameLoop::new(runner, self.config, self.options);
        #[cfg(not(target_arch = "wasm32"))]
        if self.opens_kept_file {
            match system::load_kept_file(&game.config) {
                Ok(file) => game.dropped_file = file.map(Into::into),
                Err(problem) => warn(&mut self.warnings, &problem.to_string()),
            }
        }
        game.warnings = self.warnings;
        Ok(game)
    }
}

fn prepare_inspector(runner: &mut FrameRunner, options: &Options) -> Result<()> {
    let is_headless = options.has("headless");
    let seconds =
        options.parse("history")?.unwrap_or(if is_headless { 0 } else { HISTORY_SECONDS });
    runner.keep_history(Duration::from_secs(seconds.into()));
    runner.inspect_at = options.parse("inspect-at")?;
    let problem = match (runner.inspect_at, runner.length) {
        (None, _) => return Ok(()),
        _ if runner.playback.is_none() => "needs --replay FILE or --demo".into(),
        _ if is_headless => "needs a window: without one, try --frames N --trace-pixel X,Y".into(),
        (Some(frame), Some(length)) if frame >= length => {
            format!("{frame} is past the end: the run has {length} frames, counted from 0")
        }
        _ => return Ok(()),
    };
    Err(Error::usage(format!("--inspect-at {problem}")))
}

fn warn(warnings: &mut Vec<String>, problem: &str) {
    print_error(&format!("warning: {problem}"));
    warnings.push(problem.into());
}

fn load_playback(config: &Config, options: &Options) -> Result<Option<Replay>> {
    let (name, replay) = match (options.path("replay"), options.has("demo"), config.demo) {
        // A page has no `--replay`. The `cfg!` leaves the code that reads files out of the page.
        (Some(path), ..) if !cfg!(target_arch = "wasm32") => {
            let name = path.display().to_string();
            let bytes = load::read(path, LARGEST_REPLAY).map_err(|it| Error::in_file(path, it))?;
            let replay = Replay::from_bytes(&name, bytes)?;
            (name, replay)
        }
        (_, true, Some(demo)) => ("the demo".into(), Replay::from_text("the demo", demo)?),
        (_, true, None) => {
            return Err(Error::new(format!("{} has no demo: use --replay FILE", config.name)));
        }
        (_, false, _) => return Ok(None),
    };
    check_replay(config, &name, &replay.header)?;
    Ok(Some(replay))
}

fn check_replay(config: &Config, name: &str, header: &Header) -> Result<()> {
    let game = config.name;
    if let Some(other) = header.game.as_ref().filter(|&other| other != game) {
        return Err(Error::new(format!("{name} was recorded with {other}, not {game}")));
    }
    // A replay must not be able to name a file for the framework to write.
    let is_allowed = |name: &str| REPLAY_OPTIONS.contains(&name) || config.declares(name);
    if let Some(option) = header.options.keys().find(|option| !is_allowed(option)) {
        return Err(Error::new(format!("{name}: a replay of {game} cannot set `{option}`")));
    }
    Ok(())
}
