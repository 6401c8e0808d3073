//! Moves a vertex from the coordinates of its mesh to the screen, in two steps.
//!
//! `transform` gives *clip coordinates*, in which a triangle is still easy to cut. `project` then
//! divides by `w`, which is the distance. That division makes distant things small.

use glam::{Vec3, Vec4};

use crate::color::Color;
use crate::math::{Point, Vec2};
use crate::three_d::mesh::Vertex;
use crate::three_d::placement::Placement;

/// Positions on the screen are whole numbers of *subpixels*. Whole numbers have no rounding errors,
/// so there is never a gap between two triangles.
pub const SUBPIXELS: i32 = 1 << SUBPIXEL_BITS;
pub const SUBPIXEL_BITS: i32 = 8;

/// Triangles are cut this many pixels outside the screen, so that their numbers cannot overflow.
/// Cutting them exactly at the edge would be slower, because many more triangles would be cut.
pub const GUARD_BAND: f32 = 2048.0;

/// We use this number instead of 0 where we divide.
pub const TINY: f32 = 1e-20;

/// The values of a vertex that are interpolated across a triangle.
#[derive(Clone, Copy, Default)]
pub struct Attributes {
    pub uv: Vec2,
    pub color: Color,
    /// This is 1 if the surface faces the sun directly, and below 0 if it faces away from the sun.
    pub sun_facing: f32,
    /// The normal and the position are in the coordinates of the world.
    pub normal: Vec3,
    pub position: Vec3,
}

#[derive(Clone, Copy)]
pub struct ClipVertex {
    pub clip: Vec4,
    pub attributes: Attributes,
}

#[derive(Clone, Copy)]
pub struct ScreenVertex {
    /// The position in subpixels.
    pub at: Point,
    pub depth: f32,
    /// This is `1 / w`.
    pub inverse_w: f32,
    pub attributes: Attributes,
}

/// Moves a vertex into the world and into clip coordinates.
pub fn transform(vertex: &Vertex, placement: &Placement, to_sun: Vec3) -> ClipVertex {
    let point = vertex.position.extend(1.0);
    let normal = unit(placement.normal_to_world * vertex.normal);
    let attributes = Attributes {
        uv: vertex.uv,
        color: vertex.color,
        sun_facing: normal.dot(to_sun),
        normal,
        position: (placement.to_world * point).truncate(),
    };
    ClipVertex { clip: placement.to_clip * point, attributes }
}

/// Divides by `w`, and rounds the position to whole subpixels.
pub fn project(vertex: &ClipVertex, screen: Vec2) -> ScreenVertex {
    let inverse_w = 1.0 / vertex.clip.w.max(TINY);
    let to_subpixels = |clip: f32, side: f32| {
        let pixels = limit(clip * inverse_w, -GUARD_BAND, side + GUARD_BAND);
        (pixels * SUBPIXELS as f32 + 0.5).floor() as i32
    };
    ScreenVertex {
        at: Point::new(
            to_subpixels(vertex.clip.x, screen.x),
            to_subpixels(vertex.clip.y, screen.y),
        ),
        depth: limit(vertex.clip.z * inverse_w, TINY, 1.0),
        inverse_w,
        attributes: vertex.attributes,
    }
}

/// Works like `clamp`, but it turns a NaN into `low`.
pub fn limit(value: f32, low: f32, high: f32) -> f32 {
    value.max(low).min(high)
}

/// Returns the vector with the same direction and the length 1. A zero vector stays zero.
pub fn unit(vector: Vec3) -> Vec3 {
    vector * (1.0 / vector.dot(vector).sqrt().max(TINY))
}
