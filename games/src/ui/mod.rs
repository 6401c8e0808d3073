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

use std::fmt::Display;

use gamelib::ui::palette::{DUSK, INK, MIST, NIGHT, PAPER};
use gamelib::{Align, Canvas, Framework, Point, TextStyle, Vec2};

pub use best::{best_score, keep_best_score};
pub use button::{ButtonLook, draw_button};
pub use menus::{Menus, Request, Screen};
pub use mode::Mode;
pub use music::{notes, play_tune};
pub use playfield::{Playfield, room_below};
pub use prepared::Prepared;

/// Returns the texture of `assets/NAME.dds`. The file is embedded in the program.
macro_rules! texture {
    ($name:literal) => {{
        let bytes = include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/", $name, ".dds"));
        gamelib::Framework::instance().texture(gamelib::Asset::new($name, bytes))
    }};
}
pub(crate) use texture;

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
pub fn draw_stat(canvas: &mut Canvas, top: Point, align: Align, label: &str, value: impl Display) {
    let style = TextStyle::new(MIST).align(align);
    canvas.draw_text(top, label, style);
    canvas.draw_text(top + Point::new(0, 16), &value.to_string(), style.color(PAPER).zoom(2));
}
