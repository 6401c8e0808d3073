//! Matrices, poses and joints.

use std::f32::consts::FRAC_PI_2;

use gamelib::Random;
use gamelib::three_d::{Mat4, Material, Mesh, Vec3, vec3};

use super::fixtures::*;
use super::sketch::{self, add_figure, box_corners, box_edges, on_stage};
use crate::catalog::fixtures::{COLORS, RANDOM};
use crate::exercise::{AnswerKind, Case, Exercise, Mistake};
use crate::palette::GOLD;
use crate::protocol::Call;

const ROWS_AND_COLUMNS: &str =
    "Rows and columns are swapped. The first index of a matrix is the row: `matrix[row][column]`.";

pub const APPLY_MATRIX: Exercise = Exercise {
    name: "apply_matrix",
    parameters: "Mat4, Vec4",
    cases: apply_matrix_cases,
    kind: AnswerKind::Rows,
    mistakes: &[
        Mistake {
            edits: &[(
                "let part",
                "let matrix: Mat4 = std::array::from_fn(|i| matrix.map(|row| row[i])); let part",
            )],
            hint: ROWS_AND_COLUMNS,
        },
        Mistake {
            edits: &[(" + row[3] * w", "")],
            hint: "The last column of the matrix has no effect. Each sum has four products, and the fourth uses `vector.w`.",
        },
        Mistake {
            edits: &[("row[3] * w", "row[3]")],
            hint: "Your code assumes that `vector.w` is 1. Multiply the last number of each row by `vector.w`.",
        },
        Mistake {
            edits: &[("part(matrix[3])", "1.0")],
            hint: "The w of your result is always 1. Calculate it from row 3 of the matrix.",
        },
        Mistake {
            edits: &[("part(matrix[3])", "w")],
            hint: "Your code copies `vector.w` to the result. Calculate the new w from row 3 of the matrix.",
        },
        Mistake {
            edits: &[(
                "    vec4(part",
                "let mut v = [x, y, z, w]; for i in 0..4 { v[i] = (0..4).map(|j| matrix[i][j] * v[j]).sum() } return vec4(v[0], v[1], v[2], v[3]); vec4(part",
            )],
            hint: "Your code changes x before it calculates y, z and w. Calculate all four parts from the old vector.",
        },
    ],
    ..Exercise::EXACT
};

fn apply_matrix_cases(random: &mut Random) -> Vec<Case> {
    let case = |label, matrix: Mat4, w| {
        let entries = box_corners().map(|corner| {
            let vector = (corner * 0.5 + 1.0).extend(w);
            (Call::new(&[&matrix, &vector]), vec![row("the result", (matrix * vector).to_array())])
        });
        Case::of_rows(label, entries, |rows| {
            on_stage(|scene| {
                for (from, to) in box_edges() {
                    scene.add_line(sketch::point(rows, from), sketch::point(rows, to), 2.0, GOLD);
                }
            })
        })
    };
    let movement = Mat4::from_translation(vec3(-3.0, 1.0, -2.0));
    let mut cases = vec![
        case("a box that moves", movement, 1.0),
        case("a box that is scaled", Mat4::from_scale(vec3(1.5, 2.0, 0.5)), 1.0),
        case("a box that rotates", Mat4::from_rotation_z(0.9), 1.0),
        case("directions, which have w = 0 and do not move", movement, 0.0),
    ];
    cases.extend([1.0, 0.0, 2.0, -0.5].map(|w| case(RANDOM, any_matrix(random), w)));
    cases
}

/// A case whose result is one matrix, which the sketch applies to a figure.
fn figure_case(label: &'static str, call: Call, expected: Mat4) -> Case {
    Case::of_rows(label, [(call, matrix_rows("the matrix", expected))], |rows| {
        on_stage(|scene| add_figure(scene, sketch::matrix(rows, 0)))
    })
}

pub const MULTIPLY_MATRICES: Exercise = Exercise {
    name: "multiply_matrices",
    parameters: "Mat4, Mat4",
    cases: multiply_matrices_cases,
    kind: AnswerKind::Rows,
    mistakes: &[
        Mistake {
            edits: &[("a[row][i] * b[i][column]", "b[row][i] * a[i][column]")],
            hint: "Your result is b · a, and not a · b. Take the row from `a`, and the column from `b`.",
        },
        Mistake {
            edits: &[(
                "(0..4).map(|i| a[row][i] * b[i][column]).sum()",
                "a[row][column] * b[row][column]",
            )],
            hint: "Your code multiplies the two numbers that have the same place. Each number of the result is a sum of four products.",
        },
        Mistake {
            edits: &[("b[i][column]", "b[column][i]")],
            hint: "Your code uses a row of `b`, but it needs a column: `b[i][column]`.",
        },
        Mistake {
            edits: &[("a[row][i]", "a[i][row]")],
            hint: "Your code uses a column of `a`, but it needs a row: `a[row][i]`.",
        },
        Mistake {
            edits: &[("a[row][i] * b[i][column]", "a[column][i] * b[i][row]")],
            hint: ROWS_AND_COLUMNS,
        },
        Mistake {
            edits: &[("(0..4)", "(0..3)")],
            hint: "Each sum has only three products. The range `0..3` stops before 3, so use `0..4`.",
        },
        Mistake {
            edits: &[("(0..4)", "(3..4)")],
            hint: "Only the last of the four products remains. Add each product with `+=`.",
        },
        Mistake {
            edits: &[
                ("[[0.0; 4]; 4]", "IDENTITY"),
                ("*number =", "*number +="),
                (".sum()", ".sum::<f32>()"),
            ],
            hint: "The numbers on the diagonal are too large by 1. Start the sums at 0, and not with `IDENTITY`.",
        },
    ],
    ..Exercise::EXACT
};

fn multiply_matrices_cases(random: &mut Random) -> Vec<Case> {
    let case = |label, a: Mat4, b: Mat4| figure_case(label, Call::new(&[&a, &b]), a * b);
    let (movement, scale) =
        (Mat4::from_translation(vec3(1.0, 0.0, 0.5)), Mat4::from_scale(Vec3::splat(2.0)));
    let mut cases = vec![
        case("a scale, and then a movement", movement, scale),
        case("a movement, and then a rotation", Mat4::from_rotation_y(FRAC_PI_2), movement),
    ];
    cases.extend((0..6).map(|_| case(RANDOM, any_matrix(random), any_matrix(random))));
    cases
}

const STEPS: &str = "movement, around_y, around_x, around_z, scale";
const ROTATIONS: &str = "around_y, around_x, around_z";
const ROTATION_ORDER: &str = "Each rotation is correct, but their order is wrong. Z acts first, then X, and then Y. So the product is Y · X · Z.";

pub const POSE_MATRIX: Exercise = Exercise {
    name: "pose_matrix",
    parameters: "Pose",
    cases: pose_matrix_cases,
    kind: AnswerKind::Rows,
    mistakes: &[
        Mistake {
            edits: &[(STEPS, "scale, around_z, around_x, around_y, movement")],
            hint: "Your five steps happen in the opposite order. In a product, the matrix on the right acts first. So the scale is on the right, and the movement is on the left.",
        },
        Mistake {
            edits: &[(STEPS, "around_y, around_x, around_z, scale, movement")],
            hint: "Your movement acts first, so it is scaled and rotated too. It must act last, so put it on the left of the product.",
        },
        Mistake {
            edits: &[(STEPS, "around_y, around_x, around_z, movement, scale")],
            hint: "Your movement acts before the rotations, so the figure travels around the origin. It must act last, so put it on the left of the product.",
        },
        Mistake {
            edits: &[(STEPS, "scale, around_y, around_x, around_z, movement")],
            hint: "Your movement acts first, and your scale acts last. In a product, the matrix on the right acts first.",
        },
        Mistake {
            edits: &[(STEPS, "movement, scale, around_y, around_x, around_z")],
            hint: "Your scale acts after the rotations, so it stretches the wrong axes. It must act first, so put it on the right of the product.",
        },
        Mistake { edits: &[(ROTATIONS, "around_z, around_x, around_y")], hint: ROTATION_ORDER },
        Mistake { edits: &[(ROTATIONS, "around_x, around_y, around_z")], hint: ROTATION_ORDER },
        Mistake { edits: &[(ROTATIONS, "around_z, around_y, around_x")], hint: ROTATION_ORDER },
        Mistake { edits: &[(ROTATIONS, "around_x, around_z, around_y")], hint: ROTATION_ORDER },
        Mistake { edits: &[(ROTATIONS, "around_y, around_z, around_x")], hint: ROTATION_ORDER },
        Mistake {
            edits: &[(
                "movement[0][3], movement[1][3], movement[2][3]",
                "movement[3][0], movement[3][1], movement[3][2]",
            )],
            hint: "Your position is in the last row. It belongs in the last column.",
        },
        Mistake {
            edits: &[("rotation(1, 2,", "rotation(2, 1,")],
            hint: "Your rotation around X turns the wrong way. Swap its `sin` and `−sin`.",
        },
        Mistake {
            edits: &[("rotation(2, 0,", "rotation(0, 2,")],
            hint: "Your rotation around Y turns the wrong way. Unlike the other two, it has `−sin` at the bottom left.",
        },
        Mistake {
            edits: &[("rotation(0, 1,", "rotation(1, 0,")],
            hint: "Your rotation around Z turns the wrong way. Swap its `sin` and `−sin`.",
        },
        Mistake {
            edits: &[("angle.sin_cos()", "(-angle).sin_cos()")],
            hint: "All three rotations turn the wrong way. Swap `sin` and `−sin` in each of them.",
        },
        Mistake {
            edits: &[("angle.sin_cos()", "angle.to_radians().sin_cos()")],
            hint: "Your rotations are far too small. The angles are already in radians, so do not convert them.",
        },
        Mistake {
            edits: &[("let (sin, cos)", "let (cos, sin)")],
            hint: "The sine and the cosine are swapped. `sin_cos()` returns the sine first.",
        },
    ],
    ..Exercise::EXACT
};

fn pose_matrix_cases(random: &mut Random) -> Vec<Case> {
    let case = |label, pose: Pose| figure_case(label, Call::new(&[&pose]), pose.matrix());
    let (turned, scale) = (|x, y, z| Pose::new(Vec3::ZERO, vec3(x, y, z)), vec3(2.0, 1.5, 0.5));
    let mut cases = vec![
        case("only a movement", Pose::new(vec3(2.0, 0.5, -1.0), Vec3::ZERO)),
        case("only a scale", Pose { scale, ..Pose::REST }),
        case("only a rotation around X", turned(0.5, 0.0, 0.0)),
        case("only a rotation around Y", turned(0.0, 0.5, 0.0)),
        case("only a rotation around Z", turned(0.0, 0.0, 0.5)),
        case("a rotation and a movement", Pose::new(Vec3::X * 2.0, Vec3::Y * FRAC_PI_2)),
        case("a scale and a rotation", Pose { scale, ..turned(0.0, 0.0, 0.8) }),
        case("three rotations", turned(0.4, 0.9, -0.6)),
    ];
    cases.extend((0..4).map(|_| case(RANDOM, Pose::any(random))));
    cases
}

pub const JOINT_MATRICES: Exercise = Exercise {
    name: "joint_matrices",
    parameters: "&Vec<Joint>",
    cases: joint_matrices_cases,
    kind: AnswerKind::Rows,
    mistakes: &[
        Mistake {
            edits: &[("matrices[parent]", "pose_matrix(joints[parent].pose)")],
            hint: "Your code uses only the pose of the parent, so a joint does not follow its grandparent. Use the finished matrix of the parent.",
        },
        Mistake {
            edits: &[("(matrices[parent], own)", "(own, matrices[parent])")],
            hint: "The order of the product is wrong. The joint's own matrix acts first, so it is on the right: parent · own.",
        },
        Mistake {
            edits: &[("matrices[parent]", "matrices[matrices.len() - 1]")],
            hint: "Your code uses the previous joint as the parent. Use the index in `joint.parent`.",
        },
        Mistake {
            edits: &[("multiply_matrices(matrices[parent], own)", "own")],
            hint: "No joint follows its parent. Multiply the matrix of the parent by the joint's own matrix.",
        },
        Mistake {
            edits: &[("None => own", "None => IDENTITY")],
            hint: "Your code ignores the pose of a joint that has no parent. Its matrix is the matrix of its pose.",
        },
        Mistake {
            edits: &[("matrices[parent]", "matrices[0]")],
            hint: "Your code uses the first joint as the parent of every joint. Use the index in `joint.parent`.",
        },
    ],
    ..Exercise::EXACT
};

fn joint_matrices_cases(random: &mut Random) -> Vec<Case> {
    let case = |label, joints: Vec<Joint>| {
        let mut rows = vec![count_row("matrices", joints.len())];
        for (index, &joint) in joints.iter().enumerate() {
            let ancestors = std::iter::successors(Some(joint), |it| Some(joints[it.parent?]));
            let matrix = ancestors.fold(Mat4::IDENTITY, |matrix, it| it.pose.matrix() * matrix);
            rows.extend(matrix_rows(&format!("joint {index}"), matrix));
        }
        Case::of_rows(label, [(Call::new(&[&joints]), rows)], |rows| {
            on_stage(|scene| {
                for (first, color) in (1..rows.len()).step_by(4).zip(COLORS) {
                    let place = sketch::matrix(rows, first) * Mat4::from_translation(Vec3::Y * 0.5);
                    scene.add_mesh(
                        &Mesh::cuboid(vec3(0.25, 1.0, 0.25)),
                        &Material::new(color),
                        place,
                    );
                }
            })
        })
    };
    let root = |x, angle| Joint { parent: None, pose: Pose::new(Vec3::X * x, Vec3::Z * angle) };
    let child =
        |parent, angle| Joint { parent: Some(parent), pose: Pose::new(Vec3::Y, Vec3::Z * angle) };
    let mut cases = vec![
        case(
            "an arm with three joints",
            vec![root(-2.0, 0.0), child(0, -FRAC_PI_2), child(1, FRAC_PI_2)],
        ),
        case(
            "one joint with two children",
            vec![root(1.0, 0.2), child(0, 0.8), child(1, 0.5), child(0, -0.9)],
        ),
        case(
            "two joints without a parent",
            vec![root(-1.0, 0.3), root(1.0, -0.3), child(0, 0.6), child(1, -0.6)],
        ),
        case("no joints", Vec::new()),
    ];
    for _ in 0..3 {
        let parent =
            |index, random: &mut Random| (index > 0).then(|| random.int(0..index) as usize);
        let joint = |index| Joint { parent: parent(index, random), pose: Pose::any(random) };
        cases.push(case(RANDOM, (0..5).map(joint).collect()));
    }
    cases
}
