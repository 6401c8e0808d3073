//! The window, through minifb.

mod events;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::{Duration, Instant};

use minifb::{ScaleMode, Window, WindowOptions};

use super::files::{NewFile, unused_path};
use super::outputs::Outputs;
use super::save_file::store_changes;
use super::speaker::Speaker;
use crate::audio::Command;
use crate::error::{Error, Result};
use crate::framework::{Config, Options, Report, Runner, Stepped, Values};
use crate::image::Image;
use crate::platform::console::{Console, Host};
use crate::raster::Canvas;
use crate::text::print_error;
use events::Events;

/// Without `--scale`, the window is the largest whole multiple of the screen within this size.
const USUAL_ROOM: [usize; 2] = [1280, 800];
/// A smaller screen gets a border, so that the inspector has room.
const SMALLEST: [usize; 2] = [768, 512];
/// A window that was covered does not tell us, so even a still picture is sent this often.
const REPAINT_INTERVAL: Duration = Duration::from_millis(200);
/// How long a window that is closing waits for the keys to come up.
const LONGEST_GOODBYE: Duration = Duration::from_secs(2);
/// minifb has no mouse callback, so a click shorter than the time between two looks is missed.
const POLL_INTERVAL: Duration = Duration::from_millis(3);
/// How often saves are stored and `--assets` is looked at.
const CHORE_INTERVAL: Duration = Duration::from_millis(500);

struct Desktop {
    game: &'static str,
    opened: Instant,
    outputs: Outputs,
    speaker: Speaker,
    /// Kept until it is stored, so that a failure is made up for by the next save.
    unsaved: Values,
}

pub(super) fn run(
    runner: Runner,
    outputs: Outputs,
    mut window: Window,
    config: &Config,
    is_muted: bool,
    warnings: &[String],
) -> Result<Report> {
    let mut events = Events::listen_to(&mut window);
    let (speaker, unsaved) = (Speaker::default(), Values::new());
    let mut desktop =
        Desktop { game: config.name, opened: Instant::now(), outputs, speaker, unsaved };
    let mut console = Console::new(runner, is_muted, &mut desktop);
    if !warnings.is_empty() {
        console.overlay.announce(warnings.join("\n"));
    }
    let played = catch_unwind(AssertUnwindSafe(|| {
        play(&mut window, &mut events, &mut console, &mut desktop)
    }));
    desktop.do_chores(&mut console);
    desktop.outputs.keep_recording_of_panic(played, &console.runner);

    // The next window would take the repeats of a key that is still held for a new press.
    let ended = desktop.now();
    while window.is_open() && events.is_any_held() && desktop.now() < ended + LONGEST_GOODBYE {
        std::thread::sleep(POLL_INTERVAL);
        window.update();
        events.collect(&mut window, &mut console);
    }
    desktop.outputs.finish(&console.runner)
}

fn play(window: &mut Window, events: &mut Events, console: &mut Console, desktop: &mut Desktop) {
    let (mut pictures, mut next_chores) = (Pictures::default(), Duration::ZERO);
    while !console.runner.is_finished() {
        // Sleeping before the look at the input, and not after, saves a frame of delay.
        std::thread::sleep(
            console.next_frame_due().saturating_sub(desktop.now()).min(POLL_INTERVAL),
        );
        window.update();
        events.collect(window, console);
        if !window.is_open() || desktop.outputs.is_interrupted() {
            console.runner.framework().request_end();
        } else if desktop.now() >= console.next_frame_due() && console.tick(desktop) {
            let began = desktop.now();
            if pictures.present(window, console, began) {
                events.collect(window, console);
            }
            console.overlay.presented(desktop.now() - began);
        }
        if desktop.now() >= next_chores {
            next_chores = desktop.now() + CHORE_INTERVAL;
            desktop.do_chores(console);
        }
    }
}

/// The size that the window opens with.
pub(super) fn size(
    &Config { width, height, .. }: &Config,
    options: &Options,
) -> Result<[usize; 2]> {
    let most = Image::MAX_SIDE / width.max(height);
    match options.parse("scale")? {
        Some(scale) if (1..=most).contains(&scale) => Ok([width * scale, height * scale]),
        Some(scale) => {
            Err(Error::usage(format!("--scale is {scale}: it must be from 1 to {most}")))
        }
        None => {
            let scale = (USUAL_ROOM[0] / width).min(USUAL_ROOM[1] / height).max(1);
            Ok([(width * scale).max(SMALLEST[0]), (height * scale).max(SMALLEST[1])])
        }
    }
}

pub(super) fn open(
    &Config { name, title, .. }: &Config,
    [width, height]: [usize; 2],
) -> Result<Window> {
    // minifb crashes if this names an input method that is not running, and one that is running
    // swallows the letter keys.
    if cfg!(target_os = "linux")
        && std::env::var_os("XMODIFIERS").is_some_and(|im| im != "@im=none")
    {
        // SAFETY: Rust's own readers of the environment take the same lock as this does, and the
        // framework has started no thread yet. A thread of the game's that reads it from C at this
        // moment is the one risk, which `run` documents; minifb offers no other way.
        unsafe { std::env::set_var("XMODIFIERS", "@im=none") };
    }
    let style = WindowOptions {
        resize: true,
        scale_mode: ScaleMode::UpperLeft,
        ..WindowOptions::default()
    };
    let mut window = Window::new(title, width, height, style).map_err(|cause| {
        let cause =
            if let minifb::Error::WindowCreate(cause) = cause { cause } else { cause.to_string() };
        let hint = format!("Without a display, run: {name} --headless --screenshot {name}.png");
        Error::no_display(format!("cannot open a window: {cause}\n{hint}"))
    })?;
    // Its own limiter gives 59.5 frames a second.
    window.set_target_fps(0);
    Ok(window)
}

/// The window's pixels. minifb's scaling makes some wider than others, so they have its exact size.
#[derive(Default)]
struct Pictures {
    shown: Vec<u32>,
    shown_at: Duration,
    next: Vec<u32>,
}

impl Pictures {
    /// Sending a picture costs more than drawing it, so one that has not changed is seldom sent.
    fn present(&mut self, window: &mut Window, console: &mut Console, now: Duration) -> bool {
        let [width, height] =
            <[usize; 2]>::from(window.get_size()).map(|side| side.clamp(1, Image::MAX_SIDE));
        self.next.resize(width * height, 0);
        console.draw(&mut Canvas::new(&mut self.next, width), now);
        if self.next == self.shown && now < self.shown_at + REPAINT_INTERVAL {
            return false;
        }
        std::mem::swap(&mut self.shown, &mut self.next);
        self.shown_at = now;
        window.update_with_buffer(&self.shown, width, height).is_ok()
    }
}

impl Desktop {
    fn do_chores(&mut self, console: &mut Console) {
        let mut problems = console.runner.reload_textures();
        let changes = console.runner.take_unsaved();
        if !changes.is_empty() && console.runner.playback.is_none() {
            self.unsaved.extend(changes);
            match store_changes(self.game, &self.unsaved) {
                Ok(()) => self.unsaved.clear(),
                Err(cause) => problems.push(Error::new(format!("not saved: {cause}"))),
            }
        }
        for problem in problems {
            print_error(&format!("warning: {problem}"));
            console.overlay.announce(problem.to_string());
        }
    }
}

impl Host for Desktop {
    fn now(&self) -> Duration {
        self.opened.elapsed()
    }

    fn wants_capture(&self) -> bool {
        self.outputs.wants_capture()
    }

    fn frame_ran(&mut self, runner: &Runner, stepped: &Stepped) {
        self.outputs.frame_ran(runner, stepped);
    }

    fn sound(&mut self, command: Command) {
        self.speaker.send(command);
    }

    fn save_screenshot(&mut self, screen: &Image) -> String {
        let path = unused_path(|number| format!("{}-{number}.png", self.game).into());
        match NewFile::create(&path).and_then(|file| file.finish(&screen.to_png()?)) {
            Ok(()) => format!("Saved {}", path.display()),
            Err(cause) => cause.to_string(),
        }
    }
}
