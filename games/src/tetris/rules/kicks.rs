//! Wall kicks: the five places that a turning piece tries, by the Super Rotation System.
//!
//! A clockwise turn undoes a counter-clockwise one, so its kicks are the same ones backwards, and
//! half of the usual table is enough.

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

/// Where `piece` may be after `turn`, first choice first. An O always fits its first choice.
pub fn kicked(piece: Piece, turn: Turn) -> [Piece; 5] {
    let table = if piece.shape == Shape::I { &FOUR_WIDE } else { &THREE_WIDE };
    let turned = piece.turned(turn, 4);
    match turn {
        Turn::CounterClockwise => table[piece.rotation].map(|kick| turned.moved(kick)),
        Turn::Clockwise => table[turned.rotation].map(|(x, y)| turned.moved(Point::new(-x, -y))),
    }
}
