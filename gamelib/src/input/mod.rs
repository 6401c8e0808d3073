//! Keys, mouse and typed text, as one frame sees them.
//!
//! The state is built from events and not by asking which keys are down, because a quick tap is
//! over before the next frame asks.

mod hangul;
mod key;
mod queue;
mod text_field;

use std::collections::BTreeMap;
use std::time::Duration;

pub use key::Key;
pub(crate) use queue::EventQueue;
pub use text_field::TextField;

use crate::math::Point;

/// How long a key is held before it repeats, and the time between repeats.
const REPEAT_DELAY: Duration = Duration::from_millis(300);
const REPEAT_INTERVAL: Duration = Duration::from_micros(66_666);

/// Something that the player did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A key or button went down.
    Down(Key),
    /// A key or button came up.
    Up(Key),
    /// The mouse moved to this framebuffer pixel.
    Mouse(Point),
    /// The wheel turned by this many notches, away from the player.
    Wheel(i32),
    /// A character was typed.
    Text(char),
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
    events: Vec<Event>,
    repeats: Vec<Key>,
    mouse: Mouse,
}

impl Input {
    /// Moves on to the next frame, in which `events` happened, `elapsed` after the last.
    pub fn advance(&mut self, events: &[Event], elapsed: Duration) {
        self.events.clear();
        self.repeats.clear();
        let last_position = self.mouse.position;
        self.mouse.wheel = 0;
        for &event in events {
            let changes_something = match event {
                Event::Down(key) if self.held.contains_key(&key) => false,
                Event::Down(key) => self.held.insert(key, REPEAT_DELAY + elapsed).is_none(),
                Event::Up(key) => self.held.remove(&key).is_some(),
                Event::Text(character) => !character.is_control(),
                Event::Mouse(position) => {
                    std::mem::replace(&mut self.mouse.position, position) != position
                }
                Event::Wheel(notches) => {
                    self.mouse.wheel = self.mouse.wheel.saturating_add(notches);
                    true
                }
            };
            if changes_something {
                self.events.push(event);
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

    /// Whether the key is down, or was tapped within this frame.
    pub fn is_key_on(&self, key: Key) -> bool {
        self.held.contains_key(&key) || self.is_key_triggered(key)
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

    /// The mouse.
    pub fn mouse(&self) -> Mouse {
        self.mouse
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

    pub(crate) fn held_keys(&self) -> impl Iterator<Item = Key> {
        self.held.keys().copied()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FRAME: Duration = Duration::from_nanos(16_666_667);

    #[test]
    fn a_tap_is_on_for_one_frame_only() {
        let mut input = Input::default();
        input.advance(&[Event::Down(Key::A), Event::Up(Key::A)], FRAME);
        assert!(input.is_key_on(Key::A) && input.is_key_triggered(Key::A));
        assert!(input.is_key_released(Key::A));
        input.advance(&[], FRAME);
        assert!(!input.is_key_on(Key::A) && !input.is_key_released(Key::A));
    }

    #[test]
    fn a_held_key_triggers_once_and_repeats_at_our_own_rate() {
        let mut input = Input::default();
        let mut frames_with = |seen: fn(&Input, Key) -> bool| -> Vec<i32> {
            input = Input::default();
            // The system sends its own repeats, here on every frame.
            let mut step = |_: &i32| {
                input.advance(&[Event::Down(Key::Left)], FRAME);
                seen(&input, Key::Left)
            };
            (0..30).filter(&mut step).collect()
        };
        assert_eq!(frames_with(Input::is_key_triggered), [0]);
        assert_eq!(frames_with(Input::is_key_repeated), [0, 18, 22, 26]);
    }

    #[test]
    fn control_characters_are_not_text() {
        let mut input = Input::default();
        input.advance(&['안', '\u{8}', 'a'].map(Event::Text), FRAME);
        assert_eq!(input.typed_text(), "안a");
    }

    #[test]
    fn key_names_are_read_in_any_case() {
        assert_eq!(Key::from_name("mouseLEFT"), Some(Key::MouseLeft));
        assert_eq!(Key::from_name("7").map(Key::name), Some("7"));
    }
}
