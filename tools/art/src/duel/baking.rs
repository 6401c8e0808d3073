//! *Bakes* soft light into the colours of the vertices, so that it costs nothing during the game.

use std::collections::BTreeMap;

use gamelib::Color;
use gamelib::kit::{CollisionMesh, Heading};
use gamelib::math::atan2;
use gamelib::three_d::{Mesh, Ray, Vec3, Vertex, vec3};

use super::solids::Face;

const RAYS: usize = 64;
/// Points that are this angle apart on a spiral cover a ball evenly.
const GOLDEN_ANGLE: f32 = 2.399_963;

pub fn collision_mesh<'a>(faces: impl IntoIterator<Item = &'a Face>) -> CollisionMesh {
    let triangles = faces.into_iter().flat_map(Face::triangles);
    CollisionMesh::new(triangles.map(|corners| corners.map(|it| it.position)))
}

/// Returns how much of the sky a vertex sees, from 0 to 1. This is called *ambient occlusion*.
pub fn openness(vertex: &Vertex, blockers: &CollisionMesh, reach: f32) -> f32 {
    let origin = vertex.position + (vertex.normal + Vec3::Y / 2.0) * reach / 100.0;
    let (mut seen, mut total) = (0.0, 0.0);
    for index in 0..RAYS {
        let up = 1.0 - (2 * index + 1) as f32 / RAYS as f32;
        let heading =
            Heading { yaw: index as f32 * GOLDEN_ANGLE, pitch: atan2(up, (1.0 - up * up).sqrt()) };
        let weight = heading.forward().dot(vertex.normal);
        if weight > 0.0 {
            let hit = blockers.cast_ray(Ray { origin, direction: heading.forward() }, reach);
            seen += weight * hit.map_or(1.0, |hit| hit.distance / reach);
            total += weight;
        }
    }
    seen / total
}

pub fn channels(color: Color) -> Vec3 {
    vec3(color.red().into(), color.green().into(), color.blue().into()) / 255.0
}

/// Makes one mesh for each material. `light` multiplies the colour of a vertex. Positions are
/// rounded to a multiple of `grid`.
pub fn meshes(
    faces: &[Face],
    grid: f32,
    light: impl Fn(&str, &Vertex) -> Vec3,
) -> BTreeMap<&'static str, Mesh> {
    let mut parts = BTreeMap::<_, (BTreeMap<_, u32>, Vec<Vertex>, Vec<[u32; 3]>)>::new();
    for face in faces {
        let (known, vertices, triangles) = parts.entry(face.material).or_default();
        for corners in face.triangles() {
            let indices = corners.map(|it| rounded(it, grid)).map(|vertex| {
                let numbers = [vertex.position, vertex.normal, vec3(vertex.uv.x, vertex.uv.y, 0.0)];
                let key = (numbers.map(|it| it.to_array().map(f32::to_bits)), vertex.color.0);
                *known.entry(key).or_insert_with(|| {
                    let lit = channels(vertex.color) * light(face.material, &vertex);
                    let [red, green, blue] =
                        lit.to_array().map(|it| (it * 63.0).round().min(63.0) as u8 * 4 + 3);
                    // An unlit surface needs no normals, and equal normals compress well.
                    let is_unlit = [".unlit", ".far"].iter().any(|it| face.material.ends_with(it));
                    let normal = if is_unlit { Vec3::Y } else { vertex.normal };
                    vertices.push(vertex.normal(normal).color(Color::rgb(red, green, blue)));
                    vertices.len() as u32 - 1
                })
            });
            if indices[0] != indices[1] && indices[1] != indices[2] && indices[2] != indices[0] {
                triangles.push(indices);
            }
        }
    }
    let mesh = |(name, (_, vertices, triangles))| {
        (name, Mesh::new(vertices, triangles).expect("its own indices"))
    };
    parts.into_iter().map(mesh).collect()
}

/// Numbers with few binary digits make a web page much smaller. Adding 0 turns −0 into 0.
fn rounded(mut vertex: Vertex, grid: f32) -> Vertex {
    let round = |number: f32, step: f32| (number / step).round() * step + 0.0;
    vertex.position = vertex.position.map(|it| round(it, grid));
    vertex.normal = vertex.normal.map(|it| round(it, 1.0 / 128.0));
    vertex.uv(round(vertex.uv.x, 1.0 / 128.0), round(vertex.uv.y, 1.0 / 128.0))
}
