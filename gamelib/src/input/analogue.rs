//! The positions of the sticks and the triggers.

use super::event::Event;
use super::gamepad::{Axis, FULL_AXIS, MOST_GAMEPADS};
use crate::math::Vec2;

/// The values are in thousandths, as in the events.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Analogue {
    pub(super) gamepads: [[i16; Axis::ALL.len()]; MOST_GAMEPADS as usize],
    pub(super) thumb_stick: [i16; 2],
}

impl Analogue {
    pub fn apply(&mut self, event: Event) {
        match event {
            Event::Axis(pad @ ..MOST_GAMEPADS, axis, value) => {
                self.gamepads[usize::from(pad)][axis as usize] = value;
            }
            Event::Gamepad(pad @ ..MOST_GAMEPADS, false) => {
                self.gamepads[usize::from(pad)].fill(0);
            }
            Event::ThumbStick(position) => self.thumb_stick = position,
            _ => {}
        }
    }

    pub fn axis(&self, gamepad: u8, axis: Axis) -> f32 {
        self.gamepads.get(usize::from(gamepad)).map_or(0.0, |axes| fraction(axes[axis as usize]))
    }

    pub fn thumb_stick(&self) -> Vec2 {
        Vec2::new(fraction(self.thumb_stick[0]), fraction(self.thumb_stick[1]))
    }

    /// Returns the events that would change `earlier` into `self`.
    pub fn changes_since(&self, earlier: &Self) -> Vec<Event> {
        let mut events = Vec::new();
        for (pad, (now, before)) in (0..).zip(self.gamepads.iter().zip(earlier.gamepads)) {
            for axis in Axis::ALL {
                if now[axis as usize] != before[axis as usize] {
                    events.push(Event::Axis(pad, axis, now[axis as usize]));
                }
            }
        }
        if self.thumb_stick != earlier.thumb_stick {
            events.push(Event::ThumbStick(self.thumb_stick));
        }
        events
    }
}

fn fraction(thousandths: i16) -> f32 {
    f32::from(thousandths.clamp(-FULL_AXIS, FULL_AXIS)) / f32::from(FULL_AXIS)
}
