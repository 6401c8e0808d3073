//! Stock components that move and collide.

use super::{Actor, Component, Context};
use crate::input::Key;
use crate::math::Circle;

/// Turns its actor and then moves it forward. Its update order is 10.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Mover {
    /// Pixels a second, the way the actor faces.
    pub forward_speed: f32,
    /// Radians a second, counter-clockwise.
    pub angular_speed: f32,
}

impl Mover {
    /// A mover with these speeds.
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

/// Sets the speeds of its actor's [`Mover`] from the keys. Its update order is 0, so a key acts in
/// the frame in which it is pressed.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct InputComponent {
    /// The forward speed while a key asks for it, in pixels a second.
    pub forward_speed: f32,
    /// The angular speed while a key asks for it, in radians a second.
    pub angular_speed: f32,
    /// Up and W, unless changed.
    pub forward: &'static [Key],
    /// Down and S, unless changed.
    pub back: &'static [Key],
    /// Left and A, unless changed.
    pub counter_clockwise: &'static [Key],
    /// Right and D, unless changed.
    pub clockwise: &'static [Key],
}

impl InputComponent {
    /// Steering by the arrows or W, A, S and D, at these speeds.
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

/// Gives its actor a [`Actor::circle`] to collide with.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct CircleCollider {
    /// In pixels, when the actor's scale is 1.
    pub radius: f32,
}

impl CircleCollider {
    /// A collider of this radius.
    pub fn new(radius: f32) -> Self {
        Self { radius }
    }
}

impl Component for CircleCollider {}

impl Actor {
    /// Where its [`CircleCollider`] is now, scaled with the actor.
    pub fn circle(&self) -> Option<Circle> {
        Some(Circle::new(self.position, self.get::<CircleCollider>()?.radius * self.scale.abs()))
    }

    /// Whether both actors have a [`CircleCollider`], and those touch.
    pub fn touches(&self, other: &Self) -> bool {
        self.circle().zip(other.circle()).is_some_and(|(own, other)| own.touches(other))
    }
}
