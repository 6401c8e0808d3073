//! The near plane, and back-face culling.

use gamelib::three_d::glam::camera::rh::view::look_at_mat4;
use gamelib::three_d::{Mesh, Vec3, Vec4, vec3};
use gamelib::{Image, Random, Vec2};

use super::fixtures::*;
use super::ray_tracer::nearest_hit;
use super::sketch::{self, Rows};
use crate::catalog::fixtures::{COLORS, RANDOM};
use crate::catalog::space::volume;
use crate::exercise::{AnswerKind, Case, Exercise, Mistake, NamedRow};
use crate::palette::NIGHT;
use crate::protocol::{Call, Grid};

const CROSSES: &str = "(distance(from) >= 0.0) != (distance(to) >= 0.0)";
const SHARE: &str = "distance(from) / (distance(from) - distance(to))";
const NEW_CORNER: &str = "from + (to - from) * t";
const WRONG_SHARE: &str = "Your new corners are not on the near plane. The share t is distance(from) / (distance(from) − distance(to)), and it is measured from the corner `from`.";

pub const CLIP_NEAR: Exercise = Exercise {
    name: "clip_near",
    parameters: "[Corner; 3]",
    cases: clip_near_cases,
    kind: AnswerKind::Rows,
    mistakes: &[
        Mistake {
            edits: &[(
                "for index",
                "if corners.iter().any(|&it| distance(it) < 0.0) { return kept } for index",
            )],
            hint: "Your code drops the whole triangle if one corner is hidden. Keep the visible part.",
        },
        Mistake {
            edits: &[(CROSSES, "false")],
            hint: "Your code removes the hidden corners, but it adds no new corners on the near plane.",
        },
        Mistake {
            edits: &[(CROSSES, "distance(from) >= 0.0 && distance(to) < 0.0")],
            hint: "Your code adds a corner only where an edge goes from visible to hidden. Also add one where an edge goes from hidden to visible.",
        },
        Mistake {
            edits: &[(CROSSES, "distance(from) < 0.0 && distance(to) >= 0.0")],
            hint: "Your code adds a corner only where an edge goes from hidden to visible. Also add one where an edge goes from visible to hidden.",
        },
        Mistake {
            edits: &[("0..3", "0..2")],
            hint: "Your code visits only two edges. The third edge goes from the last corner back to the first corner.",
        },
        Mistake {
            edits: &[("corner.clip.w - corner.clip.z", "corner.clip.z - corner.clip.w")],
            hint: "Your code keeps the hidden part. A corner is visible if w − z is 0 or more.",
        },
        Mistake {
            edits: &[("corner.clip.w - corner.clip.z", "corner.clip.w")],
            hint: "Your code cuts at w = 0, which is the position of the camera. The distance from the near plane is w − z.",
        },
        Mistake {
            edits: &[(SHARE, "distance(to) / (distance(to) - distance(from))")],
            hint: WRONG_SHARE,
        },
        Mistake {
            edits: &[(SHARE, "distance(from) / (distance(to) - distance(from))")],
            hint: WRONG_SHARE,
        },
        Mistake {
            edits: &[(SHARE, "distance(from) / (distance(from) + distance(to))")],
            hint: WRONG_SHARE,
        },
        Mistake {
            edits: &[(
                NEW_CORNER,
                "Corner { clip: from.clip + (to.clip - from.clip) * t, ..from }",
            )],
            hint: "Your code interpolates only `clip`, so the texture and the light would be stretched. Interpolate the whole corner.",
        },
        Mistake {
            edits: &[
                ("kept.push(from);", ""),
                ("* t);\n        }", "* t); } if distance(from) >= 0.0 { kept.push(from) }"),
            ],
            hint: "Your corners are in the wrong order. For each edge, first keep its start, and then add the new corner.",
        },
    ],
    ..Exercise::EXACT
};

fn clip_near_cases(random: &mut Random) -> Vec<Case> {
    let case = |label, positions: [Vec3; 3]| {
        let corners = [0, 1, 2].map(|index| {
            let (position, color) =
                (positions[index], light_of(COLORS[index]).map(|it| (it * 10.0).round() / 10.0));
            let surface = Surface {
                position,
                normal: Vec3::AXES[(index + 1) % 3],
                uv: Vec2::new(position.x, position.z),
                color,
            };
            Corner {
                clip: projection(160.0, 120.0, std::f32::consts::FRAC_PI_2, 1.0)
                    * position.extend(1.0),
                surface,
            }
        });
        let mut polygon = visible_part(corners);
        let mut case =
            Case::of_rows(label, [(Call::new(&[&corners]), polygon_rows(&polygon))], draw_polygon);
        for _ in 1..polygon.len() {
            polygon.rotate_left(1);
            case = case.expect_grid(Grid::of_rows(polygon_rows(&polygon).iter().map(|row| &row.1)));
        }
        case
    };
    let floor = |corners: [(f32, f32); 3]| corners.map(|(x, z)| vec3(x, -1.0, z));
    let mut cases = vec![
        case("one corner behind the camera", floor([(-6.0, -5.0), (0.0, 7.0), (6.0, -5.0)])),
        case("two corners behind the camera", floor([(-3.0, 1.0), (3.0, 2.0), (0.0, -9.0)])),
        case("all corners visible", floor([(-2.0, -2.0), (2.0, -2.0), (0.0, -6.0)])),
        case("all corners behind the camera", floor([(-2.0, 2.0), (2.0, 2.0), (0.0, 6.0)])),
        case(
            "one corner between the camera and the near plane",
            floor([(0.0, -0.5), (3.0, -4.0), (-3.0, -4.0)]),
        ),
    ];
    // Each bit of `hidden` puts one corner behind the near plane.
    for hidden in 1..7 {
        let corner = |bit| {
            any_vector(random, -2.0..2.0) + Vec3::Z * if hidden & bit == 0 { -4.0 } else { 2.0 }
        };
        cases.push(case(RANDOM, [1, 2, 4].map(corner)));
    }
    cases
}

/// This uses the positions in front of the camera, where the near plane is `z = −1`.
fn visible_part(corners: [Corner; 3]) -> Vec<Corner> {
    let beyond = |corner: Corner| -1.0 - corner.surface.position.z;
    let on_edge = |(a, b): (usize, usize)| {
        let (a, b) = (corners[a], corners[b]);
        let weights = [beyond(b), -beyond(a)].map(|it| it / (beyond(b) - beyond(a)));
        let crossing = Corner {
            clip: a.clip * weights[0] + b.clip * weights[1],
            surface: Surface::mixed([a.surface, b.surface], weights),
        };
        [(beyond(a) > 0.0).then_some(a), (beyond(a) * beyond(b) < 0.0).then_some(crossing)]
    };
    [(0, 1), (1, 2), (2, 0)].into_iter().flat_map(on_edge).flatten().collect()
}

fn polygon_rows(polygon: &[Corner]) -> Vec<NamedRow> {
    let rows = polygon.iter().enumerate().flat_map(|(index, Corner { clip, surface })| {
        let name = |field| format!("`{field}` of corner {index}");
        [
            row(name("clip"), clip.to_array()),
            vector_row(name("position"), surface.position),
            vector_row(name("normal"), surface.normal),
            row(name("uv"), [surface.uv.x, surface.uv.y]),
            vector_row(name("color"), surface.color),
        ]
    });
    [count_row("corners", polygon.len())].into_iter().chain(rows).collect()
}

fn draw_polygon(rows: Rows) -> Image {
    // Each corner has five rows, after the row with the number of corners.
    let fan = Vec::from_iter((11..rows.len().min(41)).step_by(5).map(|last| [1, last - 5, last]));
    let triangles =
        Vec::from_iter(fan.iter().map(|it| it.map(|first| sketch::vector(rows, first))));
    Image::from_fn(160, 120, |x, y| {
        nearest_hit(&triangles, [x, y]).map_or(NIGHT, |hit| {
            let [uv, color] = [3, 4]
                .map(|row| hit.mix(fan[hit.index].map(|first| sketch::point(rows, first + row))));
            color_of(color * (1.0 - 0.6 * (uv.x.floor() + uv.y.floor()).rem_euclid(2.0)))
        })
    })
}

pub const FACES_CAMERA: Exercise = Exercise {
    name: "faces_camera",
    parameters: "[Vec4; 3]",
    cases: faces_camera_cases,
    kind: AnswerKind::Rows,
    mistakes: &[
        Mistake {
            edits: &[("< 0.0", "> 0.0")],
            hint: "Front and back are swapped. y points down on the screen, so (B − A) × (C − A) is negative for counter-clockwise corners.",
        },
        Mistake {
            edits: &[("< 0.0", ">= 0.0")],
            hint: "Every answer is the opposite of the correct answer. (B − A) × (C − A) is negative for counter-clockwise corners.",
        },
        Mistake {
            edits: &[("< 0.0", "<= 0.0")],
            hint: "If the corners are on one line, the cross product is 0, and you must return false.",
        },
        Mistake { edits: &[(" / corner.w", "")], hint: NO_DIVISION_BY_W },
        Mistake {
            edits: &[("(b - a).cross(c - a)", "b.cross(c)")],
            hint: "Your code takes the cross product of two positions. It needs two edges, B − A and C − A.",
        },
    ],
    ..Exercise::EXACT
};

fn faces_camera_cases(random: &mut Random) -> Vec<Case> {
    let case = |label, triangles: Vec<[Vec4; 3]>| {
        let entries = triangles.iter().map(|corners| {
            let [a, b, c] = corners.map(|it| [it.x, it.y, it.w].map(f64::from));
            (
                Call::new(&[corners]),
                vec![row("Does the camera see the front?", [f32::from(volume(a, b, c) < 0.0)])],
            )
        });
        Case::of_rows(label, Vec::from_iter(entries), move |rows| {
            let kept =
                Vec::from_iter((0..triangles.len()).filter(|&it| sketch::point(rows, it).x != 0.0));
            let corners = Vec::from_iter(kept.iter().map(|&index| triangles[index]));
            Image::from_fn(80, 60, |x, y| {
                let hit = nearest_hit(&corners, [x, y]);
                hit.map_or(NIGHT, |hit| COLORS[kept[hit.index] / 2 % COLORS.len()])
            })
        })
    };
    let to_clip =
        projection(80.0, 60.0, 0.9, 1.0) * look_at_mat4(vec3(2.4, 2.0, 3.2), Vec3::ZERO, Vec3::Y);
    let cube = Mesh::cuboid(Vec3::splat(2.0));
    let corner = |index: u32| {
        (to_clip * cube.vertices()[index as usize].position.extend(1.0) * 10.0).round() / 10.0
    };
    vec![
        case(
            "the twelve triangles of a cube",
            cube.triangles().iter().map(|it| it.map(corner)).collect(),
        ),
        case(
            "three corners on one line",
            vec![[[10.0, 10.0, 1.0], [30.0, 20.0, 2.0], [50.0, 30.0, 4.0]].map(corner_at)],
        ),
        case(RANDOM, (0..60).map(|_| any_triangle(random, (80.0, 60.0), 10.0)).collect()),
    ]
}
