//! The controls of the billiard table and of the box.

use gamelib::Key;
use gamelib::kit::{Control, Controls};

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Left,
    Right,
    Up,
    Down,
    NextBall,
    Spin,
    Shoot,
    Stir,
    Freeze,
    Physics,
}

const PHYSICS: Control<Action> = Control::new(Action::Physics, "Physics", &[Key::Tab]).touch_hold();

pub const AT_TABLE: Controls<Action> = Controls::new(&[
    Control::new(Action::Left, "Aim left", &[Key::Left]).arrow(Key::Left),
    Control::new(Action::Right, "Aim right", &[Key::Right]).arrow(Key::Right),
    Control::new(Action::Up, "Power up", &[Key::Up]),
    Control::new(Action::Down, "Power down", &[Key::Down]),
    Control::new(Action::Shoot, "Shoot", &[Key::Space]).touch_lift(),
    Control::new(Action::NextBall, "Next ball", &[Key::Enter]).touch_hold(),
    Control::new(Action::Spin, "Spin", &[Key::Backspace, Key::MouseRight]),
    PHYSICS,
]);

pub const IN_BOX: Controls<Action> = Controls::new(&[
    Control::new(Action::Up, "More", &[Key::Up]).touch_hold(),
    Control::new(Action::Down, "Fewer", &[Key::Down]).touch_hold(),
    Control::new(Action::Stir, "Stir", &[Key::Space]),
    Control::new(Action::Freeze, "Freeze", &[Key::Enter]).touch_hold(),
    PHYSICS,
])
.hints(&[("Drag", "stir")])
.saved_as("box");

/// The name of an action while the player places the cue ball.
pub fn while_placing(action: Action) -> Option<&'static str> {
    let names = ["Move left", "Move right", "Move up", "Move down"];
    names.get(action as usize).copied().or((action == Action::Shoot).then_some("Put down"))
}
