//! Shapes that are aligned with the pixels: rectangles, thin lines, glyphs and gradients.

use super::blend::put_brush;
use super::clip::{ALL, visible_columns, visible_rows};
use crate::color::Color;
use crate::math::{Point, Rect, Vec2};
use crate::raster::brush::Brush;
use crate::raster::equations::gradient::Gradient;
use crate::raster::surface::Surface;

/// Stores `color` in every visible pixel.
pub fn clear(surface: &mut Surface, color: Color) {
    for y in visible_rows(surface, ALL) {
        for x in visible_columns(surface, ALL) {
            let index = surface.index(x as usize, y as usize);
            surface.pixels[index] = color.0;
        }
    }
}

/// Paints one pixel, if it is visible.
pub fn draw_pixel(surface: &mut Surface, at: Point, brush: Brush) {
    fill_rect(surface, Rect::new(at.x, at.y, 1, 1), brush);
}

/// Paints the pixels that are inside `rect`.
pub fn fill_rect(surface: &mut Surface, rect: Rect, brush: Brush) {
    let [left, top] = surface.to_buffer(rect.top_left());
    for y in visible_rows(surface, top..top + i64::from(rect.height)) {
        for x in visible_columns(surface, left..left + i64::from(rect.width)) {
            put_brush(surface, x, y, brush, 255);
        }
    }
}

/// Paints the outline of `rect`. The outline is `thickness` pixels wide, and is inside `rect`.
pub fn stroke_rect(surface: &mut Surface, rect: Rect, thickness: i32, brush: Brush) {
    let [left, top] = surface.to_buffer(rect.top_left());
    let (right, bottom) = (left + i64::from(rect.width), top + i64::from(rect.height));
    for y in visible_rows(surface, top..bottom) {
        for x in visible_columns(surface, left..right) {
            let to_edge = (x - left).min(right - 1 - x).min(y - top).min(bottom - 1 - y);
            if to_edge < i64::from(thickness) {
                put_brush(surface, x, y, brush, 255);
            }
        }
    }
}

/// Draws a thin line. Each step along the longer axis paints the pixel nearest to the exact line.
pub fn draw_line(surface: &mut Surface, from: Point, to: Point, brush: Brush) {
    let ([x0, y0], [x1, y1]) = (surface.to_buffer(from), surface.to_buffer(to));
    if (y1 - y0).abs() > (x1 - x0).abs() {
        for y in visible_rows(surface, y0.min(y1)..y0.max(y1) + 1) {
            let x = x0 + nearest_offset(y - y0, x1 - x0, y1 - y0);
            if visible_columns(surface, ALL).contains(&x) {
                put_brush(surface, x, y, brush, 255);
            }
        }
    } else {
        for x in visible_columns(surface, x0.min(x1)..x0.max(x1) + 1) {
            let y = y0 + nearest_offset(x - x0, y1 - y0, x1 - x0);
            if visible_rows(surface, ALL).contains(&y) {
                put_brush(surface, x, y, brush, 255);
            }
        }
    }
}

/// Computes `⌊steps·rise / run + ½⌋`. `steps` must have the same sign as `run`.
fn nearest_offset(steps: i64, rise: i64, run: i64) -> i64 {
    let (steps, run) = (i128::from(steps.abs()), i128::from(run.abs().max(1)));
    (2 * steps * i128::from(rise) + run).div_euclid(2 * run) as i64
}

/// Draws a glyph. Each 1 bit of `mask` becomes a square of `zoom` × `zoom` pixels.
///
/// `mask` has one number for each row. Bit 0 of the number is the leftmost pixel.
pub fn draw_mask(surface: &mut Surface, mask: &[u64], zoom: i32, at: Point, color: Color) {
    let ([left, top], zoom) = (surface.to_buffer(at), i64::from(zoom));
    for y in visible_rows(surface, top..top + mask.len() as i64 * zoom) {
        let bits = mask[((y - top) / zoom) as usize];
        for x in visible_columns(surface, left..left + 64 * zoom) {
            if (bits >> ((x - left) / zoom)) & 1 == 1 {
                put_brush(surface, x, y, Brush::new(color), 255);
            }
        }
    }
}

/// Fills `rect` with a gradient. `from` and `to` each give a position and the colour there.
pub fn fill_gradient(surface: &mut Surface, rect: Rect, from: (Vec2, Color), to: (Vec2, Color)) {
    let Some(gradient) = Gradient::new(from, to, surface.origin) else { return };
    let [left, top] = surface.to_buffer(rect.top_left());
    for y in visible_rows(surface, top..top + i64::from(rect.height)) {
        for x in visible_columns(surface, left..left + i64::from(rect.width)) {
            put_brush(surface, x, y, Brush::new(gradient.color_at(x, y)), 255);
        }
    }
}
