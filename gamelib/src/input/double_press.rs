//! Recognises the second half of a double click or a double press.
//!
//! Many people press twice when once is enough. If the first press has closed a screen, the second
//! press must not act on the next screen.

use std::time::Duration;

use super::event::Event;
use super::key::Key;
use super::touch::is_near;
use crate::math::Point;

/// The longest time between the two clicks of a double click. This is the default of Windows.
pub(crate) const DOUBLE_CLICK_TIME: Duration = Duration::from_millis(500);
const DOUBLE_PRESS_TIME: Duration = Duration::from_millis(300);

/// The consumed click and the consumed key, each with the time left for a second press.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct DoublePress {
    first_click: Option<(Point, Duration)>,
    first_key: Option<(Key, Duration)>,
    /// The position of a second click in this frame.
    pub second_click: Option<Point>,
    /// The key that was pressed for the second time in this frame.
    pub second_key: Option<Key>,
}

impl DoublePress {
    pub fn next_frame(&mut self, elapsed: Duration) {
        *self = Self {
            first_click: self
                .first_click
                .and_then(|(at, left)| Some((at, left.checked_sub(elapsed)?))),
            first_key: self
                .first_key
                .and_then(|(key, left)| Some((key, left.checked_sub(elapsed)?))),
            ..Self::default()
        };
    }

    /// Starts to wait for the second half of a click or a key press that was consumed.
    pub fn expect(&mut self, click: Option<Point>, key: Option<Key>) {
        let (click, key) = (click.or(self.second_click.take()), key.or(self.second_key.take()));
        self.first_click = click.map(|at| (at, DOUBLE_CLICK_TIME)).or(self.first_click);
        self.first_key = key.map(|key| (key, DOUBLE_PRESS_TIME)).or(self.first_key);
    }

    pub fn is_waiting(&self) -> bool {
        self.first_click.is_some() || self.first_key.is_some()
    }

    pub fn is_second_click(&self, at: Point) -> bool {
        self.first_click.is_some_and(|(first, _)| is_near(first, at))
    }

    /// Returns whether `event` is the second press. Another key, or a typed letter, ends the wait.
    pub fn check_key(&mut self, event: Event) -> bool {
        if !event.is_press() {
            let is_other = |key: Key| matches!(event, Event::Text(typed) if typed > ' ' && key.us_letter().is_none());
            self.first_key.take_if(|(first, _)| is_other(*first));
            return false;
        }
        self.first_key.take_if(|(first, _)| event.keys().all(|key| key != *first));
        self.second_key = self.first_key.map(|(key, _)| key);
        self.second_key.is_some()
    }
}
