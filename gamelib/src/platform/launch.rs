//! Gathers all that a run depends on: options, seed, files and saves, or a replay that has them.

use std::fmt::Display;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use super::host;
use crate::error::{Error, Result};
use crate::framework::{Config, Game, Options, Report, Runner, Values};
use crate::random::Random;
use crate::raster::kernel_set;
use crate::replay::Replay;
use crate::text::print_error;

const LARGEST_REPLAY: u64 = 256 << 20;
/// How long a headless run lasts if nothing else says.
const HEADLESS_FRAMES: u64 = 600;
/// Those of the framework's own options that change what a game does, so that recordings keep them.
const RECORDED: [&str; 2] = ["play", "assets"];

/// A game about to start: its options can be read, and then it can be run.
///
/// With made-up arguments, it is also how a test plays a game:
///
/// ```
/// use gamelib::{Config, Framework, Launch};
/// let config = Config::new("grey", 32, 32).option("level", "N", "How bright");
/// let launch = Launch::new(config, ["--headless", "--frames", "2", "--level", "64"])?;
/// let level: u32 = launch.option("level")?.unwrap_or(128);
/// let report = launch.run(|| Ok(move || Framework::instance().video_memory().fill(level * 0x010101)))?;
/// assert_eq!(report.screen().unwrap().pixels()[0], 0xFF40_4040);
/// # Ok::<(), gamelib::Error>(())
/// ```
pub struct Launch {
    config: Config,
    options: Options,
    playback: Option<Replay>,
    /// The first lines of this run's own recording.
    start: Replay,
    is_saved_loaded: bool,
    /// Told already, and to be shown again in the window.
    warnings: Vec<String>,
}

/// A file that an option named.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct InputFile {
    /// Its name as it was given, for messages.
    pub path: PathBuf,
    /// Its contents.
    pub bytes: Vec<u8>,
}

impl Launch {
    /// Reads the program's own command line, or a page's query. `--help`, `--version` and an
    /// option that does not exist end the program here.
    pub fn from_command_line(config: Config) -> Result<Self> {
        let options = host::own_options(&config);
        Self::with_options(config, options)
    }

    /// Reads these arguments, which do not include the program's name.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn new(
        config: Config,
        arguments: impl IntoIterator<Item = impl Into<std::ffi::OsString>>,
    ) -> Result<Self> {
        let options = host::parse_options(&config, arguments.into_iter().map(Into::into))?;
        Self::with_options(config, options)
    }

    /// Plays the text of a replay without a window: the short way to test a game.
    pub fn from_replay(config: Config, replay: &str) -> Result<Self> {
        let playback = checked_replay(&config, "the replay", replay.as_bytes())?;
        Self::with_playback(
            config,
            Options([("headless".into(), "".into())].into()),
            Some(playback),
        )
    }

    fn with_options(config: Config, options: Options) -> Result<Self> {
        let playback = load_playback(&config, &options.of_framework(&config))?;
        Self::with_playback(config, options, playback)
    }

    fn with_playback(
        config: Config,
        mut options: Options,
        playback: Option<Replay>,
    ) -> Result<Self> {
        kernel_set()?;
        let mut start = playback.as_ref().map_or_else(Replay::default, Replay::beginning);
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
        let recorded = options.0.iter().filter(|(name, _)| is_recorded(&config, name));
        start.options =
            recorded.map(|(name, value)| (name.clone(), value.display().to_string())).collect();
        start.game = Some(config.name.into());

        let own = options.of_framework(&config);
        let is_live = playback.is_none() && !own.has("headless");
        let seed = own.parse("seed")?.or(start.seed);
        start.seed = Some(seed.unwrap_or_else(|| if is_live { host::fresh_seed() } else { 0 }));
        Ok(Self { config, options, playback, start, is_saved_loaded: !is_live, warnings })
    }

    /// Whether `--name` was given. `flag("play")` tells a game to skip its title.
    pub fn flag(&self, name: &str) -> bool {
        self.options.has(name)
    }

    /// The value of `--name`, if it was given. One that does not parse is a usage error.
    pub fn option<T: FromStr<Err: Display>>(&self, name: &str) -> Result<Option<T>> {
        self.options.parse(name)
    }

    /// The file that the option `name` names, if it was given; an error if it has more than
    /// `most_bytes`. A recording holds the contents, so it plays back without the file.
    pub fn file(&mut self, name: &str, most_bytes: u64) -> Result<Option<InputFile>> {
        let Some(path) = self.options.path(name) else { return Ok(None) };
        let bytes = match self.start.files.get(name) {
            Some(bytes) if bytes.len() as u64 > most_bytes => {
                return Err(too_large(path, most_bytes));
            }
            Some(bytes) => bytes.clone(),
            None => read_limited(path, most_bytes)?,
        };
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
        self.saved_values().get(key)?.parse().ok()
    }

    fn saved_values(&mut self) -> &Values {
        if !std::mem::replace(&mut self.is_saved_loaded, true) {
            let (values, problem) = host::load_saves(self.config.name);
            self.start.saved = values;
            if let Some(problem) = problem {
                warn(&mut self.warnings, &problem);
            }
        }
        &self.start.saved
    }

    /// Creates the framework, runs the game that `constructor` makes, and destroys both.
    ///
    /// In a browser it returns at once, with an empty report, and the page runs the frames.
    pub fn run<G: Game + 'static>(
        mut self,
        constructor: impl FnOnce() -> Result<G>,
    ) -> Result<Report> {
        let own = self.options.of_framework(&self.config);
        let (frames, assets) = (own.parse::<u64>("frames")?, own.path("assets"));
        if let Some(folder) = assets.filter(|folder| !folder.is_dir()) {
            return Err(Error::in_file(
                folder,
                "--assets needs a folder of pictures, and this is none",
            ));
        }
        self.saved_values();
        let boxed = || Ok(Box::new(constructor()?) as Box<dyn Game>);
        let mut runner =
            Runner::new(&self.config, &self.start, assets.map(Path::to_path_buf), boxed)?;
        if let Some(problem) = runner.unused_assets_folder() {
            warn(&mut self.warnings, &problem);
        }
        let lengths = frames.into_iter().chain(self.playback.as_ref().map(|replay| replay.length));
        runner.length = lengths.min().or(own.has("headless").then_some(HEADLESS_FRAMES));
        runner.recording = own.has("record").then_some(self.start);
        runner.playback = self.playback;
        host::run(runner, &self.config, &self.options, &self.warnings)
    }
}

fn warn(warnings: &mut Vec<String>, problem: &str) {
    print_error(&format!("warning: {problem}"));
    warnings.push(problem.into());
}

fn is_recorded(config: &Config, name: &str) -> bool {
    RECORDED.contains(&name) || config.declares(name)
}

fn load_playback(config: &Config, options: &Options) -> Result<Option<Replay>> {
    let game = config.name;
    let (name, bytes) = match (options.path("replay"), options.has("demo"), config.demo) {
        (Some(path), ..) => (path.display().to_string(), read_limited(path, LARGEST_REPLAY)?),
        (None, true, Some(demo)) => ("the demo".into(), demo.into()),
        (None, true, None) => {
            return Err(Error::new(format!("{game} has no demo: use --replay FILE")));
        }
        (None, false, _) => return Ok(None),
    };
    checked_replay(config, &name, &bytes).map(Some)
}

fn checked_replay(config: &Config, name: &str, bytes: &[u8]) -> Result<Replay> {
    let (replay, game) = (Replay::parse(name, bytes)?, config.name);
    if let Some(other) = replay.game.as_ref().filter(|&other| other != game) {
        return Err(Error::new(format!("{name} was recorded with {other}, not {game}")));
    }
    // A replay must not be able to name a file for the framework to write.
    match replay.options.keys().find(|option| !is_recorded(config, option)) {
        Some(option) => {
            Err(Error::new(format!("{name}: a replay of {game} cannot set `{option}`")))
        }
        None => Ok(replay),
    }
}

fn read_limited(path: &Path, most_bytes: u64) -> Result<Vec<u8>> {
    let failed = |cause| Error::in_file(path, cause);
    let (file, mut bytes) = (std::fs::File::open(path).map_err(failed)?, Vec::new());
    let length = file.metadata().map_err(failed)?.len();
    if length <= most_bytes {
        file.take(most_bytes.saturating_add(1)).read_to_end(&mut bytes).map_err(failed)?;
    }
    if length.max(bytes.len() as u64) > most_bytes {
        Err(too_large(path, most_bytes))
    } else {
        Ok(bytes)
    }
}

fn too_large(path: &Path, most_bytes: u64) -> Error {
    let limit = match most_bytes % (1 << 20) {
        0 => format!("{} MiB", most_bytes >> 20),
        _ => format!("{most_bytes} bytes"),
    };
    Error::in_file(path, format_args!("too large: the limit is {limit}"))
}
