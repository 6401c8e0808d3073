//! The exercises about time steps, draw order and sound.

use gamelib::{Color, Image, Random, Rect, math};

use super::fixtures::*;
use crate::exercise::{AnswerKind, Case, Exercise, Mistake};
use crate::protocol::{Call, Grid};

pub const FIXED_STEPS: Exercise = Exercise {
    name: "fixed_steps",
    parameters: "&Vec<i32>",
    cases: fixed_steps_cases,
    kind: AnswerKind::Series,
    mistakes: &[
        Mistake {
            edits: &[("saved %= STEP_MS", "saved = 0")],
            hint: "Your code loses the remaining time of each pass, so the game is too slow. Keep that time for the next pass.",
        },
        Mistake {
            edits: &[("saved %= STEP_MS", "if due > 0 { saved = 0 }")],
            hint: "Your code loses the remaining time after an update, so the game is too slow. Subtract only whole steps.",
        },
        Mistake {
            edits: &[("due.min(MOST_STEPS)", "due")],
            hint: "Your code has no limit. Run at most MOST_STEPS updates in one pass.",
        },
        Mistake {
            edits: &[("saved %= STEP_MS", "saved -= due.min(MOST_STEPS) * STEP_MS")],
            hint: "The game is too fast after a long pass. Skip the updates above the limit, and do not run them later.",
        },
        Mistake {
            edits: &[(
                "saved %= STEP_MS",
                "saved = if due > MOST_STEPS { 0 } else { saved % STEP_MS }",
            )],
            hint: "At the limit, your code sets the accumulator to 0. Skip only whole steps, and keep the remainder.",
        },
    ],
    ..Exercise::EXACT
};

fn fixed_steps_cases(random: &mut Random) -> Vec<Case> {
    let case = |label, passes: Vec<i32>| {
        let ticks_before = |pass: usize| passes[..pass].iter().sum::<i32>() / 16;
        let steps =
            (0..passes.len()).map(|pass| (ticks_before(pass + 1) - ticks_before(pass)).min(6));
        Case::new(label, Image::new(1, 1), [Call::new(&[&passes])]).expect_grid(Grid::series(steps))
    };
    let mut cases = vec![
        case("a slow computer", vec![25; 8]),
        case("a fast computer", vec![7; 8]),
        case("exactly one step", vec![16; 8]),
        case("one very long pass", vec![10, 10, 30, 200, 5, 1, 16, 16]),
        case("no passes", Vec::new()),
    ];
    cases.extend((0..6).map(|_| case(RANDOM, (0..8).map(|_| random.int(0..140)).collect())));
    cases
}

pub const DRAW_ACTORS: Exercise = Exercise {
    name: "draw_actors",
    parameters: "screen, &Vec<Actor>",
    cases: draw_actors_cases,
    mistakes: &[
        Mistake {
            edits: &[("|actor| actor.order", "|_| 0")],
            hint: "Your code draws the actors in the order of the list. Sort them by `order` first.",
        },
        Mistake {
            edits: &[("|actor| actor.order", "|actor| -actor.order")],
            hint: "Front and back are swapped. The actor that you draw last is in front, so start with the lowest order.",
        },
        Mistake {
            edits: &[("sorted.sort_by_key", "sorted.reverse(); sorted.sort_by_key")],
            hint: "If two actors have the same order, the later actor must be in front. Keep such actors in their original order.",
        },
        Mistake {
            edits: &[("sort_by_key", "sort_unstable_by_key")],
            hint: "Actors with the same order have changed positions, so your sort is not stable. Use sort_by_key.",
        },
    ],
    ..Exercise::EXACT
};

fn draw_actors_cases(random: &mut Random) -> Vec<Case> {
    let case = |label, actors: Vec<((Rect, Color), i32)>| {
        Case::new(label, screen(), [Call::new(&[&actors])]).expect_pixels(|x, y| {
            let here =
                actors.iter().enumerate().filter(|(_, ((rect, _), _))| rect.contains((x, y)));
            here.max_by_key(|&(age, &(_, order))| (order, age)).map(|(_, &((_, color), _))| color)
        })
    };
    let fan = |orders: [i32; 4]| {
        let card = |index: i32| Rect::new(6 + 9 * index, 4 + 6 * index, 26, 22);
        Vec::from_iter((0..4).map(|index| ((card(index as i32), COLORS[index]), orders[index])))
    };
    let mut cases = vec![
        case("four different orders", fan([20, 100, -5, 10])),
        case("equal orders", fan([1, 1, 0, 0])),
        case("no actors", Vec::new()),
    ];
    for _ in 0..4 {
        let actors = (0..60).map(|_| {
            let rect = Rect::new(-8, -6, 16, 12).moved(any_point(random, 0));
            ((rect, any_color(random)), random.int(0..3))
        });
        cases.push(case("sixty actors with three orders", actors.collect()));
    }
    cases
}

pub const MIX_SOUNDS: Exercise = Exercise {
    name: "mix_sounds",
    parameters: "&Vec<Vec<i16>>",
    cases: mix_sounds_cases,
    kind: AnswerKind::Series,
    mistakes: &[
        Mistake {
            edits: &[(".clamp(-32768, 32767)", "")],
            hint: "A large sum overflows and changes its sign. Add in i32, and clamp the sum before you convert it to i16.",
        },
        Mistake {
            edits: &[("sum.clamp(-32768, 32767)", "(sum / sounds.len() as i32)")],
            hint: "Your code returns the average, so each new sound makes the other sounds quieter. Return the sum.",
        },
        Mistake {
            edits: &[("unwrap_or(0));", "unwrap_or(0)); sum = sum.clamp(-32768, 32767);")],
            hint: "Your code clamps after each addition. Add all the sounds in i32 first, and clamp only the final sum.",
        },
        Mistake {
            edits: &[(".max()", ".min()")],
            hint: "Your result ends too early. It must be as long as the longest sound.",
        },
    ],
    ..Exercise::EXACT
};

fn mix_sounds_cases(random: &mut Random) -> Vec<Case> {
    let case = |label, sounds: Vec<Vec<i32>>| {
        let sums = (0..).map_while(|index| {
            sounds.iter().filter_map(|sound| sound.get(index).copied()).reduce(|a, b| a + b)
        });
        let mixed = Grid::series(sums.map(|sum| sum.clamp(i16::MIN.into(), i16::MAX.into())));
        Case::new(label, Image::new(1, 1), [Call::new(&[&sounds])]).expect_grid(mixed)
    };
    let tone = |peak: f32, period: f32, length: i32| {
        let level = |index| math::sin(index as f32 * std::f32::consts::TAU / period);
        Vec::from_iter((0..length).map(|index| (peak * level(index)) as i32))
    };
    let mut cases = vec![
        case("two quiet tones", vec![tone(12_000.0, 32.0, 64), tone(5_000.0, 8.0, 64)]),
        case("one sound ends early", vec![tone(5_000.0, 8.0, 24), tone(12_000.0, 32.0, 64)]),
        case("two loud tones", vec![tone(30_000.0, 32.0, 64), tone(16_000.0, 16.0, 64)]),
        case(
            "the third sound cancels the second sound",
            [30_000.0, 20_000.0, -20_000.0].map(|peak| tone(peak, 32.0, 64)).into(),
        ),
        case("no sounds", Vec::new()),
    ];
    for count in 1..6 {
        let sound = |_| (0..random.int(0..64)).map(|_| random.int(-32_768..32_768)).collect();
        cases.push(case(RANDOM, (0..count).map(sound).collect()));
    }
    cases
}
