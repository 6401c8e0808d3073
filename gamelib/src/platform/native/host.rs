//! The [`Host`] on a desktop, and its devices. `run` has the methods that run a game on it.

use std::path::PathBuf;
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use super::files::{unused_path, write_file};
use super::gamepads::Gamepads;
use super::interrupt::Interrupt;
use super::outputs::Outputs;
use super::save_file::{load_saves, store};
use super::save_writer::SaveWriter;
use super::speaker::Speaker;
use super::window::{self, NativeWindow, WindowSize};
use crate::audio::Command;
use crate::color::Color;
use crate::error::{Error, Result};
use crate::font::TextStyle;
use crate::framework::{Config, FrameOutput, FrameRunner, HostRequests, Options};
use crate::image::Image;
use crate::input::EventQueue;
use crate::platform::game_loop::HostServices;
use crate::platform::save_name::save_name;
use crate::text::print_error;

/// The save file that lists the programs which were last used in full screen.
const FULLSCREEN_SAVE: &str = "gamelib-fullscreen";
/// Before the window closes, it waits this long at most for the player to release all keys.
const KEY_RELEASE_TIMEOUT: Duration = Duration::from_secs(2);
/// Before the window closes, it shows a message about a failed save for this long.
const SAVE_FAILURE_TIME: Duration = Duration::from_secs(3);

/// Owns the window, the speaker, the gamepads and the saves that are not stored yet.
///
/// One host can run several games in turn. The window opens for the first game that needs it, and
/// closes when the host is dropped.
///
/// ```
/// use gamelib::{Config, Host, Launch};
/// let mut host = Host::new();
/// for side in [64, 128] {
///     let launch = Launch::new(Config::new("square", side, side), ["--headless"])?;
///     assert_eq!(host.run(launch, || Ok(|| {}))?.screen().unwrap().width(), side);
/// }
/// # Ok::<(), gamelib::Error>(())
/// ```
#[derive(Default)]
pub struct Host {
    pub(super) window: Option<NativeWindow>,
    pub(super) saves: SaveWriter,
    /// The running game's outputs. It is `None` between games.
    pub(super) outputs: Option<Outputs>,
    pub(super) needs_redraw: bool,
    /// When to store the saves and to check `--assets` for changes next.
    pub(super) files_due: Duration,
    pub(super) is_muted: bool,
    /// After Ctrl-C, a run that has outputs returns normally. A run without outputs stores its
    /// saves, and then the program ends as Ctrl-C would have ended it.
    pub(super) returns_after_interrupt: bool,
    game_name: &'static str,
    /// The program's key in `FULLSCREEN_SAVE`. A replay has no key.
    fullscreen_key: Option<String>,
    queue: EventQueue,
    speaker: Speaker,
    gamepads: Option<Gamepads>,
    interrupt: Option<Interrupt>,
}

impl Host {
    /// Creates a host. It opens nothing until it runs a game.
    pub fn new() -> Self {
        Self::default()
    }

    /// Whether the player has closed the window, or the system has asked the program to end.
    pub fn is_closed(&self) -> bool {
        self.window.as_ref().is_some_and(|window| window.is_closed || Interrupt::is_requested())
    }

    /// Opens the window for a game. If the window is open already, the game reuses it.
    pub(super) fn open_window(
        &mut self,
        config: &Config,
        options: &Options,
        is_live: bool,
    ) -> Result<()> {
        let (size, name) = (WindowSize::new(config, options)?, save_name(config));
        let mut wants_fullscreen = options.has("fullscreen");
        match &mut self.window {
            Some(window) => window.reuse(config.title, size),
            None => {
                self.window = Some(NativeWindow::open(config, size)?);
                (self.interrupt, self.gamepads) = (Some(Interrupt::catch()), Some(Gamepads::new()));
                let was_fullscreen =
                    || load_saves(FULLSCREEN_SAVE).0.get(&name).is_some_and(|it| it == "true");
                wants_fullscreen |= is_live && !options.has("scale") && was_fullscreen();
                self.fullscreen_key = is_live.then(|| name.clone());
            }
        }
        self.game_name = config.name;
        self.saves.switch_to(name);
        if wants_fullscreen {
            self.set_fullscreen(true);
        }
        Ok(())
    }

    fn set_fullscreen(&mut self, is_fullscreen: bool) {
        if let Some(window) = &mut self.window {
            window.set_fullscreen(is_fullscreen);
        }
        let Some(key) = &self.fullscreen_key else { return };
        let stored = store(FULLSCREEN_SAVE, |values| {
            values.insert(key.clone(), is_fullscreen.to_string());
        });
        if let Err(cause) = stored {
            print_error(&format!("warning: full screen is not remembered: {cause}"));
        }
    }

    /// Sleeps for up to `time`, and then puts the player's input in the queue. If the player has
    /// dropped a file on the window, returns its path.
    pub(super) fn poll_devices(&mut self, time: Duration) -> Option<PathBuf> {
        let window = self.window.as_mut()?;
        // The sleep comes first, so that the next frame gets the newest input.
        std::thread::sleep(if window.is_minimized() {
            window::MINIMIZED_POLL_INTERVAL
        } else {
            time.min(window::POLL_INTERVAL)
        });
        let dropped = window.poll(&mut self.queue);
        if let Some(gamepads) = &mut self.gamepads {
            gamepads.poll(&mut self.queue);
        }
        self.speaker.suspend(window.is_minimized());
        dropped
    }

    fn poll_while(&mut self, timeout: Duration, mut condition: impl FnMut(&mut Self) -> bool) {
        let end = self.now() + timeout;
        while self.now() < end && condition(self) {
            self.poll_devices(timeout);
        }
    }

    /// The window shows the message too, because a game that was started by a click has no
    /// terminal.
    fn show_save_failure(&mut self, failure: &Error) {
        let message = format!("The latest progress is lost, because it was {failure}");
        print_error(&format!("warning: the latest progress is lost, because it was {failure}"));
        self.poll_while(SAVE_FAILURE_TIME, |host| {
            let window = host.window.as_mut().filter(|window| !window.is_lost);
            let Some(window) = window.filter(|_| !Interrupt::is_requested()) else { return false };
            window.present(window.bounds(), window.bounds(), |canvas, all| {
                canvas.clear(Color::BLACK);
                let style = TextStyle::new(Color::WHITE).zoom(2).wrap(all.width - 64);
                canvas.draw_text((32, 32), &message, style);
            });
            true
        });
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        if let Err(failure) = self.saves.finish() {
            self.show_save_failure(&failure);
        }
        // If a key is still held, the next window would see its repeats as a new press.
        self.poll_while(KEY_RELEASE_TIMEOUT, |host| !host.is_closed() && host.queue.is_any_held());
        if let Some(interrupt) = self.interrupt.take().filter(|_| !self.returns_after_interrupt) {
            interrupt.reraise();
        }
    }
}

impl HostServices for Host {
    fn now(&self) -> Duration {
        static START: LazyLock<Instant> = LazyLock::new(Instant::now);
        START.elapsed()
    }

    fn queue(&mut self) -> &mut EventQueue {
        &mut self.queue
    }

    fn send_sound(&mut self, command: Command) {
        self.speaker.send(command);
    }

    fn save_screenshot(&mut self, screen: &Image) -> String {
        let path = unused_path(|number| format!("{}-{number}.png", self.game_name).into());
        match screen.to_png().and_then(|png| write_file(&path, png)) {
            Ok(()) => format!("Saved {}", path.display()),
            Err(cause) => cause.to_string(),
        }
    }

    fn apply_requests(&mut self, requests: &HostRequests) {
        if let Some(window) = &mut self.window {
            window.apply_requests(requests, &mut self.queue);
        }
    }

    fn write_frame(&mut self, runner: &FrameRunner, output: &FrameOutput) {
        if let Some(outputs) = &mut self.outputs {
            outputs.add_frame(runner, output);
        }
    }

    fn toggle_fullscreen(&mut self) {
        self.set_fullscreen(!self.window.as_ref().is_some_and(NativeWindow::is_fullscreen));
    }
}
