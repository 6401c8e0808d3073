//! The ladder: a grid of three kinds of cell, and the paths down through it.

/// One piece of a pole. A `RungRight` and the `RungLeft` after it are the two halves of one rung.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    /// ㅣ
    Pole,
    /// ㅏ
    RungRight,
    /// ㅓ
    RungLeft,
}

/// How a path comes into a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    Above,
    Side,
}

/// One cell of a path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub column: usize,
    pub row: usize,
    pub cell: Cell,
    pub entry: Entry,
}

/// Poles side by side, joined by rungs that never touch.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ladder {
    columns: usize,
    cells: Vec<Cell>,
}

impl Ladder {
    /// Creates a ladder without rungs.
    pub fn new(columns: usize, rows: usize) -> Self {
        Self { columns, cells: vec![Cell::Pole; columns * rows] }
    }

    pub fn columns(&self) -> usize {
        self.columns
    }

    pub fn rows(&self) -> usize {
        self.cells.len() / self.columns
    }

    pub fn cell(&self, column: usize, row: usize) -> Cell {
        self.cells[row * self.columns + column]
    }

    /// Joins pole `left` to the next one, unless the rung would touch another or leave the edge.
    pub fn add_rung(&mut self, left: usize, row: usize) {
        let row = &mut self.cells[row * self.columns..][..self.columns];
        if let Some(halves @ [Cell::Pole, Cell::Pole]) = row.get_mut(left..left + 2) {
            halves.copy_from_slice(&[Cell::RungRight, Cell::RungLeft]);
        }
    }

    /// The cells from the top of pole `start` to the bottom. The path crosses every rung it meets.
    pub fn path(&self, start: usize) -> Vec<Step> {
        let mut path = Vec::new();
        let mut column = start;
        for row in 0..self.rows() {
            let cell = self.cell(column, row);
            path.push(Step { column, row, cell, entry: Entry::Above });
            column = match cell {
                Cell::Pole => continue,
                Cell::RungRight => column + 1,
                Cell::RungLeft => column - 1,
            };
            path.push(Step { column, row, cell: self.cell(column, row), entry: Entry::Side });
        }
        path
    }

    /// The pole at whose foot the path from `start` ends.
    pub fn end(&self, start: usize) -> usize {
        self.path(start).last().map_or(start, |step| step.column)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn picture(ladder: &Ladder) -> Vec<String> {
        let letter = |column, row| ['ㅣ', 'ㅏ', 'ㅓ'][ladder.cell(column, row) as usize];
        let line = |row| (0..ladder.columns()).map(|column| letter(column, row)).collect();
        (0..ladder.rows()).map(line).collect()
    }

    #[test]
    fn a_rung_cannot_touch_another_or_leave_the_edge() {
        let mut ladder = Ladder::new(4, 2);
        for (left, row) in [(1, 0), (0, 0), (2, 0), (3, 0), (3, 1)] {
            ladder.add_rung(left, row);
        }
        assert_eq!(picture(&ladder), ["ㅣㅏㅓㅣ", "ㅣㅣㅣㅣ"]);
    }

    #[test]
    fn a_path_crosses_every_rung_that_it_meets() {
        let mut ladder = Ladder::new(3, 3);
        ladder.add_rung(0, 0);
        ladder.add_rung(1, 2);
        assert_eq!(picture(&ladder), ["ㅏㅓㅣ", "ㅣㅣㅣ", "ㅣㅏㅓ"]);
        let path: Vec<_> = ladder.path(0).iter().map(|s| (s.column, s.row, s.entry)).collect();
        let (above, side) = (Entry::Above, Entry::Side);
        assert_eq!(path, [(0, 0, above), (1, 0, side), (1, 1, above), (1, 2, above), (2, 2, side)]);
        assert_eq!([0, 1, 2].map(|start| ladder.end(start)), [2, 0, 1]);
    }
}
