//! The system's window.
//!
//! minifb opens the window on every system. Each system has a `Backend`, which uses the native
//! handle to do what minifb cannot. All three backends have the same methods. This file has the
//! code that they share.

mod backend;
mod capture;
mod keys;
#[cfg(target_os = "macos")]
mod macos;
mod quirks;
mod size;
#[cfg(windows)]
mod windows;
#[cfg(not(any(windows, target_os = "macos")))]
mod x11;

use std::path::PathBuf;
use std::time::{Duration, Instant};

use crate::error::{Error, Result};
use crate::framework::{Config, HostRequests};
use crate::image::Image;
use crate::input::{Event, EventQueue};
use crate::math::{Point, Rect};
use crate::raster::Canvas;
use backend::WindowEvent;
use capture::CaptureRule;
use keys::Keyboard;
#[cfg(target_os = "macos")]
use macos::Backend;
pub(super) use size::WindowSize;
#[cfg(windows)]
use windows::Backend;
#[cfg(not(any(windows, target_os = "macos")))]
use x11::Backend;

/// The longest time between two polls of the input. On macOS, minifb reports only which mouse
/// buttons are down now, so a shorter click can be missed.
pub(super) const POLL_INTERVAL: Duration =
    Duration::from_millis(if cfg!(target_os = "macos") { 3 } else { 20 });
pub(super) const MINIMIZED_POLL_INTERVAL: Duration = Duration::from_millis(50);
/// A smaller window grows to this size while the inspector is open.
const INSPECTOR_SIZE: [usize; 2] = [768, 512];
/// A window manager can take this long to move a new window to its position.
const SETTLING_TIME: Duration = Duration::from_millis(300);

pub(super) struct NativeWindow {
    backend: Backend,
    pub is_closed: bool,
    /// Whether the connection to the display was lost. Then the window is closed too.
    pub is_lost: bool,
    keyboard: Keyboard,
    /// The size that we set last. If the window has another size, the player has resized it.
    last_set_size: [usize; 2],
    wanted_size: [usize; 2],
    /// While this is set, the window makes room for the inspector.
    pub is_inspecting: bool,
    /// How many times larger windows are on a high-DPI display.
    zoom: usize,
    /// The window's size when it was last drawn. It is `None` if the system has lost that picture.
    drawn: Option<Rect>,
    opened: Instant,
    pointer: Option<Point>,
    /// The fraction of a notch that a smooth wheel has turned.
    wheel: f32,
    shows_cursor: bool,
    game_hides_cursor: bool,
    capture_rule: CaptureRule,
    is_mouse_captured: bool,
}

impl NativeWindow {
    pub fn open(&Config { name, title, .. }: &Config, size: WindowSize) -> Result<Self> {
        let (backend, zoom) = Backend::open(name, title, size).map_err(|cause| {
            let hint = format!("Without a display, run: {name} --headless --screenshot {name}.png");
            Error::no_display(format!("cannot open a window: {cause}\n{hint}"))
        })?;
        Ok(Self {
            backend,
            is_closed: false,
            is_lost: false,
            keyboard: Keyboard::default(),
            last_set_size: size.at(zoom),
            wanted_size: size.at(zoom),
            is_inspecting: false,
            zoom,
            drawn: None,
            opened: Instant::now(),
            pointer: None,
            wheel: 0.0,
            shows_cursor: true,
            game_hides_cursor: false,
            capture_rule: CaptureRule::default(),
            is_mouse_captured: false,
        })
    }

    /// Sets the next game's title. The window grows if that game needs a larger size.
    pub fn reuse(&mut self, title: &str, size: WindowSize) {
        self.backend.set_title(title);
        self.wanted_size = larger(self.wanted_size, size.at(self.zoom));
        self.pointer = None;
    }

    /// Resizes the window, unless it is in full screen or the player has resized it.
    fn apply_wanted_size(&mut self) {
        let least = if self.is_inspecting { INSPECTOR_SIZE } else { [0; 2] };
        let wanted = larger(self.wanted_size, least);
        let may_resize = self.backend.size() == self.last_set_size && !self.is_fullscreen();
        if wanted != self.last_set_size && may_resize {
            self.last_set_size = wanted;
            self.backend.resize(wanted);
        }
    }

    pub fn is_minimized(&self) -> bool {
        self.backend.is_minimized()
    }

    pub fn is_fullscreen(&self) -> bool {
        self.backend.is_fullscreen()
    }

    pub fn set_fullscreen(&mut self, is_fullscreen: bool) {
        if is_fullscreen != self.is_fullscreen() {
            self.backend.toggle_fullscreen();
        }
    }

    /// Hides the cursor and captures the mouse, if the game asks for that.
    pub fn apply_requests(&mut self, requests: &HostRequests, queue: &mut EventQueue) {
        self.game_hides_cursor = requests.hides_cursor;
        self.capture_rule.request(requests.captures_mouse);
        self.update_capture(queue);
    }

    /// If the system refuses to capture the mouse, the next call tries again.
    fn update_capture(&mut self, queue: &mut EventQueue) {
        let was_captured = self.is_mouse_captured;
        match (was_captured, self.capture_rule.should_capture()) {
            (false, true) => self.is_mouse_captured = self.backend.capture_mouse(),
            (true, false) => {
                self.backend.free_mouse();
                // The pointer has moved to the centre, but that must not select a row of a menu.
                (self.is_mouse_captured, self.pointer) = (false, None);
            }
            _ => {}
        }
        if self.is_mouse_captured != was_captured {
            queue.push(Event::MouseCaptured(self.is_mouse_captured));
        }
        let is_shown = !self.game_hides_cursor && !self.is_mouse_captured;
        if std::mem::replace(&mut self.shows_cursor, is_shown) != is_shown {
            self.backend.show_cursor(is_shown);
        }
    }

    /// Puts the player's input in `queue`. Returns the path of a dropped file, if there is one.
    pub fn poll(&mut self, queue: &mut EventQueue) -> Option<PathBuf> {
        let mut dropped = None;
        for event in self.backend.take_events() {
            match event {
                // The position of a captured mouse means nothing.
                WindowEvent::Input(Event::Mouse(_)) if self.is_mouse_captured => {}
                WindowEvent::Input(event) => self.send(event, queue),
                WindowEvent::KeyDown(code, key) => {
                    let press = self.keyboard.press(code, key);
                    self.send(press, queue);
                }
                WindowEvent::KeyUp(code) => {
                    if let Some(release) = self.keyboard.release(code) {
                        self.send(release, queue);
                    }
                }
                WindowEvent::AllKeysUp => {
                    self.capture_rule.has_lost_keyboard = true;
                    for release in Vec::from_iter(self.keyboard.release_all()) {
                        self.send(release, queue);
                    }
                }
                WindowEvent::Wheel(notches) => self.wheel += notches,
                WindowEvent::Dropped(path) => dropped = Some(path),
                WindowEvent::Exposed => self.drawn = None,
                WindowEvent::Closed => self.is_closed = true,
                WindowEvent::DisplayLost => (self.is_closed, self.is_lost) = (true, true),
            }
        }
        self.apply_wanted_size();
        if self.wheel.abs() >= 1.0 {
            queue.push(Event::Wheel(self.wheel as i32));
            self.wheel = self.wheel.fract();
        }
        if self.is_minimized() {
            self.send(Event::Focus(false), queue);
        }
        self.update_capture(queue);
        if self.is_mouse_captured {
            let motion = self.backend.take_motion();
            if motion != Point::ZERO {
                queue.push(Event::MouseMotion(motion));
            }
        } else if !self.is_minimized()
            && let Some(pointer) = self.backend.pointer()
        {
            // If the window appears under the pointer, that must not select a row of a menu.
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

    fn send(&mut self, event: Event, queue: &mut EventQueue) {
        if let Some(event) = self.capture_rule.filter(event) {
            queue.push(event);
        }
    }

    pub fn bounds(&self) -> Rect {
        let [width, height] = self.backend.size().map(|side| side.clamp(1, Image::MAX_SIDE) as i32);
        Rect::new(0, 0, width, height)
    }

    /// Whether the window must be drawn again even if the game's picture has not changed.
    pub fn is_stale(&self) -> bool {
        self.drawn != Some(self.bounds())
    }

    /// Shows a picture of the size `bounds`. `draw` gets the area that it must draw. That area is
    /// `changed`, or all of `bounds` if the system has lost the last picture.
    pub fn present(&mut self, bounds: Rect, changed: Rect, draw: impl FnOnce(&mut Canvas, Rect)) {
        let area = if self.drawn.replace(bounds) == Some(bounds) { changed } else { bounds };
        if !area.is_empty() {
            let draw =
                |pixels: &mut [u32]| draw(&mut Canvas::new(pixels, bounds.width as usize), area);
            self.backend.present(bounds, area, draw);
        }
    }
}

fn larger(a: [usize; 2], b: [usize; 2]) -> [usize; 2] {
    [a[0].max(b[0]), a[1].max(b[1])]
}
