//! The classic faults of clipping, seams, depth and mirrors.

use gamelib::three_d::*;
use gamelib::{BlendMode, Color, Random, Rect, Vec2};

use crate::support::*;

const ONE_LAYER: Color = Color::rgb(0, 0, 1);

fn triangle(corners: [Vec3; 3]) -> Mesh {
    Mesh::new(corners.map(Vertex::new), [[0, 1, 2]]).unwrap()
}

#[test]
fn a_triangle_covers_the_same_pixels_as_in_2d() {
    let random = &mut Random::new(1);
    for _ in 0..200 {
        // Corners on this coarse grid put many pixel centres exactly on an edge.
        let step = pick(random, &[1.0, 5.0, 20.0]);
        let corners = [(); 3].map(|()| {
            let [x, y] = [(); 2].map(|()| random.int(-1..6) as f32 * step + 0.5);
            Vec2::new(x + pick(random, &[0.0, 0.0, 0.0, 0.5, 1.0 / 256.0]), y)
        });
        let mut expected = blank(SCREEN);
        expected.canvas().fill_triangle(corners, Color::RED);
        let mesh = triangle(corners.map(|it| vec3(it.x, -it.y, 0.0)));
        let scene = scene_of(&mesh, &unlit(Color::RED).two_sided(), Mat4::IDENTITY);
        assert!(draw(&scene, &pixel_camera()) == expected, "{corners:?}");
    }
}

#[test]
fn only_a_counter_clockwise_triangle_is_drawn() {
    let [a, b, c] = [vec3(10.0, -50.0, 0.0), vec3(50.0, -50.0, 0.0), vec3(10.0, -10.0, 0.0)];
    let red_pixels = |corners| {
        let scene = scene_of(&triangle(corners), &unlit(Color::RED), Mat4::IDENTITY);
        count(&draw(&scene, &pixel_camera()), Color::RED)
    };
    assert_eq!((red_pixels([a, b, c]), red_pixels([a, c, b])), (40 * 39 / 2, 0));
}

#[test]
fn a_floor_that_passes_under_the_camera_stays_whole() {
    let random = &mut Random::new(2);
    for size in [1e2, 1e3, 1e4, 1e5, 1e6] {
        for near in [1e-4, 0.1, 0.5] {
            let eye = random_vector(random, 5.0).with_y(1.7);
            let ahead = random_vector(random, 1.0).with_y(0.0).normalize().with_y(-0.2);
            let camera = Camera3d::look_at(eye, eye + ahead).range(near, f32::INFINITY);
            let scene = scene_of(&Mesh::plane(size, size), &layer_counter(), Mat4::IDENTITY);
            assert_pixels(&draw(&scene, &camera), 0, |at| {
                let slope = camera.ray(center(at), SCREEN).direction.y;
                (!(-0.05..0.001).contains(&slope)).then_some(if slope < 0.0 {
                    ONE_LAYER
                } else {
                    BACKGROUND
                })
            });
        }
    }
}

#[test]
fn a_huge_triangle_fills_the_screen_once() {
    for size in [1e3, 1e6, 1e12] {
        let mesh =
            triangle([vec3(-size, -size, -5.0), vec3(size, -size, -5.0), vec3(0.0, size, -5.0)]);
        let scene = scene_of(&mesh, &layer_counter(), Mat4::IDENTITY);
        let picture = draw(&scene, &Camera3d::look_at(Vec3::ZERO, Vec3::NEG_Z));
        assert_pixels(&picture, 0, |_| Some(ONE_LAYER));
    }
}

#[test]
fn flat_infinite_and_nan_triangles_draw_nothing_and_do_not_harm_their_mesh() {
    let good = [vec3(-1.0, -1.0, 0.0), vec3(1.0, -1.0, 0.0), vec3(0.0, 1.0, 0.0)];
    let (camera, material) =
        (Camera3d::look_at(Vec3::Z * 3.0, Vec3::ZERO), layer_counter().two_sided());
    let expected = draw(&scene_of(&triangle(good), &material, Mat4::IDENTITY), &camera);
    assert!(count(&expected, ONE_LAYER) > 1000);

    let mut corners = vec![good[0], good[1], Vec3::NEG_Y];
    for number in [f32::NAN, f32::INFINITY, f32::NEG_INFINITY] {
        corners.extend([good[2].with_x(number), good[2].with_z(number), Vec3::splat(number)]);
    }
    for corner in corners {
        let vertices = [good[0], good[1], good[2], corner].map(Vertex::new);
        let mesh = Mesh::new(vertices, [[0, 1, 3], [0, 1, 2], [3, 3, 3]]).unwrap();
        assert!(draw(&scene_of(&mesh, &material, Mat4::IDENTITY), &camera) == expected, "{corner}");
    }
}

#[test]
fn a_triangle_with_extreme_numbers_stays_inside_its_canvas() {
    let (random, area) = (&mut Random::new(3), Rect::new(30, 20, 40, 30));
    let numbers =
        [0.0, 1.0, -1.0, 2.0, -3.0, 1e-30, 1e9, -1e20, 1e35, f32::MAX, f32::MIN, f32::NAN];
    let texture = Mipmap::new(&random_image(random, 5, 3));
    let (mut picture, material) = (blank(SCREEN), Material::textured(&texture).two_sided());
    for _ in 0..500 {
        let vertices = [(); 3].map(|()| {
            let [x, y, z, u, v, tilt] = [(); 6].map(|()| pick(random, &numbers));
            Vertex::new(vec3(x, y, z)).uv(u, v).normal(Vec3::splat(tilt))
        });
        let mesh = Mesh::new(vertices, [[0, 1, 2]]).unwrap();
        let mut scene = scene_of(&mesh, &material.clone().highlight(1.0, 20.0), Mat4::IDENTITY);
        scene.shadows(Shadows::new(Vec3::ZERO, pick(random, &numbers)).map_size(64));
        scene.fog(Color::GRAY, pick(random, &numbers)..pick(random, &numbers));
        scene.add_light(PointLight::new(vertices[0].position, Color::RED, pick(random, &numbers)));
        scene.add_line(
            vertices[0].position,
            vertices[1].position,
            pick(random, &numbers),
            Color::RED,
        );
        let camera = Camera3d::look_at(vec3(1.0, 2.0, 3.0), Vec3::ZERO);
        picture.canvas().sub_canvas(area).draw_scene(&scene, &camera);
    }
    assert_pixels(&picture, 0, |at| (!area.contains(at)).then_some(BACKGROUND));
    assert!(picture != blank(SCREEN));
}

fn closed_shapes() -> [Mesh; 4] {
    [
        Mesh::cuboid(Vec3::splat(2.0)),
        Mesh::ball(1.0, 9),
        Mesh::ball(1.0, 150),
        Mesh::cylinder(1.0, 2.0, 40),
    ]
}

#[test]
fn from_inside_a_closed_mesh_covers_each_pixel_exactly_once() {
    let (random, material) = (&mut Random::new(4), layer_counter());
    for (index, shape) in closed_shapes().iter().map(Mesh::inside_out).enumerate() {
        for _ in 0..if index == 2 { 3 } else { 25 } {
            // The walls pass close to the camera, so the planes of the view cut many triangles.
            let (eye, scale) = (random_vector(random, 0.5), pick(random, &[1.0, 300.0]));
            let camera = Camera3d::look_at(eye * scale, random_vector(random, scale))
                .fov_degrees(pick(random, &[0.5, 60.0, 150.0]))
                .range(0.001, f32::INFINITY);
            let scene = scene_of(&shape, &material, Mat4::from_scale(Vec3::splat(scale)));
            assert_pixels(&draw(&scene, &camera), 0, |_| Some(ONE_LAYER));
        }
    }
}

#[test]
fn a_mesh_that_the_near_and_far_planes_cut_has_no_cracks() {
    let random = &mut Random::new(5);
    // This floor has many triangles of different shapes, which share their edges.
    let vertices = Vec::from_iter((0..30 * 30).map(|index| {
        let corner = vec3((index % 30 - 15) as f32, 0.0, (index / 30 - 15) as f32);
        Vertex::new(corner + random_vector(random, 0.2).with_y(0.0))
    }));
    let squares = (0..29 * 30).filter(|index| index % 30 < 29);
    let triangles = squares.flat_map(|it| [[it, it + 30, it + 31], [it, it + 31, it + 1]]);
    let floor = Mesh::new(vertices, Vec::from_iter(triangles)).unwrap();
    for _ in 0..30 {
        let eye = random_vector(random, 4.0).with_y(2.0);
        let ahead = random_vector(random, 1.0).with_y(0.0).normalize().with_y(-0.6);
        let camera = Camera3d::look_at(eye, eye + ahead).range(2.5, 5.0);
        let picture = draw(&scene_of(&floor, &layer_counter(), Mat4::IDENTITY), &camera);
        assert_pixels(&picture, 0, |at| {
            let ray = camera.ray(center(at), SCREEN);
            let distance = -eye.y / ray.direction.y * ray.direction.dot(camera.forward());
            let outside = (distance - 3.75).abs() - 1.25;
            (outside.abs() > 0.005).then_some(if outside < 0.0 { ONE_LAYER } else { BACKGROUND })
        });
    }
}

#[test]
fn a_translucent_mesh_blends_its_far_side_before_its_near_side() {
    let square = |z, color| {
        let vertices = full_screen(|x, y| (x, y)).vertices().to_vec();
        vertices.into_iter().map(move |it| Vertex::new(it.position.with_z(z)).color(color))
    };
    for (red_z, expected) in [(1.0, Color::rgb(128, 0, 64)), (-1.0, Color::rgb(64, 0, 128))] {
        let vertices = Vec::from_iter(square(red_z, Color::RED).chain(square(0.0, Color::BLUE)));
        let mesh = Mesh::new(vertices, [[0, 1, 2], [0, 2, 3], [4, 5, 6], [4, 6, 7]]).unwrap();
        let scene = scene_of(&mesh, &unlit(Color::WHITE.with_alpha(128)), Mat4::IDENTITY);
        assert_pixels(&draw(&scene, &pixel_camera()), 0, |_| Some(expected));
    }
}

#[test]
fn surfaces_one_centimetre_apart_do_not_flicker_at_100_metres() {
    let random = &mut Random::new(6);
    // The two surfaces have different triangles, so their rounding errors differ too.
    let (wall, poster) = (Mesh::plane(300.0, 300.0), Mesh::cylinder(40.0, 0.0, 7));
    for case in 0..40 {
        let eye = random_vector(random, 1.0).with_y(random.float(0.3..2.0)).normalize() * 100.0;
        let turn = Mat4::from_quat(random_rotation(random));
        let camera = Camera3d::look_at(turn.transform_point3(eye), Vec3::ZERO).fov_degrees(30.0);
        let mut scene = scene_of(&poster, &unlit(Color::RED), turn * moved(0.0, 0.01, 0.0));
        let alone = count(&draw(&scene, &camera), Color::RED);
        // The wall comes later, so it would win if the depths were equal.
        scene.add_mesh(&wall, &unlit(Color::BLUE), turn);
        assert!(alone > 1000);
        assert_eq!(count(&draw(&scene, &camera), Color::RED), alone, "case {case}");
    }
}

#[test]
fn of_two_surfaces_with_equal_depths_the_later_call_wins() {
    let (ball, camera) = (Mesh::ball(1.0, 20), Camera3d::look_at(vec3(1.0, 1.0, 2.0), Vec3::ZERO));
    let solid = [BlendMode::Opaque, BlendMode::AlphaTest];
    let pairs =
        solid.into_iter().flat_map(|a| [(a, solid[0]), (a, solid[1]), (a, BlendMode::Alpha)]);
    for (first, second) in pairs.chain([(BlendMode::Alpha, BlendMode::Alpha)]) {
        let mut scene = scene_of(&ball, &unlit(Color::RED).mode(first), Mat4::IDENTITY);
        let size = count(&draw(&scene, &camera), Color::RED);
        scene.add_mesh(&ball, &unlit(Color::BLUE).mode(second), Mat4::IDENTITY);
        assert!(size > 1000);
        assert_eq!(count(&draw(&scene, &camera), Color::BLUE), size, "{first:?}, {second:?}");
    }
}

#[test]
fn a_mirrored_box_looks_like_the_box_itself() {
    let (cube, material) = (Mesh::cuboid(Vec3::ONE), Material::new(Color::WHITE));
    let camera = Camera3d::look_at(vec3(0.9, 1.1, 1.3), Vec3::ZERO);
    let scaled = |scale| draw(&scene_of(&cube, &material, Mat4::from_scale(scale)), &camera);
    for scale in [vec3(-1.0, 1.0, 1.0), vec3(1.0, -1.0, -1.0), Vec3::NEG_ONE] {
        assert_same(&scaled(scale), &scaled(Vec3::ONE));
    }
}

#[test]
fn a_ball_with_an_uneven_scale_has_the_normals_of_an_ellipsoid() {
    for radii in [vec3(55.0, 30.0, 10.0), vec3(-55.0, 35.0, 45.0)] {
        let material = unlit(Color::WHITE).shader(move |pixel| {
            let expected =
                ((pixel.position - vec3(60.0, -40.0, 0.0)) / (radii * radii)).normalize();
            if pixel.normal.dot(expected) > 0.995 { Color::GREEN } else { Color::RED }
        });
        let transform = moved(60.0, -40.0, 0.0) * Mat4::from_scale(radii);
        let picture = draw(&scene_of(&Mesh::ball(1.0, 96), &material, transform), &pixel_camera());
        assert!(count(&picture, Color::GREEN) > 5000);
        assert_eq!(count(&picture, Color::RED), 0);
    }
}
