//! The tile sheet's layout, and the size and colours of a brick.

use gamelib::ui::palette::{BLUE, CYAN, GOLD, GREEN, ORANGE, RED, VIOLET};
use gamelib::{Color, Point};

use crate::tetris::rules::Shape;

/// The side of a tile, in pixels.
pub const CELL: i32 = 24;
// The sheet starts with one brick for each shape. These tiles come after the bricks.
pub const GREY_BRICK: usize = 7;
pub const GHOST: usize = 8;
pub const WALL: usize = 9;
pub const BACK: usize = 10;
pub const GLOW: usize = 11;

/// The top-left pixel of a cell.
pub fn pixel_of(cell: Point) -> Point {
    Point::new(cell.x * CELL, cell.y * CELL)
}

pub fn color_of(shape: Shape) -> Color {
    [CYAN, GOLD, GREEN, RED, BLUE, ORANGE, VIOLET][shape as usize]
}
