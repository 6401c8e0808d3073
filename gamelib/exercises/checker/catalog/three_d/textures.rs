//! Repeating textures, and mips.

use gamelib::three_d::{Vec3, vec3};
use gamelib::{Color, Image, Point, Random, Vec2};

use super::fixtures::*;
use super::sketch::painted;
use crate::catalog::fixtures::{
    COLORS, NO_ALPHA, RANDOM, any_color, any_float, noise, texture, weighted,
};
use crate::exercise::{AnswerKind, Case, Exercise, Mistake};
use crate::palette::{DUSK, PAPER};
use crate::protocol::{Call, Grid};

const WRAP: &str = "(column.rem_euclid(texture.width), row.rem_euclid(texture.height))";

pub const SAMPLE_TEXTURE: Exercise = Exercise {
    name: "sample_texture",
    parameters: "shared Picture, Vec2",
    cases: sample_texture_cases,
    kind: AnswerKind::ReturnedColors,
    tolerance: 2,
    mistakes: &[
        Mistake {
            edits: &[(" - 0.5", "")],
            hint: "Your texture has moved by half a texel. The centre of texel 0 is at 0.5, so subtract 0.5 before you round down.",
        },
        Mistake {
            edits: &[(" - 0.5", " + 0.5")],
            hint: "Your texture has moved by one texel. Subtract 0.5 instead of adding it.",
        },
        Mistake {
            edits: &[(" * texture.width as f32", ""), (" * texture.height as f32", "")],
            hint: "Your code reads only a tiny part of the texture. Multiply `uv` by the width and the height.",
        },
        Mistake {
            edits: &[("uv.y * texture.height", "uv.y * texture.width")],
            hint: "Your code multiplies `uv.y` by the width. Use the height.",
        },
        Mistake {
            edits: &[(
                "(x - left as f32, y - top as f32)",
                "((x - left as f32).round(), (y - top as f32).round())",
            )],
            hint: "Your code takes only the nearest texel. Mix the four texels around the position.",
        },
        Mistake {
            edits: &[("let (across, down)", "let (down, across)")],
            hint: "Your two fractions are swapped. The fraction of x mixes left and right, and the fraction of y mixes top and bottom.",
        },
        Mistake {
            edits: &[(
                WRAP,
                "(column.clamp(0, texture.width - 1), row.clamp(0, texture.height - 1))",
            )],
            hint: "Your code stops at the edge of the texture, as `bilinear` does. Use `rem_euclid` to repeat the texture.",
        },
        Mistake {
            edits: &[(WRAP, "(column % texture.width, row % texture.height)")],
            hint: "`%` gives a negative result for a negative number: −1 % 12 is −1. Use `rem_euclid`, which gives 11.",
        },
        Mistake {
            edits: &[(".floor()", "")],
            hint: "`as i32` rounds toward 0, which is wrong for a negative position. Use `floor()` first.",
        },
        Mistake { edits: &[("[255, red", "[0, red")], hint: NO_ALPHA },
        Mistake {
            edits: &[
                (
                    "        vec3(red.into(), green.into(), blue.into())",
                    "let it = vec3(red.into(), green.into(), blue.into()); it * it",
                ),
                ("(part + 0.5)", "(part.sqrt() + 0.5)"),
            ],
            hint: "Your code mixes amounts of light. In this exercise, mix the channels directly.",
        },
        Mistake {
            edits: &[
                (
                    "let (across, down) = (x - left as f32, y - top as f32);",
                    "let (across, down) = (x - left as f32, y - top as f32); let (left, top) = (left.rem_euclid(texture.width), top.rem_euclid(texture.height));",
                ),
                (
                    "(column.rem_euclid(texture.width), row.rem_euclid(texture.height))",
                    "(column, row)",
                ),
            ],
            hint: "The texel to the right of the last column is in column 0, and the texel below the last row is in row 0. Use `rem_euclid` after you add 1.",
        },
        Mistake {
            edits: &[("(x - left as f32, y - top as f32)", "(x.fract(), y.fract())")],
            hint: "Your fraction is negative for a negative position, as with `fract()`. Subtract the rounded-down position instead.",
        },
    ],
    ..Exercise::EXACT
};

fn sample_texture_cases(random: &mut Random) -> Vec<Case> {
    let case = |label, texture: Image, start: f32, end: f32| {
        let table = Case::table(label, (50, 40), |x, y| {
            let uv = Vec2::new(
                start + (end - start) * x as f32 / 50.0,
                start + (end - start) * y as f32 / 40.0,
            );
            // Each texel counts less the farther its centre is, and not at all from the distance 1.
            let near = |at: f32, side: usize| {
                let centre = f64::from(at) * side as f64 - 0.5;
                [0.0, 1.0]
                    .map(|next| centre.floor() + next)
                    .map(|it| ((it as i32).rem_euclid(side as i32), 1.0 - (it - centre).abs()))
            };
            let (columns, rows) = (near(uv.x, texture.width()), near(uv.y, texture.height()));
            let texels =
                [(0, 0), (0, 1), (1, 0), (1, 1)].map(|(column, row)| (columns[column], rows[row]));
            let colors = texels.map(|((x, _), (y, _))| texture.pixel((x, y)).unwrap_or_default());
            (Call::new(&[&uv]), weighted(colors, texels.map(|(x, y)| x.1 * y.1)).with_alpha(255).0)
        });
        Case { shared: Call::new(&[&texture]), ..table }
    };
    vec![
        case("the middle of the texture", texture(), 0.1, 0.9),
        case("the right edge, the bottom edge, and beyond them", texture(), 0.5, 2.5),
        case("uv below 0", texture(), -1.0, 1.0),
        case("random texels with any alpha", noise(random, 5, 7), -0.6, 1.4),
    ]
}

const AVERAGE_OF_COLORS: &str = "Your pixels are too dark, because your code averages the colours. Convert each colour to light first, and convert the average back.";

pub const NEXT_MIP: Exercise = Exercise {
    name: "next_mip",
    parameters: "&Picture",
    cases: next_mip_cases,
    kind: AnswerKind::ReturnedPicture,
    tolerance: 1,
    mistakes: &[
        Mistake {
            edits: &[
                ("color_to_light(picture", "let it = color_to_light(picture"),
                ("as usize])\n", "as usize]); vec3(it.x.sqrt(), it.y.sqrt(), it.z.sqrt())\n"),
                ("sum / 4.0", "sum * sum / 16.0"),
            ],
            hint: AVERAGE_OF_COLORS,
        },
        Mistake {
            edits: &[("sum / 4.0", "light_at(2 * x, 2 * y)")],
            hint: "Your code copies one of the four pixels. Calculate their average.",
        },
        Mistake {
            edits: &[("sum / 4.0", "sum")],
            hint: "Your pixels are too bright. Divide the sum of the four amounts of light by 4.",
        },
        Mistake {
            edits: &[("sum / 4.0", "sum / 2.0")],
            hint: "Your pixels are too bright. Divide the sum of the four amounts of light by 4.",
        },
        Mistake {
            edits: &[("2 * ", "")],
            hint: "Your code reads only the top left quarter of the picture. The old pixels start at (2·x, 2·y).",
        },
        Mistake {
            edits: &[("row * picture.width", "row * (picture.width / 2).max(1)")],
            hint: "Your index into the old picture uses the new width. Use the old width.",
        },
        Mistake {
            edits: &[(".max(1)", "")],
            hint: "Your new width or height is 0. Each side must be at least 1.",
        },
        Mistake {
            edits: &[
                ("(picture.width / 2)", "((picture.width + 1) / 2)"),
                ("(picture.height / 2)", "((picture.height + 1) / 2)"),
            ],
            hint: "Your code rounds the new size up. Round it down.",
        },
        Mistake {
            edits: &[(
                "(column.min(picture.width - 1), row.min(picture.height - 1))",
                "(column, row)",
            )],
            hint: "A picture with one column has no column 1, and a picture with one row has no row 1. Limit the column and the row with `min`.",
        },
        Mistake {
            edits: &[(
                "for y in 0..height {\n        for x in 0..width {",
                "for x in 0..width { for y in 0..height {",
            )],
            hint: "Your code stores the new pixels column by column. The loop over y must be the outer loop.",
        },
    ],
    ..Exercise::EXACT
};

fn next_mip_cases(random: &mut Random) -> Vec<Case> {
    let case = |label, picture: Image| {
        let (width, height) = (picture.width(), picture.height());
        let expected = Image::from_fn((width / 2).max(1), (height / 2).max(1), |x, y| {
            let covered = [(0, 0), (1, 0), (0, 1), (1, 1)]
                .map(|(right, down)| picture.pixel((2 * x + right, 2 * y + down)));
            let lights = Vec::from_iter(covered.into_iter().flatten().map(light_of));
            color_of(lights.iter().sum::<Vec3>() / lights.len() as f32)
        });
        Case::new(label, Image::new(1, 1), [Call::new(&[&picture])])
            .expect_grid(Grid::from(&expected))
    };
    let striped = Image::from_fn(12, 8, |x, y| match (y < 2, x % 2) {
        (true, column) => [Color::WHITE, Color::BLACK][column as usize],
        _ => texture().pixel((x, y)).unwrap_or_default(),
    });
    let mut any = |width, height| Image::from_fn(width, height, |_, _| any_color(random));
    vec![
        case("black and white stripes above a letter", striped),
        case("an odd width and an odd height", any(9, 7)),
        case("only one column", any(1, 6)),
        case("only one row", any(8, 1)),
        case("only one pixel", any(1, 1)),
        case(RANDOM, any(16, 20)),
    ]
}

const STEP: &str = "right.length().max(down.length())";

pub const MIP_LEVEL: Exercise = Exercise {
    name: "mip_level",
    parameters: "Vec2, Vec2, usize",
    cases: mip_level_cases,
    kind: AnswerKind::Rows,
    mistakes: &[
        Mistake {
            edits: &[(STEP, "1.0_f32")],
            hint: "Your level is always 0, so distant textures flicker.",
        },
        Mistake {
            edits: &[(STEP, "right.length().min(down.length())")],
            hint: "Your code uses the shorter step. Use the longer step.",
        },
        Mistake {
            edits: &[(STEP, "right.length()")],
            hint: "Your code uses only the step to the right. Use the longer of the two steps.",
        },
        Mistake {
            edits: &[(STEP, "down.length()")],
            hint: "Your code uses only the step down. Use the longer of the two steps.",
        },
        Mistake {
            edits: &[(STEP, "right.x.abs().max(down.y.abs())")],
            hint: "Your code uses only one part of each step. Use the length of the whole vector.",
        },
        Mistake {
            edits: &[(STEP, "right.length().max(down.length()).powi(2)")],
            hint: "Your code uses the square of the length. Take its root, or use `length()`.",
        },
        Mistake {
            edits: &[(".log2()", "")],
            hint: "Your code uses the length as the level. Each level halves the step, so take `log2()` of the length.",
        },
        Mistake {
            edits: &[(".log2()", ".ln()")],
            hint: "Your code uses the natural logarithm. Each level halves the step, so use `log2()`.",
        },
        Mistake {
            edits: &[(".log2()", ".log10()")],
            hint: "Your code uses the logarithm to the base 10. Each level halves the step, so use `log2()`.",
        },
        Mistake {
            edits: &[(".round()", "")],
            hint: "Your code rounds the level down. Use `round()` before you convert it to an integer.",
        },
        Mistake {
            edits: &[(".round()", ".ceil()")],
            hint: "Your code rounds the level up. Round it to the nearest integer.",
        },
        Mistake {
            edits: &[("level_count - 1", "level_count")],
            hint: "Your level can be `level_count`, but the last level is `level_count − 1`.",
        },
        Mistake {
            edits: &[(".min(level_count - 1)", "")],
            hint: "Your level can be too large. Limit it to `level_count − 1`.",
        },
    ],
    ..Exercise::EXACT
};

/// Makes the call for two steps, and its level. Steps on the border of two levels are made longer.
fn level_entry(steps: [Vec2; 2], level_count: usize) -> Option<(Call, Vec<f32>)> {
    let [right, down] =
        steps.map(|it| Vec2::new((it.x * 100.0).round() / 100.0, (it.y * 100.0).round() / 100.0));
    let longer = right.length().max(down.length());
    // Level n is the best level up to a step of 2ⁿ · √2 texels.
    let borders = (0..level_count - 1).map(|level| (1 << level) as f32 * std::f32::consts::SQRT_2);
    if borders.clone().any(|border| (longer / border - 1.0).abs() < 1e-3) {
        return level_entry(steps.map(|it| it * 1.01), level_count);
    }
    Some((
        Call::new(&[&right, &down, &level_count]),
        vec![borders.filter(|&border| longer > border).count() as f32],
    ))
}

fn mip_level_cases(random: &mut Random) -> Vec<Case> {
    // The floor starts 12 pixels below the top of the picture.
    let texel = |at: Point| {
        let below = at.y as f32 - 7.5;
        Vec2::new((at.x as f32 - 47.5) * 16.0 / below, 1400.0 / below)
    };
    let steps =
        move |at: Point| [(1, 0), (0, 1)].map(|step| texel(at + Point::from(step)) - texel(at));
    let floor = painted(
        "a floor",
        "the level",
        (96, 72),
        |at| level_entry(steps(at), 6).filter(|_| at.y >= 12),
        move |at, level| {
            // The squares are 4 texels wide. Their contrast fades in the higher levels.
            let contrast = (1.0 - level.x / 3.0).max(0.0);
            let is_light =
                ((texel(at).x / 4.0).floor() + (texel(at).y / 4.0).floor()).rem_euclid(2.0);
            color_of(light_of(DUSK).lerp(light_of(PAPER), 0.5 + (is_light - 0.5) * contrast))
        },
    );
    let mut table = |label, largest: f32, level_count| {
        let mut step = || {
            Vec2::from_angle(any_float(random, 0.0..6.3))
                * largest.powf(any_float(random, -0.3..1.0))
        };
        painted(
            label,
            "the level",
            (8, 6),
            |_| level_entry([step(), step()], level_count),
            |_, level| COLORS[level.x as usize % COLORS.len()],
        )
    };
    let tiny = |at: Point| {
        level_entry([Vec2::new(at.x as f32 / 10.0, 0.0), Vec2::new(0.0, at.y as f32 / 10.0)], 4)
    };
    vec![
        floor,
        painted("steps that are shorter than one texel", "the level", (8, 6), tiny, |_, level| {
            color_of(vec3(level.x, 0.1, 0.1))
        }),
        table("steps in any direction", 30.0, 8),
        table("steps that are longer than the texture", 500.0, 4),
        table("a texture with only one level", 30.0, 1),
    ]
}
