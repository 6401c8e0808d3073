//! Running a real game binary, and checking what it printed and drew.

pub mod desktop;
#[cfg(target_os = "linux")]
pub mod drag;

use std::path::{Path, PathBuf};
use std::process::Command;

use gamelib::{Color, Image};
use tempfile::TempDir;

/// The arcade comes first, so `GAMES[1..]` is the games without it.
pub const GAMES: [&str; 10] = [
    "arcade",
    "asteroids",
    "bomber",
    "circles",
    "duel",
    "ladder",
    "slide-puzzle",
    "sokoban",
    "tetris",
    "worm",
];
pub const MAGENTA: Color = Color::rgb(255, 0, 255);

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
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), contents).unwrap();
    }

    /// Writes a PNG file of one pixel.
    pub fn write_picture(&self, name: &str, color: Color) {
        self.write(name, Image::from_fn(1, 1, |_, _| color).to_png().unwrap());
    }

    pub fn bytes(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.path(name)).expect(name)
    }

    pub fn read(&self, name: &str) -> String {
        String::from_utf8(self.bytes(name)).expect(name)
    }

    pub fn picture(&self, name: &str) -> Image {
        Image::load(self.path(name)).unwrap()
    }

    /// `arguments` is split into words as a shell would split it.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(&self.program);
        command.args(shlex::split(arguments).unwrap()).current_dir(self.folder.path());
        // A 3D picture of the usual size would make the tests slow.
        if self.program.file_stem() == Some("duel".as_ref()) && !arguments.contains("--height") {
            command.args(["--height", "304"]);
        }
        command.env("GAMELIB_DATA_DIR", self.path("saves")).env("TMPDIR", self.folder.path());
        command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
        command
    }

    pub fn run(&self, arguments: &str) -> Run {
        Run::of(&mut self.command(arguments))
    }

    /// Runs without a window, after the shell commands in `limits`, such as `ulimit`.
    #[cfg(unix)]
    pub fn run_limited(&self, limits: &str, arguments: &str) -> Run {
        let mut shell = Command::new("sh");
        shell.arg("-c").arg(format!("{limits}; exec \"$0\" --headless {arguments}"));
        Run::of(shell.arg(&self.program).current_dir(self.folder.path()))
    }

    /// Runs with `--headless --report`, which must succeed.
    #[track_caller]
    pub fn headless(&self, arguments: &str) -> Run {
        let run = self.run(&format!("{arguments} --headless --report"));
        assert_eq!(run.status, Some(0), "{}", run.stderr);
        run
    }

    /// Plays `events`, the lines of a replay after its first line, without a window.
    #[track_caller]
    pub fn replay(&self, arguments: &str, events: &str) -> Run {
        self.replay_of_version(3, arguments, events)
    }

    #[track_caller]
    pub fn replay_of_version(&self, version: u32, arguments: &str, events: &str) -> Run {
        self.write("test.replay", format!("gamelib-replay {version}\n{events}\n"));
        self.headless(&format!("{arguments} --replay test.replay"))
    }

    /// The last frame of a headless run.
    #[track_caller]
    pub fn screenshot(&self, arguments: &str) -> Image {
        self.headless(&format!("{arguments} --screenshot last.png"));
        self.picture("last.png")
    }

    /// The last frame of a replay.
    #[track_caller]
    pub fn screenshot_after(&self, arguments: &str, events: &str) -> Image {
        self.replay(&format!("{arguments} --screenshot last.png"), events);
        self.picture("last.png")
    }

    /// Plays the recording `run.replay`, which must give the same report as `run`.
    #[track_caller]
    pub fn assert_recording_ends_like(&self, run: &Run) {
        assert_eq!(self.headless("--replay run.replay").stdout, run.stdout);
    }
}

impl Run {
    pub fn of(command: &mut Command) -> Self {
        command.output().unwrap().into()
    }

    /// Checks the exit status, and that standard error contains `message`.
    #[track_caller]
    pub fn assert_ends(&self, status: i32, message: &str) {
        assert!(self.status == Some(status) && self.stderr.contains(message), "{self:?}");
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
        let (stdout, stderr) = (text(output.stdout), text(output.stderr));
        Self { status: output.status.code(), stdout, stderr }
    }
}

/// Compares with `tests/golden/NAME.png`. A mismatch leaves a picture of the differences, and
/// `GAMELIB_BLESS=1` writes the golden picture anew: look at it before you commit it.
#[track_caller]
pub fn assert_golden(name: &str, picture: &Image) {
    let path = in_repository(&format!("tests/golden/{name}.png"));
    if std::env::var_os("GAMELIB_BLESS").is_some() {
        std::fs::write(&path, picture.to_png().unwrap()).unwrap();
    }
    let golden = Image::load(&path).unwrap();
    if golden != *picture {
        let differences = Image::from_fn(picture.width(), picture.height(), |x, y| {
            let (old, new) = (golden.pixel((x, y)), picture.pixel((x, y)));
            if old == new { new.unwrap().lerp(Color::BLACK, 0.7) } else { MAGENTA }
        });
        let report = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{name}.diff.png"));
        std::fs::write(&report, differences.to_png().unwrap()).unwrap();
        panic!("the frame is not {}: see {}", path.display(), report.display());
    }
}

pub fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// A file of the public test data.
pub fn testdata(name: &str) -> PathBuf {
    let folder = std::env::var_os("GAMELIB_TESTDATA").expect("GAMELIB_TESTDATA is not set");
    std::path::absolute(folder).unwrap().join(name)
}
