//! Moves a character through a 3D world.

use glam::Vec3;

use super::collision_mesh::CollisionMesh;
use super::geometry::{Segment, nearest_point};

/// A surface is *ground* if it is no steeper than 50 degrees. These are the cosine and the tangent.
const GROUND_COSINE: f32 = 0.642_787_6;
const GROUND_TANGENT: f32 = 1.191_753_6;
const LEVEL_ROOF_COSINE: f32 = 0.97;
/// A capsule stays this share of its radius away from a surface. Otherwise it would catch on the
/// edges between the triangles of a flat floor.
const SKIN: f32 = 0.005;
/// One move can slide along this many surfaces.
const MAX_SLIDES: usize = 4;

/// An upright cylinder with round ends, which is the usual shape of a character.
///
/// It slides along walls, and walks up and down slopes of up to 50 degrees. It climbs steps that are
/// lower than a third of its radius. It cannot pass through a triangle, however fast it is.
///
/// ```
/// use gamelib::kit::{Capsule, CollisionMesh};
/// use gamelib::three_d::{Mat4, Mesh, vec3};
/// let walls = CollisionMesh::from_meshes([(&Mesh::plane(10.0, 10.0), Mat4::IDENTITY)]);
/// let (mut hero, dt) = (Capsule::new(vec3(0.0, 2.0, 0.0), 0.4, 1.8), 1.0 / 60.0);
/// while !hero.is_on_ground() {
///     hero.velocity.y -= 10.0 * dt;
///     hero.advance(&walls, dt);
/// }
/// assert!(hero.position.y < 0.01);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Capsule {
    /// The lowest point, where the feet are. Do not put the capsule inside a wall.
    pub position: Vec3,
    /// The velocity in units per second. Add the gravity yourself.
    pub velocity: Vec3,
    radius: f32,
    height: f32,
    is_on_ground: bool,
}

impl Capsule {
    /// Makes a capsule that does not move. `height` includes the round ends, so a capsule whose
    /// height is twice its radius is a ball. The radius is at least 0.001.
    pub fn new(position: Vec3, radius: f32, height: f32) -> Self {
        let radius = radius.max(0.001);
        let height = height.max(2.0 * radius);
        Self { position, velocity: Vec3::ZERO, radius, height, is_on_ground: false }
    }

    /// Returns the point in the middle of the capsule.
    pub fn center(&self) -> Vec3 {
        self.position + Vec3::Y * self.height / 2.0
    }

    /// Whether the capsule stood on something after the last [`advance`](Self::advance).
    pub fn is_on_ground(&self) -> bool {
        self.is_on_ground
    }

    /// Returns the distance from the capsule's surface to a point. It is negative inside.
    pub fn distance_to(&self, point: Vec3) -> f32 {
        nearest_point(self.axis(), point).distance(point) - self.radius
    }

    /// Moves the capsule for `dt` seconds. The part of the velocity that points into a wall, the
    /// ground or a ceiling is removed. A velocity that is not finite becomes zero.
    pub fn advance(&mut self, walls: &CollisionMesh, dt: f32) {
        if !(self.velocity * dt).length_squared().is_finite() {
            return self.velocity = Vec3::ZERO;
        }
        let (step, was_walking) = (self.velocity * dt, self.is_on_ground && self.velocity.y <= 0.0);
        self.move_sideways(walls, step.with_y(0.0));
        self.is_on_ground = self.rise_or_fall(walls, Vec3::Y * step.y);
        if was_walking && !self.is_on_ground {
            self.follow_ground(walls, step.with_y(0.0).length() * GROUND_TANGENT);
        }
        if self.is_on_ground {
            self.velocity.y = 0.0;
        }
    }

    fn move_sideways(&mut self, walls: &CollisionMesh, wanted: Vec3) {
        let mut motion = wanted;
        for _ in 0..MAX_SLIDES {
            let Some(mut normal) = self.move_until_contact(walls, &mut motion) else { return };
            if normal.y < GROUND_COSINE {
                // A steep slope acts as a vertical wall, so that the capsule cannot climb it.
                normal = normal.with_y(0.0).normalize_or_zero();
                self.velocity -= normal * self.velocity.dot(normal).min(0.0);
            }
            motion -= normal * motion.dot(normal).min(0.0);
            if motion.dot(wanted) <= 0.0 {
                return;
            }
        }
    }

    /// Returns whether the capsule has landed.
    fn rise_or_fall(&mut self, walls: &CollisionMesh, mut motion: Vec3) -> bool {
        let is_falling = motion.y < 0.0;
        for _ in 0..MAX_SLIDES {
            let Some(normal) = self.move_until_contact(walls, &mut motion) else { return false };
            if normal.y.abs() >= GROUND_COSINE {
                break;
            }
            motion = motion.reject_from_normalized(normal);
        }
        // It has met the ground or a ceiling, or it is held between steep slopes.
        self.velocity.y = 0.0;
        is_falling
    }

    /// Without this, a capsule that walks down a slope would fly off it in small jumps.
    fn follow_ground(&mut self, walls: &CollisionMesh, max_drop: f32) {
        let mut lowered = *self;
        let mut motion = Vec3::NEG_Y * (max_drop + 3.0 * SKIN * self.radius);
        if lowered.move_until_contact(walls, &mut motion).is_some_and(|it| it.y >= GROUND_COSINE) {
            (self.position, self.is_on_ground) = (lowered.position, true);
        }
    }

    /// At a contact, this returns the surface's normal, and leaves the rest of the way in `motion`.
    fn move_until_contact(&mut self, walls: &CollisionMesh, motion: &mut Vec3) -> Option<Vec3> {
        let Some(contact) = walls.sweep(self.axis(), self.radius, *motion) else {
            self.position += *motion;
            return None;
        };
        // It steps back either vertically or horizontally. A slanted step would let it creep down a
        // slope, or would push it into the floor under a sloping roof.
        let normal = contact.normal;
        let is_level = normal.y >= GROUND_COSINE || normal.y < -LEVEL_ROOF_COSINE;
        let way = if is_level { Vec3::Y } else { normal.with_y(0.0) };
        let back = way / way.dot(normal) * (SKIN * self.radius - contact.gap).max(0.0);
        self.position += *motion * contact.time;
        self.position +=
            back * walls.sweep(self.axis(), self.radius, back).map_or(1.0, |it| it.time);
        *motion *= 1.0 - contact.time;
        Some(normal)
    }

    fn axis(&self) -> Segment {
        [self.radius, self.height - self.radius].map(|up| self.position + Vec3::Y * up)
    }
}
