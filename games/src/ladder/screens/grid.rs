//! Draws the ladder from its tiles, and the paths over it.
//!
//! A small cell shows the middle of its tile instead of a scaled copy. So the lines are equally
//! thick and sharp with 24 players and with two.

use gamelib::{Canvas, Color, Image, Point, Rect, Sprite, Vec2, math};

use super::art::{Art, color_of};
use crate::ladder::rules::{Cell, Entry, Ladder, Round, Step};

/// The size of a tile, and so of the largest cell.
const TILE: Rect = Rect::new(0, 0, 160, 40);
/// How far a path's paint may lie from the middle of its pole or rung, in pixels.
const PATH_REACH: i32 = 6;

/// Where the cells are on the screen.
#[derive(Clone, Copy)]
pub struct Grid {
    first_cell: Rect,
    rows: usize,
}

impl Grid {
    /// The width of a cell. One more cell on each side is left free for the names.
    pub fn cell_width(columns: usize, room: Rect) -> i32 {
        (room.width / (columns as i32 + 2)).min(TILE.width)
    }

    /// The largest grid that fits in the middle of `room`.
    pub fn new(ladder: &Ladder, room: Rect) -> Self {
        let (columns, rows) = (ladder.columns() as i32, ladder.rows() as i32);
        let width = Self::cell_width(ladder.columns(), room);
        let height = (room.height / rows).clamp(1, TILE.height);
        let whole = Rect::centered_at(room.center(), width * columns, height * rows);
        Self { first_cell: Rect { width, height, ..whole }, rows: ladder.rows() }
    }

    pub fn cell(self, column: usize, row: usize) -> Rect {
        let Rect { width, height, .. } = self.first_cell;
        self.first_cell.moved((column as i32 * width, row as i32 * height))
    }

    pub fn top_of(self, pole: usize) -> Point {
        Point::new(self.cell(pole, 0).center().x, self.first_cell.y)
    }

    pub fn foot_of(self, pole: usize) -> Point {
        Point::new(self.top_of(pole).x, self.cell(pole, self.rows).y)
    }

    pub fn draw(self, canvas: &mut Canvas, art: &Art, round: &Round) {
        let ladder = &round.ladder;
        for row in 0..ladder.rows() {
            for column in 0..ladder.columns() {
                let tile = art.base_tile(ladder.cell(column, row));
                draw_tile(canvas, &tile, self.cell(column, row), Color::WHITE);
            }
        }
        let mut balls = Vec::new();
        for (player, trace) in round.traces.iter().enumerate() {
            let draw_step = |canvas: &mut Canvas, step: Step| {
                let cell = self.cell(step.column, step.row);
                draw_tile(canvas, &art.path_tile(step), cell, color_of(player));
            };
            trace.passed().iter().for_each(|&step| draw_step(canvas, step));
            if let Some((step, progress)) = trace.current() {
                let (entry, ball) = (self.point_on(step, 0.0), self.point_on(step, progress));
                draw_step(&mut canvas.clipped(spanning(entry, ball).inset(-PATH_REACH)), step);
                balls.push((ball, player));
            }
        }
        balls.into_iter().for_each(|(center, player)| art.draw_ball(canvas, center, player));
    }

    /// The point at `progress` along a step. A step goes from an edge to the centre to another
    /// edge.
    fn point_on(self, step: Step, progress: f32) -> Point {
        let cell = self.cell(step.column, step.row);
        let down = Vec2::new(0.0, cell.height as f32 / 2.0);
        let rung = match step.cell {
            Cell::Pole => down,
            Cell::RungRight => Vec2::new(cell.width as f32 / 2.0, 0.0),
            Cell::RungLeft => Vec2::new(cell.width as f32 / -2.0, 0.0),
        };
        let (entry, exit) = if step.entry == Entry::Above { (-down, rung) } else { (rung, down) };
        let edge = if progress < 0.5 { entry } else { exit };
        cell.center() + math::lerp(Vec2::ZERO, edge, (2.0 * progress - 1.0).abs()).round()
    }
}

fn draw_tile(canvas: &mut Canvas, tile: &Image, cell: Rect, tint: Color) {
    let middle = Rect::centered_at(TILE.center(), cell.width, cell.height);
    canvas.blit(Sprite::new(tile).source(middle).tint(tint), cell.top_left());
}

fn spanning(a: Point, b: Point) -> Rect {
    Rect::new(a.x.min(b.x), a.y.min(b.y), (a.x - b.x).abs(), (a.y - b.y).abs())
}
