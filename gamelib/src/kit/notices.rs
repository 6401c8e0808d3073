//! Messages that appear during play, and do not stop it.

use super::ease;
use crate::font::{Align, TextStyle};
use crate::framework::Framework;
use crate::input::Device;
use crate::math::{Point, Rect};
use crate::raster::Canvas;
use crate::ui::palette::{GOLD, INK, PAPER};
use crate::ui::{KEY_BAR_HEIGHT, draw_heading};

const BANNER_HEIGHT: f32 = 116.0;
const CENTERED: TextStyle = TextStyle::new(PAPER).align(Align::Center);

/// Returns the part of the screen that the legend leaves free. A touch screen has no legend.
///
/// # Panics
/// Panics if there is no [`Framework`].
#[inline]
pub fn area_above_legend() -> Rect {
    let framework = Framework::instance();
    let legend = if framework.input().device() == Device::Touch { 0 } else { KEY_BAR_HEIGHT };
    Rect { height: framework.bounds().height - legend, ..framework.bounds() }
}

/// Draws a band across the screen, with a large heading and one line of text. The band opens and
/// closes again as `t` goes from 0 to 1. Use a [`Timer`](super::Timer) for `t`.
///
/// The band is in the middle of the screen, or in the half that does not contain the pixel `avoid`.
#[inline]
#[track_caller]
pub fn draw_banner(canvas: &mut Canvas, heading: &str, line: &str, avoid: Option<Point>, t: f32) {
    let Rect { width, height, .. } = canvas.bounds();
    let quarters = avoid.map_or(2, |pixel| if pixel.y < height / 2 { 3 } else { 1 });
    let (x, y) = (width / 2, height * quarters / 4);
    let openness = ease::out_quad(t * 8.0) * ease::in_out((1.0 - t) * 8.0);
    let band = Rect::centered_at(Point::new(x, y), width, (BANNER_HEIGHT * openness) as i32);
    let slide = (width as f32 * (1.0 - ease::out_cubic(t * 4.0))) as i32;
    let (canvas, zoom) = (&mut canvas.clipped(band), zoom_to_fit(heading, width, 4));
    canvas.fill_rect(band, INK.with_alpha(215));
    draw_heading(canvas, Point::new(x - slide, y + 12 - 16 * zoom), heading, zoom, GOLD);
    canvas.draw_text((x + slide, y + 14), line, CENTERED.zoom(zoom_to_fit(line, width, 2)));
}

/// Draws one line of text in a dark box at the bottom of the screen, above the legend. An empty text
/// draws nothing.
///
/// # Panics
/// Panics if there is no [`Framework`].
#[inline]
#[track_caller]
pub fn draw_hint(canvas: &mut Canvas, text: &str) {
    if !text.is_empty() {
        let (framework, screen) = (Framework::instance(), area_above_legend());
        let max_zoom = if framework.is_compact() { 1 } else { 2 };
        let style = CENTERED.zoom(zoom_to_fit(text, screen.width, max_zoom));
        let size = style.measure(text);
        let top = Point::new(screen.center().x, screen.bottom() - size.height - 7);
        let center = top + Point::new(0, size.height / 2);
        let area = Rect::centered_at(center, size.width + 24, size.height + 10);
        canvas.fill_rounded_rect(area, 10.0, INK.with_alpha(215));
        canvas.draw_text(top, text, style);
    }
}

/// Returns the largest zoom, up to `max_zoom`, at which `text` has a margin inside `width`.
#[inline]
fn zoom_to_fit(text: &str, width: i32, max_zoom: i32) -> i32 {
    (width / (CENTERED.measure(text).width + 8)).clamp(1, max_zoom)
}
