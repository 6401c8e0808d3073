//! Gathers all that a run depends on: options, seed, files and saves, or a replay that has them.

use std::path::Path;
use std::str::FromStr;
use std::time::Duration;

use super::game_loop::GameLoop;
#[cfg(not(target_arch = "wasm32"))]
use super::native as system;
use super::save_name::own_saves;
#[cfg(target_arch = "wasm32")]
use super::web as system;
use crate::error::{Error, Result};
use crate::framework::{Config, FrameRunner, Game, Options, Saves, Setting, Values};
use crate::input::InputFile;
use crate::load;
use crate::random::Random;
use crate::raster::kernel_set;
use crate::replay::{Header, Replay};
use crate::text::print_error;

const LARGEST_REPLAY: u64 = 256 << 20;
/// How long a headless run lasts if nothing else says.
const HEADLESS_FRAMES: u64 = 600;
/// How far back the inspector can go in a window, if nothing else says.
const HISTORY_SECONDS: u32 = 10;
/// Those of the framework's own options that a replay may set.
const SET_BY_REPLAY: [&str; 2] = ["play", "assets"];
/// Those that mean the same to every game. Sound and full screen stay with the host by themselves.
const HANDED_ON: [&str; 5] = ["play", "assets", "seed", "scale", "history"];

/// A game about to start: its options can be read, and then it can be run.
///
/// With made-up arguments, it is also how a test plays a game:
///
/// ```
/// use gamelib::{Config, Framework, Launch, Setting};
/// const LEVEL: Setting<u32> = Setting::option("level", "N", "How bright");
/// let config = Config::new("grey", 32, 32).setting(LEVEL);
/// let launch = Launch::new(config, ["--headless", "--frames", "2", "--level", "64"])?;
/// let level = launch.setting(LEVEL).unwrap_or(128);
/// let report = launch.run(|| Ok(move || Framework::instance().video_memory().fill(level * 0x010101)))?;
/// assert_eq!(report.screen().unwrap().pixels()[0], 0xFF40_4040);
/// # Ok::<(), gamelib::Error>(())
/// ```
pub struct Launch {
    config: Config,
    options: Options,
    playback: Option<Replay>,
    /// The first lines of this run's own recording.
    start: Header,
    is_saved_loaded: bool,
    /// The keys of the saved values that were read before the game started.
    read_keys: Vec<String>,
    /// Told already, and to be shown again in the window.
    warnings: Vec<String>,
}

impl Launch {
    /// Reads the program's own command line, or a page's query. `--help`, `--version`, `--licenses`
    /// and an option that does not exist end the program here.
    pub fn from_command_line(config: Config) -> Result<Self> {
        let options = system::read_options(&config);
        Self::with_options(config, options)
    }

    /// Reads these arguments, which do not include the program's name.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn new(
        config: Config,
        arguments: impl IntoIterator<Item = impl Into<std::ffi::OsString>>,
    ) -> Result<Self> {
        let options = system::parse_options(&config, arguments.into_iter().map(Into::into))?;
        Self::with_options(config, options)
    }

    /// Plays the text of a replay without a window: the short way to test a game.
    pub fn from_replay(config: Config, replay: &str) -> Result<Self> {
        let playback =
            checked_replay(&config, "the replay", Replay::from_text("the replay", replay)?)?;
        Self::with_playback(
            config,
            Options([("headless".into(), "".into())].into()),
            Some(playback),
        )
    }

    /// A launch of another game, with this one's `--play`, `--assets`, `--seed` and `--scale`.
    pub fn hand_on(&self, config: Config) -> Result<Self> {
        let mut options = self.options.of_framework(&self.config).of_framework(&config);
        options.0.retain(|name, _| HANDED_ON.contains(&name.as_str()));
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
        let mut start =
            playback.as_mut().map(|it| std::mem::take(&mut it.header)).unwrap_or_default();
        // The command line wins over the replay, and a file named on it is read afresh.
        start.files.retain(|name, _| !options.has(name));
        let mut warnings = Vec::new();
        let is_gone = |folder: &String| {
            !options.has("assets") && !config.declares("assets") && !Path::new(folder).is_dir()
        };
        if start.options.get("assets").is_some_and(is_gone) {
            start.options.remove("assets");
            warn(
                &mut warnings,
                "the replay's --assets folder is not here, so the built-in pictures are used",
            );
        }
        for (name, value) in &start.options {
            options.0.entry(name.clone()).or_insert_with(|| value.into());
        }
        options.check(&config)?;
        let recorded =
            options.0.iter().filter(|(name, _)| *name == "play" || config.declares(name));
        start.options.clear();
        start
            .options
            .extend(recorded.map(|(name, value)| (name.clone(), value.display().to_string())));
        start.game = Some(config.name.into());

        let own = options.of_framework(&config);
        let is_live = playback.is_none() && !own.has("headless");
        let seed = own.parse("seed")?.or(start.seed);
        start.seed = Some(seed.unwrap_or_else(|| if is_live { system::fresh_seed() } else { 0 }));
        let (is_saved_loaded, read_keys) = (!is_live, Vec::new());
        Ok(Self { config, options, playback, start, is_saved_loaded, read_keys, warnings })
    }

    /// The value of a typed option, if it was given.
    ///
    /// # Panics
    /// If the game's [`Config::setting`] has not declared it.
    #[track_caller]
    pub fn setting<T>(&self, setting: Setting<T>) -> Option<T> {
        let name = setting.declaration.name;
        assert!(self.config.declares(name), "Config::setting lacks --{name}");
        self.options.parse_with(name, setting.parse).expect("it was checked at the launch")
    }

    /// Whether `--name` was given. `flag("play")` tells a game to skip its title.
    pub fn flag(&self, name: &str) -> bool {
        self.options.has(name)
    }

    /// The file that the option `name` names, if it was given; an error if it has more than
    /// `most_bytes`. A recording holds the contents, so it plays back without the file.
    pub fn file(&mut self, setting: impl AsRef<str>, most_bytes: u64) -> Result<Option<InputFile>> {
        let name = setting.as_ref();
        let Some(path) = self.options.path(name) else { return Ok(None) };
        if cfg!(target_arch = "wasm32") && !self.start.files.contains_key(name) {
            return Err(Error::usage(format!("--{name} names a file, which an address cannot")));
        }
        let bytes = match self.start.files.get(name) {
            Some(bytes) if bytes.len() as u64 > most_bytes => Err(load::too_large(most_bytes)),
            Some(bytes) => Ok(bytes.clone()),
            None => load::read(path, most_bytes),
        };
        let bytes = bytes.map_err(|cause| Error::in_file(path, cause))?;
        if self.options.has("record") {
            self.start.files.insert(name.into(), bytes.clone());
        }
        Ok(Some(InputFile { path: path.into(), bytes }))
    }

    /// The generator that the first [`Framework::random`](crate::Framework::random) will give,
    /// for a command that needs no window.
    pub fn random(&self) -> Random {
        Random::new(Random::new(self.start.seed.unwrap_or(0)).bits())
    }

    /// Like [`Framework::saved`](crate::Framework::saved), for a command that needs no window.
    pub fn saved<T: FromStr>(&mut self, key: &str) -> Option<T> {
        self.read_keys.push(key.into());
        self.saved_values().get(key)?.parse().ok()
    }

    fn saved_values(&mut self) -> &mut Values {
        if !std::mem::replace(&mut self.is_saved_loaded, true) {
            let (values, problem) = own_saves(&self.config, system::load_saves);
            self.start.saved = values;
            if let Some(problem) = problem {
                warn(&mut self.warnings, &problem);
            }
        }
        &mut self.start.saved
    }

    /// Creates the framework, and the game that `constructor` makes.
    pub(super) fn start<G: Game + 'static>(
        mut self,
        constructor: impl FnOnce() -> Result<G>,
    ) -> Result<GameLoop> {
        let own = self.options.of_framework(&self.config);
        let (frames, assets) = (own.parse::<u64>("frames")?, own.path("assets"));
        if let Some(folder) = assets.filter(|folder| !folder.is_dir()) {
            return Err(Error::in_file(
                folder,
                "--assets needs a folder of pictures, and this is none",
            ));
        }
        let mut saves = Saves::new(std::mem::take(self.saved_values()));
        for key in &self.read_keys {
            saves.get(key);
        }
        let assets = assets.map(Path::to_path_buf);
        let mut runner = FrameRunner::new(&self.config, &self.start, saves, assets, constructor)?;
        for problem in runner.asset_warnings() {
            warn(&mut self.warnings, &problem.to_string());
        }
        let lengths = frames.into_iter().chain(self.playback.as_ref().map(|replay| replay.length));
        runner.length = lengths.min().or(own.has("headless").then_some(HEADLESS_FRAMES));
        #[cfg(not(target_arch = "wasm32"))]
        if own.has("record") {
            runner.recording = Some(crate::replay::Recording::new(self.start));
        }
        runner.playback = self.playback;
        if let Some(every) = own.parse("draw-every")? {
            if !self.config.has_pure_draw {
                return Err(Error::usage("--draw-every needs a game with Config::pure_draw"));
            }
            runner.draw_every = every;
        }
        prepare_inspector(&mut runner, &own)?;
        let mut game = GameLoop::new(runner, self.config, self.options);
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
        // A page has no such option. This keeps the reading of files out of its download.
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
    checked_replay(config, &name, replay).map(Some)
}

fn checked_replay(config: &Config, name: &str, replay: Replay) -> Result<Replay> {
    let game = config.name;
    if let Some(other) = replay.header.game.as_ref().filter(|&other| other != game) {
        return Err(Error::new(format!("{name} was recorded with {other}, not {game}")));
    }
    // A replay must not be able to name a file for the framework to write.
    let is_allowed = |name: &str| SET_BY_REPLAY.contains(&name) || config.declares(name);
    match replay.header.options.keys().find(|option| !is_allowed(option)) {
        Some(option) => {
            Err(Error::new(format!("{name}: a replay of {game} cannot set `{option}`")))
        }
        None => Ok(replay),
    }
}
