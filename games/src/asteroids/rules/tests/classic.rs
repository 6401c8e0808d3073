use std::f32::consts::{FRAC_PI_2, PI};

use super::*;

fn pose_after(keys: &[Key], frames: u32) -> (Vec2, f32) {
    let mut field = nearly_empty_game(Mode::Classic);
    hold(&mut field, keys, frames);
    field.ship_pose()
}

#[test]
fn the_ship_starts_in_the_middle_facing_up_and_stays_there() {
    assert_eq!(pose_after(&[], 60), (Vec2::new(512.0, 384.0), FRAC_PI_2));
}

#[test]
fn up_or_w_drives_forward_and_down_or_s_back_at_300_pixels_a_second() {
    for (key, y) in [(Key::Up, 234.0), (Key::W, 234.0), (Key::Down, 534.0), (Key::S, 534.0)] {
        assert_near(pose_after(&[key], 30).0, (512.0, y));
    }
}

#[test]
fn left_or_a_turns_counter_clockwise_and_right_or_d_clockwise_once_a_second() {
    for (key, angle) in [(Key::Left, PI), (Key::A, PI), (Key::Right, 0.0), (Key::D, 0.0)] {
        assert!((pose_after(&[key], 15).1 - angle).abs() < 0.0001, "{key:?}");
    }
}

#[test]
fn forward_is_cos_and_minus_sin() {
    let mut field = nearly_empty_game(Mode::Classic);
    ship_mut(&mut field).rotation = PI / 6.0;
    hold(&mut field, &[Key::Up], 20);
    assert_near(field.ship_pose().0, (512.0 + 50.0 * 3_f32.sqrt(), 384.0 - 50.0));
}

#[test]
fn a_key_moves_the_ship_in_its_own_frame_and_in_no_other() {
    let mut field = nearly_empty_game(Mode::Classic);
    hold(&mut field, &[Key::Up], 1);
    assert_near(field.ship_pose().0, (512.0, 379.0));
    hold(&mut field, &[], 10);
    assert_near(field.ship_pose().0, (512.0, 379.0));
}

#[test]
fn dt_is_capped_at_a_twentieth_of_a_second() {
    let mut field = nearly_empty_game(Mode::Classic);
    field.update(&holding(&[Key::Up]), 3.0);
    assert_near(field.ship_pose().0, (512.0, 384.0 - 15.0));
}

#[test]
fn what_is_past_an_edge_starts_two_pixels_inside_the_other() {
    let cases = [
        ((-0.5, 300.0), (1022.0, 300.0)),
        ((1030.0, 300.0), (2.0, 300.0)),
        ((300.0, -9.0), (300.0, 766.0)),
        ((300.0, 768.5), (300.0, 2.0)),
        ((0.0, 768.0), (0.0, 768.0)),
        ((1024.0, 0.0), (1024.0, 0.0)),
    ];
    for (from, to) in cases {
        let mut field = nearly_empty_game(Mode::Classic);
        ship_mut(&mut field).position = from.into();
        hold(&mut field, &[], 1);
        assert_near(field.ship_pose().0, to);
    }
}

#[test]
fn twenty_rocks_of_radius_40_fly_at_150_pixels_a_second() {
    let mut field = new_game(Mode::Classic, 0);
    let start = |(id, rock): (ActorId, &Actor)| (id, rock.position, rock.forward());
    let rocks: Vec<_> = field.actors_of(Kind::is_rock).map(start).collect();
    assert_eq!(rocks.len(), 20);
    field.update(&holding(&[]), 0.01);
    for (id, at, heading) in rocks {
        let circle = field.world.get(id).unwrap().circle().unwrap();
        assert_near(circle.center, at + heading * 1.5);
        assert_eq!(circle.radius, 40.0);
    }
}

#[test]
fn the_rocks_places_and_headings_are_spread_evenly() {
    let quadrant = |way: Vec2| usize::from(way.x > 0.0) + 2 * usize::from(way.y > 0.0);
    let mut counts = [[0; 4]; 4];
    for seed in 0..800 {
        for (_, rock) in new_game(Mode::Classic, seed).actors_of(Kind::is_rock) {
            counts[quadrant(rock.position - CENTER)][quadrant(rock.forward())] += 1;
        }
    }
    assert!(counts.as_flattened().iter().all(|count| (900..1100).contains(count)), "{counts:?}");
}

#[test]
fn the_seed_decides_where_the_rocks_are() {
    let rocks = |seed| positions(&new_game(Mode::Classic, seed), Kind::Rock(Size::Large));
    assert_eq!(rocks(1), rocks(1));
    assert_ne!(rocks(1), rocks(2));
}

#[test]
fn space_fires_every_half_second() {
    assert_eq!(firing_frames(Mode::Classic, 100), [0, 30, 60, 90]);
}

#[test]
fn a_laser_flies_800_pixels_a_second_wraps_and_lives_one_second() {
    let mut field = nearly_empty_game(Mode::Classic);
    hold(&mut field, &[Key::Space], 1);
    hold(&mut field, &[], 15);
    assert_near(positions(&field, Kind::Laser)[0], (512.0, 184.0));
    hold(&mut field, &[], 44);
    assert_near(positions(&field, Kind::Laser)[0], (512.0, 766.0 - 400.0));
    hold(&mut field, &[], 1);
    assert_eq!(positions(&field, Kind::Laser), []);
}

#[test]
fn a_laser_hits_within_11_pixels_of_a_rock_whose_radius_scales() {
    for (scale, aside, hits) in [(1.0, 50.9, 1), (1.0, 51.1, 0), (2.0, 90.9, 1), (2.0, 91.1, 0)] {
        let mut field = nearly_empty_game(Mode::Classic);
        let rock = put_rock(&mut field, Size::Large, (512.0 + aside, 184.0));
        field.world.get_mut(rock).unwrap().scale = scale;
        hold(&mut field, &[Key::Space], 20);
        assert_eq!(field.tally.score, hits, "{aside} px aside at scale {scale}");
    }
}

#[test]
fn a_laser_dies_with_one_rock_for_one_point() {
    let mut field = nearly_empty_game(Mode::Classic);
    put_rock(&mut field, Size::Large, (512.0, 200.0));
    put_rock(&mut field, Size::Large, (512.0, 200.0));
    hold(&mut field, &[Key::Space], 20);
    assert_eq!(positions(&field, Kind::Laser), []);
    assert_eq!((field.count(Kind::is_rock), field.tally.score), (2, 1));
}

#[test]
fn the_ship_cannot_be_hit() {
    let mut field = nearly_empty_game(Mode::Classic);
    put_rock(&mut field, Size::Large, CENTER);
    hold(&mut field, &[], 600);
    assert_eq!((field.tally.lives, field.count(Kind::is_rock)), (1, 2));
    assert!(field.ship().is_some_and(|ship| ship.get::<CircleCollider>().is_none()));
}

#[test]
fn the_game_is_over_and_its_clock_stops_when_no_rock_is_left() {
    let mut field = new_game(Mode::Classic, 0);
    remove_rocks(&mut field);
    put_rock(&mut field, Size::Large, CENTER);
    hold(&mut field, &[], 59);
    assert!(!field.is_over());
    hold(&mut field, &[Key::Space], 600);
    assert!(field.is_over());
    assert_eq!((field.count(Kind::is_rock), field.tally.time.as_millis()), (0, 1000));
}
