use super::*;

fn play(round: &mut Round, steer: Steer, ticks: u32) -> Vec<Event> {
    (0..ticks).flat_map(|_| round.tick(Command { steer, dash: false })).collect()
}

/// Puts the apple in the worm's mouth, and returns what it scored.
fn feed(round: &mut Round) -> u32 {
    let before = round.score;
    round.apple = round.worm.head();
    play(round, Steer::Straight, 1);
    round.score - before
}

#[test]
fn an_apple_scores_ten_and_adds_three_segments() {
    let mut round = Round::new(0);
    let events = play(&mut round, Steer::Straight, 110);
    assert_eq!(events, [Event::AteApple { at: FIRST_APPLE, points: 10 }]);
    assert_eq!((round.score, round.worm.segment_count()), (10, 13));
}

#[test]
fn quick_meals_chain_up_to_five_times_and_a_slow_one_starts_again() {
    let mut round = Round::new(0);
    assert_eq!([(); 6].map(|()| feed(&mut round)), [10, 20, 30, 40, 50, 50]);
    (round.apple, round.beetle) = (Vec2::ZERO, None);
    play(&mut round, Steer::Straight, CHAIN_TICKS);
    assert_eq!(feed(&mut round), 10);
}

#[test]
fn each_of_the_four_walls_ends_the_round() {
    for (x, y) in [(9e3, 0.0), (-9e3, 0.0), (0.0, 9e3), (0.0, -9e3)] {
        let mut round = Round::new(0);
        let events = play(&mut round, Steer::Towards(Vec2::new(x, y)), 400);
        assert_eq!(events.last(), Some(&Event::Ended(Ending::HitWall)));
        assert!(FIELD.contains(round.worm.head().round()));
    }
}

#[test]
fn a_long_worm_that_circles_bites_itself_and_then_lies_still() {
    let mut round = Round::new(0);
    round.worm.grow(10);
    assert_eq!(play(&mut round, Steer::Left, 100), [Event::Ended(Ending::BitItself)]);
    let head = round.worm.head();
    assert_eq!(play(&mut round, Steer::Right, 10), []);
    assert_eq!(round.worm.head(), head);
}

#[test]
fn a_dash_covers_twice_the_ground() {
    let mut round = Round::new(0);
    round.tick(Command { steer: Steer::Straight, dash: true });
    assert_eq!(round.worm.head().x, START.x + 5.0);
    round.tick(Command::default());
    assert_eq!(round.worm.head().x, START.x + 7.5);
}

#[test]
fn the_fourth_apple_brings_a_beetle_that_stays_inside_and_then_leaves() {
    for seed in 0..20 {
        let mut round = Round::new(seed);
        for _ in 0..4 {
            assert!(round.beetle.is_none());
            feed(&mut round);
        }
        for _ in 0..=BEETLE_TICKS {
            assert!(FIELD.inset(FOOD_MARGIN).contains(round.beetle.unwrap().position.round()));
            round.move_beetle();
        }
        assert!(round.beetle.is_none());
    }
}

#[test]
fn a_beetle_scores_fifty_and_adds_no_segment() {
    let mut round = Round::new(0);
    round.beetle = Some(Beetle { position: START, heading: Vec2::ZERO, ticks_left: 9 });
    play(&mut round, Steer::Straight, 30);
    assert_eq!((round.score, round.worm.segment_count()), (50, 10));
}

#[test]
fn a_worm_that_reaches_full_length_wins_and_food_never_lands_on_it() {
    let mut round = Round::new(0);
    // The worm goes back and forth across the field, one row lower each time.
    let rows = (0..8).map(|row| (row % 2, 95.0 + 60.0 * row as f32));
    let ends = rows.flat_map(|(odd, y)| [odd, 1 - odd].map(|end| ([90.0, 710.0][end], y)));
    round.worm = Worm::new(Vec2::new(88.0, 95.0));
    round.worm.grow(MAX_SEGMENTS);
    for corner in ends.map(Vec2::from) {
        while round.ending.is_none() && round.worm.head().distance(corner) > 20.0 {
            play(&mut round, Steer::Towards(corner), 1);
            let spot = round.free_spot();
            assert!(round.worm.segments().all(|at| at.distance(spot) > RADIUS + FOOD_RADIUS));
        }
    }
    assert_eq!(round.ending, Some(Ending::FullyGrown));
}

#[test]
fn a_snapshot_brings_back_the_worm_and_the_apple() {
    let mut round = Round::new(1);
    for tick in 0..130 {
        round.tick(Command {
            steer: if tick < 110 { Steer::Straight } else { Steer::Left },
            dash: false,
        });
    }
    let restored = Round::from_numbers(&round.to_numbers().unwrap(), 2).unwrap();
    assert_eq!((restored.score, restored.apple), (10, round.apple));
    assert_eq!(restored.worm.segment_count(), 13);
    assert!(restored.worm.segments().zip(round.worm.segments()).all(|(a, b)| a.distance(b) < 0.01));
}
