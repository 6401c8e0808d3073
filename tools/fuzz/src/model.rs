#![no_main]

use gamelib::Image;
use gamelib::three_d::{Camera3d, Mat4, Model, Scene3d, Vec3};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // The same bytes are also the MTL file, so that one input can have faces and materials.
    let Ok(model) = Model::from_files(&[("a.obj", bytes), ("a.mtl", bytes)]) else { return };
    let mut pose = model.rest_pose();
    for animation in model.animations().iter().take(4) {
        pose = pose.blend(&animation.pose(0.4), 0.5);
    }
    let mut scene = Scene3d::new();
    scene.add_posed_model(&model, &pose, Mat4::IDENTITY);
    let center = model.bounds(&pose).center();
    Image::new(8, 8).canvas().draw_scene(&scene, &Camera3d::look_at(center + Vec3::ONE, center));
});
