//! The first suite: twelve scenes of fixed sizes.

use std::f32::consts::TAU;

use gamelib::{Color, Image, Point, Random, Rect, Vec2};

use crate::work::{Scene, Style, Target, Work};

pub const SCREEN: Rect = Rect::new(0, 0, 1024, 768);

/// SDL truncates each blend, which adds up over many layers.
pub const ROUNDING: f64 = 4.0;
/// On slanted edges, the peers also differ in which pixels count.
pub const EDGES: f64 = 8.0;

pub fn scene(name: &str, work: Work, floors: [f64; 2], tolerance: f64) -> Scene {
    let (name, floors) = (name.into(), Some(floors));
    Scene { name, screen: SCREEN, work, target: Target::Screen, floors, tolerance }
}

pub fn all() -> Vec<Scene> {
    let full_hd = Rect::new(0, 0, 1920, 1080);
    let blits = vec![(full_hd, Point::ZERO)];
    let layer = Work::Blits { image: smoke(1920, 1080), style: Style::Blended, blits };
    vec![
        scene("clear", Work::Clear(Color(0xFF33_6699)), [0.95; 2], ROUNDING),
        scene("copy", sprites(opaque(), 2000, SCREEN), [1.1; 2], ROUNDING),
        scene("disc", sprites(disc(64), 2000, SCREEN), [1.7, 2.0], ROUNDING),
        scene("smoke", sprites(smoke(64, 64), 2000, SCREEN), [2.0; 2], ROUNDING),
        scene("small", sprites(disc(16), 20_000, SCREEN), [1.7; 2], ROUNDING),
        scene("rect", rects(), [2.3; 2], ROUNDING),
        scene("rotate", rotated(false), [2.7; 2], EDGES),
        scene("bilinear", rotated(true), [4.0; 2], EDGES),
        scene("text", text(150, 1, SCREEN), [2.0; 2], ROUNDING),
        scene("gouraud", shaded(), [10.0; 2], EDGES),
        scene("textured", textured(), [3.2, 4.0], EDGES),
        Scene { screen: full_hd, ..scene("fullhd", layer, [1.1, 1.3], ROUNDING) },
    ]
}

pub fn colorful(width: i32, height: i32, alpha_at: impl Fn(i32, i32) -> u8) -> Image {
    Image::from_fn(width as usize, height as usize, |x, y| {
        let (across, down) = (x * 255 / width, y * 255 / height);
        Color::argb(alpha_at(x, y), across as u8, down as u8, (255 - (across + down) / 2) as u8)
    })
}

fn opaque() -> Image {
    colorful(64, 64, |_, _| 255)
}

/// Opaque inside, clear outside, and soft over two pixels.
pub fn disc(side: i32) -> Image {
    let radius = side as f32 / 2.0;
    colorful(side, side, |x, y| {
        let from_center = Vec2::new(x as f32 + 0.5 - radius, y as f32 + 0.5 - radius).length();
        ((radius - from_center) / 2.0 * 255.0) as u8
    })
}

pub fn smoke(width: i32, height: i32) -> Image {
    colorful(width, height, |x, y| 40 + ((x * 3 + y * 5) % 170) as u8)
}

/// Top-left corners for squares of this side, some of which hang over the edges.
fn corners(count: usize, side: i32, screen: Rect) -> impl Iterator<Item = Point> {
    let mut random = Random::new(1);
    (0..count).map(move |_| {
        Point::new(random.int(0..screen.width) - side / 2, random.int(0..screen.height) - side / 2)
    })
}

pub fn sprites(image: Image, count: usize, screen: Rect) -> Work {
    let blits =
        corners(count, image.width() as i32, screen).map(|at| (image.bounds(), at)).collect();
    let is_opaque = image.pixels().iter().all(|&pixel| Color(pixel).alpha() == 255);
    Work::Blits { image, style: if is_opaque { Style::Opaque } else { Style::Blended }, blits }
}

fn rects() -> Work {
    let mut random = Random::new(2);
    let mut color = || Color(random.bits() as u32).with_alpha(random.int(64..192) as u8);
    Work::Rects(
        corners(1000, 100, SCREEN).map(|at| (Rect::new(at.x, at.y, 100, 100), color())).collect(),
    )
}

fn rotated(is_bilinear: bool) -> Work {
    let mut random = Random::new(3);
    let places = corners(1000, 0, SCREEN).map(|at| (at.into(), random.float(0.0..TAU))).collect();
    Work::Rotated { image: disc(64), is_bilinear, places }
}

/// Lines of 40 characters.
pub fn text(count: usize, zoom: i32, screen: Rect) -> Work {
    let mut random = Random::new(4);
    let mut line = || String::from_iter((0..40).map(|_| char::from(random.int(33..127) as u8)));
    let starts = corners(count, 16, Rect { width: screen.width - 300, ..screen });
    let lines: Vec<_> = starts.map(|at| (at, line())).collect();
    let cell = |code: u8| Rect::new(i32::from(code % 16) * 8, i32::from(code / 16 - 2) * 16, 8, 16);
    let blits = lines.iter().flat_map(|(at, line)| {
        (0..).zip(line.bytes()).map(|(i, code)| (cell(code), *at + Point::new(8 * zoom * i, 0)))
    });
    let sheet =
        Image::from_dds(include_bytes!("../../../gamelib/assets/font.dds")).expect("a valid sheet");
    Work::Text { blits: blits.collect(), lines, zoom, sheet }
}

/// About 70 pixels a side. Corners are on whole pixels, since SDL has no others.
fn triangles() -> Vec<[Vec2; 3]> {
    let mut random = Random::new(5);
    let around = |center: Point| {
        let turn = random.float(0.0..TAU);
        [0.0, 1.0, 2.0].map(|third| {
            let offset = Vec2::from_angle(turn + third * TAU / 3.0) * random.float(34.0..47.0);
            (center + offset.round()).into()
        })
    };
    corners(2000, 0, SCREEN).map(around).collect()
}

fn shaded() -> Work {
    let mut random = Random::new(6);
    let colored = |corners| (corners, [0; 3].map(|_| Color(random.bits() as u32).with_alpha(255)));
    Work::Shaded(triangles().into_iter().map(colored).collect())
}

fn textured() -> Work {
    let texels = [(1.0, 1.0), (63.0, 1.0), (32.0, 63.0)].map(Vec2::from);
    Work::Textured { image: opaque(), texels, triangles: triangles() }
}
