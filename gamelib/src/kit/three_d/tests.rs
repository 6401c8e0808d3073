use std::f32::consts::{FRAC_PI_2, PI};

use glam::{Mat4, Vec3, vec3};

use super::geometry::{Triangle, cast_ray, shortest_way_from};
use super::*;
use crate::math::{Rect, Vec2, cos, tan};
use crate::three_d::{Camera3d, Material, Mesh, Ray, Scene3d};
use crate::{Color, Image, Random};

const DT: f32 = 1.0 / 60.0;

fn point(random: &mut Random, reach: f32) -> Vec3 {
    Vec3::from_array([0; 3].map(|_| random.float(-reach..reach)))
}

fn triangle(random: &mut Random, reach: f32) -> Triangle {
    let center = point(random, reach);
    [0; 3].map(|_| center + point(random, 1.5))
}

/// A floor at the height 0, with boxes. Each box has a centre and a size.
fn floor_with(boxes: &[(Vec3, Vec3)]) -> CollisionMesh {
    let (cube, floor) = (Mesh::cuboid(Vec3::ONE), Mesh::plane(200.0, 200.0));
    let placed = |&(center, size)| (&cube, Mat4::from_translation(center) * Mat4::from_scale(size));
    CollisionMesh::from_meshes(boxes.iter().map(placed).chain([(&floor, Mat4::IDENTITY)]))
}

/// A floor, and a slope that rises toward +X from `x = 0`.
fn slope(degrees: f32) -> CollisionMesh {
    let plane = Mesh::plane(200.0, 200.0);
    let tilted = Mat4::from_rotation_z(degrees.to_radians());
    CollisionMesh::from_meshes([(&plane, Mat4::IDENTITY), (&plane, tilted)])
}

fn person(x: f32, y: f32) -> Capsule {
    Capsule::new(vec3(x, y, 0.0), 0.4, 1.8)
}

fn walk(capsule: &mut Capsule, walls: &CollisionMesh, velocity: Vec3, frames: usize) {
    for _ in 0..frames {
        capsule.velocity = velocity.with_y(capsule.velocity.y - 10.0 * DT);
        capsule.advance(walls, DT);
    }
}

#[test]
fn the_way_from_a_triangle_to_a_segment_is_as_short_as_the_best_of_many_samples() {
    let mut random = Random::new(1);
    for _ in 0..100 {
        let ([a, b, c], ends) =
            (triangle(&mut random, 1.0), [0; 2].map(|_| point(&mut random, 3.0)));
        if cast_ray(ends[0], ends[1] - ends[0], [a, b, c]).is_some_and(|it| it.time <= 1.0) {
            continue;
        }
        let shares = || (0..=30).map(|step| step as f32 / 30.0);
        let on_face = shares().flat_map(|u| shares().map(move |v| a.lerp(b, u).lerp(c, v)));
        let distances =
            on_face.flat_map(|it| shares().map(move |t| it.distance(ends[0].lerp(ends[1], t))));
        let (sampled, found) =
            (distances.fold(f32::MAX, f32::min), shortest_way_from([a, b, c], ends).length());
        assert!(found <= sampled + 1e-4 && found > sampled - 0.15, "{found} {sampled}");
    }
}

#[test]
fn the_tree_finds_the_same_triangle_as_a_loop_over_all_of_them() {
    let mut random = Random::new(2);
    let triangles = Vec::from_iter((0..300).map(|_| triangle(&mut random, 8.0)));
    let (walls, mut hits) = (CollisionMesh::new(triangles.clone()), 0);
    for index in 0..600 {
        let direction = [point(&mut random, 1.0), Vec3::X, Vec3::NEG_Y][index % 3];
        let ray = Ray { origin: point(&mut random, 8.0), direction };
        let unit = direction.try_normalize().unwrap();
        let times = triangles.iter().filter_map(|&it| Some(cast_ray(ray.origin, unit, it)?.time));
        let nearest = times.filter(|&time| time <= 9.0).reduce(f32::min);
        assert_eq!(walls.cast_ray(ray, 9.0).map(|hit| hit.distance), nearest);
        hits += usize::from(nearest.is_some());
    }
    assert!((100..500).contains(&hits), "{hits}");
}

#[test]
fn no_ray_leaves_a_ball_through_a_corner_or_an_edge() {
    let ball = Mesh::ball(2.0, 24);
    let walls = CollisionMesh::from_meshes([(&ball, Mat4::IDENTITY)]);
    for corners in ball.triangles() {
        let [a, b, _] = corners.map(|index| ball.vertices()[index as usize].position);
        for direction in [a, a.midpoint(b)] {
            let hit = walls.cast_ray(Ray { origin: Vec3::ZERO, direction }, f32::INFINITY).unwrap();
            assert!(
                (hit.distance - direction.length()).abs() < 1e-4 && hit.normal.dot(direction) < 0.0
            );
        }
    }
}

#[test]
fn broken_triangles_and_broken_velocities_do_no_harm() {
    let walls =
        CollisionMesh::new([[Vec3::NAN; 3], [Vec3::X; 3], [Vec3::X, Vec3::Y, Vec3::INFINITY]]);
    assert_eq!(walls.cast_line(Vec3::ZERO, Vec3::ONE), None);
    assert_eq!(floor_with(&[]).cast_line(Vec3::ZERO, Vec3::ZERO), None);
    for velocity in [Vec3::NAN, Vec3::INFINITY, Vec3::MAX] {
        let mut capsule = person(0.0, 1.0);
        capsule.velocity = velocity;
        capsule.advance(&floor_with(&[]), DT);
        assert_eq!(capsule, person(0.0, 1.0));
    }
}

#[test]
fn a_capsule_keeps_its_speed_along_a_wall() {
    let (walls, mut capsule) =
        (floor_with(&[(vec3(2.0, 1.0, 0.0), vec3(2.0, 9.0, 90.0))]), person(0.0, 0.0));
    walk(&mut capsule, &walls, vec3(3.0, 0.0, 4.0), 120);
    assert!(capsule.position.abs_diff_eq(vec3(0.6, 0.0, 8.0), 0.01), "{capsule:?}");
    assert!(capsule.velocity.abs_diff_eq(vec3(0.0, 0.0, 4.0), 1e-3) && capsule.is_on_ground());
}

#[test]
fn a_capsule_stands_still_on_a_slope_and_stays_on_it_going_up_and_down() {
    let (walls, mut capsule) = (slope(40.0), person(-2.0, 0.0));
    walk(&mut capsule, &walls, Vec3::X * 6.0, 120);
    let (start, angle) = (capsule.position, 40_f32.to_radians());
    let height = start.x * tan(angle) + 0.4 * (1.0 / cos(angle) - 1.0);
    assert!(start.x > 5.0 && (start.y - height).abs() < 0.01, "{start}");
    walk(&mut capsule, &walls, Vec3::ZERO, 600);
    assert!(capsule.position.abs_diff_eq(start, 1e-3));
    for _ in 0..120 {
        walk(&mut capsule, &walls, Vec3::X * -6.0, 1);
        assert!(capsule.is_on_ground());
    }
}

#[test]
fn a_capsule_cannot_climb_a_steep_slope_and_slides_down_it() {
    let (walls, mut climber, mut faller) = (slope(55.0), person(-2.0, 0.0), person(3.0, 6.0));
    walk(&mut climber, &walls, Vec3::X * 6.0, 300);
    walk(&mut faller, &walls, Vec3::ZERO, 300);
    assert!(climber.position.y < 0.01 && faller.position.y < 0.01, "{climber:?} {faller:?}");
}

#[test]
fn a_capsule_climbs_a_third_of_its_radius_but_not_its_radius() {
    for (height, climbs) in [(0.4 / 3.0, true), (0.4, false)] {
        let walls = floor_with(&[(vec3(6.0, 0.0, 0.0), vec3(10.0, 2.0 * height, 10.0))]);
        let mut capsule = person(0.0, 0.0);
        walk(&mut capsule, &walls, Vec3::X * 3.0, 90);
        assert_eq!(capsule.position.x > 2.0, climbs, "{capsule:?}");
    }
}

#[test]
fn a_ceiling_ends_a_jump() {
    let (walls, mut capsule) =
        (floor_with(&[(Vec3::Y * 3.0, vec3(9.0, 1.0, 9.0))]), person(0.0, 0.0));
    capsule.velocity.y = 100.0;
    capsule.advance(&walls, DT);
    assert!(
        (capsule.position.y - 0.7).abs() < 0.01
            && capsule.velocity.y == 0.0
            && !capsule.is_on_ground()
    );
}

#[test]
fn a_capsule_that_pushes_and_jumps_under_an_overhang_stays_above_the_floor() {
    for underside in [1.45, 1.6, 1.7, 1.77] {
        let walls = floor_with(&[(vec3(5.0, underside + 15.0, 0.0), vec3(8.0, 30.0, 9.0))]);
        let mut capsule = person(0.0, 0.0);
        for frame in 0..300 {
            capsule.velocity = vec3(9.0, if frame % 2 == 0 { 5.0 } else { -0.2 }, 0.0);
            capsule.advance(&walls, DT);
            assert!(capsule.position.y >= 0.0 && capsule.position.x < 1.0, "{capsule:?}");
        }
    }
}

/// A closed room whose half size is 5, with loose triangles. No triangle is near the centre.
fn cluttered_room(random: &mut Random) -> (CollisionMesh, Vec<Triangle>) {
    let room = Mesh::cuboid(Vec3::splat(10.0));
    let corner = |index: u32| room.vertices()[index as usize].position;
    let mut triangles = Vec::from_iter((0..30).map(|_| triangle(random, 5.0)));
    triangles.retain(|&it| shortest_way_from(it, [Vec3::ZERO; 2]).length() > 2.0);
    triangles.extend(room.triangles().iter().map(|it| it.map(corner)));
    (CollisionMesh::new(triangles.clone()), triangles)
}

fn distance_to_nearest(triangles: &[Triangle], point: Vec3) -> f32 {
    triangles.iter().map(|&it| shortest_way_from(it, [point; 2]).length()).fold(f32::MAX, f32::min)
}

#[test]
fn no_speed_takes_a_ball_or_a_capsule_into_a_triangle_or_out_of_a_room() {
    let mut random = Random::new(3);
    for height in [0.0, 1.8].repeat(5) {
        let (walls, triangles) = cluttered_room(&mut random);
        let mut capsule = Capsule::new(Vec3::ZERO, 0.4, height);
        for speed in [3.0, 30.0, 3000.0, 100_000.0].repeat(100) {
            capsule.velocity = point(&mut random, speed);
            capsule.advance(&walls, DT);
            let center = capsule.center();
            assert!(
                center.abs().max_element() < 5.0 && distance_to_nearest(&triangles, center) > 0.39
            );
        }
    }
}

#[test]
fn a_following_camera_stays_out_of_the_walls_and_keeps_a_point_in_view() {
    let mut random = Random::new(4);
    let (walls, triangles) = cluttered_room(&mut random);
    let (mut follow, mut heading) =
        (FollowCamera::new(vec3(1.0, 1.0, 4.0), 0.1), Heading::default());
    let mut hero = Capsule::new(Vec3::ZERO, 0.4, 1.8);
    for frame in 0..2000 {
        if frame % 30 == 0 {
            hero.velocity = point(&mut random, 9.0);
            heading = Heading::along(point(&mut random, 1.0));
        }
        let enemy = point(&mut random, 5.0);
        hero.advance(&walls, DT);
        follow.update(hero.center(), heading, &walls, DT);
        follow.keep_in_view(enemy, 0.4);
        let camera = follow.camera();
        assert!(distance_to_nearest(&triangles, camera.eye()) > 0.29);
        assert_eq!(walls.cast_line(hero.center(), camera.eye()), None);
        assert!((enemy - camera.eye()).normalize().dot(camera.forward()) > cos(0.401));
    }
}

#[test]
fn a_following_camera_catches_up_gradually() {
    let (mut follow, walls) = (FollowCamera::new(Vec3::Z * 4.0, 0.25), CollisionMesh::default());
    follow.update(Vec3::ZERO, Heading::default(), &walls, DT);
    for frame in 1..60 {
        follow.update(Vec3::X, Heading::default(), &walls, DT);
        // Each frame closes dt / (lag + dt) of the distance, which is 1/16.
        let left = (15.0_f32 / 16.0).powi(frame);
        assert!(follow.camera().eye().abs_diff_eq(vec3(1.0 - left, 0.0, 4.0), 1e-4));
    }
}

#[test]
fn a_following_camera_looks_over_a_low_wall_and_swings_aside_in_front_of_a_high_wall() {
    let eye_with = |height: f32| {
        let walls = floor_with(&[(vec3(0.0, 0.0, 3.0), vec3(20.0, 2.0 * height, 1.0))]);
        let mut follow = FollowCamera::new(Vec3::Z * 8.0, 0.1);
        (0..200).for_each(|_| follow.update(Vec3::Y, Heading::default(), &walls, DT));
        follow.camera().eye()
    };
    assert!(
        eye_with(1.5).z > 3.5 && eye_with(1.5).y > 1.5 && eye_with(1.5).x == 0.0,
        "{}",
        eye_with(1.5)
    );
    assert!(eye_with(20.0).z < 2.21 && eye_with(20.0).x.abs() > 2.0, "{}", eye_with(20.0));
}

#[test]
fn an_orbiting_camera_looks_at_its_target_from_in_front_of_a_wall() {
    let heading = Heading { yaw: FRAC_PI_2, pitch: 0.0 };
    let orbit = OrbitCamera { target: Vec3::Y, distance: 6.0, heading };
    let wall = floor_with(&[(vec3(4.0, 0.0, 0.0), vec3(2.0, 9.0, 9.0))]);
    for (walls, x) in [(floor_with(&[]), 6.0), (wall, 2.7)] {
        let camera = orbit.camera(&walls);
        assert!(camera.eye().abs_diff_eq(vec3(x, 1.0, 0.0), 1e-3));
        assert!(
            camera
                .to_pixel(Vec3::Y, Rect::new(0, 0, 100, 100))
                .unwrap()
                .distance(Vec2::new(50.0, 50.0))
                < 0.01
        );
    }
}

#[test]
fn a_narrow_screen_keeps_its_width_of_view_and_a_wide_screen_its_height() {
    for (screen, point, pixel) in [
        (Rect::new(0, 0, 100, 300), Vec3::X, Vec2::new(100.0, 150.0)),
        (Rect::new(0, 0, 300, 100), Vec3::Y, Vec2::new(150.0, 0.0)),
    ] {
        let camera =
            Camera3d::look_at(Vec3::Z, Vec3::ZERO).fov_at_least(Vec2::new(90.0, 90.0), screen);
        assert!(camera.to_pixel(point, screen).unwrap().distance(pixel) < 0.01);
    }
}

#[test]
fn a_mouse_that_moves_right_turns_right_and_the_short_way_crosses_the_back() {
    let mut view = FirstPersonCamera::new(1.5);
    view.heading = view.heading.turned(Vec2::new(FRAC_PI_2, 0.0));
    let camera = view.camera(Vec3::Z);
    assert!(camera.forward().abs_diff_eq(Vec3::X, 1e-6) && camera.eye() == vec3(0.0, 1.5, 1.0));
    assert!(view.heading.on_ground(Vec2::new(1.0, -2.0)).abs_diff_eq(vec3(2.0, 0.0, 1.0), 1e-6));
    assert!(view.heading.turned(Vec2::new(0.0, 9.0)).forward().x > 0.0);

    let [left, right] = [3.0, -3.0].map(|yaw| Heading { yaw, pitch: 0.0 });
    assert!((left.turn_to(right).x - (6.0 - 2.0 * PI)).abs() < 1e-5);
    assert!(
        Heading::along(vec3(2.0, 3.0, 6.0)).forward().abs_diff_eq(vec3(2.0, 3.0, 6.0) / 7.0, 1e-6)
    );
}

#[test]
fn a_particle_moves_grows_and_ends_and_it_is_hidden_near_the_camera() {
    let mut particles = Particles3d::new();
    let particle = Particle3d::new(&Material::new(Color::WHITE).unlit(), Vec3::ZERO, 1.0);
    particles.add(particle.velocity(Vec3::X * 2.0).sizes(1.0, 3.0).colors(Color::RED, Color::RED));
    let red_pixels = |particles: &Particles3d, distance: f32| {
        let camera = Camera3d::look_at(Vec3::Z * distance, Vec3::ZERO).fov_degrees(90.0);
        let (mut scene, mut picture) = (Scene3d::new(), Image::new(100, 100));
        particles.add_to(&mut scene, &camera);
        picture.canvas().draw_scene(&scene, &camera);
        Vec::from_iter((0..100).filter(|&x| picture.pixel((x, 50)) == Some(Color::RED)))
    };
    particles.update(0.5);
    // At the distance 10, one unit is 5 pixels. The particle reaches from x = 0 to x = 2.
    assert_eq!(red_pixels(&particles, 10.0), Vec::from_iter(50..60));
    assert_eq!(red_pixels(&particles, 2.0), [0; 0]);
    particles.update(0.5);
    assert_eq!(red_pixels(&particles, 10.0), [0; 0]);
}
