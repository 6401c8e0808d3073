//! Shadows, and what a pixel shader is given.

use std::f32::consts::PI;

use gamelib::three_d::*;
use gamelib::{BlendMode, Color, Filter, Image, Random};

use crate::support::*;

fn gray(share: f32) -> Color {
    Color::BLACK.lerp(Color::WHITE, share)
}

/// This camera shows 12×8 units of the floor.
fn from_above() -> Camera3d {
    Camera3d::look_at(Vec3::Y * 0.5, Vec3::ZERO).orthographic(8.0)
}

/// Makes a floor that is white in the sun and black in a shadow.
fn shadow_floor(sunlight: Vec3, shadows: Shadows) -> Scene3d {
    let material = Material::new(Color::WHITE).shader(|pixel| gray(pixel.sun_visibility));
    let mut scene = scene_of(&Mesh::plane(20.0, 20.0), &material, Mat4::IDENTITY);
    scene.sun(sunlight, Color::WHITE);
    scene.shadows(shadows);
    scene
}

#[test]
fn a_white_sun_straight_above_shows_each_color_as_it_is() {
    let image = random_image(&mut Random::new(1), 120, 80);
    let material = Material::textured(&Mipmap::new(&image).filter(Filter::Nearest));
    let mut scene = scene_of(&Mesh::plane(12.0, 8.0), &material, Mat4::IDENTITY);
    scene.ambient(Color::BLACK);
    scene.sun(Vec3::NEG_Y * 9.0, Color::WHITE);
    assert_same(&draw(&scene, &from_above()), &image);
}

#[test]
fn a_surface_does_not_shade_itself() {
    let random = &mut Random::new(2);
    for mesh in [Mesh::plane(9.0, 9.0), Mesh::cuboid(Vec3::splat(2.0)), Mesh::ball(1.5, 32)] {
        for height in [0.02, 0.1, 0.5, 1.0, 50.0] {
            let transform = Mat4::from_rotation_y(random.float(0.0..PI));
            let mut scene = scene_of(&mesh, &Material::new(Color::WHITE), transform);
            scene.sun(
                random_vector(random, 1.0).with_y(0.0).normalize().with_y(-height),
                Color::WHITE,
            );
            let camera = Camera3d::look_at(random_vector(random, 2.0).with_y(2.5), Vec3::ZERO);
            let without_shadows = draw(&scene, &camera);
            scene.shadows(Shadows::new(Vec3::ZERO, 5.0).map_size(pick(random, &[64, 333])));
            // Where a ball turns away from the sun, a flat triangle is dark a little too early.
            let tolerance = if mesh.triangles().len() > 12 { 8 } else { 0 };
            assert_pixels(&draw(&scene, &camera), tolerance, |at| without_shadows.pixel(at));
        }
    }
}

#[test]
fn shadows_do_not_tremble_when_their_centre_moves() {
    let random = &mut Random::new(3);
    let picture = |center| {
        let mut scene = shadow_floor(vec3(0.3, -1.0, 0.5), Shadows::new(center, 8.0).map_size(101));
        scene.add_mesh(&Mesh::ball(1.5, 12), &unlit(Color::RED), moved(0.0, 3.0, -1.0));
        draw(&scene, &from_above())
    };
    let first = picture(Vec3::ZERO);
    assert!(count(&first, Color::BLACK) > 500);
    for _ in 0..10 {
        assert_pixels(&picture(random_vector(random, 1.0)), 1, |at| first.pixel(at));
    }
}

#[test]
fn shadows_fill_their_radius_and_the_world_beyond_it_is_lit() {
    for size in [64, 257] {
        let middle = vec3(0.73, 0.0, -0.31);
        let mut scene = shadow_floor(Vec3::NEG_Y, Shadows::new(middle, 3.0).map_size(size));
        scene.add_mesh(&Mesh::plane(50.0, 50.0), &unlit(Color::RED), moved(0.0, 100.0, 0.0));
        assert_pixels(&draw(&scene, &from_above()), 0, |at| {
            match from_above().ray(center(at), SCREEN).at(0.5).distance(middle) {
                ..3.0 => Some(Color::BLACK),
                4.8.. => Some(Color::WHITE),
                _ => None,
            }
        });
    }
}

#[test]
fn only_the_solid_parts_of_meshes_cast_shadows() {
    let half = Image::from_fn(2, 1, |x, _| [Color::RED, Color::TRANSPARENT][x as usize]);
    let shaded_pixels = |material: Material| {
        let mut scene = shadow_floor(Vec3::NEG_Y, Shadows::new(Vec3::ZERO, 4.0).map_size(400));
        scene.add_mesh(&Mesh::plane(4.0, 2.0), &material, moved(0.0, 2.0, 0.0));
        scene.add_billboard(Billboard::new(vec3(0.0, 2.0, 2.0), 1.0, 1.0), &unlit(Color::RED));
        scene.add_line(vec3(-3.0, 2.0, -2.0), vec3(3.0, 2.0, -2.0), 9.0, Color::RED);
        count(&draw(&scene, &from_above()), Color::BLACK)
    };
    assert_eq!(shaded_pixels(unlit(Color::RED)), 40 * 20);
    assert_eq!(shaded_pixels(Material::textured(&Mipmap::new(&half))), 20 * 20);
    assert_eq!(shaded_pixels(unlit(Color::RED).without_shadow()), 0);
    assert_eq!(shaded_pixels(unlit(Color::RED.with_alpha(200))), 0);
}

#[test]
fn a_shader_that_calls_lit_looks_like_no_shader() {
    let texture = Mipmap::new(&random_image(&mut Random::new(4), 64, 64));
    let picture = |material: Material| {
        let material = material.highlight(0.6, 30.0).glow(Color::rgb(0, 40, 0));
        let mut scene = scene_of(&Mesh::cuboid(Vec3::ONE), &material, moved(0.0, 0.7, 0.0));
        scene.add_mesh(&Mesh::plane(9.0, 9.0), &material, Mat4::IDENTITY);
        scene.add_light(PointLight::new(Vec3::ONE, Color::ORANGE, 3.0).brightness(0.3));
        scene.shadows(Shadows::new(Vec3::ZERO, 2.0).map_size(128));
        scene.fog(Color::GRAY, 2.0..9.0);
        // A shader cannot return more than 255, so the lights must not be too bright.
        scene.sun(vec3(1.0, -2.0, 0.3), Color::GRAY);
        draw(&scene, &Camera3d::look_at(vec3(-2.0, 2.0, 1.0), Vec3::ZERO))
    };
    let (textured, white) = (Material::textured(&texture), Material::new(Color::WHITE));
    let expected = picture(textured.clone());
    for material in [
        textured.shader(|pixel| pixel.lit(pixel.color, pixel.normal)),
        white.shader(move |pixel| pixel.lit(pixel.sample(&texture), pixel.normal)),
    ] {
        assert_pixels(&picture(material), 1, |at| expected.pixel(at));
    }
}

#[test]
fn a_shader_knows_its_pixel_its_uv_and_the_distance_to_an_edge() {
    let material = Material::new(Color::WHITE).shader(|pixel| {
        let (x, y) = center(pixel.at);
        let to_diagonal = (2.0 * x - 3.0 * y).abs() / 13_f32.sqrt();
        let to_edge = to_diagonal.min(x).min(y).min(120.0 - x).min(80.0 - y);
        let errors = [pixel.uv.x - x, pixel.uv.y + y, pixel.edge_distance() - to_edge];
        let eye_error = pixel.to_eye() - vec3(60.0 - x, y - 40.0, 50.0);
        let is_right = Vec3::from(errors).length() + eye_error.length() < 0.01;
        if is_right { Color::GREEN } else { Color::RED }
    });
    let scene = scene_of(&full_screen(|x, y| (x, -y)), &material, Mat4::IDENTITY);
    assert_pixels(&draw(&scene, &pixel_camera()), 0, |_| Some(Color::GREEN));
}

#[test]
fn the_alpha_of_a_shader_is_used_only_by_a_translucent_material() {
    let material = Material::new(Color::WHITE).shader(|_| Color::RED.with_alpha(100));
    for (material, red) in [(material.clone(), 255), (material.mode(BlendMode::Alpha), 100)] {
        let scene = scene_of(&full_screen(|x, y| (x, y)), &material, Mat4::IDENTITY);
        assert_pixels(&draw(&scene, &pixel_camera()), 0, |_| Some(Color::rgb(red, 0, 0)));
    }
}

#[test]
fn a_normal_map_tilts_the_normal_toward_the_right_and_the_top_of_its_picture() {
    let (random, tilt) = (&mut Random::new(5), vec3(60.0, -30.0, 100.0).normalize());
    let map = Mipmap::new(&Image::from_fn(1, 1, |_, _| Color::rgb(128 + 60, 128 - 30, 128 + 100)));
    for (across, down) in [(1.0, 1.0), (-3.0, 0.5), (0.01, -2.0_f32)] {
        for mirror in [1.0, -1.0] {
            let (rotation, scale) = (random_rotation(random), vec3(2.0 * mirror, 1.0, 3.0));
            // The top of a plane's texture is toward −Z.
            let in_plane =
                vec3(tilt.x * (across * mirror).signum(), tilt.z, -tilt.y * down.signum());
            let map = map.clone();
            let material = Material::new(Color::WHITE).shader(move |pixel| {
                let is_right = pixel.mapped_normal(&map).abs_diff_eq(rotation * in_plane, 1e-3);
                if is_right { Color::GREEN } else { Color::RED }
            });
            let floor = Mesh::plane(50.0, 50.0).repeat_texture(across, down);
            let transform = Mat4::from_scale_rotation_translation(scale, rotation, Vec3::ZERO);
            let camera = Camera3d::look_at(rotation * vec3(0.3, 2.0, 0.4), Vec3::ZERO);
            assert_pixels(&draw(&scene_of(&floor, &material, transform), &camera), 0, |_| {
                Some(Color::GREEN)
            });
        }
    }
}
