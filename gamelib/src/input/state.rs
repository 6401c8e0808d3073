//! The input as one frame sees it.
//!
//! The state is built from events and not by asking which keys are down, because a quick tap is
//! over before the next frame asks.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::time::Duration;

use super::event::Event;
use super::gamepad::Button;
use super::key::Key;
use super::touch::{Finger, Touch, TouchPhase, is_near};
use crate::math::Point;

/// How long a key is held before it repeats, and the time between repeats.
const REPEAT_DELAY: Duration = Duration::from_millis(300);
const REPEAT_INTERVAL: Duration = Duration::from_micros(66_666);
/// The longest wait between the halves of a double click: that of Windows.
pub(crate) const DOUBLE_CLICK_TIME: Duration = Duration::from_millis(500);

/// What the player is holding, so that a legend can name its buttons.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Device {
    /// Keys and mouse.
    #[default]
    Keyboard,
    /// Any of the gamepads.
    Gamepad,
    /// The touch screen and its on-screen controls.
    Touch,
}

/// The mouse in one frame. Its buttons are the keys [`Key::MouseLeft`] and so on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mouse {
    /// In framebuffer pixels; it may be outside the screen.
    pub position: Point,
    /// Whether the position has changed since the last frame.
    pub moved: bool,
    /// Notches that the wheel turned in this frame, away from the player.
    pub wheel: i32,
}

/// The input of one frame.
///
/// ```
/// use gamelib::{Event, Input, Key};
/// let mut input = Input::default();
/// let tap = [Event::Down(Key::Space), Event::Up(Key::Space)];
/// input.advance(&tap, std::time::Duration::from_millis(16));
/// assert!(input.is_key_triggered(Key::Space) && input.is_key_on(Key::Space));
/// ```
#[derive(Clone, Debug, Default)]
pub struct Input {
    /// Each key that is down, and the time left until it repeats.
    held: BTreeMap<Key, Duration>,
    /// The events that have not been undone: presses, plugged gamepads and a lost focus.
    standing: Vec<Event>,
    events: Vec<Event>,
    repeats: Vec<Key>,
    mouse: Mouse,
    finger: Finger,
    uses_touch: bool,
    uses_gamepad: bool,
    compact: Option<[u16; 2]>,
    /// Where a click was consumed, and the time left in which another there is its second half.
    consumed_click: Option<(Point, Duration)>,
    /// Such a second half, if one came in this frame. It is in no event.
    pub(crate) second_click: Option<Point>,
}

impl Input {
    /// Moves on to the next frame, in which `events` happened, `elapsed` after the last.
    pub fn advance(&mut self, events: &[Event], elapsed: Duration) {
        self.events.clear();
        self.repeats.clear();
        let mut last_position = self.mouse.position;
        self.mouse.wheel = 0;
        self.finger.next_frame();
        self.second_click = None;
        self.consumed_click =
            self.consumed_click.and_then(|(at, left)| Some((at, left.checked_sub(elapsed)?)));
        for &event in events {
            if self.is_second_click(event) {
                self.second_click = self.consumed_click.map(|(at, _)| at);
                continue;
            }
            match event {
                Event::Down(_) | Event::ButtonDown(..) => self.begin(event, elapsed),
                Event::Gamepad(_, true) | Event::Focus(false) => self.begin(event, elapsed),
                Event::Up(_) | Event::ButtonUp(..) => self.undo(event.opposite()),
                Event::Gamepad(_, false) | Event::Focus(true) => self.undo(event.opposite()),
                Event::Text(character) if character.is_control() => {}
                Event::Text(_) | Event::Letter(_) => self.events.push(event),
                Event::Mouse(position) if position == self.mouse.position => {}
                Event::Mouse(position) => {
                    self.mouse.position = position;
                    self.events.push(event);
                }
                Event::MouseRests(at) => (self.mouse.position, last_position) = (at, at),
                Event::Wheel(notches) => {
                    self.mouse.wheel = self.mouse.wheel.saturating_add(notches);
                    self.events.push(event);
                }
                Event::Touch(phase, position) => {
                    self.finger.follow(phase, position);
                    self.events.extend(self.finger.touch.map(|_| event));
                }
                Event::Touchscreen(is_used) => {
                    (self.uses_touch, self.uses_gamepad) = (is_used, false);
                    self.events.push(event);
                }
                Event::Compact(size) => {
                    self.compact = size;
                    self.events.push(event);
                }
            }
        }
        self.mouse.moved = self.mouse.position != last_position;
        for (&key, wait) in &mut self.held {
            if *wait <= elapsed {
                self.repeats.push(key);
                *wait += REPEAT_INTERVAL;
            }
            *wait = wait.saturating_sub(elapsed);
        }
    }

    pub(crate) fn awaits_second_click(&self) -> bool {
        self.consumed_click.is_some()
    }

    fn is_second_click(&self, event: Event) -> bool {
        self.consumed_click.is_some_and(|(first, _)| match event {
            Event::Down(Key::MouseLeft) => is_near(first, self.mouse.position),
            Event::Touch(TouchPhase::Began, position) => is_near(first, position),
            _ => false,
        })
    }

    /// Forgets every press. Their releases then find nothing to undo.
    pub(crate) fn consume(&mut self) {
        let click = self.click().or(self.second_click.take());
        self.consumed_click = click.map(|at| (at, DOUBLE_CLICK_TIME)).or(self.consumed_click);
        self.standing.retain(|event| !matches!(event, Event::Down(_) | Event::ButtonDown(..)));
        self.events
            .retain(|it| matches!(it, Event::Focus(_) | Event::Gamepad(..) | Event::Compact(_)));
        self.held.clear();
        self.repeats.clear();
        self.finger = Finger::default();
    }

    fn begin(&mut self, event: Event, elapsed: Duration) {
        if self.standing.contains(&event) {
            return;
        }
        if matches!(event, Event::Down(_) | Event::ButtonDown(..)) {
            self.uses_gamepad = matches!(event, Event::ButtonDown(..));
        }
        self.standing.push(event);
        if !matches!(event, Event::Down(_)) {
            self.events.push(event);
        }
        for key in event.keys() {
            if let Entry::Vacant(place) = self.held.entry(key) {
                place.insert(REPEAT_DELAY + elapsed);
                self.events.push(Event::Down(key));
            }
        }
    }

    /// A key stays down while anything else holds it, such as the other Shift key.
    fn undo(&mut self, event: Event) {
        let Some(index) = self.standing.iter().position(|&it| it == event) else { return };
        self.standing.remove(index);
        if !matches!(event, Event::Down(_)) {
            self.events.push(event.opposite());
        }
        for key in event.keys() {
            if !self.standing.iter().flat_map(|it| it.keys()).any(|held| held == key) {
                self.held.remove(&key);
                self.events.push(Event::Up(key));
            }
        }
    }

    /// Whether the key is down, or was tapped within this frame.
    pub fn is_key_on(&self, key: Key) -> bool {
        self.held.contains_key(&key) || self.is_key_triggered(key)
    }

    /// Whether the key is held on the keyboard or an on-screen control, whatever gamepads do: for
    /// a game in which each has a player of its own.
    pub fn is_keyboard_key_on(&self, key: Key) -> bool {
        let holds = |event: &Event| event.keys().any(|held| held == key);
        let is_button = |event: &&Event| matches!(event, Event::ButtonDown(..));
        let is_tapped =
            self.is_key_triggered(key) && !self.events.iter().filter(is_button).any(holds);
        is_tapped || self.standing.iter().filter(|event| !is_button(event)).any(holds)
    }

    /// Whether the key went down in this frame.
    pub fn is_key_triggered(&self, key: Key) -> bool {
        self.events.contains(&Event::Down(key))
    }

    /// Whether the key came up in this frame.
    pub fn is_key_released(&self, key: Key) -> bool {
        self.events.contains(&Event::Up(key))
    }

    /// Whether the key went down or, being held, repeats: after 0.3 s, 15 times a second.
    pub fn is_key_repeated(&self, key: Key) -> bool {
        self.is_key_triggered(key) || self.repeats.contains(&key)
    }

    /// Whether the key that bears this small letter went down in this frame, wherever the player's
    /// layout has it. On a layout without Latin letters, that is its place on a US keyboard.
    pub fn is_letter_triggered(&self, letter: char) -> bool {
        self.presses().any(|(_, pressed)| pressed == Some(letter))
    }

    /// Each key that went down in this frame, in order, and the small letter that it bears.
    pub fn presses(&self) -> impl Iterator<Item = (Key, Option<char>)> {
        self.events.iter().enumerate().filter_map(|(index, &event)| {
            let Event::Down(key) = event else { return None };
            let letter = match self.events.get(index + 1) {
                Some(Event::Letter(letter)) => Some(letter.to_ascii_lowercase()),
                _ => key.us_letter(),
            };
            Some((key, letter.filter(char::is_ascii_lowercase)))
        })
    }

    /// Whether this button of gamepad 0, 1, 2 or 3 is down, or was tapped within this frame.
    pub fn is_button_on(&self, gamepad: u8, button: Button) -> bool {
        self.standing.contains(&Event::ButtonDown(gamepad, button))
            || self.is_button_triggered(gamepad, button)
    }

    /// Whether this button of gamepad 0, 1, 2 or 3 went down in this frame.
    pub fn is_button_triggered(&self, gamepad: u8, button: Button) -> bool {
        self.events.contains(&Event::ButtonDown(gamepad, button))
    }

    /// Whether gamepad 0, 1, 2 or 3 is plugged in. Each keeps its number until it is pulled out.
    pub fn has_gamepad(&self, gamepad: u8) -> bool {
        self.standing.contains(&Event::Gamepad(gamepad, true))
    }

    /// Whether the window lost the focus in this frame: the time to pause. [`Event::Focus`] also
    /// tells when it comes back.
    pub fn has_lost_focus(&self) -> bool {
        self.events.contains(&Event::Focus(false))
    }

    /// Whether the player pressed Escape or P in this frame, or looked away.
    pub fn wants_pause(&self) -> bool {
        self.is_key_triggered(Key::Escape) || self.is_letter_triggered('p') || self.has_lost_focus()
    }

    /// The mouse.
    pub fn mouse(&self) -> Mouse {
        self.mouse
    }

    /// The finger on the picture, up to and in the frame in which it leaves. Only a
    /// [compact](crate::Config::compact) game sees one; for any other it works the mouse.
    pub fn touch(&self) -> Option<Touch> {
        self.finger.touch
    }

    /// Where a finger that was lifted in this frame had come down, if it hardly moved.
    pub fn tap(&self) -> Option<Point> {
        self.finger.tap()
    }

    /// The arrow key of a swipe, in the frame in which the finger has gone far enough.
    pub fn swipe(&self) -> Option<Key> {
        self.finger.swipe
    }

    /// Where the player clicked or tapped in this frame: what a button should ask.
    pub fn click(&self) -> Option<Point> {
        self.tap().or(self.is_key_triggered(Key::MouseLeft).then_some(self.mouse.position))
    }

    /// What the player used last.
    pub fn device(&self) -> Device {
        match (self.uses_gamepad, self.uses_touch) {
            (true, _) => Device::Gamepad,
            (false, true) => Device::Touch,
            (false, false) => Device::Keyboard,
        }
    }

    /// The characters typed in this frame.
    pub fn typed_text(&self) -> String {
        let character =
            |event: &Event| if let Event::Text(typed) = *event { Some(typed) } else { None };
        self.events.iter().filter_map(character).collect()
    }

    /// All that happened in this frame, in order: for when Up then Left is not Left then Up.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// Whether `modifier` was down at the moment in this frame when `key` went down.
    pub(crate) fn is_triggered_with(&self, key: Key, modifier: Key) -> bool {
        let Some(press) = self.events.iter().position(|&it| it == Event::Down(key)) else {
            return false;
        };
        let changes = [Event::Down(modifier), Event::Up(modifier)];
        let next_change = self.events[press..].iter().find(|event| changes.contains(event));
        next_change.map_or(self.held.contains_key(&modifier), |&it| it == Event::Up(modifier))
    }

    /// The events that would bring `earlier` to the state of this.
    pub(crate) fn changes_since(&self, earlier: &Self) -> impl Iterator<Item = Event> {
        let undone = earlier.standing.iter().filter(|event| !self.standing.contains(event));
        let begun = self.standing.iter().filter(|event| !earlier.standing.contains(event));
        let modes = [Event::Touchscreen(self.uses_touch), Event::Compact(self.compact)];
        let old_modes = [Event::Touchscreen(earlier.uses_touch), Event::Compact(earlier.compact)];
        let modes = modes.into_iter().filter(move |mode| !old_modes.contains(mode));
        let lost_finger =
            earlier.touch().map(|it| Event::Touch(TouchPhase::Cancelled, it.position));
        undone.map(|event| event.opposite()).chain(begun.copied()).chain(modes).chain(lost_finger)
    }
}

#[cfg(test)]
mod tests;
