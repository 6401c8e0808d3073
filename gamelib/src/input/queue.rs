//! The queue in which events from a window or a page wait for a frame.
//!
//! The queue also corrects what systems report. It drops the repeats of a held key. It releases all
//! keys when the window loses the focus. It finds the letter on a key from the text that the key
//! typed. It gives sticks their dead zone, and reports each stick only once in a frame.

use std::collections::VecDeque;

use super::analogue::Analogue;
use super::dead_zone;
use super::event::Event;
use super::key::Key;
use super::touch::TouchPhase;

#[derive(Default)]
pub(crate) struct EventQueue {
    waiting: VecDeque<Event>,
    /// The events that are still in effect: held keys and buttons, connected gamepads and a lost
    /// focus.
    active: Vec<Event>,
    /// The key that the latest event pressed or repeated.
    typing: Option<Key>,
    /// Whether the latest press was of the left mouse button.
    pub has_clicked: bool,
    /// The sticks and triggers as the devices report them, without a dead zone.
    raw_analogue: Analogue,
    /// The sticks and triggers as the latest frame got them.
    sent_analogue: Analogue,
}

impl EventQueue {
    pub fn push(&mut self, event: Event) {
        let typing = self.typing.take();
        if event.is_press() {
            self.has_clicked = event == Event::Down(Key::MouseLeft);
        }
        self.raw_analogue.apply(event);
        match event {
            Event::Axis(..) | Event::ThumbStick(_) => {}
            Event::Down(key) => {
                self.typing = Some(key);
                self.activate(event);
            }
            // The system reports gamepads to every window, even to a window in the background.
            Event::ButtonDown(..) if self.active.contains(&Event::Focus(false)) => {}
            Event::ButtonDown(..) | Event::Gamepad(_, true) => self.activate(event),
            Event::Focus(false) => {
                self.raw_analogue.thumb_stick = [0; 2];
                self.deactivate(Event::is_press);
                self.activate(event);
            }
            Event::Gamepad(pad, false) => self.deactivate(
                |it| matches!(it, Event::ButtonDown(of, _) | Event::Gamepad(of, _) if of == pad),
            ),
            Event::Up(_) | Event::ButtonUp(..) | Event::Focus(true) => {
                self.deactivate(|it| it == event.opposite());
            }
            Event::Text(typed) => {
                let letter = typing.and_then(|key| non_us_letter(key, typed, self.is_shifted()));
                self.waiting.extend(letter.map(Event::Letter).into_iter().chain([event]));
            }
            Event::Mouse(_) => {
                self.waiting.pop_back_if(|last| matches!(last, Event::Mouse(_)));
                self.waiting.push_back(event);
            }
            Event::Touch(TouchPhase::Moved, _) => {
                self.waiting.pop_back_if(|last| matches!(last, Event::Touch(TouchPhase::Moved, _)));
                self.waiting.push_back(event);
            }
            Event::MouseMotion(distance) => match self.waiting.back_mut() {
                Some(Event::MouseMotion(earlier)) => *earlier += distance,
                _ => self.waiting.push_back(event),
            },
            _ => self.waiting.push_back(event),
        }
    }

    fn activate(&mut self, event: Event) {
        if !self.active.contains(&event) {
            self.active.push(event);
            self.waiting.push_back(event);
        }
    }

    fn deactivate(&mut self, is_over: impl Fn(Event) -> bool) {
        self.waiting.extend(self.active.extract_if(.., |it| is_over(*it)).map(Event::opposite));
    }

    fn is_shifted(&self) -> bool {
        self.active.iter().flat_map(|event| event.keys()).any(|key| key == Key::Shift)
    }

    pub fn is_any_held(&self) -> bool {
        self.active.iter().copied().any(Event::is_press)
    }

    /// Whether an event waits, or the player holds a key or a stick.
    pub fn has_input(&self) -> bool {
        let is_tilted = [self.analogue(), self.sent_analogue] != [Analogue::default(); 2];
        !self.waiting.is_empty() || self.is_any_held() || is_tilted
    }

    /// The sticks and triggers as the next frame gets them.
    fn analogue(&self) -> Analogue {
        match self.active.contains(&Event::Focus(false)) {
            true => Analogue::default(),
            false => dead_zone::apply(&self.raw_analogue),
        }
    }

    /// A new game is told about the gamepads and the focus, but not about the key that started it.
    pub fn reset_for_new_game(&mut self) {
        self.waiting = self.active.iter().copied().filter(|&event| !event.is_press()).collect();
        self.sent_analogue = Analogue::default();
    }

    /// Takes the events for one frame.
    ///
    /// In one frame a key can be triggered only once, and the mouse or a finger has only one
    /// position. So a second tap, or a move after a click, stays in the queue for the next frame.
    pub fn take_frame(&mut self) -> Vec<Event> {
        let is_click = |event: &Event| matches!(event, Event::Down(key) if key.is_mouse_button());
        let mut frame = Vec::new();
        while let Some(event) = self.waiting.pop_front_if(|event| match event {
            Event::Down(_) | Event::ButtonDown(..) => !frame.contains(event),
            Event::Mouse(_) => !frame.iter().any(is_click),
            Event::Touch(..) => !frame.iter().any(|it| matches!(it, Event::Touch(..))),
            _ => true,
        }) {
            frame.push(event);
        }
        let analogue = self.analogue();
        frame.extend(analogue.changes_since(&std::mem::replace(&mut self.sent_analogue, analogue)));
        frame
    }
}

/// Returns the character for an [`Event::Letter`], if the key typed something different from the
/// same key on a US keyboard.
fn non_us_letter(key: Key, typed: char, is_shifted: bool) -> Option<char> {
    let small = typed.to_ascii_lowercase();
    let letter = if is_shifted { typed.to_ascii_uppercase() } else { small };
    let is_elsewhere = key.us_letter() != Some(small).filter(char::is_ascii_lowercase);
    (typed.is_ascii_graphic() && (is_elsewhere || letter != typed)).then_some(letter)
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::Event::*;
    use super::*;
    use crate::input::{self, Button, Input, TextField};
    use crate::math::Point;

    fn queue_of(events: &[Event]) -> EventQueue {
        let mut queue = EventQueue::default();
        events.iter().for_each(|&event| queue.push(event));
        queue
    }

    fn input_of(events: &[Event]) -> Input {
        let mut input = Input::default();
        input.advance(&queue_of(events).take_frame(), Duration::ZERO);
        input
    }

    #[test]
    fn two_quick_taps_trigger_in_two_frames() {
        let tap = [Down(Key::Up), Up(Key::Up)];
        let mut queue = queue_of(&[tap, tap].concat());
        assert_eq!([queue.take_frame(), queue.take_frame()], [tap, tap]);
    }

    #[test]
    fn a_click_is_seen_where_it_was_made() {
        let at = |x| Mouse(Point::new(x, 0));
        let mut queue = queue_of(&[at(1), at(2), Down(Key::MouseLeft), at(3)]);
        assert_eq!(queue.take_frame(), [at(2), Down(Key::MouseLeft)]);
    }

    #[test]
    fn a_lost_focus_releases_everything_and_keeps_the_gamepads_out() {
        let [a, b] = [Button::A, Button::B].map(|button| ButtonDown(1, button));
        let mut queue = queue_of(&[Down(Key::W), a, Focus(false), b, Focus(false)]);
        assert_eq!(queue.take_frame(), [Down(Key::W), a, Up(Key::W), a.opposite(), Focus(false)]);
    }

    #[test]
    fn a_gamepad_that_is_pulled_out_lets_go_of_its_own_buttons() {
        let [first, second] = [0, 1].map(|pad| ButtonDown(pad, Button::Left));
        let mut queue = queue_of(&[Gamepad(0, true), Gamepad(1, true), first, second]);
        queue.take_frame();
        queue.push(Gamepad(0, false));
        assert_eq!(queue.take_frame(), [Gamepad(0, false), first.opposite()]);
    }

    #[test]
    fn the_next_game_hears_of_gamepads_but_not_of_a_key_that_is_still_held() {
        let mut queue = queue_of(&[Gamepad(2, true), Down(Key::Enter)]);
        queue.reset_for_new_game();
        queue.push(Down(Key::Enter));
        assert_eq!(queue.take_frame(), [Gamepad(2, true)]);
    }

    #[test]
    fn a_stick_has_a_round_dead_zone_and_moves_once_in_a_frame() {
        let stick = |x, y| [Axis(1, input::Axis::RightX, x), Axis(1, input::Axis::RightY, y)];
        let mut queue = queue_of(&stick(120, -160));
        assert!(!queue.has_input() && queue.take_frame().is_empty());
        // The length 575 is halfway between 200 and 950.
        for (raw, expected) in [((345, -460), (300, -400)), ((1000, 1000), (707, 707))] {
            let mut queue = queue_of(&[stick(900, 0), stick(raw.0, raw.1)].concat());
            assert_eq!(queue.take_frame(), stick(expected.0, expected.1));
            assert!(queue.has_input() && queue.take_frame().is_empty());
        }
        let trigger = |value| Axis(0, input::Axis::LeftTrigger, value);
        let mut queue = queue_of(&[trigger(960), ThumbStick([-1000, 0])]);
        assert_eq!(queue.take_frame(), [trigger(1000), ThumbStick([-1000, 0])]);
    }

    #[test]
    fn a_stick_returns_to_zero_without_the_focus_or_its_gamepad() {
        let tilt = |value| Axis(0, input::Axis::LeftY, value);
        let mut queue = queue_of(&[Gamepad(0, true), tilt(1000), ThumbStick([0, 1000])]);
        queue.take_frame();
        for (event, changes) in [
            (Focus(false), &[tilt(0), ThumbStick([0, 0])][..]),
            (Focus(true), &[tilt(1000)]),
            (Gamepad(0, false), &[tilt(0)]),
        ] {
            queue.push(event);
            assert_eq!(queue.take_frame(), [&[event], changes].concat());
        }
    }

    #[test]
    fn the_motions_of_a_captured_mouse_add_up() {
        let by = |x, y| MouseMotion(Point::new(x, y));
        assert_eq!(queue_of(&[by(3, -1), by(4, -5)]).take_frame(), [by(7, -6)]);
    }

    #[test]
    fn a_letter_follows_the_layout_and_without_latin_letters_the_place() {
        for (key, typed, letter) in [
            (Key::R, 'r', Some('r')),
            (Key::W, 'z', Some('z')),
            (Key::Semicolon, 'm', Some('m')),
            (Key::M, ',', None),
            (Key::R, 'к', Some('r')),
            (Key::R, 'R', Some('r')),
        ] {
            let presses = Vec::from_iter(input_of(&[Down(key), Text(typed)]).presses());
            assert_eq!(presses, [(key, letter)], "{typed}");
        }
        assert_eq!(input_of(&[Down(Key::R), Text('r')]).events(), [Down(Key::R), Text('r')]);
    }

    #[test]
    fn hangul_follows_shift_and_not_caps_lock() {
        let typed = |events: &[Event]| {
            let mut field = TextField::new(9);
            field.update(&input_of(events));
            field.text()
        };
        let (hangul, shift) = (Down(TextField::HANGUL_KEY), Down(Key::LeftShift));
        assert_eq!(typed(&[hangul, Down(Key::R), Text('R')]), "ㄱ");
        assert_eq!(typed(&[hangul, shift, Down(Key::R), Text('r')]), "ㄲ");
        assert_eq!(typed(&[hangul, shift, Down(Key::R), Text('R')]), "ㄲ");
        assert_eq!(typed(&[Down(Key::R), Text('R')]), "R");
    }
}
