//! Rotates a sprite with forward mapping, inverse mapping and the library's two filters.

use gamelib::{Canvas, Color, Config, Filter, Framework, Image, Rect, Sprite, Transform, Vec2};

const SCALE: f32 = 4.0;
const MIDDLE: Vec2 = Vec2::new(16.0, 16.0);

fn main() -> gamelib::Result<()> {
    let sheet = Image::from_dds(include_bytes!("../assets/sprites.dds"))?;
    let rocket = sheet.cropped(Rect::new(32, 0, 32, 32));
    gamelib::run(Config::new("rotation", 600, 180), || Ok(move || draw(&rocket)))
}

/// This is wrong. It moves each pixel of the sprite to a new position, which leaves holes.
fn forward_mapping(canvas: &mut Canvas, image: &Image, position: Vec2, angle: f32) {
    for (x, y) in (0..32 * 32).map(|index| (index % 32, index / 32)) {
        let target = position + (Vec2::new(x as f32, y as f32) - MIDDLE).rotated(angle) * SCALE;
        canvas.draw_pixel(target.round(), image.pixel((x, y)).unwrap_or_default());
    }
}

/// This is correct. For each pixel of the screen, it finds the pixel of the sprite to show.
fn inverse_mapping(canvas: &mut Canvas, image: &Image, position: Vec2, angle: f32) {
    let area = Rect::centered_at(position.round(), 140, 140);
    for y in area.y..area.bottom() {
        for x in area.x..area.right() {
            let center = Vec2::new(x as f32 + 0.5, y as f32 + 0.5);
            let source = MIDDLE + (center - position).rotated(-angle) / SCALE;
            if let Some(color) = image.pixel((source.x.floor() as i32, source.y.floor() as i32)) {
                canvas.draw_pixel((x, y), color);
            }
        }
    }
}

fn draw(rocket: &Image) {
    let angle = Framework::instance().time().as_secs_f32() / 2.0;
    let mut vram = Framework::instance().video_memory();
    let mut canvas = vram.canvas();
    canvas.clear(Color(0xFF18_1C30));
    forward_mapping(&mut canvas, rocket, Vec2::new(75.0, 80.0), angle);
    inverse_mapping(&mut canvas, rocket, Vec2::new(225.0, 80.0), angle);
    for (x, filter) in [(375.0, Filter::Nearest), (525.0, Filter::Bilinear)] {
        let placed = Transform::at((x, 80.0)).rotated(angle).scaled(SCALE);
        canvas.blit_transformed(Sprite::new(rocket).filter(filter), placed);
    }
    canvas.draw_string(48, 156, "pushed             pulled             Nearest           Bilinear");
}
