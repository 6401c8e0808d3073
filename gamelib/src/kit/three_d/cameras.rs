//! Three usual ways to move a camera. Each of them gives a [`Camera3d`] to draw with.

use glam::{Quat, Vec3};

use super::collision_mesh::CollisionMesh;
use super::heading::Heading;
use crate::math::{Vec2, cos, sin};
use crate::three_d::Camera3d;

/// A camera stays this far from the walls, so that its near plane does not cut into them.
const WALL_DISTANCE: f32 = 0.3;
/// After a wall has pushed a following camera forward, it returns in about this time.
const RETURN_SECONDS: f32 = 0.35;

/// A following camera avoids a wall that would leave it less than this share of its distance.
const ENOUGH_ROOM: f32 = 0.45;
/// With less room, it would jump into its target. So it jumps to its detour instead.
const TOO_LITTLE_ROOM: f32 = 0.22;
/// The ways to avoid a wall. Each swings `x` radians to the side, and goes the share `y` of the way to
/// a point above the target. With larger values, the target and what it faces would not both be seen.
const DETOURS: [(f32, f32); 10] = [
    (0.0, 0.18),
    (0.0, 0.36),
    (0.45, 0.2),
    (-0.45, 0.2),
    (0.9, 0.2),
    (-0.9, 0.2),
    (1.3, 0.2),
    (-1.3, 0.2),
    (1.6, 0.3),
    (-1.6, 0.3),
];
const DETOUR_SECONDS: f32 = 0.18;

/// A camera in the eyes of a character.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FirstPersonCamera {
    /// Where the character looks. Change it with [`Heading::turned`].
    pub heading: Heading,
    /// The height of the eyes above the feet.
    pub eye_height: f32,
}

impl FirstPersonCamera {
    /// Makes a camera that looks along −Z.
    pub fn new(eye_height: f32) -> Self {
        Self { heading: Heading::default(), eye_height }
    }

    /// Returns the view of a character whose feet are at this position.
    pub fn camera(&self, feet: Vec3) -> Camera3d {
        looking(feet + Vec3::Y * self.eye_height, self.heading.forward())
    }
}

/// A camera that goes around a point, and always looks at it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct OrbitCamera {
    /// The point in the centre of the picture.
    pub target: Vec3,
    /// The distance from the camera to the target.
    pub distance: f32,
    /// Where the camera looks. With a negative pitch, the camera is above the target.
    pub heading: Heading,
}

impl OrbitCamera {
    /// Returns the view. If a wall is in the way, the camera is in front of that wall. For a world
    /// without walls, pass `&CollisionMesh::default()`.
    pub fn camera(&self, walls: &CollisionMesh) -> Camera3d {
        let arm = self.heading.forward() * -self.distance;
        looking(self.target + arm * free_share(walls, self.target, arm), self.heading.forward())
    }
}

/// A camera behind a character. It follows smoothly, and it never enters a wall. If a wall is in
/// the way, the camera rises over it or swings to one side. If that does not help, it moves nearer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FollowCamera {
    offset: Vec3,
    lag_seconds: f32,
    /// The target and its heading as the camera has followed them. It is `None` at first.
    followed: Option<(Vec3, Heading)>,
    /// How much of its distance the walls leave to the camera, from 0 to 1.
    reach: f32,
    detour: Vec2,
    view: Camera3d,
}

impl FollowCamera {
    /// Makes a camera that is `offset.x` to the right of its target, `offset.y` above it and
    /// `offset.z` behind it. It follows a movement about `lag_seconds` later.
    pub fn new(offset: Vec3, lag_seconds: f32) -> Self {
        Self {
            offset,
            lag_seconds,
            followed: None,
            reach: 1.0,
            detour: Vec2::ZERO,
            view: looking(offset, Vec3::NEG_Z),
        }
    }

    /// Follows for `dt` seconds. The first call jumps to the target. `target` must be at least 0.3
    /// units from every wall. A point inside the character's [`Capsule`](super::Capsule) is good.
    pub fn update(&mut self, target: Vec3, heading: Heading, walls: &CollisionMesh, dt: f32) {
        let share = |seconds: f32| if seconds > 0.0 { dt / (seconds + dt) } else { 1.0 };
        let (pivot, facing) = self.followed.get_or_insert((target, heading));
        *pivot = pivot.lerp(target, share(self.lag_seconds));
        *facing = facing.turned(facing.turn_to(heading) * share(self.lag_seconds));

        let (right, forward) = (facing.on_ground(Vec2::new(1.0, 0.0)), facing.forward());
        let offset = right * self.offset.x + Vec3::Y * self.offset.y - forward * self.offset.z;
        // The pivot is late, so it can be behind a corner. Only the target is surely in the open.
        let usual = *pivot + offset - target;
        let wanted = self.best_detour(walls, target, usual);
        self.detour += (wanted - self.detour) * share(DETOUR_SECONDS);
        if free_share(walls, target, with_detour(usual, self.detour)) < TOO_LITTLE_ROOM {
            self.detour = wanted;
        }
        let arm = with_detour(usual, self.detour);
        self.reach += (1.0 - self.reach) * share(RETURN_SECONDS);
        self.reach = self.reach.min(free_share(walls, target, arm));
        // On a detour, the camera still looks at the same point in front of the target.
        let ahead = usual + forward * (2.0 * usual.length()).max(1.0);
        self.view = looking(target + arm * self.reach, ahead - arm);
    }

    fn best_detour(&self, walls: &CollisionMesh, target: Vec3, usual: Vec3) -> Vec2 {
        let has_room =
            |detour: &Vec2| free_share(walls, target, with_detour(usual, *detour)) >= ENOUGH_ROOM;
        // It prefers a small detour that is similar to its current detour, so it does not swing back and forth.
        let cost = |detour: &Vec2| detour.length() + 0.8 * detour.distance(self.detour);
        let mut detours = DETOURS.map(Vec2::from);
        detours.sort_by(|a, b| cost(a).total_cmp(&cost(b)));
        [Vec2::ZERO].into_iter().chain(detours).find(has_room).unwrap_or(Vec2::ZERO)
    }

    /// Turns the camera just enough that `point` is at most `radians` from the centre of the
    /// picture. Call this after every [`update`](Self::update).
    pub fn keep_in_view(&mut self, point: Vec3, radians: f32) {
        let (eye, forward) = (self.view.eye(), self.view.forward());
        let to_point = (point - eye).normalize_or(forward);
        if to_point.dot(forward) < cos(radians) {
            let aside = forward.reject_from_normalized(to_point).normalize_or_zero();
            self.view = looking(eye, to_point * cos(radians) + aside * sin(radians));
        }
    }

    /// Returns the view.
    pub fn camera(&self) -> Camera3d {
        self.view
    }
}

fn with_detour(arm: Vec3, detour: Vec2) -> Vec3 {
    (Quat::from_rotation_y(detour.x) * arm).lerp(Vec3::Y * arm.length(), detour.y)
}

fn looking(eye: Vec3, direction: Vec3) -> Camera3d {
    Camera3d::look_at(Vec3::ZERO, direction).moved_to(eye)
}

/// Returns how much of the way `arm` a camera can go from `start`, from 0 to 1.
fn free_share(walls: &CollisionMesh, start: Vec3, arm: Vec3) -> f32 {
    walls.sweep([start; 2], WALL_DISTANCE, arm).map_or(1.0, |contact| contact.time)
}
