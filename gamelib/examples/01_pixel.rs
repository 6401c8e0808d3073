//! Writes every pixel of the framebuffer directly.

use gamelib::{Config, Framework};

fn main() -> gamelib::Result<()> {
    gamelib::run(Config::new("pixel", 256, 256), || Ok(draw))
}

fn draw() {
    let mut vram = Framework::instance().video_memory();
    let width = Framework::instance().width();
    for y in 0..256 {
        for x in 0..256 {
            vram[y * width + x] = 0xFF00_0080 | (x as u32) << 16 | (y as u32) << 8;
        }
    }
}
