//! The controls of each mode.

use std::time::Duration;

use gamelib::Key;
use gamelib::kit::{Actions, Control, Controls};

use super::rules::Action::{self, HardDrop, Hold, Shift, SoftDrop, Turn};
use super::rules::Turn::{Clockwise, CounterClockwise};
use super::rules::{AutoRepeat, Mode, Side};

const LEFT: Control<Action> = Control::new(Shift(Side::Left), "Move left", &[Key::Left]);
const RIGHT: Control<Action> = Control::new(Shift(Side::Right), "Move right", &[Key::Right]);
const MODERN: Controls<Action> = Controls::new(&[
    LEFT.arrow(Key::Left),
    RIGHT.arrow(Key::Right),
    Control::new(Turn(Clockwise), "Turn", &[Key::Up, Key::X]).touch_hold(),
    Control::new(Turn(CounterClockwise), "Turn back", &[Key::Z, Key::Control, Key::Backspace])
        .touch_hold(),
    Control::new(SoftDrop, "Lower", &[Key::Down]).arrow(Key::Down),
    Control::new(HardDrop, "Drop", &[Key::Space]).touch_lift(),
    Control::new(Hold, "Hold", &[Key::C, Key::Shift, Key::Enter]).touch_hold(),
]);
const CLASSIC: Controls<Action> = Controls::new(&[
    LEFT.arrow(Key::Left),
    RIGHT.arrow(Key::Right),
    Control::new(Turn(CounterClockwise), "Turn", &[Key::Up]).touch_hold(),
    Control::new(HardDrop, "Drop", &[Key::Space, Key::Down]).touch_lift(),
]);

pub fn of(mode: Mode) -> Controls<Action> {
    if mode == Mode::Modern { MODERN } else { CLASSIC.saved_as("classic") }
}

/// The actions that held keys repeat in one frame.
pub fn held(player: &Actions<Action>, repeat: &mut AutoRepeat, elapsed: Duration) -> Vec<Action> {
    let sides = [Side::Left, Side::Right].into_iter();
    let pressed = sides.clone().find(|&side| player.is_triggered(Shift(side)));
    let held = Vec::from_iter(sides.filter(|&side| player.is_on(Shift(side))));
    let shifts = repeat.repeats(pressed, &held, elapsed).into_iter().map(Shift);
    shifts.chain(player.is_on(SoftDrop).then_some(SoftDrop)).collect()
}
