//! Shows a signed distance, and uses it to draw a circle, an anti-aliased circle and a ring.

use gamelib::{Color, Config, Framework, Image, Sprite, Vec2, math};

const NIGHT: Color = Color(0xFF18_1C30);
const GOLD: Color = Color(0xFFFF_CF4D);
type Shader = fn(f32) -> Color;
const SHADERS: [(&str, Shader); 4] = [
    ("distance", |d| NIGHT.lerp(if d < 0.0 { GOLD } else { Color(0xFF44_86F0) }, d.abs() / 6.0)),
    ("d <= 0", |d| if d <= 0.0 { GOLD } else { NIGHT }),
    ("0.5 - d", |d| NIGHT.lerp(GOLD, coverage(d))),
    ("|d| - 1", |d| NIGHT.lerp(GOLD, coverage(d.abs() - 1.0))),
];

fn coverage(distance: f32) -> f32 {
    (0.5 - distance).clamp(0.0, 1.0)
}

fn main() -> gamelib::Result<()> {
    gamelib::run(Config::new("circles", 616, 184), || Ok(draw))
}

fn draw() {
    let framework = Framework::instance();
    let center = Vec2::new(12.0 + math::sin(framework.time().as_secs_f32()), 12.0);
    let mut vram = framework.video_memory();
    let mut canvas = vram.canvas();
    canvas.clear(NIGHT);
    for (left, (name, shade)) in (8..).step_by(152).zip(SHADERS) {
        let small = Image::from_fn(24, 24, |x, y| {
            shade(Vec2::new(x as f32 + 0.5, y as f32 + 0.5).distance(center) - 8.5)
        });
        canvas.blit(Sprite::new(&small).zoom(6), (left, 8));
        canvas.draw_string(left + 40, 160, name);
    }
}
