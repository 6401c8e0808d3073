//! The exercises that turn notes into samples.

use gamelib::{Image, Random};

use super::fixtures::*;
use crate::exercise::{AnswerKind, Case, Exercise, Mistake};
use crate::protocol::{Call, Grid};

pub const NOTE_STARTS: Exercise = Exercise {
    name: "note_starts",
    parameters: "&Vec<i32>, i32, i32",
    cases: note_starts_cases,
    kind: AnswerKind::Series,
    mistakes: &[
        Mistake {
            edits: &[
                ("samples(now)", "now"),
                ("+= WHOLE_NOTE_TICKS / i64::from(length)", "+= samples(96 / i64::from(length))"),
            ],
            hint: "Your code rounds the length of each note, so the error grows. Add the lengths in ticks, and round only the sum.",
        },
        Mistake {
            edits: &[("WHOLE_NOTE_TICKS / 4", "WHOLE_NOTE_TICKS")],
            hint: "Your music is four times too fast. The tempo counts quarter notes, and not whole notes.",
        },
        Mistake {
            edits: &[("samples(now)", "samples(now + 96 / i64::from(length))")],
            hint: "Your code returns the times at which the notes end. The first note must start at 0.",
        },
        Mistake {
            edits: &[("WHOLE_NOTE_TICKS / i64::from(length)", "i64::from(length)")],
            hint: "Your code uses the numbers in `lengths` as ticks. A length of 4 means a quarter note, which has 96 / 4 ticks.",
        },
    ],
    ..Exercise::EXACT
};

fn note_starts_cases(random: &mut Random) -> Vec<Case> {
    let case = |label, lengths: Vec<i32>, tempo: i32, rate: i32| {
        let start = |index: usize| {
            let wholes: f64 = lengths[..index].iter().map(|&it| 1.0 / f64::from(it)).sum();
            // Adding 1e-6 stops a rounding error from turning an exact 100 into 99.
            (wholes * 240.0 / f64::from(tempo) * f64::from(rate) + 1e-6) as i32
        };
        let starts = Grid::series((0..lengths.len()).map(start));
        Case::new(label, Image::new(1, 1), [Call::new(&[&lengths, &tempo, &rate])])
            .expect_grid(starts)
    };
    let mut cases = vec![
        case("two quarter notes per second", vec![4, 8, 8, 4, 16, 16, 16, 16], 120, 8000),
        case("notes whose length in samples is not an integer", vec![16; 16], 130, 44_100),
        case("lengths of 1/6 and 1/12", vec![12, 12, 12, 4, 6, 6, 6, 1], 97, 44_100),
        case("no notes", Vec::new(), 120, 8000),
    ];
    for _ in 0..5 {
        let lengths = (0..48).map(|_| [1, 2, 3, 4, 8, 12, 16, 32][random.below(8)]).collect();
        cases.push(case(RANDOM, lengths, random.int(60..200), 48_000));
    }
    cases
}

pub const PLAY_NOTES: Exercise = Exercise {
    name: "play_notes",
    parameters: "&Vec<i32>, usize",
    cases: play_notes_cases,
    kind: AnswerKind::Series,
    mistakes: &[
        Mistake {
            edits: &[("in steps {", "in steps { phase = 0;")],
            hint: "Each note starts again at phase 0, so the wave jumps. Use one phase variable for all the notes.",
        },
        Mistake {
            edits: &[("(phase + step) % 65536", "(samples.len() as i32 * step) % 65536")],
            hint: "Your code multiplies the time by the current step, so the wave jumps. Add the step to the phase after each sample.",
        },
        Mistake {
            edits: &[("(phase - 32768)", "((phase + step) % 65536 - 32768)")],
            hint: "Your wave is one sample early. Calculate the sample first, and then add the step to the phase.",
        },
    ],
    ..Exercise::EXACT
};

fn play_notes_cases(random: &mut Random) -> Vec<Case> {
    let case = |label, steps: Vec<i32>, length: i32| {
        let level = |index: i32| {
            let sum: i32 = (0..index).map(|earlier| steps[(earlier / length) as usize]).sum();
            (sum % 65_536 - 32_768).abs() - 16_384
        };
        let levels = Grid::series((0..steps.len() as i32 * length).map(level));
        Case::new(label, Image::new(1, 1), [Call::new(&[&steps, &length])]).expect_grid(levels)
    };
    let mut cases = vec![
        case("three different notes", vec![2048, 4096, 3072], 20),
        case("one note", vec![4096], 48),
        case("a note with a step of 0", vec![3000, 0, 3000], 16),
        case("no notes", Vec::new(), 16),
    ];
    for count in 1..6 {
        let steps = (0..count).map(|_| random.int(500..9000)).collect();
        cases.push(case(RANDOM, steps, random.int(1..14)));
    }
    cases
}
