//! The screen position of each square, and of a sliding box or player.

use gamelib::{Point, Rect, Vec2, math};

use crate::sokoban::play::Play;
use crate::sokoban::rules::{Cell, Level};

/// The largest side of a square, in pixels. It equals the side of the tile sheet's cells.
pub const FULL_SIDE: i32 = 64;

#[derive(Clone, Copy)]
pub struct Layout {
    /// The top-left pixel of the board.
    pub origin: Point,
    /// The side of a square, in pixels.
    pub side: i32,
}

impl Layout {
    /// The level in the middle of `area`, as large as fits.
    pub fn fit(level: &Level, area: Rect) -> Self {
        let (columns, rows) = (level.width() as i32, level.height() as i32);
        let side = (area.width / columns).min(area.height / rows).clamp(1, FULL_SIDE);
        let board = Rect::centered_at(area.center(), columns * side, rows * side);
        Self { origin: board.top_left(), side }
    }

    /// The top-left pixel of the square at a column and row.
    pub fn corner(self, square: Point) -> Point {
        self.origin + Point::new(square.x * self.side, square.y * self.side)
    }

    /// The middle of the square whose top-left pixel is `corner`.
    pub fn middle(self, corner: Point) -> Vec2 {
        Vec2::from(corner) + Vec2::new(0.5, 0.5) * self.side as f32
    }

    /// The column and row under a pixel.
    pub fn square_at(self, pixel: Point) -> Point {
        let Point { x, y } = pixel - self.origin;
        Point::new(x.div_euclid(self.side), y.div_euclid(self.side))
    }

    /// The top-left pixel of the player or box on `cell`. During a slide, it lies between two
    /// squares.
    pub fn piece(self, play: &Play, cell: Cell) -> Point {
        let square = play.board.level().point(cell);
        match play.slide {
            Some(slide) if cell == play.board.player() || slide.box_cell == Some(cell) => {
                let (from, to) =
                    (self.corner(square - slide.direction.offset()), self.corner(square));
                math::lerp(Vec2::from(from), Vec2::from(to), slide.progress()).round()
            }
            _ => self.corner(square),
        }
    }
}
