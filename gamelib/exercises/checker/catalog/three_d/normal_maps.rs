//! Tangents, and normal maps.

use gamelib::three_d::{Camera3d, Mat3, Mat4, Material, Mesh, Mipmap, Vec3, Vertex, vec3};
use gamelib::{Color, Filter, Point, Random, Vec2};

use super::fixtures::*;
use super::light::{EVENING, light_on};
use super::sketch::{self, BALL, ball_normal, painted, seen_by};
use crate::catalog::fixtures::{RANDOM, texture};
use crate::exercise::{AnswerKind, Case, Exercise, Mistake};
use crate::palette::{CYAN, PAPER};
use crate::protocol::Call;

const RESULT: &str = "[along_u.normalized(), along_v.normalized()]";

pub const TANGENTS: Exercise = Exercise {
    name: "tangents",
    parameters: "[Vec3; 3], [Vec2; 3]",
    cases: tangents_cases,
    kind: AnswerKind::Rows,
    mistakes: &[
        Mistake {
            edits: &[(RESULT, "[along_u, along_v]")],
            hint: "Your directions are correct, but their length is not 1. Normalize both.",
        },
        Mistake {
            edits: &[(RESULT, "[along_v.normalized(), along_u.normalized()]")],
            hint: "Your two directions are swapped. Return `along_u` first.",
        },
        Mistake {
            edits: &[(RESULT, "[along_u.normalized(), -along_v.normalized()]")],
            hint: "Your `along_v` points the opposite way. Check the order of its subtraction.",
        },
        Mistake {
            edits: &[(" / area", "")],
            hint: "Your directions are reversed if `area` is negative. Normalizing does not remove a sign, so divide by `area` first.",
        },
        Mistake {
            edits: &[("b.cross(c)", "c.cross(b)")],
            hint: "Both directions are reversed, as if `area` had the wrong sign. It is b.x·c.y − b.y·c.x.",
        },
        Mistake {
            edits: &[("area == 0.0", "false")],
            hint: "Your code divides by an `area` of 0. Return two zero vectors in that case.",
        },
        Mistake {
            edits: &[("area == 0.0", "area <= 0.0")],
            hint: "Your code returns zero vectors if `area` is negative. A negative area is valid, and it only means that the texture is mirrored.",
        },
        Mistake {
            edits: &[("(uvs[1] - uvs[0], uvs[2] - uvs[0])", "(uvs[1], uvs[2])")],
            hint: "Your code uses the `uvs` themselves. Subtract `uvs[0]` from the other two.",
        },
    ],
    ..Exercise::EXACT
};

fn tangents_cases(random: &mut Random) -> Vec<Case> {
    let case = |label, positions: [Vec3; 3], uvs: [(f32, f32); 3]| {
        // This matrix converts (u, v, 1) to a position. So its first two columns are the directions.
        let [a, b, c] = uvs.map(|(u, v)| vec3(u, v, 1.0));
        let from_uv = Mat3::from_cols(positions[0], positions[1], positions[2])
            * Mat3::from_cols(a, b, c).inverse();
        let rows = vec![
            vector_row("`along_u`", from_uv.x_axis.normalize_or_zero()),
            vector_row("`along_v`", from_uv.y_axis.normalize_or_zero()),
        ];
        Case::of_rows(
            label,
            [(Call::new(&[&positions, &uvs.map(Vec2::from)]), rows)],
            move |rows| {
                let vertices =
                    [0, 1, 2].map(|it| Vertex::new(positions[it]).uv(uvs[it].0, uvs[it].1));
                let material = Material::textured(&Mipmap::new(&texture()).filter(Filter::Nearest))
                    .unlit()
                    .two_sided();
                let center = positions.iter().sum::<Vec3>() / 3.0 + Vec3::Z * 0.1;
                seen_by(Camera3d::look_at(vec3(1.0, 1.0, 4.0), vec3(1.0, 1.0, 0.0)), |scene| {
                    scene.add_mesh(
                        &Mesh::new(vertices, [[0, 1, 2]]).expect("three corners"),
                        &material,
                        Mat4::IDENTITY,
                    );
                    scene.add_line(center, center + sketch::point(rows, 0) * 1.5, 3.0, PAPER);
                    scene.add_line(center, center + sketch::point(rows, 1) * 1.5, 3.0, CYAN);
                })
            },
        )
    };
    let wall = [vec3(0.0, 2.0, 0.0), vec3(3.0, 2.0, 0.0), Vec3::ZERO];
    let mut cases = vec![
        case("an upright texture", wall, [(0.0, 0.0), (1.0, 0.0), (0.0, 1.0)]),
        case("a mirrored texture", wall, [(0.0, 0.0), (-1.0, 0.0), (0.0, 1.0)]),
        case("a rotated texture", wall, [(1.0, 0.0), (1.0, 1.0), (0.0, 0.0)]),
        case("the same uv at every corner", wall, [(0.5, 0.5); 3]),
    ];
    for sign in [1.0, -1.0, 1.0, -1.0] {
        let uvs =
            [Vec3::ZERO, Vec3::X * sign, Vec3::Y].map(|it| it + any_vector(random, -0.25..0.25));
        cases.push(case(
            RANDOM,
            wall.map(|it| it + any_vector(random, -0.5..0.5)),
            uvs.map(|it| (it.x, it.y)),
        ));
    }
    cases
}

const TILTED: &str = "along_u * red - along_v * green + normal * blue";
const SIGNED: &str = "((texel >> shift & 0xFF) as f32 - 128.0) / 127.0";

pub const MAP_NORMAL: Exercise = Exercise {
    name: "map_normal",
    parameters: "u32, Vec3, [Vec3; 2]",
    cases: map_normal_cases,
    kind: AnswerKind::Rows,
    mistakes: &[
        Mistake {
            edits: &[(TILTED, "vec3(red, green, blue)")],
            hint: "Your code uses the texel as a direction in the world. Multiply its three numbers by the two tangents and the normal.",
        },
        Mistake {
            edits: &[("- along_v", "+ along_v")],
            hint: "Green tilts your normal the wrong way. `along_v` points down in the texture, so subtract it.",
        },
        Mistake {
            edits: &[("[along_u, along_v]", "[along_v, along_u]")],
            hint: "The two tangents are swapped. Red belongs to `along_u`, and green belongs to `along_v`.",
        },
        Mistake {
            edits: &[("normal * blue", "normal")],
            hint: "Your code ignores blue. Multiply `normal` by it.",
        },
        Mistake {
            edits: &[(".normalized()", "")],
            hint: "Your normal has the correct direction, but not the length 1. Normalize it.",
        },
        Mistake {
            edits: &[(" - 128.0", "")],
            hint: "Your channels are never negative, so the normal always tilts to one side. Subtract 128 from each channel.",
        },
        Mistake {
            edits: &[(SIGNED, "(texel >> shift & 0xFF) as f32 / 255.0 * 2.0 - 1.0")],
            hint: "Your conversion turns 128 into 0.004, and not into 0. Use (channel − 128) / 127.",
        },
        Mistake {
            edits: &[(SIGNED, "((texel >> shift & 0xFF) - 128) as f32 / 127.0")],
            hint: "Your code subtracts 128 from an unsigned number, but the result can be negative. Convert the channel to f32 first.",
        },
        Mistake {
            edits: &[("let (red, green, blue)", "let (blue, green, red)")],
            hint: "Red and blue are swapped. Red is in bits 16 to 23 of the texel.",
        },
    ],
    ..Exercise::EXACT
};

/// A texel of a normal map that has a round bump in each square of 8×8 pixels.
fn bump(at: Point) -> Color {
    let (right, up) = ((at.x % 8) as f32 - 3.5, 3.5 - (at.y % 8) as f32);
    let tilt = if right.hypot(up) < 3.6 { vec3(right, up, 4.0).normalize() } else { Vec3::Z };
    color_of_shares((tilt * 127.0 + 128.0) / 255.0)
}

fn map_normal_cases(random: &mut Random) -> Vec<Case> {
    let case = |label, surface_at: &mut dyn FnMut(Point) -> Option<(Color, Vec3)>| {
        let entry = |at| {
            let (texel, normal) = surface_at(at)?;
            let along_u = Vec3::Y.cross(normal).normalize_or(Vec3::X);
            let up = normal.cross(along_u);
            let tilt =
                Vec3::from([texel.red(), texel.green(), texel.blue()].map(f32::from)) - 128.0;
            let expected = (Mat3::from_cols(along_u, up, normal) * tilt).normalize();
            Some((Call::new(&[&texel, &normal, &[along_u, -up]]), expected.to_array().into()))
        };
        let lights = Lights { to_sun: vec3(0.64, 0.6, 0.48), ..EVENING };
        painted(label, "the normal", BALL, entry, move |_, normal| {
            color_of(light_on(normal.normalize_or(Vec3::Z), lights))
        })
    };
    vec![
        case("bumps on a wall that faces you", &mut |at| Some((bump(at), Vec3::Z))),
        case("bumps on a ball", &mut |at| Some((bump(at), ball_normal(at)?))),
        case(RANDOM, &mut |at| {
            (at.y < 4).then(|| (Color(random.bits() as u32 | 0xA0), any_direction(random)))
        }),
    ]
}
