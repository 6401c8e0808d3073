//! Turns the changes that a system reports into the events of gamepads 0 to 3.

use crate::input::{Axis, Button, Event, FULL_AXIS, MOST_GAMEPADS};

/// A stick presses a direction above the first limit, and releases it below the second limit. With
/// a single limit, a stick near that limit would press and release again and again.
const PRESS_TILT: f32 = 0.5;
const RELEASE_TILT: f32 = 0.4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Change {
    Plugged,
    Unplugged,
    Button(Button, bool),
    /// A stick is between −1 and 1, and a trigger is between 0 and 1. There is no dead zone yet.
    Tilt(Axis, f32),
}

/// A new device gets the lowest free number. A fifth device waits until a number is free.
#[derive(Default)]
pub(super) struct Slots([Option<Pad>; MOST_GAMEPADS as usize]);

struct Pad {
    device: usize,
    /// Each button that is down. If a stick is pressing the button, the entry has the stick's axis.
    held: Vec<(Button, Option<Axis>)>,
}

impl Slots {
    pub fn apply(&mut self, device: usize, change: Change) -> Vec<Event> {
        let own = self.0.iter().position(|pad| pad.as_ref().is_some_and(|it| it.device == device));
        let Some(slot) = own.or_else(|| self.0.iter().position(Option::is_none)) else {
            return Vec::new();
        };
        let number = slot as u8;
        if change == Change::Unplugged {
            return Vec::from_iter(self.0[slot].take().map(|_| Event::Gamepad(number, false)));
        }
        let pad = self.0[slot].get_or_insert(Pad { device, held: Vec::new() });
        let mut events = Vec::from_iter(own.is_none().then_some(Event::Gamepad(number, true)));
        match change {
            Change::Button(button, is_down) => {
                events.extend(pad.set(number, (button, None), is_down))
            }
            Change::Tilt(axis, tilt) => {
                let value = (tilt * f32::from(FULL_AXIS)).round() as i16;
                events.push(Event::Axis(number, axis, value));
                let (less, more) = match axis {
                    Axis::LeftX => (Button::Left, Button::Right),
                    Axis::LeftY => (Button::Up, Button::Down),
                    _ => return events,
                };
                let (behind, ahead) = if tilt < 0.0 { (more, less) } else { (less, more) };
                events.extend(pad.set(number, (behind, Some(axis)), false));
                if !(RELEASE_TILT..=PRESS_TILT).contains(&tilt.abs()) {
                    events.extend(pad.set(number, (ahead, Some(axis)), tilt.abs() > PRESS_TILT));
                }
            }
            Change::Plugged | Change::Unplugged => {}
        }
        events
    }
}

impl Pad {
    /// Adds or removes one entry of `held`. If this changes the button, it returns the event.
    fn set(&mut self, number: u8, entry: (Button, Option<Axis>), is_down: bool) -> Option<Event> {
        let (button, _) = entry;
        let was_down = self.held.iter().any(|held| held.0 == button);
        self.held.retain(|&held| held != entry);
        self.held.extend(is_down.then_some(entry));
        match (was_down, self.held.iter().any(|held| held.0 == button)) {
            (false, true) => Some(Event::ButtonDown(number, button)),
            (true, false) => Some(Event::ButtonUp(number, button)),
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn four_pads_keep_their_numbers_and_a_fifth_takes_a_freed_one() {
        let mut slots = Slots::default();
        let plugged = [10, 11, 12, 13, 14].map(|device| slots.apply(device, Change::Plugged));
        assert_eq!(plugged.concat(), [0, 1, 2, 3].map(|pad| Event::Gamepad(pad, true)));
        assert_eq!(slots.apply(11, Change::Unplugged), [Event::Gamepad(1, false)]);
        let (press, down) = (Change::Button(Button::A, true), |n| Event::ButtonDown(n, Button::A));
        assert_eq!(slots.apply(13, press), [down(3)]);
        assert_eq!(slots.apply(14, press), [Event::Gamepad(1, true), down(1)]);
    }

    #[test]
    fn every_axis_is_reported_and_only_the_left_stick_presses_directions() {
        let mut slots = Slots::default();
        slots.apply(7, Change::Plugged);
        let [left, right] =
            [Axis::LeftY, Axis::RightY].map(|it| slots.apply(7, Change::Tilt(it, -0.75)));
        assert_eq!(left, [Event::Axis(0, Axis::LeftY, -750), Event::ButtonDown(0, Button::Up)]);
        assert_eq!(right, [Event::Axis(0, Axis::RightY, -750)]);
    }

    #[test]
    fn a_stick_does_not_chatter_or_let_go_of_what_the_cross_holds() {
        let mut slots = Slots::default();
        slots.apply(0, Change::Plugged);
        let is_button = |event: &Event| !matches!(event, Event::Axis(..));
        let mut apply =
            |change| Vec::from_iter(slots.apply(0, change).into_iter().filter(is_button));
        let (tilt, cross) =
            (|x| Change::Tilt(Axis::LeftX, x), |it| Change::Button(Button::Left, it));
        let left = Event::ButtonDown(0, Button::Left);
        assert_eq!([-0.3, -0.51, -0.49, -0.51].map(tilt).map(&mut apply).concat(), [left]);
        assert_eq!([cross(true), tilt(0.0)].map(&mut apply).concat(), []);
        assert_eq!(apply(cross(false)), [left.opposite()]);
    }
}
