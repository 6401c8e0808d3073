//! A level being played.

use std::collections::VecDeque;
use std::rc::Rc;

use super::{Cell, Direction, FrozenBoxes, Level, UNREACHABLE, pushes_to};

/// One step of the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub direction: Direction,
    pub is_push: bool,
}

/// The box at `from` is pushed one square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Push {
    pub from: Cell,
    pub direction: Direction,
}

/// Where the player and the boxes are, and every step that brought them there.
#[derive(Clone, Debug)]
pub struct Board {
    level: Rc<Level>,
    player: Cell,
    has_box: Vec<bool>,
    boxes_on_goals: usize,
    pushes: usize,
    history: Vec<Move>,
    /// The steps that were undone, newest last.
    undone: Vec<Move>,
}

impl Board {
    pub fn new(level: Rc<Level>) -> Self {
        let mut has_box = vec![false; level.cell_count()];
        for &cell in level.boxes() {
            has_box[cell] = true;
        }
        Self {
            player: level.player(),
            has_box,
            boxes_on_goals: level.boxes().iter().filter(|&&cell| level.is_goal(cell)).count(),
            pushes: 0,
            history: Vec::new(),
            undone: Vec::new(),
            level,
        }
    }

    pub fn level(&self) -> &Rc<Level> {
        &self.level
    }

    pub fn player(&self) -> Cell {
        self.player
    }

    pub fn has_box(&self, cell: Cell) -> bool {
        self.has_box[cell]
    }

    /// Where the boxes are, in rising order.
    pub fn boxes(&self) -> impl Iterator<Item = Cell> {
        (0..self.has_box.len()).filter(|&cell| self.has_box[cell])
    }

    pub fn boxes_on_goals(&self) -> usize {
        self.boxes_on_goals
    }

    pub fn is_solved(&self) -> bool {
        self.boxes_on_goals == self.level.boxes().len()
    }

    /// Every step so far, pushes included.
    pub fn history(&self) -> &[Move] {
        &self.history
    }

    pub fn pushes(&self) -> usize {
        self.pushes
    }

    fn is_free(&self, cell: Cell) -> bool {
        self.level.is_open(cell) && !self.has_box[cell]
    }

    /// Walks one square, pushing the box that is there. `None` means that the way is blocked.
    pub fn step(&mut self, direction: Direction) -> Option<Move> {
        let ahead = self.level.next(self.player, direction);
        let step = Move { direction, is_push: self.has_box[ahead] };
        let needed = if step.is_push { self.level.next(ahead, direction) } else { ahead };
        if !self.is_free(needed) {
            return None;
        }
        if step.is_push {
            self.move_box(ahead, needed);
            self.pushes += 1;
        }
        self.player = ahead;
        self.history.push(step);
        // Repeating an undone step keeps the other undone steps. Any other step discards them.
        if self.undone.pop() != Some(step) {
            self.undone.clear();
        }
        Some(step)
    }

    /// Takes back the last step and returns it.
    pub fn undo(&mut self) -> Option<Move> {
        let step = self.history.pop()?;
        if step.is_push {
            self.move_box(self.level.next(self.player, step.direction), self.player);
            self.pushes -= 1;
        }
        self.player = self.level.next(self.player, step.direction.opposite());
        self.undone.push(step);
        Some(step)
    }

    /// Repeats the step that was last taken back.
    pub fn redo(&mut self) -> Option<Move> {
        self.step(self.undone.last()?.direction)
    }

    /// Undoes every step, so that redo can reverse a restart that was a mistake.
    pub fn restart(&mut self) {
        while self.undo().is_some() {}
    }

    fn move_box(&mut self, from: Cell, to: Cell) {
        (self.has_box[from], self.has_box[to]) = (false, true);
        self.boxes_on_goals += usize::from(self.level.is_goal(to));
        self.boxes_on_goals -= usize::from(self.level.is_goal(from));
    }

    /// A shortest walk to `target` that moves no box.
    pub fn path_to(&self, target: Cell) -> Option<Vec<Direction>> {
        let mut entered_by = vec![None; self.level.cell_count()];
        let mut frontier = VecDeque::from([self.player]);
        while let Some(cell) = frontier.pop_front().filter(|&cell| cell != target) {
            for direction in Direction::ALL {
                let next = self.level.next(cell, direction);
                if self.is_free(next) && entered_by[next].is_none() {
                    entered_by[next] = Some(direction);
                    frontier.push_back(next);
                }
            }
        }
        let (mut path, mut cell) = (Vec::new(), target);
        while cell != self.player {
            let direction = entered_by[cell]?;
            path.push(direction);
            cell = self.level.next(cell, direction.opposite());
        }
        path.reverse();
        Some(path)
    }

    /// A shortest walk to the square behind a box, and then the push.
    pub fn steps_for(&self, push: Push) -> Option<Vec<Direction>> {
        let mut steps = self.path_to(self.level.next(push.from, push.direction.opposite()))?;
        steps.push(push.direction);
        Some(steps)
    }

    /// The boxes that can no longer reach a goal, in rising order. The list may be incomplete,
    /// because some deadlocks can only be found by a search.
    pub fn stuck_boxes(&self) -> Vec<Cell> {
        let level = &*self.level;
        let boxes: Vec<Cell> = self.boxes().collect();
        let to_any_goal = pushes_to(level, level.goals(), |cell| level.is_open(cell));
        let mut frozen = FrozenBoxes::new(level);
        frozen.find(level, &boxes, &to_any_goal);

        // A box that can never move again counts as a wall, and its goal is no longer available.
        let is_open = |cell| level.is_open(cell) && !frozen.contains(cell);
        let to_free_goal = pushes_to(level, level.goals().filter(|&goal| is_open(goal)), is_open);
        let is_stuck = |&cell: &Cell| !level.is_goal(cell) && to_free_goal[cell] == UNREACHABLE;
        boxes.into_iter().filter(is_stuck).collect()
    }
}

#[cfg(test)]
mod tests {
    use gamelib::{Point, Random};

    use super::super::board;
    use super::Direction::{Down, Left, Right, Up};
    use super::*;

    #[test]
    fn a_push_onto_the_last_goal_solves_the_level() {
        let mut board = board("#@ $.#");
        assert_eq!(board.step(Right), Some(Move { direction: Right, is_push: false }));
        assert!(!board.is_solved());
        assert_eq!(board.step(Right), Some(Move { direction: Right, is_push: true }));
        assert!(board.is_solved());
        assert_eq!((board.history().len(), board.pushes()), (2, 1));
    }

    #[test]
    fn a_box_cannot_push_another_box_or_enter_a_wall() {
        assert_eq!(board("#@$$ ..#").step(Right), None);
        assert_eq!(board("#.@$#").step(Right), None);
    }

    #[test]
    fn walking_away_never_pulls() {
        let mut board = board("# @$.#");
        board.step(Left);
        assert!(board.boxes().eq(board.level().boxes().iter().copied()));
    }

    #[test]
    fn the_edge_of_an_unenclosed_stage_blocks() {
        let mut board = board(".po");
        assert_eq!([Up, Down, Right].map(|direction| board.step(direction)), [None; 3]);
    }

    #[test]
    fn restart_and_redo_retrace_any_walk() {
        let start = board("       |  $ $  | . @$. |   .   |       ");
        let state = |b: &Board| (b.player, b.has_box.clone(), b.boxes_on_goals, b.pushes);
        for seed in 0..20 {
            let (mut board, mut random) = (start.clone(), Random::new(seed));
            for _ in 0..100 {
                board.step(Direction::ALL[random.below(4)]);
            }
            let end = state(&board);
            board.restart();
            assert_eq!(state(&board), state(&start), "seed {seed}");
            while board.redo().is_some() {}
            assert_eq!(state(&board), end, "seed {seed}");
        }
    }

    #[test]
    fn a_new_step_forgets_what_was_undone() {
        let mut board = board("# @ $.#");
        board.step(Right);
        board.undo();
        board.step(Left);
        assert_eq!(board.redo(), None);
    }

    #[test]
    fn a_path_goes_round_boxes_and_not_through_walls() {
        let board = board("@$ #.|   # ");
        let path = |x, y| board.path_to(board.level().cell_at(Point::new(x, y)).unwrap());
        assert_eq!(path(2, 0), Some(vec![Down, Right, Right, Up]));
        assert_eq!(path(0, 0), Some(vec![]));
        assert_eq!([path(1, 0), path(3, 0), path(4, 0)], [None, None, None]);
    }

    #[test]
    fn boxes_that_cannot_reach_a_goal_are_stuck() {
        let stuck = |rows| board(rows).stuck_boxes().len();
        assert_eq!(stuck("$  | . |  @"), 1, "in a corner");
        assert_eq!(stuck(" $ | . |  @"), 1, "along a wall with no goal");
        assert_eq!(stuck(" $.|   |  @"), 0, "along a wall with a goal");
        assert_eq!(stuck(" $$ ..|     @"), 2, "side by side on a wall");
        assert_eq!(stuck("     | $$ .| ** .|    @"), 2, "a block of four");
        assert_eq!(stuck("     | $$. |  .  |    @"), 0, "side by side in the open");
        assert_eq!(stuck("* $  |   . |    @"), 1, "its only goal is taken for good");
    }
}
