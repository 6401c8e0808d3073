//! The view matrix and the projection matrix.

use std::f32::consts::FRAC_PI_2;

use gamelib::three_d::glam::camera::rh::view::look_at_mat4;
use gamelib::three_d::{Camera3d, Vec3, vec3};
use gamelib::{Image, Point, Random};

use super::fixtures::*;
use super::sketch::{self, add_figure, add_floor, box_corners, box_edges, seen_by};
use crate::catalog::fixtures::{RANDOM, any_float};
use crate::exercise::{AnswerKind, Case, Exercise, Mistake};
use crate::palette::{GOLD, NIGHT};
use crate::protocol::Call;

pub const LOOK_AT: Exercise = Exercise {
    name: "look_at",
    parameters: "Vec3, Vec3",
    cases: look_at_cases,
    kind: AnswerKind::Rows,
    mistakes: &[
        Mistake {
            edits: &[(
                "[row(right), row(up), row(back),",
                "let with = |axis: Vec3, last| [axis.x, axis.y, axis.z, last]; [with(right, -eye.x), with(up, -eye.y), with(back, -eye.z),",
            )],
            hint: "Your last column is −eye, so the movement acts after the rotation. It must act first. The last number of each row is then −(direction · eye).",
        },
        Mistake {
            edits: &[("-axis.dot(eye)", "axis.dot(eye)")],
            hint: "The last column has the wrong sign. The world must move in the opposite direction to the camera.",
        },
        Mistake {
            edits: &[("-axis.dot(eye)", "0.0")],
            hint: "Your matrix only rotates. It must also move the eye to (0, 0, 0).",
        },
        Mistake {
            edits: &[("axis.dot(eye)", "axis.dot(target)")],
            hint: "Your matrix moves the target to (0, 0, 0). It must move the eye there.",
        },
        Mistake {
            edits: &[("(eye - target)", "(target - eye)")],
            hint: "Your camera looks away from the target. `back` points from the target to the eye, so it is eye − target.",
        },
        Mistake {
            edits: &[("(eye - target).normalized()", "eye.normalized()")],
            hint: "Your camera always looks at (0, 0, 0). `back` is the direction of eye − target.",
        },
        Mistake {
            edits: &[("(eye - target).normalized()", "eye - target")],
            hint: "Your `back` does not have the length 1. Use `normalized()`.",
        },
        Mistake {
            edits: &[(".cross(back).normalized()", ".cross(back)")],
            hint: "Your `right` is too short when the camera looks up or down. Use `normalized()` on the cross product.",
        },
        Mistake {
            edits: &[("vec3(0.0, 1.0, 0.0).cross(back)", "back.cross(vec3(0.0, 1.0, 0.0))")],
            hint: "Your `right` points to the left. The order of a cross product matters, so write (0, 1, 0) × back.",
        },
        Mistake {
            edits: &[("back.cross(right)", "right.cross(back)")],
            hint: "Your `up` points down. The order of a cross product matters, so write back × right.",
        },
        Mistake {
            edits: &[("back.cross(right)", "vec3(0.0, 1.0, 0.0)")],
            hint: "Your `up` is always (0, 1, 0). The camera's up must tilt with the camera, so calculate back × right.",
        },
        Mistake {
            edits: &[(
                "[row(right), row(up), row(back),",
                "let with = |axis, part: fn(Vec3) -> f32| [part(right), part(up), part(back), row(axis)[3]]; [with(right, |it| it.x), with(up, |it| it.y), with(back, |it| it.z),",
            )],
            hint: "Your three directions are in the columns of the matrix. They belong in its rows.",
        },
    ],
    ..Exercise::EXACT
};

fn look_at_cases(random: &mut Random) -> Vec<Case> {
    let case = |label, eye: Vec3, target: Vec3| {
        let rows = matrix_rows("the matrix", look_at_mat4(eye, target, Vec3::Y));
        Case::of_rows(label, [(Call::new(&[&eye, &target]), rows)], |rows| {
            seen_by(Camera3d::look_at(Vec3::ZERO, Vec3::NEG_Z).fov_degrees(70.0), |scene| {
                add_floor(scene, sketch::matrix(rows, 0));
                add_figure(scene, sketch::matrix(rows, 0));
            })
        })
    };
    let mut cases = vec![
        case("a camera that looks along −Z", vec3(0.0, 1.0, 3.0), Vec3::Y),
        case("a camera that stands at one side", vec3(3.0, 1.0, 4.0), Vec3::Y),
        case("a camera that looks down", vec3(-2.0, 3.0, 2.0), vec3(0.5, 0.5, 0.0)),
    ];
    for _ in 0..5 {
        cases.push(case(
            RANDOM,
            any_vector(random, 2.0..5.0) * vec3(1.0, 1.0, -1.0),
            any_vector(random, -1.0..1.0),
        ));
    }
    cases
}

const FOCAL_LENGTH: &str = "height / 2.0 / (field_of_view / 2.0).tan()";

pub const PROJECTION_MATRIX: Exercise = Exercise {
    name: "projection_matrix",
    parameters: "f32, f32, f32, f32",
    cases: projection_matrix_cases,
    kind: AnswerKind::Rows,
    mistakes: &[
        Mistake {
            edits: &[("-width", "width"), ("-height", "height")],
            hint: "The numbers for the centre of the screen have the wrong sign. They are multiplied by z, and the distance is −z.",
        },
        Mistake {
            edits: &[("-width", "width"), ("-height", "height"), ("-1.0", "1.0")],
            hint: "Your matrix uses z as the distance. The camera looks along −Z, so the distance is −z.",
        },
        Mistake {
            edits: &[("-1.0", "1.0")],
            hint: "Your clip w is z. The camera looks along −Z, so w must be −z.",
        },
        Mistake {
            edits: &[("-f,", "f,")],
            hint: "Your picture is upside down. y points down on the screen, so row 1 needs −f.",
        },
        Mistake {
            edits: &[
                ("-width / 2.0, 0.0", "0.0, width / 2.0"),
                ("-height / 2.0, 0.0", "0.0, height / 2.0"),
            ],
            hint: "Half the width and half the height are in the last column, which is multiplied by 1. They must be multiplied by the distance, so they belong in the column of z.",
        },
        Mistake {
            edits: &[("0.0, 0.0, 0.0, near", "0.0, 0.0, near, 0.0")],
            hint: "Your `near` is multiplied by z. Clip z is a constant, so `near` belongs in the last column.",
        },
        Mistake {
            edits: &[("-1.0, 0.0", "-1.0, 1.0")],
            hint: "The last number of the matrix must be 0, because clip w is only the distance. `IDENTITY` has a 1 there.",
        },
        Mistake {
            edits: &[(FOCAL_LENGTH, "height / 2.0 / field_of_view.tan()")],
            hint: "Your f uses the whole field of view. Divide the angle by 2 before you take its tangent.",
        },
        Mistake {
            edits: &[(FOCAL_LENGTH, "height / 2.0 / (field_of_view.tan() / 2.0)")],
            hint: "Your f is height / tan(field_of_view). Divide the angle by 2 before you take its tangent.",
        },
        Mistake {
            edits: &[(FOCAL_LENGTH, "height / 2.0 * (field_of_view / 2.0).tan()")],
            hint: "Your f is multiplied by the tangent. Divide by the tangent instead.",
        },
        Mistake {
            edits: &[(FOCAL_LENGTH, "width / 2.0 / (field_of_view / 2.0).tan()")],
            hint: "Your f uses the width. The field of view goes from the top to the bottom, so use the height.",
        },
        Mistake {
            edits: &[("field_of_view / 2.0", "field_of_view.to_radians() / 2.0")],
            hint: "Your f is far too large. The field of view is already in radians, so do not convert it.",
        },
    ],
    ..Exercise::EXACT
};

fn projection_matrix_cases(random: &mut Random) -> Vec<Case> {
    let case = |label, width: f32, height: f32, field_of_view: f32, near: f32| {
        let rows = matrix_rows("the matrix", projection(width, height, field_of_view, near));
        Case::of_rows(
            label,
            [(Call::new(&[&width, &height, &field_of_view, &near]), rows)],
            move |rows| {
                let pixels = box_corners().map(|corner| {
                    let at = sketch::matrix(rows, 0).project_point3(corner + vec3(0.6, 0.4, -4.0));
                    Point::new(at.x.clamp(-1e4, 1e4) as i32, at.y.clamp(-1e4, 1e4) as i32)
                });
                let mut picture = Image::from_fn(width as usize, height as usize, |_, _| NIGHT);
                box_edges().for_each(|(from, to)| {
                    picture.canvas().draw_line(pixels[from], pixels[to], GOLD)
                });
                picture
            },
        )
    };
    let mut cases = vec![
        case("a field of view of 60 degrees", 80.0, 60.0, 60_f32.to_radians(), 0.1),
        case("a field of view of 90 degrees", 160.0, 90.0, FRAC_PI_2, 0.5),
    ];
    for _ in 0..5 {
        let [width, height] = [60..160, 60..120].map(|range| random.int(range) as f32);
        cases.push(case(
            RANDOM,
            width,
            height,
            any_float(random, 0.7..1.4),
            any_float(random, 0.1..2.0),
        ));
    }
    cases
}
