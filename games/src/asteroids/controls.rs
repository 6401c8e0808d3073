//! Which key does what. These components are all that ties a ship to the keyboard.

use gamelib::Key;
use gamelib::actor::{Actor, Component, Context, InputComponent};

use super::rules::{Handling, Intent};

/// W and not Up, so that one thumb turns while the other thrusts.
pub const ON_SCREEN: [(Key, &str); 6] = [
    (Key::Left, "Turn left"),
    (Key::Right, "Turn right"),
    (Key::Down, "Back"),
    (Key::W, "Thrust"),
    (Key::Space, "Fire"),
    (Key::Escape, "Pause"),
];

/// Hands a new ship to the player. The stock `InputComponent` works its `Mover`.
pub fn by_keys(ship: Actor, handling: Handling) -> Actor {
    ship.with(InputComponent::new(handling.speed, handling.turning_speed)).with(IntentKeys)
}

/// Sets its actor's [`Intent`] from the keys, before anything acts on it.
struct IntentKeys;

impl Component for IntentKeys {
    fn update(&mut self, context: &mut Context) {
        let input = context.input;
        let any_on = |keys: &[Key]| keys.iter().any(|&key| input.is_key_on(key));
        if let Some(intent) = context.actor().get_mut::<Intent>() {
            *intent = Intent {
                thrust: any_on(&[Key::Up, Key::W]),
                reverse: any_on(&[Key::Down, Key::S]),
                fire: any_on(&[Key::Space]),
            };
        }
    }

    fn update_order(&self) -> i32 {
        0
    }
}
