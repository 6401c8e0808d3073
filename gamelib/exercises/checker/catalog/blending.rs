//! The exercises that calculate with the channels of a pixel.

use gamelib::{Color, Image, Random, Rect, Sprite, Vec2};

use super::fixtures::*;
use crate::exercise::{AnswerKind, Case, Exercise, Mistake};
use crate::palette::{BLUE, GOLD, RED};
use crate::protocol::Call;

const SHIFT_FOR_DIVISION: &str = "`>> 8` divides by 256, but the weights add up to 255. So every colour is a little too dark. Divide by 255.";

pub const BLEND: Exercise = Exercise {
    name: "blend",
    parameters: "u32, u32",
    cases: blend_cases,
    kind: AnswerKind::ReturnedColors,
    mistakes: &[
        Mistake { edits: &[(" + 127) / 255", ") >> 8")], hint: SHIFT_FOR_DIVISION },
        Mistake { edits: &[(" + 127) / 255", " + 127) >> 8")], hint: SHIFT_FOR_DIVISION },
        Mistake { edits: &[(" + 127) / 255", " + 128) >> 8")], hint: SHIFT_FOR_DIVISION },
        Mistake {
            edits: &[("(255 - alpha) + 127) / 255", "(256 - alpha)) >> 8")],
            hint: SHIFT_FOR_DIVISION,
        },
        Mistake {
            edits: &[(" + 127", "")],
            hint: "Your code rounds down. To round to the nearest integer, add 127 before you divide by 255.",
        },
        Mistake {
            edits: &[("+ 127", "+ 128")],
            hint: "Your code also rounds a remainder of 127 up, but 127 is less than half of 255. Add 127 before you divide.",
        },
        Mistake {
            edits: &[("= src >> 24", "= 255 - (src >> 24)")],
            hint: "The two weights are swapped. Multiply src by alpha, and multiply dst by 255 − alpha.",
        },
        Mistake { edits: &[("0xFF00_0000 | ", "")], hint: NO_ALPHA },
        Mistake {
            edits: &[("src * alpha + dst * (255 - alpha)", "dst * 255 + (src - dst) * alpha")],
            hint: UNSIGNED_DIFFERENCE,
        },
        Mistake {
            edits: &[(
                "(src * alpha + dst * (255 - alpha) + 127) / 255",
                "(src as f32 * (alpha as f32 / 255.0) + dst as f32 * (1.0 - alpha as f32 / 255.0)) as u32",
            )],
            hint: "Your code rounds down, because `as u32` drops the fraction. Use `round()`, or use the integer formula of the chapter.",
        },
        Mistake {
            edits: &[(
                "(src * alpha + dst * (255 - alpha) + 127) / 255",
                "src * alpha / 255 + dst * (255 - alpha) / 255",
            )],
            hint: "Your code divides each product separately, and so it rounds down twice. Add the two products and 127, and divide only once.",
        },
        Mistake {
            edits: &[("= src >> 24", "= dst >> 24")],
            hint: "Your result is always the source. Take the alpha from `src`, and not from `dst`.",
        },
        Mistake {
            edits: &[("channel(16) | channel(8) | channel(0)", "channel(0)")],
            hint: "Only blue remains in your result. Combine all three channels with `|`.",
        },
    ],
    ..Exercise::EXACT
};

fn blend_cases(random: &mut Random) -> Vec<Case> {
    let entry = |src: Color, dst: Color| {
        let weight = f64::from(src.alpha()) / 255.0;
        (Call::new(&[&src, &dst]), weighted([src, dst], [weight, 1.0 - weight]).with_alpha(255).0)
    };
    vec![
        Case::table("gold over squares, with a growing alpha", (32, 24), |x, y| {
            let dst = [BLUE, Color::WHITE][((x / 4 + y / 4) % 2) as usize];
            entry(GOLD.with_alpha((x * 255 / 31) as u8), dst)
        }),
        Case::table("white over white, with every alpha", (16, 16), |x, y| {
            entry(Color::WHITE.with_alpha((16 * y + x) as u8), Color::WHITE)
        }),
        Case::table(RANDOM, (80, 60), |_, _| {
            entry(Color(random.bits() as u32), Color(random.bits() as u32))
        }),
    ]
}

pub const FILL_GRADIENT: Exercise = Exercise {
    name: "fill_gradient",
    parameters: "screen, Rect, u32, u32",
    cases: fill_gradient_cases,
    tolerance: 1,
    mistakes: &[
        Mistake {
            edits: &[("(rect.width - 1).max(1)", "rect.width")],
            hint: "The gradient never reaches the colour `right`. There are width − 1 steps from the first column to the last.",
        },
        Mistake {
            edits: &[(
                "column as f32 / (rect.width - 1).max(1) as f32",
                "(column / (rect.width - 1).max(1)) as f32",
            )],
            hint: "t is 0 until the last column, because your code divides integers. Convert them to f32 before you divide.",
        },
        Mistake {
            edits: &[(".max(1)", "")],
            hint: "With only one column, t is 0 / 0, which is NaN (not a number). Use t = 0 in this case.",
        },
        Mistake {
            edits: &[(
                "lerp_color(left, right, t);",
                "(left as f64 + (right as f64 - left as f64) * column as f64 / (rect.width - 1) as f64) as u32;",
            )],
            hint: "Your code interpolates a whole pixel as one number. Interpolate red, green and blue separately.",
        },
        Mistake {
            edits: &[(
                "let (from, to) =",
                "let _ = (to >> shift & 0xFF) - (from >> shift & 0xFF); let (from, to) =",
            )],
            hint: UNSIGNED_DIFFERENCE,
        },
        Mistake {
            edits: &[("lerp_color(left, right, t)", "lerp_color(right, left, t)")],
            hint: "Your gradient goes in the opposite direction. At t = 0, the colour is `left`.",
        },
        Mistake {
            edits: &[("let t = column as f32", "let t = (rect.x + column) as f32")],
            hint: "Your t is measured from the edge of the screen. Measure it from the left edge of the rectangle.",
        },
    ],
    ..Exercise::EXACT
};

fn fill_gradient_cases(random: &mut Random) -> Vec<Case> {
    let case = |label, rect: Rect, left: Color, right: Color| {
        Case::new(label, screen(), [Call::new(&[&rect, &left, &right])]).expect_pixels(|x, y| {
            let t = f64::from(x - rect.x) / f64::from(rect.width - 1).max(1.0);
            rect.contains((x, y)).then(|| weighted([left, right], [1.0 - t, t]))
        })
    };
    let mut cases = vec![
        case("red to blue", Rect::new(8, 8, 48, 32), RED, BLUE),
        case("two columns", Rect::new(30, 8, 2, 32), Color::WHITE, Color::BLACK),
        case("one column", Rect::new(30, 8, 1, 32), GOLD, BLUE),
    ];
    for _ in 0..10 {
        cases.push(case(
            RANDOM,
            any_rect_in(random, &screen()),
            any_color(random),
            any_color(random),
        ));
    }
    cases
}

pub const ADD_LIGHT: Exercise = Exercise {
    name: "add_light",
    parameters: "pixels, &Vec<u32>",
    cases: add_light_cases,
    kind: AnswerKind::Picture,
    required_words: &["_adds_epu8", "vqaddq_u8"],
    mistakes: &[
        Mistake {
            edits: &[("_mm_adds_epu8", "_mm_add_epi8"), ("vqaddq_u8", "vaddq_u8")],
            hint: "A sum above 255 overflows and becomes dark. Use the saturating addition: _mm_adds_epu8 or vqaddq_u8.",
        },
        Mistake {
            edits: &[
                ("add_four(four, light);", "add_pixels(four, light);"),
                (
                    "pub fn",
                    "fn add_pixels(a: &mut [u32; 4], b: &[u32; 4]) { for i in 0..4 { a[i] = a[i].wrapping_add(b[i]) } } pub fn",
                ),
            ],
            hint: "Your code adds whole pixels, so the carry of one channel changes the next. Use a saturating addition of bytes.",
        },
        Mistake {
            edits: &[("zip(light_rest)", "zip(light_rest).take(0)")],
            hint: "The last pixels are not changed. If the length is not a multiple of 4, add the remaining pixels one by one.",
        },
        Mistake {
            edits: &[("saturating_add", "wrapping_add")],
            hint: "The sums overflow in the last pixels, after the last group of four. Use saturating_add for their bytes.",
        },
    ],
    ..Exercise::EXACT
};

fn add_light_cases(random: &mut Random) -> Vec<Case> {
    let case = |label, before: Image, light: Image| {
        let call = Call::new(&[&Vec::from_iter(light.pixels().iter().copied().map(Color))]);
        // A cast to u8 stops at 255.
        Case::new(label, before.clone(), [call]).expect_pixels(|x, y| {
            Some(weighted([before.pixel((x, y))?, light.pixel((x, y))?], [1.0; 2]))
        })
    };
    let mut wall = screen();
    for at in [(0, 0), (32, 0), (0, 32), (32, 32)] {
        wall.canvas().blit(Sprite::new(&sheet()).source(BRICK), at);
    }
    let lamp = Image::from_fn(64, 48, |x, y| {
        let distance = Vec2::new(x as f32, y as f32).distance(Vec2::new(32.0, 24.0));
        GOLD.lerp(Color::BLACK, distance / 24.0 - 0.2).with_alpha(0)
    });
    let mut cases = vec![case("a lamp on a wall", wall, lamp)];
    for (label, width, height) in [
        ("one pixel more than a multiple of four", 7, 3),
        ("two pixels more than a multiple of four", 6, 3),
        ("three pixels more than a multiple of four", 5, 3),
        ("fewer than four pixels", 3, 1),
        (RANDOM, 41, 29),
    ] {
        cases.push(case(label, noise(random, width, height), noise(random, width, height)));
    }
    cases
}
