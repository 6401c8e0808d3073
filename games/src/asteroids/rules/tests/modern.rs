use super::super::components::shortest_way;
use super::*;

const SHIELD_FRAMES: u32 = 180;

fn velocity(actor: &Actor) -> Vec2 {
    actor.get::<Inertia>().unwrap().velocity
}

fn unshielded() -> Field {
    let mut field = nearly_empty_game(Mode::Modern);
    hold(&mut field, &[], SHIELD_FRAMES);
    field
}

fn crash(field: &mut Field) {
    put_rock(field, Size::Small, field.ship_pose().0);
    hold(field, &[], 1);
}

#[test]
fn thrust_accelerates_by_force_over_mass() {
    for (mass, key, acceleration) in
        [(2.0, Key::Up, 400.0), (8.0, Key::W, 100.0), (2.0, Key::Down, -200.0)]
    {
        let mut field = nearly_empty_game(Mode::Modern);
        ship_mut(&mut field).get_mut::<Inertia>().unwrap().mass = mass;
        hold(&mut field, &[key], 1);
        assert_near(velocity(field.ship().unwrap()), (0.0, -acceleration * FRAME));
    }
}

#[test]
fn the_speed_nears_500_pixels_a_second_as_the_drag_equation_says() {
    let mut field = nearly_empty_game(Mode::Modern);
    for second in 1..=10 {
        hold(&mut field, &[Key::Up], 60);
        let expected = 500.0 * (1.0 - (-0.8 * f64::from(second)).exp());
        let speed = f64::from(velocity(field.ship().unwrap()).length());
        assert!((speed - expected).abs() < 2.0, "{speed} after {second} s");
    }
}

#[test]
fn the_ship_coasts_on_its_course_whichever_way_it_turns() {
    let mut field = nearly_empty_game(Mode::Modern);
    hold(&mut field, &[Key::Up], 30);
    let (from, angle) = field.ship_pose();
    hold(&mut field, &[Key::Left], 30);
    let (to, turned) = field.ship_pose();
    assert!((turned - angle - 2.0).abs() < 0.001);
    assert!((to.x - from.x).abs() < 0.01 && from.y - to.y > 60.0, "from {from:?} to {to:?}");
}

#[test]
fn crossing_an_edge_loses_no_distance() {
    let mut field = nearly_empty_game(Mode::Modern);
    let rock = put_rock(&mut field, Size::Large, (1023.0, 1.0));
    let actor = field.world.get_mut(rock).unwrap();
    actor.state = gamelib::actor::State::Active;
    actor.get_mut::<Inertia>().unwrap().velocity = Vec2::new(240.0, -120.0);
    hold(&mut field, &[], 1);
    assert_near(field.world.get(rock).unwrap().position, (3.0, 767.0));
}

#[test]
fn a_rock_hits_across_an_edge() {
    for (x, lives) in [(1024.0 - 41.0, 2), (1024.0 - 43.0, 3)] {
        let mut field = unshielded();
        ship_mut(&mut field).position = Vec2::new(10.0, 400.0);
        put_rock(&mut field, Size::Large, (x, 400.0));
        hold(&mut field, &[], 1);
        assert_eq!(field.tally.lives, lives);
    }
}

#[test]
fn space_fires_five_times_a_second() {
    assert_eq!(firing_frames(Mode::Modern, 60), [0, 12, 24, 36, 48]);
}

#[test]
fn a_rock_splits_in_two_until_it_is_small_and_the_smaller_score_more() {
    use Size::*;
    for (size, half, halves, points) in
        [(Large, Medium, 2, 20), (Medium, Small, 2, 50), (Small, Small, 0, 100)]
    {
        let mut field = nearly_empty_game(Mode::Modern);
        let rock = put_rock(&mut field, size, (512.0, 350.0));
        hold(&mut field, &[Key::Space], 1);
        assert!(field.world.get(rock).is_none());
        let rocks = field.actors_of(|kind| kind == Kind::Rock(half));
        let ways: Vec<Vec2> =
            rocks.filter(|(_, it)| it.position != CORNER).map(|(_, it)| velocity(it)).collect();
        assert_eq!((ways.len(), field.tally.score), (halves, points));
        if let [one, other] = ways[..] {
            assert!(one.y * other.y < 0.0, "the halves fly apart");
        }
    }
}

#[test]
fn a_crash_costs_a_life_and_the_next_ship_comes_after_two_seconds() {
    let mut field = unshielded();
    ship_mut(&mut field).position = Vec2::new(700.0, 500.0);
    crash(&mut field);
    hold(&mut field, &[Key::Space, Key::Up], 119);
    assert_eq!((field.tally.lives, field.ship().is_some()), (2, false));
    assert_near(field.ship_pose().0, (700.0, 500.0));
    hold(&mut field, &[], 1);
    assert_near(field.ship().unwrap().position, (512.0, 384.0));
}

#[test]
fn a_new_ship_is_invulnerable_for_three_seconds() {
    let mut field = unshielded();
    crash(&mut field);
    put_rock(&mut field, Size::Small, CENTER);
    hold(&mut field, &[], 120 + SHIELD_FRAMES - 1);
    assert_eq!(field.tally.lives, 2);
    hold(&mut field, &[], 1);
    assert_eq!(field.tally.lives, 1);
}

#[test]
fn the_third_crash_ends_the_game() {
    let mut field = unshielded();
    for _ in 0..3 {
        assert!(!field.is_over());
        crash(&mut field);
        hold(&mut field, &[], 120 + SHIELD_FRAMES);
    }
    assert!(field.is_over() && field.ship().is_none());
}

#[test]
fn every_ten_thousand_points_earn_a_ship() {
    let mut field = nearly_empty_game(Mode::Modern);
    field.tally.score = 9_800;
    for lives in [3, 4, 4] {
        put_rock(&mut field, Size::Small, (512.0, 350.0));
        hold(&mut field, &[Key::Space], 12);
        assert_eq!(field.tally.lives, lives);
    }
}

#[test]
fn each_wave_follows_a_pause_and_has_one_more_rock_up_to_twelve() {
    let mut field = new_game(Mode::Modern, 0);
    for (wave, rocks) in (1..).zip([5, 6, 7, 8, 9, 10, 11, 12, 12]) {
        assert_eq!((field.tally.wave, field.count(Kind::is_rock)), (wave, rocks));
        remove_rocks(&mut field);
        hold(&mut field, &[], 149);
        assert_eq!(field.count(Kind::is_rock), 0);
        hold(&mut field, &[], 1);
    }
}

#[test]
fn no_wave_starts_with_a_rock_on_the_ship_wherever_that_is() {
    let gap = |field: &Field| {
        let ship = field.ship().unwrap().position;
        let rocks = positions(field, Kind::Rock(Size::Large)).into_iter();
        rocks.map(|rock| shortest_way(ship, rock).length()).fold(f32::MAX, f32::min)
    };
    for seed in 0..300 {
        assert!(gap(&new_game(Mode::Classic, seed)) > 64.0, "seed {seed}");
        let mut field = new_game(Mode::Modern, seed);
        assert!(gap(&field) > 200.0, "seed {seed}");
        remove_rocks(&mut field);
        ship_mut(&mut field).position = field.place_away_from(CENTER, 0.0);
        field.begin_wave();
        assert!(gap(&field) > 200.0, "seed {seed}");
    }
}

#[test]
fn a_saucer_comes_after_fifteen_seconds_and_leaves_by_the_other_side() {
    let mut field = nearly_empty_game(Mode::Modern);
    ship_mut(&mut field).get_mut::<Shield>().unwrap().0 = Duration::MAX.into();
    hold(&mut field, &[], 899);
    assert_eq!(positions(&field, Kind::Saucer), []);
    let track: Vec<Vec2> = (0..800)
        .flat_map(|_| {
            hold(&mut field, &[], 1);
            positions(&field, Kind::Saucer)
        })
        .collect();
    assert!(track[0].x > 1050.0 && track.last().unwrap().x < -26.0 && track.len() < 800);
    assert!(track.iter().all(|at| (30.0..738.0).contains(&at.y)));
}

#[test]
fn a_late_waves_saucer_shoots_a_ship_that_sits_still() {
    let mut field = nearly_empty_game(Mode::Modern);
    field.tally.wave = 30;
    hold(&mut field, &[], 900 + 240);
    assert_eq!((field.tally.lives, field.tally.score), (2, 0));
}

#[test]
fn a_saucer_is_worth_500() {
    let mut field = nearly_empty_game(Mode::Modern);
    hold(&mut field, &[], 960);
    ship_mut(&mut field).position = positions(&field, Kind::Saucer)[0] - Vec2::new(50.0, 0.0);
    ship_mut(&mut field).rotation = 0.0;
    hold(&mut field, &[Key::Space], 3);
    assert_eq!((field.tally.score, field.tally.lives), (500, 3));
}

#[test]
fn the_ship_obeys_its_intent_and_without_a_pilot_no_key() {
    let mut field = Field::new(Mode::Modern, 0, |ship, _| ship);
    let lasers = |field: &Field| field.count(|kind| kind == Kind::Laser);
    hold(&mut field, &[Key::Up, Key::Left, Key::Space], 1);
    assert_eq!((field.ship_pose(), lasers(&field)), ((CENTER, std::f32::consts::FRAC_PI_2), 0));

    *ship_mut(&mut field).get_mut().unwrap() = Intent { thrust: true, reverse: false, fire: true };
    hold(&mut field, &[], 1);
    assert_near(velocity(field.ship().unwrap()), (0.0, -400.0 * FRAME));
    assert_eq!(lasers(&field), 1);
}
