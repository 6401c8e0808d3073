//! Linear gradients. The colour changes between two parallel lines, and is constant outside them.

use super::convex::HalfPlane;
use crate::color::Color;
use crate::math::{Rect, Vec2};
use crate::raster::canvas::Canvas;
use crate::raster::dispatch::dispatch;
use crate::raster::equations::gradient::Gradient;
use crate::raster::paint::Paint;
use crate::raster::plain;

impl Canvas<'_> {
    /// Fills `rect` with a gradient. `from` and `to` each give a position and the colour there.
    ///
    /// Let `a` and `b` be the two colours. The pixel with the centre `P` is blended with the colour
    /// `a + t·(b − a)`, where `t = (P − from)·(to − from) / |to − from|²`, clamped to `0..=1`. If
    /// the two positions are equal, nothing is drawn.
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
        dispatch!(self, fill_gradient(rect, from, to), {
            let Some(Gradient { progress, colors }) = Gradient::new(from, to, self.surface.origin)
            else {
                return;
            };
            let area = self.clip_rect(rect);
            let begun = HalfPlane::at_least(progress, 0);
            let ended = HalfPlane::at_least(progress, Gradient::END);
            let ramp = Paint::ramp(colors, &[from.1, to.1]);
            self.paint_convex(&Paint::solid(from.1.into()), area, &[begun.opposite()]);
            self.paint_convex(&ramp, area, &[begun, ended.opposite()]);
            self.paint_convex(&Paint::solid(to.1.into()), area, &[ended]);
        });
    }
}
