//! Decides when the window captures the mouse. The player can always free it, whatever the game
//! asks for.

use crate::input::{Event, Key};

#[derive(Default)]
pub(super) struct CaptureRule {
    is_requested: bool,
    /// Whether the player has freed the mouse since the game began to ask for it.
    is_freed: bool,
    has_lost_focus: bool,
    /// A held key repeats, but only the first press of Escape frees the mouse.
    is_escape_held: bool,
    /// While another program has the keyboard, Escape cannot reach the window.
    pub has_lost_keyboard: bool,
}

impl CaptureRule {
    pub fn should_capture(&self) -> bool {
        self.is_requested && !self.is_freed && !self.has_lost_keyboard
    }

    pub fn request(&mut self, is_requested: bool) {
        if !std::mem::replace(&mut self.is_requested, is_requested) {
            self.is_freed = self.has_lost_focus;
        }
    }

    /// Follows the player's input. Returns the event, unless it is the click that captures the
    /// mouse again.
    pub fn filter(&mut self, event: Event) -> Option<Event> {
        match event {
            Event::Down(Key::Escape) => {
                self.is_freed |= !std::mem::replace(&mut self.is_escape_held, true)
            }
            Event::Up(Key::Escape) => self.is_escape_held = false,
            Event::Focus(false) => (self.is_freed, self.has_lost_focus) = (true, true),
            Event::Focus(true) => (self.has_lost_focus, self.has_lost_keyboard) = (false, false),
            Event::Down(key) if key.is_mouse_button() && self.is_requested && self.is_freed => {
                self.is_freed = false;
                return None;
            }
            _ => {}
        }
        Some(event)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const CLICK: Event = Event::Down(Key::MouseLeft);

    #[test]
    fn escape_and_a_lost_focus_free_the_mouse_until_a_click_that_the_game_does_not_get() {
        for events in [&[Event::Down(Key::Escape)][..], &[false, true].map(Event::Focus)] {
            let mut rule = CaptureRule::default();
            rule.request(true);
            assert!(rule.should_capture());
            assert!(events.iter().all(|&event| rule.filter(event) == Some(event)));
            rule.request(true);
            assert!(!rule.should_capture());
            assert_eq!([CLICK; 2].map(|click| rule.filter(click)), [None, Some(CLICK)]);
            assert!(rule.should_capture());
        }
    }

    #[test]
    fn a_game_that_resumes_captures_the_mouse_unless_its_window_is_in_the_background() {
        for (resume, captures) in
            [(Event::Down(Key::Escape), true), (CLICK, true), (Event::Focus(false), false)]
        {
            let mut rule = CaptureRule::default();
            rule.request(true);
            rule.filter(Event::Down(Key::Escape));
            rule.request(false);
            rule.filter(Event::Up(Key::Escape));
            assert_eq!(rule.filter(resume), Some(resume));
            rule.request(true);
            // Escape repeats if the player still holds it.
            rule.filter(resume);
            assert_eq!(rule.should_capture(), captures, "{resume:?}");
        }
    }
}
