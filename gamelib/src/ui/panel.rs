//! Draws the panel and the heading of a dialog.

use super::palette::{DUSK, INK, PAPER, SLATE};
use crate::color::Color;
use crate::font::{Align, TextStyle};
use crate::math::{Point, Rect};
use crate::raster::Canvas;

const CORNER_RADIUS: f32 = 10.0;

/// Draws a panel with round corners, a border and a shadow.
#[track_caller]
pub fn draw_panel(canvas: &mut Canvas, area: Rect) {
    canvas.fill_rounded_rect(area.inset(-3).moved((0, 4)), CORNER_RADIUS + 3.0, INK.with_alpha(90));
    canvas.fill_rounded_rect(area, CORNER_RADIUS, SLATE);
    canvas.fill_rounded_rect(area.inset(2), CORNER_RADIUS - 2.0, DUSK);
}

/// Draws large text with a shadow and a lighter upper half. `top` is the top centre of the text.
#[track_caller]
pub fn draw_heading(canvas: &mut Canvas, top: Point, text: &str, zoom: i32, color: Color) {
    let style = TextStyle::new(color).zoom(zoom).align(Align::Center);
    draw_heading_in_style(canvas, top, text, (style, zoom), color);
}

#[track_caller]
pub(super) fn draw_heading_in_style(
    canvas: &mut Canvas,
    top: Point,
    text: &str,
    (style, zoom): (TextStyle, i32),
    color: Color,
) {
    let depth = (zoom + 1) / 2;
    canvas.draw_text(top + Point::new(depth, 2 * depth), text, style.color(INK.with_alpha(170)));
    canvas.draw_text(top + Point::new(0, depth), text, style.color(color.lerp(INK, 0.5)));
    canvas.draw_text(top, text, style.color(color));
    let upper_half =
        Rect { height: style.measure("").height / 2, ..style.measure(text).moved(top) };
    canvas.clipped(upper_half).draw_text(top, text, style.color(color.lerp(PAPER, 0.45)));
}
