//! The screens, pictures, positions and hints that several exercises share.

use gamelib::{Color, Image, Point, Random, Rect, Vec2};

use crate::palette::{BLUE, CYAN, DUSK, GOLD, GREEN, NIGHT, PAPER, RED};

pub const SLIME: Rect = Rect::new(0, 0, 32, 32);
pub const STAR: Rect = Rect::new(64, 0, 32, 32);
pub const BRICK: Rect = Rect::new(96, 0, 32, 32);
pub const COLORS: [Color; 6] = [GOLD, RED, GREEN, BLUE, CYAN, PAPER];

pub const RANDOM: &str = "random values";
/// Positions of a 32×32 square on the 64×48 screen, which test the clipping on each side.
pub const CLIP_POSITIONS: [(&str, Point); 10] = [
    ("completely on the screen", Point::new(14, 8)),
    ("over the left edge", Point::new(-12, 8)),
    ("over the right edge", Point::new(46, 8)),
    ("over the top edge", Point::new(14, -12)),
    ("over the bottom edge", Point::new(14, 30)),
    ("just inside the bottom right corner", Point::new(32, 16)),
    ("over the top left corner", Point::new(-16, -14)),
    ("completely to the left of the screen", Point::new(-40, 8)),
    ("completely to the right of the screen", Point::new(70, 8)),
    ("completely above the screen", Point::new(14, -40)),
];

pub const X_AND_Y_SWAPPED: &str =
    "x and y are swapped. Each row has `width` pixels, so multiply y by the width, and then add x.";
pub const HEIGHT_AS_STRIDE: &str = "Your index multiplies y by the height. Each row has `width` pixels, so multiply y by the width.";
pub const NO_CLIP_ON_THE_LEFT: &str = "Your code does not clip on the left. A negative x gives an index in the row above, so the pixel appears on the right.";
pub const NO_CLIP_ON_THE_RIGHT: &str = "Your code does not clip on the right. A large x gives an index in the next row, so the pixel appears on the left.";
pub const CORNER_FOR_CENTRE: &str = "Your picture has moved by half a pixel. Use the centre of the pixel, (x + 0.5, y + 0.5), and not its corner.";
pub const NO_ALPHA: &str = "Red, green and blue are correct, but alpha is 0. Set the highest byte to 255: 0xFF00_0000 | ...";
pub const UNSIGNED_DIFFERENCE: &str = "The difference of two channels can be negative, but your type is unsigned. Convert both to f32 or i32 before you subtract.";

pub fn sheet() -> Image {
    Image::from_dds(include_bytes!("../../../assets/sprites.dds")).expect("a valid picture")
}

pub fn font() -> Image {
    Image::from_dds(include_bytes!("../../../assets/font.dds")).expect("a valid picture")
}

/// The rectangle of a character in the font sheet.
pub fn glyph(code: u8) -> Rect {
    let index = i32::from(code - b' ');
    Rect::new(index % 16 * 8, index / 16 * 16, 8, 16)
}

/// An opaque letter F on four colours. Any rotation or flip makes it look different.
pub fn texture() -> Image {
    let letter = [".####.", ".#....", ".###..", ".#....", ".#....", "......"];
    Image::from_fn(12, 8, |x, y| {
        let row = letter.get((y - 1) as usize).map(|row| row.as_bytes());
        let quarter = [RED, GOLD, BLUE, GREEN][(x / 6 + y / 4 * 2) as usize];
        match row.and_then(|row| row.get((x - 3) as usize)) {
            Some(b'#') => PAPER,
            _ => quarter.lerp(NIGHT, 0.15 + 0.2 * ((x + y) % 2) as f32),
        }
    })
}

pub fn checkered(width: i32, height: i32) -> Image {
    Image::from_fn(width as usize, height as usize, |x, y| {
        [NIGHT, DUSK][((x / 4 + y / 4) % 2) as usize]
    })
}

pub fn screen() -> Image {
    checkered(64, 48)
}

pub fn any_screen(random: &mut Random) -> Image {
    checkered(random.int(20..65), random.int(20..49))
}

pub fn any_color(random: &mut Random) -> Color {
    Color(random.bits() as u32).with_alpha(255)
}

/// A picture in which all four channels are random.
pub fn noise(random: &mut Random, width: i32, height: i32) -> Image {
    Image::from_fn(width as usize, height as usize, |_, _| Color(random.bits() as u32))
}

/// A point on the 64×48 screen, or up to `margin` pixels outside it.
pub fn any_point(random: &mut Random, margin: i32) -> Point {
    Point::new(random.int(-margin..64 + margin), random.int(-margin..48 + margin))
}

/// The position is rounded to 0.01, so that it is easy to read in a message.
pub fn any_position(random: &mut Random, margin: i32) -> Vec2 {
    let margin = margin as f32;
    Vec2::new(any_float(random, -margin..64.0 + margin), any_float(random, -margin..48.0 + margin))
}

pub fn any_float(random: &mut Random, range: std::ops::Range<f32>) -> f32 {
    (random.float(range) * 100.0).round() / 100.0
}

/// A rectangle that is inside the picture and is not empty.
pub fn any_rect_in(random: &mut Random, picture: &Image) -> Rect {
    let Rect { width, height, .. } = picture.bounds();
    let (x, y) = (random.int(0..width), random.int(0..height));
    Rect::new(x, y, 1 + random.int(0..width - x), 1 + random.int(0..height - y))
}

/// The pixels of a rectangle, row by row.
pub fn points_of(area: Rect) -> impl Iterator<Item = Point> {
    (area.y..area.bottom()).flat_map(move |y| (area.x..area.right()).map(move |x| Point::new(x, y)))
}

/// The smallest rectangle around some pixels.
pub fn bounds_of(points: impl Iterator<Item = Point>) -> Option<Rect> {
    let (xs, ys): (Vec<_>, Vec<_>) = points.map(|at| (at.x, at.y)).unzip();
    let (left, top) = (*xs.iter().min()?, *ys.iter().min()?);
    Some(Rect::new(left, top, xs.iter().max()? - left + 1, ys.iter().max()? - top + 1))
}

/// Multiplies each colour by its weight, and adds the results.
pub fn weighted<const N: usize>(colors: [Color; N], weights: [f64; N]) -> Color {
    Color::from_channels(std::array::from_fn(|channel| {
        let parts = colors.iter().zip(weights);
        parts
            .map(|(color, weight)| f64::from(color.channels()[channel]) * weight)
            .sum::<f64>()
            .round() as u8
    }))
}

/// The pixel that contains a position. Outside the picture, this is the nearest pixel.
pub fn nearest(picture: &Image, [x, y]: [f64; 2]) -> Color {
    let within = |at: f64, side: usize| (at.floor() as i32).clamp(0, side as i32 - 1);
    picture.pixel((within(x, picture.width()), within(y, picture.height()))).unwrap_or_default()
}

/// The weight of each corner at a position, or `None` if the position is outside the triangle.
pub fn barycentric(corners: [Vec2; 3], [x, y]: [f64; 2]) -> Option<[f64; 3]> {
    let [a, b, c] = corners.map(|corner| [f64::from(corner.x) - x, f64::from(corner.y) - y]);
    let areas = [(b, c), (c, a), (a, b)].map(|(m, n)| m[0] * n[1] - m[1] * n[0]);
    let weights = areas.map(|area| area / areas.iter().sum::<f64>());
    weights.iter().all(|weight| (0.0..=1.0).contains(weight)).then_some(weights)
}

pub fn interpolate(values: [f32; 3], weights: [f64; 3]) -> f64 {
    (0..3).map(|corner| f64::from(values[corner]) * weights[corner]).sum()
}
