//! Reads gamepads on Windows and macOS, through gilrs.

use ::gilrs::{self as system, EventType, Gilrs};

use super::slots::{Axis, Change};
use crate::input::Button;

pub(super) struct Devices {
    gilrs: Option<Gilrs>,
    /// The gamepads that were connected at the start. gilrs sends no event for them.
    present: Vec<(usize, Change)>,
}

impl Devices {
    pub fn new() -> Self {
        let gilrs = Gilrs::new().ok();
        let pads = gilrs.iter().flat_map(Gilrs::gamepads);
        Self { present: pads.map(|(id, _)| (id.into(), Change::Plugged)).collect(), gilrs }
    }

    pub fn changes(&mut self) -> Vec<(usize, Change)> {
        let mut changes = std::mem::take(&mut self.present);
        while let Some(event) = self.gilrs.as_mut().and_then(Gilrs::next_event) {
            changes.extend(change_of(event.event).map(|change| (event.id.into(), change)));
        }
        changes
    }
}

fn change_of(event: EventType) -> Option<Change> {
    Some(match event {
        EventType::Connected => Change::Plugged,
        EventType::Disconnected => Change::Unplugged,
        EventType::ButtonPressed(pressed, _) => Change::Button(button(pressed)?, true),
        EventType::ButtonReleased(released, _) => Change::Button(button(released)?, false),
        EventType::AxisChanged(system::Axis::LeftStickX, x, _) => Change::Tilt(Axis::StickX, x),
        EventType::AxisChanged(system::Axis::LeftStickY, up, _) => Change::Tilt(Axis::StickY, -up),
        _ => return None,
    })
}

fn button(button: system::Button) -> Option<Button> {
    Some(match button {
        system::Button::South => Button::A,
        system::Button::East => Button::B,
        system::Button::West => Button::X,
        system::Button::North => Button::Y,
        system::Button::LeftTrigger => Button::LeftShoulder,
        system::Button::RightTrigger => Button::RightShoulder,
        system::Button::Select => Button::Select,
        system::Button::Start => Button::Start,
        system::Button::DPadUp => Button::Up,
        system::Button::DPadDown => Button::Down,
        system::Button::DPadLeft => Button::Left,
        system::Button::DPadRight => Button::Right,
        _ => return None,
    })
}
