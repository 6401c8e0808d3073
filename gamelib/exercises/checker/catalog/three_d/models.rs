//! The OBJ reader, and smooth normals.

use gamelib::three_d::{Camera3d, Mat4, Material, Mesh, Vec3, Vertex, vec3};
use gamelib::{Image, Random};

use super::fixtures::*;
use super::sketch::{self, Rows, add_triangle, seen_by};
use crate::catalog::fixtures::{COLORS, RANDOM};
use crate::exercise::{AnswerKind, Case, Exercise, Mistake};
use crate::palette::{CYAN, GOLD};
use crate::protocol::Call;

const IS_VALID: &str = "Is the file valid?";
const IN_RANGE: &str = "(0..count as i64).contains(&index).then_some(index as usize)";

pub const READ_OBJ: Exercise = Exercise {
    name: "read_obj",
    parameters: "&String",
    cases: read_obj_cases,
    kind: AnswerKind::Rows,
    mistakes: &[
        Mistake {
            edits: &[(
                "then_some(index as usize)",
                "then_some(index as usize + usize::from(number > 0))",
            )],
            hint: "Your indices are too large by 1. The file counts its positions from 1, but a `Vec` counts from 0.",
        },
        Mistake {
            edits: &[("count as i64 + number }", "count as i64 + number - 1 }")],
            hint: "Your index for a negative number is too small by 1. −1 is the last position, so add the number to the count of positions.",
        },
        Mistake {
            edits: &[("count as i64 + number }", "-1 }")],
            hint: "Your code rejects negative numbers in a face. Parse them as a signed type. −1 means the last position so far.",
        },
        Mistake {
            edits: &[(
                "index_of(word, mesh.positions.len())",
                "index_of(word, text.lines().filter(|it| it.trim().split_whitespace().next() == Some(\"v\")).count())",
            )],
            hint: "Your code counts all the positions of the file. A face may only use the positions before its own line.",
        },
        Mistake {
            edits: &[("word.split('/').next()?", "word")],
            hint: "Your code rejects a corner such as `7/2/3`. Use only the text before the first `/`.",
        },
        Mistake {
            edits: &[("2..corners.len()", "2..3")],
            hint: "Your code makes only one triangle from each face. A face with n corners gives n − 2 triangles.",
        },
        Mistake {
            edits: &[("[corners[0],", "[corners[last - 2],")],
            hint: "Your triangles form a strip. They must form a fan, in which every triangle starts with the first corner of the face.",
        },
        Mistake {
            edits: &[("line.split_whitespace()", "line.split(' ')")],
            hint: "Your code splits a line at each single space. `split_whitespace()` also handles tabs and repeated spaces.",
        },
        Mistake {
            edits: &[("Some(\"v\") =>", "Some(word) if word.starts_with('v') =>")],
            hint: "Your code also reads `vt` and `vn` lines as positions. Compare the whole first word with \"v\".",
        },
        Mistake {
            edits: &[("match words.next() {", "match Some(words.next()?) {")],
            hint: "Your code rejects a file that has an empty line. Such a line has no first word, and you must skip it.",
        },
        Mistake {
            edits: &[("_ => {}", "Some(_) => return None, None => {}")],
            hint: "Your code rejects a line that it does not know. Ignore such a line.",
        },
        Mistake {
            edits: &[("corners.len() < 3", "false")],
            hint: "A face needs at least three corners. Otherwise return None.",
        },
        Mistake {
            edits: &[(IN_RANGE, "usize::try_from(index).ok()")],
            hint: "Your code accepts an index that is too large. Return None if the position does not exist yet.",
        },
        Mistake {
            edits: &[("(0..count as i64)", "(0..=count as i64)")],
            hint: "Your code accepts an index that is too large by 1. With 3 positions, the largest index is 2.",
        },
        Mistake {
            edits: &[(
                "|| words.next()?.parse().ok()",
                "|| Some(words.next()?.parse().unwrap_or(0.0))",
            )],
            hint: "Your code replaces a bad number with 0. Return None instead.",
        },
    ],
    ..Exercise::EXACT
};

fn camera() -> Camera3d {
    Camera3d::look_at(vec3(2.2, 2.2, 4.4), vec3(0.0, 0.5, 0.0)).fov_degrees(40.0)
}

const PYRAMID: [Vec3; 5] = [
    vec3(0.0, 1.5, 0.0),
    vec3(-1.0, 0.0, 1.0),
    vec3(1.0, 0.0, 1.0),
    vec3(1.0, 0.0, -1.0),
    vec3(-1.0, 0.0, -1.0),
];
const PYRAMID_SIDES: [[usize; 3]; 4] = [[0, 1, 2], [0, 2, 3], [0, 3, 4], [0, 4, 1]];

fn read_obj_cases(_: &mut Random) -> Vec<Case> {
    let valid =
        |label, text: &str, positions: &[Vec3], triangles: &[[usize; 3]]| {
            let mut rows = vec![row(IS_VALID, [1.0]), count_row("positions", positions.len())];
            rows.extend((0..).zip(positions).map(|(index, &it)| {
                vector_row(format!("the coordinates of position {index}"), it)
            }));
            rows.push(count_row("triangles", triangles.len()));
            rows.extend((0..).zip(triangles).map(|(index, it)| {
                row(format!("the indices of triangle {index}"), it.map(|it| it as f32))
            }));
            Case::of_rows(label, [(Call::new(&[&text.to_string()]), rows)], draw_mesh)
        };
    let top = "v 0 1.5 0\nv -1 0 1\nv 1 0 1\n";
    let all = format!("{top}v 1 0 -1\nv -1 0 -1\n");
    let one_side = |label, text: &str| valid(label, text, &PYRAMID[..3], &PYRAMID_SIDES[..1]);
    let invalid = |label, last_line| {
        Case::of_rows(
            label,
            [(Call::new(&[&format!("{top}{last_line}\n")]), vec![row(IS_VALID, [0.0])])],
            draw_mesh,
        )
    };
    vec![
        valid(
            "a pyramid",
            &format!("{all}f 1 2 3\nf 1 3 4\nf 1 4 5\nf 1 5 2\n"),
            &PYRAMID,
            &PYRAMID_SIDES,
        ),
        valid(
            "a face with four corners",
            &format!("{all}f 2 3 4 5\n"),
            &PYRAMID,
            &[[1, 2, 3], [1, 3, 4]],
        ),
        valid(
            "a face with five corners",
            &format!("{all}f 1 2 3 4 5\n"),
            &PYRAMID,
            &PYRAMID_SIDES[..3],
        ),
        one_side("an empty line", &format!("{top}\nf 1 2 3")),
        one_side(
            "lines to ignore",
            &format!("# a roof\no roof\n{top}vt 0.5 0.5 0\nvn 0 1 0\ns off\nf 1 2 3\n"),
        ),
        one_side("corners with slashes", &format!("{top}f 1/3 2//1 3/1/2\n")),
        one_side(
            "tabs, repeated spaces and Windows line endings",
            "v  0 1.5 0\r\nv\t-1 0\t1\r\n  v 1 0 1 \r\nf 1  2 3\r\n",
        ),
        one_side(
            "more than three numbers in a position",
            "v 0 1.5 0 1\nv -1 0 1 0.9 0.5 0.1\nv 1e0 0.0 1\nf 1 2 3\n",
        ),
        valid("negative indices", &format!("{all}f -3 -2 -1\n"), &PYRAMID, &[[2, 3, 4]]),
        valid(
            "negative indices before the last position",
            &format!("{top}f -3 -2 -1\nv 1 0 -1\nf 1 -2 -1\n"),
            &PYRAMID[..4],
            &PYRAMID_SIDES[..2],
        ),
        valid("an empty file", "", &[], &[]),
        invalid("a position with two numbers", "v 1 2"),
        invalid("a word instead of a number", "v 1 two 3"),
        invalid("a word instead of an index", "f 1 2 3 x"),
        invalid("a face with two corners", "f 1 2"),
        invalid("an index that is too large by 1", "f 1 2 4"),
        invalid("an index that is far too large", "f 1 2 99"),
        invalid("the index 0", "f 0 1 2"),
        invalid("a negative index before the first position", "f -1 -2 -4"),
        invalid("a face before its position", "f 1 2 4\nv 1 0 -1"),
    ]
}

fn draw_mesh(rows: Rows) -> Image {
    let count = sketch::point(rows, 1).x as usize;
    let position =
        |index: f32| (index < count as f32).then(|| sketch::point(rows, 2 + index as usize));
    seen_by(camera(), |scene| {
        for (index, &color) in (count + 3..rows.len()).zip(COLORS.iter().cycle()) {
            if let [Some(a), Some(b), Some(c)] = sketch::point(rows, index).to_array().map(position)
            {
                add_triangle(scene, [a, b, c], color);
            }
        }
    })
}

const OUTWARD: &str = "(b - a).cross(c - a)";

pub const SMOOTH_NORMALS: Exercise = Exercise {
    name: "smooth_normals",
    parameters: "&Mesh",
    cases: smooth_normals_cases,
    kind: AnswerKind::Rows,
    mistakes: &[
        Mistake {
            edits: &[(OUTWARD, "(c - a).cross(b - a)")],
            hint: "Your normals point into the mesh. The order of a cross product matters, so write (B − A) × (C − A).",
        },
        Mistake {
            edits: &[(OUTWARD, "(b - a).cross(c - a).normalized()")],
            hint: "Every triangle counts equally in your normals. Do not normalize the cross product before you add it.",
        },
        Mistake {
            edits: &[(OUTWARD, "b.cross(c)")],
            hint: "Your code takes the cross product of two positions. It needs two edges, B − A and C − A.",
        },
        Mistake {
            edits: &[("+= outward", "= outward")],
            hint: "Each normal comes only from the last triangle that uses it. Add the vectors with `+=`.",
        },
        Mistake {
            edits: &[(
                "sums[index] += outward",
                "sums[index] = (sums[index] + outward).normalized()",
            )],
            hint: "Your code normalizes after each triangle. Normalize only once, after all the triangles.",
        },
        Mistake {
            edits: &[("sum.normalized()", "sum")],
            hint: "Your normals have the correct direction, but not the length 1. Normalize each sum at the end. `normalized()` returns a new vector, so you must store it.",
        },
        Mistake {
            edits: &[("in triangle {", "in &triangle[..1] {")],
            hint: "Only the first corner of each triangle gets the vector. Add it to all three corners.",
        },
        Mistake {
            edits: &[("sum.normalized()", "sum / sum.length()")],
            hint: "An unused position has the sum 0, and your code divides it by its length. `normalized()` leaves it at 0.",
        },
    ],
    ..Exercise::EXACT
};

fn smooth_normals_cases(random: &mut Random) -> Vec<Case> {
    let case = |label, positions: Vec<Vec3>, triangles: Vec<[usize; 3]>| {
        // This is Newell's formula for twice the area of a polygon, in the direction of its normal.
        let area = |it: &[usize; 3]| {
            (0..3).map(|i| positions[it[i]].cross(positions[it[(i + 1) % 3]])).sum::<Vec3>()
        };
        let normal = |index| {
            triangles
                .iter()
                .filter(|it| it.contains(&index))
                .map(area)
                .sum::<Vec3>()
                .normalize_or_zero()
        };
        let mut rows = vec![count_row("normals", positions.len())];
        rows.extend(
            (0..positions.len())
                .map(|index| vector_row(format!("the normal of position {index}"), normal(index))),
        );
        let mesh = Call::of_fields(&[("positions", &positions), ("triangles", &triangles)]);
        Case::of_rows(label, [(mesh, rows)], move |rows| {
            let vertices = Vec::from_iter(
                (1..)
                    .zip(&positions)
                    .map(|(row, &it)| Vertex::new(it).normal(sketch::point(rows, row))),
            );
            seen_by(camera(), |scene| {
                vertices.iter().for_each(|it| {
                    scene.add_line(it.position, it.position + it.normal * 0.5, 2.0, CYAN)
                });
                if let Ok(mesh) = Mesh::new(
                    vertices,
                    Vec::from_iter(triangles.iter().map(|it| it.map(|it| it as u32))),
                ) {
                    scene.add_mesh(&mesh, &Material::new(GOLD).two_sided(), Mat4::IDENTITY);
                }
            })
        })
    };
    let step = vec![vec3(0.0, 1.0, 0.0), vec3(1.0, 1.0, 0.0), vec3(0.0, 1.0, -2.0), Vec3::ZERO];
    let mut cases = vec![
        case("a pyramid", PYRAMID.into(), PYRAMID_SIDES.into()),
        case("a large triangle beside a small triangle", step, vec![[0, 1, 2], [0, 3, 1]]),
        case("positions that no triangle uses", PYRAMID.into(), vec![PYRAMID_SIDES[1]]),
    ];
    for _ in 0..4 {
        cases.push(case(
            RANDOM,
            PYRAMID.map(|it| it + any_vector(random, -0.4..0.4)).into(),
            PYRAMID_SIDES.into(),
        ));
    }
    cases
}
