//! Turns keys, the mouse, gamepads and fingers into commands for the robots.

use gamelib::kit::{Control, Controls};
use gamelib::{Axis::*, Button, Framework, Key::*, Point, Vec2};

use super::rules::Command;

const RADIANS_PER_TICK: f32 = 0.04;
const RADIANS_PER_MOUSE_STEP: f32 = 0.0022;
const RADIANS_PER_DRAGGED_PIXEL: f32 = 0.007;

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Walk(i8, i8),
    Look(i8, i8),
    Gun,
    Jump,
    Dash,
    Missiles,
    Lock,
}

use Action::*;

#[rustfmt::skip]
pub const CONTROLS: Controls<Action> = Controls::new(&[
    Control::new(Walk(0, -1), "Walk up", &[W]).other_players(&[Up]).stick(Up),
    Control::new(Walk(-1, 0), "Walk left", &[A]).other_players(&[Left]).stick(Left),
    Control::new(Walk(0, 1), "Walk down", &[S]).other_players(&[Down]).stick(Down),
    Control::new(Walk(1, 0), "Walk right", &[D]).other_players(&[Right]).stick(Right),
    Control::new(Look(-1, 0), "Look left", &[Q]).other_players(&[Comma]).axis(RightX, -1.0),
    Control::new(Look(1, 0), "Look right", &[E]).other_players(&[Period]).axis(RightX, 1.0),
    Control::new(Look(0, -1), "Look up", &[R]).other_players(&[I]).axis(RightY, -1.0),
    Control::new(Look(0, 1), "Look down", &[F]).other_players(&[M]).axis(RightY, 1.0),
    Control::new(Gun, "Gun", &[G, MouseLeft]).other_players(&[K]).axis(RightTrigger, 1.0).touch_hold(),
    Control::new(Jump, "Jump", &[Space]).other_players(&[Enter]).buttons(&[Button::A]).touch_hold(),
    Control::new(Dash, "Dash", &[LeftShift]).other_players(&[RightShift])
        .buttons(&[Button::B, Button::LeftShoulder]).touch_hold(),
    Control::new(Missiles, "Missiles", &[H, MouseRight]).other_players(&[L])
        .axis(LeftTrigger, 1.0).touch_hold(),
    Control::new(Lock, "Lock", &[T, MouseMiddle]).other_players(&[O])
        .buttons(&[Button::Y, Button::RightShoulder]).touch_hold(),
]).hints(&[("Mouse", "look")]);

/// Reads one player. `finger` remembers where a finger was on the picture in the previous frame.
pub fn read(people: usize, player: usize, finger: &mut Option<(Point, Point)>) -> Command {
    let input = Framework::instance().input();
    let actions = CONTROLS.players(people).read_player(&input, player);
    let stick = |way: fn(i8, i8) -> Action| {
        Vec2::new(actions.between(way(-1, 0), way(1, 0)), actions.between(way(0, -1), way(0, 1)))
    };
    let mut look = stick(Look) * RADIANS_PER_TICK;
    if player == 0 {
        look += Vec2::from(input.mouse().motion) * RADIANS_PER_MOUSE_STEP;
        let previous = std::mem::replace(finger, input.touch().map(|it| (it.start, it.position)));
        if let Some(((_, from), (_, to))) = previous.zip(*finger).filter(|(a, b)| a.0 == b.0) {
            look += Vec2::from(to - from) * RADIANS_PER_DRAGGED_PIXEL;
        }
    }
    Command {
        walk: stick(Walk),
        look,
        fires: actions.is_on(Gun),
        jumps: actions.is_on(Jump),
        dashes: actions.is_triggered(Dash),
        launches: actions.is_triggered(Missiles),
        toggles_lock: actions.is_triggered(Lock),
    }
}

/// Returns a heading, and a list of a player's keys.
pub fn summary(player: usize) -> [String; 2] {
    let name = |action| CONTROLS.name_of(action, player).unwrap_or("?");
    let [gun, missiles, jump, dash, lock] = [Gun, Missiles, Jump, Dash, Lock].map(name);
    let [up, left, down, right] = [Walk(0, -1), Walk(-1, 0), Walk(0, 1), Walk(1, 0)].map(name);
    let keys = format!("Gun {gun}  Missiles {missiles}  Lock {lock}\nJump {jump}  Dash {dash}");
    [format!("Walk {up} {left} {down} {right}"), keys]
}
