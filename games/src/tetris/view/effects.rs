//! Short-lived decoration: streaks, flashes, sparks and words. None of it affects the rules.

use gamelib::kit::{Particle, Particles};
use gamelib::ui::draw_heading;
use gamelib::ui::palette::{CYAN, GOLD, GREEN, PAPER, PINK};
use gamelib::{BlendMode, Brush, Canvas, Color, Point, Random, Rect, SpriteSheet, Vec2};

use super::tiles::{CELL, GLOW, color_of, pixel_of};
use crate::tetris::rules::{Clear, Engine, Event, Mode, Piece, Shape, Spin};

const STREAK_SECONDS: f32 = 0.2;
const FLASH_SECONDS: f32 = 0.18;
const SPARK_SECONDS: f32 = 0.8;
const WORDS_SECONDS: f32 = 1.1;
const SPARKS_PER_BRICK: i32 = 2;
/// The gravity on sparks, in pixels per second².
const SPARK_GRAVITY: f32 = 700.0;
/// How far a hard drop pushes the well down, in pixels.
const SHAKE_PIXELS: f32 = 4.0;

enum Look {
    /// The rows through which a piece was dropped.
    Streak(Piece, i32),
    Flash(Piece),
    Spark(Color),
    /// A text, the pixel row on which it starts, and its colour.
    Words(String, i32, Color),
}

pub struct Effects {
    effects: Particles<Look>,
    random: Random,
}

impl Effects {
    pub fn new() -> Self {
        Self { effects: Particles::new(), random: Random::new(0) }
    }

    pub fn advance(&mut self, dt: f32) {
        self.effects.update(dt);
    }

    pub fn show(&mut self, event: Event, engine: &Engine) {
        match event {
            Event::Dropped { piece, rows } => self.add(Look::Streak(piece, rows), STREAK_SECONDS),
            Event::Landed { piece, clear } => {
                if clear.rows == 0 {
                    self.add(Look::Flash(piece), FLASH_SECONDS);
                }
                if clear.rows > 0 || clear.spin.is_some() {
                    self.effects.retain(|effect| !matches!(effect.look, Look::Words(..)));
                    for (line, (text, color)) in (0..).zip(clear_captions(clear, engine.mode)) {
                        self.add(Look::Words(text, 6 * CELL + line * 34, color), WORDS_SECONDS);
                    }
                }
            }
            Event::Filled(row) => self.scatter_sparks(row, engine.well.width),
            Event::LevelUp => {
                let text = format!("LEVEL {}", engine.tally.level());
                self.add(Look::Words(text, 4 * CELL, GREEN), WORDS_SECONDS);
            }
            Event::Shifted | Event::Turned | Event::Held | Event::Over => {}
        }
    }

    /// How far a hard drop has currently pushed the well from its position.
    pub fn shake_offset(&self) -> Point {
        let drop = self.effects.iter().rfind(|effect| matches!(effect.look, Look::Streak(..)));
        Point::new(0, drop.map_or(0.0, |drop| (1.0 - drop.progress()) * SHAKE_PIXELS) as i32)
    }

    /// The canvas has `(0, 0)` at the corner of a well that is `width` pixels wide.
    pub fn draw(&self, canvas: &mut Canvas, tiles: &SpriteSheet, width: i32) {
        for effect in self.effects.iter() {
            let opacity = ((1.0 - effect.progress()) * 255.0) as u8;
            match effect.look {
                Look::Streak(piece, rows) => draw_streak(canvas, piece, rows, opacity / 2),
                Look::Flash(piece) => {
                    let light = Brush::new(PAPER.faded(opacity / 2)).mode(BlendMode::Additive);
                    for at in piece.cells() {
                        canvas.fill_rect(Rect::new(0, 0, CELL, CELL).moved(pixel_of(at)), light);
                    }
                }
                Look::Spark(color) => {
                    let glow = tiles.sprite(GLOW).mode(BlendMode::Additive).tint(color);
                    canvas.blit(glow.opacity(opacity), effect.position().round());
                }
                Look::Words(ref text, y, color) => {
                    let top = Point::new(width / 2, y - (effect.age() * CELL as f32) as i32);
                    draw_heading(canvas, top, text, 2, color);
                }
            }
        }
    }

    fn add(&mut self, look: Look, seconds: f32) {
        self.effects.add(Particle::new(look, seconds));
    }

    fn scatter_sparks(&mut self, row: i32, columns: i32) {
        for spark in 0..columns * SPARKS_PER_BRICK {
            let from = pixel_of(Point::new(spark / SPARKS_PER_BRICK, row));
            let velocity =
                Vec2::new(self.random.float(-140.0..140.0), self.random.float(-330.0..-40.0));
            let color = color_of(Shape::ALL[self.random.below(Shape::ALL.len())]);
            let spark = Particle::new(Look::Spark(color), SPARK_SECONDS).at(from);
            self.effects.add(spark.velocity(velocity).gravity(SPARK_GRAVITY));
        }
    }
}

/// A fading band above each column of the piece.
fn draw_streak(canvas: &mut Canvas, piece: Piece, rows: i32, opacity: u8) {
    let (cells, color) = (piece.cells(), color_of(piece.shape));
    for at in cells.into_iter().filter(|&at| !cells.contains(&(at - Point::new(0, 1)))) {
        let (bottom, top) = (pixel_of(at), pixel_of(at - Point::new(0, rows)));
        let band = Rect::new(top.x, top.y, CELL, rows * CELL);
        let (clear, bright) = (color.with_alpha(0), color.with_alpha(opacity));
        canvas.fill_gradient(band, (top.into(), clear), (bottom.into(), bright));
    }
}

/// The lines that announce a clear.
fn clear_captions(clear: Clear, mode: Mode) -> Vec<(String, Color)> {
    let name = ["", "", "DOUBLE", "TRIPLE", "TETRIS"][clear.rows];
    let spin = if clear.spin == Some(Spin::Mini) { "MINI T-SPIN" } else { "T-SPIN" };
    let lines = [
        (clear.back_to_back, "BACK TO BACK".into(), CYAN),
        (clear.spin.is_some(), spin.into(), PINK),
        (mode == Mode::Modern && !name.is_empty(), name.into(), GOLD),
        (clear.combo > 0, format!("COMBO {}", clear.combo), CYAN),
        (clear.all_clear, "ALL CLEAR".into(), GREEN),
        (true, format!("+{}", clear.points), PAPER),
    ];
    lines.into_iter().filter_map(|(earned, text, color)| earned.then_some((text, color))).collect()
}
