//! Draws a whole scene: a sky, fog, the evening sun with shadows, lamps, and animated models.
//!
//! The left and right arrow keys move the camera.

use std::f32::consts::{FRAC_PI_2, TAU};
use std::time::Duration;

use gamelib::three_d::{
    Billboard, Camera3d, Mat4, Material, Mesh, Mipmap, Model, PointLight, Quat, Scene3d, Shadows,
    Sky, Vec3, vec3,
};
use gamelib::ui::palette::{BLUE, BROWN, DUSK, FOREST, GREEN, ORANGE, PAPER, RED, SAND};
use gamelib::{BlendMode, Color, Config, Filter, Framework, Image, Key, Random, Sprite, Vec2};

const WIDTH: usize = 880;
const HEIGHT: usize = 440;
const HAZE: Color = Color::rgb(255, 200, 160);
const FLAME: Color = Color::rgb(255, 205, 120);

fn main() -> gamelib::Result<()> {
    let courtyard = courtyard()?;
    let cat = Model::decode(include_bytes!("../assets/cat.glb"))?;
    let (idle, walk, wave) =
        (cat.animation("Idle")?, cat.animation("Walk")?, cat.animation("Wave")?);
    let [blue_cat, red_cat, green_cat] = [BLUE, RED, GREEN].map(|color| {
        cat.map_materials(|name, it| if name == "trim" { it.color(color) } else { it })
    });
    // We draw the scene twice as large and then shrink it. This *supersampling* smooths the edges.
    let mut large = Image::new(2 * WIDTH, 2 * HEIGHT);
    let mut angle = 0.0;
    let draw = move || {
        let framework = Framework::instance();
        let (seconds, is_on) = (framework.time().as_secs_f32(), |key| framework.is_key_on(key));
        angle += (f32::from(is_on(Key::Right)) - f32::from(is_on(Key::Left))) * framework.dt();
        let eye = Quat::from_rotation_y(angle) * vec3(0.9, 1.45, 5.6);
        let camera = Camera3d::look_at(eye, vec3(0.0, 1.05, 0.0)).fov_degrees(36.0);

        let mut scene = courtyard.clone();
        let at =
            |x, z, angle| Mat4::from_translation(vec3(x, 0.0, z)) * Mat4::from_rotation_y(angle);
        scene.add_posed_model(&blue_cat, &wave.pose(seconds), at(0.25, 1.7, 0.0));
        scene.add_posed_model(&green_cat, &idle.pose(seconds), at(2.0, -0.6, -0.6));
        let circle = at(-1.6, -0.9, 0.7 * seconds - 1.4) * at(0.0, 0.9, FRAC_PI_2);
        scene.add_posed_model(&red_cat, &walk.pose(seconds), circle);

        large.canvas().draw_scene(&scene, &camera);
        let picture = Sprite::new(&large).mode(BlendMode::Opaque).filter(Filter::Bilinear);
        framework.video_memory().canvas().blit_stretched(picture, framework.bounds());
    };
    let config = Config::new("courtyard", WIDTH, HEIGHT).variable_step(Duration::from_millis(100));
    gamelib::run(config, || Ok(draw))
}

/// Returns the things that do not move.
fn courtyard() -> gamelib::Result<Scene3d> {
    let mut scene = Scene3d::new();
    scene.sky(&Sky::gradient(Color::rgb(0, 30, 170), HAZE, HAZE));
    scene.fog(HAZE, 8.0..45.0);
    scene.ambient(Color::rgb(135, 130, 170));
    scene.sun(vec3(0.7, -0.5, -0.7), Color::rgb(255, 220, 170));
    scene.shadows(Shadows::new(Vec3::ZERO, 7.0).map_size(2048));

    let at = |x, y, z| Mat4::from_translation(vec3(x, y, z));
    let tiles =
        Image::from_fn(128, 128, |x, y| match (x % 64 < 2 || y % 64 < 2, x / 64 == y / 64) {
            (true, _) => SAND.lerp(DUSK, 0.4),
            (false, is_light) => SAND.lerp(PAPER, if is_light { 0.5 } else { 0.25 }),
        });
    let floor = Mesh::plane(18.0, 12.0).repeat_texture(12.0, 8.0);
    scene.add_mesh(&floor, &Material::textured(&Mipmap::new(&tiles)), at(0.0, 0.0, 2.5));
    scene.add_mesh(&Mesh::plane(120.0, 120.0), &Material::new(GREEN), at(0.0, -0.02, 0.0));

    let bricks = Material::textured(&Mipmap::decode(include_bytes!("../assets/bricks.dds"))?);
    let stone = Material::new(PAPER);
    let (block, cap) = (Mesh::cuboid(Vec3::splat(0.7)), Mesh::cuboid(vec3(0.86, 0.1, 0.86)));
    let glow = Image::from_fn(64, 64, |x, y| {
        let nearness = (1.0 - Vec2::new(x as f32 - 31.5, y as f32 - 31.5).length() / 32.0).max(0.0);
        ORANGE.with_alpha((255.0 * nearness * nearness) as u8)
    });
    let glow = Material::textured(&Mipmap::new(&glow)).mode(BlendMode::Additive).unlit();
    for column in -12..=12_i32 {
        let (x, is_pillar) = (0.7 * column as f32, column.abs() % 4 == 2);
        let height = if is_pillar { 3 } else { i32::from(column.abs() > 2) };
        for level in 0..height {
            scene.add_mesh(&block, &bricks, at(x, 0.7 * level as f32 + 0.35, -3.2));
        }
        let top = 0.7 * height as f32;
        scene.add_mesh(&cap, &stone, at(x, top + 0.05, -3.2));
        if is_pillar {
            let lamp = vec3(x, top + 0.3, -3.2);
            scene.add_mesh(&Mesh::ball(0.2, 24), &stone.clone().glow(FLAME), at(x, lamp.y, lamp.z));
            scene.add_billboard(Billboard::new(lamp, 1.8, 1.8), &glow);
            scene.add_light(PointLight::new(lamp + Vec3::Z * 0.8, FLAME, 2.0));
        }
    }

    let (trunk, crown, mut random) =
        (Mesh::cylinder(0.12, 2.0, 12), Mesh::ball(1.0, 24), Random::new(3));
    for tree in 0..70 {
        let turn = Quat::from_rotation_y(tree as f32 / 70.0 * TAU);
        let place = Mat4::from_translation(turn * Vec3::Z * random.float(12.0..32.0));
        let leaves = Material::new(FOREST.lerp(GREEN, random.float(0.0..0.8)));
        let radius = random.float(0.7..1.2);
        let shape = Mat4::from_scale(vec3(radius, 1.25 * radius, radius));
        scene.add_mesh(&trunk, &Material::new(BROWN), place * at(0.0, 1.0, 0.0));
        scene.add_mesh(&crown, &leaves, place * at(0.0, 0.8 + 1.25 * radius, 0.0) * shape);
    }
    Ok(scene)
}
