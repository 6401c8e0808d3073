//! Moves a model's centre to `(0, 0, 0)`, and scales its radius to 1. So the same lights, floor and
//! camera suit a model of any size.

use gamelib::three_d::{Bounds, Mat4, Model, Vec3};

pub struct Fit {
    center: Vec3,
    pub radius: f32,
    /// The height of the model's lowest point, after the model is fitted.
    pub ground: f32,
}

impl Fit {
    pub fn of(model: &Model) -> Self {
        let bounds = model.bounds(&model.rest_pose());
        let (center, radius) = (bounds.center(), radius_of(bounds).unwrap_or(1.0));
        Self { center, radius, ground: (bounds.min.y - center.y) / radius }
    }

    pub fn to_world(&self, point: Vec3) -> Vec3 {
        (point - self.center) / self.radius
    }

    pub fn to_model(&self, point: Vec3) -> Vec3 {
        point * self.radius + self.center
    }

    pub fn transform(&self) -> Mat4 {
        Mat4::from_scale(Vec3::ONE / self.radius) * Mat4::from_translation(-self.center)
    }
}

/// Returns the radius of the ball around a box, or `None` if the box is a single point.
pub fn radius_of(bounds: Bounds) -> Option<f32> {
    // The square of a very large or very small side does not fit in an `f32`, so we divide first.
    let longest = bounds.size().max_element();
    let radius = (bounds.size() / longest).length() / 2.0 * longest;
    radius.is_normal().then_some(radius)
}
