//! The statue in the middle of the arena, which is a tube that is tied into a knot.

use std::f32::consts::TAU;

use gamelib::three_d::{Vec3, vec3};

const RINGS: usize = 96;
const SIDES: usize = 10;

/// Returns the text of an OBJ file, which has no normals.
pub fn obj_file() -> String {
    let mut text = String::from("# A trefoil knot\n");
    for ring in 0..RINGS {
        let angle = TAU * ring as f32 / RINGS as f32;
        let forward = (middle_line(angle + 0.01) - middle_line(angle)).normalize();
        let side = forward.cross(Vec3::Z).normalize();
        for corner in 0..SIDES {
            let (sin, cos) = (TAU * corner as f32 / SIDES as f32).sin_cos();
            let Vec3 { x, y, z } =
                middle_line(angle) + (side * cos + forward.cross(side) * sin) * 0.5;
            text += &format!("v {x:.4} {y:.4} {z:.4}\n");
        }
    }
    for index in 0..RINGS * SIDES {
        let number =
            |(ring, corner)| 1 + (index / SIDES + ring) % RINGS * SIDES + (index + corner) % SIDES;
        let [a, b, c, d] = [(0, 0), (0, 1), (1, 1), (1, 0)].map(number);
        text += &format!("f {a} {b} {c} {d}\n");
    }
    text
}

fn middle_line(angle: f32) -> Vec3 {
    let double = 2.0 * angle;
    vec3(angle.sin() + 2.0 * double.sin(), angle.cos() - 2.0 * double.cos(), -(3.0 * angle).sin())
}
