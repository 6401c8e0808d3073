//! Copies rectangles from a sprite sheet to the screen.

use gamelib::{Color, Config, Framework, Image, Point, Rect, Sprite};

const SLIME: Rect = Rect::new(0, 0, 32, 32);
const BRICK: Rect = Rect::new(96, 0, 32, 32);

fn main() -> gamelib::Result<()> {
    let sheet = Image::from_dds(include_bytes!("../assets/sprites.dds"))?;
    gamelib::run(Config::new("blit", 320, 200), || Ok(move || draw(&sheet)))
}

/// Copies the rectangle `source` to the screen, one row at a time. It does not clip.
fn copy(sheet: &Image, source: Rect, to: Point) {
    let mut vram = Framework::instance().video_memory();
    let (width, count) = (Framework::instance().width(), source.width as usize);
    for row in 0..source.height {
        let from = (source.y + row) as usize * sheet.width() + source.x as usize;
        let into = (to.y + row) as usize * width + to.x as usize;
        vram[into..into + count].copy_from_slice(&sheet.pixels()[from..from + count]);
    }
}

fn draw(sheet: &Image) {
    Framework::instance().video_memory().fill(0xFF5A_8CD8);
    copy(sheet, sheet.bounds(), Point::new(8, 8));
    for column in 0..10 {
        copy(sheet, BRICK, Point::new(32 * column, 168));
    }

    let mut vram = Framework::instance().video_memory();
    let mut canvas = vram.canvas();
    let slime = Sprite::new(sheet).source(SLIME);
    canvas.blit(slime, (16, 140));
    canvas.blit(slime.flip_x(true), (56, 140));
    canvas.blit(slime.tint(Color(0xFFFF_9060)), (96, 140));
    canvas.blit(slime.opacity(110), (136, 140));
    canvas.blit(slime.zoom(5).flip_x(true), (190, 32));
}
