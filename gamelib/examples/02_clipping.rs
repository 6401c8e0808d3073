//! Draws a grid of cells, and rectangles with and without clipping. They follow the mouse.

use gamelib::{Color, Config, Framework, Point, Rect};

const CELL: usize = 20;

fn main() -> gamelib::Result<()> {
    gamelib::run(Config::new("clipping", 320, 200), || Ok(draw))
}

fn draw() {
    for row in 0..10 {
        for column in 0..16 {
            draw_cell(column, row, [0xFF18_1C30, 0xFF27_2E4A][(row + column) % 2]);
        }
    }
    let framework = Framework::instance();
    let mouse = framework.mouse().position;
    fill_unclipped(Rect::new(280, 20, 80, 40).moved(mouse), 0xFFEF_4F5A);
    fill_clipped(Rect::new(280, 80, 80, 40).moved(mouse), 0xFF6C_CF5F);

    let far_too_wide = Rect::new(280, 140, i32::MAX, 40).moved(mouse);
    framework.video_memory().canvas().fill_rect(far_too_wide, Color(0xFF44_86F0));
}

fn draw_cell(column: usize, row: usize, color: u32) {
    let mut vram = Framework::instance().video_memory();
    let width = Framework::instance().width();
    for y in row * CELL..(row + 1) * CELL {
        vram[y * width + column * CELL..][..CELL].fill(color);
    }
}

/// This is wrong. Pixels that are outside on the right appear on the left, in the next row.
fn fill_unclipped(rect: Rect, color: u32) {
    let mut vram = Framework::instance().video_memory();
    let width = Framework::instance().width() as i32;
    for y in rect.y..rect.bottom() {
        for x in rect.x..rect.right() {
            if let Some(pixel) = vram.get_mut((y * width + x) as usize) {
                *pixel = color;
            }
        }
    }
}

/// This is correct. It clips the rectangle once, and then fills whole rows.
fn fill_clipped(rect: Rect, color: u32) {
    let mut vram = Framework::instance().video_memory();
    let (width, height) = (Framework::instance().width(), Framework::instance().height());
    let first = Point::new(rect.x.max(0), rect.y.max(0));
    let end = Point::new(rect.right().min(width as i32), rect.bottom().min(height as i32));
    if first.x < end.x {
        for y in first.y..end.y {
            vram[y as usize * width..][first.x as usize..end.x as usize].fill(color);
        }
    }
}
