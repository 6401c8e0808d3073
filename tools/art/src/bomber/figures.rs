//! The moles and the pests. A figure that is seen from the side faces to the right.

use gamelib::{Color, Image};

use super::CELL;
use crate::paint::lit;
use crate::palette::*;
use crate::pen::{Pen, sketch_centered};

const FUR: Color = Color(0xFF9A_6A4C);
const SIDES: [f32; 2] = [-1.0, 1.0];

#[derive(Clone, Copy, PartialEq)]
pub enum Pose {
    Front,
    Side,
    Back,
    Dazed,
    Cheering,
}

/// The moles in black clothes: four steps in each of three poses, and one dazed mole. After them
/// comes the light that white clothes would add to each. The game tints that light for each team.
pub fn moles() -> Vec<Image> {
    let walking = [Pose::Front, Pose::Side, Pose::Back].into_iter();
    let poses = walking.flat_map(|pose| [0.0, 1.0, 0.0, -1.0].map(|stride| (pose, stride)));
    with_clothes(|cloth| {
        let poses = poses.clone().chain([(Pose::Dazed, 0.0)]);
        Vec::from_iter(
            poses.map(|(pose, stride)| sketch_centered(CELL, |pen| mole(pen, pose, stride, cloth))),
        )
    })
}

/// Returns the pictures that `dressed` draws in black, followed by the light that white adds.
pub fn with_clothes(dressed: impl Fn(Color) -> Vec<Image>) -> Vec<Image> {
    let (dark, bright) = (dressed(Color::BLACK), dressed(Color::WHITE));
    let light = dark.iter().zip(&bright).map(|(dark, bright)| {
        Image::from_fn(dark.width(), dark.height(), |x, y| {
            let [dark, bright] = [dark, bright].map(|it| it.pixel((x, y)).unwrap_or_default());
            let gain = bright.green().saturating_sub(dark.green());
            if gain == 0 { Color::TRANSPARENT } else { Color::argb(dark.alpha(), gain, gain, gain) }
        })
    });
    dark.iter().cloned().chain(light).collect()
}

pub fn mole(pen: &mut Pen, pose: Pose, stride: f32, cloth: Color) {
    let (shade, paw) = (cloth.lerp(Color::BLACK, 0.28), PINK.lerp(SAND, 0.45));
    let is_side = pose == Pose::Side;
    pen.outlined(|pen| {
        for side in SIDES {
            let step = stride * side;
            let foot =
                if is_side { (1.0 + 7.0 * step, 19.0) } else { (6.5 * side, 18.5 + 1.6 * step) };
            pen.oval(foot, (5.0, 2.6), paw);
        }
    });
    pen.outlined(|pen| {
        pen.oval((0.0, 9.0), (12.0, 9.0), shade);
        pen.oval((-1.0, 8.0), (10.5, 8.0), cloth.lerp(Color::BLACK, 0.08));
    });
    pen.outlined(|pen| match pose {
        Pose::Side => pen.dot((-1.0 - 5.0 * stride, 11.5), 3.2, paw),
        Pose::Cheering => {
            pen.line((-9.0, 7.0), (-18.0, -1.0), 5.0, shade);
            pen.line((9.0, 7.0), (21.0, -7.0), 5.0, shade);
            pen.dot((-19.0, -3.0), 3.4, paw);
        }
        Pose::Dazed => SIDES.into_iter().for_each(|side| pen.dot((18.0 * side, 1.0), 3.5, paw)),
        _ => SIDES
            .into_iter()
            .for_each(|side| pen.dot((14.0 * side, 10.0 - 2.5 * stride * side), 3.3, paw)),
    });
    if pose == Pose::Back {
        pen.outlined(|pen| pen.line((0.0, 13.0), (2.5 * stride, 16.0), 2.5, paw));
    }
    pen.outlined(|pen| {
        pen.oval((0.0, -3.0), (14.5, 11.0), lit(FUR, -0.2));
        pen.oval((-0.5, -4.0), (13.5, 10.0), FUR);
        if is_side {
            pen.oval((11.0, 1.0), (8.0, 4.5), SAND);
            pen.dot((18.5, -0.5), 3.2, RED.lerp(PINK, 0.6));
        }
    });
    match pose {
        Pose::Side => eye(pen, (7.0, -3.5)),
        Pose::Back => {}
        Pose::Front | Pose::Dazed | Pose::Cheering => {
            pen.oval((0.0, 2.5), (7.5, 4.8), SAND);
            if pose == Pose::Cheering {
                pen.outlined(|pen| pen.oval((0.0, 7.0), (3.8, 2.8), lit(RED, -0.3)));
            }
            pen.slab((-2.0, 4.5), (2.0, 8.0), 0.7, PAPER);
            pen.line((-3.0, 4.0), (3.0, 4.0), 0.9, lit(FUR, -0.6));
            pen.oval((0.0, 0.3), (3.8, 2.9), RED.lerp(PINK, 0.6));
            pen.dot((-1.0, -0.6), 0.9, PAPER);
            for x in [-7.0, 7.0] {
                if pose == Pose::Front {
                    eye(pen, (x, -3.0));
                } else if pose == Pose::Cheering {
                    let smiling_eye = [(-2.4, -1.8), (-1.2, -3.8), (1.2, -3.8), (2.4, -1.8)];
                    pen.path(&smiling_eye.map(|(offset, y)| (x + offset, y)), 1.4, INK);
                } else {
                    [-2.0, 2.0].into_iter().for_each(|it| {
                        pen.line((x - 2.0, -3.0 - it), (x + 2.0, -3.0 + it), 1.5, INK)
                    });
                }
            }
        }
    }
    let (brim, peak) =
        (if pose == Pose::Back { -6.0 } else { -9.5 }, if is_side { 18.0 } else { 14.5 });
    pen.outlined(|pen| {
        pen.slab((-12.5, -21.5), (12.5, brim + 1.0), 9.0, shade);
        pen.slab((-12.5, -14.0), (12.5, brim), 0.0, shade);
        pen.slab((-12.0, -21.3), (9.5, brim), 8.0, cloth);
        pen.line((-14.5, brim), (peak, brim), 3.2, cloth.lerp(Color::BLACK, 0.12));
    });
    if pose == Pose::Back {
        pen.line((0.0, -19.5), (0.0, -9.5), 3.0, shade);
    } else {
        let (lamp, width) = if is_side { ((12.5, -16.0), 2.0) } else { ((0.0, -15.0), 3.4) };
        pen.outlined(|pen| pen.oval(lamp, (width, 3.4), lit(GOLD, 0.75)));
    }
}

fn eye(pen: &mut Pen, (x, y): (f32, f32)) {
    pen.oval((x, y), (2.2, 2.8), INK);
    pen.dot((x - 0.6, y - 1.0), 0.9, PAPER);
}

/// Two eyes under frowning brows.
fn angry_eyes(pen: &mut Pen, (x, y): (f32, f32), apart: f32) {
    for side in SIDES {
        let x = x + apart * side;
        pen.oval((x, y), (3.6, 4.0), PAPER);
        pen.oval((x + 1.0, y + 0.6), (1.9, 2.4), INK);
        pen.line((x - 3.0 * side, y - 2.6), (x + 3.5 * side, y - 5.2), 1.8, INK);
    }
}

/// Two pictures of each.
pub fn pests() -> Vec<Image> {
    let kinds: [fn(&mut Pen, f32); 5] = [slime, beetle, ghost, fox, golem];
    kinds
        .into_iter()
        .flat_map(|pest| SIDES.map(|beat| sketch_centered(CELL, |pen| pest(pen, beat))))
        .collect()
}

fn slime(pen: &mut Pen, beat: f32) {
    let (wide, top) = (16.5 + 1.5 * beat, -8.0 + 2.5 * beat);
    pen.outlined(|pen| {
        pen.slab((-wide, 8.0), (wide, 21.0), 6.0, lit(VIOLET, -0.25));
        pen.oval((0.0, (top + 20.0) / 2.0), (wide - 1.0, (20.0 - top) / 2.0), VIOLET);
        pen.line((-1.0, top + 2.0), (-3.0 * beat, top - 2.5), 4.0, VIOLET);
    });
    pen.oval((-8.0, top + 7.5), (2.6, 3.2), lit(VIOLET, 0.65));
    angry_eyes(pen, (3.0, 7.0 + beat), 5.0);
    pen.oval((3.5, 15.0), (3.0, 1.3), lit(VIOLET, -0.7));
}

fn beetle(pen: &mut Pen, beat: f32) {
    for (hip, swing) in [(-12.0, 1.0), (-4.0, -1.0), (4.0, 1.0)] {
        pen.line((hip, 12.0), (hip + 3.0 * swing * beat, 20.5), 3.0, INK);
    }
    pen.outlined(|pen| {
        pen.oval((-4.0, 4.0), (16.0, 12.0), lit(BLUE, -0.3));
        pen.oval((-4.5, 2.0), (14.5, 9.5), BLUE);
    });
    for spot in [(-12.0, 4.0), (-3.0, 6.0), (0.0, -2.5)] {
        pen.dot(spot, 2.5, CYAN);
    }
    pen.line((-12.0, -2.5), (-7.0, -4.8), 2.0, lit(BLUE, 0.75));
    pen.outlined(|pen| {
        pen.edged_shape(&[(13.0, 4.0), (20.5, -8.0 + beat), (20.0, 7.0)], GOLD);
        pen.dot((12.0, 9.0), 8.0, SLATE);
    });
    pen.dot((13.5, 8.5), 3.7, PAPER);
    pen.dot((14.7, 9.0), 2.0, INK);
    pen.line((10.0, 3.8), (17.0, 6.2), 1.8, INK);
}

fn ghost(pen: &mut Pen, beat: f32) {
    let (sheet, y) = (PAPER.lerp(CYAN, 0.35), beat);
    pen.outlined(|pen| {
        for (x, wave) in [(-10.0, 1.0), (-3.3, -1.0), (3.3, 1.0), (10.0, -1.0)] {
            pen.line((x, 0.0), (x - 1.0, 12.0 + 1.8 * wave * beat), 7.0, sheet);
        }
        SIDES
            .into_iter()
            .for_each(|side| pen.line((0.0, 4.0), (17.0 * side, 1.0 - 2.0 * beat), 5.5, sheet));
        pen.dot((0.0, y - 4.0), 14.0, sheet);
        pen.oval((0.0, y - 3.0), (12.0, 14.0), PAPER);
    });
    for x in [-3.0, 7.0] {
        pen.oval((x, y - 5.0), (3.0, 4.4), NIGHT);
        pen.dot((x + 0.6, y - 4.5), 1.3, CYAN);
    }
    pen.oval((2.0, y + 4.0), (2.8, 2.6 + 0.8 * beat), NIGHT);
}

fn fox(pen: &mut Pen, beat: f32) {
    pen.outlined(|pen| {
        for (hip, swing) in [(-7.0, 1.0), (5.0, -1.0)] {
            pen.line((hip, 12.0), (hip + 4.0 * swing * beat, 19.5), 4.0, BROWN);
        }
        pen.line((-10.0, 7.0), (-15.5, 1.0), 9.0, ORANGE);
        pen.oval((-17.0 + beat, -5.0), (4.0, 6.0), PAPER);
        pen.oval((-1.0, 9.5), (12.0, 7.0), lit(ORANGE, -0.12));
        pen.oval((5.0, 11.0), (5.0, 5.0), PAPER);
    });
    pen.outlined(|pen| {
        for side in SIDES {
            let ear = [(2.0, -9.0), (10.0, -18.0), (10.5, -4.0)].map(|(x, y)| (7.0 + x * side, y));
            pen.edged_shape(&ear, lit(ORANGE, -0.25));
        }
        pen.edged_shape(&[(-6.0, 1.0), (7.0, -4.0), (20.5, 1.0), (10.0, 7.5)], PAPER);
        pen.oval((7.0, -3.5), (11.0, 7.5), ORANGE);
    });
    angry_eyes(pen, (8.0, -3.0), 5.0);
    pen.oval((10.0, 4.0), (2.4, 1.8), INK);
}

fn golem(pen: &mut Pen, beat: f32) {
    let stone = SLATE.lerp(MIST, 0.55);
    pen.outlined(|pen| {
        for side in SIDES {
            let x = 7.5 * side;
            pen.slab((x - 5.0, 10.0), (x + 5.0, 20.5 + 1.5 * beat * side), 2.0, lit(stone, -0.35));
        }
    });
    pen.outlined(|pen| {
        pen.slab((-15.0, -20.0), (15.0, 13.0), 7.0, lit(stone, -0.25));
        pen.slab((-15.0, -20.0), (12.5, 9.0), 7.0, stone);
        pen.slab((-11.0, -20.5), (3.0, -16.0), 2.0, GREEN.lerp(FOREST, 0.4));
    });
    pen.outlined(|pen| {
        for side in SIDES {
            let (x, y) = (17.0 * side, 4.0 - 3.0 * beat * side);
            pen.slab((x - 4.5, y - 8.0), (x + 4.5, y + 7.0), 3.5, lit(stone, 0.15));
        }
    });
    pen.slab((-10.0, -12.0), (11.0, -4.0), 3.0, INK);
    for side in SIDES {
        pen.line((1.0 + 3.0 * side, -7.3), (1.0 + 6.5 * side, -8.7), 3.0, RED.lerp(GOLD, 0.35));
    }
    pen.path(&[(-6.0, 3.0), (-2.0, 1.0), (2.0, 4.0), (7.0, 1.5)], 1.5, INK);
}
