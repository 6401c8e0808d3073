//! Reads gamepads on Windows and macOS, through gilrs.

use ::gilrs::ev::filter::axis_dpad_to_button;
use ::gilrs::{self as system, EventType, Filter, Gilrs, GilrsBuilder};

use super::slots::Change;
use crate::input::{Axis, Button};

pub(super) struct Devices {
    gilrs: Option<Gilrs>,
    /// The gamepads that were connected at the start. gilrs sends no event for them.
    present: Vec<(usize, Change)>,
}

impl Devices {
    pub fn new() -> Self {
        // The default filters would add a second dead zone to ours.
        let gilrs =
            GilrsBuilder::new().with_default_filters(false).set_update_state(false).build().ok();
        let pads = gilrs.iter().flat_map(Gilrs::gamepads);
        Self { present: pads.map(|(id, _)| (id.into(), Change::Plugged)).collect(), gilrs }
    }

    pub fn changes(&mut self) -> Vec<(usize, Change)> {
        let mut changes = std::mem::take(&mut self.present);
        while let Some(gilrs) = &mut self.gilrs
            && let Some(event) = gilrs.next_event().filter_ev(&axis_dpad_to_button, gilrs)
        {
            gilrs.update(&event);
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
        EventType::AxisChanged(system::Axis::LeftStickX, x, _) => Change::Tilt(Axis::LeftX, x),
        EventType::AxisChanged(system::Axis::LeftStickY, up, _) => Change::Tilt(Axis::LeftY, -up),
        EventType::AxisChanged(system::Axis::RightStickX, x, _) => Change::Tilt(Axis::RightX, x),
        EventType::AxisChanged(system::Axis::RightStickY, up, _) => Change::Tilt(Axis::RightY, -up),
        // gilrs calls the shoulder buttons "triggers", and the real triggers "triggers 2".
        EventType::ButtonChanged(system::Button::LeftTrigger2, pull, _) => {
            Change::Tilt(Axis::LeftTrigger, pull)
        }
        EventType::ButtonChanged(system::Button::RightTrigger2, pull, _) => {
            Change::Tilt(Axis::RightTrigger, pull)
        }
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
