//! Presses random keys, and checks the invariants after every frame.

use gamelib::Random;

use super::*;

const FRAMES: u32 = 100_000;

/// Random keys rarely fill a row, so the test sometimes moves the piece to its lowest position.
fn aim(engine: &mut Engine) {
    let mut plans = Vec::new();
    for turns in 0..4 {
        for shifts in 0..engine.rules.width as usize {
            plans.push(
                [vec![COUNTER_CLOCKWISE; turns], vec![LEFT; 6], vec![RIGHT; shifts]].concat(),
            );
        }
    }
    let depth = |plan: &&Vec<Action>| {
        let mut trial = engine.clone();
        play(&mut trial, plan);
        trial.well.dropped(trial.falling.piece).cells().iter().map(|at| at.y).sum::<i32>()
    };
    let best = plans.iter().max_by_key(depth).unwrap();
    play(engine, best);
    engine.act(Action::HardDrop);
}

fn check(engine: &Engine, before: &Tally, frame: u32) {
    let (tally, well) = (&engine.tally, &engine.well);
    let showing = well.full_rows().count() as u32;
    let removed = (tally.lines - showing) * well.width as u32;
    assert_eq!(well.bricks().count() as u32, 4 * tally.pieces - removed, "frame {frame}");
    assert_eq!(showing > 0, matches!(engine.phase, Phase::Clearing(_)), "frame {frame}");
    assert!(engine.piece().is_none_or(|piece| well.fits(piece)), "frame {frame}");
    assert!((0.0..1.0).contains(&engine.lock_progress()) || engine.piece().is_none());
    assert!(tally.score >= before.score && tally.lines >= before.lines, "frame {frame}");
    assert_eq!(engine.preview().count(), engine.rules.previews, "frame {frame}");
}

fn play_randomly(mode: Mode, also_check: impl Fn(&Tally)) {
    let actions = [LEFT, RIGHT, CLOCKWISE, COUNTER_CLOCKWISE, Action::SoftDrop, Action::Hold];
    let mut random = Random::new(1);
    let mut engine = Engine::new(mode, random.bits());
    let (mut games, mut lines) = (0, 0);
    for frame in 0..FRAMES {
        let before = engine.tally.clone();
        match random.below(300) {
            0 => engine.act(Action::HardDrop),
            1..5 => aim(&mut engine),
            roll => engine.act(actions[roll % actions.len()]),
        }
        let slow_frame = random.chance(0.002);
        engine.advance(Duration::from_millis(if slow_frame { 5000 } else { 17 }));
        engine.take_events();
        check(&engine, &before, frame);
        also_check(&engine.tally);
        if engine.phase == Phase::Over {
            (games, lines) = (games + 1, lines + engine.tally.lines);
            engine = Engine::new(mode, random.bits());
        }
    }
    assert!(games >= 10 && lines >= 50, "too tame a test: {games} games, {lines} lines");
}

#[test]
fn modern_play_keeps_the_invariants() {
    play_randomly(Mode::Modern, |tally| assert!(tally.score >= 100 * u64::from(tally.lines)));
}

#[test]
fn classic_play_keeps_the_invariants() {
    play_randomly(Mode::Classic, |tally| {
        assert_eq!(tally.score, u64::from(tally.pieces + 10 * tally.clears))
    });
}
