//! Scenes, and collision response.

use gamelib::{Image, Point, Random, Rect};

use super::materials::*;
use crate::exercise::{Case, Exercise, Look, Mistake};
use crate::palette::{GOLD, MIST, SLATE};
use crate::wire::{Call, Grid};

pub const RUN_SCENES: Exercise = Exercise {
    name: "run_scenes",
    parameters: "&Vec<[i32; 2]>",
    cases: run_scenes_cases,
    look: Look::Series,
    mistakes: &[
        Mistake {
            edits: &[("pops as usize", "pops.min(1) as usize")],
            hint: "Only one scene is taken off, but a change may take several.",
        },
        Mistake {
            edits: &[("push != 0", "push != 0 && !stack.is_empty()")],
            hint: "Replacing the only scene ends the game. Push first, and then see whether the stack is empty.",
        },
        Mistake {
            edits: &[("else { break }", "else { continue }")],
            hint: "The game comes back after its end. Once the stack is empty, stop.",
        },
    ],
    ..Exercise::EXACT
};

fn run_scenes_cases(random: &mut Random) -> Vec<Case> {
    let case = |label, changes: Vec<[i32; 2]>| {
        // Looking back, the top is the latest scene that the pops since then have not reached.
        let top_after = |last: usize| {
            let mut owed = 0;
            [&[[0, 1]], &changes[..=last]].concat().into_iter().rev().find_map(|[pops, push]| {
                let is_top = push != 0 && owed == 0;
                owed += pops - i32::from(push != 0);
                is_top.then_some(push)
            })
        };
        let tops = Grid::series((0..changes.len()).map_while(top_after));
        Case::new(label, Image::new(1, 1), [Call::new(&[&changes])]).expecting(tops)
    };
    let mut cases = vec![
        case("options over a pause", vec![[1, 2], [0, 0], [0, 3], [0, 4], [1, 0], [1, 0], [0, 0]]),
        case("from a pause to the title", vec![[1, 2], [0, 3], [9, 1], [0, 5], [1, 0], [1, 0]]),
        case("quitting", vec![[0, 2], [1, 0], [1, 0], [0, 3]]),
        case("no changes", Vec::new()),
    ];
    for _ in 0..6 {
        let change = |_| [random.int(-3..3).max(0), random.int(-2..9).max(0)];
        cases.push(case(SEEDED, (0..8).map(change).collect()));
    }
    cases
}

pub const SLIDE: Exercise = Exercise {
    name: "slide",
    parameters: "Rect, Point, &Vec<Rect>",
    cases: slide_cases,
    mistakes: &[
        Mistake {
            edits: &[("wall.y < body.y + body.height", "wall.y <= body.y + body.height")],
            hint: "It catches on a wall that it only grazes. Two ranges overlap if each starts before the other ends: <, not <=.",
        },
        Mistake {
            edits: &[("turned(moved), motion.y", "turned(body), motion.y")],
            hint: "The move along y looks for walls from the old x. Start it where the move along x ended.",
        },
        Mistake {
            edits: &[("wall.x - (body.x + body.width)", "wall.x - body.x")],
            hint: "It sinks into the wall by its own size. The room ahead starts at its far side, x + width.",
        },
        Mistake {
            edits: &[("distance.max(wall.x + wall.width - body.x)", "distance.max(-999)")],
            hint: "Walls to the left and above do not stop it. For a negative move, the room is negative too.",
        },
    ],
    ..Exercise::EXACT
};

fn slide_cases(random: &mut Random) -> Vec<Case> {
    let case = |label, body: Rect, motion: Point, walls: Vec<Rect>| {
        let mut before = screen();
        walls.iter().for_each(|&wall| before.canvas().fill_rect(wall, MIST));
        before.canvas().fill_rect(body, SLATE);
        // One pixel at a time, which is slow and cannot miss a wall.
        let across = (0..motion.x.abs()).map(|_| (motion.x.signum(), 0));
        let steps = across.chain((0..motion.y.abs()).map(|_| (0, motion.y.signum())));
        let is_free = |place: &Rect| !walls.iter().any(|wall| wall.overlaps(*place));
        let end = steps.fold(body, |at, step| Some(at.moved(step)).filter(is_free).unwrap_or(at));
        Case::new(label, before, [Call::new(&[&body, &motion, &walls])])
            .painted(|x, y| end.contains((x, y)).then_some(GOLD))
    };
    let (body, post) = (Rect::new(8, 6, 10, 8), Rect::new(36, 2, 8, 44));
    let floor = vec![Rect::new(0, 14, 24, 6), Rect::new(24, 14, 24, 6)];
    let mut cases = vec![
        case("slanting into a wall", body, Point::new(24, 26), vec![post]),
        case("nothing in the way", body, Point::new(10, 20), vec![post]),
        case("fast, at a thin wall", body, Point::new(42, 0), vec![Rect { width: 1, ..post }]),
        case("along a floor of two pieces", body, Point::new(24, 3), floor),
        case("to the left and up", body.moved((44, 28)), Point::new(-30, -20), vec![post]),
        case("onto a ledge", body, Point::new(30, 30), vec![Rect::new(34, 28, 20, 4)]),
    ];
    for _ in 0..12 {
        let body = body.moved((random.int(10..30), random.int(8..20)));
        let walls = (0..8).map(|_| Rect::new(0, 0, 6, 6).moved(any_point(random, 0)));
        let walls = walls.filter(|wall| !wall.overlaps(body)).collect();
        cases.push(case(SEEDED, body, Point::new(random.int(-18..18), random.int(-14..14)), walls));
    }
    cases
}
