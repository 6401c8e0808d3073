//! Draws one sprite with our own blend function, and with the library's four blend modes.

use gamelib::{BlendMode, Color, Config, Framework, Image, Rect, Sprite, Vec2};

fn main() -> gamelib::Result<()> {
    let glow = Image::from_fn(80, 80, |x, y| {
        let distance = Vec2::new(x as f32 - 39.5, y as f32 - 39.5).length();
        Color(0xFFF7_8F3F).with_alpha((400.0 - distance * 10.0) as u8)
    });
    gamelib::run(Config::new("blending", 480, 130), || Ok(move || draw(&glow)))
}

/// Blends one channel of `src` over `dst`, and rounds to the nearest integer.
fn mix(src: u32, dst: u32, alpha: u32) -> u32 {
    (src * alpha + dst * (255 - alpha) + 127) / 255
}

fn blend(src: u32, dst: u32) -> u32 {
    let channel = |shift: u32| mix(src >> shift & 0xFF, dst >> shift & 0xFF, src >> 24) << shift;
    0xFF00_0000 | channel(16) | channel(8) | channel(0)
}

fn draw(glow: &Image) {
    let mut vram = Framework::instance().video_memory();
    let width = Framework::instance().width();
    vram.fill(0xFF18_1C30);
    vram.canvas().fill_rect(Rect::new(0, 52, 480, 48), Color(0xFF2A_62C0));

    for (index, &src) in glow.pixels().iter().enumerate() {
        let dst = &mut vram[(12 + index / glow.width()) * width + 8 + index % glow.width()];
        *dst = blend(src, *dst);
    }

    let mut canvas = vram.canvas();
    canvas.draw_string(8, 106, "by hand");
    let modes = [BlendMode::Alpha, BlendMode::AlphaTest, BlendMode::Additive, BlendMode::Opaque];
    for (x, mode) in (104..).step_by(96).zip(modes) {
        canvas.blit(Sprite::new(glow).mode(mode), (x, 12));
        canvas.draw_string(x, 106, &format!("{mode:?}"));
    }
}
