//! Actors and components: things in a game, put together from reusable behaviours.
//!
//! While a component runs it is lifted out of its actor, so it can be handed the whole world to
//! change. That is why game code needs no `Rc<RefCell<_>>`; the price is that a component cannot
//! find itself with [`Actor::get`].
//!
//! ```
//! use gamelib::actor::{Actor, ActorId, Component, Context, Mover, World};
//!
//! /// Turns its actor towards another, and gives up when that one is gone.
//! struct Chase(ActorId);
//!
//! impl Component for Chase {
//!     fn update(&mut self, context: &mut Context) {
//!         let prey = context.world.get(self.0).map(|prey| prey.position);
//!         let hunter = context.actor();
//!         match prey {
//!             Some(prey) => hunter.rotation = (prey - hunter.position).angle(),
//!             None => hunter.kill(),
//!         }
//!     }
//! }
//!
//! let mut world = World::new();
//! let mouse = world.spawn(Actor::at((100.0, 0.0)));
//! let cat = world.spawn(Actor::at((0.0, 0.0)).with(Mover::new(60.0, 0.0)).with(Chase(mouse)));
//! world.update(&gamelib::Input::default(), 0.5);
//! assert_eq!(world.get(cat).unwrap().position.x, 30.0);
//! ```

mod motion;
mod sprites;
#[cfg(test)]
mod tests;
mod world;

use std::any::Any;

pub use motion::{CircleCollider, InputComponent, Mover};
pub use sprites::{AnimatedSprite, SpriteComponent};
pub use world::{ActorId, Context, World};

use crate::math::Vec2;
use crate::raster::Canvas;

/// The update order and the draw order of a component that does not choose its own.
const DEFAULT_ORDER: i32 = 100;

/// One behaviour or one picture of an actor. Every method is optional.
pub trait Component: Any {
    /// Runs once a frame while the actor is active.
    fn update(&mut self, _context: &mut Context) {}

    /// Within an actor, lower orders update first, and equal ones as they were added.
    fn update_order(&self) -> i32 {
        DEFAULT_ORDER
    }

    /// Runs once a frame unless the actor is dead.
    fn draw(&self, _actor: &Actor, _canvas: &mut Canvas) {}

    /// Across the world, lower orders are drawn first, and equal ones as they were spawned.
    fn draw_order(&self) -> i32 {
        DEFAULT_ORDER
    }
}

/// Whether an actor takes part.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum State {
    /// Updated and drawn.
    #[default]
    Active,
    /// Drawn but not updated.
    Paused,
    /// Hidden at once, and removed when the update ends.
    Dead,
}

/// A thing in a [`World`]: a place, and components.
pub struct Actor {
    /// Where its middle is.
    pub position: Vec2,
    /// In radians, counter-clockwise from facing right.
    pub rotation: f32,
    /// Multiplies the size of its sprites and colliders.
    pub scale: f32,
    /// Whether it takes part.
    pub state: State,
    /// A slot is empty while its component runs.
    components: Vec<Option<Box<dyn Component>>>,
    is_sorted: bool,
}

impl Actor {
    /// An active actor without components, facing right.
    pub fn at(position: impl Into<Vec2>) -> Self {
        let (position, components) = (position.into(), Vec::new());
        Self {
            position,
            rotation: 0.0,
            scale: 1.0,
            state: State::Active,
            components,
            is_sorted: true,
        }
    }

    /// The same actor with this rotation.
    pub fn rotated(self, rotation: f32) -> Self {
        Self { rotation, ..self }
    }

    /// The same actor with this scale.
    pub fn scaled(self, scale: f32) -> Self {
        Self { scale, ..self }
    }

    /// The same actor with one more component.
    pub fn with(mut self, component: impl Component) -> Self {
        self.add(component);
        self
    }

    /// Adds a component. Added during the actor's own update, it first runs in the next.
    pub fn add(&mut self, component: impl Component) {
        self.components.push(Some(Box::new(component)));
        self.is_sorted = false;
    }

    /// Its first component of type `T`.
    pub fn get<T: Component>(&self) -> Option<&T> {
        self.components.iter().flatten().find_map(|it| (&**it as &dyn Any).downcast_ref())
    }

    /// Its first component of type `T`, to change.
    pub fn get_mut<T: Component>(&mut self) -> Option<&mut T> {
        self.components
            .iter_mut()
            .flatten()
            .find_map(|it| (&mut **it as &mut dyn Any).downcast_mut())
    }

    /// The way it faces: `(cos θ, −sin θ)`.
    pub fn forward(&self) -> Vec2 {
        Vec2::from_angle(self.rotation)
    }

    /// Sets the state to [`State::Dead`].
    pub fn kill(&mut self) {
        self.state = State::Dead;
    }

    fn is_alive(&self) -> bool {
        self.state != State::Dead
    }
}
