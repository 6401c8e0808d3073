//! A level: its walls and goals, and where the boxes and the player start.

use std::collections::VecDeque;

use gamelib::Point;

use super::Direction;

/// The index of a square, row by row.
///
/// A blocking border surrounds every level, so the neighbour of a square that can be stood on
/// always exists, and a level without walls needs no special case.
pub type Cell = usize;

/// The distance of a square to which no way leads.
pub const UNREACHABLE: u32 = u32::MAX;

/// The kind of a square, without the box or the player on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Square {
    /// Beyond the walls or the edge. It blocks as a wall does, and is not drawn.
    Outside,
    Wall,
    Floor,
    Goal,
}

/// Why some rows are not a level.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Flaw {
    /// The row with the error, from 0. An error of the whole board uses the first row.
    pub row: usize,
    pub cause: String,
}

/// A playable level: one player, and as many goals as boxes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    /// Squares from one row to the next, the border included.
    stride: usize,
    squares: Vec<Square>,
    boxes: Vec<Cell>,
    player: Cell,
}

pub fn holds_player(symbol: char) -> bool {
    matches!(symbol, '@' | '+' | 'p' | 'P')
}

pub fn holds_box(symbol: char) -> bool {
    matches!(symbol, '$' | '*' | 'b' | 'B' | 'o' | 'O')
}

pub fn holds_goal(symbol: char) -> bool {
    matches!(symbol, '.' | '+' | '*' | 'P' | 'B' | 'O')
}

/// The course writes `p` for the player and `o` for a box, and uses none of `@+$*`.
pub fn is_course_notation(rows: &[impl AsRef<str>]) -> bool {
    let has = |symbols: &[char]| rows.iter().any(|row| row.as_ref().contains(symbols));
    has(&['p', 'P']) && !has(&['@', '+', '$', '*'])
}

impl Level {
    /// The largest number of columns, and of rows.
    pub const MAX_SIDE: usize = 256;

    /// Reads a board in the usual notation or the course's, with a space for floor.
    pub fn from_rows(rows: &[impl AsRef<str>]) -> Result<Self, Flaw> {
        let width = rows.iter().map(|row| row.as_ref().chars().count()).max().unwrap_or(0);
        let (height, most) = (rows.len(), Self::MAX_SIDE);
        let flaw = |row, cause| Err(Flaw { row, cause });
        if width > most || height > most {
            return flaw(0, format!("the board is {width}×{height}; the limit is {most}×{most}"));
        }

        let is_course = is_course_notation(rows);
        let stride = width + 2;
        let mut squares = vec![Square::Outside; stride * (height + 2)];
        let (mut boxes, mut player) = (Vec::new(), None);
        for (y, row) in rows.iter().enumerate() {
            let first = (y + 1) * stride + 1;
            if is_course {
                squares[first..first + width].fill(Square::Wall);
            }
            for (cell, symbol) in (first..).zip(row.as_ref().chars()) {
                let Some(square) = square_under(symbol, is_course) else {
                    let cause = format!("{symbol:?} is not a square; use #@+$*. and space");
                    return flaw(y, cause);
                };
                squares[cell] = square;
                if holds_box(symbol) {
                    boxes.push(cell);
                }
                if holds_player(symbol) && player.replace(cell).is_some() {
                    return flaw(y, "a second player; a level has exactly one".into());
                }
            }
        }

        let Some(player) = player else { return flaw(0, "no player; mark one with @".into()) };
        let mut level = Self { stride, squares, boxes, player };
        match (level.boxes.len(), level.goals().count()) {
            (0, 0) => return flaw(0, "no box and no goal; mark them with $ and .".into()),
            (boxes, goals) if boxes != goals => {
                let box_word = if boxes == 1 { "box" } else { "boxes" };
                let goal_word = if goals == 1 { "goal" } else { "goals" };
                return flaw(0, format!("{boxes} {box_word} but {goals} {goal_word}"));
            }
            _ => level.remove_unreachable_floor(),
        }
        Ok(level)
    }

    /// In a file, the space outside the walls looks like floor. A flood fill tells them apart.
    fn remove_unreachable_floor(&mut self) {
        let is_open = |cell, direction| self.is_open(self.next(cell, direction));
        let steps = self.distances([self.player].into_iter(), is_open);
        for (cell, square) in self.squares.iter_mut().enumerate() {
            let is_inside = steps[cell] != UNREACHABLE || self.boxes.binary_search(&cell).is_ok();
            if *square == Square::Floor && !is_inside {
                *square = Square::Outside;
            }
        }
    }

    /// For each square, the fewest steps from one of `starts`, by a breadth-first search.
    pub(super) fn distances(
        &self,
        starts: impl Iterator<Item = Cell>,
        can_go: impl Fn(Cell, Direction) -> bool,
    ) -> Vec<u32> {
        let mut distances = vec![UNREACHABLE; self.cell_count()];
        let mut frontier: VecDeque<Cell> = starts.collect();
        for &cell in &frontier {
            distances[cell] = 0;
        }
        while let Some(cell) = frontier.pop_front() {
            for direction in Direction::ALL {
                let next = self.next(cell, direction);
                if distances[next] == UNREACHABLE && can_go(cell, direction) {
                    distances[next] = distances[cell] + 1;
                    frontier.push_back(next);
                }
            }
        }
        distances
    }

    pub fn width(&self) -> usize {
        self.stride - 2
    }

    pub fn height(&self) -> usize {
        self.squares.len() / self.stride - 2
    }

    /// One more than the highest [`Cell`].
    pub fn cell_count(&self) -> usize {
        self.squares.len()
    }

    pub fn square(&self, cell: Cell) -> Square {
        self.squares[cell]
    }

    /// Whether a box or the player can stand here.
    pub fn is_open(&self, cell: Cell) -> bool {
        matches!(self.squares[cell], Square::Floor | Square::Goal)
    }

    pub fn is_goal(&self, cell: Cell) -> bool {
        self.squares[cell] == Square::Goal
    }

    pub fn goals(&self) -> impl Iterator<Item = Cell> {
        (0..self.cell_count()).filter(|&cell| self.is_goal(cell))
    }

    /// Where the boxes begin, in rising order.
    pub fn boxes(&self) -> &[Cell] {
        &self.boxes
    }

    /// Where the player begins.
    pub fn player(&self) -> Cell {
        self.player
    }

    /// The neighbour of a square that is not on the border.
    pub fn next(&self, cell: Cell, direction: Direction) -> Cell {
        match direction {
            Direction::Left => cell - 1,
            Direction::Up => cell - self.stride,
            Direction::Right => cell + 1,
            Direction::Down => cell + self.stride,
        }
    }

    /// The column and row of a square, from 0.
    pub fn point(&self, cell: Cell) -> Point {
        Point::new((cell % self.stride) as i32 - 1, (cell / self.stride) as i32 - 1)
    }

    /// The square at a column and row, if the level reaches that far.
    pub fn cell_at(&self, point: Point) -> Option<Cell> {
        let (x, y) = (usize::try_from(point.x).ok()?, usize::try_from(point.y).ok()?);
        (x < self.width() && y < self.height()).then(|| (y + 1) * self.stride + x + 1)
    }

    /// The level in the usual notation. Reading these rows gives a level that plays the same.
    ///
    /// Solutions are saved under a hash of these rows, so their spelling must not change.
    pub fn rows(&self) -> Vec<String> {
        let borders_floor = |cell| Direction::ALL.iter().any(|&d| self.is_open(self.next(cell, d)));
        let symbol = |cell: Cell| {
            let [on_floor, on_goal] = match self.squares[cell] {
                Square::Wall => return '#',
                Square::Outside => return if borders_floor(cell) { '#' } else { ' ' },
                _ if cell == self.player => ['@', '+'],
                _ if self.boxes.binary_search(&cell).is_ok() => ['$', '*'],
                _ => [' ', '.'],
            };
            if self.is_goal(cell) { on_goal } else { on_floor }
        };
        let row = |y: usize| {
            let cells = y * self.stride + 1..(y + 1) * self.stride - 1;
            let text: String = cells.clone().map(symbol).collect();
            // Spaces at the edge of a level without outer walls would be read as a margin.
            let is_enclosed =
                text.contains('#') && !self.is_open(cells.start) && !self.is_open(cells.end - 1);
            if is_enclosed { text.trim_end().to_owned() } else { text.replace(' ', "-") }
        };
        (1..=self.height()).map(row).collect()
    }
}

fn square_under(symbol: char, is_course: bool) -> Option<Square> {
    match symbol {
        '#' => Some(Square::Wall),
        'o' | 'O' if !is_course => None,
        _ if holds_goal(symbol) => Some(Square::Goal),
        _ => (symbol == ' ' || holds_box(symbol) || holds_player(symbol)).then_some(Square::Floor),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_three_alphabets_give_the_same_level() {
        let usual = Level::from_rows(&["#+$*$.#"]).unwrap();
        assert_eq!(Level::from_rows(&["#PoOo.#"]).unwrap(), usual);
        assert_eq!(Level::from_rows(&["#PbBb.#"]).unwrap(), usual);
    }

    #[test]
    fn the_course_pads_short_rows_with_wall() {
        let level = Level::from_rows(&["po .", ".", " o"]).unwrap();
        assert_eq!(level.rows(), ["@$-.", ".###", "-$##"]);
    }

    #[test]
    fn a_flaw_names_its_row_and_cause() {
        let flaw =
            |rows: &[&str]| Level::from_rows(rows).map_err(|f| (f.row, f.cause)).unwrap_err();
        assert_eq!(flaw(&["#@$$.#"]), (0, "2 boxes but 1 goal".into()));
        assert_eq!(flaw(&["#$.#"]), (0, "no player; mark one with @".into()));
        assert_eq!(flaw(&["#@$.#", "#@#"]).0, 1);
        assert!(flaw(&["###", "#@o.#"]).1.starts_with("'o' is not a square"));
        assert!(flaw(&[&"#".repeat(257)]).1.contains("257×1"));
    }

    #[test]
    fn space_beyond_the_walls_is_not_floor() {
        let level = Level::from_rows(&["  ####", "###@ #", "#.$  #", "######"]).unwrap();
        let square = |x, y| level.square(level.cell_at(Point::new(x, y)).unwrap());
        assert_eq!((square(0, 0), square(4, 1)), (Square::Outside, Square::Floor));
    }
}
