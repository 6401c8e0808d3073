//! The positions of the table and of the shot's controls on the screen.

use gamelib::kit::Camera;
use gamelib::ui::FINGER;
use gamelib::{Framework, Point, Rect};

use super::rules::table::TABLE;
use crate::ui::{is_compact, room_below};

/// On a phone, the scores and the shot's controls share a bar of this height above the table.
const BAR_HEIGHT: i32 = FINGER + 4;
/// The width of the scores in that bar, in pixels.
const SCORES_WIDTH: i32 = 170;

pub fn table() -> Camera {
    let room = room_below(BAR_HEIGHT);
    crate::ui::playfield(TABLE, Rect { height: room.height - 12, ..room })
}

/// On a phone, the tray of pocketed balls is below the table.
pub fn tray_center() -> Point {
    let screen = Framework::instance().bounds();
    if is_compact() {
        Point::new(screen.center().x, screen.height - 21)
    } else {
        Point::new(380, 42)
    }
}

pub fn power_meter() -> Rect {
    match is_compact() {
        true => Rect::new(SCORES_WIDTH, 24, spin_button().x - SCORES_WIDTH - 12, 22),
        false => Rect::new(110, 533, 300, 22),
    }
}

/// Where a click or a finger sets the power.
pub fn power_target() -> Rect {
    let meter = power_meter().inset(-8);
    if is_compact() { Rect { y: 0, height: BAR_HEIGHT, ..meter } } else { meter }
}

pub fn spin_button() -> Rect {
    match is_compact() {
        true => Rect::new(Framework::instance().bounds().width - FINGER - 4, 2, FINGER, FINGER),
        false => Rect::new(590, 526, 170, 36),
    }
}
