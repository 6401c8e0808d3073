//! Linear gradients: a ramp between two parallel lines, and a flat colour on either side.

use super::canvas::Canvas;
use super::convex::HalfPlane;
use super::paint::{Brush, Ink, Paint, Shader};
use super::plane::{Plane, place};
use super::trace::note_call;
use crate::color::Color;
use crate::math::{Point, Rect, Vec2};

impl Canvas<'_> {
    /// Blends `rect` with colours that run from `from`'s colour at its position to `to`'s.
    ///
    /// With `t = (P − from)·(to − from) / |to − from|²`, held within 0 and 1, the pixel whose
    /// centre is `P` gets `a + t·(b − a)`. If the positions coincide, nothing is drawn.
    ///
    /// ```
    /// use gamelib::{Color, Image, Vec2};
    /// let mut sky = Image::new(1, 5);
    /// let (top, bottom) = (Vec2::new(0.0, 0.5), Vec2::new(0.0, 4.5));
    /// let area = sky.bounds();
    /// sky.canvas().fill_gradient(area, (top, Color::BLACK), (bottom, Color::rgb(0, 0, 200)));
    /// assert_eq!(sky.pixel((0, 1)), Some(Color::rgb(0, 0, 50)));
    /// ```
    #[track_caller]
    pub fn fill_gradient(&mut self, rect: Rect, from: (Vec2, Color), to: (Vec2, Color)) {
        note_call!(self, "fill_gradient", rect, from, to);
        let Some(Gradient { progress, colors }) = Gradient::new(from, to, self.origin) else {
            return;
        };
        let area = self.clip_rect(rect);
        let begun = HalfPlane::at_least(progress, 0);
        let ended = HalfPlane::at_least(progress, Gradient::END);
        let ramp = Paint::plain(Shader::Ramp(colors), Ink::for_colors(&[from.1, to.1]));
        self.paint_convex(&Brush::new(from.1).paint(), area, &[begun.opposite()]);
        self.paint_convex(&ramp, area, &[begun, ended.opposite()]);
        self.paint_convex(&Brush::new(to.1).paint(), area, &[ended]);
    }
}

pub(super) struct Gradient {
    /// From 0 at the first position to [`Gradient::END`] at the second.
    pub progress: Plane,
    /// Alpha, red, green and blue between the two, raised by a half so that truncating rounds.
    pub colors: [Plane; 4],
}

impl Gradient {
    /// Far finer than a step of colour, so that the ramp stops before any channel overshoots.
    pub const END: i64 = 1 << 32;
    /// In pixels. A shorter gradient would be too steep for a [`Plane`].
    const SHORTEST: f64 = 1.0 / 1024.0;

    pub fn new(from: (Vec2, Color), to: (Vec2, Color), origin: Point) -> Option<Self> {
        let (start, end) = (place(from.0, origin)?, place(to.0, origin)?);
        let along = [end[0] - start[0], end[1] - start[1]];
        let squared = along[0] * along[0] + along[1] * along[1];
        let plane = |first: f64, last: f64| {
            Plane::new(first, start, along.map(|part| part * (last - first) / squared))
        };
        let channel = |color: Color, i: usize| f64::from(color.channels()[i]) + 0.5;
        (squared >= Self::SHORTEST * Self::SHORTEST).then(|| Self {
            progress: plane(0.0, (Self::END / Plane::ONE) as f64),
            colors: std::array::from_fn(|i| plane(channel(from.1, i), channel(to.1, i))),
        })
    }
}
