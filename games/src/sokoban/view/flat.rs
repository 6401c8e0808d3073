//! The simplest view: each cell is a square of one colour, written straight into video memory.

use gamelib::ui::palette::{BLUE, BROWN, CYAN, GOLD, GREEN, ORANGE, RED, SLATE};
use gamelib::{Canvas, Color, Image, Point, Rect};

use super::layout::Layout;
use crate::sokoban::play::Play;
use crate::sokoban::rules::{Cell, Level, Square};

const PLAYER: Color = CYAN;
const PLAYER_ON_GOAL: Color = BLUE;

/// Fills one cell. Nothing is clipped, because a [`Layout`] keeps every cell on the screen.
fn draw_cell(rows: &mut [&mut [u32]], corner: Point, side: i32, color: Color) {
    for y in corner.y..corner.y + side {
        for x in corner.x..corner.x + side {
            rows[y as usize][x as usize] = color.0;
        }
    }
}

pub fn draw(canvas: &mut Canvas, play: &Play, layout: Layout) {
    let rows = &mut Vec::from_iter(canvas.rows_mut());
    let (board, level) = (&play.board, play.board.level());
    // If there is room, a gap separates neighbouring cells of the same colour.
    let side = layout.side - i32::from(layout.side >= 8);
    for cell in 0..level.cell_count() {
        if let Some(color) = ground_color(level, cell) {
            draw_cell(rows, layout.corner(level.point(cell)), side, color);
        }
    }
    for cell in board.boxes() {
        let is_stuck = play.stuck.binary_search(&cell).is_ok();
        let color = if is_stuck { RED } else { box_color(level, cell) };
        draw_cell(rows, layout.piece(play, cell), side, color);
    }
    let color = if level.is_goal(board.player()) { PLAYER_ON_GOAL } else { PLAYER };
    draw_cell(rows, layout.piece(play, board.player()), side, color);
}

fn ground_color(level: &Level, cell: Cell) -> Option<Color> {
    match level.square(cell) {
        Square::Outside => None,
        Square::Wall => Some(BROWN),
        Square::Floor => Some(SLATE),
        Square::Goal => Some(GOLD),
    }
}

fn box_color(level: &Level, cell: Cell) -> Color {
    if level.is_goal(cell) { GREEN } else { ORANGE }
}

/// A picture of the level's start in the same colours, no larger than `frame`.
pub fn thumbnail(level: &Level, frame: Rect) -> Image {
    const LARGEST_SIDE: usize = 8;
    let (columns, rows) = (level.width(), level.height());
    let color = |cell| match cell {
        _ if cell == level.player() => Some(PLAYER),
        _ if level.boxes().binary_search(&cell).is_ok() => Some(box_color(level, cell)),
        _ => ground_color(level, cell),
    };
    let (width, height) = (frame.width as usize, frame.height as usize);
    let fitting = (width / columns).min(height / rows).min(LARGEST_SIDE);
    let side = fitting.max(1);
    let picture = Image::from_fn(columns * side, rows * side, |x, y| {
        let square = Point::new(x / side as i32, y / side as i32);
        level.cell_at(square).and_then(color).unwrap_or(Color::TRANSPARENT)
    });
    if fitting > 0 {
        return picture;
    }
    picture.resized(
        width.min(columns * height / rows).max(1),
        height.min(rows * width / columns).max(1),
    )
}
