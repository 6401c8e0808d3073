//! The few strokes that the harbour is drawn with.

use gamelib::{Canvas, Circle, Color, Rect, Vec2, math};

use crate::paint::OVERSIZE;

pub type At = (f32, f32);

/// Draws in the picture's pixels, around an origin of its own.
pub struct Pen<'a, 'c> {
    canvas: &'a mut Canvas<'c>,
    origin: Vec2,
    scale: f32,
}

impl<'a, 'c> Pen<'a, 'c> {
    pub fn new(canvas: &'a mut Canvas<'c>) -> Self {
        Self { canvas, origin: Vec2::ZERO, scale: OVERSIZE as f32 }
    }

    pub fn at(&mut self, origin: At, scale: f32) -> Pen<'_, 'c> {
        Pen { origin: self.place(origin), scale: self.scale * scale, canvas: self.canvas }
    }

    fn place(&self, at: At) -> Vec2 {
        self.origin + Vec2::from(at) * self.scale
    }

    pub fn shape(&mut self, corners: &[At], color: Color) {
        let corners: Vec<Vec2> = corners.iter().map(|&at| self.place(at)).collect();
        self.canvas.fill_polygon(&corners, color);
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

    pub fn line(&mut self, points: &[At], width: f32, color: Color) {
        for ends in points.windows(2) {
            let (from, to) = (self.place(ends[0]), self.place(ends[1]));
            self.canvas.stroke_line(from, to, width * self.scale, color);
        }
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
