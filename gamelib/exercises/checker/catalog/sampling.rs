//! The exercises that read a picture at positions between its pixels.

use gamelib::{Color, Image, Random, Vec2};

use super::fixtures::*;
use crate::exercise::{AnswerKind, Case, Exercise, Mistake};
use crate::protocol::Call;

const TRUNCATED: &str =
    "`as i32` rounds towards 0, so −0.7 becomes 0 instead of −1. Call floor() first.";

pub const ROTATE: Exercise = Exercise {
    name: "rotate",
    parameters: "screen, &Picture, Vec2, f32, f32",
    cases: rotate_cases,
    mistakes: &[
        Mistake {
            edits: &[("angle.sin_cos()", "(-angle).sin_cos()")],
            hint: "Your sprite rotates in the opposite direction. Check the sign of each sin in your formulas.",
        },
        Mistake { edits: &[(".floor()", "")], hint: TRUNCATED },
        Mistake { edits: &[(" + 0.5", "")], hint: CORNER_FOR_CENTRE },
        Mistake {
            edits: &[("/ scale", "* scale")],
            hint: "Your sprite becomes smaller instead of larger. You calculate from the screen back to the sprite, so divide by the scale.",
        },
        Mistake {
            edits: &[(
                "(0..sprite.width).contains(&column) && (0..sprite.height).contains(&row)",
                "true",
            )],
            hint: "Your code reads outside the sprite. Draw a pixel only if both the column and the row are inside the sprite.",
        },
    ],
    ..Exercise::EXACT
};

fn rotate_cases(random: &mut Random) -> Vec<Case> {
    let sprite = texture();
    let case = |label, center: Vec2, angle: f32, scale: f32| {
        let call = Call::new(&[&sprite, &center, &angle, &scale]);
        Case::new(label, screen(), [call]).expect_sampled(|[x, y]| {
            // In polar coordinates with y pointing up, undoing a rotation is a subtraction.
            let (right, up) = (x - f64::from(center.x), f64::from(center.y) - y);
            let (direction, distance) =
                (up.atan2(right) - f64::from(angle), right.hypot(up) / f64::from(scale));
            let u = sprite.width() as f64 / 2.0 + distance * direction.cos();
            let v = sprite.height() as f64 / 2.0 - distance * direction.sin();
            sprite.pixel((u.floor() as i32, v.floor() as i32))
        })
    };
    let middle = Vec2::new(32.0, 24.0);
    let mut cases = vec![
        case("rotated and enlarged", middle, 0.5, 3.0),
        case("not rotated and not scaled", middle, 0.0, 1.0),
        case("rotated by 90 degrees", middle, std::f32::consts::FRAC_PI_2, 2.0),
        case("over the top left corner", Vec2::new(3.0, 2.0), -0.8, 4.0),
    ];
    for _ in 0..8 {
        let (angle, scale) = (any_float(random, -7.0..7.0), any_float(random, 0.5..6.0));
        cases.push(case(RANDOM, any_position(random, 4), angle, scale));
    }
    cases
}

const MISSING_NEIGHBOUR: &str = "Some of the four pixels are outside the picture. Clamp each column and each row as an i32, before you calculate the index.";

pub const BILINEAR: Exercise = Exercise {
    name: "bilinear",
    parameters: "&Picture, Vec2",
    cases: bilinear_cases,
    kind: AnswerKind::ReturnedColors,
    tolerance: 2,
    mistakes: &[
        Mistake {
            edits: &[(" - 0.5", "")],
            hint: "Your picture has moved up and left by half a pixel. A colour belongs to the centre of its pixel, so subtract 0.5 first.",
        },
        Mistake {
            edits: &[("let (across, down)", "let (down, across)")],
            hint: "The two fractions are swapped. Use the fraction of x to mix left and right, and the fraction of y to mix the two rows.",
        },
        Mistake { edits: &[(".floor()", "")], hint: TRUNCATED },
        Mistake {
            edits: &[("along(top + 1), down)", "along(top + 1), down) & 0xFF_FFFF")],
            hint: NO_ALPHA,
        },
        Mistake {
            edits: &[("let along", "let (left, top) = (left.max(0), top.max(0)); let along")],
            hint: "The left and top edges are wrong. Add 1 before you clamp: the column to the right of column −1 is column 0.",
        },
        Mistake {
            edits: &[(
                "(column.clamp(0, picture.width - 1), row.clamp(0, picture.height - 1))",
                "(column, row)",
            )],
            hint: MISSING_NEIGHBOUR,
        },
        Mistake {
            edits: &[(
                "(column.clamp(0, picture.width - 1), row.clamp(0, picture.height - 1))",
                "(column.max(0), row.max(0))",
            )],
            hint: MISSING_NEIGHBOUR,
        },
    ],
    ..Exercise::EXACT
};

fn bilinear_cases(random: &mut Random) -> Vec<Case> {
    // This is a tent filter: a pixel's weight is 1 at its centre and 0 at the next centre.
    let entry = |picture: &Image, at: Vec2| {
        let tent = |at: f32, pixel: usize, side: usize| {
            (1.0 - (f64::from(at).clamp(0.5, side as f64 - 0.5) - 0.5 - pixel as f64).abs())
                .max(0.0)
        };
        let colors: [Color; 12] = std::array::from_fn(|index| Color(picture.pixels()[index]));
        let weights =
            std::array::from_fn(|index| tent(at.x, index % 4, 4) * tent(at.y, index / 4, 3));
        (Call::new(&[picture, &at]), weighted(colors, weights).0)
    };
    let patches = Image::from_fn(4, 3, |x, y| COLORS[(x + 2 * y) as usize % COLORS.len()]);
    let seeded = Image::from_fn(4, 3, |_, _| any_color(random));
    vec![
        Case::table("4×3 pixels, enlarged eight times", (32, 24), |x, y| {
            entry(&patches, Vec2::new(x as f32 + 0.5, y as f32 + 0.5) / 8.0)
        }),
        Case::table("centres, edges and outside", (21, 17), |x, y| {
            entry(&seeded, Vec2::new(x as f32 - 6.0, y as f32 - 5.0) / 2.0)
        }),
    ]
}
