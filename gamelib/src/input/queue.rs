//! Events that have arrived from a window and wait for a frame.

use std::collections::VecDeque;

use super::Event;

#[derive(Default)]
pub(crate) struct EventQueue(VecDeque<Event>);

impl EventQueue {
    pub fn push(&mut self, event: Event) {
        if let (Some(Event::Mouse(_)), Event::Mouse(_)) = (self.0.back(), event) {
            self.0.pop_back();
        }
        self.0.push_back(event);
    }

    /// The events for one frame. A frame can show a key triggered only once, and the mouse in only
    /// one place, so a second tap or a move after a click waits for the next frame.
    pub fn take_frame(&mut self) -> Vec<Event> {
        let is_click = |event: &Event| matches!(event, Event::Down(key) if key.is_mouse_button());
        let mut frame = Vec::new();
        while let Some(event) = self.0.pop_front_if(|event| match event {
            Event::Down(_) => !frame.contains(event),
            Event::Mouse(_) => !frame.iter().any(is_click),
            _ => true,
        }) {
            frame.push(event);
        }
        frame
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::Key;
    use crate::math::Point;

    #[test]
    fn two_quick_taps_trigger_in_two_frames() {
        let tap = [Event::Down(Key::Up), Event::Up(Key::Up)];
        let mut queue = EventQueue::default();
        tap.iter().chain(&tap).for_each(|&event| queue.push(event));
        assert_eq!([queue.take_frame(), queue.take_frame()], [tap, tap]);
    }

    #[test]
    fn a_click_is_seen_where_it_was_made() {
        let at = |x| Event::Mouse(Point::new(x, 0));
        let mut queue = EventQueue::default();
        [at(1), at(2), Event::Down(Key::MouseLeft), at(3)].into_iter().for_each(|e| queue.push(e));
        assert_eq!(queue.take_frame(), [at(2), Event::Down(Key::MouseLeft)]);
    }
}
