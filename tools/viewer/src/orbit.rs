//! A camera that moves around a point.

use std::f32::consts::FRAC_PI_2;

use gamelib::math::{atan2, pow, sin, tan};
use gamelib::three_d::{Camera3d, Quat, Vec3};
use gamelib::{Rect, Vec2};

/// The limits of zooming. The model's radius is 1.
const NEAREST: f32 = 0.01;
const FARTHEST: f32 = 1e5;
const ZOOM_PER_STEP: f32 = 1.15;

#[derive(Clone, Copy)]
pub struct Orbit {
    pub target: Vec3,
    /// The angle around the Y axis, in radians. At 0, the camera is on the side of +Z.
    yaw: f32,
    /// The camera's angle above the horizon, in radians.
    pitch: f32,
    distance: f32,
    fov_degrees: f32,
}

impl Orbit {
    /// Looks from the front right, at a distance at which a ball just fits on the screen.
    pub fn framing(center: Vec3, radius: f32, fov_degrees: f32, screen: Rect) -> Self {
        let narrowness = (screen.width as f32 / screen.height as f32).min(1.0);
        let half_angle = atan2(tan(fov_degrees.to_radians() / 2.0) * narrowness, 1.0);
        let distance = (radius / sin(half_angle)).max(NEAREST);
        Self { target: center, yaw: 0.45, pitch: 0.2, distance, fov_degrees }
    }

    /// Moves the camera to `eye`, and keeps its target.
    pub fn move_to(&mut self, eye: Vec3) {
        let offset = eye - self.target;
        if let Some(direction) = offset.try_normalize() {
            self.yaw = atan2(direction.x, direction.z);
            self.pitch = atan2(direction.y, direction.with_y(0.0).length());
            self.distance = offset.length();
        }
    }

    /// Moves the camera to the right and up, by these angles in radians.
    pub fn turn(&mut self, angles: Vec2) {
        self.yaw += angles.x;
        self.pitch = (self.pitch + angles.y).clamp(-FRAC_PI_2, FRAC_PI_2);
    }

    /// A positive number of steps moves the camera closer.
    pub fn zoom(&mut self, steps: f32) {
        let (nearest, farthest) = (NEAREST.min(self.distance), FARTHEST.max(self.distance));
        self.distance = (self.distance * pow(ZOOM_PER_STEP, -steps)).clamp(nearest, farthest);
    }

    /// Moves the target, so that the model moves by this many pixels on the screen.
    pub fn pan(&mut self, pixels: Vec2, screen: Rect) {
        let height = 2.0 * self.distance * tan(self.fov_degrees.to_radians() / 2.0);
        let offset = pixels * (height / screen.height as f32);
        self.target += self.rotation() * Vec3::new(-offset.x, offset.y, 0.0);
    }

    pub fn camera(&self) -> Camera3d {
        let rotation = self.rotation();
        // Without a far plane, even a very small near distance leaves the depths exact enough.
        Camera3d::look_at(Vec3::ZERO, rotation * Vec3::NEG_Z)
            .moved_to(self.target + rotation * Vec3::Z * self.distance)
            .with_up(rotation * Vec3::Y)
            .fov_degrees(self.fov_degrees)
            .range(self.distance.min(1.0) / 500.0, f32::INFINITY)
    }

    fn rotation(&self) -> Quat {
        Quat::from_rotation_y(self.yaw) * Quat::from_rotation_x(-self.pitch)
    }
}
