//! Finds where a ray or a moving capsule first touches one triangle.

use glam::Vec3;

pub type Triangle = [Vec3; 3];
pub type Segment = [Vec3; 2];

/// A sweep ends when the gap is smaller than this share of the radius.
const TOUCHING: f32 = 0.001;
const MAX_SWEEP_STEPS: usize = 20;

/// The first touch of a path with a triangle.
#[derive(Clone, Copy)]
pub struct Contact {
    /// The touch is at `start + motion * time`.
    pub time: f32,
    /// It has the length 1, and points away from the triangle.
    pub normal: Vec3,
    /// The distance that is left. It is negative if the shapes overlapped from the start.
    pub gap: f32,
}

/// Returns zero for a triangle that has no area, or that has a corner which is not finite.
pub fn normal_of([a, b, c]: Triangle) -> Vec3 {
    (b - a).cross(c - a).normalize_or_zero()
}

fn edges([a, b, c]: Triangle) -> [Segment; 3] {
    [[a, b], [b, c], [c, a]]
}

pub fn cast_ray(start: Vec3, motion: Vec3, triangle: Triangle) -> Option<Contact> {
    // The ray must pass all three edges on the same side. Two triangles get exactly opposite
    // numbers for the edge that they share, so no ray can pass between them.
    let sides = edges(triangle).map(|[from, to]| (from - start).cross(to - start).dot(motion));
    if sides.iter().any(|&side| side < 0.0) && sides.iter().any(|&side| side > 0.0) {
        return None;
    }
    let normal = normal_of(triangle);
    let time = (triangle[0] - start).dot(normal) / motion.dot(normal);
    let normal = if motion.dot(normal) > 0.0 { -normal } else { normal };
    (time >= 0.0 && time.is_finite()).then_some(Contact { time, normal, gap: 0.0 })
}

/// Moves all the points within `radius` of `axis`, until they touch the triangle or the time is 1.
///
/// Each step goes as far as the gap would allow if it kept closing at its current speed. Between two
/// convex shapes the gap can only close more slowly, so no step goes too far, at any speed.
pub fn sweep(axis: Segment, radius: f32, motion: Vec3, triangle: Triangle) -> Option<Contact> {
    let mut contact = Contact { time: 0.0, normal: Vec3::ZERO, gap: 0.0 };
    for _ in 0..MAX_SWEEP_STEPS {
        let away = shortest_way_from(triangle, axis.map(|end| end + motion * contact.time));
        contact.normal = away.normalize_or(normal_of(triangle));
        contact.gap = away.length() - radius;
        let closing_speed = -motion.dot(contact.normal);
        if closing_speed <= 0.0 {
            return None;
        } else if contact.gap <= TOUCHING * radius {
            break;
        }
        contact.time += contact.gap / closing_speed;
        if contact.time > 1.0 {
            return None;
        }
    }
    Some(contact)
}

/// Returns the shortest vector from a triangle to a segment that does not pass through it.
pub fn shortest_way_from(triangle: Triangle, segment: Segment) -> Vec3 {
    let normal = normal_of(triangle);
    let is_above_face = |point: &Vec3| {
        edges(triangle).iter().all(|&[from, to]| (to - from).cross(point - from).dot(normal) >= 0.0)
    };
    let ends = segment.into_iter().filter(is_above_face);
    let from_face = ends.map(|end| normal * (end - triangle[0]).dot(normal));
    let from_edges = edges(triangle).map(|edge| shortest_way_between(edge, segment));
    let shorter = |a: Vec3, b: Vec3| if b.length_squared() < a.length_squared() { b } else { a };
    from_face.chain(from_edges).fold(Vec3::INFINITY, shorter)
}

fn shortest_way_between(edge: Segment, segment: Segment) -> Vec3 {
    // Seen along the edge, the edge is one point. Start where the segment comes nearest to it.
    let along = (edge[1] - edge[0]).normalize_or_zero();
    let flattened = segment.map(|end| (end - edge[0]).reject_from_normalized(along));
    let start = segment[0].lerp(segment[1], nearest_share(flattened, Vec3::ZERO));
    let on_edge = nearest_point(edge, start);
    nearest_point(segment, on_edge) - on_edge
}

pub fn nearest_point(segment: Segment, point: Vec3) -> Vec3 {
    segment[0] + (segment[1] - segment[0]) * nearest_share(segment, point)
}

/// Returns 0 if the start of the segment is nearest to `point`, and 1 if its end is nearest.
fn nearest_share([from, to]: Segment, point: Vec3) -> f32 {
    let share = (point - from).dot(to - from) / (to - from).length_squared();
    if share > 0.0 { share.min(1.0) } else { 0.0 }
}
