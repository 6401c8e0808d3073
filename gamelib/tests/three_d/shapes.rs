//! Meshes, billboards and lines.

use std::collections::BTreeMap;
use std::f32::consts::{FRAC_PI_2, PI};

use gamelib::three_d::*;
use gamelib::{Color, Filter, Image, Random, Vec2};

use crate::support::*;

const QUARTERS: [Color; 4] = [Color::RED, Color::GREEN, Color::BLUE, Color::YELLOW];

/// This material has the four [`QUARTERS`], in the order of reading.
fn quarters() -> Material {
    let image = Image::from_fn(2, 2, |x, y| QUARTERS[(y * 2 + x) as usize]);
    Material::textured(&Mipmap::new(&image).filter(Filter::Nearest)).unlit()
}

/// Returns the colours of four pixels around the centre of the screen, in the order of reading.
fn around_center(picture: &Image) -> [Color; 4] {
    [(55, 35), (65, 35), (55, 45), (65, 45)].map(|at| picture.pixel(at).unwrap())
}

#[test]
fn the_shapes_are_closed_and_face_outward_and_have_the_right_volume() {
    for (mesh, size, volume) in [
        (Mesh::cuboid(vec3(1.0, 2.0, 3.0)), vec3(1.0, 2.0, 3.0), 6.0),
        (Mesh::ball(2.0, 64), Vec3::splat(4.0), 4.0 / 3.0 * PI * 8.0),
        (Mesh::ball(2.0, 67), Vec3::splat(4.0), 4.0 / 3.0 * PI * 8.0),
        (Mesh::cylinder(2.0, 3.0, 63), vec3(4.0, 3.0, 4.0), PI * 4.0 * 3.0),
    ] {
        let (mut edges, mut sum) = (BTreeMap::new(), 0.0);
        for indices in mesh.triangles() {
            let corners = indices.map(|index| mesh.vertices()[index as usize]);
            let [a, b, c] = corners.map(|corner| corner.position);
            let front = (b - a).cross(c - a).normalize_or_zero();
            assert!(front == Vec3::ZERO || corners.iter().all(|it| it.normal.dot(front) > 0.99));
            assert!(corners.iter().all(|it| it.normal.is_normalized()));
            sum += a.dot(b.cross(c)) / 6.0;
            // In a closed mesh, each edge is used once in each direction. Adding 0 turns −0 into 0.
            let [a, b, c] = [a, b, c].map(|corner| (corner + 0.0).to_array().map(f32::to_bits));
            for (from, to) in [(a, b), (b, c), (c, a)] {
                *edges.entry((from.min(to), from.max(to))).or_insert(0) += from.cmp(&to) as i32;
            }
        }
        assert!(edges.values().all(|&balance| balance == 0), "{mesh:?} has a gap");
        assert!((sum / volume - 1.0).abs() < 0.01, "{mesh:?} has the volume {sum}");
        let Bounds { min, max } = mesh.bounds();
        assert!(min.abs_diff_eq(-size / 2.0, 0.01) && max.abs_diff_eq(size / 2.0, 0.01));
    }
}

#[test]
fn the_textures_of_the_shapes_are_upright_and_not_mirrored() {
    let (x, y, z) = (Vec3::X, Vec3::Y, Vec3::Z);
    for (mesh, sides) in [
        (Mesh::cuboid(Vec3::ONE), &[x, y, z, -x, -y, -z][..]),
        (Mesh::plane(1.0, 1.0), &[y]),
        (Mesh::ball(0.5, 16), &[z]),
        (Mesh::cylinder(0.5, 1.0, 16), &[z, y, -y]),
    ] {
        let scene = scene_of(&mesh, &quarters(), Mat4::IDENTITY);
        for &side in sides {
            let picture = draw(&scene, &Camera3d::look_at(side * 2.0, Vec3::ZERO));
            assert_eq!(around_center(&picture), QUARTERS, "{mesh:?} from {side}");
        }
    }
}

#[test]
fn a_wrong_index_is_named() {
    let error = Mesh::new([Vertex::new(Vec3::ZERO); 3], [[0, 1, 2], [0, 3, 1]]).unwrap_err();
    assert_eq!(error.to_string(), "triangle 1 uses vertex 3, but the mesh has only 3 vertices");
}

#[test]
fn empty_things_draw_nothing() {
    let (mut scene, red) = (Scene3d::new(), unlit(Color::RED));
    let camera = Camera3d::look_at(Vec3::ONE, Vec3::ZERO);
    scene.shadows(Shadows::new(Vec3::ZERO, 2.0).map_size(0));
    assert_same(&draw(&scene, &camera), &blank(SCREEN));
    let (empty, points) =
        (Mesh::new([], []).unwrap(), Mesh::new([Vertex::new(Vec3::X)], []).unwrap());
    for mesh in
        [empty, points, Mesh::ball(0.0, 0), Mesh::cylinder(0.0, 1.0, 8), Mesh::plane(0.0, 1.0)]
    {
        scene.add_mesh(&mesh, &red, Mat4::IDENTITY);
        scene.add_mesh(&mesh, &layer_counter(), Mat4::IDENTITY);
    }
    for transform in [Mat4::ZERO, Mat4::NAN, Mat4::from_scale(Vec3::ZERO)] {
        scene.add_mesh(&Mesh::ball(1.0, 8), &red, transform);
    }
    scene.add_mesh(
        &Mesh::ball(1.0, 8),
        &Material::textured(&Mipmap::new(&Image::new(0, 0))),
        Mat4::IDENTITY,
    );
    scene.add_billboard(Billboard::new(Vec3::ZERO, 0.0, 1.0), &red);
    scene.add_line(Vec3::ZERO, Vec3::ZERO, 5.0, Color::RED);
    scene.add_line(Vec3::ZERO, Vec3::X, 0.0, Color::RED);
    assert_same(&draw(&scene, &camera), &blank(SCREEN));
}

#[test]
fn a_mesh_is_drawn_when_only_a_corner_of_it_is_in_view() {
    let (random, cube) = (&mut Random::new(1), Mesh::cuboid(vec3(1.0, 6.0, 2.0)));
    let camera = Camera3d::look_at(Vec3::ZERO, Vec3::NEG_Z).range(1.0, 6.0);
    // Two distant vertices make the box of this mesh so large that it is always in view.
    let distant = [Vec3::splat(-99.0), Vec3::splat(99.0)].map(Vertex::new);
    let never_skipped = Mesh::new([cube.vertices(), &distant].concat(), cube.triangles()).unwrap();
    for _ in 0..150 {
        let transform = Mat4::from_rotation_translation(
            random_rotation(random),
            random_vector(random, 7.0) - Vec3::Z * 3.0,
        );
        let picture =
            |mesh| draw(&scene_of(mesh, &unlit(Color::RED).two_sided(), transform), &camera);
        assert!(picture(&cube) == picture(&never_skipped));
    }
}

fn draw_billboard(billboard: Billboard, camera: &Camera3d) -> Image {
    let mut scene = Scene3d::new();
    scene.add_billboard(billboard, &quarters());
    draw(&scene, camera)
}

#[test]
fn a_billboard_looks_the_same_from_every_direction() {
    let random = &mut Random::new(2);
    for _ in 0..20 {
        let camera = Camera3d::look_at(random_vector(random, 1.0).normalize() * 4.0, Vec3::ZERO);
        let camera = camera.with_up(random_vector(random, 1.0)).fov_degrees(90.0);
        // At this distance, one unit is 10 pixels long.
        assert_pixels(&draw_billboard(Billboard::new(Vec3::ZERO, 6.0, 2.0), &camera), 0, |at| {
            let is_inside = (30..90).contains(&at.x) && (30..50).contains(&at.y);
            Some(if is_inside {
                QUARTERS[(at.y / 40 * 2 + at.x / 60) as usize]
            } else {
                BACKGROUND
            })
        });
    }
}

#[test]
fn a_billboard_turns_counter_clockwise_and_a_negative_width_mirrors_it() {
    let ([a, b, c, d], camera) = (QUARTERS, Camera3d::look_at(Vec3::ONE, Vec3::ZERO));
    let turned = Billboard::new(Vec3::ZERO, 1.0, 1.0).rotation(FRAC_PI_2);
    assert_eq!(around_center(&draw_billboard(turned, &camera)), [b, d, a, c]);
    let mirrored = Billboard::new(Vec3::ZERO, -1.0, 1.0);
    assert_eq!(around_center(&draw_billboard(mirrored, &camera)), [b, a, d, c]);
}

#[test]
fn an_upright_billboard_is_a_vertical_rectangle_however_the_camera_is_tilted() {
    let standing = Mat4::from_rotation_x(FRAC_PI_2);
    let rectangle = scene_of(&Mesh::plane(2.0, 3.0), &quarters().two_sided(), standing);
    let camera = Camera3d::look_at(vec3(0.1, 3.0, 4.0), Vec3::X * 0.1);
    // The last camera has flown past the billboard, and sees its back at the bottom of the screen.
    let above = Camera3d::look_at(vec3(0.1, 4.0, -1.0), vec3(0.1, 0.0, -1.2)).fov_degrees(90.0);
    for camera in [camera, camera.with_up(vec3(1.0, 1.0, 0.0)), camera.with_up(Vec3::NEG_Y), above]
    {
        let picture = draw_billboard(Billboard::new(Vec3::ZERO, 2.0, 3.0).upright(), &camera);
        assert!(count(&picture, Color::RED) > 20, "{camera:?}");
        assert_same(&picture, &draw(&rectangle, &camera));
    }
}

/// Checks that a line covers each pixel within `width / 2` of it once. `from` must be in front of
/// the camera. `to` may be behind the camera, and then the line must leave the screen.
fn check_line(camera: &Camera3d, from: Vec3, to: Vec3, width: f32) {
    let pixel = |point| camera.to_pixel(point, SCREEN);
    let depth = |point: Vec3| (point - camera.eye()).dot(camera.forward());
    let last_seen = || from.lerp(to, (depth(from) - 0.2) / (depth(from) - depth(to)));
    let (start, end) = (pixel(from).unwrap(), pixel(to).or_else(|| pixel(last_seen())).unwrap());
    let direction = (end - start).normalized();
    for ends in [[from, to], [to, from]] {
        let mut scene = Scene3d::new();
        scene.add_line(ends[0], ends[1], width, Color::WHITE.with_alpha(100));
        assert_pixels(&draw(&scene, camera), 0, |at| {
            let offset = Vec2::from(center(at)) - start;
            let (along, across) = (offset.dot(direction), offset.cross(direction).abs());
            let outside = (across - width / 2.0).max(-along).max(along - start.distance(end));
            let color = if outside < 0.0 { Color::rgb(100, 100, 100) } else { BACKGROUND };
            (outside.abs() > 0.05).then_some(color)
        });
    }
}

#[test]
fn a_line_has_its_width_in_pixels_at_every_distance() {
    let random = &mut Random::new(3);
    for _ in 0..20 {
        let camera = Camera3d::look_at(random_vector(random, 1.0).normalize() * 4.0, Vec3::ZERO);
        let (from, to) = (random_vector(random, 2.0), random_vector(random, 2.0));
        check_line(&camera, from, to, random.float(1.0..9.0));
        check_line(&camera.orthographic(4.0), from, to, random.float(1.0..9.0));
    }
}

#[test]
fn a_line_keeps_its_width_when_it_passes_through_the_near_plane() {
    let camera = Camera3d::look_at(vec3(0.3, 1.0, 0.0), vec3(1.0, 0.0, -5.0));
    for length in [5.0, 100.0, 3000.0] {
        for x in [-2.0, 0.3, 1.0] {
            check_line(&camera, vec3(x, 0.0, -length), vec3(x, 0.0, length), 3.0);
        }
    }
    let mut behind = Scene3d::new();
    behind.add_line(vec3(-1.0, 1.0, 1.0), vec3(1.0, 1.0, 2.0), 50.0, Color::RED);
    assert_same(&draw(&behind, &camera), &blank(SCREEN));
}

#[test]
fn a_nearer_thing_hides_a_line() {
    let mut scene = scene_of(&full_screen(|x, y| (x, y)), &unlit(Color::BLUE), Mat4::IDENTITY);
    scene.add_line(vec3(10.0, -40.0, -5.0), vec3(110.0, -40.0, 5.0), 2.0, Color::RED);
    assert_pixels(&draw(&scene, &pixel_camera()), 0, |at| {
        let is_line = (60..110).contains(&at.x) && (39..41).contains(&at.y);
        Some(if is_line { Color::RED } else { Color::BLUE })
    });
}

#[test]
fn a_translucent_line_is_sorted_by_its_middle() {
    let ends = [vec3(0.0, -40.0, -10.0), vec3(120.0, -40.0, 30.0)];
    for (from, to) in [(ends[0], ends[1]), (ends[1], ends[0])] {
        let glass = unlit(Color::BLUE.with_alpha(128));
        let mut scene = scene_of(&full_screen(|x, y| (x, y)), &glass, Mat4::IDENTITY);
        scene.add_line(from, to, 2.0, Color::RED.with_alpha(128));
        assert_eq!(draw(&scene, &pixel_camera()).pixel((60, 40)), Some(Color::rgb(128, 0, 64)));
    }
}
