//! Presses random keys at uneven frame rates, and checks the invariants after every frame.

use gamelib::Random;

use super::*;

const FRAMES: u32 = 100_000;

/// Checks what holds in both modes, and then `also_check(field, tally before the frame)`.
fn play_randomly(mode: Mode, also_check: impl Fn(&Field, Tally)) {
    let mut random = Random::new(1);
    let (mut field, mut input, mut games) = (new_game(mode, random.bits()), holding(&[]), 0);
    for frame in 0..FRAMES {
        if random.chance(0.1) {
            let mut keys = vec![Key::Up, Key::Down, Key::Left, Key::Right, Key::Space, Key::Space];
            keys.retain(|_| random.chance(0.4));
            input = holding(&keys);
        }
        let before = field.tally;
        field.update(&input, [0.0, 0.001, FRAME, FRAME, FRAME, 2.0][random.below(6)]);
        field.take_events();

        for (_, actor, &kind) in field.world.actors_with::<Kind>() {
            // Saucers and their bolts do not wrap, and a new laser starts ahead of the ship.
            let slack = match kind {
                Kind::Ship | Kind::Rock(_) => 0.0,
                Kind::Laser | Kind::Saucer => 40.0,
                Kind::Bolt => 1200.0,
            };
            let off = actor.position - CENTER;
            let is_inside = off.x.abs() <= 512.0 + slack && off.y.abs() <= 384.0 + slack;
            assert!(is_inside && actor.rotation.is_finite(), "{kind:?} in frame {frame}");
        }
        assert!(field.count(|kind| kind == Kind::Ship) <= 1, "frame {frame}");
        assert!(field.count(|kind| kind == Kind::Laser) <= 4, "frame {frame}");
        assert!(field.tally.score >= before.score, "frame {frame}");
        also_check(&field, before);

        if field.is_over() {
            (field, games) = (new_game(mode, random.bits()), games + 1);
        }
    }
    assert!(games >= 10, "the test played only {games} games");
}

#[test]
fn classic_play_keeps_the_invariants() {
    play_randomly(Mode::Classic, |field, _| {
        assert_eq!(field.tally.score + field.count(Kind::is_rock) as u64, 20);
        assert!(field.tally.lives == 1 && field.ship().is_some());
    });
}

#[test]
fn modern_play_keeps_the_invariants() {
    play_randomly(Mode::Modern, |field, before| {
        // Each rock is worth its own points and those of all its fragments, so score and rocks
        // together add up to the waves so far, plus whole saucers.
        let (tally, count) = (field.tally, |size| field.count(|it| it == Kind::Rock(size)) as u64);
        let unclaimed =
            520 * count(Size::Large) + 250 * count(Size::Medium) + 100 * count(Size::Small);
        let dealt: u64 = (1..=u64::from(tally.wave)).map(|wave| 520 * (4 + wave).min(12)).sum();
        assert_eq!((tally.score + unclaimed - dealt) % 500, 0);
        assert!(tally.lives + 1 >= before.lives);
        assert!(u64::from(tally.lives) <= 3 + tally.score / 10_000);
        assert!(tally.lives >= before.lives || field.ship().is_none());
    });
}
