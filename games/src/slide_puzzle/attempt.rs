//! One attempt at the puzzle: the board, the score, and where each piece is drawn.
//!
//! A move changes the board at once, and the animation follows. So fast key presses are never lost.

use std::time::Duration;

use gamelib::{Framework, Point, Vec2, kit::ease, math};

use super::rules::Board;
use super::saves::Score;

/// The save key of the puzzle that was played last. Each size also has a key of its own. The value
/// holds the moves, the seconds and the pieces.
const LAST_UNFINISHED: &str = "unfinished";
const GLIDE_SECONDS: f32 = 0.13;
const FADE_SECONDS: f32 = 0.9;

/// The animation of a piece that moves to its cell.
#[derive(Clone, Copy)]
struct Glide {
    from: Vec2,
    to: Vec2,
    /// It goes from 0 to 1, where the piece has arrived.
    progress: f32,
}

impl Glide {
    fn position(self) -> Vec2 {
        math::lerp(self.from, self.to, ease::out_quad(self.progress))
    }
}

pub struct Attempt {
    pub board: Board,
    pub score: Score,
    /// There is one glide for each piece, in the order of the pieces' homes.
    glides: Vec<Glide>,
    pub seconds_solved: f32,
}

impl Attempt {
    pub fn new(board: Board) -> Self {
        let mut glides =
            vec![Glide { from: Vec2::ZERO, to: Vec2::ZERO, progress: 1.0 }; board.last()];
        board.pieces().for_each(|(home, cell)| glides[home].to = cell.into());
        Self { board, score: Score::default(), glides, seconds_solved: 0.0 }
    }

    /// The size of the puzzle that was played last, if it is not solved yet.
    pub fn last_size() -> Option<usize> {
        let last = Self::load(LAST_UNFINISHED)?;
        // An older save has the puzzle only under this key, where the next puzzle would overwrite it.
        last.keep();
        Some(last.board.size())
    }

    /// The attempt of this size that is in progress.
    pub fn unfinished(size: usize) -> Option<Self> {
        Self::load(&key_of(size)).filter(|attempt| attempt.board.size() == size)
    }

    fn load(key: &str) -> Option<Self> {
        let saved: String = Framework::instance().saved(key)?;
        let numbers: Vec<usize> =
            saved.split(' ').map(|it| it.parse().ok()).collect::<Option<_>>()?;
        let [moves, seconds, ref pieces @ ..] = numbers[..] else { return None };
        let time = Duration::from_secs(u32::try_from(seconds).ok()?.into());
        let score = Score { moves: moves.try_into().ok()?, time };
        let board = Board::from_numbers(pieces).filter(|board| !board.is_solved())?;
        Some(Self { score, ..Self::new(board) })
    }

    /// Saves the attempt if it is in progress. Otherwise it removes the saved attempt of its size.
    pub fn keep(&self) {
        let score = [self.score.moves as usize, self.score.time.as_secs() as usize];
        let words =
            Vec::from_iter(score.into_iter().chain(self.board.numbers()).map(|it| it.to_string()));
        for key in [LAST_UNFINISHED, &key_of(self.board.size())] {
            match self.score.moves > 0 && !self.board.is_solved() {
                true => Framework::instance().save(key, words.join(" ")),
                false => Framework::instance().remove_saved(key),
            }
        }
    }

    /// Calls [`Board::slide`], and counts each piece as a move. Returns whether any piece moved.
    pub fn slide(&mut self, target: Point) -> bool {
        let moved = self.board.slide(target);
        self.score.moves = self.score.moves.saturating_add(moved);
        for (home, cell) in self.board.pieces() {
            let (glide, to) = (&mut self.glides[home], cell.into());
            if glide.to != to {
                *glide = Glide { from: glide.position(), to, progress: 0.0 };
            }
        }
        moved > 0
    }

    /// The clock runs from the first move to the last.
    pub fn advance(&mut self, elapsed: Duration) {
        for glide in &mut self.glides {
            glide.progress += elapsed.as_secs_f32() / GLIDE_SECONDS;
        }
        if self.board.is_solved() {
            self.seconds_solved += elapsed.as_secs_f32();
        } else if self.score.moves > 0 {
            self.score.time += elapsed;
        }
    }

    /// Each piece's home, and the column and row where the piece is drawn.
    pub fn pieces(&self) -> impl Iterator<Item = (usize, Vec2)> {
        self.glides.iter().map(|glide| glide.position()).enumerate()
    }

    /// How far the last piece has faded in, from 0 to 1.
    pub fn last_piece_opacity(&self) -> f32 {
        ((self.seconds_solved - GLIDE_SECONDS) / FADE_SECONDS).clamp(0.0, 1.0)
    }
}

fn key_of(size: usize) -> String {
    format!("unfinished-{size}x{size}")
}

#[cfg(test)]
mod tests {
    use super::*;

    const SECOND: Duration = Duration::from_secs(1);

    /// Piece 8 is one cell right of its home.
    fn nearly_solved() -> Attempt {
        let mut board = Board::solved(3);
        board.slide(Point::new(1, 2));
        Attempt::new(board)
    }

    #[test]
    fn a_piece_glides_to_its_cell_and_then_the_last_one_fades_in() {
        let mut attempt = nearly_solved();
        let column = |attempt: &Attempt| attempt.pieces().last().unwrap().1.x;
        assert!(attempt.slide(Point::new(2, 2)));
        attempt.advance(SECOND / 20);
        assert!(
            1.0 < column(&attempt) && column(&attempt) < 2.0 && attempt.last_piece_opacity() == 0.0
        );
        attempt.advance(SECOND / 2);
        assert!(column(&attempt) == 1.0 && (0.1..0.9).contains(&attempt.last_piece_opacity()));
    }

    #[test]
    fn the_clock_runs_from_the_first_move_to_the_last() {
        let mut attempt = nearly_solved();
        for target in [(0, 2), (2, 2)] {
            attempt.advance(SECOND);
            attempt.slide(target.into());
        }
        attempt.advance(SECOND);
        assert_eq!(attempt.score, Score { moves: 3, time: SECOND });
    }
}
