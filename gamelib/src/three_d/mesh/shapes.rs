//! The usual shapes. The centre of each shape is at `(0, 0, 0)`.

use std::f32::consts::{PI, TAU};

use glam::{Vec3, vec3};

use super::{Mesh, Rig, Vertex};
use crate::math::{cos, sin};

const MAX_SEGMENTS: u32 = 4096;

impl Mesh {
    /// Makes a box. Each of its six faces shows the whole texture.
    pub fn cuboid(size: Vec3) -> Self {
        let mut builder = Builder::default();
        for normal in [Vec3::X, Vec3::NEG_X, Vec3::Y, Vec3::NEG_Y, Vec3::Z, Vec3::NEG_Z] {
            let up = if normal.y == 0.0 { Vec3::Y } else { Vec3::NEG_Z * normal.y };
            let right = up.cross(normal);
            builder.add_grid([1, 1], |u, v| {
                let position = (normal * 0.5 + right * (u - 0.5) + up * (0.5 - v)) * size;
                Vertex::new(position).normal(normal)
            });
        }
        builder.finish()
    }

    /// Makes a flat rectangle that faces up, such as a floor. The texture's top is toward −Z.
    pub fn plane(width: f32, depth: f32) -> Self {
        let mut builder = Builder::default();
        builder.add_grid([1, 1], |u, v| {
            Vertex::new(vec3((u - 0.5) * width, 0.0, (v - 0.5) * depth)).normal(Vec3::Y)
        });
        builder.finish()
    }

    /// Makes a ball. Its equator has `segments` edges, from 3 to 4096. With 32, it looks round.
    ///
    /// The texture is wrapped around it like a map of the world.
    pub fn ball(radius: f32, segments: u32) -> Self {
        let (mut builder, segments) = (Builder::default(), segments.clamp(3, MAX_SEGMENTS));
        builder.add_grid([segments, segments.div_ceil(2)], |u, v| {
            // `sin(PI)` is not exactly 0, which would leave a hole at the south pole.
            let normal = around_y(u) * sin(v.min(1.0 - v) * PI) + Vec3::Y * cos(v * PI);
            Vertex::new(normal * radius).normal(normal)
        });
        builder.finish()
    }

    /// Makes a closed cylinder that stands upright. Each rim has `segments` edges, from 3 to 4096.
    pub fn cylinder(radius: f32, height: f32, segments: u32) -> Self {
        let (mut builder, segments) = (Builder::default(), segments.clamp(3, MAX_SEGMENTS));
        builder.add_grid([segments, 1], |u, v| {
            Vertex::new(around_y(u) * radius + Vec3::Y * (0.5 - v) * height).normal(around_y(u))
        });
        for side in [1.0, -1.0] {
            let first = builder.vertices.len();
            builder.add_grid([segments, 1], |u, v| {
                let from_axis = around_y(u) * radius * if side > 0.0 { v } else { 1.0 - v };
                Vertex::new(from_axis + Vec3::Y * side * height / 2.0).normal(Vec3::Y * side)
            });
            for vertex in &mut builder.vertices[first..] {
                let share = vertex.position / (2.0 * radius);
                *vertex = vertex.uv(0.5 + share.x, 0.5 + share.z * side);
            }
        }
        builder.finish()
    }
}

/// Returns a horizontal direction. It goes once around the Y axis while `turn` goes from 0 to 1.
fn around_y(turn: f32) -> Vec3 {
    // With `fract`, both ends give exactly the same direction, so the shape has no gap.
    let angle = turn.fract() * TAU;
    vec3(-sin(angle), 0.0, -cos(angle))
}

#[derive(Default)]
struct Builder {
    vertices: Vec<Vertex>,
    triangles: Vec<[u32; 3]>,
}

impl Builder {
    /// Adds a grid of quads. Seen from the front, `u` goes right and `v` goes down.
    fn add_grid(&mut self, [columns, rows]: [u32; 2], vertex_at: impl Fn(f32, f32) -> Vertex) {
        let first = self.vertices.len() as u32;
        for row in 0..=rows {
            for column in 0..=columns {
                let (u, v) = (column as f32 / columns as f32, row as f32 / rows as f32);
                self.vertices.push(vertex_at(u, v).uv(u, v));
            }
        }
        for row in 0..rows {
            for column in 0..columns {
                let top = first + row * (columns + 1) + column;
                let bottom = top + columns + 1;
                self.triangles.extend([[top, bottom, bottom + 1], [top, bottom + 1, top + 1]]);
            }
        }
    }

    fn finish(self) -> Mesh {
        Mesh::from_checked(self.vertices, self.triangles, Rig::default())
    }
}
