//! What lives as long as the host: the window, the speaker, the gamepads and the unstored saves.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use super::files::{unused_path, write_file};
use super::gamepads::Gamepads;
use super::interrupt::Interrupt;
use super::save_file::{SaveWatch, load_saves, store};
use super::speaker::Speaker;
use super::window::{self, Window, WindowSize};
use crate::audio::Command;
use crate::color::Color;
use crate::error::{Error, Result};
use crate::font::TextStyle;
use crate::framework::{Changes, Config, Options, Wishes};
use crate::image::Image;
use crate::input::EventQueue;
use crate::platform::console::Device;
use crate::platform::save_name::save_name;
use crate::text::print_error;

/// The save file that says which programs were last left in full screen.
const FULLSCREEN_SAVE: &str = "gamelib-fullscreen";
/// How long a window that is closing waits for the keys to come up.
const KEY_RELEASE_TIMEOUT: Duration = Duration::from_secs(2);
/// How long a window that is closing shows that a save is lost.
const LOST_SAVE_NOTICE_TIME: Duration = Duration::from_secs(3);

pub struct Desktop {
    /// `None` until a game needs it.
    pub(super) window: Option<Window>,
    pub(super) is_muted: bool,
    /// A run that has outputs returns after Ctrl-C. Without any, the program dies once it has saved.
    pub(super) passes_on_interrupt: bool,
    pub(super) game: &'static str,
    save_watch: SaveWatch,
    /// The program under whose name full screen is remembered; none for a replay.
    remembered_as: Option<String>,
    created: Instant,
    queue: EventQueue,
    speaker: Speaker,
    gamepads: Option<Gamepads>,
    /// By the save's name. They are kept until they are stored.
    unsaved: BTreeMap<String, Changes>,
    interrupt: Option<Interrupt>,
}

impl Default for Desktop {
    fn default() -> Self {
        Self {
            window: None,
            is_muted: false,
            passes_on_interrupt: true,
            game: "",
            save_watch: SaveWatch::new(String::new()),
            remembered_as: None,
            created: Instant::now(),
            queue: EventQueue::default(),
            speaker: Speaker::default(),
            gamepads: None,
            unsaved: BTreeMap::new(),
            interrupt: None,
        }
    }
}

impl Desktop {
    /// Opens the window, or makes the one that is open this game's.
    pub(super) fn show(&mut self, config: &Config, options: &Options, is_live: bool) -> Result<()> {
        let (size, name) = (WindowSize::new(config, options)?, save_name(config));
        let mut wants_fullscreen = options.has("fullscreen");
        match &mut self.window {
            Some(window) => window.reuse(config.title, size),
            None => {
                self.window = Some(Window::open(config, size)?);
                (self.interrupt, self.gamepads) = (Some(Interrupt::catch()), Some(Gamepads::new()));
                let was_fullscreen =
                    || load_saves(FULLSCREEN_SAVE).0.get(&name).is_some_and(|it| it == "true");
                wants_fullscreen |= is_live && !options.has("scale") && was_fullscreen();
                self.remembered_as = is_live.then(|| name.clone());
            }
        }
        (self.game, self.save_watch) = (config.name, SaveWatch::new(name));
        if wants_fullscreen {
            self.set_fullscreen(true);
        }
        Ok(())
    }

    fn set_fullscreen(&mut self, is_fullscreen: bool) {
        self.window.iter_mut().for_each(|window| window.set_fullscreen(is_fullscreen));
        let Some(name) = &self.remembered_as else { return };
        let stored = store(FULLSCREEN_SAVE, |values| {
            values.insert(name.clone(), is_fullscreen.to_string());
        });
        if let Err(cause) = stored {
            print_error(&format!("warning: full screen is not remembered: {cause}"));
        }
    }

    pub fn is_closed(&self) -> bool {
        self.window.as_ref().is_some_and(|window| !window.is_open() || Interrupt::has_come())
    }

    /// Sleeps for up to `time`, and queues what the player has done. Gives a file that they dropped.
    pub(super) fn wait(&mut self, time: Duration) -> Option<PathBuf> {
        let window = self.window.as_mut()?;
        // Sleeping before the look at the input, and not after, saves a frame of delay.
        std::thread::sleep(if window.is_minimized() {
            window::MINIMIZED_POLL_INTERVAL
        } else {
            time.min(window::POLL_INTERVAL)
        });
        let dropped = window.poll(&mut self.queue);
        self.gamepads.iter_mut().for_each(|gamepads| gamepads.poll(&mut self.queue));
        self.speaker.suspend(window.is_minimized());
        dropped
    }

    /// Stores the running game's `changes`, with any that could not be stored before. A save that has
    /// been deleted or damaged is written again at once. It gives what the player should be told.
    pub(super) fn save(&mut self, changes: Changes) -> Vec<Error> {
        if changes.is_empty() && !self.save_watch.has_lost_any(&changes.known) {
            return Vec::new();
        }
        self.unsaved.entry(self.save_watch.name.clone()).or_default().extend(changes);
        self.store_unsaved()
    }

    /// Like `save`, for a game that ends.
    pub(super) fn save_at_end(&mut self, changes: Changes) {
        let problems = self.save(changes);
        // After a failure it tries again when it closes, and tells the player then.
        for problem in problems.iter().filter(|_| self.unsaved.is_empty()) {
            print_error(&format!("warning: {problem}"));
        }
    }

    fn store_unsaved(&mut self) -> Vec<Error> {
        let mut problems = Vec::new();
        self.unsaved.retain(|name, changes| {
            let stored = store(name, |values| changes.merge_into(values));
            match &stored {
                Ok(None) => {}
                Ok(Some(damage)) => {
                    problems.push(Error::new(format!("{damage}, and is written again")));
                }
                Err(cause) => problems.push(Error::new(format!("not saved: {cause}"))),
            }
            stored.is_err()
        });
        problems
    }

    fn linger(&mut self, longest: Duration, mut goes_on: impl FnMut(&mut Self) -> bool) {
        let end = self.now() + longest;
        while self.now() < end && goes_on(self) {
            self.wait(longest);
        }
    }

    /// A player who started the game with a click has no terminal to read it in.
    fn tell_of_lost_save(&mut self, failure: &Error) {
        let message = format!("The latest progress is lost, for it was {failure}");
        print_error(&format!("warning: the latest progress is lost, for it was {failure}"));
        self.linger(LOST_SAVE_NOTICE_TIME, |desktop| {
            let window = desktop.window.as_mut().filter(|window| !window.is_lost());
            let Some(window) = window.filter(|_| !Interrupt::has_come()) else { return false };
            window.present(window.bounds(), window.bounds(), |canvas, all| {
                canvas.clear(Color::BLACK);
                let style = TextStyle::new(Color::WHITE).zoom(2).wrap(all.width - 64);
                canvas.draw_text((32, 32), &message, style);
            });
            true
        });
    }
}

impl Drop for Desktop {
    fn drop(&mut self) {
        let problems = self.store_unsaved();
        if let Some(failure) = problems.last().filter(|_| !self.unsaved.is_empty()) {
            self.tell_of_lost_save(failure);
        }
        // The next window would take the repeats of a key that is still held for a new press.
        self.linger(KEY_RELEASE_TIMEOUT, |it| !it.is_closed() && it.queue.is_any_held());
        if let Some(interrupt) = self.interrupt.take().filter(|_| self.passes_on_interrupt) {
            interrupt.pass_on();
        }
    }
}

impl Device for Desktop {
    fn now(&self) -> Duration {
        self.created.elapsed()
    }

    fn queue(&mut self) -> &mut EventQueue {
        &mut self.queue
    }

    fn sound(&mut self, command: Command) {
        self.speaker.send(command);
    }

    fn save_screenshot(&mut self, screen: &Image) -> String {
        let path = unused_path(|number| format!("{}-{number}.png", self.game).into());
        match screen.to_png().and_then(|png| write_file(&path, png)) {
            Ok(()) => format!("Saved {}", path.display()),
            Err(cause) => cause.to_string(),
        }
    }

    fn grant(&mut self, wishes: &Wishes) {
        self.window.iter_mut().for_each(|window| window.show_cursor(!wishes.hides_cursor));
    }

    fn toggle_fullscreen(&mut self) {
        self.set_fullscreen(!self.window.as_ref().is_some_and(Window::is_fullscreen));
    }
}
