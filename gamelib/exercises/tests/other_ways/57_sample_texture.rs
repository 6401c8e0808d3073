use crate::types_3d::*;

pub fn sample_texture(texture: &Picture, uv: Vec2) -> u32 {
    let (width, height) = (texture.width, texture.height);
    let x = (uv.x - uv.x.floor() + 1.0) * width as f32 - 0.5;
    let y = (uv.y - uv.y.floor() + 1.0) * height as f32 - 0.5;
    let pixels = [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(right, down)| {
        texture.pixels[((y as i32 + down) % height * width + (x as i32 + right) % width) as usize]
    });
    let four = Picture { pixels: pixels.into(), width: 2, height: 2 };
    0xFF00_0000 | crate::bilinear::bilinear(&four, vec2(x.fract() + 0.5, y.fract() + 0.5))
}
