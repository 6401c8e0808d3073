//! Turns keys, mouse and touch into a command. The device that was used last steers the worm.

use gamelib::kit::{Control, Controls};
use gamelib::{Input, Key, TouchPhase, Vec2};

use super::rules::{Command, Steer, TURN_RADIUS};
use super::view;

/// A finger that moves less than this many pixels is only resting.
const RESTING_DISTANCE: f32 = 12.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Left,
    Right,
    Dash,
    Path,
}

pub const CONTROLS: Controls<Action> = Controls::new(&[
    Control::new(Action::Left, "Turn left", &[Key::Left, Key::A]).arrow(Key::Left),
    Control::new(Action::Right, "Turn right", &[Key::Right, Key::D]).arrow(Key::Right),
    Control::new(Action::Dash, "Dash", &[Key::Space, Key::Up, Key::W, Key::MouseLeft]).touch_hold(),
    Control::new(Action::Path, "Show path", &[Key::Tab]).touch_hold(),
])
.hints(&[("Mouse", "steer"), ("Drag", "steer")]);

#[derive(Default)]
pub struct Steering {
    /// Where the mouse or a finger has sent the head.
    pub target: Option<Vec2>,
    /// Where a resting finger is, after the head has arrived there.
    reached: Option<Vec2>,
}

impl Steering {
    pub fn read(&mut self, input: &Input, head: Vec2) -> Command {
        let (player, to_world) = (CONTROLS.read(input), |at| view::playfield().to_world(at));
        let (left, right) = (player.is_on(Action::Left), player.is_on(Action::Right));
        let finger = input.touch().map(|touch| to_world(touch.position));
        self.reached
            .take_if(|reached| finger.is_none_or(|it| it.distance(*reached) > RESTING_DISTANCE));
        // A target is dropped on arrival. Otherwise the worm would circle it and bite its tail.
        let has_arrived = |target: &Vec2| target.distance(head) <= TURN_RADIUS;
        self.reached = self.reached.or(finger.filter(has_arrived));
        let is_cancelled = input.touch().is_some_and(|touch| touch.phase == TouchPhase::Cancelled);
        self.target = match finger {
            _ if left || right || is_cancelled => None,
            Some(finger) => self.reached.is_none().then_some(finger),
            None if input.mouse().moved => Some(to_world(input.mouse().position)),
            None => self.target.filter(|target| !has_arrived(target)),
        };
        let steer = match (left, right) {
            (true, false) => Steer::Left,
            (false, true) => Steer::Right,
            _ => self.target.map_or(Steer::Straight, Steer::Towards),
        };
        Command { steer, dash: player.is_on(Action::Dash) }
    }
}
