//! Draws a scene with GameLib, as a game would: it makes a new `Scene3d` in every frame.

use gamelib::three_d::{Material, Mipmap, Scene3d};
use gamelib::{BlendMode, Canvas};

use crate::scenes::{AMBIENT, BACKGROUND, HEIGHT, SUN, SUN_DIRECTION, Scene, WIDTH, camera};
use crate::timing::Contestant;

pub fn contestant(scene: &Scene, threads: usize) -> Contestant<'_> {
    let texture = Mipmap::from_levels(scene.levels.clone()).expect("each level is half as large");
    let material = Material::textured(&texture.filter(scene.filter)).mode(scene.mode);
    let material = if scene.mode == BlendMode::AlphaTest { material.two_sided() } else { material };
    Contestant::new("gamelib", vec![0; WIDTH * HEIGHT], move |pixels| {
        let mut frame = Scene3d::new();
        frame.threads(threads);
        frame.sun(SUN_DIRECTION, SUN);
        frame.ambient(AMBIENT);
        for &(mesh, transform) in &scene.calls {
            frame.add_mesh(&scene.meshes[mesh], &material, transform);
        }
        for billboard in scene.billboards() {
            frame.add_billboard(billboard, &material);
        }
        let mut canvas = Canvas::new(pixels, WIDTH);
        canvas.clear(BACKGROUND);
        canvas.draw_scene(&frame, &camera());
    })
}
