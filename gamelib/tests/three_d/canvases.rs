//! Parts of a canvas, offscreen images, threads, and shaders that do unusual things.

use std::collections::HashSet;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use gamelib::three_d::*;
use gamelib::{Canvas, Color, Image, Point, Random, Rect};

use crate::support::*;

/// This scene has no sky, so some pixels keep their old colour.
fn busy_scene() -> (Scene3d, Camera3d) {
    let texture = Mipmap::new(&random_image(&mut Random::new(1), 20, 20));
    let mut scene =
        scene_of(&Mesh::plane(8.0, 8.0), &Material::textured(&texture), moved(0.0, -1.0, 0.0));
    scene.add_mesh(
        &Mesh::ball(1.0, 80),
        &Material::new(Color::RED).highlight(0.5, 20.0),
        Mat4::IDENTITY,
    );
    scene.add_billboard(Billboard::new(Vec3::ONE, 2.0, 2.0), &unlit(Color::CYAN.with_alpha(90)));
    scene.add_line(Vec3::ZERO, vec3(-3.0, 1.0, 1.0), 2.0, Color::YELLOW);
    scene.shadows(Shadows::new(Vec3::ZERO, 3.0).map_size(100));
    (scene, Camera3d::look_at(vec3(1.0, 1.0, 3.5), Vec3::ZERO))
}

#[test]
fn a_sub_canvas_shows_the_whole_picture_and_no_other_pixel_changes() {
    let (scene, camera) = busy_scene();
    let expected = draw(&scene, &camera);
    for corner in [Point::new(37, 21), Point::new(-50, -3), Point::new(101, 77), Point::new(999, 0)]
    {
        let mut picture = blank(Rect::new(0, 0, 171, 111));
        picture.canvas().sub_canvas(SCREEN.moved(corner)).draw_scene(&scene, &camera);
        assert_pixels(&picture, 0, |at| expected.pixel(at - corner).or(Some(BACKGROUND)));
    }
}

#[test]
fn clipping_cuts_the_picture_and_translating_moves_it() {
    let ((scene, camera), area) = (busy_scene(), Rect::new(33, 9, 67, 65));
    let (expected, mut picture) = (draw(&scene, &camera), blank(SCREEN));
    picture.canvas().clipped(area).translated((40, -7)).draw_scene(&scene, &camera);
    assert_pixels(&picture, 0, |at| {
        expected.pixel(at - Point::new(40, -7)).filter(|_| area.contains(at)).or(Some(BACKGROUND))
    });
}

#[test]
fn bands_and_threads_do_not_change_the_picture() {
    let (mut scene, camera) = busy_scene();
    let expected = draw(&scene, &camera);
    for count in [0, 1, 2, 7] {
        scene.threads(count);
        assert_same(&draw(&scene, &camera), &expected);
        let [mut in_bands, mut in_parallel] = [blank(SCREEN), blank(SCREEN)];
        for mut band in in_bands.canvas().split_bands(count + 1) {
            band.draw_scene(&scene, &camera);
        }
        in_parallel.canvas().in_parallel(count + 1, |band| band.draw_scene(&scene, &camera));
        assert_same(&in_bands, &expected);
        assert_same(&in_parallel, &expected);
    }
}

#[test]
fn an_offscreen_picture_can_be_drawn_over_any_background() {
    let ((scene, camera), mut offscreen) = (busy_scene(), Image::new(120, 80));
    offscreen.canvas().draw_scene(&scene, &camera);
    assert!(count(&offscreen, Color::TRANSPARENT) > 100);
    assert!(count(&offscreen, Color::CYAN.with_alpha(90)) > 100);

    let mut direct = random_image(&mut Random::new(2), 120, 80);
    let mut copied = direct.clone();
    Canvas::new(direct.pixels_mut(), 120).draw_scene(&scene, &camera);
    copied.canvas().blit(&offscreen, (0, 0));
    assert_same(&copied, &direct);
}

#[test]
fn a_scene_does_not_remember_the_depths_or_the_shadows_of_the_scene_before() {
    let (scene, camera) = busy_scene();
    let expected = draw(&scene, &camera);
    let mut roof = scene_of(&Mesh::cuboid(Vec3::splat(4.0)), &unlit(BACKGROUND), Mat4::IDENTITY);
    roof.shadows(Shadows::new(Vec3::ZERO, 3.0).map_size(100));
    let mut picture = draw(&roof, &camera);
    picture.canvas().draw_scene(&scene, &camera);
    assert_same(&picture, &expected);
}

#[test]
fn canvases_of_extreme_sizes_draw_their_visible_pixels_or_nothing() {
    let room = scene_of(&Mesh::ball(9.0, 8).inside_out(), &unlit(Color::RED), Mat4::IDENTITY);
    let camera = Camera3d::look_at(Vec3::ZERO, Vec3::ONE).orthographic(1e-3);
    for (area, red_pixels) in [
        (Rect::new(5, 5, 1, 1), 1),
        (Rect::new(5, 5, 0, 9), 0),
        (Rect::new(-16_380, 5, 16_384, 2), 8),
        (Rect::new(-16_380, -16_381, 16_384, 16_384), 12),
        (Rect::new(0, 0, i32::MAX, i32::MAX), 0),
    ] {
        let mut picture = blank(SCREEN);
        picture.canvas().sub_canvas(area).draw_scene(&room, &camera);
        assert_eq!(count(&picture, Color::RED), red_pixels, "{area:?}");
    }
}

fn shaded_screen(shader: impl Fn(&Pixel) -> Color + Send + Sync + 'static) -> Scene3d {
    scene_of(
        &full_screen(|x, y| (x, y)),
        &Material::new(Color::WHITE).shader(shader),
        Mat4::IDENTITY,
    )
}

/// Checks how many different threads call a shader. The picture has four tiles, so at most four
/// threads get work. The plain version uses one thread.
pub fn assert_drawing_threads(setting: Option<usize>, expected: usize) {
    let expected = if gamelib::kernel_set().unwrap() == "plain" { 1 } else { expected.min(4) };
    let threads = Arc::new(Mutex::new(HashSet::new()));
    let (seen, deadline) = (threads.clone(), Instant::now() + Duration::from_secs(60));
    let mut scene = shaded_screen(move |_| {
        seen.lock().unwrap().insert(thread::current().id());
        // Each thread waits for the others, so that one thread cannot take all the tiles.
        while seen.lock().unwrap().len() < expected && Instant::now() < deadline {
            thread::sleep(Duration::from_millis(1));
        }
        Color::RED
    });
    if let Some(count) = setting {
        scene.threads(count);
    }
    draw(&scene, &pixel_camera());
    assert_eq!(threads.lock().unwrap().len(), expected);
}

#[test]
fn a_scene_uses_as_many_threads_as_it_is_given() {
    assert_drawing_threads(Some(1), 1);
    assert_drawing_threads(Some(2), 2);
}

#[test]
fn the_panic_of_a_shader_reaches_the_game_and_the_next_scene_is_right() {
    let (scene, camera) = busy_scene();
    let expected = draw(&scene, &camera);
    for threads in [1, 3] {
        let mut broken =
            shaded_screen(|pixel| if pixel.at.x > 70 { panic!("a bug") } else { Color::RED });
        broken.threads(threads);
        let panic = catch_unwind(AssertUnwindSafe(|| draw(&broken, &pixel_camera()))).unwrap_err();
        assert_eq!(panic.downcast_ref(), Some(&"a bug"));
        assert_same(&draw(&scene, &camera), &expected);
    }
}

#[test]
fn a_shader_can_draw_another_scene() {
    let (mut inner, camera) = busy_scene();
    inner.threads(3);
    let expected = draw(&inner, &camera);
    let is_chosen = |at: Point| at.x % 50 == 15 && at.y % 40 == 30;
    let mut outer = shaded_screen(move |pixel| match is_chosen(pixel.at) {
        true => draw(&inner, &camera).pixel(pixel.at).unwrap(),
        false => Color::BLUE,
    });
    outer.threads(3);
    assert_pixels(&draw(&outer, &pixel_camera()), 0, |at| {
        if is_chosen(at) { expected.pixel(at) } else { Some(Color::BLUE) }
    });
}
