//! The well: a grid of cells with walls all round it.

use gamelib::Point;

use super::{Piece, Shape};

/// The contents of a cell. The order matters: a wall is greater than a brick, and empty is least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cell {
    Empty,
    Brick(Shape),
    Wall,
}

/// Row 0 is the top one that the player sees. Any headroom above it has negative rows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Well {
    pub width: i32,
    headroom: i32,
    rows: Vec<Vec<Cell>>,
}

impl Well {
    /// Rows below the headroom.
    pub const HEIGHT: i32 = 20;

    pub fn new(width: i32, headroom: i32) -> Self {
        let rows = vec![vec![Cell::Empty; width as usize]; (headroom + Self::HEIGHT) as usize];
        Self { width, headroom, rows }
    }

    pub fn cell(&self, at: Point) -> Cell {
        if (0..self.width).contains(&at.x) && (-self.headroom..Self::HEIGHT).contains(&at.y) {
            self.rows[(at.y + self.headroom) as usize][at.x as usize]
        } else {
            Cell::Wall
        }
    }

    /// The greatest [`Cell`] that `piece` would overlap.
    ///
    /// Moving, rotating, falling and entering all use this to test their new position.
    pub fn overlap(&self, piece: Piece) -> Cell {
        piece.cells().into_iter().map(|at| self.cell(at)).fold(Cell::Empty, Cell::max)
    }

    pub fn fits(&self, piece: Piece) -> bool {
        self.overlap(piece) == Cell::Empty
    }

    /// Where `piece` would stop if it fell straight down.
    pub fn dropped(&self, mut piece: Piece) -> Piece {
        while self.fits(piece.moved((0, 1))) {
            piece = piece.moved((0, 1));
        }
        piece
    }

    /// Every brick, with its position.
    pub fn bricks(&self) -> impl Iterator<Item = (Point, Shape)> {
        (-self.headroom..).zip(&self.rows).flat_map(|(y, row)| {
            (0..).zip(row).filter_map(move |(x, cell)| match cell {
                Cell::Brick(shape) => Some((Point::new(x, y), *shape)),
                Cell::Empty | Cell::Wall => None,
            })
        })
    }

    pub fn full_rows(&self) -> impl Iterator<Item = i32> {
        (-self.headroom..).zip(&self.rows).filter(|(_, row)| is_full(row)).map(|(y, _)| y)
    }

    /// Puts a brick at a position inside the walls.
    pub fn lay(&mut self, at: Point, shape: Shape) {
        self.rows[(at.y + self.headroom) as usize][at.x as usize] = Cell::Brick(shape);
    }

    /// Removes the full rows. The rows above them move down unchanged, including their gaps.
    pub fn remove_full_rows(&mut self) {
        for y in 0..self.rows.len() {
            if is_full(&self.rows[y]) {
                self.rows[y].fill(Cell::Empty);
                self.rows[..=y].rotate_right(1);
            }
        }
    }
}

fn is_full(row: &[Cell]) -> bool {
    !row.contains(&Cell::Empty)
}
