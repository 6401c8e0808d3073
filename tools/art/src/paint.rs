//! Techniques that the pictures share, so that they look like one set. Light is from the top left.

use gamelib::{Canvas, Color, Image, Point, Random, Vec2, math};

use crate::palette::{INK, PAPER};

/// Pictures are drawn this many times too large and then shrunk, which smooths every edge.
pub const OVERSIZE: usize = 4;

/// A picture whose colour at each position, in pixels and with fractions, is `color_at(position)`.
pub fn shaded(width: usize, height: usize, color_at: impl Fn(Vec2) -> Color) -> Image {
    let position = |x: i32, y: i32| Vec2::new(x as f32 + 0.5, y as f32 + 0.5) / OVERSIZE as f32;
    let large =
        Image::from_fn(width * OVERSIZE, height * OVERSIZE, |x, y| color_at(position(x, y)));
    large.resized(width, height)
}

/// Works like [`shaded`], but the position is measured from the middle of the picture.
pub fn centered(width: usize, height: usize, color_at: impl Fn(Vec2) -> Color) -> Image {
    shaded(width, height, |at| color_at(at - Vec2::new(width as f32, height as f32) / 2.0))
}

/// A picture drawn with canvas calls, on a canvas that is [`OVERSIZE`] times as large.
pub fn drawn(width: usize, height: usize, draw: impl FnOnce(&mut Canvas)) -> Image {
    let mut large = Image::new(width * OVERSIZE, height * OVERSIZE);
    draw(&mut large.canvas());
    large.resized(width, height)
}

/// Lights `color`. A `light` of −1 is deep shade, 0 changes nothing, and 1 is a highlight.
pub fn lit(color: Color, light: f32) -> Color {
    let towards = if light > 0.0 { PAPER } else { INK };
    color.lerp(towards.with_alpha(color.alpha()), light.abs())
}

/// The colour of a glossy ball at `offset` from its centre, in radii; transparent outside it.
pub fn ball(color: Color, offset: Vec2) -> Color {
    let flatness = 1.0 - offset.dot(offset);
    if flatness < 0.0 {
        return Color::TRANSPARENT;
    }
    let facing_light = offset.dot(Vec2::new(-0.45, -0.55)) + flatness.sqrt() * 0.7;
    let gloss = math::pow(facing_light.max(0.0), 40.0);
    lit(lit(color, (facing_light - 0.8) * 0.65), gloss)
}

/// Smooth noise from 0 to 1, with features about one unit across.
pub fn noise(at: Vec2, seed: u64) -> f32 {
    let (left, top) = (at.x.floor(), at.y.floor());
    let corner = |dx: i64, dy: i64| {
        let place = (left as i64 + dx) * 7919 + (top as i64 + dy) * 1_000_003;
        Random::new(seed.rotate_left(40) ^ place as u64).float(0.0..1.0)
    };
    let ease = |t: f32| t * t * (3.0 - 2.0 * t);
    let row = |dy| math::lerp(corner(0, dy), corner(1, dy), ease(at.x - left));
    math::lerp(row(0), row(1), ease(at.y - top))
}

/// `picture` over its own soft shadow. Leave a transparent margin for that to fall in.
pub fn with_shadow(picture: &Image, offset: Point, blur: i32) -> Image {
    const DARKNESS: i32 = 150;
    let mut shadow = Image::from_fn(picture.width(), picture.height(), |x, y| {
        let (mut sum, mut weights) = (0, 0);
        for (dx, dy) in (-blur..=blur).flat_map(|dy| (-blur..=blur).map(move |dx| (dx, dy))) {
            let weight = (blur + 1 - dx.abs()) * (blur + 1 - dy.abs());
            let caster = picture.pixel(Point::new(x + dx, y + dy) - offset).unwrap_or_default();
            sum += weight * i32::from(caster.alpha());
            weights += weight;
        }
        INK.with_alpha((sum / weights * DARKNESS / 255) as u8)
    });
    shadow.canvas().blit(picture, Point::ZERO);
    shadow
}

/// Equally large `cells` as one sprite sheet, `columns` in a row.
pub fn sheet(cells: &[Image], columns: usize) -> Image {
    let (width, height) = (cells[0].width(), cells[0].height());
    Image::from_fn(width * columns, height * cells.len().div_ceil(columns), |x, y| {
        let cell = cells.get(y as usize / height * columns + x as usize / width);
        cell.and_then(|cell| cell.pixel((x % width as i32, y % height as i32))).unwrap_or_default()
    })
}

/// Rounds every channel to a multiple of 5. The eye hardly sees the change, and a web page can
/// compress a softly shaded picture to about half its size.
pub fn with_fewer_shades(picture: &Image) -> Image {
    Image::from_fn(picture.width(), picture.height(), |x, y| {
        let channels = picture.pixel((x, y)).unwrap_or_default().channels();
        Color::from_channels(channels.map(|channel| channel.saturating_add(2) / 5 * 5))
    })
}
