//! Reads gamepads. Linux uses evdev, and Windows and macOS use gilrs.

#[cfg(target_os = "linux")]
mod evdev;
#[cfg(any(windows, target_os = "macos"))]
mod gilrs;
#[cfg(target_os = "linux")]
mod mapping;
mod slots;

#[cfg(target_os = "linux")]
use self::evdev::Devices;
#[cfg(any(windows, target_os = "macos"))]
use self::gilrs::Devices;
use crate::input::EventQueue;
use slots::Slots;

pub(super) struct Gamepads {
    devices: Devices,
    slots: Slots,
}

impl Gamepads {
    pub fn new() -> Self {
        Self { devices: Devices::new(), slots: Slots::default() }
    }

    pub fn poll(&mut self, queue: &mut EventQueue) {
        for (device, change) in self.devices.changes() {
            for event in self.slots.apply(device, change) {
                queue.push(event);
            }
        }
    }
}

#[cfg(not(any(windows, target_os = "macos", target_os = "linux")))]
struct Devices;

#[cfg(not(any(windows, target_os = "macos", target_os = "linux")))]
impl Devices {
    fn new() -> Self {
        Self
    }

    fn changes(&mut self) -> Vec<(usize, slots::Change)> {
        Vec::new()
    }
}
