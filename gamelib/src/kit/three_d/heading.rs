//! The direction in which a character or a camera looks.

use std::f32::consts::{PI, TAU};

use glam::{Vec3, vec3};

use crate::math::{Vec2, atan2, cos, sin};

/// Straight up is π/2. A camera would turn upside down beyond that angle.
const MAX_PITCH: f32 = 1.5;

/// A direction as two angles in radians. The default looks along −Z.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Heading {
    /// The angle around the vertical axis. A positive angle turns to the left.
    pub yaw: f32,
    /// The angle above the horizon. A negative angle looks down.
    pub pitch: f32,
}

impl Heading {
    /// Returns the heading that looks in this direction.
    pub fn along(direction: Vec3) -> Self {
        let Vec3 { x, y, z } = direction;
        Self { yaw: atan2(0.0 - x, 0.0 - z), pitch: atan2(y, direction.with_y(0.0).length()) }
    }

    /// Returns the direction as a vector of the length 1.
    pub fn forward(self) -> Vec3 {
        self.on_ground(Vec2::new(0.0, -cos(self.pitch))) + Vec3::Y * sin(self.pitch)
    }

    /// Converts the position of a stick to a horizontal vector in the world. As on the screen, a
    /// positive `x` means right, and a positive `y` means down. So `(0, −1)` walks forward.
    pub fn on_ground(self, stick: Vec2) -> Vec3 {
        let (sin, cos) = (sin(self.yaw), cos(self.yaw));
        vec3(cos, 0.0, -sin) * stick.x + vec3(sin, 0.0, cos) * stick.y
    }

    /// Turns `by.x` radians to the right and `by.y` radians down, as a mouse does. The pitch stops
    /// just before straight up and straight down.
    #[must_use]
    pub fn turned(self, by: Vec2) -> Self {
        Self { yaw: wrap(self.yaw - by.x), pitch: (self.pitch - by.y).clamp(-MAX_PITCH, MAX_PITCH) }
    }

    /// Returns the shortest turn that leads to another heading, for [`turned`](Self::turned).
    pub fn turn_to(self, other: Self) -> Vec2 {
        Vec2::new(wrap(self.yaw - other.yaw), self.pitch - other.pitch)
    }
}

/// Returns the same angle between −π and π.
fn wrap(radians: f32) -> f32 {
    if radians.abs() <= PI { radians } else { (radians + PI).rem_euclid(TAU) - PI }
}
