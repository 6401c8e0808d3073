//! From notes to samples.

use gamelib::{Image, Random};

use super::materials::*;
use crate::exercise::{Case, Exercise, Look, Mistake};
use crate::wire::{Call, Grid};

pub const NOTE_STARTS: Exercise = Exercise {
    name: "note_starts",
    parameters: "&Vec<i32>, i32, i32",
    cases: note_starts_cases,
    look: Look::Series,
    mistakes: &[
        Mistake {
            edits: &[
                ("samples(now)", "now"),
                ("+= TICKS_IN_A_WHOLE / i64::from(length)", "+= samples(96 / i64::from(length))"),
            ],
            hint: "Each length is rounded, and the errors add up. Add whole ticks, and round only their sum.",
        },
        Mistake {
            edits: &[("TICKS_IN_A_WHOLE / 4", "TICKS_IN_A_WHOLE")],
            hint: "It is four times too fast. The tempo counts quarter notes, not whole ones.",
        },
        Mistake {
            edits: &[("samples(now)", "samples(now + 96 / i64::from(length))")],
            hint: "These are the times at which the notes end. The first one starts at 0.",
        },
    ],
    ..Exercise::EXACT
};

fn note_starts_cases(random: &mut Random) -> Vec<Case> {
    let case = |label, lengths: Vec<i32>, tempo: i32, rate: i32| {
        let start = |index: usize| {
            let wholes: f64 = lengths[..index].iter().map(|&it| 1.0 / f64::from(it)).sum();
            // The nudge keeps a time that is exactly a sample from falling just short of it.
            (wholes * 240.0 / f64::from(tempo) * f64::from(rate) + 1e-6) as i32
        };
        let starts = Grid::series((0..lengths.len()).map(start));
        Case::new(label, Image::new(1, 1), [Call::new(&[&lengths, &tempo, &rate])])
            .expecting(starts)
    };
    let mut cases = vec![
        case("a bar at two beats a second", vec![4, 8, 8, 4, 16, 16, 16, 16], 120, 8000),
        case("sixteenths that are no whole number of samples", vec![16; 16], 130, 44_100),
        case("triplets", vec![12, 12, 12, 4, 6, 6, 6, 1], 97, 44_100),
        case("no notes", Vec::new(), 120, 8000),
    ];
    for _ in 0..5 {
        let lengths = (0..48).map(|_| [1, 2, 3, 4, 8, 12, 16, 32][random.below(8)]).collect();
        cases.push(case(SEEDED, lengths, random.int(60..200), 48_000));
    }
    cases
}

pub const PLAY_NOTES: Exercise = Exercise {
    name: "play_notes",
    parameters: "&Vec<i32>, usize",
    cases: play_notes_cases,
    look: Look::Series,
    mistakes: &[
        Mistake {
            edits: &[("in steps {", "in steps { phase = 0;")],
            hint: "Each note starts at phase 0, so the wave jumps, which is a click. Keep one phase for all.",
        },
        Mistake {
            edits: &[("(phase + step) % 65536", "(samples.len() as i32 * step) % 65536")],
            hint: "The phase is the time multiplied by this note's step, as if it had always played. Add the steps up.",
        },
        Mistake {
            edits: &[("(phase - 32768)", "((phase + step) % 65536 - 32768)")],
            hint: "It is one sample early. Take the level first, and then move the phase on.",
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
        Case::new(label, Image::new(1, 1), [Call::new(&[&steps, &length])]).expecting(levels)
    };
    let mut cases = vec![
        case("a note, its octave and its fifth", vec![2048, 4096, 3072], 20),
        case("one note", vec![4096], 48),
        case("a step of 0 holds the level", vec![3000, 0, 3000], 16),
        case("no notes", Vec::new(), 16),
    ];
    for count in 1..6 {
        let steps = (0..count).map(|_| random.int(500..9000)).collect();
        cases.push(case(SEEDED, steps, random.int(1..14)));
    }
    cases
}
