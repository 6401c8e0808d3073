//! The exercises about scenes and collision response.

use gamelib::{Image, Point, Random, Rect};

use super::fixtures::*;
use crate::exercise::{AnswerKind, Case, Exercise, Mistake};
use crate::palette::{GOLD, MIST, SLATE};
use crate::protocol::{Call, Grid};

pub const RUN_SCENES: Exercise = Exercise {
    name: "run_scenes",
    parameters: "&Vec<[i32; 2]>",
    cases: run_scenes_cases,
    kind: AnswerKind::Series,
    mistakes: &[
        Mistake {
            edits: &[("pops as usize", "pops.min(1) as usize")],
            hint: "Your code removes only one scene, but a change can remove several scenes.",
        },
        Mistake {
            edits: &[("push != 0", "push != 0 && !stack.is_empty()")],
            hint: "Your game ends when its only scene is replaced. Push the new scene before you check for an empty stack.",
        },
        Mistake {
            edits: &[("else { break }", "else { continue }")],
            hint: "Your game continues after it has ended. Stop as soon as a change leaves the stack empty.",
        },
        Mistake {
            edits: &[("stack.last()", "stack.first()")],
            hint: "Your code returns the scene at the bottom of the stack. The top is the last item of the `Vec`.",
        },
        Mistake {
            edits: &[
                ("stack.truncate(stack.len().saturating_sub(pops as usize));", ""),
                (
                    "        let Some(&top)",
                    "stack.truncate(stack.len().saturating_sub(pops as usize)); let Some(&top)",
                ),
            ],
            hint: "Your code pushes before it pops. Remove the scenes first.",
        },
        Mistake {
            edits: &[("push != 0", "true")],
            hint: "Your code pushes the number 0, which means that there is nothing to push.",
        },
        Mistake {
            edits: &[("vec![1]", "Vec::new()")],
            hint: "Your stack starts empty. It must start with scene 1.",
        },
    ],
    ..Exercise::EXACT
};

fn run_scenes_cases(random: &mut Random) -> Vec<Case> {
    let case = |label, changes: Vec<[i32; 2]>| {
        // The top scene is the most recently pushed scene that no later change has popped.
        let top_after = |last: usize| {
            let mut pending_pops = 0;
            [&[[0, 1]], &changes[..=last]].concat().into_iter().rev().find_map(|[pops, push]| {
                let is_top = push != 0 && pending_pops == 0;
                pending_pops += pops - i32::from(push != 0);
                is_top.then_some(push)
            })
        };
        let tops = Grid::series((0..changes.len()).map_while(top_after));
        Case::new(label, Image::new(1, 1), [Call::new(&[&changes])]).expect_grid(tops)
    };
    let mut cases = vec![
        case(
            "the options over the pause menu",
            vec![[1, 2], [0, 0], [0, 3], [0, 4], [1, 0], [1, 0], [0, 0]],
        ),
        case("back to the title", vec![[1, 2], [0, 3], [9, 1], [0, 5], [1, 0], [1, 0]]),
        case("the game ends", vec![[0, 2], [1, 0], [1, 0], [0, 3]]),
        case("no changes", Vec::new()),
    ];
    for _ in 0..6 {
        let change = |_| [random.int(-3..3).max(0), random.int(-2..9).max(0)];
        cases.push(case(RANDOM, (0..8).map(change).collect()));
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
            hint: "The body stops at a wall that only touches its side. Use < and not <= to test whether two ranges overlap.",
        },
        Mistake {
            edits: &[("swapped(moved), motion.y", "swapped(body), motion.y")],
            hint: "Your move along y uses the old x. Start it from the position where the move along x ended.",
        },
        Mistake {
            edits: &[("wall.x - (body.x + body.width)", "wall.x - body.x")],
            hint: "The body goes into the wall. Measure the gap from the front edge of the body, which is x + width or y + height.",
        },
        Mistake {
            edits: &[("distance.max(wall.x + wall.width - body.x)", "distance.max(-999)")],
            hint: "Walls on the left and above do not stop the body. You must also limit a move in the negative direction.",
        },
        Mistake {
            edits: &[(
                "let moved = Rect { x: body.x + sweep(body, motion.x, walls), ..body };",
                "let turned = Vec::from_iter(walls.iter().copied().map(swapped)); let body = Rect { y: body.y + sweep(swapped(body), motion.y, &turned), ..body }; let motion = Point { y: 0, ..motion }; let moved = Rect { x: body.x + sweep(body, motion.x, walls), ..body };",
            )],
            hint: "Your code moves along y first. Move along x first.",
        },
    ],
    ..Exercise::EXACT
};

fn slide_cases(random: &mut Random) -> Vec<Case> {
    let case = |label, body: Rect, motion: Point, walls: Vec<Rect>| {
        let mut before = screen();
        walls.iter().for_each(|&wall| before.canvas().fill_rect(wall, MIST));
        before.canvas().fill_rect(body, SLATE);
        // This moves one pixel at a time, so it cannot miss a wall.
        let across = (0..motion.x.abs()).map(|_| (motion.x.signum(), 0));
        let steps = across.chain((0..motion.y.abs()).map(|_| (0, motion.y.signum())));
        let is_free = |place: &Rect| !walls.iter().any(|wall| wall.overlaps(*place));
        let end = steps.fold(body, |at, step| Some(at.moved(step)).filter(is_free).unwrap_or(at));
        Case::new(label, before, [Call::new(&[&body, &motion, &walls])])
            .expect_pixels(|x, y| end.contains((x, y)).then_some(GOLD))
    };
    let (body, post) = (Rect::new(8, 6, 10, 8), Rect::new(36, 2, 8, 44));
    let floor = vec![Rect::new(0, 14, 24, 6), Rect::new(24, 14, 24, 6)];
    let mut cases = vec![
        case("diagonally into a wall", body, Point::new(24, 26), vec![post]),
        case("no wall on the path", body, Point::new(10, 20), vec![post]),
        case("fast into a thin wall", body, Point::new(42, 0), vec![Rect { width: 1, ..post }]),
        case("along a floor of two pieces", body, Point::new(24, 3), floor),
        case("to the left and up", body.moved((44, 28)), Point::new(-30, -20), vec![post]),
        case("onto a platform", body, Point::new(30, 30), vec![Rect::new(34, 28, 20, 4)]),
    ];
    for _ in 0..12 {
        let body = body.moved((random.int(10..30), random.int(8..20)));
        let walls = (0..8).map(|_| Rect::new(0, 0, 6, 6).moved(any_point(random, 0)));
        let walls = walls.filter(|wall| !wall.overlaps(body)).collect();
        cases.push(case(RANDOM, body, Point::new(random.int(-18..18), random.int(-14..14)), walls));
    }
    cases
}
