//! Plays the rules over time: commands wait in a queue, and each step slides for a few frames.
//!
//! The board changes at the start of a slide. The slide only says where to draw things meanwhile.

use std::collections::VecDeque;

use super::hint::{Advice, Hint};
use super::rules::{Board, Cell, Direction, Move, Push};

/// The frames that a step takes, by the number of waiting steps. A long queue is played faster.
const SLIDE_FRAMES: [u32; 4] = [7, 6, 4, 3];
/// Walks longer than this many steps go at one step a frame.
const LONG_WALK: usize = 30;

/// What the player asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Step(Direction),
    /// Walk to a square, or push the neighbouring box that is on it.
    GoTo(Cell),
    Undo,
    Redo,
    Restart,
    /// Show the next push, or make it if it is showing.
    Hint,
}

/// An event that has a sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Walked,
    Pushed,
    Placed,
    Stuck,
    Blocked,
    Undone,
    Hinted,
    Solved,
}

/// The animation of one step.
#[derive(Clone, Copy, Debug)]
pub struct Slide {
    pub direction: Direction,
    /// The square that a box is sliding onto, beside the player.
    pub box_cell: Option<Cell>,
    frame: u32,
    frames: u32,
}

impl Slide {
    /// How much of the way is done, from 0 to 1.
    pub fn progress(self) -> f32 {
        self.frame as f32 / self.frames as f32
    }
}

pub struct Play {
    pub board: Board,
    pub facing: Direction,
    pub slide: Option<Slide>,
    /// The boxes that can no longer reach a goal, in rising order.
    pub stuck: Vec<Cell>,
    pub hint: Hint,
    queue: VecDeque<Command>,
    /// The remaining steps of a walk to a clicked square.
    route: VecDeque<Direction>,
}

impl Play {
    pub fn new(board: Board) -> Self {
        Self {
            stuck: board.stuck_boxes(),
            board,
            facing: Direction::Down,
            slide: None,
            hint: Hint::default(),
            queue: VecDeque::new(),
            route: VecDeque::new(),
        }
    }

    /// Queues a command. Every command except for a hint stops a walk in progress.
    pub fn command(&mut self, command: Command) {
        if command != Command::Hint {
            self.route.clear();
        }
        self.queue.push_back(command);
    }

    /// Whether the next update could begin a step, but no step is waiting.
    pub fn is_ready(&self) -> bool {
        let is_arriving = self.slide.is_none_or(|slide| slide.frame == slide.frames);
        is_arriving && self.queue.is_empty() && self.route.is_empty()
    }

    /// Advances by one frame.
    pub fn update(&mut self) -> Option<Cue> {
        let was_searching = self.hint.advice == Some(Advice::Searching);
        self.hint.update(&self.board);
        let has_answer = was_searching && self.hint.advice != Some(Advice::Searching);

        self.slide = self.slide.filter(|slide| slide.frame < slide.frames);
        let cue = if self.slide.is_some() || self.board.is_solved() {
            None
        } else if let Some(direction) = self.route.pop_front() {
            Some(self.step(direction))
        } else {
            self.queue.pop_front().and_then(|command| self.apply_command(command))
        };
        if let Some(slide) = &mut self.slide {
            slide.frame += 1;
        }
        cue.or(has_answer.then_some(Cue::Hinted))
    }

    fn apply_command(&mut self, command: Command) -> Option<Cue> {
        match (command, self.hint.advice) {
            (Command::Step(direction), _) => Some(self.step(direction)),
            (Command::GoTo(cell), _) => {
                let is_towards =
                    |&d: &Direction| self.board.level().next(self.board.player(), d) == cell;
                let step = Direction::ALL.into_iter().find(is_towards).map(|d| vec![d]);
                self.follow(step.or_else(|| self.board.path_to(cell)))
            }
            (Command::Undo, _) => {
                let left = self.board.player();
                let Move { direction, is_push } = self.board.undo()?;
                self.facing = direction;
                self.begin_slide(direction.opposite(), is_push.then_some(left));
                if is_push {
                    self.box_moved(None);
                }
                Some(Cue::Undone)
            }
            (Command::Redo, _) => self.board.redo().map(|step| self.stepped(step)),
            (Command::Restart, _) => {
                self.board.restart();
                self.box_moved(None);
                Some(Cue::Undone)
            }
            (Command::Hint, Some(Advice::Push(push))) => self.follow(self.board.steps_for(push)),
            (Command::Hint, _) => {
                self.hint.ask(&self.board);
                matches!(self.hint.advice, Some(Advice::Push(_))).then_some(Cue::Hinted)
            }
        }
    }

    fn follow(&mut self, steps: Option<Vec<Direction>>) -> Option<Cue> {
        let Some(steps) = steps else { return Some(Cue::Blocked) };
        self.route = steps.into();
        self.route.pop_front().map(|direction| self.step(direction))
    }

    fn step(&mut self, direction: Direction) -> Cue {
        self.facing = direction;
        self.board.step(direction).map_or(Cue::Blocked, |step| self.stepped(step))
    }

    fn stepped(&mut self, Move { direction, is_push }: Move) -> Cue {
        let from = self.board.player();
        let to = self.board.level().next(from, direction);
        self.facing = direction;
        self.begin_slide(direction, is_push.then_some(to));
        if !is_push {
            return Cue::Walked;
        }
        let was_lost = !self.stuck.is_empty();
        self.box_moved(Some(Push { from, direction }));
        if self.board.is_solved() {
            Cue::Solved
        } else if !was_lost && !self.stuck.is_empty() {
            Cue::Stuck
        } else if self.board.level().is_goal(to) {
            Cue::Placed
        } else {
            Cue::Pushed
        }
    }

    fn begin_slide(&mut self, direction: Direction, box_cell: Option<Cell>) {
        let frames = match self.queue.len() + self.route.len() {
            waiting if waiting > LONG_WALK => 1,
            waiting => SLIDE_FRAMES[waiting.min(SLIDE_FRAMES.len() - 1)],
        };
        self.slide = Some(Slide { direction, box_cell, frame: 0, frames });
    }

    fn box_moved(&mut self, push: Option<Push>) {
        self.stuck = self.board.stuck_boxes();
        self.hint.box_moved(push);
    }
}

#[cfg(test)]
mod tests {
    use super::super::collection::Collection;
    use super::super::rules::Direction::{Down, Right};
    use super::super::rules::{board, lurd};
    use super::*;

    /// Gives the commands in one frame, and waits until they are done.
    fn run_commands(play: &mut Play, commands: &[Command]) -> Vec<Cue> {
        commands.iter().for_each(|&command| play.command(command));
        let mut cues = Vec::new();
        while !play.board.is_solved()
            && (!play.is_ready() || play.hint.advice == Some(Advice::Searching))
        {
            cues.extend(play.update());
        }
        cues
    }

    #[test]
    fn a_step_slides_evenly_over_seven_frames() {
        let mut play = Play::new(board("@ $."));
        play.command(Command::Step(Right));
        for frame in 1..=7 {
            play.update();
            assert_eq!(play.slide.unwrap().progress(), frame as f32 / 7.0);
        }
        play.update();
        assert!(play.slide.is_none());
    }

    #[test]
    fn queued_commands_are_all_obeyed_in_order() {
        let mut play = Play::new(board("@    | $  .|     "));
        let [right, down] = [Right, Down].map(Command::Step);
        let cues = run_commands(&mut play, &[right, down, Command::Undo, Command::Redo, down]);
        assert_eq!(cues, [Cue::Walked, Cue::Stuck, Cue::Undone, Cue::Stuck, Cue::Blocked]);
        assert_eq!(lurd::write(play.board.history()), "rD");
    }

    #[test]
    fn following_the_hints_solves_a_level() {
        let mut play = Play::new(Board::new(Collection::built_in().level(29).unwrap()));
        for _ in 0..400 {
            run_commands(&mut play, &[Command::Hint]);
        }
        assert!(play.board.is_solved());
    }

    #[test]
    fn a_hint_is_dropped_when_another_push_is_made() {
        let mut play = Play::new(board(" @   | $  .|     "));
        run_commands(&mut play, &[Command::Hint]);
        assert!(matches!(play.hint.advice, Some(Advice::Push(Push { direction: Right, .. }))));
        run_commands(&mut play, &[Command::Step(Down), Command::Hint]);
        assert_eq!(play.hint.advice, Some(Advice::NoSolution));
        run_commands(&mut play, &[Command::Undo]);
        assert_eq!(play.hint.advice, None);
    }
}
