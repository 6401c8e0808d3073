//! Random arguments for drawing calls. The case number is the seed, so a failure can be repeated.

use crate::{BlendMode, Brush, Color, Filter, Image, Point, Random, Rect, Sprite, Transform, Vec2};

const EXTREME_FLOATS: &[f32] =
    &[f32::NAN, f32::INFINITY, f32::MAX, 3e9, 1e6, 900.0, 1e-5, 1e-40, 0.0];

/// An image of random pixels, and the options for drawing on it.
pub struct Target {
    pub image: Image,
    pub clip: Rect,
    pub origin: Point,
    pub has_alpha: bool,
}

/// Generates arguments. In every third case, some of the arguments are extreme.
pub struct RandomInputs {
    pub random: Random,
    allows_extremes: bool,
    /// Multiplies positions and sizes, because wide spans use other loops.
    scale: i32,
}

impl RandomInputs {
    pub fn new(case: u64) -> Self {
        let scale = if case % 7 == 3 { 4 } else { 1 };
        Self { random: Random::new(case), allows_extremes: case.is_multiple_of(3), scale }
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.random.below(choices.len())]
    }

    pub fn is_extreme(&mut self) -> bool {
        self.allows_extremes && self.random.chance(0.25)
    }

    pub fn int(&mut self, usual: std::ops::Range<i32>) -> i32 {
        let any = self.random.bits() as i32;
        match self.is_extreme() {
            true => self.pick(&[i32::MIN, i32::MIN + 1, -70_000, -1, 0, 70_000, i32::MAX, any]),
            false => self.random.int(usual.start * self.scale..usual.end * self.scale),
        }
    }

    /// Half of the usual values are multiples of 0.5, which lie on pixel centres and edges.
    pub fn float(&mut self, usual: std::ops::Range<f32>) -> f32 {
        let (value, sign) = (self.random.float(usual) * self.scale as f32, self.pick(&[-1.0, 1.0]));
        match self.is_extreme() {
            true => sign * self.pick(EXTREME_FLOATS),
            false => self.pick(&[value, (value * 2.0).round() / 2.0]),
        }
    }

    pub fn point(&mut self) -> Point {
        Point::new(self.int(-20..60), self.int(-12..24))
    }

    pub fn rect(&mut self) -> Rect {
        Rect::new(0, 0, self.int(-2..70), self.int(-2..30)).moved(self.point())
    }

    pub fn position(&mut self) -> Vec2 {
        Vec2::new(self.float(-15.0..75.0), self.float(-10.0..35.0))
    }

    /// Half of the results have the same x as `other`, because a vertical gradient has its own code.
    pub fn position_often_below(&mut self, other: Vec2) -> Vec2 {
        let position = self.position();
        self.pick(&[position, Vec2 { x: other.x, ..position }])
    }

    pub fn radii(&mut self) -> Vec2 {
        Vec2::new(self.float(0.0..40.0), self.float(0.0..15.0))
    }

    pub fn color(&mut self) -> Color {
        let any = Color(self.random.bits() as u32);
        any.with_alpha(self.pick(&[0, 127, 128, 255, 255, any.alpha(), any.alpha()]))
    }

    fn noise(&mut self, is_opaque: bool) -> Color {
        if is_opaque { self.color().with_alpha(255) } else { self.color() }
    }

    pub fn mode(&mut self) -> BlendMode {
        let any = self.pick(BlendMode::ALL);
        self.pick(&[any, any, any, BlendMode::Alpha])
    }

    pub fn brush(&mut self) -> Brush {
        let brush = Brush::new(self.color()).mode(self.mode());
        let usual = self.pick(&[brush, brush.hard_edges()]);
        self.pick(&[usual, usual, usual.smooth_edges()])
    }

    pub fn image(&mut self) -> Image {
        let (width, height) = (self.pick(&[0, 1, 2, 7, 16, 33, 40]), self.pick(&[1, 2, 9, 20]));
        let opaque_columns = self.pick(&[0, 25 * self.scale]);
        Image::from_fn(width * self.scale as usize, height, |x, _| self.noise(x < opaque_columns))
    }

    pub fn sprite<'a>(&mut self, image: &'a Image, swap: &'a [(Color, Color)]) -> Sprite<'a> {
        let part = Rect::new(self.int(-2..6), self.int(-2..4), self.int(0..40), self.int(0..20));
        let (tint, opacity, zoom) = (self.color(), self.color().alpha(), self.int(0..20));
        let plain = Sprite::new(image).source(self.pick(&[image.bounds(), part]));
        let flipped = plain.flip_x(self.random.chance(0.5)).flip_y(self.random.chance(0.5));
        let sprite = self.pick(&[plain, plain, flipped, flipped.zoom(zoom), flipped.zoom(3)]);
        let sprite =
            sprite.mode(self.mode()).filter(self.pick(&[Filter::Nearest, Filter::Bilinear]));
        let flash = self.color();
        let sprite = self.pick(&[sprite, sprite, sprite, sprite.flash(flash)]).palette_swap(swap);
        let tinted = self.pick(&[sprite.tint(tint), sprite.tint(tint).opacity(opacity)]);
        self.pick(&[sprite, sprite, sprite, tinted, sprite.opacity(opacity)])
    }

    /// Returns a palette swap for some colours of `image`. Old colours may repeat, and a new colour
    /// may be the old colour of another pair.
    pub fn palette_swap(&mut self, image: &Image) -> Vec<(Color, Color)> {
        let mut colors = vec![self.color(), Color::TRANSPARENT];
        colors.extend(image.pixels().iter().step_by(7).take(30).map(|&pixel| Color(pixel)));
        let count = self.pick(&[0, 0, 0, 0, 1, 40]);
        Vec::from_iter((0..count).map(|_| (self.pick(&colors), self.pick(&colors))))
    }

    pub fn transform(&mut self) -> Transform {
        let placed = Transform::at(self.position()).rotated(self.float(-4.0..4.0));
        let scaled = placed.stretched(self.float(-3.0..3.0), self.float(-3.0..3.0));
        let pivoted = scaled.pivot(self.position());
        self.pick(&[placed, scaled, pivoted, scaled.rotated(0.0)])
    }

    pub fn target(&mut self) -> Target {
        let (width, height) =
            (self.random.int(0..70 * self.scale), self.random.int(1..25 * self.scale));
        let is_opaque = self.random.chance(0.3);
        let image = Image::from_fn(width as usize, height as usize, |_, _| self.noise(is_opaque));
        let (clip, origin) = (self.rect(), Point::new(self.int(-9..9), self.int(-9..9)));
        Target {
            clip: self.pick(&[image.bounds(), image.bounds(), clip]),
            origin: self.pick(&[Point::ZERO, origin]),
            has_alpha: self.random.chance(0.4),
            image,
        }
    }
}
