//! What the games share besides [`gamelib::ui`]: buttons, menus, best scores and the playfield.
//!
//! The drawing functions are `#[track_caller]`, so the inspector names the calling game's line.

mod best;
mod button;
mod menus;
mod mode;
mod music;
mod playfield;
mod prepared;

use gamelib::ui::palette::{DUSK, INK, MIST, NIGHT, PAPER};
use gamelib::{Align, Canvas, Framework, Point, TextStyle, Vec2};

pub use best::{best_score, keep_best_score};
pub use button::{ButtonLook, draw_button};
pub use menus::{Menus, Request, Screen};
pub use mode::Mode;
pub use music::play_tune;
pub use playfield::{Playfield, room_below};
pub use prepared::Prepared;

/// Call this when a screen closes, so that the press that closed it does nothing on the next
/// screen. In a replay of version 1, that press still reaches the next screen.
pub fn consume_input() {
    let framework = Framework::instance();
    if framework.replay_version() >= 2 {
        framework.consume_input();
    }
}

pub fn is_compact() -> bool {
    Framework::instance().is_compact()
}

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
