//! The exercises about pixel indices and clipping.

use gamelib::{Color, Image, Point, Random, Rect, Sprite, plain};

use super::fixtures::*;
use crate::exercise::{AnswerKind, Case, Exercise, Mistake};
use crate::palette::{GOLD, GREEN};
use crate::protocol::Call;

const ONE_TOO_MANY: &str =
    "Your shape is one pixel too large. The range `a..=b` includes b, so use `a..b`.";

pub const SET_PIXEL: Exercise = Exercise {
    name: "set_pixel",
    parameters: "pixels, width, usize, usize, u32",
    cases: set_pixel_cases,
    mistakes: &[
        Mistake { edits: &[("y * width + x", "x * width + y")], hint: X_AND_Y_SWAPPED },
        Mistake {
            edits: &[("y * width + x", "y + x")],
            hint: "All your pixels are in the top row. Each row has `width` pixels, so multiply y by the width.",
        },
        Mistake {
            edits: &[("y * width + x", "(y - 1) * width + x")],
            hint: "Your pixels are one row too high. Rows start at 0, so do not subtract 1 from y.",
        },
    ],
    ..Exercise::EXACT
};

fn set_pixel_cases(random: &mut Random) -> Vec<Case> {
    let case = |label, screen, points: &[(i32, i32)], color: Color| {
        let calls = points.iter().map(|(x, y)| Call::new(&[x, y, &color]));
        Case::new(label, screen, calls)
            .expect_pixels(|x, y| points.contains(&(x, y)).then_some(color))
    };
    let stem = (2..9).map(|y| (5, y));
    let letter =
        Vec::from_iter(stem.chain([(6, 2), (7, 2), (8, 2), (9, 2), (6, 5), (7, 5), (8, 5)]));
    let mut cases = vec![
        case("the letter F", checkered(16, 12), &letter, GOLD),
        case("the four corners", checkered(16, 12), &[(0, 0), (15, 0), (0, 11), (15, 11)], GREEN),
    ];
    for _ in 0..10 {
        let screen = any_screen(random);
        let Rect { x, y, .. } = any_rect_in(random, &screen);
        cases.push(case(RANDOM, screen, &[(x, y)], any_color(random)));
    }
    cases
}

pub const RGB: Exercise = Exercise {
    name: "rgb",
    parameters: "u8, u8, u8",
    cases: rgb_cases,
    kind: AnswerKind::ReturnedColors,
    mistakes: &[
        Mistake { edits: &[("0xFF00_0000 | ", "")], hint: NO_ALPHA },
        Mistake {
            edits: &[("(red) << 16", "(red)"), ("(blue)", "(blue) << 16")],
            hint: "Red and blue are swapped. In 0xAARRGGBB, blue is the lowest byte. Shift red left by 16 bits.",
        },
        Mistake {
            edits: &[("<< 16", "<< 4"), ("<< 8", "<< 2")],
            hint: "A shift counts bits, and not hexadecimal digits. To move a value by one byte, shift it by 8.",
        },
        Mistake {
            edits: &[("<< 16 |", "<< 16 +"), ("<< 8 |", "<< 8 +")],
            hint: "`+` is calculated before `<<`, so `a << 16 + b` means `a << (16 + b)`. Use `|`, or put each shift in parentheses.",
        },
        Mistake {
            edits: &[(" | ", " & ")],
            hint: "Your code combines the channels with `&`, which keeps only the bits that they share. Use `|`.",
        },
        Mistake {
            edits: &[
                ("0xFF00_0000 | ", "0xFF | "),
                ("<< 16", "<< 24"),
                ("<< 8", "<< 16"),
                ("(blue)", "(blue) << 8"),
            ],
            hint: "Your colour is 0xRRGGBBAA. Alpha must be the highest byte: 0xAARRGGBB.",
        },
    ],
    ..Exercise::EXACT
};

fn rgb_cases(random: &mut Random) -> Vec<Case> {
    let entry = |red: u8, green: u8, blue: u8| {
        (Call::new(&[&red, &green, &blue]), Color::rgb(red, green, blue).0)
    };
    vec![
        Case::table("one call for each pixel", (16, 16), |x, y| {
            entry(17 * x as u8, 17 * y as u8, 0x80)
        }),
        Case::table(RANDOM, (16, 16), |_, _| {
            let [_, red, green, blue] = any_color(random).channels();
            entry(red, green, blue)
        }),
    ]
}

pub const DRAW_CELL: Exercise = Exercise {
    name: "draw_cell",
    parameters: "pixels, width, usize, usize, u32",
    cases: draw_cell_cases,
    mistakes: &[
        Mistake {
            edits: &[("y * width + x", "x * width + y")],
            hint: "x and y are swapped. `column` gives x, `row` gives y, and the index of a pixel is y * width + x.",
        },
        Mistake { edits: &[("..top", "..=top"), ("..left", "..=left")], hint: ONE_TOO_MANY },
        Mistake {
            edits: &[("(column * CELL, row * CELL)", "(column, row)")],
            hint: "`column` and `row` count cells, and not pixels. Multiply them by CELL.",
        },
        Mistake {
            edits: &[("top + CELL", "top + CELL - 1"), ("left + CELL", "left + CELL - 1")],
            hint: "Your cell is one pixel too small. A range does not include its end, so do not subtract 1.",
        },
    ],
    ..Exercise::EXACT
};

fn draw_cell_cases(random: &mut Random) -> Vec<Case> {
    let case = |label, screen, cells: &[(i32, i32)], color: Color| {
        let calls = cells.iter().map(|(column, row)| Call::new(&[column, row, &color]));
        Case::new(label, screen, calls)
            .expect_pixels(|x, y| cells.contains(&(x / 6, y / 6)).then_some(color))
    };
    let mut cases = vec![
        case("three cells", checkered(48, 36), &[(3, 1), (4, 2), (1, 2)], GOLD),
        case("the first cell and the last cell", checkered(48, 36), &[(0, 0), (7, 5)], GREEN),
    ];
    for _ in 0..10 {
        let screen = any_screen(random);
        let cell = [screen.width(), screen.height()].map(|side| random.below(side / 6) as i32);
        cases.push(case(RANDOM, screen, &[cell.into()], any_color(random)));
    }
    cases
}

pub const FILL_RECT: Exercise = Exercise {
    name: "fill_rect",
    parameters: "screen, Rect, u32",
    cases: fill_rect_cases,
    mistakes: &[
        Mistake {
            edits: &[("y * screen.width + x", "x * screen.width + y")],
            hint: X_AND_Y_SWAPPED,
        },
        Mistake { edits: &[("rect.x.max(0)", "rect.x")], hint: NO_CLIP_ON_THE_LEFT },
        Mistake { edits: &[(".min(screen.width)", "")], hint: NO_CLIP_ON_THE_RIGHT },
        Mistake {
            edits: &[("..bottom", "..=bottom"), ("..right", "..=right")],
            hint: ONE_TOO_MANY,
        },
        Mistake {
            edits: &[("(rect.x + rect.width)", "(left + rect.width)")],
            hint: "Your code moves the rectangle instead of cutting it. Calculate the right edge before you change the left edge.",
        },
        Mistake {
            edits: &[("min(screen.width)", "min(screen.width - 1)")],
            hint: "The last column is missing. A range does not include its end, so the end may be equal to the width.",
        },
        Mistake {
            edits: &[("y * screen.width + x", "y * screen.height + x")],
            hint: HEIGHT_AS_STRIDE,
        },
        Mistake {
            edits: &[("y * screen.width + x", "y * rect.width + x")],
            hint: "Your index multiplies y by the width of the rectangle. Use the width of the screen.",
        },
        Mistake {
            edits: &[
                ("(rect.x + rect.width)", "rect.width"),
                ("(rect.y + rect.height)", "rect.height"),
            ],
            hint: "Your code uses the width and the height as the end. The rectangle ends at x + width and y + height.",
        },
        Mistake {
            edits: &[("min(screen.height)", "min(screen.height - 1)")],
            hint: "The last row is missing. A range does not include its end, so the end may be equal to the height.",
        },
        Mistake {
            edits: &[("rect.y.max(0)", "rect.y")],
            hint: "Your code does not clip at the top. A negative y gives a negative index.",
        },
        Mistake {
            edits: &[(".min(screen.height)", "")],
            hint: "Your code does not clip at the bottom. Limit y to the height of the screen.",
        },
    ],
    ..Exercise::EXACT
};

fn fill_rect_cases(random: &mut Random) -> Vec<Case> {
    let case = |label, screen, rect: Rect, color: Color| {
        Case::new(label, screen, [Call::new(&[&rect, &color])])
            .expect_drawn(|surface| plain::fill_rect(surface, rect, color.into()))
    };
    let placed = CLIP_POSITIONS.map(|(label, at)| (label, Rect::new(at.x, at.y, 32, 32)));
    let special = [
        ("a width of 0", Rect::new(10, 10, 0, 20)),
        ("a negative size", Rect::new(30, 30, -10, -10)),
        ("a huge rectangle", Rect::new(-1_000_000, -1_000_000, 2_000_000, 2_000_000)),
    ];
    let named = placed.into_iter().chain(special);
    let mut cases = Vec::from_iter(named.map(|(label, rect)| case(label, screen(), rect, GOLD)));
    for _ in 0..20 {
        let rect =
            Rect::new(-10, -10, random.int(0..70), random.int(0..60)).moved(any_point(random, 10));
        cases.push(case(RANDOM, any_screen(random), rect, any_color(random)));
    }
    cases
}

pub const SCROLL: Exercise = Exercise {
    name: "scroll",
    parameters: "screen, Point",
    cases: scroll_cases,
    mistakes: &[
        Mistake {
            edits: &[("by.x > 0", "by.x > i32::MAX - 1")],
            hint: "Your code reads pixels that it has already overwritten. If the picture moves to higher indices, start at the end.",
        },
        Mistake {
            edits: &[("by.x > 0", "by.x > i32::MIN")],
            hint: "For this direction, your code reads pixels that it has already overwritten. Choose the order of the loops from `by`.",
        },
        Mistake {
            edits: &[("- by.x", "+ by.x"), ("- by.y", "+ by.y"), ("> 0", "< 0")],
            hint: "Your picture moves in the opposite direction. Subtract `by` to find the pixel that you must read.",
        },
    ],
    ..Exercise::EXACT
};

fn scroll_cases(random: &mut Random) -> Vec<Case> {
    let case = |label, before: &Image, by: Point| {
        Case::new(label, before.clone(), [Call::new(&[&by])])
            .expect_pixels(|x, y| before.pixel((x - by.x, y - by.y)))
    };
    let mut scene = screen();
    scene.canvas().blit(Sprite::new(&sheet()).source(SLIME), (16, 8));
    let moves = [
        ("right and down", (9, 5)),
        ("left and up", (-9, -5)),
        ("right", (3, 0)),
        ("left", (-3, 0)),
        ("right and up", (7, -2)),
        ("left and down", (-7, 2)),
        ("no movement", (0, 0)),
        ("more than the width of the screen", (-100, 1)),
    ];
    let mut cases = Vec::from(moves.map(|(label, by)| case(label, &scene, by.into())));
    for _ in 0..10 {
        let by = Point::new(random.int(-30..30), random.int(-20..20));
        cases.push(case(RANDOM, &noise(random, 37, 23), by));
    }
    cases
}
