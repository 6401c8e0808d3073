//! Draws a lit, textured and animated model.

use gamelib::three_d::{Camera3d, Mat4, Model, Scene3d, vec3};
use gamelib::{Color, Config, Framework};

fn main() -> gamelib::Result<()> {
    let cat = Model::decode(include_bytes!("../assets/cat.glb"))?;
    let walk = cat.animation("Walk")?;
    let camera = Camera3d::look_at(vec3(0.0, 1.1, 2.0), vec3(0.0, 0.8, 0.0));
    let draw = move || {
        let seconds = Framework::instance().time().as_secs_f32();
        let mut scene = Scene3d::new();
        scene.add_posed_model(&cat, &walk.pose(seconds), Mat4::from_rotation_y(seconds / 2.0));
        let mut vram = Framework::instance().video_memory();
        vram.canvas().clear(Color::rgb(39, 46, 74));
        vram.canvas().draw_scene(&scene, &camera);
    };
    gamelib::run(Config::new("model", 640, 480), || Ok(draw))
}
