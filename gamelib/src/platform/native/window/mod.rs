//! The window.
//!
//! minifb opens it everywhere. What minifb cannot do, each system's module does through the native
//! handle, and all three have the same functions. This file adds what they have in common.

mod keys;
#[cfg(target_os = "macos")]
mod macos;
mod notice;
mod quirks;
mod size;
#[cfg(windows)]
mod windows;
#[cfg(not(any(windows, target_os = "macos")))]
mod x11;

use std::path::PathBuf;
use std::time::{Duration, Instant};

use crate::error::{Error, Result};
use crate::framework::Config;
use crate::image::Image;
use crate::input::{Event, EventQueue};
use crate::math::{Point, Rect};
use crate::raster::Canvas;
use keys::Keyboard;
#[cfg(target_os = "macos")]
use macos::System;
use notice::Notice;
pub(super) use size::WindowSize;
#[cfg(windows)]
use windows::System;
#[cfg(not(any(windows, target_os = "macos")))]
use x11::System;

/// The longest time between two looks at the input. On macOS minifb only tells which mouse buttons
/// are down now, so a click shorter than this is missed.
pub(super) const POLL_INTERVAL: Duration =
    Duration::from_millis(if cfg!(target_os = "macos") { 3 } else { 20 });
pub(super) const MINIMIZED_POLL_INTERVAL: Duration = Duration::from_millis(50);
/// A smaller window grows to this size while the inspector is open.
const INSPECTOR_ROOM: [usize; 2] = [768, 512];
/// How long a window manager may take to put a new window in its place.
const SETTLING_TIME: Duration = Duration::from_millis(300);

#[derive(Clone, Copy, PartialEq)]
enum State {
    Open,
    Closed,
    Lost,
}

pub(super) struct NativeWindow {
    system: System,
    state: State,
    keyboard: Keyboard,
    /// The size that we last gave it. If it has another, that is the player's choice.
    given_size: [usize; 2],
    wanted_size: [usize; 2],
    is_inspecting: bool,
    /// How much a dense display enlarges windows.
    zoom: usize,
    /// Its size when it was last drawn; `None` once the system has lost that picture.
    drawn: Option<Rect>,
    opened: Instant,
    pointer: Option<Point>,
    /// What a smooth wheel has turned short of a notch.
    wheel: f32,
    shows_cursor: bool,
}

impl NativeWindow {
    pub fn open(&Config { name, title, .. }: &Config, size: WindowSize) -> Result<Self> {
        let (system, zoom) = System::open(name, title, size).map_err(|cause| {
            let hint = format!("Without a display, run: {name} --headless --screenshot {name}.png");
            Error::no_display(format!("cannot open a window: {cause}\n{hint}"))
        })?;
        Ok(Self {
            system,
            state: State::Open,
            keyboard: Keyboard::default(),
            given_size: size.at(zoom),
            wanted_size: size.at(zoom),
            is_inspecting: false,
            zoom,
            drawn: None,
            opened: Instant::now(),
            pointer: None,
            wheel: 0.0,
            shows_cursor: true,
        })
    }

    /// Takes the next game's title, and will grow if that game needs more room.
    pub fn reuse(&mut self, title: &str, size: WindowSize) {
        self.system.set_title(title);
        self.wanted_size = larger(self.wanted_size, size.at(self.zoom));
        self.pointer = None;
    }

    pub fn make_room_for_inspector(&mut self, is_inspecting: bool) {
        self.is_inspecting = is_inspecting;
    }

    /// Not while it fills the screen, and not if the player has chosen a size.
    fn follow_wanted_size(&mut self) {
        let least = if self.is_inspecting { INSPECTOR_ROOM } else { [0; 2] };
        let wanted = larger(self.wanted_size, least);
        let is_ours_to_size = self.system.size() == self.given_size && !self.is_fullscreen();
        if wanted != self.given_size && is_ours_to_size {
            self.given_size = wanted;
            self.system.resize(wanted);
        }
    }

    pub fn is_open(&self) -> bool {
        self.state == State::Open
    }

    /// Whether the display has gone away under it.
    pub fn is_lost(&self) -> bool {
        self.state == State::Lost
    }

    pub fn is_minimized(&self) -> bool {
        self.system.is_minimized()
    }

    pub fn is_fullscreen(&self) -> bool {
        self.system.is_fullscreen()
    }

    pub fn set_fullscreen(&mut self, is_fullscreen: bool) {
        if is_fullscreen != self.is_fullscreen() {
            self.system.toggle_fullscreen();
        }
    }

    pub fn show_cursor(&mut self, is_shown: bool) {
        if std::mem::replace(&mut self.shows_cursor, is_shown) != is_shown {
            self.system.show_cursor(is_shown);
        }
    }

    /// Queues what the player has done, and gives a file that they have dropped.
    pub fn poll(&mut self, queue: &mut EventQueue) -> Option<PathBuf> {
        let mut dropped = None;
        for notice in self.system.notices() {
            match notice {
                Notice::Event(event) => queue.push(event),
                Notice::KeyDown(code, key) => queue.push(self.keyboard.press(code, key)),
                Notice::KeyUp(code) => {
                    self.keyboard.release(code).into_iter().for_each(|it| queue.push(it))
                }
                Notice::KeysLost => self.keyboard.release_all().for_each(|it| queue.push(it)),
                Notice::Wheel(notches) => self.wheel += notches,
                Notice::Dropped(path) => dropped = Some(path),
                Notice::Exposed => self.drawn = None,
                Notice::Closed => self.state = State::Closed,
                Notice::Lost => self.state = State::Lost,
            }
        }
        self.follow_wanted_size();
        if self.wheel.abs() >= 1.0 {
            queue.push(Event::Wheel(self.wheel as i32));
            self.wheel = self.wheel.fract();
        }
        if self.is_minimized() {
            queue.push(Event::Focus(false));
        } else if let Some(pointer) = self.system.pointer() {
            // A pointer that merely rests where the window appears must not select a menu's row.
            match self.pointer.replace(pointer) {
                Some(last) if last == pointer => {}
                Some(_) if self.opened.elapsed() > SETTLING_TIME => {
                    queue.push(Event::Mouse(pointer));
                }
                _ => queue.push(Event::MouseRests(pointer)),
            }
        }
        dropped
    }

    pub fn bounds(&self) -> Rect {
        let [width, height] = self.system.size().map(|side| side.clamp(1, Image::MAX_SIDE) as i32);
        Rect::new(0, 0, width, height)
    }

    /// Whether it must be drawn although the game has not changed.
    pub fn is_stale(&self) -> bool {
        self.drawn != Some(self.bounds())
    }

    /// Shows a picture of the size `bounds`. `draw` is told which part of it is needed: what has
    /// `changed`, or all if the last picture is gone.
    pub fn present(&mut self, bounds: Rect, changed: Rect, draw: impl FnOnce(&mut Canvas, Rect)) {
        let area = if self.drawn.replace(bounds) == Some(bounds) { changed } else { bounds };
        if !area.is_empty() {
            let draw =
                |pixels: &mut [u32]| draw(&mut Canvas::new(pixels, bounds.width as usize), area);
            self.system.present(bounds, area, draw);
        }
    }
}

fn larger(a: [usize; 2], b: [usize; 2]) -> [usize; 2] {
    [a[0].max(b[0]), a[1].max(b[1])]
}
