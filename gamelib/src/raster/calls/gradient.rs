//! Linear gradients. The colour changes between two parallel lines, and is constant outside them.

use super::convex::HalfPlane;
use crate::color::Color;
use crate::math::{Rect, Vec2};
use crate::raster::canvas::Canvas;
use crate::raster::dispatch::dispatch;
use crate::raster::equations::gradient::Gradient;
use crate::raster::paint::{Paint, Span, Spans};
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
            let gradient = Gradient::new(from, to, self.surface.origin);
            match gradient.zip(self.clip_rect(rect)) {
                Some((gradient, area)) if gradient.is_vertical() => {
                    self.paint_bands(&gradient, area)
                }
                Some((gradient, area)) => self.paint_slanted(&gradient, area),
                None => {}
            }
        });
    }

    /// Each row of a vertical gradient has one colour, and neighbouring rows often have the same.
    fn paint_bands(&mut self, gradient: &Gradient, area: Span) {
        let (mut y, end) = (area.y, area.y + area.height);
        while y < end {
            let color = gradient.color_at(0, y.into());
            let next = (y + 1..end).find(|&y| gradient.color_at(0, y.into()) != color);
            let height = next.unwrap_or(end) - y;
            self.paint(&Paint::solid(color.into()), Spans::solid(&[Span { y, height, ..area }]));
            y += height;
        }
    }

    fn paint_slanted(&mut self, &Gradient { progress, colors, ends }: &Gradient, area: Span) {
        let begun = HalfPlane::at_least(progress, 0);
        let ended = HalfPlane::at_least(progress, Gradient::END);
        self.paint_convex(&Paint::solid(ends[0].into()), Some(area), &[begun.opposite()]);
        self.paint_convex(&Paint::ramp(colors, &ends), Some(area), &[begun, ended.opposite()]);
        self.paint_convex(&Paint::solid(ends[1].into()), Some(area), &[ended]);
    }
}
