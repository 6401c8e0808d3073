//! The exercises about 2D triangles.

use gamelib::{Color, Point, Random, Vec2, plain};

use super::fixtures::*;
use crate::exercise::{AnswerKind, Case, Exercise, Mistake};
use crate::palette::{BLUE, GOLD, GREEN, RED};
use crate::protocol::Call;

fn triangles(random: &mut Random) -> Vec<(&'static str, [Vec2; 3])> {
    let named = [
        ("clockwise", [(26.0, 3.0), (60.0, 36.0), (5.0, 44.0)]),
        ("counter-clockwise", [(26.0, 3.0), (5.0, 44.0), (60.0, 36.0)]),
        ("over every edge", [(30.0, -20.0), (85.0, 55.0), (-20.0, 40.0)]),
        ("three corners in a line", [(8.0, 10.0), (24.0, 18.0), (56.0, 34.0)]),
    ];
    let mut triangles = Vec::from(named.map(|(label, corners)| (label, corners.map(Vec2::from))));
    triangles.extend((0..8).map(|_| (RANDOM, [(); 3].map(|()| any_position(random, 10)))));
    triangles
}

pub const SHADE_TRIANGLE: Exercise = Exercise {
    name: "shade_triangle",
    parameters: "screen, [Vec2; 3], [u32; 3]",
    cases: shade_triangle_cases,
    tolerance: 1,
    mistakes: &[
        Mistake { edits: &[(" + 0.5", "")], hint: CORNER_FOR_CENTRE },
        Mistake {
            edits: &[("let (u, v) = (cross", "let (v, u) = (cross")],
            hint: "The colours of B and C are swapped. u is the weight of B, and v is the weight of C.",
        },
        Mistake {
            edits: &[("u + v <= 1.0", "u <= 1.0 && v <= 1.0")],
            hint: "Your shape has four sides. A pixel is inside the triangle only if u + v is at most 1.",
        },
        Mistake {
            edits: &[(
                "let values =",
                "let _ = (colors[1] >> shift & 0xFF) - (colors[0] >> shift & 0xFF); let values =",
            )],
            hint: UNSIGNED_DIFFERENCE,
        },
    ],
    ..Exercise::EXACT
};

fn shade_triangle_cases(random: &mut Random) -> Vec<Case> {
    let case = |(label, corners): (_, [Vec2; 3])| {
        let colors =
            if label == RANDOM { [(); 3].map(|()| any_color(random)) } else { [RED, GREEN, BLUE] };
        Case::new(label, screen(), [Call::new(&[&corners, &colors])])
            .expect_sampled(|at| Some(weighted(colors, barycentric(corners, at)?)))
    };
    triangles(&mut Random::new(2)).into_iter().map(case).collect()
}

pub const EDGE: Exercise = Exercise {
    name: "edge",
    parameters: "Point, Point, Point",
    cases: edge_cases,
    kind: AnswerKind::ReturnedNumbers,
    mistakes: &[
        Mistake {
            edits: &[("(a: Point, b: Point", "(b: Point, a: Point")],
            hint: "Your result has the wrong sign. Remember that y points down on the screen.",
        },
        Mistake {
            edits: &[(") - (", ") + (")],
            hint: "Your code adds the two products. In a cross product, you subtract the second product from the first.",
        },
        Mistake {
            edits: &[("(p.y - a.y)", "p.y"), ("(p.x - a.x)", "p.x")],
            hint: "Your line goes through (0, 0) instead of a. Subtract a from p, in the same way as you subtract a from b.",
        },
        Mistake {
            edits: &[
                ("(b.y - a.y) * (p.x - a.x)", "(b.y - a.y) * (p.y - a.y)"),
                ("(b.x - a.x) * (p.y - a.y)", "(b.x - a.x) * (p.x - a.x)"),
            ],
            hint: "Your code multiplies x by x, and y by y. Each product of a cross product has one x and one y.",
        },
    ],
    ..Exercise::EXACT
};

fn edge_cases(random: &mut Random) -> Vec<Case> {
    let case = |label, a: Point, b: Point| {
        Case::table(label, (32, 24), |x, y| {
            let p = Point::new(x, y);
            let double_area: i32 =
                [(a, b), (b, p), (p, a)].iter().map(|(m, n)| m.x * n.y - m.y * n.x).sum();
            (Call::new(&[&a, &b, &p]), double_area.cast_unsigned())
        })
    };
    let mut cases = vec![case("p at every pixel", Point::new(4, 5), Point::new(28, 17))];
    cases.extend((0..5).map(|_| case(RANDOM, any_point(random, 30), any_point(random, 30))));
    cases
}

const TIE: &str = "side == 0 && is_top_left";

pub const FILL_TRIANGLE: Exercise = Exercise {
    name: "fill_triangle",
    parameters: "screen, [Point; 3], u32",
    cases: fill_triangle_cases,
    mistakes: &[
        Mistake {
            edits: &[(TIE, "side == 0")],
            hint: "A shared edge is drawn twice. Draw a pixel that is exactly on an edge only if it is a top edge or a left edge.",
        },
        Mistake {
            edits: &[(TIE, "false")],
            hint: "Neither triangle draws the shared edge. Draw a pixel that is exactly on a top edge or a left edge.",
        },
        Mistake {
            edits: &[(TIE, "side == 0 && !is_top_left")],
            hint: "Your code draws the bottom and right edges. In a clockwise triangle, a top edge goes right and a left edge goes up.",
        },
        Mistake {
            edits: &[("edge(a, b, c) > 0", "true")],
            hint: "Counter-clockwise triangles are missing. If edge(a, b, c) is negative, swap two corners first, for example with `(b, c) = (c, b)`.",
        },
        Mistake {
            edits: &[(" + SUBPIXELS / 2", "")],
            hint: "Your triangle has moved by half a pixel. The centre of the pixel (x, y) is (16·x + 8, 16·y + 8).",
        },
        Mistake {
            edits: &[("to.y < from.y", "to.y > from.y")],
            hint: "Left and right edges are swapped. In a clockwise triangle, a left edge goes up, which means to.y < from.y.",
        },
        Mistake {
            edits: &[("to.x > from.x", "to.x < from.x")],
            hint: "Top and bottom edges are swapped. In a clockwise triangle, a top edge goes right, which means to.x > from.x.",
        },
        Mistake {
            edits: &[("to.x > from.x", "false")],
            hint: "The top row is missing. Also draw a pixel that is exactly on a horizontal edge that goes to the right.",
        },
    ],
    ..Exercise::EXACT
};

fn fill_triangle_cases(random: &mut Random) -> Vec<Case> {
    const COLOR: Color = GOLD.with_alpha(128);
    let case = |label, mesh: &[[(i32, i32); 3]]| {
        let calls = mesh.iter().map(|corners| Call::new(&[&corners.map(Point::from), &COLOR]));
        Case::new(label, checkered(32, 24), calls).expect_drawn(|surface| {
            for corners in mesh {
                let corners = corners.map(|(x, y)| Vec2::new(x as f32, y as f32) / 16.0);
                plain::fill_triangle(surface, corners, COLOR.into());
            }
        })
    };
    let centre = |x: i32, y: i32| (16 * x + 8, 16 * y + 8);
    let [a, b, c, d] = [centre(7, 3), centre(24, 3), centre(24, 20), centre(7, 20)];
    let rim = [(8, 2), (16, 2), (26, 2), (29, 12), (24, 20), (16, 22), (6, 22), (2, 12)];
    let rim = rim.map(|(x, y)| centre(x, y));
    let fan: [_; 8] =
        std::array::from_fn(|index| [centre(16, 12), rim[index], rim[(index + 1) % 8]]);
    let mut cases = vec![
        case("two triangles that share an edge", &[[a, b, c], [a, c, d]]),
        case("one triangle is counter-clockwise", &[[a, b, d], [b, d, c]]),
        case("eight triangles that share a corner", &fan),
        case("three corners in a line", &[[centre(4, 4), centre(10, 10), centre(20, 20)]]),
        case("far over every edge", &[[(-4800, 100), (5000, -300), (300, 5000)]]),
    ];
    for step in [8, 1].repeat(12) {
        let corner = |()| {
            (step * random.int(-100 / step..612 / step), step * random.int(-100 / step..484 / step))
        };
        cases.push(case(RANDOM, &[[(); 3].map(corner)]));
    }
    cases
}

const NO_CLAMP: &str = "Your code reads outside the texture. Clamp the column to 0..=width − 1 and the row to 0..=height − 1 before you calculate the index.";
const READ_TEXEL: &str = "texel(texture, s.floor() as i32, t.floor() as i32)";

pub const TEXTURE_TRIANGLE: Exercise = Exercise {
    name: "texture_triangle",
    parameters: "screen, [Vec2; 3], [Vec2; 3], &Picture",
    cases: texture_triangle_cases,
    mistakes: &[
        Mistake {
            edits: &[(".floor()", ".round()")],
            hint: "The texture has moved by half a texel. Texel 3 covers the positions from 3.0 to 4.0, so use floor() and not round().",
        },
        Mistake {
            edits: &[("s.floor() as i32, t.floor()", "t.floor() as i32, s.floor()")],
            hint: "s and t are swapped. s is the column in the texture, and t is the row.",
        },
        Mistake {
            edits: &[(
                "s.floor() as i32, t.floor() as i32",
                "(s.floor() as i32).rem_euclid(texture.width), (t.floor() as i32).rem_euclid(texture.height)",
            )],
            hint: "Your texture repeats. For a position outside the texture, use the nearest texel inside.",
        },
        // Without a clamp, each of these casts gives a different result for a negative position.
        Mistake {
            edits: &[(
                READ_TEXEL,
                "texture.pixels[(t.floor() as i32 * texture.width + s.floor() as i32) as usize]",
            )],
            hint: NO_CLAMP,
        },
        Mistake {
            edits: &[(
                READ_TEXEL,
                "texture.pixels[t as usize * texture.width as usize + s as usize]",
            )],
            hint: NO_CLAMP,
        },
        Mistake {
            edits: &[(
                READ_TEXEL,
                "texture.pixels[t as i32 as usize * texture.width as usize + s as i32 as usize]",
            )],
            hint: NO_CLAMP,
        },
    ],
    ..Exercise::EXACT
};

fn texture_triangle_cases(random: &mut Random) -> Vec<Case> {
    let texture = texture();
    let case = |(label, corners): (_, [Vec2; 3])| {
        let texels = match label {
            RANDOM => [(); 3].map(|()| any_position(random, 16) / 4.0),
            _ => [(2.0, 0.0), (12.0, 4.0), (1.0, 8.0)].map(Vec2::from),
        };
        Case::new(label, screen(), [Call::new(&[&corners, &texels, &texture])]).expect_sampled(
            |at| {
                let weights = barycentric(corners, at)?;
                let [s, t] = [texels.map(|texel| texel.x), texels.map(|texel| texel.y)];
                Some(nearest(&texture, [interpolate(s, weights), interpolate(t, weights)]))
            },
        )
    };
    triangles(&mut Random::new(2)).into_iter().map(case).collect()
}
