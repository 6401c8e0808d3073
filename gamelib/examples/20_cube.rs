//! Draws a rotating cube with a texture. Hold Space to see it without perspective correction.

use std::f32::consts::FRAC_PI_2;

use gamelib::math::{barycentric, lerp_triangle};
use gamelib::{Color, Config, Framework, Image, Key, Rect, Sprite, Vec2};

const WIDTH: usize = 400;
const HEIGHT: usize = 300;
/// We make each face by rotating the front face. These are the yaw and the pitch, in units of 90°.
const FACES: [(f32, f32); 6] = [(0., 0.), (1., 0.), (2., 0.), (3., 0.), (0., 1.), (0., 3.)];

#[derive(Clone, Copy)]
struct Corner {
    on_screen: Vec2,
    z: f32,
    texel: Vec2,
}

fn main() -> gamelib::Result<()> {
    let sheet = Image::from_dds(include_bytes!("../assets/sprites.dds"))?;
    let mut texture = sheet.cropped(Rect::new(96, 0, 32, 32));
    texture.canvas().blit(Sprite::new(&sheet).source(Rect::new(64, 0, 32, 32)), (0, 0));
    gamelib::run(Config::new("cube", WIDTH, HEIGHT), || Ok(move || draw(&texture)))
}

fn turned([x, y, z]: [f32; 3], yaw: f32, pitch: f32) -> [f32; 3] {
    let Vec2 { x, y: z } = Vec2::new(x, z).rotated(yaw);
    let Vec2 { x: y, y: z } = Vec2::new(y, z).rotated(pitch);
    [x, y, z]
}

fn draw(texture: &Image) {
    let seconds = Framework::instance().time().as_secs_f32();
    let mut vram = Framework::instance().video_memory();
    vram.fill(0xFF18_1C30);
    let mut depth = vec![f32::INFINITY; WIDTH * HEIGHT];
    for (yaw, pitch) in FACES {
        let rotate = |point| {
            turned(
                turned(point, yaw * FRAC_PI_2, pitch * FRAC_PI_2),
                0.6 * seconds,
                -0.45 * seconds,
            )
        };
        let [a, b, c, d] = [(-1.0, 1.0), (1.0, 1.0), (1.0, -1.0), (-1.0, -1.0)].map(|(x, y)| {
            let texel = Vec2::new(1.0 + x, 1.0 - y) * 16.0;
            let [x, y, z] = rotate([x, y, -1.0]);
            let (z, middle) = (z + 4.2, Vec2::new(WIDTH as f32, HEIGHT as f32) / 2.0);
            Corner { on_screen: middle + Vec2::new(x, -y) * (HEIGHT as f32 / z), z, texel }
        });
        // A face is visible only if its corners are in clockwise order on the screen.
        if (b.on_screen - a.on_screen).cross(c.on_screen - a.on_screen) > 0.0 {
            let [x, y, z] = rotate([0.0, 0.0, -1.0]);
            let light = 0.45 + 0.55 * (0.48 * x + 0.6 * y - 0.64 * z).max(0.0);
            for corners in [[a, b, c], [a, c, d]] {
                draw_triangle(vram.named("triangles"), &mut depth, corners, texture, light);
            }
        }
    }
    // Press F12 and then I to see these two buffers in the inspector.
    Framework::instance().inspect_buffer("depth", &depth, WIDTH);
    Framework::instance().inspect_image("texture", texture);
}

fn draw_triangle(
    pixels: &mut [u32],
    depth: &mut [f32],
    corners: [Corner; 3],
    texture: &Image,
    light: f32,
) {
    let is_affine = Framework::instance().is_key_on(Key::Space);
    let [a, b, c] = corners.map(|corner| corner.on_screen);
    // A negative f32 becomes 0 as a usize, so the cast clips on the left and at the top.
    let range = |a: f32, b: f32, c: f32, count: usize| {
        a.min(b).min(c) as usize..(a.max(b).max(c) as usize + 1).min(count)
    };
    for y in range(a.y, b.y, c.y, HEIGHT) {
        for x in range(a.x, b.x, c.x, WIDTH) {
            let centre = Vec2::new(x as f32 + 0.5, y as f32 + 0.5);
            let is_inside = |&(u, v): &(f32, f32)| u >= 0.0 && v >= 0.0 && u + v <= 1.0;
            let Some((u, v)) = barycentric([a, b, c], centre).filter(is_inside) else { continue };
            let z = 1.0 / lerp_triangle(corners.map(|it| 1.0 / it.z), u, v);
            let correct = lerp_triangle(corners.map(|it| it.texel / it.z), u, v) * z;
            let affine = lerp_triangle(corners.map(|it| it.texel), u, v);
            let Vec2 { x: s, y: t } = if is_affine { affine } else { correct };
            if z < depth[y * WIDTH + x] {
                let color = texture.pixel(((s as i32).min(31), (t as i32).min(31)));
                depth[y * WIDTH + x] = z;
                pixels[y * WIDTH + x] = Color::BLACK.lerp(color.unwrap_or_default(), light).0;
            }
        }
    }
}
