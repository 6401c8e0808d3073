//! One moving circle: when it will touch another, and how the two then bounce.

use gamelib::math::Contact;
use gamelib::{Circle, Vec2};

/// Two bodies that approach at less than this share of their speed do not collide. Such a slow
/// approach could be a rounding error, and a bounce would not remove it.
const MIN_CLOSING_SHARE: f32 = 1e-4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Body {
    pub position: Vec2,
    pub velocity: Vec2,
    pub radius: f32,
    pub mass: f32,
}

impl Body {
    /// An immovable point. It stands for the point of a wall that a body hits.
    pub fn fixed_point(position: Vec2) -> Self {
        Self { position, velocity: Vec2::ZERO, radius: 0.0, mass: f32::INFINITY }
    }

    pub fn circle(&self) -> Circle {
        Circle { center: self.position, radius: self.radius }
    }

    /// This body `ticks` later, if it hits nothing.
    pub fn after(&self, ticks: f32) -> Self {
        Self { position: self.position + self.velocity * ticks, ..*self }
    }

    /// How long until the distance of the centres is the sum of the radii, if it ever is.
    ///
    /// That is the smaller root `t` of `|apart + t·drift|² = reach²`.
    #[inline]
    pub fn time_to_touch(&self, other: &Self) -> Option<f32> {
        let (apart, drift) = (other.position - self.position, other.velocity - self.velocity);
        let (reach, miss) = (self.radius + other.radius, apart.cross(drift));
        let discriminant = drift.dot(drift) * reach * reach - miss * miss;
        let closing = -apart.dot(drift);
        if discriminant.min(closing) <= 0.0 {
            return None;
        }
        // The square root of the discriminant is `reach` times the closing speed at the touch.
        let root = discriminant.sqrt();
        if root.min(closing)
            <= MIN_CLOSING_SHARE * reach * (self.velocity.length() + other.velocity.length())
        {
            return None;
        }
        Some(((apart.dot(apart) - reach * reach) / (closing + root)).max(0.0))
    }

    /// Bounces two bodies that touch. Returns the contact and the speed that they met at.
    ///
    /// The force acts along the contact angle, so only that part of each velocity changes:
    /// the impulse is `(1 + restitution) · closing speed / (1/m₁ + 1/m₂)`.
    pub fn bounce(&mut self, other: &mut Self, restitution: f32) -> (Contact, f32) {
        // Rounding may leave a tiny gap between the bodies, so a larger circle finds the contact.
        let bridge = Circle::new(other.position, 2.0 * self.position.distance(other.position));
        let mut contact = self.circle().contact(bridge).expect("it reaches well past this centre");
        (contact.point, contact.depth) = (self.position + contact.normal * self.radius, 0.0);

        let closing = (self.velocity - other.velocity).dot(contact.normal).max(0.0);
        let impulse = (1.0 + restitution) * closing / (1.0 / self.mass + 1.0 / other.mass);
        self.velocity -= contact.normal * (impulse / self.mass);
        other.velocity += contact.normal * (impulse / other.mass);
        (contact, closing)
    }
}

/// What a body runs into: another body or a wall, by its index.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Obstacle {
    Body(usize),
    Wall(usize),
}
