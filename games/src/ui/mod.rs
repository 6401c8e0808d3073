//! What the games share besides [`gamelib::ui`]: buttons, best scores and the playfield.
//!
//! The drawing functions are `#[track_caller]`, so the inspector names the calling game's line.

mod best;
mod button;
mod mode;
mod prepared;

use std::fmt::Display;

use gamelib::kit::Camera;
use gamelib::ui::palette::{DUSK, INK, MIST, NIGHT, PAPER};
use gamelib::{Align, Canvas, Framework, Key, Point, Rect, Sound, TextStyle, Tone, Vec2, Wave};

pub use best::{best_score, keep_best_score, score_ending};
pub use button::{ButtonLook, draw_button};
pub use mode::Mode;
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

/// The screen without its top `rows` and its bar of keys.
pub fn room_below(rows: i32) -> Rect {
    let screen = Framework::instance().bounds();
    Rect { y: rows, height: screen.height - rows - gamelib::ui::KEY_BAR_HEIGHT, ..screen }
}

/// The rules must not change with the screen, so a phone scales the world to fit `room`. Scaled
/// text would be too small, so a game draws its text without this camera.
pub fn playfield(world: Rect, room: Rect) -> Camera {
    Camera::fit(world, if is_compact() { room } else { world })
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

/// One note for each frequency in `hertz`. Each note lasts `seconds`.
pub fn notes(wave: Wave, hertz: &[f32], seconds: f32, volume: f32) -> Sound {
    hertz.iter().map(|&hertz| Tone::new(wave, hertz, seconds).volume(volume)).collect()
}

/// The direction of an arrow key, or of a swipe.
pub fn way_of(arrow: Key) -> Option<Point> {
    let ways =
        [(Key::Left, (-1, 0)), (Key::Right, (1, 0)), (Key::Up, (0, -1)), (Key::Down, (0, 1))];
    ways.into_iter().find(|(key, _)| *key == arrow).map(|(_, way)| way.into())
}
