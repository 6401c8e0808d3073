//! The exercises about lines and circles.

use gamelib::{Circle, Color, Point, Random, Vec2, plain};

use super::fixtures::*;
use crate::exercise::{Case, Exercise, Mistake};
use crate::palette::GOLD;
use crate::protocol::Call;

const NEAREST: &str = "(2 * step * whole + steps).div_euclid(2 * steps.max(1))";
/// Adds two variables to the solution: the signed length of the major axis, and the signed step.
const SIGNED_AXIS: (&str, &str) = (
    "let part",
    "let major = if dx.abs() == steps { dx } else { dy }; let along = step * major.signum(); let part",
);
const WRONG_TIE: &str = "If two pixels are equally near, choose the larger coordinate. With Bresenham's algorithm, start `error` at run − 1 if the minor coordinate decreases. With floats, add 0.5 and call floor() instead of round().";

pub const DRAW_LINE: Exercise = Exercise {
    name: "draw_line",
    parameters: "screen, Point, Point, u32",
    cases: draw_line_cases,
    mistakes: &[
        Mistake {
            edits: &[("dx.abs().max(dy.abs())", "dx.abs()")],
            hint: "Your steep line has gaps. If a line is higher than it is wide, draw one pixel in each row.",
        },
        Mistake {
            edits: &[("0..=steps", "0..steps")],
            hint: "The last pixel is missing. Draw both ends of the line.",
        },
        Mistake {
            edits: &[(" + steps).div_euclid(2 * steps.max(1))", ") / (2 * steps.max(1))")],
            hint: "Your code drops the fraction. To get the nearest pixel, add one half before you round down.",
        },
        Mistake {
            edits: &[(".div_euclid(2 * steps.max(1))", " / (2 * steps.max(1))")],
            hint: "`/` rounds towards 0, so it rounds a negative number up. Use div_euclid with a positive divisor to round down.",
        },
        Mistake {
            edits: &[(NEAREST, "((step * whole) as f64 / steps.max(1) as f64).round() as i32")],
            hint: WRONG_TIE,
        },
        Mistake {
            edits: &[(
                NEAREST,
                "whole.signum() * ((2 * step * whole.abs() + steps) / (2 * steps.max(1)))",
            )],
            hint: WRONG_TIE,
        },
        Mistake {
            edits: &[
                SIGNED_AXIS,
                (
                    NEAREST,
                    "if whole == major { along } else { (2 * along * whole + major).div_euclid(2 * major) }",
                ),
            ],
            hint: "Your divisor is negative for this line, so div_euclid rounds up. Count `step` from 0, and divide by the positive `steps`.",
        },
        Mistake {
            edits: &[
                SIGNED_AXIS,
                (
                    NEAREST,
                    "if whole == major { along } else { (2 * along * whole + steps).div_euclid(2 * steps) }",
                ),
            ],
            hint: "Your line goes in the wrong direction. x − from.x is negative for this line, so do not use it as `step`. Count from 0.",
        },
        Mistake {
            edits: &[(
                "(2 * step * whole + steps).div_euclid(2 * steps.max(1))",
                "(0..step).fold(0.5, |sum, _| sum + whole as f32 / steps as f32).floor() as i32",
            )],
            hint: "Your code adds a fraction at each step, so its rounding errors add up. Calculate each position from `step` with integers.",
        },
        Mistake {
            edits: &[("dx.abs().max(dy.abs())", "dx.max(dy).abs()")],
            hint: "Your line has too few steps if it goes up or to the left. Take the absolute values of dx and dy before you compare them.",
        },
        Mistake {
            edits: &[("dx.abs().max(dy.abs())", "dx.max(dy)")],
            hint: "Your line has too few steps if it goes up or to the left. Take the absolute values of dx and dy before you compare them.",
        },
    ],
    ..Exercise::EXACT
};

fn draw_line_cases(random: &mut Random) -> Vec<Case> {
    let case = |label, lines: &[(Point, Point)]| {
        let colored = lines.iter().zip(COLORS.into_iter().cycle());
        let calls = colored.clone().map(|((from, to), color)| Call::new(&[from, to, &color]));
        Case::new(label, screen(), calls).expect_drawn(|surface| {
            for (&(from, to), color) in colored {
                plain::draw_line(surface, from, to, color.into());
            }
        })
    };
    let lines = [
        ("wide, to the right and down", (5, 10), (58, 30)),
        ("a steep line", (25, 3), (38, 44)),
        ("wide, to the right and up", (5, 30), (58, 10)),
        ("from right to left", (58, 30), (5, 10)),
        ("steep, upwards and to the left", (38, 44), (25, 3)),
        ("exactly between pixels, going down", (8, 12), (56, 36)),
        ("exactly between pixels, going up", (8, 36), (56, 12)),
        ("exactly between pixels, backwards", (56, 36), (8, 12)),
        ("horizontal", (5, 20), (58, 20)),
        ("vertical", (30, 44), (30, 3)),
        ("a single pixel", (30, 20), (30, 20)),
        ("over the left and right edges", (-30, 10), (100, 40)),
        ("from far away", (-1000, -700), (1063, 747)),
    ];
    let mut cases =
        Vec::from(lines.map(|(label, from, to)| case(label, &[(from.into(), to.into())])));
    cases.extend((0..30).map(|_| case(RANDOM, &[(any_point(random, 10), any_point(random, 10))])));
    cases
}

fn circles(random: &mut Random) -> Vec<(&'static str, Circle, Color)> {
    let named = [
        ("completely on the screen", (32.0, 24.0), 18.0),
        ("a centre between pixels", (30.3, 22.8), 9.9),
        ("over the left edge", (4.0, 24.0), 15.0),
        ("over the bottom right corner", (60.0, 44.0), 15.0),
        ("smaller than a pixel", (30.5, 20.5), 0.4),
        ("completely outside the screen", (-40.0, -40.0), 10.0),
        ("a thousand times as wide as the screen", (32.0, 24.0), 32_000.0),
    ];
    let mut circles =
        Vec::from(named.map(|(label, center, radius)| (label, Circle::new(center, radius), GOLD)));
    for _ in 0..10 {
        let circle = Circle::new(any_position(random, 8), any_float(random, 1.0..30.0));
        circles.push((RANDOM, circle, any_color(random)));
    }
    circles
}

fn circle_case(label: &'static str, circle: Circle, color: Color) -> Case {
    Case::new(label, screen(), [Call::new(&[&circle.center, &circle.radius, &color])])
}

pub const FILL_CIRCLE: Exercise = Exercise {
    name: "fill_circle",
    parameters: "screen, Vec2, f32, u32",
    cases: fill_circle_cases,
    mistakes: &[
        Mistake { edits: &[(" + 0.5", "")], hint: CORNER_FOR_CENTRE },
        Mistake {
            edits: &[("radius * radius", "radius")],
            hint: "Your circle is much too small. dx² + dy² is the square of the distance, so compare it with radius².",
        },
        Mistake {
            edits: &[(".ceil()", ".floor()")],
            hint: "Your circle is cut off on the right or at the bottom. Round the right and bottom edges of the bounding box up.",
        },
        Mistake {
            edits: &[
                (" + 0.5", ""),
                ("in within(center.y, radius, screen.height)", "in 0..screen.height"),
                ("in within(center.x, radius, screen.width)", "in 0..screen.width"),
            ],
            hint: CORNER_FOR_CENTRE,
        },
    ],
    ..Exercise::EXACT
};

fn fill_circle_cases(random: &mut Random) -> Vec<Case> {
    let case = |(label, circle, color): (_, Circle, _)| {
        let Circle { center: Vec2 { x: middle_x, y: middle_y }, radius } = circle;
        circle_case(label, circle, color).expect_sampled(|[x, y]| {
            let distance = (x - f64::from(middle_x)).hypot(y - f64::from(middle_y));
            (distance <= radius.into()).then_some(color)
        })
    };
    circles(random).into_iter().map(case).collect()
}

pub const SMOOTH_CIRCLE: Exercise = Exercise {
    name: "smooth_circle",
    parameters: "screen, Vec2, f32, u32",
    cases: smooth_circle_cases,
    tolerance: 2,
    mistakes: &[
        Mistake { edits: &[("as f32 + 0.5", "as f32")], hint: CORNER_FOR_CENTRE },
        Mistake {
            edits: &[("(0.5 - distance)", "(-distance)")],
            hint: "Your radius is half a pixel too small. The coverage must be 0.5 when d is 0, so use 0.5 − d.",
        },
        Mistake {
            edits: &[("let coverage", "if distance > 0.0 { continue } let coverage")],
            hint: "The outer part of the smooth edge is missing. A pixel whose centre is just outside is still partly covered.",
        },
        Mistake {
            edits: &[("color & 0x00FF_FFFF", "color")],
            hint: "Your code draws a filled square. The alpha of `color` is already 255, so clear that byte before you add your alpha.",
        },
        Mistake {
            edits: &[("(0.5 - distance)", "(0.5 + distance)")],
            hint: "Your coverage grows outward. It must shrink outward, so use 0.5 − d.",
        },
        Mistake {
            edits: &[("(0.5 - distance)", "(1.0 - distance)")],
            hint: "Your radius is half a pixel too large. The coverage must be 0.5 when d is 0, so use 0.5 − d.",
        },
        Mistake {
            edits: &[(
                "(dx * dx + dy * dy).sqrt() - radius",
                "dx * dx + dy * dy - radius * radius",
            )],
            hint: "Your edge is not smooth, because your d uses the squares of the distances. Take the square root, and then subtract the radius.",
        },
        Mistake {
            edits: &[("(255.0 * coverage).round() as u32", "coverage as u32 * 255")],
            hint: "Your edge is missing, because each coverage below 1 becomes 0. Multiply by 255 before you convert to an integer.",
        },
    ],
    ..Exercise::EXACT
};

fn smooth_circle_cases(random: &mut Random) -> Vec<Case> {
    let case = |(label, circle, color): (_, _, Color)| {
        circle_case(label, circle, color)
            .expect_drawn(|surface| plain::fill_circle(surface, circle, color.into()))
    };
    circles(random).into_iter().map(case).collect()
}
