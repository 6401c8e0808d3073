//! Converts the cells of a board to pixels, so that the board fills screens of different shapes.
//!
//! A rotating [`Camera`](super::Camera) turns the whole picture, including its figures and text. A
//! layout changes only the positions, so everything that you draw stays upright.

use crate::math::{Point, Rect, Vec2};
use crate::raster::Canvas;
use crate::ui::palette::INK;

/// A cell is at most this many times as wide as it is high. The board then looks slightly tilted.
const MAX_STRETCH: f32 = 1.45;

/// The size of a cell on the screen, and whether the board's rows appear as columns.
///
/// ```
/// use gamelib::{Point, Rect, kit::CellLayout};
/// let phone = Rect::new(0, 0, 400, 640);
/// let layout = CellLayout::fit_transposed((16, 10), phone, 48);
/// assert_eq!(layout.rect(Point::new(15, 0)), Rect::new(0, 600, 40, 40));
///
/// // When the player presses Down, the hero must walk to the next column of the board.
/// assert_eq!(layout.orient(Point::new(0, 1)), Point::new(1, 0));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellLayout {
    /// The width and the height of a cell on the screen, in pixels.
    pub cell_size: Point,
    /// Whether x and y are swapped between the board and the screen.
    pub is_transposed: bool,
}

impl CellLayout {
    /// Finds the largest cells of which `room` shows these numbers of columns and rows. No side of
    /// a cell is longer than `max_side`. In a low room, the cells are wider than they are high.
    #[inline]
    pub fn fit(cells: impl Into<Point>, room: Rect, max_side: i32) -> Self {
        let cells = cells.into();
        let width = (room.width / cells.x.max(1)).min(max_side).max(1);
        let height = (room.height / cells.y.max(1)).clamp(1, width);
        let width = width.min((height as f32 * MAX_STRETCH) as i32);
        Self { cell_size: Point::new(width, height), is_transposed: false }
    }

    /// Works like [`fit`](Self::fit), but swaps x and y. Use it for a wide board on an upright phone.
    #[inline]
    pub fn fit_transposed(cells: impl Into<Point>, room: Rect, max_side: i32) -> Self {
        let Point { x, y } = cells.into();
        Self { is_transposed: true, ..Self::fit((y, x), room, max_side) }
    }

    /// Converts a cell or a direction from the board to the screen, or from the screen to the board.
    #[inline]
    pub fn orient(self, point: Point) -> Point {
        if self.is_transposed { Point::new(point.y, point.x) } else { point }
    }

    /// Converts a position on the board, whose unit is one cell, to pixels.
    #[inline]
    pub fn to_pixels(self, position: Vec2) -> Vec2 {
        let Vec2 { x, y } = position;
        let (x, y) = if self.is_transposed { (y, x) } else { (x, y) };
        Vec2::new(x * self.cell_size.x as f32, y * self.cell_size.y as f32)
    }

    /// Returns the pixels of one cell.
    #[inline]
    pub fn rect(self, cell: Point) -> Rect {
        let (Point { x, y }, size) = (self.orient(cell), self.cell_size);
        Rect::new(x * size.x, y * size.y, size.x, size.y)
    }

    /// Returns the pixels of a board that has these numbers of columns and rows.
    #[inline]
    pub fn bounds(self, cells: Point) -> Rect {
        let Rect { x, y, .. } = self.rect(cells);
        Rect::new(0, 0, x, y)
    }

    /// Returns the mean of a cell's width and height. It is a good size for a square sprite.
    #[inline]
    pub fn side(self) -> f32 {
        (self.cell_size.x + self.cell_size.y) as f32 / 2.0
    }

    /// Converts a length in cells to whole pixels, for the size of a sprite.
    #[inline]
    pub fn scaled(self, cells: f32) -> i32 {
        (self.side() * cells).round() as i32
    }

    /// Returns the pixel that is `height` cells above a position. Up is always up on the screen.
    #[inline]
    pub fn above(self, position: Vec2, height: f32) -> Point {
        self.to_pixels(position).round() - Point::new(0, self.scaled(height))
    }

    /// Draws the shadow of a figure that stands at `position`, and returns the pixel
    /// [above](Self::above) that position. Draw the figure there.
    #[inline]
    #[track_caller]
    pub fn stand(self, canvas: &mut Canvas, position: Vec2, height: f32) -> Point {
        let (feet, radii) = (self.above(position, -0.32), Vec2::new(0.34, 0.13) * self.side());
        canvas.fill_ellipse(feet.into(), radii, INK.with_alpha(80));
        self.above(position, height)
    }
}
