//! The ship's controls. Only this component connects a ship to the player.

use gamelib::actor::{Actor, Component, Context, Mover};
use gamelib::kit::{Control, Controls};
use gamelib::{Axis, Key};

use super::rules::{Handling, Intent};

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Left,
    Right,
    Thrust,
    Reverse,
    Fire,
}

/// Thrust is not on the thumb stick, so that one thumb can turn while the other thumb thrusts.
pub const CONTROLS: Controls<Action> = Controls::new(&[
    Control::new(Action::Left, "Turn left", &[Key::Left, Key::A]).stick(Key::Left),
    Control::new(Action::Right, "Turn right", &[Key::Right, Key::D]).stick(Key::Right),
    Control::new(Action::Thrust, "Thrust", &[Key::Up, Key::W])
        .axis(Axis::RightTrigger, 1.0)
        .touch_hold(),
    Control::new(Action::Reverse, "Reverse", &[Key::Down, Key::S]).stick(Key::Down),
    Control::new(Action::Fire, "Fire", &[Key::Space]).touch_hold(),
]);

/// Gives the player control of a new ship.
pub fn by_keys(ship: Actor, handling: Handling) -> Actor {
    ship.with(Player(handling))
}

/// Sets its actor's [`Intent`] and drives its `Mover`, before any other component reads them.
struct Player(Handling);

impl Component for Player {
    fn update(&mut self, context: &mut Context) {
        let (player, ship) = (CONTROLS.read(context.input), context.actor());
        let [thrust, reverse, fire] =
            [Action::Thrust, Action::Reverse, Action::Fire].map(|it| player.is_on(it));
        if let Some(intent) = ship.get_mut() {
            *intent = Intent { thrust, reverse, fire };
        }
        if let Some(mover) = ship.get_mut::<Mover>() {
            mover.forward_speed = self.0.speed * (f32::from(thrust) - f32::from(reverse));
            mover.angular_speed =
                self.0.turning_speed * player.between(Action::Right, Action::Left);
        }
    }

    fn update_order(&self) -> i32 {
        0
    }
}
