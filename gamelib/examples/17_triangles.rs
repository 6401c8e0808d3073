//! Rotates two meshes. Their corners are rounded to whole pixels and to 1/16 of a pixel.
//!
//! The colours are partly transparent, so you would see a pixel that is drawn twice.

use std::f32::consts::TAU;

use gamelib::{Color, Config, Framework, Image, Sprite, Vec2};

const COLORS: [Color; 2] = [Color(0xA0FF_CF4D), Color(0xA044_86F0)];

fn main() -> gamelib::Result<()> {
    gamelib::run(Config::new("triangles", 504, 280), || Ok(draw))
}

fn draw() {
    let framework = Framework::instance();
    let angle = framework.time().as_secs_f32() / 12.0;
    let mut vram = framework.video_memory();
    let mut canvas = vram.canvas();
    canvas.clear(Color(0xFF0E_101C));
    for (left, subpixels, name) in
        [(8, 1.0, "whole pixels: it jerks"), (256, 16.0, "sixteenths: it creeps")]
    {
        let center = Vec2::new(20.0, 20.0);
        let corner = |number: usize| {
            let exact = center + Vec2::from_angle(angle + (number % 6) as f32 * TAU / 6.0) * 18.0;
            Vec2::from((exact * subpixels).round()) / subpixels
        };
        let mut small = Image::from_fn(40, 40, |_, _| Color(0xFF18_1C30));
        for number in 0..6 {
            small
                .canvas()
                .fill_triangle([center, corner(number), corner(number + 1)], COLORS[number % 2]);
        }
        canvas.blit(Sprite::new(&small).zoom(6), (left, 8));
        canvas.draw_string(left, 256, name);
    }
}
