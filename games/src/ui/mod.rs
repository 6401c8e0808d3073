//! What the games share: colours, panels, buttons, menus, best scores and the bar of keys.
//!
//! The drawing functions are `#[track_caller]`, so the inspector names the game's line, not ours.

mod best;
mod button;
mod dialog;
mod keys;
mod menus;
mod mode;
pub mod palette;
mod prepared;

pub use best::{best_score, keep_best_score};
pub use button::{ButtonLook, draw_button};
pub use dialog::Dialog;
use gamelib::{Align, Canvas, Color, Point, Rect, TextStyle, Vec2};
pub use keys::{KEY_BAR_HEIGHT, draw_keys};
pub use menus::{Menus, Request, Screen};
pub use mode::Mode;
use palette::{DUSK, INK, MIST, NIGHT, PAPER, SLATE};
pub use prepared::Prepared;

const CORNER_RADIUS: f32 = 10.0;

/// Covers the screen with the usual dark gradient.
#[track_caller]
pub fn draw_backdrop(canvas: &mut Canvas) {
    let screen = canvas.bounds();
    let bottom = Vec2::new(0.0, screen.height as f32);
    canvas.fill_gradient(screen, (Vec2::ZERO, NIGHT.lerp(DUSK, 0.6)), (bottom, INK));
}

/// A rounded panel with a border and a shadow.
#[track_caller]
pub fn draw_panel(canvas: &mut Canvas, area: Rect) {
    canvas.fill_rounded_rect(area.inset(-3).moved((0, 4)), CORNER_RADIUS + 3.0, INK.with_alpha(90));
    canvas.fill_rounded_rect(area, CORNER_RADIUS, SLATE);
    canvas.fill_rounded_rect(area.inset(2), CORNER_RADIUS - 2.0, DUSK);
}

/// Large text with a shadow and a lighter top, centred below `top`.
#[track_caller]
pub fn draw_heading(canvas: &mut Canvas, top: Point, text: &str, zoom: i32, color: Color) {
    let style = TextStyle::new(color).zoom(zoom).align(Align::Center);
    let depth = (zoom + 1) / 2;
    canvas.draw_text(top + Point::new(depth, 2 * depth), text, style.color(INK.with_alpha(170)));
    canvas.draw_text(top + Point::new(0, depth), text, style.color(color.lerp(INK, 0.5)));
    canvas.draw_text(top, text, style);
    let upper_half = Rect { height: 8 * zoom, ..style.measure(text).moved(top) };
    canvas.clipped(upper_half).draw_text(top, text, style.color(color.lerp(PAPER, 0.45)));
}

/// A small label with a large value under it, 48 pixels high in all.
#[track_caller]
pub fn draw_stat(canvas: &mut Canvas, top: Point, align: Align, label: &str, value: &str) {
    canvas.draw_text(top, label, TextStyle::new(MIST).align(align));
    canvas.draw_text(top + Point::new(0, 16), value, TextStyle::new(PAPER).zoom(2).align(align));
}
