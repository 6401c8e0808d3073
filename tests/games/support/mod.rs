//! Running a real game binary, and checking what it printed and drew.

pub mod desktop;
#[cfg(target_os = "linux")]
pub mod drag;

use std::path::{Path, PathBuf};
use std::process::Command;

use gamelib::{Color, Image};
use tempfile::TempDir;

/// A game's binary, with an empty folder of its own to run and to save in, and no display.
pub struct Binary {
    program: PathBuf,
    folder: TempDir,
}

/// How a run ended.
#[derive(Debug)]
pub struct Run {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Binary {
    /// `name` is the game's command, such as `slide-puzzle`.
    pub fn new(name: &str) -> Self {
        let name = format!("{name}{}", std::env::consts::EXE_SUFFIX);
        let program = Path::new(env!("CARGO_BIN_EXE_arcade")).with_file_name(name);
        Self { program, folder: TempDir::new().unwrap() }
    }

    /// A file in the folder that the game runs in.
    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        std::fs::write(self.path(name), contents).unwrap();
    }

    #[track_caller]
    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(&self.program);
        command.args(arguments).current_dir(self.folder.path());
        command.env("GAMELIB_DATA_DIR", self.path("saves")).env("TMPDIR", self.folder.path());
        command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
        command
    }

    pub fn run(&self, arguments: &[&str]) -> Run {
        Run::of(&mut self.command(arguments))
    }

    /// Runs with `--headless --report`, which must succeed.
    #[track_caller]
    pub fn headless(&self, arguments: &[&str]) -> Run {
        let run = self.run(&[arguments, &["--headless", "--report"]].concat());
        assert_eq!(run.status, Some(0), "{}", run.stderr);
        run
    }

    /// Plays `events`, the lines of a replay after its first line, without a window.
    #[track_caller]
    pub fn replay(&self, arguments: &[&str], events: &str) -> Run {
        self.replay_of_version(3, arguments, events)
    }

    #[track_caller]
    pub fn replay_of_version(&self, version: u32, arguments: &[&str], events: &str) -> Run {
        self.write("test.replay", format!("gamelib-replay {version}\n{events}\n"));
        self.headless(&[arguments, &["--replay", "test.replay"]].concat())
    }

    /// The last frame of a headless run.
    #[track_caller]
    pub fn screenshot(&self, arguments: &[&str]) -> Image {
        self.headless(&[arguments, &["--screenshot", "last.png"]].concat());
        Image::load(self.path("last.png")).unwrap()
    }
}

impl Run {
    pub fn of(command: &mut Command) -> Self {
        command.output().unwrap().into()
    }

    /// The value of a `key: value` line.
    #[track_caller]
    pub fn get(&self, key: &str) -> &str {
        let value = self.stdout.lines().find_map(|line| line.strip_prefix(key)?.strip_prefix(": "));
        value.unwrap_or_else(|| panic!("no `{key}` in {self:?}"))
    }

    /// The numbers of a `key: value` line.
    #[track_caller]
    pub fn numbers(&self, key: &str) -> Vec<f64> {
        self.get(key).split(' ').map(|number| number.parse().unwrap()).collect()
    }
}

impl From<std::process::Output> for Run {
    fn from(output: std::process::Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self {
            status: output.status.code(),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }
}

/// Compares with `tests/golden/NAME.png`. A mismatch leaves a picture of the differences, and
/// `GAMELIB_BLESS=1` writes the golden picture anew: look at it before you commit it.
#[track_caller]
pub fn assert_golden(name: &str, picture: &Image) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/golden/{name}.png"));
    if std::env::var_os("GAMELIB_BLESS").is_some() {
        std::fs::write(&path, picture.to_png().unwrap()).unwrap();
    }
    let golden = Image::load(&path).unwrap();
    if golden != *picture {
        let differences = Image::from_fn(picture.width(), picture.height(), |x, y| {
            let (old, new) = (golden.pixel((x, y)), picture.pixel((x, y)));
            if old == new { new.unwrap().lerp(Color::BLACK, 0.7) } else { Color::rgb(255, 0, 255) }
        });
        let report = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{name}.diff.png"));
        std::fs::write(&report, differences.to_png().unwrap()).unwrap();
        panic!("the frame is not {}: see {}", path.display(), report.display());
    }
}

/// A file of the public test data.
pub fn testdata(name: &str) -> PathBuf {
    let folder = std::env::var_os("GAMELIB_TESTDATA").expect("GAMELIB_TESTDATA is not set");
    std::path::absolute(folder).unwrap().join(name)
}
