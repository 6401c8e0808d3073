//! The seven shapes, and the position of a shape in the well.
//!
//! Each shape is written down once, in a square box. Its other rotations come from turning the box.

use gamelib::Point;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shape {
    I,
    O,
    S,
    Z,
    J,
    L,
    T,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    Clockwise,
    CounterClockwise,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Left = -1,
    Right = 1,
}

impl Shape {
    pub const ALL: [Self; 7] = [Self::I, Self::O, Self::S, Self::Z, Self::J, Self::L, Self::T];

    /// The side of the square in which the shape turns, in cells.
    pub fn box_size(self) -> i32 {
        match self {
            Self::O => 2,
            Self::I => 4,
            _ => 3,
        }
    }

    /// How many of its rotations look different.
    pub fn distinct_rotations(self) -> usize {
        match self {
            Self::O => 1,
            Self::I | Self::S | Self::Z => 2,
            Self::J | Self::L | Self::T => 4,
        }
    }

    /// Its cells within its box, before any turn.
    pub fn cells(self) -> [Point; 4] {
        match self {
            Self::I => [(0, 1), (1, 1), (2, 1), (3, 1)],
            Self::O => [(0, 0), (1, 0), (0, 1), (1, 1)],
            Self::S => [(1, 0), (2, 0), (0, 1), (1, 1)],
            Self::Z => [(0, 0), (1, 0), (1, 1), (2, 1)],
            Self::J => [(0, 0), (0, 1), (1, 1), (2, 1)],
            Self::L => [(2, 0), (0, 1), (1, 1), (2, 1)],
            Self::T => [(1, 0), (0, 1), (1, 1), (2, 1)],
        }
        .map(Point::from)
    }
}

/// A shape in the well. A move returns a new piece, so a blocked move does not have to be undone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    pub shape: Shape,
    /// Quarter turns counter-clockwise, from 0 to 3.
    pub rotation: usize,
    /// The top-left cell of its box.
    pub corner: Point,
}

impl Piece {
    /// The four cells of the well that it covers.
    pub fn cells(self) -> [Point; 4] {
        self.shape.cells().map(|cell| self.place(cell))
    }

    /// The position in the well of a cell of the unrotated box.
    pub fn place(self, cell: Point) -> Point {
        let last = self.shape.box_size() - 1;
        self.corner + (0..self.rotation).fold(cell, |cell, _| Point::new(cell.y, last - cell.x))
    }

    pub fn moved(self, offset: impl Into<Point>) -> Self {
        Self { corner: self.corner + offset.into(), ..self }
    }

    /// The piece after one turn, for a shape that has this many `rotations`.
    pub fn turned(self, turn: Turn, rotations: usize) -> Self {
        let step = match turn {
            Turn::CounterClockwise => 1,
            Turn::Clockwise => rotations - 1,
        };
        Self { rotation: (self.rotation + step) % rotations, ..self }
    }
}
