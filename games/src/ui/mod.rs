//! What the games share besides [`gamelib::ui`]: buttons, menus, best scores and a playfield's fit.
//!
//! The drawing functions are `#[track_caller]`, so the inspector names the game's line, not ours.

mod best;
mod button;
mod menus;
mod mode;
mod prepared;

pub use best::{best_score, keep_best_score};
pub use button::{ButtonLook, draw_button};
pub use gamelib::ui::{Dialog, KEY_BAR_HEIGHT, draw_heading, draw_keys, draw_panel, palette};
use gamelib::{Align, Canvas, Point, TextStyle, Vec2};
pub use menus::{Menus, Request, Screen};
pub use mode::Mode;
use palette::{DUSK, INK, MIST, NIGHT, PAPER};
pub use prepared::Prepared;

/// Covers the screen with the usual dark gradient.
#[track_caller]
pub fn draw_backdrop(canvas: &mut Canvas) {
    let screen = canvas.bounds();
    let bottom = Vec2::new(0.0, screen.height as f32);
    canvas.fill_gradient(screen, (Vec2::ZERO, NIGHT.lerp(DUSK, 0.6)), (bottom, INK));
}

/// A small label with a large value under it, 48 pixels high in all.
#[track_caller]
pub fn draw_stat(canvas: &mut Canvas, top: Point, align: Align, label: &str, value: &str) {
    canvas.draw_text(top, label, TextStyle::new(MIST).align(align));
    canvas.draw_text(top + Point::new(0, 16), value, TextStyle::new(PAPER).zoom(2).align(align));
}
