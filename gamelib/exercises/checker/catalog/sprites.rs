//! The exercises about blits and text. The library's plain blit gives the expected pictures.

use gamelib::{BlendMode, Color, Image, Point, Random, Rect, Sprite, plain};

use super::fixtures::*;
use crate::exercise::{Case, Exercise, Mistake};
use crate::palette::GOLD;
use crate::protocol::Call;

const BLIT_PARAMETERS: &str = "screen, &Picture, Rect, Point";

fn blit_case(
    label: &'static str,
    screen: Image,
    sheet: &Image,
    source: Rect,
    at: Point,
    mode: BlendMode,
) -> Case {
    Case::new(label, screen, [Call::new(&[sheet, &source, &at])]).expect_drawn(|surface| {
        plain::blit(surface, Sprite::new(sheet).source(source).mode(mode), at)
    })
}

fn clipped_cases(random: &mut Random, mode: BlendMode) -> Vec<Case> {
    let sheet = sheet();
    let mut cases = Vec::from(
        CLIP_POSITIONS.map(|(label, at)| blit_case(label, screen(), &sheet, STAR, at, mode)),
    );
    let ramp = Image::from_fn(16, 16, |x, y| GOLD.with_alpha((16 * y + x) as u8));
    let (at, empty) = (Point::new(4, 1), Rect::new(8, 8, 0, 0));
    cases.push(blit_case("every alpha", checkered(24, 18), &ramp, ramp.bounds(), at, mode));
    cases.push(blit_case("an empty source", screen(), &sheet, empty, at, mode));
    let large = noise(random, 90, 70);
    let at = Point::new(-9, -7);
    cases.push(blit_case("larger than the screen", screen(), &large, large.bounds(), at, mode));
    for _ in 0..15 {
        let (source, at) =
            (any_rect_in(random, &large), any_point(random, 10) - Point::new(10, 10));
        cases.push(blit_case(RANDOM, any_screen(random), &large, source, at, mode));
    }
    cases
}

pub const COPY_RECT: Exercise = Exercise {
    name: "copy_rect",
    parameters: BLIT_PARAMETERS,
    cases: copy_rect_cases,
    mistakes: &[
        Mistake {
            edits: &[("* sheet.width", "* screen.width")],
            hint: "Your code reads the sheet with the stride of the screen. The stride of the sheet is sheet.width.",
        },
        Mistake {
            edits: &[("* sheet.width", "* source.width")],
            hint: "Your code reads the sheet with the width of the rectangle as the stride. The stride of the sheet is sheet.width.",
        },
        Mistake {
            edits: &[("+ source.x ", ""), ("source.y + ", "")],
            hint: "Your code copies from the top left corner of the sheet. Add source.x and source.y to the position that you read.",
        },
        Mistake {
            edits: &[("(at.y + row) * screen.width", "(at.y + row) * sheet.width")],
            hint: "Your code writes to the screen with the stride of the sheet. The stride of the screen is screen.width.",
        },
        Mistake {
            edits: &[("(at.y + row) * screen.width + at.x", "row * screen.width")],
            hint: "Your code always draws at the top left corner. Add at.x and at.y to the position that you write.",
        },
    ],
    ..Exercise::EXACT
};

fn copy_rect_cases(random: &mut Random) -> Vec<Case> {
    let case = |label, sheet: &Image, source, at| {
        blit_case(label, screen(), sheet, source, at, BlendMode::Opaque)
    };
    let mut cases = vec![
        case("the star", &sheet(), STAR, Point::new(14, 8)),
        case("the last sprite, at the bottom right", &sheet(), BRICK, Point::new(32, 16)),
    ];
    for _ in 0..10 {
        let sheet = noise(random, 41, 29);
        let at = Point::new(random.int(0..24), random.int(0..20));
        cases.push(case(RANDOM, &sheet, any_rect_in(random, &sheet), at));
    }
    cases
}

pub const BLIT: Exercise = Exercise {
    name: "blit",
    parameters: BLIT_PARAMETERS,
    cases: |random| clipped_cases(random, BlendMode::Opaque),
    mistakes: &[
        Mistake { edits: &[("at.x.max(0)", "at.x")], hint: NO_CLIP_ON_THE_LEFT },
        Mistake { edits: &[(".min(screen.width)", "")], hint: NO_CLIP_ON_THE_RIGHT },
        Mistake {
            edits: &[("(x - at.x, y - at.y)", "(x - left, y - top)")],
            hint: "The wrong side of the sprite is cut off. If you skip columns or rows on the screen, skip them in the source too.",
        },
        Mistake {
            edits: &[("for x in left..right {", "for x in at.x..right { if x < 0 { break }")],
            hint: "A row that starts outside the screen is missing completely. Skip only the pixels that are outside: `continue` skips one pixel, but `break` ends the loop.",
        },
        Mistake {
            edits: &[("for y in top..bottom {", "for y in at.y..bottom { if y < 0 { break }")],
            hint: "A sprite that starts above the screen is missing completely. Skip only the rows that are outside: `continue` skips one row, but `break` and `return` skip the rest.",
        },
        Mistake {
            edits: &[("at.x.max(0)", "at.x.max(1)"), ("at.y.max(0)", "at.y.max(1)")],
            hint: "Column 0 and row 0 of the screen are missing. They are on the screen, so compare with >= 0.",
        },
        Mistake {
            edits: &[("(source.y + row)", "row"), ("source.x + ", "")],
            hint: "Your code copies from the top left corner of the sheet. Add source.x and source.y to the position that you read.",
        },
        Mistake {
            edits: &[("* sheet.width", "* source.width")],
            hint: "Your code reads the sheet with the width of the rectangle as the stride. The stride of the sheet is sheet.width.",
        },
    ],
    ..Exercise::EXACT
};

pub const ALPHA_TEST: Exercise = Exercise {
    name: "alpha_test",
    parameters: BLIT_PARAMETERS,
    cases: |random| clipped_cases(random, BlendMode::AlphaTest),
    mistakes: &[
        Mistake {
            edits: &[(">= 128", "> 128")],
            hint: "A pixel with an alpha of exactly 128 must be drawn too. Compare with >= and not with >.",
        },
        Mistake {
            edits: &[(">= 128", "> 0")],
            hint: "Your code draws pixels that are almost transparent. Draw a pixel only if its alpha is 128 or more.",
        },
        Mistake {
            edits: &[("src >> 24", "src & 0xFF")],
            hint: "Your code tests the blue channel. Alpha is the highest byte: pixel >> 24.",
        },
        Mistake {
            edits: &[(">= 128", "< 128")],
            hint: "Your test is reversed. Draw the pixels whose alpha is 128 or more.",
        },
        Mistake {
            edits: &[("src >> 24", "dst >> 24")],
            hint: "Your code draws every pixel of the sprite. Test the alpha of the sprite's pixel, which is pixel >> 24.",
        },
    ],
    ..Exercise::EXACT
};

pub const BLIT_BLENDED: Exercise = Exercise {
    name: "blit_blended",
    parameters: BLIT_PARAMETERS,
    cases: |random| clipped_cases(random, BlendMode::Alpha),
    mistakes: &[
        Mistake {
            edits: &[(
                "at, blend)",
                "at, |src, dst| if src >> 24 >= 128 { blend(src, dst) } else { dst })",
            )],
            hint: "The pixels with a low alpha are missing. Do not use the alpha test here; blend every pixel.",
        },
        Mistake {
            edits: &[("at, blend)", "at, |src, _| blend(src, 0))")],
            hint: "Your code blends the sprite with black. Read the pixel of the screen, and pass it as dst.",
        },
        Mistake {
            edits: &[("at, blend)", "at, |src, dst| blend(dst, src))")],
            hint: "Your code draws the sprite without transparency. Call `blend` with the sprite's pixel first: blend(src, dst).",
        },
    ],
    ..Exercise::EXACT
};

/// The font is white, so a tint gives it its colour.
fn draw_glyph(surface: &mut plain::Surface, font: &Image, code: u8, at: Point, color: Color) {
    plain::blit(surface, Sprite::new(font).source(glyph(code)).tint(color), at);
}

pub const DRAW_GLYPH: Exercise = Exercise {
    name: "draw_glyph",
    parameters: "screen, &Picture, u8, Point, u32",
    cases: draw_glyph_cases,
    mistakes: &[
        Mistake {
            edits: &[(" - 32", "")],
            hint: "Your code draws the wrong glyph. The sheet starts with code 32, so subtract 32 from the code.",
        },
        Mistake {
            edits: &[("{ color }", "{ src }")],
            hint: "Your glyph is white. Use the sheet only to decide which pixels to draw, and write `color` to those pixels.",
        },
        Mistake {
            edits: &[("index % 16 * 8, y: index / 16 * 16", "index / 16 * 8, y: index % 16 * 16")],
            hint: "`/` and `%` are swapped. The column of a glyph is index % 16, and its row is index / 16.",
        },
        Mistake {
            edits: &[("index / 16 * 16", "index / 16 * 8")],
            hint: "Your code reads the wrong row of the sheet. Each glyph is 16 pixels high.",
        },
        Mistake {
            edits: &[("{ dst }", "{ color }")],
            hint: "Your glyph is a filled rectangle. Draw only the pixels whose alpha in the sheet is 128 or more.",
        },
    ],
    ..Exercise::EXACT
};

fn draw_glyph_cases(random: &mut Random) -> Vec<Case> {
    let font = font();
    let case = |label, code: u8, at: Point, color: Color| {
        Case::new(label, checkered(32, 24), [Call::new(&[&font, &code, &at, &color])])
            .expect_drawn(|surface| draw_glyph(surface, &font, code, at, color))
    };
    let mut cases = vec![
        case("the letter R", b'R', Point::new(12, 4), GOLD),
        case("the first glyph, a space", b' ', Point::new(12, 4), GOLD),
        case("the last glyph, a box", 127, Point::new(12, 4), GOLD),
        case("over the left edge", b'W', Point::new(-3, 4), GOLD),
        case("over the bottom right corner", b'W', Point::new(28, 16), GOLD),
    ];
    for _ in 0..20 {
        let at = Point::new(random.int(-8..32), random.int(-16..24));
        cases.push(case(RANDOM, random.int(32..128) as u8, at, any_color(random)));
    }
    cases
}

pub const DRAW_STRING: Exercise = Exercise {
    name: "draw_string",
    parameters: "screen, &Picture, &String, Point, u32",
    cases: draw_string_cases,
    mistakes: &[
        Mistake {
            edits: &[("x: at.x", "x: 0")],
            hint: "Your new line starts at the left edge of the screen. It must start at at.x.",
        },
        Mistake {
            edits: &[("continue;", "pen.x += 8; continue;")],
            hint: "Your new line starts 8 pixels too far to the right. Do not move the pen to the right after a newline.",
        },
        Mistake {
            edits: &[("text.chars()", "text.bytes().map(char::from)")],
            hint: "Your code draws one box for each byte. One character can have several bytes, so loop over text.chars().",
        },
        Mistake {
            edits: &[("'~'", "'\\u{ff}'"), ("character as u8", "character as u8 & 127")],
            hint: "A character that is not ASCII became a different letter. Check its range before you convert it to u8.",
        },
        Mistake {
            edits: &[("(' '..='~')", "('\\0'..='~')")],
            hint: "A control character such as a tab has a code below 32, so it has no glyph. Draw the box for it.",
        },
        Mistake {
            edits: &[("pen.y + 16", "at.y + 16")],
            hint: "Your third line is drawn over your second line. Add 16 to the current y at each newline.",
        },
        Mistake {
            edits: &[("pen.y + 16", "pen.y + 8")],
            hint: "Your lines overlap. Each glyph is 16 pixels high.",
        },
        Mistake {
            edits: &[("x: at.x", "x: pen.x")],
            hint: "Your new line starts where the previous line ended. Set x back to at.x.",
        },
        Mistake {
            edits: &[("pen.x += 8", "pen.x += 16")],
            hint: "Your glyphs are too far apart. Each glyph is 8 pixels wide.",
        },
        Mistake {
            edits: &[("pen.x += 8;", "")],
            hint: "All the glyphs of a line are at the same position. Move 8 pixels to the right after each glyph.",
        },
    ],
    ..Exercise::EXACT
};

fn draw_string_cases(random: &mut Random) -> Vec<Case> {
    let font = font();
    let case = |label, text: &str, at: Point, color: Color| {
        let call = Call::new(&[&font, &text.to_string(), &at, &color]);
        Case::new(label, checkered(80, 60), [call]).expect_drawn(|surface| {
            for (row, line) in (0..).zip(text.split('\n')) {
                for (column, character) in (0..).zip(line.chars()) {
                    let code = u8::try_from(character).ok().filter(|code| (32..127).contains(code));
                    let at = at + Point::new(8 * column, 16 * row);
                    draw_glyph(surface, &font, code.unwrap_or(127), at, color);
                }
            }
        })
    };
    let at = Point::new(12, 6);
    let mut cases = vec![
        case("three lines", "Hello,\nframe\nbuffer!", at, GOLD),
        case("no text", "", at, GOLD),
        case("an empty line", "one\n\nthree", at, GOLD),
        case("a letter with an accent", "café!", at, GOLD),
        case("a tab and Hangul", "a\tb\n안녕!", at, GOLD),
        case("wider than the screen", "This does not wrap around", Point::new(-20, 20), GOLD),
    ];
    for _ in 0..8 {
        let text = String::from_iter((0..12).map(|_| char::from(random.int(32..127) as u8)));
        cases.push(case(RANDOM, &text, any_point(random, 12), any_color(random)));
    }
    cases
}
