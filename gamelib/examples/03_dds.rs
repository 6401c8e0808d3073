//! Loads a DDS file, and shows its first bytes next to its picture.

use gamelib::{Color, Config, Framework, Image, Sprite};

const FILE: &[u8] = include_bytes!("../assets/heart.dds");
const GOLD: Color = Color(0xFFFF_CF4D);

fn main() -> gamelib::Result<()> {
    let heart = load(FILE)?;
    assert_eq!(heart, Image::from_dds(FILE)?);
    gamelib::run(Config::new("dds", 620, 240), || Ok(move || draw(&heart)))
}

fn word_at(file: &[u8], offset: usize) -> u32 {
    u32::from_le_bytes([file[offset], file[offset + 1], file[offset + 2], file[offset + 3]])
}

/// Loads the picture without any checks, so the file must be a valid 32-bit ARGB file.
fn load(file: &[u8]) -> gamelib::Result<Image> {
    let (height, width) = (word_at(file, 12) as usize, word_at(file, 16) as usize);
    let pixels = (0..width * height).map(|index| word_at(file, 128 + 4 * index));
    Image::from_pixels(width, height, pixels.collect())
}

fn draw(heart: &Image) {
    let mut vram = Framework::instance().video_memory();
    let mut canvas = vram.canvas();
    canvas.clear(Color(0xFF18_1C30));
    for (offset, byte) in (0..13 * 16).zip(FILE) {
        let color = match offset {
            0..4 | 12..20 => GOLD,
            76..108 => Color(0xFF45_D4E0),
            128.. => Color::WHITE,
            _ => Color(0xFF46_5278),
        };
        let (x, y) = (48 + offset % 16 * 24 + offset % 16 / 4 * 8, 16 + offset / 16 * 16);
        canvas.draw_text((x, y), &format!("{byte:02X}"), color);
        if offset % 16 == 0 {
            canvas.draw_text((8, y), &format!("{offset:3}"), Color(0xFF9A_A7C7));
        }
    }
    canvas.draw_text(
        (472, 16),
        &format!("height {}\nwidth  {}", heart.height(), heart.width()),
        GOLD,
    );
    canvas.blit(Sprite::new(heart).zoom(18), (472, 112));
}
