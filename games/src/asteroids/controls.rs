//! Maps keys to the ship's actions. Only these components connect a ship to the keyboard.

use gamelib::Key;
use gamelib::actor::{Actor, Component, Context, InputComponent};

use super::rules::{Handling, Intent};

/// The thrust button is W instead of Up, so that one thumb can turn while the other thrusts.
pub const ON_SCREEN: [(Key, &str); 6] = [
    (Key::Left, "Turn left"),
    (Key::Right, "Turn right"),
    (Key::Down, "Back"),
    (Key::W, "Thrust"),
    (Key::Space, "Fire"),
    (Key::Escape, "Pause"),
];

/// Gives the player control of a new ship. The library's `InputComponent` drives its `Mover`.
pub fn by_keys(ship: Actor, handling: Handling) -> Actor {
    ship.with(InputComponent::new(handling.speed, handling.turning_speed)).with(IntentKeys)
}

/// Sets its actor's [`Intent`] from the keys, before any other component reads the intent.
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
