//! Draws the well and its contents. The canvas has `(0, 0)` at the corner of cell `(0, 0)`.

use gamelib::ui::palette::{PAPER, RED};
use gamelib::{BlendMode, Canvas, Point, Rect, SpriteSheet, TileMap, Transform, Vec2};

use super::tiles::{BACK, CELL, GHOST, GREY_BRICK, WALL, color_of, pixel_of};
use crate::tetris::rules::{Cell, Engine, Phase, Well};

/// The share of a line clear in which the full rows shrink. After that, the rows above fall.
const SHRINKING: f32 = 0.65;
/// A brick above this row makes the top of the well glow red.
const DANGER_ROW: i32 = 4;

/// `ending` is how far the grey has risen from the floor, from 0 to 1.
pub fn draw(canvas: &mut Canvas, tiles: &SpriteSheet, engine: &Engine, ending: f32) {
    let well = &engine.well;
    draw_walls(canvas, tiles, well);
    match engine.phase {
        Phase::Clearing(shown) => {
            draw_clearing(canvas, tiles, well, shown.div_duration_f32(engine.rules.clear_delay));
        }
        Phase::Falling | Phase::Over => {
            let highest_grey = Well::HEIGHT - (ending * 1.5 * Well::HEIGHT as f32) as i32;
            for (at, shape) in well.bricks() {
                let tile = if at.y >= highest_grey { GREY_BRICK } else { shape as usize };
                canvas.blit(tiles.sprite(tile), pixel_of(at));
            }
        }
    }
    if let Some(ghost) = engine.ghost() {
        for at in ghost.cells() {
            canvas.blit(tiles.sprite(GHOST).tint(color_of(ghost.shape)), pixel_of(at));
        }
    }
    if let Some(piece) = engine.piece() {
        // The piece gets brighter as the lock delay runs out.
        let brick = tiles.sprite(piece.shape as usize);
        let shine = brick.mode(BlendMode::Additive).opacity((engine.lock_progress() * 200.0) as u8);
        for at in piece.cells() {
            canvas.blit(brick, pixel_of(at));
            canvas.blit(shine, pixel_of(at));
        }
    }
}

fn draw_walls(canvas: &mut Canvas, tiles: &SpriteSheet, well: &Well) {
    let corner = Point::new(-1, -1);
    let map = TileMap::from_fn(well.width + 2, Well::HEIGHT + 2, |place| {
        let at = place + corner;
        match well.cell(at) {
            Cell::Wall => Some(WALL),
            Cell::Empty | Cell::Brick(_) => (at.y >= 0).then_some(BACK),
        }
    });
    canvas.draw_tile_map(&map, tiles, pixel_of(corner));

    if well.bricks().any(|(at, _)| at.y < DANGER_ROW) {
        let top = Rect::new(0, 0, well.width * CELL, DANGER_ROW * CELL);
        let bottom = Vec2::new(0.0, top.height as f32);
        canvas.fill_gradient(top, (Vec2::ZERO, RED.with_alpha(110)), (bottom, RED.with_alpha(0)));
    }
}

fn draw_clearing(canvas: &mut Canvas, tiles: &SpriteSheet, well: &Well, progress: f32) {
    let full: Vec<i32> = well.full_rows().collect();
    let shrunk = (progress / SHRINKING).min(1.0);
    let fallen = ((progress - SHRINKING) / (1.0 - SHRINKING)).max(0.0);
    for (at, shape) in well.bricks() {
        let brick = tiles.sprite(shape as usize);
        if full.contains(&at.y) {
            // The middle of the row disappears first.
            let outwards = ((2 * at.x + 1) as f32 / well.width as f32 - 1.0).abs();
            let size = (2.0 + outwards - 3.0 * shrunk).clamp(0.0, 1.0);
            let middle = pixel_of(at) + Point::new(CELL / 2, CELL / 2);
            canvas.blit_transformed(brick, Transform::at(middle).scaled(size));
        } else {
            let distance = full.iter().filter(|&&row| row > at.y).count() as f32 * CELL as f32;
            canvas.blit(brick, pixel_of(at) + Point::new(0, (distance * fallen * fallen) as i32));
        }
    }
    for row in full {
        let flash = PAPER.with_alpha(((1.0 - shrunk) * 220.0) as u8);
        canvas.fill_rect(Rect::new(0, row * CELL, well.width * CELL, CELL), flash);
    }
}
