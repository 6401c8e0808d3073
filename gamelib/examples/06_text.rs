//! Draws text with our own blits, and with the library's `draw_string` and `draw_text`.

use gamelib::{Align, Canvas, Color, Config, Font, Framework, Image, Rect, Sprite, TextStyle};

const GOLD: Color = Color(0xFFFF_CF4D);

fn main() -> gamelib::Result<()> {
    let sheet = Image::from_dds(include_bytes!("../assets/font.dds"))?;
    // Any sheet with this layout can be a font. This copy of our sheet is twice as high.
    let tall = Image::from_fn(128, 192, |x, y| sheet.pixel((x, y / 2)).unwrap_or_default());
    let own_font = Font::from_sheet(&tall, 32)?;
    gamelib::run(Config::new("text", 480, 200), || Ok(move || draw(&sheet, &own_font)))
}

/// Does one blit for each character. The character's code gives its position in the sheet.
fn draw_by_hand(canvas: &mut Canvas, sheet: &Image, x: i32, y: i32, text: &str) {
    for (column, code) in (0..).zip(text.bytes()) {
        let index = i32::from(code) - 32;
        let glyph = Rect::new(index % 16 * 8, index / 16 * 16, 8, 16);
        canvas.blit(Sprite::new(sheet).source(glyph), (x + 8 * column, y));
    }
}

fn draw(sheet: &Image, own_font: &Font) {
    let mut vram = Framework::instance().video_memory();
    let mut canvas = vram.canvas();
    canvas.clear(Color(0xFF18_1C30));
    canvas.fill_rect(sheet.bounds().moved((12, 12)).inset(-4), Color(0xFF46_5278));
    canvas.blit(sheet, (12, 12));

    draw_by_hand(&mut canvas, sheet, 164, 10, "One blit for each glyph");
    canvas.draw_string(164, 34, "draw_string knows newlines,\nJosé, 안녕 and こんにちは");
    canvas.draw_text((164, 76), "A sheet of your own", TextStyle::new(GOLD).font(own_font));

    let style = TextStyle::new(Color::WHITE).zoom(2).align(Align::Center).wrap(400);
    let text = "Measured, centred and wrapped to fit";
    canvas.stroke_rect(style.measure(text).moved((240, 124)).inset(-3), 1, GOLD);
    canvas.draw_text((240, 124), text, style);
}
