//! Maps the keys and axes of a Linux device to our buttons and axes.
//!
//! Every maker numbers them differently, so the mapping comes from SDL's table of gamepads. A row
//! of that table has an identifier, a name and a list of entries. For example, `a:b1` means that A
//! is button 1, `leftx:a0` names axis 0, and `dpup:h0.1` names direction 1 of hat 0. A *hat* is a
//! D-pad that reports two axes.

#[cfg(test)]
mod tests;

use std::ops::Range;

use super::slots::Change;
use crate::input::{Axis, Button};

const TABLE: &str = include_str!("../../../../assets/gamepads/gamecontrollerdb.txt");

// These codes are from the kernel's `input-event-codes.h`.
pub(super) const JOYSTICK_BUTTONS: Range<u16> = 0x120..0x140;
const RX_AXIS: u16 = 0x03;
const HAT_AXES: Range<u16> = 0x10..0x18;

/// The entries for a gamepad that is not in the table. Here `k` is followed by the kernel's code
/// for a key. Where a button has two entries, the second is for a simple USB gamepad that reports
/// itself as a joystick.
const DEFAULT_ENTRIES: &str = "a:k130,a:k122,b:k131,b:k121,x:k123,y:k120,back:k13a,back:k128,\
    start:k13b,start:k129,leftshoulder:k136,leftshoulder:k124,rightshoulder:k137,\
    rightshoulder:k125,dpup:k220,dpdown:k221,dpleft:k222,dpright:k223,dpup:h0.1,dpright:h0.2,\
    dpdown:h0.4,dpleft:h0.8,leftx:a0,lefty:a1,lefttrigger:k138,lefttrigger:k126,\
    righttrigger:k139,righttrigger:k127";
/// The other axes of such a gamepad. Here `c` is followed by the kernel's code for an axis. If the
/// gamepad has no RX axis, Z and RZ are its right stick and not its triggers.
const ENTRIES_WITH_RX: &str = "rightx:c3,righty:c4,lefttrigger:c2,righttrigger:c5";
const ENTRIES_WITHOUT_RX: &str = "rightx:c2,righty:c5,lefttrigger:ca,righttrigger:c9";
/// The drivers for Sony and Nintendo name X and Y by their position. Other drivers swap the two.
const VENDORS_BY_POSITION: [u16; 2] = [0x054C, 0x057E];

/// What the kernel reports about a device.
#[derive(Clone, Default)]
pub(super) struct Description {
    pub bus: u16,
    pub vendor: u16,
    pub product: u16,
    pub version: u16,
    pub name: String,
    /// The codes of its keys, in rising order.
    pub keys: Vec<u16>,
    /// The code of each axis, in rising order, with its least and its greatest value.
    pub axes: Vec<(u16, [i32; 2])>,
}

#[derive(Clone, Copy)]
enum Source {
    Key(u16),
    /// The code of an axis, and its values when it is released and when it is fully pressed.
    Axis {
        code: u16,
        released: f32,
        pressed: f32,
    },
}

#[derive(Clone, Copy)]
enum Target {
    Button(Button),
    /// An axis, and its values when the source is released and when the source is fully pressed.
    Axis(Axis, [f32; 2]),
}

struct Binding {
    source: Source,
    target: Target,
    /// What this binding adds to its axis now. For example, two buttons can be the halves of one
    /// axis.
    tilt: f32,
}

pub(super) struct Mapping(Vec<Binding>);

impl Mapping {
    /// A row in `players_rows` overrides the table.
    pub fn new(device: &Description, players_rows: &str) -> Self {
        let x_and_y = match VENDORS_BY_POSITION.contains(&device.vendor) {
            true => "x:k134,y:k133",
            false => "x:k133,y:k134",
        };
        let has_rx = device.axes.iter().any(|axis| axis.0 == RX_AXIS);
        let axes = if has_rx { ENTRIES_WITH_RX } else { ENTRIES_WITHOUT_RX };
        let row = find_row(device, players_rows).or_else(|| find_row(device, TABLE));
        let entries = row.map_or(format!("{DEFAULT_ENTRIES},{x_and_y},{axes}"), String::from);
        let binding = |entry: &str| {
            let (target, source) = entry.split_once(':')?;
            let (source, target) = (device.source(source.trim())?, target_named(target.trim())?);
            Some(Binding { source, target, tilt: 0.0 })
        };
        Self(entries.split(',').filter_map(binding).collect())
    }

    pub fn key_changed(&mut self, key: u16, is_down: bool) -> Vec<Change> {
        self.changes(|source| match source {
            Source::Key(code) if code == key => Some(is_down.into()),
            _ => None,
        })
    }

    pub fn axis_moved(&mut self, axis: u16, value: i32) -> Vec<Change> {
        self.changes(|source| match source {
            Source::Axis { code, released, pressed } if code == axis => {
                Some((value as f32 - released) / (pressed - released))
            }
            _ => None,
        })
    }

    /// `pressure` returns how far a source is pressed, from 0 to 1, or `None` if it has not
    /// changed.
    fn changes(&mut self, pressure: impl Fn(Source) -> Option<f32>) -> Vec<Change> {
        let (mut changes, mut moved) = (Vec::new(), Vec::new());
        for Binding { source, target, tilt } in &mut self.0 {
            let Some(pressure) = pressure(*source) else { continue };
            match *target {
                Target::Button(button) => changes.push(Change::Button(button, pressure > 0.5)),
                Target::Axis(axis, [released, pressed]) => {
                    *tilt = released + (pressed - released) * pressure.clamp(0.0, 1.0);
                    moved.push(axis);
                }
            }
        }
        moved.dedup();
        changes.extend(moved.into_iter().map(|axis| Change::Tilt(axis, self.tilt(axis))));
        changes
    }

    fn tilt(&self, axis: Axis) -> f32 {
        let bindings =
            self.0.iter().filter(|it| matches!(it.target, Target::Axis(of, _) if of == axis));
        bindings.map(|binding| binding.tilt).sum::<f32>().clamp(-1.0, 1.0)
    }
}

/// Returns the entries of the device's row. If there is no exact match, a row for another version
/// of the device is used.
fn find_row<'a>(device: &Description, rows: &'a str) -> Option<&'a str> {
    // Digits 4 to 7 of an identifier are a checksum of the name, which most rows leave out.
    let (id, with_version, without_version) = (device.identifier(), 8..32, 8..24);
    let find = |digits: Range<usize>| {
        // If a device has two rows, the later row is used.
        rows.lines().rev().find_map(|row| {
            let (row_id, rest) = row.trim().split_once(',')?;
            let is_same = |digits: Range<usize>| {
                row_id.get(digits.clone()).is_some_and(|it| it.eq_ignore_ascii_case(&id[digits]))
            };
            let is_for_linux = !rest.contains("platform:") || rest.contains("platform:Linux");
            (is_same(0..4) && is_same(digits.clone()) && is_for_linux)
                .then_some(rest.split_once(',')?.1)
        })
    };
    find(with_version).or_else(|| find(without_version))
}

/// Parses the part of an entry before the colon. For an axis, `+` or `-` selects one half of its
/// range.
fn target_named(name: &str) -> Option<Target> {
    if let Some(axis) = Axis::from_name(name.trim_start_matches(['+', '-'])) {
        let ends = match (axis, name.as_bytes()[0]) {
            (Axis::LeftTrigger | Axis::RightTrigger, _) | (_, b'+') => [0.0, 1.0],
            (_, b'-') => [0.0, -1.0],
            _ => [-1.0, 1.0],
        };
        return Some(Target::Axis(axis, ends));
    }
    Some(Target::Button(match name {
        "a" => Button::A,
        "b" => Button::B,
        "x" => Button::X,
        "y" => Button::Y,
        "back" => Button::Select,
        "start" => Button::Start,
        "leftshoulder" => Button::LeftShoulder,
        "rightshoulder" => Button::RightShoulder,
        "dpup" => Button::Up,
        "dpdown" => Button::Down,
        "dpleft" => Button::Left,
        "dpright" => Button::Right,
        _ => return None,
    }))
}

impl Description {
    /// SDL's identifier, which is 16 bytes in hexadecimal. Without a vendor, it contains the name.
    fn identifier(&self) -> String {
        let words = [self.bus, 0, self.vendor, 0, self.product, 0, self.version, 0];
        let mut bytes = words.map(u16::to_le_bytes).concat();
        if self.vendor == 0 {
            bytes[4..].fill(0);
            bytes[4..15].iter_mut().zip(self.name.bytes()).for_each(|(to, from)| *to = from);
        }
        bytes.iter().map(|byte| format!("{byte:02x}")).collect()
    }

    /// Parses the part of an entry after the colon. For an axis, `+` or `-` selects one half of its
    /// range, and `~` reverses it.
    fn source(&self, text: &str) -> Option<Source> {
        let (kind, number) = text.trim_matches(['+', '-', '~']).split_at_checked(1)?;
        match kind {
            "k" => u16::from_str_radix(number, 16).ok().map(Source::Key),
            "c" => self.part_of_axis(u16::from_str_radix(number, 16).ok()?, [0.0, 1.0]),
            "b" => {
                // SDL numbers the keys from the first joystick button upwards, and then the lower
                // keys.
                let first = self.keys.partition_point(|&key| key < JOYSTICK_BUTTONS.start);
                let (lower, higher) = self.keys.split_at(first);
                higher.iter().chain(lower).nth(number.parse().ok()?).copied().map(Source::Key)
            }
            "a" => {
                let mut axes = self.axes.iter().filter(|(code, _)| !HAT_AXES.contains(code));
                let mut ends = match text.as_bytes()[0] {
                    b'+' => [0.5, 1.0],
                    b'-' => [0.5, 0.0],
                    _ => [0.0, 1.0],
                };
                if text.ends_with('~') {
                    ends.reverse();
                }
                self.part_of_axis(axes.nth(number.parse().ok()?)?.0, ends)
            }
            "h" => {
                let (hat, direction) = number.split_once('.')?;
                let is_there =
                    |&x: &u16| self.axes.iter().any(|&(code, _)| code == x || code == x + 1);
                let x = HAT_AXES.step_by(2).filter(is_there).nth(hat.parse().ok()?)?;
                match direction {
                    "1" => self.part_of_axis(x + 1, [0.5, 0.0]),
                    "2" => self.part_of_axis(x, [0.5, 1.0]),
                    "4" => self.part_of_axis(x + 1, [0.5, 1.0]),
                    "8" => self.part_of_axis(x, [0.5, 0.0]),
                    _ => None,
                }
            }
            _ => None,
        }
    }

    /// `ends` are the released and the pressed position, as fractions of the axis's whole range.
    fn part_of_axis(&self, code: u16, ends: [f32; 2]) -> Option<Source> {
        let [least, most] = self.axes.iter().find(|axis| axis.0 == code)?.1.map(|end| end as f32);
        let [released, pressed] = ends.map(|fraction| least + fraction * (most - least));
        (least < most).then_some(Source::Axis { code, released, pressed })
    }
}
