//! The ladder's eight tiles, and the ball that marks a player.
//!
//! The game shows only the middle of a tile, as much as a cell has room for. So poles and rungs
//! look the same all along their length, and join up wherever they are cut.

use gamelib::{Color, Image, Point, Vec2};

use crate::paint::{ball, centered, lit, shaded, with_shadow};
use crate::palette::{BROWN, INK, SAND};

const WIDTH: usize = 160;
const HEIGHT: usize = 40;
/// Half the thickness of each part, in pixels.
const POLE: f32 = 5.0;
const RUNG: f32 = 4.0;
const PATH_DOWN: f32 = 4.0;
const PATH_ACROSS: f32 = 2.0;
const SHADOW_WIDTH: f32 = 4.0;

const RIGHT: f32 = 1.0;
const LEFT: f32 = -1.0;
const UP: f32 = -1.0;
const DOWN: f32 = 1.0;

pub fn pictures() -> crate::Pictures {
    // Paths to the right take the upper half of a rung and paths to the left the lower half,
    // so that both colours show.
    vec![
        ("pole", wood(None)),
        ("rung-right", wood(Some(RIGHT))),
        ("rung-left", wood(Some(LEFT))),
        ("path-pole", centered(WIDTH, HEIGHT, |at| paint(at.x / PATH_DOWN).unwrap_or(NO_PAINT))),
        ("path-right-from-above", turn(UP, RIGHT, UP)),
        ("path-left-from-side", turn(DOWN, LEFT, UP)),
        ("path-left-from-above", turn(UP, LEFT, DOWN)),
        ("path-right-from-side", turn(DOWN, RIGHT, DOWN)),
        ("ball", marker()),
    ]
}

/// A round bar, `across` its thickness from −1 on the lit side to 1.
fn bar(color: Color, across: f32) -> Option<Color> {
    (across.abs() < 1.0).then(|| lit(color, 0.12 - 0.42 * (across + 0.35).powi(2)))
}

fn wood(rung_side: Option<f32>) -> Image {
    let shadow = |beyond: f32| {
        let darkness = if beyond < 0.0 { 0.0 } else { 1.0 - beyond / SHADOW_WIDTH };
        INK.with_alpha((130.0 * darkness) as u8)
    };
    centered(WIDTH, HEIGHT, |at| {
        let has_rung = rung_side.is_some_and(|side| at.x * side > 0.0);
        let is_nail = rung_side.is_some() && at.length() < 1.6;
        let in_pole_shade = (1.0 - (at.x.abs() - POLE) / SHADOW_WIDTH).max(0.0);
        let rung = bar(lit(BROWN, -0.15 - 0.4 * in_pole_shade), at.y / RUNG).filter(|_| has_rung);
        let pole = bar(if is_nail { SAND } else { lit(BROWN, -0.1) }, at.x / POLE);
        pole.or(rung).unwrap_or(match has_rung && at.x.abs() > POLE + SHADOW_WIDTH {
            true => shadow(at.y - RUNG),
            false => shadow(at.x - POLE),
        })
    })
}

const NO_PAINT: Color = Color::WHITE.with_alpha(0);

/// White, for the game to tint.
fn paint(across: f32) -> Option<Color> {
    (across.abs() < 1.0).then(|| Color::WHITE.lerp(INK, 0.16 * (across + 0.3).powi(2)))
}

/// A path between the top or bottom edge and the left or right one, in one `lane` of the rung.
fn turn(vertical: f32, horizontal: f32, lane: f32) -> Image {
    centered(WIDTH, HEIGHT, |at| {
        let y = at.y - lane * PATH_ACROSS;
        let down = paint(at.x / PATH_DOWN).filter(|_| y * vertical > -PATH_ACROSS);
        let across = paint(y / PATH_ACROSS).filter(|_| at.x * horizontal > 0.0);
        down.or(across).unwrap_or(NO_PAINT)
    })
}

fn marker() -> Image {
    let light = |at: Vec2| {
        // Paler than other balls, so that the number on it can be read.
        let shade = ball(Color::WHITE, (at - Vec2::new(18.0, 18.0)) / 13.0);
        shade.lerp(Color::WHITE.with_alpha(shade.alpha()), 0.45)
    };
    with_shadow(&shaded(36, 36, light), Point::new(1, 2), 2)
}
