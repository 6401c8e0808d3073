//! The exercises about depth and perspective. A ray tracer gives the expected 3D pictures.

use gamelib::three_d::Vec3;
use gamelib::{Image, Random, Vec2};

use super::fixtures::*;
use crate::exercise::{AnswerKind, Case, Exercise, Mistake};
use crate::protocol::{Call, Grid};

const NO_DEPTH_WRITE: &str = "The last triangle is always in front. When a pixel passes the depth test, store its z in the depth buffer.";

pub const DEPTH_TRIANGLE: Exercise = Exercise {
    name: "depth_triangle",
    parameters: "screen, depth, [Vec3; 3], u32",
    cases: depth_triangle_cases,
    mistakes: &[
        Mistake { edits: &[("depth[index] = z;", "")], hint: NO_DEPTH_WRITE },
        Mistake {
            edits: &[("corner.z), u, v)", "corner.z), 1.0 / 3.0, 1.0 / 3.0)")],
            hint: "Your code uses one depth for the whole triangle. Interpolate z separately for each pixel.",
        },
        Mistake {
            edits: &[("z < depth", "z <= depth")],
            hint: "If the two depths are equal, the old pixel must stay. Compare with < and not with <=.",
        },
        Mistake {
            edits: &[("z < depth[index]", "z > depth[index]")],
            hint: "No pixel passes your depth test. A smaller z is nearer, and the depth buffer starts at infinity.",
        },
        Mistake {
            edits: &[
                ("depth[index] = z;", ""),
                ("= color;\n            }", "= color; } depth[index] = z;"),
            ],
            hint: "Your code also stores the depth of a hidden pixel. Store z only if it passes the test.",
        },
    ],
    ..Exercise::EXACT
};

fn depth_triangle_cases(random: &mut Random) -> Vec<Case> {
    let case = |label, triangles: &[[[f32; 3]; 3]]| {
        let colored = triangles.iter().zip(COLORS);
        let calls =
            colored.clone().map(|(corners, color)| Call::new(&[&corners.map(Vec3::from), &color]));
        Case::new(label, screen(), calls).expect_sampled(|at| {
            let hits = colored.clone().filter_map(|(corners, color)| {
                let weights = barycentric(corners.map(|[x, y, _]| Vec2::new(x, y)), at)?;
                Some((interpolate(corners.map(|[_, _, z]| z), weights), color))
            });
            hits.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, color)| color)
        })
    };
    let leaning = [[4.0, 6.0, 1.0], [60.0, 22.0, 9.0], [8.0, 42.0, 1.0]];
    let opposite = [[58.0, 4.0, 2.0], [56.0, 44.0, 2.0], [3.0, 27.0, 8.0]];
    let mut cases = vec![
        case("two triangles that pass through each other", &[leaning, opposite]),
        case("the same triangle twice", &[leaning, leaning]),
    ];
    for _ in 0..8 {
        let mut corner = |()| {
            let Vec2 { x, y } = any_position(random, 10);
            [x, y, any_float(random, 1.0..20.0)]
        };
        cases.push(case(RANDOM, &[(); 3].map(|()| [(); 3].map(&mut corner))));
    }
    cases
}

const INTEGER_HALF: &str = "The result is wrong by half a pixel, because 33 / 2 is 16 with integers. Convert the size to f32 before you divide by 2.";

pub const PROJECT: Exercise = Exercise {
    name: "project",
    parameters: "screen, Vec3",
    cases: project_cases,
    kind: AnswerKind::Position,
    mistakes: &[
        Mistake {
            edits: &[("- point.y", "+ point.y")],
            hint: "Up and down are swapped. y points up in space but down on the screen, so subtract the y term.",
        },
        Mistake {
            edits: &[("height / point.z", "height")],
            hint: "Far objects look as large as near objects. Divide x and y by z.",
        },
        Mistake {
            edits: &[("point.x * scale", "point.x * width / point.z")],
            hint: "Your x is too far from the centre. Use the height of the screen as the focal length for both x and y.",
        },
        Mistake {
            edits: &[("point.z < NEAR", "false")],
            hint: "This point is behind the camera or too near to it, so you must return None.",
        },
        Mistake { edits: &[("width / 2.0", "(screen.width / 2) as f32")], hint: INTEGER_HALF },
        Mistake { edits: &[("height / 2.0", "(screen.height / 2) as f32")], hint: INTEGER_HALF },
        Mistake {
            edits: &[(
                "x: width / 2.0 + point.x * scale, y: height / 2.0 - point.y * scale",
                "x: (width / 2.0 + point.x * scale).floor(), y: (height / 2.0 - point.y * scale).floor()",
            )],
            hint: "Your code rounds the position. Keep the fraction, because the corners of a triangle can be between pixels.",
        },
    ],
    ..Exercise::EXACT
};

fn project_cases(random: &mut Random) -> Vec<Case> {
    // Each point is on the ray through a pixel's centre. It is rounded to keep messages short.
    let case = |label, screen: Image, (x, y, z): (i32, i32, f32)| {
        let centre = Vec2::new(x as f32 + 0.5, y as f32 + 0.5);
        let ray = ray_through(&screen, [centre.x, centre.y].map(f64::from));
        let point = Vec3::from(ray.map(|part| (part * f64::from(z) * 1e4).round() as f32 / 1e4));
        let expected = Grid::position(&screen, centre);
        Case::new(label, screen, [Call::new(&[&point])]).expect_grid(expected)
    };
    let unseen = |label, point| Case::new(label, screen(), [Call::new(&[&Vec3::from(point)])]);
    let small = || checkered(32, 24);
    let mut cases = vec![
        case("up and to the right", small(), (20, 7, 2.4)),
        case("down and to the left", small(), (3, 20, 9.6)),
        case("an odd width", checkered(33, 24), (20, 7, 2.4)),
        case("an odd height", checkered(32, 25), (20, 7, 2.5)),
        case("off the screen, but in front of the camera", small(), (-40, 7, 2.4)),
        unseen("behind the camera", [0.5, 0.5, -2.0]),
        unseen("nearer than NEAR", [0.01, 0.01, 0.09]),
    ];
    for _ in 0..12 {
        let screen = any_screen(random);
        let at = any_rect_in(random, &screen);
        cases.push(case(RANDOM, screen, (at.x, at.y, any_float(random, 0.2..30.0))));
    }
    cases
}

type Triangle = [([f64; 3], Vec2); 3];

/// The point at `z = 1` that the camera sees at this position on the screen.
fn ray_through(screen: &Image, [x, y]: [f64; 2]) -> [f64; 3] {
    let (width, height) = (screen.width() as f64, screen.height() as f64);
    [(x - width / 2.0) / height, (height / 2.0 - y) / height, 1.0]
}

/// The scalar triple product, which is the signed volume of the box with these three edges.
pub fn volume(a: [f64; 3], b: [f64; 3], c: [f64; 3]) -> f64 {
    (0..3).map(|i| a[i] * (b[(i + 1) % 3] * c[(i + 2) % 3] - b[(i + 2) % 3] * c[(i + 1) % 3])).sum()
}

/// Expects the texel that each pixel's ray hits first.
fn ray_traced(case: Case, triangles: &[Triangle], texture: &Image) -> Case {
    let screen = case.before.clone();
    let color_at = |at, min_weight: f64| {
        let ray = ray_through(&screen, at);
        let hits = triangles.iter().filter_map(|&[(a, at_a), (b, at_b), (c, at_c)]| {
            let volumes = [volume(ray, b, c), volume(ray, c, a), volume(ray, a, b)];
            let whole: f64 = volumes.iter().sum();
            let weights = volumes.map(|volume| volume / whole);
            let texel = [
                interpolate([at_a.x, at_b.x, at_c.x], weights),
                interpolate([at_a.y, at_b.y, at_c.y], weights),
            ];
            weights
                .iter()
                .all(|&weight| weight >= min_weight)
                .then(|| (volume(a, b, c) / whole, texel))
        });
        hits.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, texel)| nearest(texture, texel))
    };
    // With floats, a centre that is exactly on a shared edge can be outside both triangles.
    case.expect_sampled(|at| color_at(at, 0.0))
        .expect_pixels(|x, y| color_at([x, y].map(|at| f64::from(at) + 0.5), 1e-4))
}

pub const PERSPECTIVE_TRIANGLE: Exercise = Exercise {
    name: "perspective_triangle",
    parameters: "screen, depth, [Vertex; 3], &Picture",
    cases: perspective_triangle_cases,
    mistakes: &[
        Mistake {
            edits: &[
                ("texel.x / corner.position.z", "texel.x"),
                ("texel.y / corner.position.z", "texel.y"),
                (") * z", ")"),
            ],
            hint: "Your mapping is affine, so the texture bends. Interpolate texel / z and 1 / z, and divide them at each pixel.",
        },
        Mistake {
            edits: &[(") * z", ")")],
            hint: "Your code reads the texture at texel / z. Multiply that value by the z of the pixel first.",
        },
        Mistake { edits: &[("depth[index] = z;", "")], hint: NO_DEPTH_WRITE },
        Mistake {
            edits: &[
                (
                    "1.0 / interpolate(one_over_z, u, v);",
                    "1.0 / interpolate(one_over_z, u, v); let even = interpolate(corners.map(|it| it.position.z), u, v);",
                ),
                ("z < depth", "even < depth"),
                ("depth[index] = z", "depth[index] = even"),
            ],
            hint: "The triangles cross at the wrong position. Do not interpolate z. Interpolate 1 / z, and divide 1 by the result.",
        },
        Mistake {
            edits: &[("depth[index] = z", "depth[index] = 1.0 / z")],
            hint: "Your code stores 1 / z in the depth buffer, but compares that value with z. Store z.",
        },
        Mistake {
            edits: &[
                ("z < depth", "1.0 / z < depth"),
                ("depth[index] = z", "depth[index] = 1.0 / z"),
            ],
            hint: "The farther triangle is in front, because 1 / z is larger for nearer points. Test and store z, and not 1 / z.",
        },
    ],
    ..Exercise::EXACT
};

fn perspective_triangle_cases(random: &mut Random) -> Vec<Case> {
    let texture = texture();
    let case = |label, triangles: &[Triangle]| {
        let calls = triangles.iter().map(|corners| {
            let corners =
                corners.map(|(position, texel)| (Vec3::from(position.map(|it| it as f32)), texel));
            Call::new(&[&corners, &texture])
        });
        let is_seen = |corners: &Triangle| corners.iter().all(|([_, _, z], _)| *z >= 0.1);
        let seen = Vec::from_iter(triangles.iter().copied().filter(is_seen));
        ray_traced(Case::new(label, checkered(80, 60), calls), &seen, &texture)
    };
    let floor =
        quad([[-1.0, -0.3, 5.0], [1.0, -0.3, 5.0], [1.0, -0.9, 2.0], [-1.0, -0.9, 2.0]], &texture);
    let wall =
        quad([[-1.0, 0.8, 1.9], [2.0, 0.8, 7.0], [2.0, -0.8, 7.0], [-1.0, -0.8, 1.9]], &texture);
    let other =
        quad([[-2.0, 0.6, 6.0], [1.0, 0.6, 2.0], [1.0, -0.6, 2.0], [-2.0, -0.6, 6.0]], &texture);
    let mut partly_behind = wall[0];
    partly_behind[0].0[2] = -1.0;
    let mut cases = vec![
        case("a wall with a near end and a far end", &wall),
        case("a floor", &floor),
        case("two walls that cross", &[wall, other].concat()),
        case("one corner behind the camera", &[partly_behind]),
    ];
    for _ in 0..6 {
        let mut corner = |()| {
            let position =
                [-3.0..3.0, -2.0..2.0, 2.0..8.0].map(|range| any_float(random, range).into());
            (position, any_position(random, 0) / 5.0)
        };
        cases.push(case(RANDOM, &[(); 3].map(|()| [(); 3].map(&mut corner))));
    }
    cases
}

/// Two triangles that show the whole texture. The corners go clockwise from the top left.
fn quad(corners: [[f64; 3]; 4], texture: &Image) -> [Triangle; 2] {
    let (width, height) = (texture.width() as f32, texture.height() as f32);
    let texels = [(0.0, 0.0), (width, 0.0), (width, height), (0.0, height)].map(Vec2::from);
    [[0, 1, 3], [1, 2, 3]].map(|triangle| triangle.map(|index| (corners[index], texels[index])))
}

const OVERWRITTEN: &str = "Your cube has the wrong shape. In each rotation, calculate both new coordinates from the old values before you change either.";

pub const CUBE: Exercise = Exercise {
    name: "cube",
    parameters: "screen, depth, &Picture, Vec3, f32, f32",
    cases: cube_cases,
    mistakes: &[
        Mistake {
            edits: &[
                ("let (x, z) = turn(x, z, yaw);", ""),
                ("pitch);", "pitch); let (x, z) = turn(x, z, yaw);"),
            ],
            hint: "Your code does the two rotations in the wrong order. Do the yaw first, and then the pitch.",
        },
        Mistake {
            edits: &[("b * cos - a * sin", "b * cos - (a * cos + b * sin) * sin")],
            hint: OVERWRITTEN,
        },
        Mistake {
            edits: &[("[0, 2, 3]", "[1, 2, 3]")],
            hint: "A quarter of each face is missing. The two triangles must share a diagonal, so use the corners 0, 1, 2 and 0, 2, 3.",
        },
        Mistake {
            edits: &[("(texture.width as f32, texture.height as f32)", "(1.0, 1.0)")],
            hint: "Each face shows only one texel. The texture coordinates must go up to the width and the height of the texture.",
        },
        Mistake {
            edits: &[(
                "let (x, z) = turn(x, z, yaw);",
                "let x = turn(x, z, yaw).0; let z = turn(x, z, yaw).1;",
            )],
            hint: OVERWRITTEN,
        },
        Mistake {
            edits: &[(
                "let (y, z) = turn(y, z, pitch);",
                "let y = turn(y, z, pitch).0; let z = turn(y, z, pitch).1;",
            )],
            hint: OVERWRITTEN,
        },
    ],
    ..Exercise::EXACT
};

fn cube_cases(random: &mut Random) -> Vec<Case> {
    let texture = texture();
    let case = |label, cubes: &[([f32; 3], f32, f32)]| {
        let calls = cubes
            .iter()
            .map(|(center, yaw, pitch)| Call::new(&[&texture, &Vec3::from(*center), yaw, pitch]));
        let faces = cubes.iter().flat_map(|&(center, yaw, pitch)| cube_faces(center, yaw, pitch));
        let triangles = Vec::from_iter(faces.flat_map(|face| quad(face, &texture)));
        ray_traced(Case::new(label, checkered(80, 60), calls), &triangles, &texture)
    };
    let mut cases = vec![
        case("three faces", &[([0.0, 0.0, 4.2], 0.6, -0.5)]),
        case("the other three faces", &[([0.0, 0.0, 4.2], 3.7, 0.5)]),
        case(
            "two cubes that overlap",
            &[([-0.6, 0.0, 5.0], 0.4, 0.3), ([0.7, 0.2, 5.3], -0.9, 0.8)],
        ),
    ];
    for _ in 0..3 {
        let center = [-2.0..2.0, -1.5..1.5, 3.0..6.0].map(|range| any_float(random, range));
        cases.push(case(
            RANDOM,
            &[(center, any_float(random, -3.0..3.0), any_float(random, -3.0..3.0))],
        ));
    }
    cases
}

/// Makes each face by rotating the front face to its side. Then it rotates the whole cube.
fn cube_faces(center: [f32; 3], yaw: f32, pitch: f32) -> [[[f64; 3]; 4]; 6] {
    let turned = |mut point: [f64; 3], axis: usize, angle: f64| {
        let (distance, direction) =
            (point[axis].hypot(point[2]), point[2].atan2(point[axis]) - angle);
        (point[axis], point[2]) = (distance * direction.cos(), distance * direction.sin());
        point
    };
    let sides = [(0, 0.0), (0, 1.0), (0, 2.0), (0, 3.0), (1, 1.0), (1, 3.0)];
    sides.map(|(axis, quarters)| {
        [[-1.0, 1.0], [1.0, 1.0], [1.0, -1.0], [-1.0, -1.0]].map(|[x, y]| {
            let corner = turned([x, y, -1.0], axis, quarters * std::f64::consts::FRAC_PI_2);
            let corner = turned(turned(corner, 0, yaw.into()), 1, pitch.into());
            std::array::from_fn(|i| corner[i] + f64::from(center[i]))
        })
    })
}
