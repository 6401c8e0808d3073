//! The window, through minifb.

mod events;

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
    config: &Config,
    options: &Options,
) -> Result<Report> {
    let mut window = open(config, options)?;
    let mut events = Events::listen_to(&mut window);
    let (speaker, unsaved) = (Speaker::default(), Values::new());
    let mut desktop =
        Desktop { game: config.name, opened: Instant::now(), outputs, speaker, unsaved };
    let mut console = Console::new(runner, options.has("mute"), &mut desktop);
    let (mut pixels, mut next_chores) = (Vec::new(), Duration::ZERO);

    while !console.runner.is_finished() {
        // Sleeping before the look at the input, and not after, saves a frame of delay.
        std::thread::sleep(
            console.next_frame_due().saturating_sub(desktop.now()).min(POLL_INTERVAL),
        );
        window.update();
        events.collect(&mut window, &mut console);
        if !window.is_open() || desktop.outputs.is_interrupted() {
            console.runner.framework().request_end();
        } else if desktop.now() >= console.next_frame_due() && console.tick(&mut desktop) {
            let began = desktop.now();
            present(&mut window, &mut console, &mut pixels, began);
            console.overlay.presented(desktop.now() - began);
            events.collect(&mut window, &mut console);
        }
        if desktop.now() >= next_chores {
            next_chores = desktop.now() + CHORE_INTERVAL;
            desktop.do_chores(&mut console);
        }
    }
    desktop.do_chores(&mut console);
    desktop.outputs.finish(&console.runner)
}

fn open(config: &Config, options: &Options) -> Result<Window> {
    let Config { name, width, height, .. } = *config;
    let usual = (USUAL_ROOM[0] / width).min(USUAL_ROOM[1] / height).max(1);
    let (scale, most) =
        (options.parse("scale")?.unwrap_or(usual), Image::MAX_SIDE / width.max(height));
    if !(1..=most).contains(&scale) {
        return Err(Error::usage(format!("--scale is {scale}: it must be from 1 to {most}")));
    }
    // minifb crashes if this names an input method that is not running, and one that is running
    // swallows the letter keys.
    if cfg!(target_os = "linux")
        && std::env::var_os("XMODIFIERS").is_some_and(|im| im != "@im=none")
    {
        // SAFETY: this happens once, before the framework has started any thread that could read
        // the environment from C. Rust's own readers take the same lock as this does.
        unsafe { std::env::set_var("XMODIFIERS", "@im=none") };
    }
    let style = WindowOptions {
        resize: true,
        scale_mode: ScaleMode::UpperLeft,
        ..WindowOptions::default()
    };
    let mut window = Window::new(config.title, width * scale, height * scale, style).map_err(|cause| {
        Error::no_display(format!(
            "cannot open a window ({cause:?}).\nWithout a display, run: {name} --headless --screenshot {name}.png"
        ))
    })?;
    // Its own limiter gives 59.5 frames a second.
    window.set_target_fps(0);
    Ok(window)
}

/// minifb's scaling makes some pixels wider than others, so it is given the window's exact size.
fn present(window: &mut Window, console: &mut Console, pixels: &mut Vec<u32>, now: Duration) {
    let [width, height] =
        <[usize; 2]>::from(window.get_size()).map(|side| side.clamp(1, Image::MAX_SIDE));
    pixels.resize(width * height, 0);
    console.draw(&mut Canvas::new(pixels, width), now);
    // It fails only for a buffer that is too small for the size given.
    window.update_with_buffer(pixels, width, height).ok();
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
