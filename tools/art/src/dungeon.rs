//! The pictures of the example `dungeon`. The hero is a sheet in the format that Aseprite exports.

use gamelib::{Color, Image, Point, Rect, Vec2};

use crate::Pictures;
use crate::paint::{lit, noise};
use crate::palette::{BROWN, DUSK, GOLD, GREEN, INK, MIST, NIGHT, ORANGE, PAPER, RED, SAND, SLATE};

const SIDE: usize = 16;
/// The size of the hero's frames before they are trimmed.
const CANVAS: Rect = Rect::new(0, 0, 40, 32);
/// The example replaces this colour and `RED`.
const DARK_RED: Color = Color(0xFFA8_3050);

/// Each frame has the hero's legs, the position of the flame, and a duration in milliseconds.
const POSES: [(&str, (i32, i32), u32); 8] = [
    ("..bb..bb..", (28, 10), 400),
    ("..bb..bb..", (28, 9), 200),
    (".bb....bb.", (28, 10), 140),
    ("..bb..bb..", (28, 9), 80),
    ("...bbbb...", (27, 10), 140),
    ("..bb..bb..", (25, 7), 60),
    (".bb....bb.", (32, 12), 50),
    (".bb....bb.", (34, 18), 160),
];
const TAGS: &str = r##"
   { "name": "idle", "from": 0, "to": 1, "direction": "forward", "color": "#000000ff" },
   { "name": "walk", "from": 2, "to": 4, "direction": "pingpong", "color": "#000000ff" },
   { "name": "swing", "from": 5, "to": 7, "direction": "forward", "color": "#000000ff", "repeat": "1" }"##;

pub fn pictures() -> Pictures {
    vec![("dungeon", tiles()), ("hero", hero_sheet().0), ("panel", panel())]
}

pub fn files() -> Vec<(&'static str, Vec<u8>)> {
    vec![("gamelib/assets/hero.json", hero_sheet().1.into_bytes())]
}

/// Makes one row of cells, with a margin of 1 pixel and a spacing of 2 pixels.
fn tiles() -> Image {
    let cells = [floor(1), floor(2), wall(), slime(7.0, 9.0), slime(6.0, 11.0), slime(5.0, 13.0)];
    let mut sheet = Image::new(cells.len() * (SIDE + 2), SIDE + 2);
    for (index, cell) in (0..).zip(&cells) {
        sheet.canvas().blit(cell, (1 + index * (SIDE as i32 + 2), 1));
    }
    sheet
}

fn floor(seed: u64) -> Image {
    let stone = MIST.lerp(SAND, 0.45);
    Image::from_fn(SIDE, SIDE, |x, y| match (x, y) {
        (15, _) | (_, 15) => lit(stone, -0.5),
        (7, _) | (_, 7) if seed == 2 => lit(stone, -0.42),
        (0, _) | (_, 0) => lit(stone, -0.12),
        _ => lit(stone, 0.12 * noise(Vec2::new(x as f32, y as f32) * 0.5, seed) - 0.3),
    })
}

fn wall() -> Image {
    let brick = SLATE.lerp(MIST, 0.3);
    Image::from_fn(SIDE, SIDE, |x, y| match ((x + y / 4 * 4) % 8, y % 4) {
        (7, _) | (_, 3) => DUSK,
        (_, 0) => lit(brick, 0.25),
        _ => brick,
    })
}

fn slime(half_width: f32, height: f32) -> Image {
    let eye_row = 15 - (0.55 * height) as i32;
    outlined(&Image::from_fn(SIDE, SIDE, |x, y| {
        let at = Vec2::new((x as f32 - 7.5) / half_width, (y as f32 - 14.0) / height);
        match (x, y) {
            _ if y > 14 || at.length() > 1.0 => Color::TRANSPARENT,
            (5 | 9, _) if y == eye_row || y == eye_row + 1 => INK,
            _ if at.distance(Vec2::new(-0.35, -0.7)) < 0.17 => lit(GREEN, 0.7),
            _ if y == 14 || at.x > 0.6 => lit(GREEN, -0.3),
            _ => GREEN,
        }
    }))
}

fn hero(legs: &str, flame: Point) -> Image {
    let body = format!(
        "...RRRR... ..RRRRRR.. .rRRRRRRR. .rRRssssR. .rRssksks. .rRssksks. .rRRssssR. ..rrRRRR.. \
         .rRRRgRRR. .rRRRRRRRs rrRRRRRRR. rrrRRRRRr. {legs} {legs}"
    );
    let mut frame = Image::new(CANVAS.width as usize, CANVAS.height as usize);
    frame.canvas().draw_line((25, 19), flame, BROWN);
    frame.canvas().blit(&from_letters(&body), (15, 10));
    let fire = from_letters("..o.. .oo.. .ogo. ogpgo ogpgo .ogo.");
    let mut frame = outlined(&frame);
    frame.canvas().blit(&fire, flame - Point::new(2, 4));
    frame
}

fn panel() -> Image {
    from_letters(
        "..kkkkkkk.. .kggsssggk. kggbbbbbggk kgbnnnnnbgk ksbnnnnnbsk ksbnnnnnbsk ksbnnnnnbsk \
         kgbnnnnnbgk kggbbbbbggk .kggsssggk. ..kkkkkkk..",
    )
}

/// Makes a picture from rows of letters. Spaces separate the rows.
fn from_letters(picture: &str) -> Image {
    let rows = Vec::from_iter(picture.split_whitespace());
    Image::from_fn(rows[0].len(), rows.len(), |x, y| {
        match rows[y as usize].as_bytes()[x as usize] {
            b'R' => RED,
            b'r' => DARK_RED,
            b's' => SAND,
            b'k' => INK,
            b'n' => NIGHT,
            b'b' => BROWN,
            b'g' => GOLD,
            b'o' => ORANGE,
            b'p' => PAPER,
            _ => Color::TRANSPARENT,
        }
    })
}

fn outlined(picture: &Image) -> Image {
    let color = |x, y| picture.pixel((x, y)).filter(|color| color.alpha() > 0);
    Image::from_fn(picture.width(), picture.height(), |x, y| {
        let neighbour = color(x - 1, y).or(color(x + 1, y)).or(color(x, y - 1)).or(color(x, y + 1));
        color(x, y).or(neighbour.map(|_| INK)).unwrap_or(Color::TRANSPARENT)
    })
}

fn drawn_area(picture: &Image) -> Rect {
    let width = picture.width() as i32;
    let drawn = (0..).zip(picture.pixels()).filter(|(_, pixel)| **pixel != 0);
    let (xs, ys): (Vec<i32>, Vec<i32>) = drawn.map(|(at, _)| (at % width, at / width)).unzip();
    let [(left, right), (top, bottom)] =
        [xs, ys].map(|all| (*all.iter().min().unwrap(), *all.iter().max().unwrap()));
    Rect::new(left, top, right - left + 1, bottom - top + 1)
}

/// Trims the frames, and packs them into one row. Returns the picture and its JSON.
fn hero_sheet() -> (Image, String) {
    let mut sheet = Image::new(POSES.len() * CANVAS.width as usize, CANVAS.height as usize);
    let (mut used, mut frames) = (Rect::default(), Vec::new());
    for (number, (legs, flame, duration)) in POSES.into_iter().enumerate() {
        let frame = hero(legs, flame.into());
        let trimmed = drawn_area(&frame);
        let packed = Rect { x: used.width, y: 0, ..trimmed };
        sheet.canvas().blit(&frame.cropped(trimmed), packed.top_left());
        used = Rect::new(0, 0, packed.right(), used.height.max(packed.height));
        let [packed, trimmed] = [packed, trimmed].map(|Rect { x, y, width, height }| {
            format!(r#"{{ "x": {x}, "y": {y}, "w": {width}, "h": {height} }}"#)
        });
        let Rect { width, height, .. } = CANVAS;
        frames.push(format!(
            r#"
   "hero {number}.aseprite": {{
    "frame": {packed},
    "rotated": false,
    "trimmed": true,
    "spriteSourceSize": {trimmed},
    "sourceSize": {{ "w": {width}, "h": {height} }},
    "duration": {duration}
   }}"#
        ));
    }
    let (frames, Rect { width, height, .. }) = (frames.join(","), used);
    let json = format!(
        r#"{{ "frames": {{{frames}
 }},
 "meta": {{
  "image": "hero.png",
  "format": "RGBA8888",
  "size": {{ "w": {width}, "h": {height} }},
  "scale": "1",
  "frameTags": [{TAGS}
  ]
 }}
}}
"#
    );
    (sheet.cropped(used), json)
}
