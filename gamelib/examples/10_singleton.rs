//! Each function gets the screen from the singleton. Press Space to borrow the screen twice.

use gamelib::{Color, Config, Framework, Key, Rect};

fn main() -> gamelib::Result<()> {
    gamelib::run(Config::new("singleton", 360, 140), || Ok(frame))
}

fn frame() {
    draw_sky();
    for house in 0..5 {
        draw_house(20 + 68 * house);
    }
    if Framework::instance().is_key_triggered(Key::Space) {
        let _held = Framework::instance().video_memory();
        draw_sky(); // This panics, because `_held` still has the pixels.
    }
    Framework::instance().draw_debug_string(1, 0, "No function here is handed a screen.");
}

fn draw_sky() {
    Framework::instance().video_memory().fill(0xFF27_2E4A);
}

fn draw_house(x: i32) {
    let wall = Rect::new(x, 50, 48, Framework::instance().height() as i32 - 50);
    // This guard is dropped at the end of the line, so `draw_window` can get a new guard.
    Framework::instance().video_memory().canvas().fill_rect(wall, Color(0xFF0E_101C));
    for window in 0..6 {
        draw_window(x + 8 + window % 2 * 20, 60 + window / 2 * 24);
    }
}

fn draw_window(x: i32, y: i32) {
    let framework = Framework::instance();
    let is_lit = (x + y + framework.time().as_secs() as i32) % 3 != 0;
    let color = if is_lit { Color(0xFFFF_CF4D) } else { Color(0xFF46_5278) };
    framework.video_memory().canvas().fill_rect(Rect::new(x, y, 12, 14), color);
}
