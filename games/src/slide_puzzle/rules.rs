//! The board: square pieces that slide into the one blank cell.
//!
//! Cells are numbered row by row from 0. A piece is the number of its home, the cell where it
//! belongs, and the blank is the piece whose home is the last cell.

use std::ops::RangeInclusive;

use gamelib::{Point, Random};

/// The possible numbers of pieces along one side.
pub const SIZES: RangeInclusive<usize> = 3..=6;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    size: usize,
    /// The home of the piece in each cell.
    homes: Vec<usize>,
}

impl Board {
    pub fn solved(size: usize) -> Self {
        Self { size, homes: (0..size * size).collect() }
    }

    /// A random board that is solvable and not yet solved. All such boards are equally likely.
    pub fn shuffled(size: usize, random: &mut Random) -> Self {
        let mut board = Self::solved(size);
        while board.is_solved() || !board.is_solvable() {
            random.shuffle(&mut board.homes);
        }
        board
    }

    /// The inverse of [`Board::numbers`]. It returns `None` unless the board is solvable.
    pub fn from_numbers(numbers: &[usize]) -> Option<Self> {
        let (size, count) = (numbers.len().isqrt(), numbers.len());
        let has_each = (0..count).all(|number| numbers.contains(&number));
        let homes = || numbers.iter().map(|number| (number + count - 1) % count).collect();
        let is_board = SIZES.contains(&size) && size * size == count && has_each;
        is_board.then(|| Self { size, homes: homes() }).filter(Self::is_solvable)
    }

    pub fn size(&self) -> usize {
        self.size
    }

    pub fn is_solved(&self) -> bool {
        self.homes.is_sorted()
    }

    /// The home of the piece that is missing.
    pub fn last(&self) -> usize {
        self.homes.len() - 1
    }

    /// The column and row of cell number `cell`.
    pub fn position(&self, cell: usize) -> Point {
        Point::new((cell % self.size) as i32, (cell / self.size) as i32)
    }

    /// Where the blank is.
    pub fn blank(&self) -> Point {
        self.position(self.homes.iter().take_while(|&&home| home != self.last()).count())
    }

    /// Each piece's home, and where it is now.
    pub fn pieces(&self) -> impl Iterator<Item = (usize, Point)> {
        let cells = self.homes.iter().enumerate().filter(|&(_, &home)| home != self.last());
        cells.map(|(cell, &home)| (home, self.position(cell)))
    }

    /// The pieces as people number them, row by row: from 1, with 0 for the blank.
    pub fn numbers(&self) -> impl Iterator<Item = usize> {
        self.homes.iter().map(|home| (home + 1) % self.homes.len())
    }

    /// Whether `target` holds a piece in the blank's row or column.
    pub fn can_slide(&self, target: Point) -> bool {
        let (blank, side) = (self.blank(), 0..self.size as i32);
        side.contains(&target.x)
            && side.contains(&target.y)
            && (target.x == blank.x) != (target.y == blank.y)
    }

    /// Moves the blank to `target`. The piece there, and the pieces in between, each slide one cell
    /// towards the blank's old position. Returns how many pieces moved.
    pub fn slide(&mut self, target: Point) -> u32 {
        let mut moved = 0;
        while self.can_slide(target) {
            let blank = self.blank();
            let way = target - blank;
            let next = blank + Point::new(way.x.signum(), way.y.signum());
            let [blank, next] = [blank, next].map(|at| at.y as usize * self.size + at.x as usize);
            self.homes.swap(blank, next);
            moved += 1;
        }
        moved
    }

    /// A move swaps two cells and moves the blank one step. So count the swaps that sort the board,
    /// and the steps from the blank to its home. The board is solvable if both are even or both are
    /// odd.
    fn is_solvable(&self) -> bool {
        let (mut homes, mut swaps) = (self.homes.clone(), 0);
        for cell in 0..homes.len() {
            while homes[cell] != cell {
                let home = homes[cell];
                homes.swap(cell, home);
                swaps += 1;
            }
        }
        let steps = self.position(self.last()) - self.blank();
        (swaps + steps.x + steps.y) % 2 == 0
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::HashSet;

    fn numbers(board: &Board) -> Vec<usize> {
        board.numbers().collect()
    }

    #[test]
    fn a_slide_moves_every_piece_between_the_target_and_the_blank() {
        let mut board = Board::solved(3);
        assert_eq!(board.slide(Point::new(0, 2)), 2);
        assert_eq!(numbers(&board), [1, 2, 3, 4, 5, 6, 0, 7, 8]);
        assert_eq!(board.slide(Point::new(0, 1)), 1);
        assert_eq!(numbers(&board), [1, 2, 3, 0, 5, 6, 4, 7, 8]);
    }

    #[test]
    fn nothing_slides_diagonally_or_from_outside() {
        let mut board = Board::solved(3);
        for target in [(1, 1), (2, 2), (3, 2), (2, -1)] {
            assert_eq!(board.slide(target.into()), 0);
        }
        assert!(board.is_solved());
    }

    /// This uses the textbook rule, which is independent of `is_solvable`: count the pairs that are
    /// out of order, and on a board of even size add the rows below the blank.
    #[test]
    fn ten_thousand_shuffles_of_each_size_are_solvable_and_unsolved() {
        for size in SIZES {
            for seed in 0..10_000 {
                let mut tiles = numbers(&Board::shuffled(size, &mut Random::new(seed)));
                let blank = tiles.iter().position(|&tile| tile == 0).unwrap();
                tiles.remove(blank);
                let smaller_after =
                    |at: usize| tiles[at..].iter().filter(|&&t| t < tiles[at]).count();
                let inversions: usize = (0..tiles.len()).map(smaller_after).sum();
                let rows_below = if size % 2 == 0 { size - 1 - blank / size } else { 0 };
                assert_eq!((inversions + rows_below) % 2, 0, "size {size}, seed {seed}");
                assert!(inversions > 0 || blank != tiles.len(), "size {size}, seed {seed}");
            }
        }
    }

    #[test]
    fn sliding_reaches_half_of_all_3x3_boards_and_every_shuffle_is_one_of_them() {
        let mut reached = HashSet::from([Board::solved(3).homes]);
        let mut frontier = vec![Board::solved(3)];
        while let Some(board) = frontier.pop() {
            for step in [(1, 0), (-1, 0), (0, 1), (0, -1)] {
                let mut next = board.clone();
                if next.slide(board.blank() + step.into()) == 1
                    && reached.insert(next.homes.clone())
                {
                    frontier.push(next);
                }
            }
        }
        assert_eq!(reached.len(), (1..=9).product::<usize>() / 2);
        for seed in 0..10_000 {
            assert!(reached.contains(&Board::shuffled(3, &mut Random::new(seed)).homes), "{seed}");
        }
    }
}
