//! A private X server with a window manager, and a game running in a real window on it.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use gamelib::{Color, Image};

use super::Run;

/// A process that is ended when this is dropped, also by a failing test.
pub struct Process(pub Option<Child>);

impl Process {
    pub fn start(command: &mut Command) -> Self {
        let child = command.spawn();
        Self(Some(child.unwrap_or_else(|cause| panic!("cannot start {command:?}: {cause}"))))
    }

    /// Sends a signal such as `-TERM`, which unlike a kill lets the process tidy up.
    pub fn signal(&self, signal: &str) {
        if let Some(child) = &self.0 {
            Command::new("kill").args([signal, &child.id().to_string()]).status().unwrap();
        }
    }

    /// The lines of its standard output, which must be piped.
    fn lines(&mut self) -> impl Iterator<Item = String> {
        let output = self.0.as_mut().unwrap().stdout.as_mut().unwrap();
        BufReader::new(output).lines().map(Result::unwrap)
    }

    /// Waits for it to end by itself.
    pub fn finish(mut self) -> Run {
        wait_for("the process to end", || self.0.as_mut().unwrap().try_wait().unwrap());
        self.0.take().unwrap().wait_with_output().unwrap().into()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.signal("-TERM");
        self.0.as_mut().map(Child::wait);
    }
}

/// Asks until there is an answer, so that no test depends on how fast the machine is.
#[track_caller]
pub fn wait_for<T>(what: &str, mut ask: impl FnMut() -> Option<T>) -> T {
    let began = Instant::now();
    loop {
        if let Some(answer) = ask() {
            return answer;
        }
        assert!(began.elapsed() < Duration::from_secs(60), "gave up waiting for {what}");
        std::thread::sleep(Duration::from_millis(30));
    }
}

#[track_caller]
pub fn wait_until(what: &str, mut is_true: impl FnMut() -> bool) {
    wait_for(what, || is_true().then_some(()));
}

/// Makes a command from a line of words, as a shell would split it.
pub fn command(line: &str) -> Command {
    let words = shlex::split(line).unwrap();
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]);
    command
}

pub struct Desktop {
    pub display: String,
    _window_manager: Process,
    pub server: Process,
}

impl Desktop {
    pub fn new() -> Self {
        Self::of_depth(24)
    }

    /// `depth` is the number of bits in a pixel.
    pub fn of_depth(depth: u32) -> Self {
        let line = format!("Xvfb -displayfd 1 -screen 0 2200x1500x{depth} -nolisten tcp -noreset");
        let mut server =
            Process::start(command(&line).stdout(Stdio::piped()).stderr(Stdio::null()));
        let number = server.lines().next();
        let display = format!(":{}", number.unwrap());
        // Openbox is visible before it is ready, and would miss a window that opens too early.
        let mut openbox = command("openbox --startup 'echo ready'");
        openbox.env("DISPLAY", &display).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut manager = Process::start(&mut openbox);
        assert!(manager.lines().any(|line| line == "ready"), "openbox did not start");
        Self { display, _window_manager: manager, server }
    }

    /// Runs a command on this display. Returns its output if it succeeds.
    pub fn tool(&self, line: &str) -> Option<Vec<u8>> {
        let output = command(line).env("DISPLAY", &self.display).output().expect(line);
        output.status.success().then_some(output.stdout)
    }

    /// Like `tool`, for a command that prints text.
    pub fn ask(&self, line: &str) -> Option<String> {
        Some(String::from_utf8_lossy(&self.tool(line)?).trim().into())
    }

    #[track_caller]
    pub fn xdotool(&self, commands: &str) {
        assert!(self.tool(&format!("xdotool {commands}")).is_some(), "xdotool {commands}");
    }

    /// Presses and releases each key, holding it for 5 ms.
    pub fn tap(&self, keys: &str) {
        let tap =
            |key| format!("keydown --delay 0 {key} sleep 0.005 keyup --delay 0 {key} sleep 0.005 ");
        self.xdotool(&keys.split(' ').map(tap).collect::<String>());
    }

    pub fn start(&self, mut game: Command) -> Process {
        game.env("DISPLAY", &self.display).stdout(Stdio::piped()).stderr(Stdio::piped());
        Process::start(&mut game)
    }

    /// Waits until a window with this title has the focus and has been drawn, and gives its id.
    pub fn focused(&self, title: &str) -> String {
        wait_for(title, || {
            let title_of = |id: &String| self.ask(&format!("xdotool getwindowname {id}"));
            let active = self.ask("xdotool getactivewindow");
            let Some(id) = active.filter(|id| title_of(id).as_deref() == Some(title)) else {
                self.tool(&format!("wmctrl -a {}", title.split(' ').next()?));
                return None;
            };
            let shown = self.try_picture(&id)?;
            shown.pixels().iter().any(|&pixel| pixel != shown.pixels()[0]).then_some(id)
        })
    }

    /// What the X server shows in a window.
    pub fn picture(&self, window: &str) -> Image {
        self.try_picture(window).unwrap()
    }

    fn try_picture(&self, window: &str) -> Option<Image> {
        Image::decode(&self.tool(&format!("import -silent -window {window} bmp3:-"))?).ok()
    }

    #[track_caller]
    pub fn wait_for_color(&self, window: &str, color: Color) {
        wait_until("a colour", || self.picture(window).pixels().contains(&color.0));
    }

    /// Waits until the window shows something else than `before`, and gives that.
    #[track_caller]
    pub fn changed(&self, window: &str, before: &Image) -> Image {
        wait_for("the picture to change", || Some(self.picture(window)).filter(|it| it != before))
    }

    /// Presses keys, and waits until the picture has changed.
    #[track_caller]
    pub fn tap_and_see(&self, window: &str, keys: &str) {
        let before = self.picture(window);
        self.tap(keys);
        self.changed(window, &before);
    }

    /// Waits until the window is as large as the whole screen, or no longer is.
    #[track_caller]
    pub fn wait_until_fullscreen(&self, window: &str, is_fullscreen: bool) {
        wait_for(&format!("full screen to be {is_fullscreen}"), || {
            let geometry = self.ask(&format!("xdotool getwindowgeometry {window}"))?;
            (geometry.contains("2200x1500") == is_fullscreen).then_some(())
        });
    }

    /// Goes from the arcade through three games and back, in and out of full screen, and leaves.
    pub fn tour_the_arcade(&self) {
        let window = self.focused("GameLib Arcade");
        for (title, toggle, is_fullscreen) in
            [("Sokoban", "F11", true), ("Asteroids", "alt+Return", false), ("Tetris", "F11", true)]
        {
            self.tap("Return");
            assert_eq!(self.focused(title), window);
            self.xdotool(&format!("key {toggle}"));
            self.wait_until_fullscreen(&window, is_fullscreen);
            self.focused(title);
            // If Alt+Enter had started the game, this key would only pause it.
            self.tap("Escape");
            assert_eq!(self.focused("GameLib Arcade"), window);
            self.tap("Right");
        }
        self.close(&window);
    }

    /// Closes a window as its close button does.
    pub fn close(&self, window: &str) {
        self.tool(&format!("wmctrl -i -c {window}")).unwrap();
    }
}
