//! Ready-made components for movement and collision.

use super::{Actor, Component, Context};
use crate::input::Key;
use crate::math::Circle;

/// A component that turns its actor and then moves it forward. Its update order is 10.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Mover {
    /// The speed in the direction in which the actor faces, in pixels per second.
    pub forward_speed: f32,
    /// The speed of turning counter-clockwise, in radians per second.
    pub angular_speed: f32,
}

impl Mover {
    /// Creates a mover with these speeds.
    pub fn new(forward_speed: f32, angular_speed: f32) -> Self {
        Self { forward_speed, angular_speed }
    }
}

impl Component for Mover {
    fn update(&mut self, context: &mut Context) {
        let (dt, actor) = (context.dt, context.actor());
        actor.rotation += self.angular_speed * dt;
        actor.position += actor.forward() * (self.forward_speed * dt);
    }

    fn update_order(&self) -> i32 {
        10
    }
}

/// A component that reads the keys and sets the speeds of its actor's [`Mover`]. Its update order
/// is 0, so a key has its effect in the frame in which it is pressed.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct InputComponent {
    /// The forward speed while a key is held, in pixels per second.
    pub forward_speed: f32,
    /// The turning speed while a key is held, in radians per second.
    pub angular_speed: f32,
    /// The keys that move forward. The default is Up and W.
    pub forward: &'static [Key],
    /// The keys that move backward. The default is Down and S.
    pub back: &'static [Key],
    /// The keys that turn counter-clockwise. The default is Left and A.
    pub counter_clockwise: &'static [Key],
    /// The keys that turn clockwise. The default is Right and D.
    pub clockwise: &'static [Key],
}

impl InputComponent {
    /// Creates a component that steers with the arrow keys or with W, A, S and D.
    pub fn new(forward_speed: f32, angular_speed: f32) -> Self {
        Self {
            forward_speed,
            angular_speed,
            forward: &[Key::Up, Key::W],
            back: &[Key::Down, Key::S],
            counter_clockwise: &[Key::Left, Key::A],
            clockwise: &[Key::Right, Key::D],
        }
    }
}

impl Component for InputComponent {
    fn update(&mut self, context: &mut Context) {
        let input = context.input;
        let on = |keys: &[Key]| f32::from(keys.iter().any(|&key| input.is_key_on(key)));
        if let Some(mover) = context.actor().get_mut::<Mover>() {
            mover.forward_speed = self.forward_speed * (on(self.forward) - on(self.back));
            mover.angular_speed =
                self.angular_speed * (on(self.counter_clockwise) - on(self.clockwise));
        }
    }

    fn update_order(&self) -> i32 {
        0
    }
}

/// A component that gives its actor a circle for collisions. See [`Actor::circle`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct CircleCollider {
    /// The radius in pixels, when the actor's scale is 1.
    pub radius: f32,
}

impl CircleCollider {
    /// Creates a collider with this radius.
    pub fn new(radius: f32) -> Self {
        Self { radius }
    }
}

impl Component for CircleCollider {}

impl Actor {
    /// Returns the circle of the actor's [`CircleCollider`], at the actor's current position and
    /// scale.
    pub fn circle(&self) -> Option<Circle> {
        Some(Circle::new(self.position, self.get::<CircleCollider>()?.radius * self.scale.abs()))
    }

    /// Returns whether both actors have a [`CircleCollider`] and the two circles touch.
    pub fn touches(&self, other: &Self) -> bool {
        self.circle().zip(other.circle()).is_some_and(|(own, other)| own.touches(other))
    }
}
