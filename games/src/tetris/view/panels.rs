//! The panels beside the well: the held piece with the totals, and the queue.

use gamelib::ui::draw_panel;
use gamelib::ui::palette::{GOLD, INK, MIST};
use gamelib::{Align, Canvas, Point, Rect, SpriteSheet, TextStyle};

use super::tiles::{CELL, GREY_BRICK, pixel_of};
use crate::tetris::rules::{Engine, Mode, Shape};
use crate::ui::draw_stat;

// The width of a panel, in pixels.
const WIDTH: i32 = 160;
const GAP: i32 = 24;
const LABEL_HEIGHT: i32 = 32;
const SHAPE_HEIGHT: i32 = 3 * CELL;
const STAT_HEIGHT: i32 = 64;
const PHONE_WIDTH: i32 = 116;
const PHONE_GAP: i32 = 8;
/// The height of the held piece's panel and the totals together.
const TOTALS_HEIGHT: i32 = LABEL_HEIGHT + SHAPE_HEIGHT + 8 + PHONE_GAP + 4 * STAT_HEIGHT + GAP;

#[derive(Clone, Copy)]
pub struct Columns {
    totals: Rect,
    queue: Rect,
}

impl Columns {
    /// `walls` is the outside of the well.
    pub fn beside(walls: Rect) -> Self {
        let totals = Rect { x: walls.x - GAP - WIDTH, width: WIDTH, ..walls };
        Self { totals, queue: Rect { x: walls.right() + GAP, ..totals } }
    }

    /// Also returns the area for the well. On an upright screen, all panels are on the right.
    pub fn on_phone(screen: Rect, well: Rect) -> (Self, Rect) {
        let inside = screen.inset(PHONE_GAP / 2);
        let is_tall = inside.height >= TOTALS_HEIGHT + PHONE_GAP + LABEL_HEIGHT + SHAPE_HEIGHT + 8;
        let pitch = PHONE_WIDTH + PHONE_GAP;
        let sides = if is_tall && screen.height > screen.width { pitch } else { 2 * pitch };
        let width = (inside.width - sides).min(inside.height * well.width / well.height);
        let all = Rect::centered_at(inside.center(), width + sides, inside.height);
        let room = Rect { x: all.right() - pitch - width, width, ..all };
        let right = Rect { x: all.right() - PHONE_WIDTH, width: PHONE_WIDTH, ..all };
        let columns = match sides == pitch {
            true => Self {
                totals: Rect { y: right.bottom() - TOTALS_HEIGHT, height: TOTALS_HEIGHT, ..right },
                queue: Rect { height: right.height - TOTALS_HEIGHT - PHONE_GAP, ..right },
            },
            false => Self { totals: Rect { x: all.x, ..right }, queue: right },
        };
        (columns, room)
    }
}

pub fn draw(
    canvas: &mut Canvas,
    tiles: &SpriteSheet,
    engine: &Engine,
    columns: Columns,
    best: u64,
) {
    if engine.rules.hold {
        let tile = |shape| if engine.can_hold() { shape as usize } else { GREY_BRICK };
        let held = engine.held.map(|shape| (shape, tile(shape)));
        draw_shapes(canvas, tiles, columns.totals, "HOLD", held.as_slice());
    }
    let room = (columns.queue.height - LABEL_HEIGHT - 8) / SHAPE_HEIGHT;
    let queue: Vec<_> =
        engine.preview().take(room as usize).map(|shape| (shape, shape as usize)).collect();
    draw_shapes(canvas, tiles, columns.queue, "NEXT", &queue);
    draw_totals(canvas, engine, columns.totals, best);
}

/// Draws a panel at the top of `column` that shows shapes. Each shape comes with its tile.
fn draw_shapes(
    canvas: &mut Canvas,
    tiles: &SpriteSheet,
    column: Rect,
    label: &str,
    shapes: &[(Shape, usize)],
) {
    let panel =
        Rect { height: LABEL_HEIGHT + shapes.len().max(1) as i32 * SHAPE_HEIGHT + 8, ..column };
    draw_panel(canvas, panel);
    let mut middle = Point::new(panel.center().x, panel.y + LABEL_HEIGHT + SHAPE_HEIGHT / 2);
    canvas.draw_text((middle.x, panel.y + 12), label, TextStyle::new(MIST).align(Align::Center));
    for &(shape, tile) in shapes {
        // An I lies in the second of three rows; every other shape fills two.
        let rows = if shape == Shape::I { 3 } else { 2 };
        let corner = Rect::centered_at(middle, shape.box_size() * CELL, rows * CELL).top_left();
        for cell in shape.cells() {
            canvas.blit(tiles.sprite(tile), corner + pixel_of(cell));
        }
        middle.y += SHAPE_HEIGHT;
    }
}

/// Draws the panel of totals at the bottom of `column`.
fn draw_totals(canvas: &mut Canvas, engine: &Engine, column: Rect, best: u64) {
    let tally = &engine.tally;
    let pace = match engine.mode {
        Mode::Modern => ("LEVEL", tally.level().into()),
        Mode::Classic => ("MS PER ROW", (engine.rules.fall_interval)(tally).as_millis() as u64),
    };
    let stats = [("SCORE", tally.score), ("BEST", best), ("LINES", tally.lines.into()), pace];
    let height = stats.len() as i32 * STAT_HEIGHT + GAP;
    let panel = Rect { y: column.bottom() - height, height, ..column };
    draw_panel(canvas, panel);
    for (row, (label, value)) in (0..).zip(stats) {
        let top = Point::new(panel.center().x, panel.y + 14 + row * STAT_HEIGHT);
        draw_stat(canvas, top, Align::Center, label, value);
    }
    if engine.mode == Mode::Modern {
        let bar = Rect::new(panel.x + GAP, panel.bottom() - 20, panel.width - 2 * GAP, 6);
        canvas.fill_rect(bar, INK);
        let width = (bar.width as f32 * tally.level_progress()) as i32;
        canvas.fill_rect(Rect { width, ..bar }, GOLD);
    }
}
