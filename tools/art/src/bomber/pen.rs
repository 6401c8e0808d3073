//! Flat shapes with a dark outline, in pixels of a finished cell, with `(0, 0)` in its middle.

use gamelib::{Canvas, Color, Image, Rect, Vec2};

use crate::paint::{OVERSIZE, drawn};
use crate::palette::INK;

pub const CELL: usize = 48;
const SCALE: f32 = OVERSIZE as f32;
const OUTLINE: f32 = 1.5;

pub type Pair = (f32, f32);

pub struct Pen<'a, 'b> {
    canvas: &'a mut Canvas<'b>,
    is_outlining: bool,
}

impl Pen<'_, '_> {
    /// Draws `shapes` twice: first larger and dark, as the outline, and then normally.
    pub fn outlined(&mut self, shapes: impl Fn(&mut Self)) {
        for is_outlining in [true, false] {
            self.is_outlining = is_outlining;
            shapes(self);
        }
    }

    pub fn oval(&mut self, center: Pair, radii: Pair, color: Color) {
        let (swell, color) = self.ink(color);
        let radii = Vec2::new(radii.0 + swell, radii.1 + swell) * SCALE;
        self.canvas.fill_ellipse(place(center), radii, color);
    }

    pub fn dot(&mut self, center: Pair, radius: f32, color: Color) {
        self.oval(center, (radius, radius), color);
    }

    pub fn line(&mut self, from: Pair, to: Pair, width: f32, color: Color) {
        let (swell, color) = self.ink(color);
        self.canvas.stroke_line(place(from), place(to), (width + 2.0 * swell) * SCALE, color);
    }

    /// A rectangle between two corners.
    pub fn slab(&mut self, from: Pair, to: Pair, radius: f32, color: Color) {
        let ((swell, color), from, to) = (self.ink(color), place(from).round(), place(to).round());
        let rect = Rect::new(from.x, from.y, to.x - from.x, to.y - from.y);
        let swollen = rect.inset(-(swell * SCALE) as i32);
        self.canvas.fill_rounded_rect(swollen, (radius + swell) * SCALE, color);
    }

    pub fn shape(&mut self, corners: &[Pair], color: Color) {
        for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
            self.line(from, to, 0.5, color);
        }
        let color = self.ink(color).1;
        self.canvas.fill_polygon(&Vec::from_iter(corners.iter().copied().map(place)), color);
    }

    pub fn fill(&mut self, color: Color) {
        self.canvas.clear(color);
    }

    fn ink(&self, color: Color) -> (f32, Color) {
        if self.is_outlining { (OUTLINE, INK) } else { (0.0, color) }
    }
}

fn place((x, y): Pair) -> Vec2 {
    Vec2::new(x + CELL as f32 / 2.0, y + CELL as f32 / 2.0) * SCALE
}

pub fn sketch(draw: impl FnOnce(&mut Pen)) -> Image {
    drawn(CELL, CELL, |canvas| draw(&mut Pen { canvas, is_outlining: false }))
}
