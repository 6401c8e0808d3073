//! Actors and components. An actor is an object in a game, and each of its components adds one
//! behaviour.
//!
//! While a component runs, it is temporarily removed from its actor. The component can then get
//! mutable access to the whole world, so game code does not need `Rc<RefCell<_>>`. The disadvantage
//! is that a component cannot find itself with [`Actor::get`].
//!
//! ```
//! use gamelib::actor::{Actor, ActorId, Component, Context, Mover, World};
//!
//! /// Turns its actor towards a target. It kills its actor when the target no longer exists.
//! struct Chase(ActorId);
//!
//! impl Component for Chase {
//!     fn update(&mut self, context: &mut Context) {
//!         let target = context.world.get(self.0).map(|target| target.position);
//!         let hunter = context.actor();
//!         match target {
//!             Some(target) => hunter.rotation = (target - hunter.position).angle(),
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

/// The default update order and draw order of a component.
const DEFAULT_ORDER: i32 = 100;

/// One behaviour or one picture of an actor. All methods are optional.
pub trait Component: Any {
    /// Updates the component. It is called in every frame while the actor is active.
    fn update(&mut self, _context: &mut Context) {}

    /// Returns a number that orders the updates within one actor. Lower numbers are updated first.
    /// Components with equal numbers are updated in the order in which they were added.
    fn update_order(&self) -> i32 {
        DEFAULT_ORDER
    }

    /// Draws the component. It is called in every frame, unless the actor is dead.
    fn draw(&self, _actor: &Actor, _canvas: &mut Canvas) {}

    /// Returns a number that orders the drawing in the whole world. Lower numbers are drawn first.
    /// If the numbers are equal, the older actor is drawn first.
    fn draw_order(&self) -> i32 {
        DEFAULT_ORDER
    }
}

/// Says whether an actor is updated and drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum State {
    /// The actor is updated and drawn.
    #[default]
    Active,
    /// The actor is drawn, but it is not updated.
    Paused,
    /// The actor is hidden immediately, and it is removed at the end of the update.
    Dead,
}

/// An object in a [`World`]. It has a position and a list of components.
pub struct Actor {
    /// The position of the centre.
    pub position: Vec2,
    /// The rotation in radians. At 0 the actor faces right, and positive angles turn
    /// counter-clockwise.
    pub rotation: f32,
    /// The factor by which the sprites and colliders of the actor are scaled.
    pub scale: f32,
    /// Whether the actor is updated and drawn.
    pub state: State,
    /// A slot is empty while its component runs.
    components: Vec<Option<Box<dyn Component>>>,
    is_sorted: bool,
}

impl Actor {
    /// Creates an active actor that faces right and has no components.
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

    /// Sets the rotation, and returns the actor.
    pub fn rotated(self, rotation: f32) -> Self {
        Self { rotation, ..self }
    }

    /// Sets the scale, and returns the actor.
    pub fn scaled(self, scale: f32) -> Self {
        Self { scale, ..self }
    }

    /// Adds a component, and returns the actor.
    pub fn with(mut self, component: impl Component) -> Self {
        self.add(component);
        self
    }

    /// Adds a component. If you add it during the actor's own update, the component first runs in
    /// the next update.
    pub fn add(&mut self, component: impl Component) {
        self.components.push(Some(Box::new(component)));
        self.is_sorted = false;
    }

    /// Returns the actor's first component of type `T`.
    pub fn get<T: Component>(&self) -> Option<&T> {
        self.components.iter().flatten().find_map(|it| (&**it as &dyn Any).downcast_ref())
    }

    /// Returns a mutable reference to the actor's first component of type `T`.
    pub fn get_mut<T: Component>(&mut self) -> Option<&mut T> {
        self.components
            .iter_mut()
            .flatten()
            .find_map(|it| (&mut **it as &mut dyn Any).downcast_mut())
    }

    /// Returns the direction in which the actor faces: `(cos θ, −sin θ)`, where θ is the rotation.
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
