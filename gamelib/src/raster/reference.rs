//! Every drawing operation as a plain loop over the pixels: the text to study, and the oracle
//! that the tests hold the fast paths to, bit for bit.
//!
//! Each operation answers one question, "what colour lands on the pixel `(x, y)`?", and is asked
//! it for every pixel there is. That is slow, and it means that there is no clipping and no
//! stepping here to get wrong. Only equations are shared with the fast paths: a shape's distance,
//! and the planes that give a colour or a texture position at each pixel.

use std::array::from_fn;

use super::distance::Shape;
use super::gradient::Gradient;
use super::paint::{BlendMode, Brush, Mask};
use super::plane::Plane;
use super::sprite::{Filter, Sprite};
use super::transform::Transform;
use super::triangle::{SUBPIXELS, Triangle, snap};
use crate::color::Color;
use crate::math::{Circle, Point, Rect, Vec2};

/// One channel of `src` over `dst`: `(src·a + dst·(255 − a)) / 255`, rounded to nearest.
pub fn mix(src: u8, dst: u8, alpha: u8) -> u8 {
    let (src, dst, alpha) = (u32::from(src), u32::from(dst), u32::from(alpha));
    ((src * alpha + dst * (255 - alpha) + 127) / 255) as u8
}

/// `a·b / 255`, rounded to nearest: 255 stands for 1.
fn multiply(a: u8, b: u8) -> u8 {
    mix(a, 0, b)
}

/// `src` drawn on a pixel of the screen, which counts as opaque. Its alpha byte is never shown: the
/// two are added, which is the cheapest rule that keeps an opaque pixel opaque.
fn onto_screen(src: Color, dst: Color, mode: BlendMode) -> Color {
    let (alpha, src, dst) = (src.alpha(), src.channels(), dst.channels());
    let color = |i: usize| match mode {
        BlendMode::Additive => dst[i].saturating_add(multiply(src[i], alpha)),
        _ => mix(src[i], dst[i], alpha),
    };
    Color::argb(dst[0].saturating_add(alpha), color(1), color(2), color(3))
}

/// `src` drawn on a pixel of an image, which counts for as much as its own alpha says.
fn onto_image(src: Color, dst: Color, mode: BlendMode) -> Color {
    if src.alpha() == 0 {
        return dst;
    }
    let (src, dst) = (src.channels().map(i32::from), dst.channels().map(i32::from));
    let shows_through = if mode == BlendMode::Additive { 255 } else { 255 - src[0] };
    let (above, below) = (src[0] * 255, dst[0] * shows_through);
    let total = (above + below).min(255 * 255);
    let color = |i: usize| divide(src[i] * above + dst[i] * below, total);
    Color::argb(divide(total, 255), color(1), color(2), color(3))
}

/// `sum / total`, rounded to nearest, as a channel.
fn divide(sum: i32, total: i32) -> u8 {
    ((sum + total / 2) / total.max(1)).min(255) as u8
}

/// The source pixel as the blend sees it: the mode decides its alpha, then the tint multiplies it.
fn prepare(src: Color, mode: BlendMode, tint: Color) -> Color {
    let alpha = match mode {
        BlendMode::Opaque => 255,
        BlendMode::AlphaTest if src.alpha() >= 128 => 255,
        BlendMode::AlphaTest => 0,
        BlendMode::Alpha | BlendMode::Additive => src.alpha(),
    };
    let (src, tint) = (src.with_alpha(alpha).channels(), tint.channels());
    Color::from_channels(from_fn(|i| multiply(src[i], tint[i])))
}

/// The plain twin of `Canvas`. Its methods have the same names and take the same arguments.
pub struct Reference {
    pub pixels: Vec<u32>,
    pub width: usize,
    pub clip: Rect,
    pub origin: Point,
    pub has_alpha: bool,
}

impl Reference {
    /// Asks `color_at` about every pixel, and combines each answer with what is there.
    fn draw(&mut self, mode: BlendMode, color_at: impl Fn(i32, i32) -> Option<Color>) {
        let combine = if self.has_alpha { onto_image } else { onto_screen };
        for (index, pixel) in self.pixels.iter_mut().enumerate() {
            let (x, y) = ((index % self.width) as i32, (index / self.width) as i32);
            if let Some(src) = color_at(x, y).filter(|_| self.clip.contains((x, y))) {
                *pixel = combine(src, Color(*pixel), mode).0;
            }
        }
    }

    fn fill_where(&mut self, brush: Brush, is_inside: impl Fn(i32, i32) -> bool) {
        let color = prepare(brush.color, brush.mode, Color::WHITE);
        self.draw(brush.mode, |x, y| is_inside(x, y).then_some(color));
    }

    fn draw_sprite(&mut self, sprite: Sprite, texel_at: impl Fn(i32, i32) -> Option<Color>) {
        let tint = sprite.tint.with_alpha(multiply(sprite.tint.alpha(), sprite.opacity));
        self.draw(sprite.mode, |x, y| Some(prepare(texel_at(x, y)?, sprite.mode, tint)));
    }

    /// A function from a pixel to how far right and down it is from `corner`.
    fn offset_from(&self, corner: Point) -> impl Fn(i32, i32) -> (i64, i64) + use<> {
        let (origin, wide) = (self.origin, i64::from);
        move |x, y| {
            (wide(x) - wide(origin.x) - wide(corner.x), wide(y) - wide(origin.y) - wide(corner.y))
        }
    }

    // Rectangles and blits.

    pub fn clear(&mut self, color: Color) {
        for (index, pixel) in self.pixels.iter_mut().enumerate() {
            if self.clip.contains(((index % self.width) as i32, (index / self.width) as i32)) {
                *pixel = color.0;
            }
        }
    }

    pub fn draw_pixel(&mut self, at: Point, brush: Brush) {
        self.fill_rect(Rect::new(at.x, at.y, 1, 1), brush);
    }

    pub fn fill_rect(&mut self, rect: Rect, brush: Brush) {
        self.stroke_rect(rect, i32::MAX, brush);
    }

    pub fn stroke_rect(&mut self, rect: Rect, thickness: i32, brush: Brush) {
        let offset = self.offset_from(rect.top_left());
        self.fill_where(brush, |x, y| {
            let (left, top) = offset(x, y);
            let (right, bottom) =
                (i64::from(rect.width) - 1 - left, i64::from(rect.height) - 1 - top);
            (0..thickness.into()).contains(&left.min(right).min(top).min(bottom))
        });
    }

    pub fn blit(&mut self, sprite: Sprite, at: Point) {
        let (offset, zoom) = (self.offset_from(at), i64::from(sprite.zoom));
        let source_of = |offset: i64, side: i32, flipped: bool| {
            let texel =
                (0..i64::from(side) * zoom).contains(&offset).then(|| (offset / zoom) as i32)?;
            Some(if flipped { side - 1 - texel } else { texel })
        };
        self.draw_sprite(sprite, |x, y| {
            let (right, down) = offset(x, y);
            let column = source_of(right, sprite.source.width, sprite.flip_x)?;
            let row = source_of(down, sprite.source.height, sprite.flip_y)?;
            Some(texel(&sprite, column, row))
        });
    }

    /// Glyphs: rows of bits, each bit a square of side `zoom`.
    pub fn paint_zoomed_mask(&mut self, mask: &Mask, zoom: i32, at: Point, color: Color) {
        let (offset, zoom) = (self.offset_from(at), i64::from(zoom));
        self.fill_where(color.into(), |x, y| {
            let (right, down) = offset(x, y);
            let is_in_mask = (0..64 * zoom).contains(&right) && (0..16 * zoom).contains(&down);
            is_in_mask && mask[(down / zoom) as usize] >> (right / zoom) & 1 == 1
        });
    }

    // Rotation and scaling.

    pub fn blit_transformed(&mut self, sprite: Sprite, transform: Transform) {
        let Some([u, v]) = transform.inverse(&sprite, self.origin) else { return };
        let is_within =
            |position: i64, side: i32| (0..i64::from(side) * Plane::ONE).contains(&position);
        self.draw_sprite(sprite, |x, y| {
            let (u, v) = (value(u, x, y), value(v, x, y));
            let is_inside = is_within(u, sprite.source.width) && is_within(v, sprite.source.height);
            is_inside.then(|| sample(&sprite, u, v))
        });
    }

    // Triangles, polygons and gradients.

    pub fn fill_triangle(&mut self, corners: [Vec2; 3], brush: Brush) {
        self.fill_polygon(&corners, brush);
    }

    pub fn fill_polygon(&mut self, corners: &[Vec2], brush: Brush) {
        let snapped: Option<Vec<_>> =
            corners.iter().map(|&corner| snap(corner, self.origin)).collect();
        if let Some(corners) = snapped {
            self.fill_where(brush, |x, y| encloses(&corners, x, y));
        }
    }

    pub fn shade_triangle(&mut self, corners: [Vec2; 3], colors: [Color; 3]) {
        let Some(triangle) = Triangle::new(corners, self.origin) else { return };
        let planes = triangle.color_planes(colors);
        self.draw(BlendMode::Alpha, |x, y| {
            encloses(&triangle.corners, x, y).then(|| ramp(planes, x, y))
        });
    }

    pub fn texture_triangle(&mut self, corners: [Vec2; 3], sprite: Sprite, texels: [Vec2; 3]) {
        let Some(triangle) = Triangle::new(corners, self.origin) else { return };
        let Some([u, v]) = triangle.texel_planes(&sprite, texels) else { return };
        self.draw_sprite(sprite, |x, y| {
            encloses(&triangle.corners, x, y)
                .then(|| sample(&sprite, value(u, x, y), value(v, x, y)))
        });
    }

    pub fn fill_gradient(&mut self, rect: Rect, from: (Vec2, Color), to: (Vec2, Color)) {
        let Some(gradient) = Gradient::new(from, to, self.origin) else { return };
        let offset = self.offset_from(rect.top_left());
        self.draw(BlendMode::Alpha, |x, y| {
            let (right, down) = offset(x, y);
            let is_inside =
                (0..rect.width.into()).contains(&right) && (0..rect.height.into()).contains(&down);
            is_inside.then(|| match value(gradient.progress, x, y) {
                ..0 => from.1,
                0..Gradient::END => ramp(gradient.colors, x, y),
                _ => to.1,
            })
        });
    }

    // Lines and round shapes.

    pub fn draw_line(&mut self, from: Point, to: Point, brush: Brush) {
        let offset = self.offset_from(from);
        let (dx, dy) = (i64::from(to.x) - i64::from(from.x), i64::from(to.y) - i64::from(from.y));
        let is_nearest = |along: i64, across: i64, run: i64, rise: i64| {
            // ⌊along·rise / run + ½⌋, with the divisor made positive.
            let twice =
                2 * i128::from(along * run.signum()) * i128::from(rise) + i128::from(run.abs());
            let nearest = twice.checked_div_euclid(2 * i128::from(run.abs())).unwrap_or(0);
            (run.min(0)..=run.max(0)).contains(&along) && i128::from(across) == nearest
        };
        self.fill_where(brush, |x, y| match offset(x, y) {
            (right, down) if dy.abs() > dx.abs() => is_nearest(down, right, dy, dx),
            (right, down) => is_nearest(right, down, dx, dy),
        });
    }

    fn fill_shape(&mut self, shape: Option<Shape>, brush: Brush) {
        let Some(shape) = shape else { return };
        let color = prepare(brush.color, brush.mode, Color::WHITE);
        self.draw(brush.mode, |x, y| {
            let (outside, _) = shape.distance(x, y);
            let coverage = if brush.smooth {
                (0.5 - outside).clamp(0.0, 1.0)
            } else {
                (outside <= 0.0).into()
            };
            Some(color.with_alpha(multiply(color.alpha(), (coverage * 255.0 + 0.5) as u8)))
        });
    }

    pub fn stroke_line(&mut self, from: Vec2, to: Vec2, width: f32, brush: Brush) {
        self.fill_shape(Shape::line(from, to, width, self.origin), brush);
    }

    pub fn fill_circle(&mut self, Circle { center, radius }: Circle, brush: Brush) {
        self.fill_ellipse(center, Vec2::new(radius, radius), brush);
    }

    pub fn stroke_circle(&mut self, Circle { center, radius }: Circle, width: f32, brush: Brush) {
        self.stroke_ellipse(center, Vec2::new(radius, radius), width, brush);
    }

    pub fn fill_ellipse(&mut self, center: Vec2, radii: Vec2, brush: Brush) {
        self.fill_shape(Shape::ellipse(center, radii, self.origin), brush);
    }

    pub fn stroke_ellipse(&mut self, center: Vec2, radii: Vec2, width: f32, brush: Brush) {
        let ellipse = Shape::ellipse(center, radii, self.origin);
        self.fill_shape(ellipse.and_then(|ellipse| ellipse.outlined(width)), brush);
    }

    pub fn fill_rounded_rect(&mut self, rect: Rect, radius: f32, brush: Brush) {
        self.fill_shape(Shape::rounded_rect(rect, radius, self.origin), brush);
    }

    pub fn stroke_rounded_rect(&mut self, rect: Rect, radius: f32, width: f32, brush: Brush) {
        self.fill_shape(Shape::rounded_outline(rect, radius, width, self.origin), brush);
    }
}

/// Whether the outline winds around the centre of pixel `(x, y)`.
///
/// Look left from the centre, and count the edges that you cross: plus one for each that runs
/// down, minus one for each that runs up. An edge through the centre itself counts, and an edge
/// owns its top end but not its bottom end. That is the whole of the top-left rule.
fn encloses(corners: &[[i64; 2]], x: i32, y: i32) -> bool {
    let [x, y] = [x, y].map(|at| i64::from(at) * SUBPIXELS + SUBPIXELS / 2);
    let mut winding = 0;
    for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
        let (top, bottom, direction) = if from[1] < to[1] { (from, to, 1) } else { (to, from, -1) };
        let right_of_edge = i128::from(x - top[0]) * i128::from(bottom[1] - top[1])
            - i128::from(y - top[1]) * i128::from(bottom[0] - top[0]);
        if (top[1]..bottom[1]).contains(&y) && right_of_edge >= 0 {
            winding += direction;
        }
    }
    winding != 0
}

fn value(plane: Plane, x: i32, y: i32) -> i64 {
    plane.base + i64::from(x) * plane.per_column + i64::from(y) * plane.per_row
}

fn ramp(planes: [Plane; 4], x: i32, y: i32) -> Color {
    Color::from_channels(planes.map(|plane| (value(plane, x, y) >> 16) as u8))
}

/// A pixel of the sprite's source rectangle. Past its edge, the edge repeats.
fn texel(sprite: &Sprite, column: i32, row: i32) -> Color {
    let Rect { x, y, width, height } = sprite.source;
    sprite.image.pixel((x + column.clamp(0, width - 1), y + row.clamp(0, height - 1))).unwrap()
}

/// The sprite's colour at a position that has 16 bits of fraction.
fn sample(sprite: &Sprite, u: i64, v: i64) -> Color {
    if sprite.filter == Filter::Nearest {
        return texel(sprite, u as i32 >> 16, v as i32 >> 16);
    }
    // The pixel whose centre is at or before the position, and the way to the next in 128ths.
    let split = |position: i64, side: i32| {
        let from_center = ((position - Plane::ONE / 2) as i32).clamp(0, (side - 1) << 16);
        (from_center >> 16, from_center >> 9 & 127)
    };
    let ((column, across), (row, down)) =
        (split(u, sprite.source.width), split(v, sprite.source.height));
    let both = (across * down + 64) / 128;
    let neighbours = [
        (0, 0, 128 - across - down + both),
        (1, 0, across - both),
        (0, 1, down - both),
        (1, 1, both),
    ];

    // Colour is weighted by alpha too, so that what hides under a transparent pixel stays hidden.
    let (mut total, mut sums) = (0, [0; 3]);
    for (right, below, weight) in neighbours {
        let [alpha, color @ ..] =
            texel(sprite, column + right, row + below).channels().map(i32::from);
        total += weight * alpha;
        sums = from_fn(|i| sums[i] + weight * alpha * color[i]);
    }
    let [red, green, blue] = sums.map(|sum| divide(sum, total));
    Color::argb(divide(total, 128), red, green, blue)
}
