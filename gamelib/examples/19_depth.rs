//! Draws three triangles with a depth buffer. Each triangle is in front of the next triangle.
//! The right half shows the depth buffer, where nearer pixels are brighter.

use gamelib::math::{barycentric, lerp_triangle};
use gamelib::{Color, Config, Framework, Vec2};

const SIDE: usize = 220;
const COLORS: [u32; 3] = [0xFFEF_4F5A, 0xFF6C_CF5F, 0xFF44_86F0];

fn main() -> gamelib::Result<()> {
    gamelib::run(Config::new("depth", 2 * SIDE, SIDE), || Ok(draw))
}

fn draw() {
    let angle = Framework::instance().time().as_secs_f32() / 4.0;
    let mut vram = Framework::instance().video_memory();
    vram.fill(0xFF18_1C30);
    let mut depth = vec![f32::INFINITY; SIDE * SIDE];
    for (third, color) in (0..).zip(COLORS) {
        let turn = angle + third as f32 * std::f32::consts::TAU / 3.0;
        let corners = [(-95.0, 8.0), (-85.0, 60.0), (100.0, 28.0)]
            .map(|corner| Vec2::from(corner).rotated(turn) + Vec2::new(110.0, 110.0));
        for (x, y) in (0..SIDE * SIDE).map(|index| (index % SIDE, index / SIDE)) {
            let centre = Vec2::new(x as f32 + 0.5, y as f32 + 0.5);
            let Some((u, v)) = barycentric(corners, centre) else { continue };
            let z = lerp_triangle([9.0, 9.0, 1.0], u, v);
            if u >= 0.0 && v >= 0.0 && u + v <= 1.0 && z < depth[y * SIDE + x] {
                depth[y * SIDE + x] = z;
                vram[y * 2 * SIDE + x] = color;
            }
        }
    }
    for (index, z) in depth.into_iter().enumerate() {
        let grey = Color::WHITE.lerp(Color::BLACK, z / 11.0);
        vram[index / SIDE * 2 * SIDE + SIDE + index % SIDE] = grey.0;
    }
}
