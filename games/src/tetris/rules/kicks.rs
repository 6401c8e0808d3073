//! Wall kicks: the five positions that a rotating piece tries, by the Super Rotation System.
//!
//! A clockwise turn undoes a counter-clockwise turn, so it uses the same kicks in the opposite
//! direction. That is why half of the usual table is enough.

use gamelib::Point;

use super::{Piece, Shape, Turn};

/// One row for a counter-clockwise turn out of each rotation. As on the screen, y grows downwards.
type Table = [[(i32, i32); 5]; 4];

const THREE_WIDE: Table = [
    [(0, 0), (1, 0), (1, -1), (0, 2), (1, 2)],
    [(0, 0), (-1, 0), (-1, 1), (0, -2), (-1, -2)],
    [(0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)],
    [(0, 0), (1, 0), (1, 1), (0, -2), (1, -2)],
];

const FOUR_WIDE: Table = [
    [(0, 0), (-1, 0), (2, 0), (-1, -2), (2, 1)],
    [(0, 0), (-2, 0), (1, 0), (-2, 1), (1, -2)],
    [(0, 0), (1, 0), (-2, 0), (1, 2), (-2, -1)],
    [(0, 0), (2, 0), (-1, 0), (2, -1), (-1, 2)],
];

/// The index of the last and longest kick.
pub const LAST_KICK: usize = 4;

/// The positions to try for `piece` after `turn`, in order. An O always fits the first one.
pub fn kicked(piece: Piece, turn: Turn) -> [Piece; 5] {
    let table = if piece.shape == Shape::I { &FOUR_WIDE } else { &THREE_WIDE };
    let turned = piece.turned(turn, 4);
    match turn {
        Turn::CounterClockwise => table[piece.rotation].map(|kick| turned.moved(kick)),
        Turn::Clockwise => table[turned.rotation].map(|(x, y)| turned.moved(Point::new(-x, -y))),
    }
}
