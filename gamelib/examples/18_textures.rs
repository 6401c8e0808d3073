//! Draws a texture on two triangles, once with each filter. The top left corner follows the mouse.

use gamelib::{Color, Config, Filter, Framework, Image, Rect, Sprite, Vec2};

const TEXELS: [(f32, f32); 4] = [(0.0, 0.0), (32.0, 0.0), (32.0, 32.0), (0.0, 32.0)];

fn main() -> gamelib::Result<()> {
    let sheet = Image::from_dds(include_bytes!("../assets/sprites.dds"))?;
    let mut texture = sheet.cropped(Rect::new(96, 0, 32, 32));
    texture.canvas().blit(Sprite::new(&sheet).source(Rect::new(64, 0, 32, 32)), (0, 0));
    gamelib::run(Config::new("textures", 520, 260), || Ok(move || draw(&texture)))
}

fn draw(texture: &Image) {
    let framework = Framework::instance();
    let mouse = Vec2::from(framework.mouse().position) / 4.0;
    let corners = [(20.0 + mouse.x, 40.0 + mouse.y), (210.0, 10.0), (245.0, 200.0), (55.0, 230.0)];
    let mut vram = framework.video_memory();
    let mut canvas = vram.canvas();
    canvas.clear(Color(0xFF18_1C30));
    for (left, filter) in [(0, Filter::Nearest), (260, Filter::Bilinear)] {
        let (mut canvas, sprite) =
            (canvas.translated((left, 0)), Sprite::new(texture).filter(filter));
        for triangle in [[0, 1, 2], [0, 2, 3]] {
            let pick = |all: [(f32, f32); 4]| triangle.map(|corner| Vec2::from(all[corner]));
            canvas.texture_triangle(pick(corners), sprite, pick(TEXELS));
        }
        canvas.draw_string(100, 236, &format!("{filter:?}"));
    }
}
