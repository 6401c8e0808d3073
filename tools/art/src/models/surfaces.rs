//! Smooth shapes for the models.

use std::f32::consts::{PI, TAU};

use gamelib::math::{cos, sin};
use gamelib::three_d::{Mesh, Vec3, Vertex, vec3};

/// Makes a mesh from a grid of points. `point(u, v)` is the position that shows `(u, v)` of the
/// texture. Seen from the outside, `u` goes to the right and `v` goes down.
pub fn surface([columns, rows]: [u32; 2], point: impl Fn(f32, f32) -> Vec3) -> Mesh {
    const STEP: f32 = 0.002;
    let (mut vertices, mut triangles) = (Vec::new(), Vec::new());
    for (row, column) in (0..=rows).flat_map(|row| (0..=columns).map(move |it| (row, it))) {
        let (u, v) = (column as f32 / columns as f32, row as f32 / rows as f32);
        // The first and the last row may be a single point, so we measure the slopes beside them.
        let inner = v.clamp(2.0 * STEP, 1.0 - 2.0 * STEP);
        let right = point(u + STEP, inner) - point(u - STEP, inner);
        let down = point(u, inner + STEP) - point(u, inner - STEP);
        vertices.push(Vertex::new(point(u, v)).normal(down.cross(right).normalize()).uv(u, v));
        if row < rows && column < columns {
            let (top, bottom) = (row * (columns + 1) + column, (row + 1) * (columns + 1) + column);
            triangles.extend([[top, bottom, bottom + 1], [top, bottom + 1, top + 1]]);
        }
    }
    Mesh::new(vertices, triangles).expect("the grid's own indices")
}

/// Returns a horizontal direction that goes once around the Y axis. At 0.5 it is the front, +Z.
pub fn around(turn: f32) -> Vec3 {
    let angle = turn.rem_euclid(1.0) * TAU;
    vec3(-sin(angle), 0.0, -cos(angle))
}

/// Returns the height of a half circle, which is exactly 0 when `share` is 0 or 1.
pub fn arch(share: f32) -> f32 {
    sin(share.min(1.0 - share) * PI)
}

/// Makes a ball with a radius of 1. Its front shows a round part of the texture without any
/// distortion, which suits a face. Its back continues the colours at the edge of that part.
pub fn ball(segments: u32) -> Mesh {
    let outward = |u: f32| vec3(around(u).x, -around(u).z, 0.0);
    let mesh =
        surface([segments, segments / 2], |u, v| outward(u) * arch(v) + Vec3::Z * cos(v * PI));
    let projected = |vertex: &Vertex| {
        let flat = outward(vertex.uv.x) * arch(vertex.uv.y.min(0.5)) / 2.0;
        vertex.normal(vertex.position).uv(0.5 + flat.x, 0.5 - flat.y)
    };
    let vertices = Vec::from_iter(mesh.vertices().iter().map(projected));
    Mesh::new(vertices, mesh.triangles()).expect("the same indices")
}

/// Makes a tube along a cubic Bézier curve. The curve must never go in the direction `side`.
pub fn tube(grid: [u32; 2], curve: [Vec3; 4], side: Vec3, radius: impl Fn(f32) -> f32) -> Mesh {
    surface(grid, |u, v| {
        // De Casteljau's method gives both the point and the direction of the curve.
        let [a, b, c] = [0, 1, 2].map(|index| curve[index].lerp(curve[index + 1], v));
        let (before, after) = (a.lerp(b, v), b.lerp(c, v));
        let back = (before - after).normalize();
        let side = side.reject_from_normalized(back).normalize();
        let outward = side * around(u).x + side.cross(back) * around(u).z;
        before.lerp(after, v) + outward * radius(v)
    })
}
