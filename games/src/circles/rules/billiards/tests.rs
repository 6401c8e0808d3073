use std::f32::consts::TAU;

use super::*;
use crate::circles::rules::table::CLOTH;

/// A table with the cue ball and these others left on it.
fn position(cue_ball: Vec2, others: &[Vec2]) -> Billiards {
    let mut game = Billiards::new(Rack::Six, 0);
    game.world.bodies = [&[cue_ball], others].concat().into_iter().map(resting_body).collect();
    game.pocketed = game.balls.drain(others.len() + 1..).map(|ball| ball.number).collect();
    game
}

/// Plays a shot until the balls rest, which must be within ten seconds.
fn play(game: &mut Billiards, angle: f32, power: f32, spin: Spin) -> Vec<Event> {
    game.shoot(Shot { angle, power, spin });
    let events = (0..600).flat_map(|_| game.tick()).collect();
    assert_ne!(game.phase, Phase::Rolling);
    events
}

#[test]
fn a_rack_holds_each_number_once_with_the_one_at_its_tip() {
    for (rack, count) in Rack::ALL.into_iter().zip([6, 9, 15]) {
        let game = Billiards::new(rack, 4);
        let mut numbers: Vec<usize> = game.balls.iter().map(|ball| ball.number).collect();
        assert_eq!((numbers[1], game.world.bodies.len()), (1, count + 1));
        numbers.sort();
        assert!(numbers.into_iter().eq(0..=count));
    }
}

#[test]
fn a_straight_shot_drops_the_last_ball_into_any_pocket() {
    for pocket in table::pockets() {
        let way = (pocket.center - Vec2::from(CLOTH.center())).normalized();
        let mut game = position(pocket.center - way * 130.0, &[pocket.center - way * 80.0]);
        play(&mut game, way.angle(), 0.5, Spin::Center);
        assert_eq!((game.phase, game.pocketed.len()), (Phase::Cleared, 6), "{pocket:?}");
    }
}

#[test]
fn a_ball_that_runs_along_the_cushion_passes_the_side_pocket_and_drops_in_the_corner() {
    let start = Vec2::new(200.0, CLOTH.y as f32 + BALL_RADIUS + 0.5);
    let events = play(&mut position(start, &[HEAD_SPOT]), 0.0, 0.7, Spin::Center);
    let corner = table::pockets()[2].center;
    assert!(matches!(events.last(), Some(Event::Pocketed { pocket, .. }) if *pocket == corner));
}

#[test]
fn a_scratch_costs_a_shot_and_gives_the_ball_in_hand_behind_the_head_string() {
    let mut game = position(Vec2::new(400.0, 250.0), &[HEAD_SPOT]);
    play(&mut game, TAU / 4.0, 0.5, Spin::Center);
    assert_eq!((game.phase, game.shots, game.scratches), (Phase::Placing, 2, 1));

    game.place_cue_ball();
    assert_eq!(game.phase, Phase::Placing, "another ball stands on the spot");
    game.hold_cue_ball(Vec2::new(500.0, 170.0));
    game.place_cue_ball();
    assert_eq!(game.phase, Phase::Aiming);
    assert_eq!(game.world.bodies[CUE_BALL].position, Vec2::new(HEAD_SPOT.x, 170.0));
}

#[test]
fn a_second_shot_must_wait_for_the_balls_to_rest() {
    let mut game = Billiards::new(Rack::Nine, 0);
    for _ in 0..2 {
        game.shoot(Shot { angle: 0.0, power: 1.0, spin: Spin::Center });
        game.tick();
    }
    assert_eq!(game.shots, 1);
}

#[test]
fn a_ball_struck_in_the_middle_starts_to_roll_at_five_sevenths_of_its_speed() {
    let (mut velocity, mut roll) = (Vec2::new(7.0, 0.0), Vec2::ZERO);
    while velocity != roll {
        apply_friction(&mut velocity, &mut roll, 0.25);
    }
    assert!((velocity.x - 5.0).abs() < 0.02, "{velocity:?}");
}

#[test]
fn follow_runs_on_after_the_hit_and_draw_comes_back() {
    let past_the_hit = |spin| {
        let mut game = position(HEAD_SPOT, &[HEAD_SPOT + Vec2::new(42.0, 0.0)]);
        game.shoot(Shot { angle: 0.0, power: 0.5, spin });
        (0..50).for_each(|_| drop(game.tick()));
        game.world.bodies[CUE_BALL].position.x - (HEAD_SPOT.x + 20.0)
    };
    assert!(past_the_hit(Spin::Follow) > 40.0);
    assert!(past_the_hit(Spin::Center).abs() < 20.0);
    assert!(past_the_hit(Spin::Draw) < -30.0);
}

#[test]
fn the_preview_shows_where_the_cue_ball_really_hits() {
    for step in -3..=3 {
        let (mut game, angle) = (Billiards::new(Rack::Fifteen, 0), step as f32 * 0.04);
        let (ghost, target) = game.preview(angle).unwrap();
        let touch = (ghost + target.unwrap().center) / 2.0;
        let Event::Bumped(first) = play(&mut game, angle, 0.6, Spin::Draw)[0] else { panic!() };
        assert!(first.contact.point.distance(touch) < 0.02);
    }
}

#[test]
fn wild_play_never_loses_a_ball_or_leaves_two_overlapping() {
    for seed in 0..3 {
        let (mut game, mut random) = (Billiards::new(Rack::Fifteen, seed), Random::new(seed));
        for _ in 0..25 {
            game.hold_cue_ball(Vec2::new(random.float(0.0..250.0), random.float(0.0..500.0)));
            game.place_cue_ball();
            if game.phase != Phase::Aiming {
                continue;
            }
            let spin = [Spin::Follow, Spin::Center, Spin::Draw][random.below(3)];
            play(&mut game, random.float(0.0..TAU), random.float(0.7..1.0), spin);
            assert_eq!(game.balls.len() + game.pocketed.len(), 16);
            let bodies = &game.world.bodies[usize::from(game.phase == Phase::Placing)..];
            for (index, a) in bodies.iter().enumerate() {
                assert!(CLOTH.inset(-8).contains(a.position.round()), "seed {seed}: {a:?}");
                assert!(bodies[..index].iter().all(|b| a.position.distance(b.position) > 21.95));
            }
        }
    }
}

#[test]
fn a_snapshot_during_a_shot_holds_the_end_of_that_shot() {
    for seed in 0..8 {
        let mut game = Billiards::new(Rack::Nine, seed);
        game.shoot(Shot { angle: 0.02 * seed as f32, power: 1.0, spin: Spin::Follow });
        let restored = Billiards::from_numbers(&game.to_numbers().unwrap()).unwrap();
        while game.phase == Phase::Rolling {
            game.tick();
        }
        assert_eq!(
            (restored.phase, restored.shots, &restored.pocketed),
            (game.phase, game.shots, &game.pocketed)
        );
        let mut pairs = restored.world.bodies.iter().zip(&game.world.bodies);
        assert!(pairs.all(|(a, b)| a.position.distance(b.position) < 0.001));
    }
}
