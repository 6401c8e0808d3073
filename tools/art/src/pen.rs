//! Flat shapes, measured in pixels of the finished picture. They can have a dark outline.

use gamelib::{Canvas, Circle, Color, Image, Rect, Vec2, math};

use crate::paint::{OVERSIZE, drawn};
use crate::palette::INK;

const OUTLINE: f32 = 1.5;

pub type At = (f32, f32);

/// Draws on a picture of `side` × `side` pixels, with `(0, 0)` in its top-left corner.
pub fn sketch(side: usize, draw: impl FnOnce(&mut Pen)) -> Image {
    drawn(side, side, |canvas| draw(&mut Pen::new(canvas)))
}

/// Works like [`sketch`], but `(0, 0)` is in the middle.
pub fn sketch_centered(side: usize, draw: impl FnOnce(&mut Pen)) -> Image {
    let middle = side as f32 / 2.0;
    sketch(side, |pen| draw(&mut pen.at((middle, middle), 1.0)))
}

pub struct Pen<'a, 'c> {
    pub canvas: &'a mut Canvas<'c>,
    origin: Vec2,
    scale: f32,
    is_outlining: bool,
}

impl<'a, 'c> Pen<'a, 'c> {
    pub fn new(canvas: &'a mut Canvas<'c>) -> Self {
        Self { canvas, origin: Vec2::ZERO, scale: OVERSIZE as f32, is_outlining: false }
    }

    /// Returns a pen that has its own origin and scale.
    pub fn at(&mut self, origin: At, scale: f32) -> Pen<'_, 'c> {
        Pen { origin: self.place(origin), scale: self.scale * scale, canvas: self.canvas, ..*self }
    }

    /// Draws `shapes` twice: first larger and dark, as the outline, and then normally.
    pub fn outlined(&mut self, shapes: impl Fn(&mut Self)) {
        for is_outlining in [true, false] {
            self.is_outlining = is_outlining;
            shapes(self);
        }
    }

    /// Returns how much a shape grows, and its colour.
    fn ink(&self, color: Color) -> (f32, Color) {
        if self.is_outlining { (OUTLINE, INK) } else { (0.0, color) }
    }

    fn place(&self, at: At) -> Vec2 {
        self.origin + Vec2::from(at) * self.scale
    }

    pub fn shape(&mut self, corners: &[At], color: Color) {
        let corners: Vec<Vec2> = corners.iter().map(|&at| self.place(at)).collect();
        self.canvas.fill_polygon(&corners, self.ink(color).1);
    }

    /// A shape with a thin line along its edges, which can become its outline.
    pub fn edged_shape(&mut self, corners: &[At], color: Color) {
        self.path(&[corners, &corners[..1]].concat(), 0.5, color);
        self.shape(corners, color);
    }

    /// A shape with rounded corners: each is cut off, again and again (Chaikin's method).
    pub fn blob(&mut self, corners: &[At], color: Color) {
        let mut corners = corners.to_vec();
        for _ in 0..3 {
            let edges = corners.iter().zip(corners.iter().cycle().skip(1));
            let along = |a: &At, b: &At, t| (math::lerp(a.0, b.0, t), math::lerp(a.1, b.1, t));
            corners = edges.flat_map(|(a, b)| [along(a, b, 0.25), along(a, b, 0.75)]).collect();
        }
        self.shape(&corners, color);
    }

    pub fn block(&mut self, (x, y): At, (width, height): At, color: Color) {
        self.shape(&[(x, y), (x + width, y), (x + width, y + height), (x, y + height)], color);
    }

    pub fn disc(&mut self, center: At, radius: f32, color: Color) {
        self.canvas.fill_circle(Circle::new(self.place(center), radius * self.scale), color);
    }

    /// A rounded rectangle between two corners.
    pub fn slab(&mut self, from: At, to: At, radius: f32, color: Color) {
        let (swell, color) = self.ink(color);
        let [from, to] = [from, to].map(|corner| self.place(corner).round());
        let rect = Rect::new(from.x, from.y, to.x - from.x, to.y - from.y);
        let swollen = rect.inset(-(swell * self.scale) as i32);
        self.canvas.fill_rounded_rect(swollen, (radius + swell) * self.scale, color);
    }

    pub fn oval(&mut self, center: At, radii: At, color: Color) {
        let (swell, color) = self.ink(color);
        let radii = Vec2::new(radii.0 + swell, radii.1 + swell) * self.scale;
        self.canvas.fill_ellipse(self.place(center), radii, color);
    }

    /// A round oval. Unlike a `disc`, it can have an outline.
    pub fn dot(&mut self, center: At, radius: f32, color: Color) {
        self.oval(center, (radius, radius), color);
    }

    pub fn line(&mut self, from: At, to: At, width: f32, color: Color) {
        let (swell, color) = self.ink(color);
        let width = (width + 2.0 * swell) * self.scale;
        self.canvas.stroke_line(self.place(from), self.place(to), width, color);
    }

    pub fn path(&mut self, points: &[At], width: f32, color: Color) {
        points.windows(2).for_each(|ends| self.line(ends[0], ends[1], width, color));
    }

    /// Fills whole rows, from one height and colour to the next.
    pub fn bands(&mut self, stops: &[(f32, Color)]) {
        for pair in stops.windows(2) {
            let [from, to] = [0, 1].map(|end| (self.place((0.0, pair[end].0)), pair[end].1));
            let rows = Rect { y: from.0.y as i32, ..self.canvas.bounds() };
            self.canvas.fill_gradient(rows, from, to);
        }
    }
}
