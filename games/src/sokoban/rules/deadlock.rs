//! Two quick tests for a deadlock. A box is lost if it is on a dead square, from which no pushes
//! lead to a goal. It is also lost if walls and other boxes freeze it away from a goal.

use super::{Cell, Direction, Level, UNREACHABLE};

/// For each square, the fewest pushes that take a lone box from it to one of `targets`.
pub fn pushes_to(
    level: &Level,
    targets: impl Iterator<Item = Cell>,
    is_open: impl Fn(Cell) -> bool,
) -> Vec<u32> {
    level.distances(targets, |cell, direction| {
        let from = level.next(cell, direction);
        is_open(from) && is_open(level.next(from, direction))
    })
}

/// For each square, the fewest pushes that bring a lone box to it from one of `sources`.
pub fn pushes_from(level: &Level, sources: impl Iterator<Item = Cell>) -> Vec<u32> {
    level.distances(sources, |cell, direction| {
        [direction, direction.opposite()].iter().all(|&side| level.is_open(level.next(cell, side)))
    })
}

/// The boxes that can never move again, except onto a dead square.
///
/// It keeps its buffers between calls, because the solver asks once for every position.
pub struct FrozenBoxes {
    is_frozen: Vec<bool>,
    unchecked: Vec<Cell>,
}

impl FrozenBoxes {
    pub fn new(level: &Level) -> Self {
        Self { is_frozen: vec![false; level.cell_count()], unchecked: Vec::new() }
    }

    /// Assumes that every box is frozen. Then it unfreezes each box that can move, until none is
    /// left.
    pub fn find(&mut self, level: &Level, boxes: &[Cell], pushes_to_goal: &[u32]) {
        self.is_frozen.fill(false);
        for &cell in boxes {
            self.is_frozen[cell] = true;
        }
        self.unchecked.extend(boxes);
        while let Some(cell) = self.unchecked.pop() {
            let neighbours @ [left, up, right, down] = Direction::ALL.map(|d| level.next(cell, d));
            let has_room = |sides: [Cell; 2]| {
                sides.iter().all(|&side| level.is_open(side) && !self.is_frozen[side])
                    && sides.iter().any(|&side| pushes_to_goal[side] != UNREACHABLE)
            };
            if self.is_frozen[cell] && (has_room([left, right]) || has_room([up, down])) {
                self.is_frozen[cell] = false;
                self.unchecked.extend(neighbours.iter().filter(|&&next| self.is_frozen[next]));
            }
        }
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.is_frozen[cell]
    }
}
