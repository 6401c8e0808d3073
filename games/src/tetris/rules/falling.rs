//! The falling piece, and the state that is reset when the next piece enters.

use std::time::Duration;

use super::Piece;

/// How many moves may restart the lock delay before the piece must reach a lower row.
const LOCK_RESTARTS: u32 = 15;

#[derive(Clone, Copy, Debug)]
pub struct Falling {
    pub piece: Piece,
    pub since_fall: Duration,
    /// Time spent on the ground since the lock delay last restarted.
    pub rested: Duration,
    /// The index of the wall kick, if the piece's last move was a rotation.
    pub kick: Option<usize>,
    restarts: u32,
    lowest_row: i32,
}

impl Falling {
    pub fn new(piece: Piece) -> Self {
        let (since_fall, rested) = (Duration::ZERO, Duration::ZERO);
        Self { piece, since_fall, rested, kick: None, restarts: 0, lowest_row: piece.corner.y }
    }

    /// Records that the player has moved or rotated the piece. This may restart the lock delay.
    pub fn steer(&mut self, piece: Piece, kick: Option<usize>) {
        (self.piece, self.kick) = (piece, kick);
        if !self.rested.is_zero() && self.restarts < LOCK_RESTARTS {
            self.rested = Duration::ZERO;
            self.restarts += 1;
        }
    }

    /// Moves down one row. On a new lowest row, the piece gets all its restarts back.
    pub fn descend(&mut self) {
        (self.piece, self.kick) = (self.piece.moved((0, 1)), None);
        if self.piece.corner.y > self.lowest_row {
            *self = Self { since_fall: self.since_fall, ..Self::new(self.piece) };
        }
    }
}
