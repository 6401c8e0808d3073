//! The camera, which decides where a point of the world appears on the screen.

use glam::{Mat4, Vec3, Vec4, vec4};

use crate::math::{self, Rect, Vec2};

/// An orthographic camera needs a far plane, so it uses this distance if the game gives none.
const ORTHOGRAPHIC_FAR: f32 = 1000.0;

/// A position and a direction from which a scene is seen.
///
/// ```
/// use gamelib::three_d::{Camera3d, Vec3, vec3};
/// use gamelib::{Rect, Vec2};
/// let camera = Camera3d::look_at(vec3(0.0, 0.0, 5.0), Vec3::ZERO).fov_degrees(45.0);
/// let screen = Rect::new(0, 0, 640, 360);
/// assert_eq!(camera.to_pixel(Vec3::ZERO, screen), Some(Vec2::new(320.0, 180.0)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera3d {
    eye: Vec3,
    forward: Vec3,
    up: Vec3,
    lens: Lens,
    near: f32,
    far: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Lens {
    Perspective { degrees: f32 },
    Orthographic { height: f32 },
}

/// A line that starts at a point and continues in one direction.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ray {
    /// The point where the ray starts.
    pub origin: Vec3,
    /// The direction of the ray. Its length is 1.
    pub direction: Vec3,
}

impl Ray {
    /// Returns the point at this distance from the origin.
    pub fn at(self, distance: f32) -> Vec3 {
        self.origin + self.direction * distance
    }
}

impl Camera3d {
    /// Makes a perspective camera that stands at `eye` and looks at `target`.
    ///
    /// Its field of view is 60 degrees, and +Y is up. It sees everything that is at least 0.1 units
    /// in front of it.
    pub fn look_at(eye: Vec3, target: Vec3) -> Self {
        let forward = (target - eye).normalize_or(Vec3::NEG_Z);
        let lens = Lens::Perspective { degrees: 60.0 };
        Self { eye, forward, up: Vec3::Y, lens, near: 0.1, far: f32::INFINITY }
    }

    /// Moves the camera, and keeps the direction in which it looks.
    pub fn moved_to(self, eye: Vec3) -> Self {
        Self { eye, ..self }
    }

    /// Sets the direction that points up on the screen.
    pub fn with_up(self, up: Vec3) -> Self {
        Self { up, ..self }
    }

    /// Sets the *field of view*, which is the angle from the top of the screen to its bottom.
    pub fn fov_degrees(self, degrees: f32) -> Self {
        Self { lens: Lens::Perspective { degrees: degrees.clamp(0.01, 179.0) }, ..self }
    }

    /// Sets the smallest field of view that is at least `degrees.x` wide and `degrees.y` high on this
    /// screen. Use it if the screen can be narrow, as on a phone or on a split screen.
    pub fn fov_at_least(self, degrees: Vec2, screen: Rect) -> Self {
        let half_width = math::tan(degrees.x.clamp(0.0, 179.0).to_radians() / 2.0);
        let half_height = math::atan2(half_width * screen.height as f32, screen.width as f32);
        self.fov_degrees(degrees.y.max(2.0 * half_height.to_degrees()))
    }

    /// Removes the perspective, so that things do not become smaller with their distance. The
    /// screen shows `height` units from its top to its bottom. The far plane is at 1000 by default.
    ///
    /// If the front of a floor is cut off, move the camera back, or give [`range`](Self::range) a
    /// negative `near`.
    pub fn orthographic(self, height: f32) -> Self {
        Self { lens: Lens::Orthographic { height }, ..self }
    }

    /// Sets the near plane and the far plane. The camera sees only the things between these two
    /// distances. For a perspective camera, `near` must be above 0, and `far` may be infinite.
    pub fn range(self, near: f32, far: f32) -> Self {
        Self { near, far, ..self }
    }

    /// Returns the position of the camera.
    pub fn eye(&self) -> Vec3 {
        self.eye
    }

    /// Returns the direction in which the camera looks. Its length is 1.
    pub fn forward(&self) -> Vec3 {
        self.forward
    }

    /// Returns the direction that points to the right on the screen. Its length is 1.
    pub fn right(&self) -> Vec3 {
        // A camera that looks straight up or down has no right side of its own.
        let fallback = || Vec3::X.reject_from_normalized(self.forward).normalize_or(Vec3::Z);
        self.forward.cross(self.up).try_normalize().unwrap_or_else(fallback)
    }

    /// Returns the direction that points up on the screen. Its length is 1.
    pub fn up(&self) -> Vec3 {
        self.right().cross(self.forward)
    }

    /// Returns the position at which a point of the world appears. `screen` is the area that the
    /// scene is drawn in. The result is `None` if the point is not beyond the near plane.
    pub fn to_pixel(&self, point: Vec3, screen: Rect) -> Option<Vec2> {
        let clip = self.to_clip(screen.size()) * point.extend(1.0);
        let pixel = Vec2::new(clip.x, clip.y) / clip.w + screen.top_left().into();
        (self.distance(point) >= self.near()).then_some(pixel)
    }

    /// Returns the ray of all the points that appear at one position, such as the position of the
    /// mouse. `screen` is the area that the scene is drawn in. The centre of the pixel `(x, y)` is
    /// at the position `(x + 0.5, y + 0.5)`.
    pub fn ray(&self, pixel: impl Into<Vec2>, screen: Rect) -> Ray {
        let from_center = pixel.into() - screen.top_left().into() - screen.size() * 0.5;
        let sideways = self.right() * from_center.x - self.up() * from_center.y;
        let sideways = sideways / self.zoom(screen.size());
        match self.lens {
            Lens::Perspective { .. } => {
                Ray { origin: self.eye, direction: (self.forward + sideways).normalize() }
            }
            Lens::Orthographic { .. } => {
                Ray { origin: self.eye + sideways, direction: self.forward }
            }
        }
    }

    /// Returns how far a point is in front of the camera.
    pub(crate) fn distance(&self, point: Vec3) -> f32 {
        (point - self.eye).dot(self.forward)
    }

    /// Returns the point at which all rays meet. The rays of an orthographic camera are parallel,
    /// so its point is very far behind the camera.
    pub(crate) fn viewpoint(&self) -> Vec3 {
        match self.lens {
            Lens::Perspective { .. } => self.eye,
            Lens::Orthographic { .. } => self.eye - self.forward * 1e9,
        }
    }

    pub(crate) fn near(&self) -> f32 {
        match self.lens {
            Lens::Perspective { .. } => self.near.max(1e-9),
            Lens::Orthographic { .. } => self.near,
        }
    }

    /// Returns how many pixels long one unit is. With perspective, this is true at the distance 1.
    fn zoom(&self, screen: Vec2) -> f32 {
        match self.lens {
            Lens::Perspective { degrees } => screen.y / 2.0 / math::tan(degrees.to_radians() / 2.0),
            Lens::Orthographic { height } => screen.y / height,
        }
    }

    /// Returns the matrix that converts a point of the world to *clip coordinates* `(x, y, z, w)`.
    ///
    /// The point appears at the pixel `(x / w, y / w)`. Its *depth* is `z / w`, which is 1 on the
    /// near plane and 0 on the far plane. Floats are most exact close to 0, so with this order even
    /// distant surfaces get different depths.
    pub(crate) fn to_clip(self, screen: Vec2) -> Mat4 {
        // Each of these rows measures how far a point is from the eye, along one direction.
        let along = |direction: Vec3| direction.extend(-direction.dot(self.eye));
        let (right, up, distance) = (along(self.right()), along(self.up()), along(self.forward));
        let (near, one) = (self.near(), Vec4::W);
        let (z, w) = match self.lens {
            Lens::Perspective { .. } => {
                let slope = near / (self.far.max(near) - near);
                (one * near - (distance - one * near) * slope, distance)
            }
            Lens::Orthographic { .. } => {
                let far = if self.far.is_finite() { self.far } else { ORTHOGRAPHIC_FAR };
                ((one * far - distance) / (far.max(near) - near), one)
            }
        };
        let x = w * (screen.x / 2.0) + right * self.zoom(screen);
        let y = w * (screen.y / 2.0) - up * self.zoom(screen);
        Mat4::from_cols(x, y, z, w).transpose()
    }

    /// Returns the matrix for the sky. The sky moves with the camera, and has the smallest depth.
    pub(crate) fn sky_to_clip(self, screen: Vec2) -> Mat4 {
        let camera = self.moved_to(Vec3::ZERO);
        let camera = match self.lens {
            Lens::Perspective { .. } => camera,
            Lens::Orthographic { .. } => camera.fov_degrees(60.0),
        };
        let without_depth = Mat4::from_diagonal(vec4(1.0, 1.0, 0.0, 1.0));
        without_depth * camera.range(0.1, f32::INFINITY).to_clip(screen)
    }

    /// Returns the two long edges of a strip that looks like a line of `width` pixels. Each edge
    /// goes from `ends[0]` to `ends[1]`.
    pub(crate) fn line_edges(&self, ends: [Vec3; 2], width: f32, screen: Vec2) -> [[Vec3; 2]; 2] {
        // The strip would be twisted behind the camera, so we cut it at the near plane.
        let [from, to] = ends;
        let share = (self.near() - self.distance(from)) / (to - from).dot(self.forward);
        let cut = from.lerp(to, share.clamp(0.0, 1.0));
        let ends = ends.map(|end| if self.distance(end) < self.near() { cut } else { end });

        let (sight, scales) = match self.lens {
            Lens::Perspective { .. } => (ends[0] - self.eye, ends.map(|end| self.distance(end))),
            Lens::Orthographic { .. } => (self.forward, [1.0; 2]),
        };
        let across = (to - from).cross(sight).reject_from_normalized(self.forward);
        let half = across.normalize_or_zero() * (width / 2.0 / self.zoom(screen));
        [half, -half].map(|side| [ends[0] + side * scales[0], ends[1] + side * scales[1]])
    }
}
