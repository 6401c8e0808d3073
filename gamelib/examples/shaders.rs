//! Shows two pixel shaders on a split screen: toon shading and normal mapping.
//!
//! A lamp moves around the brick pillar. Hold Space to see both halves without their shaders.

use gamelib::three_d::{
    Camera3d, Mat4, Material, Mesh, Mipmap, Model, Pixel, PointLight, Scene3d, Shadows, Vec3, vec3,
};
use gamelib::ui::palette::{CYAN, INK, NIGHT, PAPER};
use gamelib::{Canvas, Color, Config, Framework, Key, Rect, math, ui};

const HALF_WIDTH: i32 = 400;
const HEIGHT: i32 = 480;
const LAMP: Color = Color::rgb(255, 230, 190);

/// *Toon shading* has only two levels of light, and a dark line around each shape.
fn toon(pixel: &Pixel) -> Color {
    // At the outline of a round shape, the surface turns away from the camera.
    if pixel.normal.dot(pixel.to_eye().normalize()) < 0.27 {
        return INK;
    }
    let is_in_sun = pixel.normal.dot(pixel.to_sun()) * pixel.sun_visibility > 0.2;
    let shade = Color::rgb(70, 40, 130).with_alpha(pixel.color.alpha());
    if is_in_sun { pixel.color } else { pixel.color.lerp(shade, 0.35) }
}

fn main() -> gamelib::Result<()> {
    let cat = Model::decode(include_bytes!("../assets/cat.glb"))?;
    let wave = cat.animation("Wave")?;
    let toon_cat = cat.map_materials(|name, material| match name {
        "whiskers" | "glass" | "sparkle" => material,
        _ => material.shader(toon),
    });

    // A *normal map* tilts the normal of each pixel, so a smooth surface is lit like a rough one.
    let normal_map = Mipmap::decode(include_bytes!("../assets/bricks-normal.dds"))?;
    let bricks = Mipmap::decode(include_bytes!("../assets/bricks.dds"))?;
    let smooth = Material::textured(&bricks).highlight(0.08, 30.0);
    let rough = smooth.clone();
    let rough = rough.shader(move |pixel| pixel.lit(pixel.color, pixel.mapped_normal(&normal_map)));
    let (pillar, bulb) =
        (Mesh::cylinder(0.55, 3.0, 48).repeat_texture(3.0, 3.0), Mesh::ball(0.04, 16));

    let camera = Camera3d::look_at(vec3(0.5, 1.1, 3.0), vec3(0.0, 0.8, 0.0)).fov_degrees(40.0);
    let draw = move || {
        let seconds = Framework::instance().time().as_secs_f32();
        let has_shaders = !Framework::instance().is_key_on(Key::Space);

        let mut left = Scene3d::new();
        let model = if has_shaders { &toon_cat } else { &cat };
        left.add_posed_model(model, &wave.pose(seconds), Mat4::IDENTITY);
        left.sun(vec3(0.7, -0.6, -0.7), PAPER);
        left.shadows(Shadows::new(Vec3::Y, 1.2));

        let mut right = Scene3d::new();
        let lamp = vec3(0.72 * math::sin(seconds), 1.0 + 0.4 * math::cos(seconds), 0.85);
        right.add_mesh(
            &pillar,
            if has_shaders { &rough } else { &smooth },
            Mat4::from_translation(Vec3::Y),
        );
        right.add_mesh(&bulb, &Material::new(LAMP).unlit(), Mat4::from_translation(lamp));
        right.add_light(PointLight::new(lamp, LAMP, 2.6).brightness(1.8));
        right.ambient(Color::rgb(70, 70, 100));
        right.sun(Vec3::NEG_Y, Color::BLACK);

        let mut vram = Framework::instance().video_memory();
        let mut canvas = vram.canvas();
        let half = |x| Rect::new(x, 0, HALF_WIDTH, HEIGHT);
        draw_half(&mut canvas.sub_canvas(half(0)), &left, &camera, CYAN, "Toon shading");
        draw_half(
            &mut canvas.sub_canvas(half(HALF_WIDTH)),
            &right,
            &camera,
            NIGHT,
            "Normal mapping",
        );
        ui::draw_keys(&mut canvas, &[("Space", "hold to turn the shaders off")]);
    };
    gamelib::run(Config::new("shaders", 2 * HALF_WIDTH as usize, HEIGHT as usize), || Ok(draw))
}

/// Draws a scene, and then draws its title on top of it in 2D.
fn draw_half(canvas: &mut Canvas, scene: &Scene3d, camera: &Camera3d, back: Color, title: &str) {
    canvas.clear(back);
    canvas.draw_scene(scene, camera);
    canvas.fill_rounded_rect(Rect::new(10, 10, 136, 28), 6.0, INK.with_alpha(200));
    canvas.draw_text((22, 16), title, PAPER);
}
