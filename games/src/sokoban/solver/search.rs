//! The bidirectional search.
//!
//! A position consists of the boxes and the area that the player is in, so walking costs nothing.
//! The queues hold moves instead of positions, and a position is built only when it is visited. So
//! a visit costs one flood fill of the board, however many boxes could move.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::rc::Rc;

use super::table::{Id, Table};
use crate::sokoban::rules::{
    Board, Cell, Direction, FrozenBoxes, Level, Push, UNREACHABLE, pushes_from, pushes_to,
};

/// The weight of the estimated pushes against the pushes already made, as in weighted A*. Above 1,
/// the search finds a solution sooner, but the solution may be longer.
const ESTIMATE_WEIGHT: u32 = 2;
/// The pushes added to the estimate for each box that is not in place. With distances alone, every
/// box would aim at the same nearest goal.
const MISPLACED_PUSHES: u32 = 2;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Side {
    Pushing,
    Pulling,
}

/// How to make a position.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Origin {
    /// The starting boxes of this search, with the player on this square.
    Start { player: u32 },
    /// An earlier position, with the box at `from` pushed or pulled one square.
    Move { parent: Id, from: u32, direction: Direction },
}

/// What is known of a position besides its cells.
struct Node {
    origin: Origin,
    side: Side,
    depth: u32,
}

/// One of the two searches.
struct Frontier {
    start: Vec<Cell>,
    /// For each square, the pushes between it and the nearest box of the other side's start.
    distances: Vec<u32>,
    /// The lowest estimate comes first. Among equal estimates, the newest comes first.
    queue: BinaryHeap<(Reverse<u32>, Origin)>,
}

impl Frontier {
    fn estimate(&self, cell: Cell) -> u32 {
        match self.distances[cell] {
            0 => 0,
            pushes => pushes.saturating_add(MISPLACED_PUSHES),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mark {
    Wall,
    Box,
    Free,
    Reached,
}

pub struct Search {
    level: Rc<Level>,
    frontiers: [Frontier; 2],
    table: Table,
    nodes: Vec<Node>,
    /// The marks of the level with nothing on it.
    empty: Vec<Mark>,

    // The position being visited.
    boxes: Vec<Cell>,
    marks: Vec<Mark>,
    unvisited: Vec<Cell>,
    frozen: FrozenBoxes,
}

impl Search {
    pub fn new(board: &Board, most_positions: usize) -> Self {
        let level = Rc::clone(board.level());
        let pushing = Frontier {
            start: board.boxes().collect(),
            distances: pushes_to(&level, level.goals(), |cell| level.is_open(cell)),
            queue: [(Reverse(0), Origin::Start { player: board.player() as u32 })].into(),
        };
        // The last push leaves the player next to some goal, so every such square is a start.
        let last_squares = (level.goals())
            .flat_map(|goal| Direction::ALL.map(|direction| level.next(goal, direction)))
            .filter(|&cell| level.is_open(cell) && !level.is_goal(cell));
        let pulling = Frontier {
            start: level.goals().collect(),
            distances: pushes_from(&level, board.boxes()),
            queue: last_squares.map(|c| (Reverse(0), Origin::Start { player: c as u32 })).collect(),
        };
        let mark = |cell| if level.is_open(cell) { Mark::Free } else { Mark::Wall };
        Self {
            table: Table::new(pushing.start.len() + 1, most_positions),
            frontiers: [pushing, pulling],
            nodes: Vec::new(),
            empty: (0..level.cell_count()).map(mark).collect(),
            boxes: Vec::new(),
            marks: Vec::new(),
            unvisited: Vec::new(),
            frozen: FrozenBoxes::new(&level),
            level,
        }
    }

    /// Whether one of the two searches has tried every position.
    pub fn is_exhausted(&self) -> bool {
        self.frontiers.iter().any(|frontier| frontier.queue.is_empty())
    }

    /// The memory in use. It is counted as on a 64-bit machine, so that all machines give up
    /// together.
    pub fn bytes(&self) -> usize {
        const NODE_BYTES: usize = 20;
        const QUEUED_BYTES: usize = 16;
        let queued: usize = self.frontiers.iter().map(|frontier| frontier.queue.len()).sum();
        self.table.bytes() + self.nodes.len() * NODE_BYTES + queued * QUEUED_BYTES
    }

    /// Looks at one more position, and returns a solution if that completes one.
    pub fn visit_next(&mut self) -> Option<Vec<Push>> {
        // The search with fewer choices continues. The pushing search goes first, so that its start
        // is in the table and the pulling search can find it.
        let [pushes, pulls] = self.frontiers.each_ref().map(|frontier| frontier.queue.len());
        let side = if pushes <= pulls { Side::Pushing } else { Side::Pulling };
        let (_, origin) = self.frontiers[side as usize].queue.pop()?;
        let (player, depth) = self.place_boxes(side, origin);
        if self.is_deadlocked(side) {
            return None;
        }

        let area = self.mark_reach(player);
        match self.table.insert(self.boxes.iter().copied().chain([area])) {
            Ok(id) => {
                self.nodes.push(Node { origin, side, depth });
                if side == Side::Pushing
                    && self.boxes == self.frontiers[Side::Pulling as usize].start
                {
                    return Some(self.pushes_up_to(origin));
                }
                self.queue_moves(side, id, depth);
                None
            }
            Err(known) => {
                let other = &self.nodes[known as usize];
                let (pushed, pulled) = match (side, other.side) {
                    (Side::Pushing, Side::Pulling) => (origin, other.origin),
                    (Side::Pulling, Side::Pushing) => (other.origin, origin),
                    _ => return None,
                };
                let undo = |pull: Push| Push {
                    from: self.level.next(pull.from, pull.direction),
                    direction: pull.direction.opposite(),
                };
                let mut solution = self.pushes_up_to(pushed);
                solution.extend(self.moves_back_from(pulled).map(undo));
                Some(solution)
            }
        }
    }

    /// Builds a position's boxes, in rising order. Returns its player and its depth.
    fn place_boxes(&mut self, side: Side, origin: Origin) -> (Cell, u32) {
        self.boxes.clear();
        match origin {
            Origin::Start { player } => {
                self.boxes.extend(&self.frontiers[side as usize].start);
                (player as Cell, 0)
            }
            Origin::Move { parent, from, direction } => {
                let (from, count) = (from as Cell, self.level.boxes().len());
                let to = self.level.next(from, direction);
                self.boxes.extend(self.table.get(parent).take(count).filter(|&cell| cell != from));
                self.boxes.insert(self.boxes.partition_point(|&cell| cell < to), to);
                let player = match side {
                    Side::Pushing => from,
                    Side::Pulling => self.level.next(to, direction),
                };
                (player, self.nodes[parent as usize].depth + 1)
            }
        }
    }

    fn is_deadlocked(&mut self, side: Side) -> bool {
        let distances = &self.frontiers[side as usize].distances;
        if self.boxes.iter().any(|&cell| distances[cell] == UNREACHABLE) {
            return true;
        }
        side == Side::Pushing && {
            self.frozen.find(&self.level, &self.boxes, distances);
            self.boxes.iter().any(|&cell| self.frozen.contains(cell) && !self.level.is_goal(cell))
        }
    }

    /// Marks where the player can walk. The lowest such cell stands for the whole area.
    fn mark_reach(&mut self, player: Cell) -> Cell {
        self.marks.clone_from(&self.empty);
        for &cell in &self.boxes {
            self.marks[cell] = Mark::Box;
        }
        let mut lowest = player;
        self.marks[player] = Mark::Reached;
        self.unvisited.push(player);
        while let Some(cell) = self.unvisited.pop() {
            lowest = lowest.min(cell);
            for direction in Direction::ALL {
                let next = self.level.next(cell, direction);
                if self.marks[next] == Mark::Free {
                    self.marks[next] = Mark::Reached;
                    self.unvisited.push(next);
                }
            }
        }
        lowest
    }

    fn queue_moves(&mut self, side: Side, parent: Id, depth: u32) {
        let (level, marks, frontier) =
            (&self.level, &self.marks, &mut self.frontiers[side as usize]);
        let total =
            self.boxes.iter().fold(0_u32, |sum, &c| sum.saturating_add(frontier.estimate(c)));
        for &from in &self.boxes {
            for direction in Direction::ALL {
                let to = level.next(from, direction);
                if marks[to] == Mark::Box || frontier.distances[to] == UNREACHABLE {
                    continue;
                }
                let player_needs = match side {
                    Side::Pushing => level.next(from, direction.opposite()),
                    Side::Pulling => level.next(to, direction),
                };
                if marks[player_needs] == Mark::Reached {
                    let left =
                        (total - frontier.estimate(from)).saturating_add(frontier.estimate(to));
                    let priority =
                        Reverse(left.saturating_mul(ESTIMATE_WEIGHT).saturating_add(depth));
                    frontier
                        .queue
                        .push((priority, Origin::Move { parent, from: from as u32, direction }));
                }
            }
        }
    }

    /// The moves that made a position, the last one first.
    fn moves_back_from(&self, mut origin: Origin) -> impl Iterator<Item = Push> {
        std::iter::from_fn(move || {
            let Origin::Move { parent, from, direction } = origin else { return None };
            origin = self.nodes[parent as usize].origin;
            Some(Push { from: from as Cell, direction })
        })
    }

    fn pushes_up_to(&self, origin: Origin) -> Vec<Push> {
        let mut pushes: Vec<Push> = self.moves_back_from(origin).collect();
        pushes.reverse();
        pushes
    }
}
