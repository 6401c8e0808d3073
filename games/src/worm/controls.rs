//! Turns keys and mouse into a command. Whichever was used last does the steering.

use gamelib::{Input, Key, Vec2};

use super::rules::{Command, Steer, TURN_RADIUS};

#[derive(Default)]
pub struct Controls {
    /// Where the mouse has sent the head.
    pub target: Option<Vec2>,
}

impl Controls {
    pub fn read(&mut self, input: &Input, head: Vec2) -> Command {
        let any_on = |keys: &[Key]| keys.iter().any(|&key| input.is_key_on(key));
        let (left, right) = (any_on(&[Key::Left, Key::A]), any_on(&[Key::Right, Key::D]));
        if left || right {
            self.target = None;
        } else if input.mouse().moved {
            self.target = Some(input.mouse().position.into());
        } else {
            // A resting pointer is let go on arrival, or the worm would circle into its own tail.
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
