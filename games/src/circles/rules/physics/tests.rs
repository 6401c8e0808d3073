use std::f32::consts::{FRAC_PI_4, PI};

use gamelib::{Random, Rect};

use super::*;

fn ball(position: (f32, f32), velocity: (f32, f32), mass: f32) -> Body {
    Body { position: position.into(), velocity: velocity.into(), radius: 5.0, mass }
}

/// An elastic world between −100 and 100 both ways.
fn world(bodies: &[Body]) -> World {
    let room = Room::rectangle(Rect::new(-100, -100, 200, 200));
    World::new(room, Restitution { bodies: 1.0, walls: 1.0 }, bodies.to_vec())
}

fn run(world: &mut World, ticks: u32) -> Vec<Bump> {
    let mut bumps = Vec::new();
    (0..ticks).for_each(|_| world.advance(1.0, &mut bumps));
    bumps
}

#[track_caller]
fn assert_near(found: Vec2, expected: impl Into<Vec2>) {
    let expected = expected.into();
    assert!(found.distance(expected) < 2e-3, "{found:?} is not {expected:?}");
}

#[track_caller]
fn assert_apart_and_inside(world: &World) {
    for (index, a) in world.bodies.iter().enumerate() {
        assert!(a.position.x.abs().max(a.position.y.abs()) < 95.1, "{a:?} is outside");
        for b in &world.bodies[..index] {
            assert!(a.position.distance(b.position) > 9.99, "{a:?} overlaps {b:?}");
        }
    }
}

#[test]
fn a_head_on_collision_follows_the_textbook() {
    let mut world =
        world(&[ball((-20.0, 0.0), (4.0, 0.0), 1.0), ball((0.0, 0.0), (0.0, 0.0), 3.0)]);
    run(&mut world, 5);
    // v₁ = u·(m₁ − m₂)/(m₁ + m₂) and v₂ = u·2m₁/(m₁ + m₂), from the touch at 2.5 ticks.
    assert_near(world.bodies[0].velocity, (-2.0, 0.0));
    assert_near(world.bodies[1].velocity, (2.0, 0.0));
    assert_near(world.bodies[0].position, (-15.0, 0.0));
    assert_near(world.momentum(), (4.0, 0.0));
    assert_eq!(world.collisions, 1);
}

#[test]
fn the_struck_circle_leaves_along_the_contact_angle_in_all_four_quadrants() {
    let offset = 10.0 * FRAC_PI_4.sin();
    for (x, y, angle) in [(1., -1., 0.25), (-1., -1., 0.75), (-1., 1., -0.75), (1., 1., -0.25)] {
        let striker = ball((-30.0 * x, -offset * y), (7.0 * x, 0.0), 1.0);
        let mut world = world(&[striker, ball((0.0, 0.0), (0.0, 0.0), 1.0)]);
        let bump = run(&mut world, 6)[0];
        let from_striker = if bump.body == 0 { bump.contact.normal } else { -bump.contact.normal };
        assert!((from_striker.angle() - angle * PI).abs() < 1e-3);
        assert_near(world.bodies[1].velocity, (3.5 * x, 3.5 * y));
        assert_near(world.bodies[0].velocity, (3.5 * x, -3.5 * y));
    }
}

#[test]
fn a_bullet_hits_even_the_rim_of_a_circle() {
    for speed in [30.0, 150.0, 4000.0] {
        let bullet = ball((-90.0, 9.9), (speed, 0.0), 1.0);
        let mut world = world(&[bullet, ball((0.0, 0.0), (0.0, 0.0), 1.0)]);
        world.advance(150.0 / speed, &mut Vec::new());
        assert_eq!(world.collisions, 1, "speed {speed}");
    }
}

#[test]
fn a_bullet_crosses_the_room_many_times_in_one_tick() {
    // The centre has 190 pixels to move in, so 3,810 is ten round trips and 10 more.
    let mut world = world(&[ball((0.0, 0.0), (3810.0, 0.0), 1.0)]);
    assert_eq!(run(&mut world, 1).len(), 20);
    assert!((world.bodies[0].position.x - 10.0).abs() < 0.1);
}

#[test]
fn a_push_runs_down_a_row_within_one_tick() {
    let mut row: Vec<Body> = (0..6).map(|i| ball((10.01 * i as f32, 0.), (0., 0.), 1.)).collect();
    row[0].velocity.x = 3.0;
    let mut world = world(&row);
    run(&mut world, 1);
    let speeds: Vec<f32> = world.bodies.iter().map(|body| body.velocity.x).collect();
    assert_eq!(speeds, [0.0, 0.0, 0.0, 0.0, 0.0, 3.0]);
}

/// Galperin's result: with masses of 1 and 100ⁿ against a wall, the bumps count the digits of π.
#[test]
fn a_light_circle_squeezed_by_a_heavy_one_counts_out_pi() {
    let heavy = ball((-40.0, 0.0), (-1.0, 0.0), 10_000.0);
    let mut world = world(&[ball((-85.0, 0.0), (0.0, 0.0), 1.0), heavy]);
    assert_eq!(run(&mut world, 200).len(), 314);
}

#[test]
fn a_corner_that_juts_into_the_room_is_solid() {
    let corners = [(0., 0.), (100., 0.), (100., 50.), (50., 50.), (50., 100.), (0., 100.)];
    let room = Room::new(&corners.map(Vec2::from));
    let bodies = vec![ball((30.0, 30.0), (2.0, 2.0), 1.0)];
    let mut world = World::new(room, Restitution { bodies: 1.0, walls: 0.5 }, bodies);
    assert_near(run(&mut world, 12)[0].contact.point, (50.0, 50.0));
    assert_near(world.bodies[0].velocity, (-1.0, -1.0));
}

#[test]
fn a_circle_that_grazes_a_wall_does_not_sink_into_it() {
    let mut world = world(&[ball((0.0, 95.0), (10.0, 5e-4), 1.0)]);
    run(&mut world, 2000);
    assert_apart_and_inside(&world);
}

#[test]
fn coincident_centres_come_apart_without_a_nan() {
    for count in [2, 60] {
        let mut world = world(&vec![ball((95.0, 95.0), (1.0, 0.5), 1.0); count]);
        assert_apart_and_inside(&world);
        run(&mut world, 100);
        assert_apart_and_inside(&world);
    }
    let mut same = [ball((0.0, 0.0), (1.0, 0.0), 1.0), ball((0.0, 0.0), (0.0, 0.0), 1.0)];
    let [first, second] = &mut same;
    assert_eq!(first.time_to_touch(second), None);
    first.bounce(second, 1.0);
    assert_eq!((first.velocity.x, second.velocity.x), (0.0, 1.0));
}

#[test]
fn a_fast_crowd_of_very_unequal_masses_never_overlaps_or_escapes() {
    for seed in 0..4 {
        let mut random = Random::new(seed);
        let mut pair = |limit: f32| (random.float(-limit..limit), random.float(-limit..limit));
        let masses = [1.0, 30.0, 1000.0].repeat(40);
        let crowd: Vec<Body> = masses.iter().map(|&m| ball(pair(95.0), pair(4.0), m)).collect();
        let mut world = world(&crowd);
        for _ in 0..60 {
            run(&mut world, 1);
            assert_apart_and_inside(&world);
        }
    }
}
