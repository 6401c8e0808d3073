//! The conversions between points, pixels and rays, and cameras with unusual numbers.

use gamelib::three_d::*;
use gamelib::{Color, Point, Random, Rect, Vec2};

use crate::support::*;

fn random_camera(random: &mut Random) -> Camera3d {
    let camera =
        Camera3d::look_at(random_vector(random, 1.0).normalize() * 5.0, random_vector(random, 1.0));
    let camera = camera.with_up(random_vector(random, 1.0));
    match random.chance(0.5) {
        true => camera.fov_degrees(random.float(20.0..120.0)),
        false => camera.orthographic(random.float(3.0..9.0)),
    }
}

#[test]
fn the_field_of_view_goes_from_the_top_of_the_screen_to_its_bottom() {
    let (camera, screen) =
        (Camera3d::look_at(Vec3::ZERO, Vec3::NEG_Z), Rect::new(10, 20, 400, 100));
    let is_at = |camera: Camera3d, point, x, y| {
        camera.to_pixel(point, screen).unwrap().distance(Vec2::new(x, y)) < 1e-3
    };
    assert!(is_at(camera.fov_degrees(90.0), vec3(3.0, 3.0, -3.0), 260.0, 20.0));
    assert!(is_at(camera.orthographic(10.0), vec3(-5.0, -5.0, -77.0), 160.0, 120.0));
    assert_eq!(camera.to_pixel(vec3(0.0, 0.0, -0.09), screen), None);
    assert_eq!(camera.to_pixel(Vec3::Z, screen), None);
}

#[test]
fn every_point_on_the_ray_of_a_pixel_appears_at_that_pixel() {
    let (random, screen) = (&mut Random::new(1), Rect::new(-30, 200, 640, 360));
    for _ in 0..500 {
        let camera = random_camera(random);
        let pixel = Vec2::new(random.float(-30.0..610.0), random.float(200.0..560.0));
        let ray = camera.ray(pixel, screen);
        assert!(ray.direction.is_normalized());
        let found = camera.to_pixel(ray.at(random.float(1.0..100.0)), screen).unwrap();
        assert!(found.distance(pixel) < 0.01, "{found:?} is not {pixel:?}");
    }
}

#[test]
fn a_surface_is_drawn_where_to_pixel_says() {
    let (random, area) = (&mut Random::new(2), Rect::new(13, 7, 100, 50));
    for _ in 0..20 {
        let camera = random_camera(random);
        let material = unlit(Color::WHITE).shader(move |pixel| {
            let expected = Vec2::from(center(pixel.at + Point::new(area.x, area.y)));
            let is_right = camera.to_pixel(pixel.position, area).unwrap().distance(expected) < 0.01;
            if is_right { Color::GREEN } else { Color::RED }
        });
        let (scene, mut picture) =
            (scene_of(&Mesh::ball(2.0, 7), &material, Mat4::IDENTITY), blank(SCREEN));
        picture.canvas().sub_canvas(area).draw_scene(&scene, &camera);
        assert!(count(&picture, Color::GREEN) > 50);
        assert_eq!(count(&picture, Color::RED), 0);
    }
}

#[test]
fn a_camera_that_looks_straight_down_has_x_to_its_right() {
    let camera = Camera3d::look_at(Vec3::Y, Vec3::ZERO);
    assert_eq!((camera.right(), camera.up()), (Vec3::X, Vec3::NEG_Z));
}

#[test]
fn a_camera_without_a_direction_or_a_near_plane_still_sees() {
    let room =
        scene_of(&Mesh::cuboid(Vec3::splat(9.0)).inside_out(), &layer_counter(), Mat4::IDENTITY);
    let camera = Camera3d::look_at(Vec3::ZERO, Vec3::X);
    for camera in [
        Camera3d::look_at(Vec3::ONE, Vec3::ONE),
        camera.with_up(Vec3::X),
        camera.with_up(Vec3::ZERO),
        camera.with_up(Vec3::NAN),
        camera.range(0.0, 100.0),
        camera.range(-1.0, f32::INFINITY),
        camera.fov_degrees(0.0),
        camera.fov_degrees(180.0).range(0.001, 100.0),
    ] {
        let picture = draw(&room, &camera);
        assert_eq!(count(&picture, Color::rgb(0, 0, 1)), picture.pixels().len(), "{camera:?}");
    }
}

#[test]
fn a_camera_with_impossible_numbers_sees_nothing() {
    let mut scene = scene_of(&Mesh::ball(1.0, 8), &unlit(Color::RED), Mat4::IDENTITY);
    scene.add_billboard(Billboard::new(Vec3::ZERO, 1.0, 1.0), &unlit(Color::RED));
    scene.add_line(Vec3::ZERO, Vec3::X, 3.0, Color::RED);
    let camera = Camera3d::look_at(Vec3::Z * 3.0, Vec3::ZERO);
    for camera in [
        camera.moved_to(Vec3::NAN),
        camera.moved_to(Vec3::INFINITY),
        camera.fov_degrees(f32::NAN),
        camera.orthographic(0.0),
        camera.orthographic(f32::NAN),
        camera.range(3.0, 3.0),
        camera.range(9.0, 1.0),
        camera.orthographic(4.0).range(9.0, 1.0),
        camera.range(1.0, f32::NAN),
    ] {
        assert!(draw(&scene, &camera) == blank(SCREEN), "{camera:?}");
    }
}
