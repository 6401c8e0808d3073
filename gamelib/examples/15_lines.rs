//! Shows lines at eight times their size. Hold the left mouse button to draw one more line.

use gamelib::{Color, Config, Framework, Image, Key, Point, Sprite, Vec2};

const ZOOM: i32 = 8;

fn main() -> gamelib::Result<()> {
    gamelib::run(Config::new("lines", 480, 280), || Ok(draw))
}

/// Bresenham's algorithm, for a line that goes right and down and is wider than it is high.
fn bresenham(run: i32, rise: i32, mut plot: impl FnMut(i32, i32)) {
    let (mut y, mut error) = (0, run);
    for x in 0..=run {
        plot(x, y);
        error += 2 * rise;
        if error >= 2 * run {
            error -= 2 * run;
            y += 1;
        }
    }
}

fn draw() {
    let framework = Framework::instance();
    let mut small =
        Image::from_fn(60, 35, |x, y| Color([0xFF18_1C30, 0xFF20_253D][(x + y) as usize % 2]));
    bresenham(20, 7, |x, y| small.canvas().draw_pixel((3 + x, 24 + y), Color(0xFFEF_4F5A)));

    let (start, mouse) = (Point::new(40, 17), framework.mouse().position);
    let fixed = (0..8).map(|n| start + (Vec2::from_angle(0.3 + 0.785 * n as f32) * 16.0).round());
    let dragged = Point::new(mouse.x / ZOOM, mouse.y / ZOOM);
    let ends = Vec::from_iter(fixed.chain(framework.is_key_on(Key::MouseLeft).then_some(dragged)));
    for &end in &ends {
        small.canvas().draw_line(start, end, Color(0xFF44_86F0));
    }

    let mut vram = framework.video_memory();
    let mut canvas = vram.canvas();
    canvas.blit(Sprite::new(&small).zoom(ZOOM), (0, 0));
    let centre = |pixel: Point| (Vec2::from(pixel) + Vec2::new(0.5, 0.5)) * ZOOM as f32;
    let by_hand = (Point::new(3, 24), Point::new(23, 31));
    for (from, to) in ends.into_iter().map(|end| (start, end)).chain([by_hand]) {
        canvas.stroke_line(centre(from), centre(to), 1.5, Color::WHITE);
    }
}
