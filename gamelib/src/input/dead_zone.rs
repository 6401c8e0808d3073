//! The dead zone of sticks and triggers.
//!
//! A stick that the player has released does not return exactly to its centre. So a small tilt
//! counts as none, and the rest of the range is stretched to begin at zero.

use super::analogue::Analogue;
use super::gamepad::FULL_AXIS;
use crate::math::Vec2;

/// A smaller tilt counts as none. It is in thousandths.
const DEAD_ZONE: f32 = 200.0;
/// A larger tilt counts as full, because many sticks do not reach the end of their range.
const FULL_TILT: f32 = 950.0;

/// Converts the positions that the devices report to the positions that a game gets.
pub(super) fn apply(raw: &Analogue) -> Analogue {
    let gamepad = |[left_x, left_y, right_x, right_y, left_trigger, right_trigger]: [i16; 6]| {
        let (left, right) = (stick([left_x, left_y]), stick([right_x, right_y]));
        [left[0], left[1], right[0], right[1], trigger(left_trigger), trigger(right_trigger)]
    };
    Analogue { gamepads: raw.gamepads.map(gamepad), thumb_stick: stick(raw.thumb_stick) }
}

/// The dead zone is a circle, so only the length changes and the direction stays the same.
fn stick(position: [i16; 2]) -> [i16; 2] {
    let length = Vec2::new(position[0].into(), position[1].into()).length();
    if length <= DEAD_ZONE {
        return [0; 2];
    }
    let fraction = (length.min(FULL_TILT) - DEAD_ZONE) / (FULL_TILT - DEAD_ZONE);
    position.map(|part| (f32::from(part) / length * fraction * f32::from(FULL_AXIS)).round() as i16)
}

fn trigger(position: i16) -> i16 {
    stick([position.max(0), 0])[0]
}
