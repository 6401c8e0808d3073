//! Clipping: cuts a triangle at the six planes that enclose the view.
//!
//! The near plane is the important one. A floor has corners behind the camera, where `w` is
//! negative. The division by `w` would put those corners on the wrong side of the screen.

use glam::{Vec3, Vec4};

use super::vertices::{Attributes, ClipVertex, GUARD_BAND};
use crate::math::Vec2;
use crate::three_d::placement::plane_distances;

/// Returns the part of a triangle that is inside all the planes, as a list of triangles.
pub fn clip(corners: [ClipVertex; 3], screen: Vec2) -> Vec<[ClipVertex; 3]> {
    let distances = |vertex: &ClipVertex| plane_distances(vertex.clip, screen, GUARD_BAND);
    let is_inside = |plane: usize| corners.iter().map(move |it| distances(it)[plane] >= 0.0);
    if (0..6).all(|plane| is_inside(plane).all(|inside| inside)) {
        return vec![corners];
    }
    let is_outside = (0..6).any(|plane| is_inside(plane).all(|inside| !inside));
    if is_outside || corners.iter().any(|corner| !corner.clip.is_finite()) {
        return Vec::new();
    }
    let mut polygon = corners.to_vec();
    for plane in 0..6 {
        polygon = cut(&polygon, |vertex| distances(vertex)[plane]);
    }
    // Each cut can add one corner. A fan of triangles covers the polygon.
    (2..polygon.len()).map(|last| [polygon[0], polygon[last - 1], polygon[last]]).collect()
}

/// Walks around a polygon. It keeps the corners whose `distance` is not negative, and adds a corner
/// wherever an edge crosses the plane.
fn cut(polygon: &[ClipVertex], distance: impl Fn(&ClipVertex) -> f32) -> Vec<ClipVertex> {
    // We always measure from the inner corner. Two triangles that share an edge then get exactly
    // the same new corner, and no gap opens between them.
    let crossing = |inner: &ClipVertex, outer: &ClipVertex| {
        let (inside, outside) = (f64::from(distance(inner)), f64::from(distance(outer)));
        between(inner, outer, inside / (inside - outside))
    };
    let mut kept = Vec::with_capacity(polygon.len() + 1);
    for (index, corner) in polygon.iter().enumerate() {
        let next = &polygon[(index + 1) % polygon.len()];
        match (distance(corner) >= 0.0, distance(next) >= 0.0) {
            (true, true) => kept.push(*corner),
            (true, false) => kept.extend([*corner, crossing(corner, next)]),
            (false, true) => kept.push(crossing(next, corner)),
            (false, false) => {}
        }
    }
    kept
}

/// Returns the vertex that is `share` of the way from `from` to `to`.
fn between(from: &ClipVertex, to: &ClipVertex, share: f64) -> ClipVertex {
    // A floor may be kilometres long while the near plane is centimetres away, so we need `f64`.
    let mix = |a: f32, b: f32| (f64::from(a) + (f64::from(b) - f64::from(a)) * share) as f32;
    let mix_vectors = |a: Vec3, b: Vec3| Vec3::new(mix(a.x, b.x), mix(a.y, b.y), mix(a.z, b.z));
    let (a, b) = (&from.attributes, &to.attributes);
    let attributes = Attributes {
        uv: Vec2::new(mix(a.uv.x, b.uv.x), mix(a.uv.y, b.uv.y)),
        color: a.color.lerp(b.color, share as f32),
        sun_facing: mix(a.sun_facing, b.sun_facing),
        normal: mix_vectors(a.normal, b.normal),
        position: mix_vectors(a.position, b.position),
    };
    let clip = Vec4::from_array(std::array::from_fn(|axis| mix(from.clip[axis], to.clip[axis])));
    ClipVertex { clip, attributes }
}
