//! The game's own components. Each has one job, and they run in this order:
//!
//! | order | components |
//! | --- | --- |
//! | 0 | the pilot's components set its [`Intent`] and the speeds of its `Mover` |
//! | 5 | [`Thruster`] pushes |
//! | 10 | `Mover` and [`Inertia`] move |
//! | 20 | [`Wrap`] brings the actor back onto the field |
//! | 100 | [`Gun`], [`Lifetime`] and [`Shield`] |

use std::time::Duration;

use gamelib::actor::{Actor, Component, Context, Mover};
use gamelib::{Circle, Vec2, kit::Timer};

use super::SIZE;

/// What the ship should do in this frame. The rules do not know who sets these values.
#[derive(Clone, Copy, Default)]
pub struct Intent {
    pub thrust: bool,
    pub reverse: bool,
    pub fire: bool,
}

impl Intent {
    fn of(actor: &Actor) -> Self {
        actor.get().copied().unwrap_or_default()
    }
}

impl Component for Intent {}

/// Newton's laws: a force changes the velocity, and the velocity changes the position.
pub struct Inertia {
    pub mass: f32,
    /// The velocity, in pixels per second.
    pub velocity: Vec2,
    /// The resisting force is `drag` times the speed.
    pub drag: f32,
    /// The sum of the forces in this frame.
    pub force: Vec2,
}

impl Inertia {
    /// Creates an inertia without drag, so that its actor never slows down.
    pub fn drifting(velocity: Vec2) -> Self {
        Self { mass: 1.0, velocity, drag: 0.0, force: Vec2::ZERO }
    }
}

impl Component for Inertia {
    fn update(&mut self, context: &mut Context) {
        let (force, dt) = (std::mem::take(&mut self.force) - self.velocity * self.drag, context.dt);
        self.velocity += force / self.mass * dt;
        context.actor().position += self.velocity * dt;
    }

    fn update_order(&self) -> i32 {
        10
    }
}

/// Pushes its actor's [`Inertia`] forwards or, more weakly, backwards.
pub struct Thruster {
    pub forward_force: f32,
    pub back_force: f32,
}

impl Component for Thruster {
    fn update(&mut self, context: &mut Context) {
        let intent = Intent::of(context.actor());
        let push = self.forward_force * f32::from(intent.thrust)
            - self.back_force * f32::from(intent.reverse);
        let force = context.actor().forward() * push;
        if let Some(inertia) = context.actor().get_mut::<Inertia>() {
            inertia.force += force;
        }
    }

    fn update_order(&self) -> i32 {
        5
    }
}

/// Whether the ship of either mode is driving forwards.
pub fn is_thrusting(ship: &Actor) -> bool {
    (ship.get::<Thruster>().is_some() && Intent::of(ship).thrust)
        || ship.get::<Mover>().is_some_and(|mover| mover.forward_speed > 0.0)
}

/// Moves an actor that leaves the field at one edge to the opposite edge.
#[derive(PartialEq)]
pub enum Wrap {
    /// The actor appears two pixels inside the opposite edge.
    Textbook,
    /// The edges are joined. The actor keeps its exact motion, and collides across an edge.
    Seamless,
}

impl Component for Wrap {
    fn update(&mut self, context: &mut Context) {
        const INSIDE: f32 = 2.0;
        let wrap = |at: f32, side: f32| match self {
            Self::Seamless => at.rem_euclid(side),
            Self::Textbook if at < 0.0 => side - INSIDE,
            Self::Textbook if at > side => INSIDE,
            Self::Textbook => at,
        };
        let position = &mut context.actor().position;
        *position = Vec2::new(wrap(position.x, SIZE.x), wrap(position.y, SIZE.y));
    }

    fn update_order(&self) -> i32 {
        20
    }
}

/// The shortest vector from one position to another. It may cross an edge of the field.
pub fn shortest_way(from: Vec2, to: Vec2) -> Vec2 {
    let shorten = |way: f32, side: f32| way - side * (way / side).round();
    Vec2::new(shorten(to.x - from.x, SIZE.x), shorten(to.y - from.y, SIZE.y))
}

/// Whether two actors' colliders touch. If both wrap seamlessly, they can touch across an edge.
pub fn collide(one: &Actor, other: &Actor) -> bool {
    let is_seamless = |actor: &Actor| actor.get() == Some(&Wrap::Seamless);
    match one.circle().zip(other.circle()) {
        Some((one_circle, other_circle)) if is_seamless(one) && is_seamless(other) => {
            let center = one.position + shortest_way(one.position, other.position);
            one_circle.touches(Circle { center, ..other_circle })
        }
        _ => one.touches(other),
    }
}

/// Fires whenever its actor's [`Intent`] says so and the cooldown has passed.
pub struct Gun {
    cooldown: Duration,
    wait: Timer,
    /// Makes a shot for the actor that fires it.
    shot: fn(&Actor) -> Actor,
}

impl Gun {
    pub fn new(cooldown: Duration, shot: fn(&Actor) -> Actor) -> Self {
        Self { cooldown, wait: Timer::default(), shot }
    }
}

impl Component for Gun {
    fn update(&mut self, context: &mut Context) {
        if self.wait.tick(context.dt) && Intent::of(context.actor()).fire {
            self.wait = self.cooldown.into();
            let shot = (self.shot)(context.actor());
            context.world.spawn(shot);
        }
    }
}

/// Kills its actor when the timer ends.
pub struct Lifetime(pub Timer);

impl Component for Lifetime {
    fn update(&mut self, context: &mut Context) {
        if self.0.tick(context.dt) {
            context.actor().kill();
        }
    }
}

/// Protects its actor from hits until the timer ends.
pub struct Shield(pub Timer);

impl Component for Shield {
    fn update(&mut self, context: &mut Context) {
        self.0.tick(context.dt);
    }
}
