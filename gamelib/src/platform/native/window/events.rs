//! From what minifb reports to our own events.

use std::collections::BTreeSet;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::{Duration, Instant};

use minifb::{InputCallback, MouseButton, MouseMode, Window};

use crate::input::{Event, Key};
use crate::math::Point;
use crate::platform::console::Console;

/// What minifb calls one notch of the wheel.
const NOTCH: f32 = if cfg!(windows) { 12.0 } else { 2.0 };
/// How long a window manager may take to put a new window in its place.
const SETTLING_TIME: Duration = Duration::from_millis(300);
const BUTTONS: [(MouseButton, Key); 3] = [
    (MouseButton::Left, Key::MouseLeft),
    (MouseButton::Right, Key::MouseRight),
    (MouseButton::Middle, Key::MouseMiddle),
];

pub(super) struct Events {
    /// Keys come by callback, because minifb's key state misses most short taps.
    typed: Receiver<Event>,
    held: BTreeSet<Key>,
    mouse: Option<Point>,
    is_mouse_told: bool,
    opened: Instant,
    wheel: f32,
    had_focus: bool,
}

impl Events {
    pub fn listen_to(window: &mut Window) -> Self {
        let (sender, typed) = channel();
        window.set_input_callback(Box::new(Keyboard(sender)));
        Self {
            typed,
            held: BTreeSet::new(),
            mouse: None,
            is_mouse_told: false,
            opened: Instant::now(),
            wheel: 0.0,
            had_focus: false,
        }
    }

    pub fn is_any_held(&self) -> bool {
        !self.held.is_empty()
    }

    /// Call after each update of the window, since the next one forgets the wheel.
    pub fn collect(&mut self, window: &mut Window, console: &mut Console) {
        let mut events: Vec<Event> = self.typed.try_iter().collect();
        let position = window.get_unscaled_mouse_pos(MouseMode::Pass);
        let position = position.map(|(x, y)| Point::new(x.floor() as i32, y.floor() as i32));
        let has_moved = std::mem::replace(&mut self.mouse, position) != position;
        // A pointer that merely rests where the window appears must not select a menu's row.
        let is_deliberate = has_moved && self.opened.elapsed() > SETTLING_TIME;
        let is_first_click =
            !self.is_mouse_told && BUTTONS.iter().any(|&(button, _)| window.get_mouse_down(button));
        if is_deliberate || is_first_click {
            self.is_mouse_told = true;
            events.extend(position.map(Event::Mouse));
        }
        for (button, key) in BUTTONS {
            events.push(if window.get_mouse_down(button) {
                Event::Down(key)
            } else {
                Event::Up(key)
            });
        }
        self.wheel += window.get_scroll_wheel().map_or(0.0, |(_, turned)| turned / NOTCH);
        if self.wheel.abs() >= 1.0 {
            events.push(Event::Wheel(self.wheel as i32));
            self.wheel = self.wheel.fract();
        }

        for event in events {
            let is_news = match event {
                Event::Down(key) => self.held.insert(key),
                Event::Up(key) => self.held.remove(&key),
                _ => true,
            };
            if is_news {
                console.push(event);
            }
        }
        // A key released in another window is never reported to this one.
        let has_focus = window.is_active();
        if std::mem::replace(&mut self.had_focus, has_focus) && !has_focus {
            std::mem::take(&mut self.held).into_iter().for_each(|key| console.push(Event::Up(key)));
        }
    }
}

struct Keyboard(Sender<Event>);

impl InputCallback for Keyboard {
    fn add_char(&mut self, code: u32) {
        if let Some(character) = char::from_u32(code) {
            self.0.send(Event::Text(character)).ok();
        }
    }

    fn set_key_state(&mut self, key: minifb::Key, is_down: bool) {
        if let Some(key) = our_key(key) {
            self.0.send(if is_down { Event::Down(key) } else { Event::Up(key) }).ok();
        }
    }
}

fn our_key(key: minifb::Key) -> Option<Key> {
    use minifb::Key::{LeftAlt, LeftCtrl, LeftShift, RightAlt, RightCtrl, RightShift};
    match key {
        LeftShift | RightShift => Some(Key::Shift),
        LeftCtrl | RightCtrl => Some(Key::Control),
        LeftAlt | RightAlt => Some(Key::Alt),
        // The other names are ours, but for `Key7`, `NumPad7` and `NumPadEnter`.
        _ => Key::from_name(
            format!("{key:?}").trim_start_matches("Key").trim_start_matches("NumPad"),
        ),
    }
}
