//! Thin lines and rectangle outlines, on whole pixels.

use super::convex::Stepper;
use crate::math::{Point, Rect};
use crate::raster::brush::Brush;
use crate::raster::canvas::Canvas;
use crate::raster::dispatch::dispatch;
use crate::raster::paint::Paint;
use crate::raster::plain;

impl Canvas<'_> {
    /// Draws a line that is one pixel wide, including both ends.
    ///
    /// Each step along the longer axis paints the pixel that is nearest to the exact line. If two
    /// pixels are equally near, it paints the lower or the right pixel. So swapping `from` and `to`
    /// gives the same line. For a smooth or thick line, use [`Canvas::stroke_line`].
    #[track_caller]
    pub fn draw_line(
        &mut self,
        from: impl Into<Point>,
        to: impl Into<Point>,
        brush: impl Into<Brush>,
    ) {
        let (from, to, brush) = (from.into(), to.into(), brush.into());
        dispatch!(self, draw_line(from, to, brush), self.paint_line(from, to, brush));
    }

    fn paint_line(&mut self, from: Point, to: Point, brush: Brush) {
        let (from, to, clip) =
            (self.surface.to_buffer(from), self.surface.to_buffer(to), self.surface.clip);
        let is_steep = (to[1] - from[1]).abs() > (to[0] - from[0]).abs();
        let (long, short) = if is_steep { (1, 0) } else { (0, 1) };
        let (from, to) = if from[long] <= to[long] { (from, to) } else { (to, from) };
        let (run, rise) = ((to[long] - from[long]).max(1), to[short] - from[short]);

        let first = from[long].max([clip.x, clip.y][long].into());
        let last = to[long].min(i64::from([clip.right(), clip.bottom()][long]) - 1);
        // The offset across the line is ⌊steps·rise / run + ½⌋.
        let start = 2 * i128::from(first - from[long]) * i128::from(rise) + i128::from(run);
        let mut offset = Stepper::new(start, 2 * rise, 2 * run);
        self.paint_spans(&Paint::solid(brush), |batch| {
            let mut piece_start = first;
            for along in first..=last {
                let across = offset.value;
                offset.advance();
                if offset.value != across || along == last {
                    let (mut corner, mut size) = ([from[short] + across; 2], [1; 2]);
                    (corner[long], size[long]) = (piece_start, along + 1 - piece_start);
                    batch.push_unclipped(corner, size);
                    piece_start = along + 1;
                }
            }
        });
    }

    /// Draws the outline of `rect`. The outline is `thickness` pixels wide, and is inside `rect`.
    #[track_caller]
    pub fn stroke_rect(&mut self, rect: Rect, thickness: i32, brush: impl Into<Brush>) {
        let brush = brush.into();
        dispatch!(self, stroke_rect(rect, thickness, brush), {
            let [x, y] = self.surface.to_buffer(rect.top_left());
            let [width, height, thickness] = [rect.width, rect.height, thickness].map(i64::from);
            self.paint_spans(&Paint::solid(brush), |batch| {
                if 2 * thickness >= width.min(height) && thickness > 0 {
                    batch.push_unclipped([x, y], [width, height]);
                } else {
                    let side = [thickness, height - 2 * thickness];
                    batch.push_unclipped([x, y], [width, thickness]);
                    batch.push_unclipped([x, y + thickness], side);
                    batch.push_unclipped([x + width - thickness, y + thickness], side);
                    batch.push_unclipped([x, y + height - thickness], [width, thickness]);
                }
            });
        });
    }
}
