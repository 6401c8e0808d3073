//! The state of the input in one frame.
//!
//! The state is built from events. Asking the system which keys are down would miss a quick tap
//! that begins and ends between two frames.

use std::time::Duration;

use super::analogue::Analogue;
use super::double_press::DoublePress;
use super::event::Event;
use super::gamepad::{Axis, Button};
use super::key::Key;
use super::touch::{Finger, Touch, TouchPhase};
use crate::math::{Point, Vec2};

/// How long a key is held before it repeats, and the time between repeats.
const REPEAT_DELAY: Duration = Duration::from_millis(300);
const REPEAT_INTERVAL: Duration = Duration::from_micros(66_666);

/// The kind of device that the player is using. A game can use it to show the right button names.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Device {
    /// The keyboard and the mouse.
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
    /// The position in screen pixels. It can be outside the screen.
    pub position: Point,
    /// Whether the position has changed since the last frame.
    pub moved: bool,
    /// How many notches the wheel turned in this frame. Away from the player is positive.
    pub wheel: i32,
    /// Whether the host has [captured](crate::Framework::capture_mouse) the mouse.
    pub is_captured: bool,
    /// How far the captured mouse moved in this frame. The unit is about one pixel of the desktop.
    pub motion: Point,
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
    held: Vec<(Key, Duration)>,
    /// The events that are still in effect: held keys and buttons, connected gamepads and a lost
    /// focus.
    active: Vec<Event>,
    events: Vec<Event>,
    repeats: Vec<Key>,
    /// The letter on each key that is down.
    held_letters: Vec<(Key, char)>,
    mouse: Mouse,
    finger: Finger,
    pub(crate) analogue: Analogue,
    pub(crate) previous_analogue: Analogue,
    uses_touch: bool,
    uses_gamepad: bool,
    compact: Option<[u16; 2]>,
    pub(crate) double_press: DoublePress,
    /// Whether the second press of a double press is left out. It is not in older replays.
    pub(crate) ignores_double_press: bool,
}

impl Input {
    /// Advances to the next frame. `events` happened in that frame, and `elapsed` is the time since
    /// the previous frame.
    pub fn advance(&mut self, events: &[Event], elapsed: Duration) {
        self.events.clear();
        self.repeats.clear();
        let mut last_position = self.mouse.position;
        (self.mouse.wheel, self.mouse.motion) = (0, Point::ZERO);
        self.previous_analogue = self.analogue;
        self.finger.next_frame();
        self.double_press.next_frame(elapsed);
        for &event in events {
            if self.ignores(event) {
                continue;
            }
            self.analogue.apply(event);
            match event {
                Event::Down(_) | Event::ButtonDown(..) => self.activate(event, elapsed),
                Event::Gamepad(_, true) | Event::Focus(false) => self.activate(event, elapsed),
                Event::Up(_) | Event::ButtonUp(..) => self.deactivate(event.opposite()),
                Event::Gamepad(_, false) | Event::Focus(true) => self.deactivate(event.opposite()),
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
                    self.finger.apply(phase, position);
                    // A second touch can still drag, but it is not a tap.
                    if phase == TouchPhase::Began {
                        self.finger.is_second = self.double_press.is_second_click(position);
                    }
                    self.double_press.second_click =
                        self.finger.tap().filter(|_| self.finger.is_second);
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
                Event::Axis(_, _, value) => {
                    self.uses_gamepad |= value != 0;
                    self.events.push(event);
                }
                Event::ThumbStick(_) => self.events.push(event),
                Event::MouseCaptured(is_captured) => {
                    self.mouse.is_captured = is_captured;
                    self.events.push(event);
                }
                Event::MouseMotion(distance) => {
                    self.mouse.motion += distance;
                    self.events.push(event);
                }
            }
        }
        self.mouse.moved = self.mouse.position != last_position;
        let mut letters = std::mem::take(&mut self.held_letters);
        letters.retain(|&(key, _)| self.is_held(key) && !self.is_key_triggered(key));
        letters.extend(self.presses().filter_map(|(key, letter)| Some((key, letter?))));
        self.held_letters = letters;
        for (key, wait) in &mut self.held {
            if *wait <= elapsed {
                self.repeats.push(*key);
                *wait += REPEAT_INTERVAL;
            }
            *wait = wait.saturating_sub(elapsed);
        }
    }

    /// Whether `event` is the second half of a double click or a double press.
    fn ignores(&mut self, event: Event) -> bool {
        if event == Event::Down(Key::MouseLeft) {
            let is_second = self.double_press.is_second_click(self.mouse.position);
            self.double_press.second_click = is_second.then_some(self.mouse.position);
            return is_second;
        }
        self.double_press.check_key(event) && self.ignores_double_press
    }

    /// Forgets the presses of this frame, and waits for the second half of a double press. The
    /// releases that come later have no effect. Keys from earlier frames stay down.
    pub(crate) fn consume_presses(&mut self) {
        let key = self.presses().map(|(key, _)| key).filter(|&key| key != Key::MouseLeft).last();
        self.double_press.expect(self.click(), key);
        let presses = Vec::from_iter(self.events.iter().copied().filter(|it| it.is_press()));
        presses.into_iter().for_each(|press| self.deactivate(press));
        self.events
            .retain(|it| matches!(it, Event::Focus(_) | Event::Gamepad(..) | Event::Compact(_)));
        self.repeats.clear();
        self.finger = Finger::default();
    }

    /// Like `consume_presses`, but the next press counts at once, because it pauses the game again.
    pub(crate) fn consume_pause_key(&mut self) {
        self.consume_presses();
        self.double_press = DoublePress::default();
    }

    /// Like `consume_presses`, but it also forgets the keys that are held.
    pub(crate) fn consume(&mut self) {
        self.consume_presses();
        self.active.retain(|event| !event.is_press());
        self.held.clear();
    }

    fn activate(&mut self, event: Event, elapsed: Duration) {
        if self.active.contains(&event) {
            return;
        }
        if event.is_press() {
            self.uses_gamepad = matches!(event, Event::ButtonDown(..));
        }
        self.active.push(event);
        if !matches!(event, Event::Down(_)) {
            self.events.push(event);
        }
        for key in event.keys() {
            if let Err(index) = self.held.binary_search_by_key(&key, |held| held.0) {
                self.held.insert(index, (key, REPEAT_DELAY + elapsed));
                self.events.push(Event::Down(key));
            }
        }
    }

    fn is_held(&self, key: Key) -> bool {
        self.held.iter().any(|held| held.0 == key)
    }

    /// A key stays down while something else holds it. For example, either Shift key holds `Shift`.
    fn deactivate(&mut self, event: Event) {
        let Some(index) = self.active.iter().position(|&it| it == event) else { return };
        self.active.remove(index);
        if !matches!(event, Event::Down(_)) {
            self.events.push(event.opposite());
        }
        for key in event.keys() {
            if !self.active.iter().flat_map(|it| it.keys()).any(|held| held == key) {
                self.held.retain(|held| held.0 != key);
                self.events.push(Event::Up(key));
            }
        }
    }

    /// Whether the key is down. A key that was pressed and released within this frame counts too.
    pub fn is_key_on(&self, key: Key) -> bool {
        self.is_held(key) || self.is_key_triggered(key)
    }

    /// Like [`Input::is_key_on`], but it ignores gamepads. Use it when one player has the keyboard
    /// and other players have gamepads. On-screen controls count as the keyboard.
    pub fn is_keyboard_key_on(&self, key: Key) -> bool {
        let holds = |event: &Event| event.keys().any(|held| held == key);
        let is_button = |event: &&Event| matches!(event, Event::ButtonDown(..));
        let is_tapped =
            self.is_key_triggered(key) && !self.events.iter().filter(is_button).any(holds);
        is_tapped || self.active.iter().filter(|event| !is_button(event)).any(holds)
    }

    /// Whether the key went down in this frame.
    pub fn is_key_triggered(&self, key: Key) -> bool {
        self.events.contains(&Event::Down(key))
    }

    /// Whether the key came up in this frame.
    pub fn is_key_released(&self, key: Key) -> bool {
        self.events.contains(&Event::Up(key))
    }

    /// Whether the key went down or repeated in this frame. A held key starts to repeat after 0.3
    /// s, and then repeats 15 times a second.
    pub fn is_key_repeated(&self, key: Key) -> bool {
        self.is_key_triggered(key) || self.repeats.contains(&key)
    }

    /// Whether the key that is labelled with this lower-case letter went down in this frame.
    ///
    /// The key's position depends on the player's keyboard layout. If the layout has no Latin
    /// letters, the position on a US keyboard is used.
    pub fn is_letter_triggered(&self, letter: char) -> bool {
        self.presses().any(|(_, pressed)| pressed == Some(letter))
    }

    pub(crate) fn is_letter_on(&self, letter: char) -> bool {
        self.held_letters.iter().any(|&(key, held)| held == letter && self.is_key_on(key))
    }

    /// Returns each key that went down in this frame, in order, with the lower-case letter on it.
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

    /// Whether this button of gamepad 0, 1, 2 or 3 is down. A button that was pressed and released
    /// within this frame counts too.
    pub fn is_button_on(&self, gamepad: u8, button: Button) -> bool {
        self.active.contains(&Event::ButtonDown(gamepad, button))
            || self.is_button_triggered(gamepad, button)
    }

    /// Whether this button of gamepad 0, 1, 2 or 3 went down in this frame.
    pub fn is_button_triggered(&self, gamepad: u8, button: Button) -> bool {
        self.events.contains(&Event::ButtonDown(gamepad, button))
    }

    /// The position of a stick or a trigger of gamepad 0, 1, 2 or 3. It is 0 at rest.
    pub fn axis(&self, gamepad: u8, axis: Axis) -> f32 {
        self.analogue.axis(gamepad, axis)
    }

    /// The position of the stick on a touch screen. Its x and y go from −1 to 1.
    pub fn thumb_stick(&self) -> Vec2 {
        self.analogue.thumb_stick()
    }

    /// Whether gamepad 0, 1, 2 or 3 is connected. A gamepad keeps its number until it is
    /// disconnected.
    pub fn has_gamepad(&self, gamepad: u8) -> bool {
        self.active.contains(&Event::Gamepad(gamepad, true))
    }

    /// Whether the window lost the focus in this frame. A game should then pause. [`Event::Focus`]
    /// also tells you when the focus returns.
    pub fn has_lost_focus(&self) -> bool {
        self.events.contains(&Event::Focus(false))
    }

    /// Whether the player pressed Escape or P in this frame, or the window lost the focus.
    pub fn wants_pause(&self) -> bool {
        self.is_key_triggered(Key::Escape) || self.is_letter_triggered('p') || self.has_lost_focus()
    }

    /// Whether a key that was [consumed](crate::Framework::consume_input) less than 0.3 seconds ago
    /// was pressed again in this frame.
    pub fn is_double_press(&self) -> bool {
        self.double_press.second_key.is_some()
    }

    /// Whether the screen changed its size in this frame.
    pub(crate) fn is_resized(&self) -> bool {
        self.events.iter().any(|event| matches!(event, Event::Compact(_)))
    }

    /// The mouse's position and wheel.
    pub fn mouse(&self) -> Mouse {
        self.mouse
    }

    /// The finger that touches the picture. It is still returned in the frame in which it is
    /// lifted.
    ///
    /// Only a [compact](crate::Config::compact) game sees a finger. In other games, a finger acts
    /// as the mouse.
    pub fn touch(&self) -> Option<Touch> {
        self.finger.touch
    }

    /// The position of a tap in this frame. A tap is a finger that is lifted near the point where
    /// it came down.
    pub fn tap(&self) -> Option<Point> {
        self.finger.tap().filter(|_| !self.finger.is_second)
    }

    /// The direction of a swipe, as an arrow key. It is returned only in the frame in which the
    /// finger has moved far enough.
    pub fn swipe(&self) -> Option<Key> {
        self.finger.swipe
    }

    /// Where the player clicked or tapped in this frame. Use this for a button on the screen.
    pub fn click(&self) -> Option<Point> {
        self.tap().or(self.is_key_triggered(Key::MouseLeft).then_some(self.mouse.position))
    }

    /// The device that the player used last.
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

    /// All the events of this frame, in order. Use them when the order of two presses matters.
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
        next_change.map_or(self.is_held(modifier), |&it| it == Event::Up(modifier))
    }

    /// Returns the events that would change the state of `earlier` into the state of `self`.
    pub(crate) fn changes_since(&self, earlier: &Self) -> impl Iterator<Item = Event> {
        let ended = earlier.active.iter().filter(|event| !self.active.contains(event));
        let started = self.active.iter().filter(|event| !earlier.active.contains(event));
        let modes_of = |input: &Self| {
            let captured = Event::MouseCaptured(input.mouse.is_captured);
            [Event::Touchscreen(input.uses_touch), Event::Compact(input.compact), captured]
        };
        let (modes, old_modes) = (modes_of(self), modes_of(earlier));
        let modes = modes.into_iter().filter(move |mode| !old_modes.contains(mode));
        let modes = modes.chain(self.analogue.changes_since(&earlier.analogue));
        let lost_finger =
            earlier.touch().map(|it| Event::Touch(TouchPhase::Cancelled, it.position));
        ended.map(|event| event.opposite()).chain(started.copied()).chain(modes).chain(lost_finger)
    }
}

#[cfg(test)]
mod tests;
