//! Particles that already have a look: flames, chips, smoke, rising words and thrown figures.

use super::ease;
use super::particles::{Particle, Particles};
use crate::color::Color;
use crate::math::{self, Circle, Point, Vec2};
use crate::random::Random;
use crate::raster::Canvas;
use crate::ui::draw_heading;
use crate::ui::palette::{GOLD, ORANGE, PAPER, RED};

/// In cells per second squared.
const GRAVITY: f32 = 13.0;
/// The layers of a flame from the outside in, each with its radius in cells.
const FLAME_LAYERS: [(Color, f32); 4] = [(RED, 0.5), (ORANGE, 0.42), (GOLD, 0.31), (PAPER, 0.18)];
/// A flame is a row of circles, with this many circles in each cell.
const CIRCLES_PER_CELL: f32 = 5.0;

#[derive(Clone, Debug)]
enum Look {
    Chip(Color),
    Smoke,
    Words(String),
    Figure(usize),
}

/// The usual small effects of a game. The unit of a position is one cell, which is about as large as
/// a character. For other looks, use [`Particles`].
///
/// ```
/// use gamelib::{Color, Image, Random, Vec2, kit::Debris};
/// let (mut debris, mut screen) = (Debris::default(), Image::new(64, 64));
/// debris.explode(Vec2::new(1.0, 1.0), Color::RED, 9, &mut Random::new(0));
/// debris.draw(&mut screen.canvas(), 32.0);
/// assert_eq!(screen.pixel((32, 32)), Some(Color::RED));
/// ```
#[derive(Clone, Debug, Default)]
pub struct Debris {
    bits: Particles<Look>,
    /// Each flame holds the way from its start to its end.
    flames: Particles<Vec2>,
}

impl Debris {
    /// Adds a little smoke, and throws this number of chips in all directions.
    #[inline]
    pub fn explode(&mut self, at: Vec2, color: Color, chips: usize, random: &mut Random) {
        self.bits.burst(rising(Look::Smoke, 0.9, at, 0.4), 3, 0.2..0.7, random);
        let chip = rising(Look::Chip(color), 0.6, at, 3.0).gravity(GRAVITY);
        self.bits.burst(chip, chips, 1.0..3.2, random);
    }

    /// Throws one chip high into the air. Call it in every frame to get a fountain.
    #[inline]
    pub fn spray(&mut self, at: Vec2, color: Color, random: &mut Random) {
        let chip = rising(Look::Chip(color), 1.2, at, 6.0).gravity(GRAVITY);
        self.bits.burst(chip, 1, 1.0..3.5, random);
    }

    /// Adds a flame that quickly grows from `start` to `end`, and burns for `seconds`.
    #[inline]
    pub fn flame(&mut self, start: Vec2, end: Vec2, seconds: f32) {
        self.flames.add(Particle::new(end - start, seconds).at(start));
    }

    /// Adds a text that rises from one cell above `at`, such as the points for an enemy.
    pub fn say(&mut self, at: Vec2, words: impl ToString) {
        self.bits.add(rising(Look::Words(words.to_string()), 1.2, at - Vec2::new(0.0, 1.0), 0.4));
    }

    /// Throws a defeated figure into the air. You choose its number, and you draw it yourself with
    /// [`figures`](Self::figures).
    #[inline]
    pub fn throw(&mut self, at: Vec2, figure: usize) {
        self.bits.add(rising(Look::Figure(figure), 1.0, at, 6.5).gravity(GRAVITY));
    }

    /// Moves everything by `dt` seconds.
    #[inline]
    pub fn update(&mut self, dt: f32) {
        self.bits.update(dt);
        self.flames.update(dt);
    }

    /// Draws everything except the figures. `side` is the size of one cell in pixels.
    #[inline]
    #[track_caller]
    pub fn draw(&self, canvas: &mut Canvas, side: f32) {
        self.draw_flames(canvas, side);
        for bit in self.bits.iter() {
            let (at, t) = (bit.position() * side, bit.progress());
            match &bit.look {
                Look::Chip(color) => {
                    canvas.fill_circle(Circle::new(at, 0.08 * side * shrinking(t)), *color);
                }
                Look::Smoke => {
                    let color = PAPER.with_alpha((110.0 * (1.0 - t)) as u8);
                    canvas.fill_circle(Circle::new(at, 0.4 * side * t.sqrt()), color);
                }
                Look::Words(words) => draw_heading(canvas, at.round(), words, 1, PAPER),
                Look::Figure(_) => {}
            }
        }
    }

    /// Returns the number, the centre and the size of each thrown figure. `side` is the size of one
    /// cell in pixels.
    #[inline]
    pub fn figures(&self, side: f32) -> impl Iterator<Item = (usize, Point, i32)> {
        self.bits.iter().filter_map(move |bit| {
            let Look::Figure(figure) = bit.look else { return None };
            let size = 1.3 * side * shrinking(bit.progress());
            Some((figure, (bit.position() * side).round(), size as i32))
        })
    }

    /// All flames are drawn one layer at a time, so that flames which touch merge.
    #[inline]
    #[track_caller]
    fn draw_flames(&self, canvas: &mut Canvas, side: f32) {
        for (color, radius) in FLAME_LAYERS {
            for flame in self.flames.iter() {
                let (t, start) = (flame.progress(), flame.position() * side);
                let size = side * ease::out_back(t * 5.0) * (1.0 - ease::in_quad(t * 2.0 - 1.0));
                let circles = (flame.look.length() * CIRCLES_PER_CELL).round();
                let gap = flame.look * (side * ease::out_cubic(t * 8.0) / circles.max(1.0));
                for step in (0..=circles as i32).map(|step| step as f32) {
                    let radius = size * radius * (0.9 + 0.13 * math::sin(step * 1.4 - t * 22.0));
                    canvas.fill_circle(Circle::new(start + gap * step, radius), color);
                }
            }
        }
    }
}

#[inline]
fn rising(look: Look, seconds: f32, at: Vec2, speed: f32) -> Particle<Look> {
    Particle::new(look, seconds).at(at).velocity((0.0, -speed))
}

/// Stays near 1 for a long time, and then falls to 0 as `t` reaches 1.
#[inline]
fn shrinking(t: f32) -> f32 {
    1.0 - ease::in_quad(t * t)
}
