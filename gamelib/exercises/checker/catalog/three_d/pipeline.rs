//! From clip coordinates to fragments, and from fragments to pixels.

use gamelib::three_d::{Vec3, Vec4};
use gamelib::{Image, Random, Rect};

use super::fixtures::*;
use super::ray_tracer::expect_hits;
use crate::catalog::fixtures::{
    COLORS, CORNER_FOR_CENTRE, HEIGHT_AS_STRIDE, RANDOM, X_AND_Y_SWAPPED, checkered, screen,
};
use crate::exercise::{Case, Exercise, Mistake};
use crate::protocol::Call;

pub const SMALLER_DEPTH_WINS: &str =
    "The farther triangle is in front. Unlike in chapter 19, a larger depth is nearer.";
pub const EQUAL_DEPTHS: &str =
    "If two depths are equal, the earlier triangle must stay. Compare with > and not with >=.";
pub const LAST_TRIANGLE_WINS: &str = "The last triangle is always in front, so the depths of the earlier triangles are lost. Make only one buffer, before the loop over the triangles. Test each fragment against it, and store the depth if it passes.";

const FLAT: &str = "[weight(b, c), weight(c, a), weight(a, b)]";
const WEIGHTS: &str = "over_w.map(|it| it / sum)";
const WEIGHT_ORDER: &str = "The weights belong to the wrong corners. The order is 1 − u − v for corner 0, u for corner 1, and v for corner 2.";

pub const RASTERIZE: Exercise = Exercise {
    name: "rasterize",
    parameters: "[Vec4; 3], Rect",
    cases: rasterize_cases,
    legend: "For x below 64, red, green and blue are the three weights, multiplied by 255. From x = 64, they are the depth.",
    tolerance: 1,
    mistakes: &[
        Mistake { edits: &[("corner.y) / corner.w", "corner.y)")], hint: NO_DIVISION_BY_W },
        Mistake {
            edits: &[("x as f32 + 0.5, y as f32 + 0.5", "x as f32, y as f32")],
            hint: CORNER_FOR_CENTRE,
        },
        Mistake {
            edits: &[(WEIGHTS, "flat")],
            hint: "Your weights are the weights on the screen, so a texture would bend. Divide each weight by the w of its corner, and then by the sum.",
        },
        Mistake {
            edits: &[(WEIGHTS, "over_w")],
            hint: "Your weights do not add up to 1. Divide each of them by their sum.",
        },
        Mistake {
            edits: &[("flat[i] / corners[i].w", "flat[i] * corners[i].w")],
            hint: "Your code multiplies each weight by w. Divide it by w instead.",
        },
        Mistake {
            edits: &[("corner.z / corner.w", "corner.z")],
            hint: "Your depth interpolates z. The depth of a corner is z / w.",
        },
        Mistake {
            edits: &[(
                "y, depth, weights",
                "y, depth: (0..3).map(|i| over_w[i] / sum * depths[i]).sum(), weights",
            )],
            hint: "Your depth uses the corrected weights. Interpolate the depth with the weights on the screen, before you divide them by w.",
        },
        Mistake {
            edits: &[(FLAT, "[weight(c, a), weight(a, b), weight(b, c)]")],
            hint: WEIGHT_ORDER,
        },
        Mistake {
            edits: &[(FLAT, "[weight(a, b), weight(b, c), weight(c, a)]")],
            hint: WEIGHT_ORDER,
        },
        Mistake {
            edits: &[(FLAT, "[weight(b, c), weight(a, b), weight(c, a)]")],
            hint: WEIGHT_ORDER,
        },
        Mistake {
            edits: &[("double_area != 0.0", "double_area > 0.0")],
            hint: "Your code accepts only clockwise corners. Divide by the signed area, and then both directions give positive weights.",
        },
        Mistake {
            edits: &[("double_area != 0.0", "double_area < 0.0")],
            hint: "Your code accepts only counter-clockwise corners. Divide by the signed area, and then both directions give positive weights.",
        },
        Mistake {
            edits: &[("&& flat[0] >= 0.0 ", "")],
            hint: "Your code fills more than the triangle. All three weights must be 0 or more, including 1 − u − v.",
        },
        Mistake {
            edits: &[("high.min(start + length)", "high.min(length)")],
            hint: "Your code stops at `area.width` and `area.height`. The area ends at `area.x + area.width` and `area.y + area.height`.",
        },
        Mistake {
            edits: &[("high.min(start + length)", "high.min(start + length + 1)")],
            hint: "Your code goes one pixel too far. The column `area.x + area.width` and the row `area.y + area.height` are outside the area.",
        },
        Mistake {
            edits: &[("low.max(start)", "low.max(start.min(0))")],
            hint: "Your code starts at 0. The area starts at `area.x` and `area.y`.",
        },
        Mistake {
            edits: &[(".ceil()", "")],
            hint: "Your bounding box lacks its last column or its last row. Round its end up with `ceil()`.",
        },
        Mistake {
            edits: &[(
                "over_w.map(|it| it / sum)",
                "{ let mut it = over_w; for i in 0..3 { it[i] /= it[0] + it[1] + it[2] } it }",
            )],
            hint: "Your weights do not add up to 1. Calculate their sum once, before you change any of them.",
        },
    ],
    ..Exercise::EXACT
};

fn rasterize_cases(random: &mut Random) -> Vec<Case> {
    const AREA: Rect = Rect::new(6, 4, 52, 40);
    // The harness draws the weights on the left half of the picture, and the depths on the right half.
    let case = |label, corners: [Vec4; 3], area: Rect| {
        let to_screen = |[x, y]: [f64; 2]| {
            area.contains(((x % 64.0) as i32, y as i32)).then_some([x % 64.0, y])
        };
        let case = Case::new(label, checkered(128, 48), [Call::new(&[&corners, &area])]);
        expect_hits(case, &[corners], to_screen, |hit, [x, _]| {
            color_of_shares(if x < 64.0 {
                hit.mix(Vec3::AXES)
            } else {
                Vec3::splat(hit.depth as f32)
            })
        })
    };
    let [a, b, c] = [[10.0, 8.0, 1.0], [54.0, 20.0, 4.0], [18.0, 40.0, 2.0]].map(corner_at);
    let at = |corners: [[f32; 3]; 3]| corners.map(corner_at);
    let mut cases = vec![
        case("clockwise corners", [a, b, c], AREA),
        case("counter-clockwise corners", [a, c, b], AREA),
        case(
            "corners between the pixels",
            at([[9.2, 6.3, 2.0], [50.9, 6.4, 1.5], [50.8, 39.9, 3.0]]),
            AREA,
        ),
        case(
            "a triangle that is partly outside the area",
            at([[-20.0, 10.0, 2.0], [50.0, -16.0, 1.0], [80.0, 70.0, 4.0]]),
            AREA,
        ),
        case(
            "three corners on one line",
            at([[10.5, 10.5, 1.0], [20.5, 20.5, 2.0], [40.5, 40.5, 4.0]]),
            AREA,
        ),
    ];
    cases.extend((0..6).map(|_| case(RANDOM, any_triangle(random, (64.0, 48.0), 10.0), AREA)));
    cases.push(case(
        "a huge triangle",
        at([[-9e3, -9e3, 2.0], [9e3, -7e3, 1.0], [0.0, 9e3, 4.0]]),
        AREA,
    ));
    cases.push(case("a huge area", [a, b, c], Rect::new(0, 0, 30_000, 30_000)));
    cases
}

pub const DRAW_TRIANGLES: Exercise = Exercise {
    name: "draw_triangles",
    parameters: "screen, &Vec<[Vec4; 3]>, shade",
    cases: draw_triangles_cases,
    tolerance: 1,
    mistakes: &[
        Mistake {
            edits: &[("vec![0.0;", "vec![f32::INFINITY;"), ("depth > depths", "depth < depths")],
            hint: SMALLER_DEPTH_WINS,
        },
        Mistake { edits: &[("depth > depths", "depth >= depths")], hint: EQUAL_DEPTHS },
        Mistake { edits: &[("depths[pixel] = fragment.depth;", "")], hint: LAST_TRIANGLE_WINS },
        Mistake {
            edits: &[("vec![0.0;", "vec![f32::INFINITY;")],
            hint: "No fragment passes your depth test. A larger depth is nearer, so start the depth buffer at 0, and draw if the new depth is larger.",
        },
        Mistake {
            edits: &[
                ("depths[pixel] = fragment.depth;", ""),
                ("fragment);\n            }", "fragment); } depths[pixel] = fragment.depth;"),
            ],
            hint: "Your code also stores the depth of a hidden fragment. Store a depth only if it passes the test.",
        },
        Mistake {
            edits: &[("shade(index,", "shade(0,")],
            hint: "Every triangle has the colours of the first triangle. Give `shade` the index of the fragment's triangle.",
        },
        Mistake {
            edits: &[(
                "fragment.y * screen.width + fragment.x",
                "fragment.x * screen.width + fragment.y",
            )],
            hint: X_AND_Y_SWAPPED,
        },
        Mistake {
            edits: &[("fragment.y * screen.width", "fragment.y * screen.height")],
            hint: HEIGHT_AS_STRIDE,
        },
    ],
    ..Exercise::EXACT
};

/// Two triangles that pass through each other, on a screen of 64×48 pixels.
pub fn crossing_triangles() -> [[Vec4; 3]; 2] {
    [
        [[4.0, 6.0, 1.0], [60.0, 22.0, 4.0], [8.0, 42.0, 1.0]],
        [[58.0, 4.0, 1.0], [56.0, 44.0, 1.0], [3.0, 27.0, 4.0]],
    ]
    .map(|it| it.map(corner_at))
}

/// The colours of the corners of the triangle with this index.
pub fn corner_colors(index: usize) -> [Vec3; 3] {
    [1.0, 0.7, 0.4].map(|brightness| light_of(COLORS[index % COLORS.len()]).powf(0.5) * brightness)
}

/// The argument from which the harness makes the closure `shade`.
pub fn shade_argument(triangle_count: usize) -> Call {
    Call::new(&[&Vec::from_iter((0..triangle_count).map(corner_colors))]).shown_as("shade")
}

fn draw_triangles_cases(random: &mut Random) -> Vec<Case> {
    let case = |label, screen: Image, triangles: Vec<[Vec4; 3]>| {
        let case =
            Case::new(label, screen, [Call::new(&[&triangles, &shade_argument(triangles.len())])]);
        expect_hits(case, &triangles, Some, |hit, _| {
            color_of_shares(hit.mix(corner_colors(hit.index)))
        })
    };
    let [first, second] = crossing_triangles();
    let mut cases = vec![
        case("two triangles that pass through each other", screen(), vec![first, second]),
        case("the same triangle twice", screen(), vec![first, first]),
        case("no triangles", screen(), Vec::new()),
    ];
    for _ in 0..5 {
        let triangles = (0..5).map(|_| any_triangle(random, (56.0, 40.0), 14.0)).collect();
        cases.push(case(RANDOM, checkered(56, 40), triangles));
    }
    cases
}
