//! Draws the game: the well in the middle, panels on both sides, and effects over them.

mod effects;
mod panels;
mod tiles;
mod well;

use gamelib::kit::Camera;
use gamelib::ui::palette::{BLUE, CYAN, GREEN, INK, NIGHT, ORANGE, RED, VIOLET};
use gamelib::{Canvas, Point, Random, Rect, Result, Texture, Vec2};

use super::rules::{Engine, Event, Phase, Piece, Shape, Well};
use crate::ui::{draw_backdrop, is_compact, texture};
use effects::Effects;
use tiles::{CELL, pixel_of};

/// The top of the well, in pixels. Two rows of headroom are visible above it.
const WELL_TOP: i32 = 56;
/// How long the bricks take to turn grey when the game is over.
const ENDING_SECONDS: f32 = 1.2;

pub struct View {
    tiles: Texture,
    effects: Effects,
    /// The progress of the game-over animation, from 0 to 1. It is 0 during play.
    ending: f32,
}

impl View {
    pub fn new() -> Result<Self> {
        Ok(Self { tiles: texture!("tetris/bricks")?, effects: Effects::new(), ending: 0.0 })
    }

    pub fn reset(&mut self) {
        (self.effects, self.ending) = (Effects::new(), 0.0);
    }

    pub fn update(&mut self, engine: &Engine, events: &[Event], dt: f32) {
        self.effects.advance(dt);
        events.iter().for_each(|&event| self.effects.show(event, engine));
        if engine.phase == Phase::Over {
            self.ending += dt / ENDING_SECONDS;
        }
    }

    pub fn has_shown_the_end(&self) -> bool {
        self.ending >= 1.0
    }

    pub fn draw(&self, canvas: &mut Canvas, engine: &Engine, best: u64) {
        let (screen, tiles) = (canvas.bounds(), self.tiles.sheet(CELL, CELL));
        let hues = [BLUE, VIOLET, CYAN, GREEN, ORANGE, RED];
        let hue = hues[(engine.tally.level() as usize - 1) % hues.len()];
        let bottom = Vec2::new(0.0, screen.height as f32);
        canvas.fill_gradient(screen, (Vec2::ZERO, INK), (bottom, NIGHT.lerp(hue, 0.3)));

        let width = engine.well.width * CELL;
        let inside = Rect::new((screen.width - width) / 2, WELL_TOP, width, Well::HEIGHT * CELL);
        let walls = inside.inset(-CELL);
        let with_headroom = Rect { y: walls.y - CELL, height: walls.height + CELL, ..walls };
        let (columns, room) = match is_compact() {
            true => panels::Columns::on_phone(screen, with_headroom),
            false => (panels::Columns::beside(walls), with_headroom),
        };
        panels::draw(canvas, &tiles, engine, columns, best);
        Camera::fit_upright(with_headroom, room).draw(canvas, |canvas| {
            let canvas = &mut canvas.translated(inside.top_left() + self.effects.shake_offset());
            well::draw(canvas, &tiles, engine, self.ending);
            self.effects.draw(canvas, &tiles, width);
        });
    }

    /// Draws falling pieces behind the title, each in its own lane.
    pub fn draw_title(&self, canvas: &mut Canvas, seconds: f32) {
        const PIECES_PER_LANE: i32 = 3;
        const LANE: i32 = 4 * CELL + 4;
        draw_backdrop(canvas);
        let (screen, tiles) = (canvas.bounds(), self.tiles.sheet(CELL, CELL));
        let (mut random, fall) = (Random::new(3), screen.height + LANE);
        let mut shapes = Shape::ALL.into_iter().cycle();
        for x in (0..screen.width).step_by(LANE as usize) {
            let fallen = random.int(0..fall) + (seconds * random.float(25.0..70.0)) as i32 % fall;
            for (place, shape) in (0..PIECES_PER_LANE).zip(&mut shapes) {
                let y = (fallen + place * fall / PIECES_PER_LANE) % fall - LANE;
                let piece = Piece { shape, rotation: random.below(4), corner: Point::ZERO };
                for cell in piece.cells() {
                    let brick = tiles.sprite(shape as usize).opacity(90);
                    canvas.blit(brick, pixel_of(cell) + Point::new(x + CELL / 2, y));
                }
            }
        }
    }
}
