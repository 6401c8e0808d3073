//! Turns keys, mouse and touch into a command. The device that was used last steers the worm.

use gamelib::{Input, Key, Vec2};

use super::rules::{Command, Steer, TURN_RADIUS};
use crate::ui::Playfield;

#[derive(Default)]
pub struct Controls {
    /// Where the mouse or a finger has sent the head.
    pub target: Option<Vec2>,
}

impl Controls {
    pub fn read(&mut self, input: &Input, head: Vec2, playfield: Playfield) -> Command {
        let any_on = |keys: &[Key]| keys.iter().any(|&key| input.is_key_on(key));
        let (left, right) = (any_on(&[Key::Left, Key::A]), any_on(&[Key::Right, Key::D]));
        let finger = input.touch().map(|touch| touch.position);
        if left || right {
            self.target = None;
        } else if let Some(at) = finger.or(input.mouse().moved.then_some(input.mouse().position)) {
            self.target = Some(playfield.to_world(at));
        } else {
            // The target is dropped on arrival. Otherwise the worm would circle it and hit its
            // tail.
            self.target.take_if(|target| target.distance(head) <= TURN_RADIUS);
        }
        let steer = match (left, right) {
            (true, false) => Steer::Left,
            (false, true) => Steer::Right,
            _ => self.target.map_or(Steer::Straight, Steer::Towards),
        };
        Command { steer, dash: any_on(&[Key::Space, Key::Up, Key::W, Key::MouseLeft]) }
    }
}
