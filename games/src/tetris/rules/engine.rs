//! One game of Tetris, from its first piece to its last.

use std::time::Duration;

use gamelib::Point;

use super::falling::Falling;
use super::kicks::kicked;
use super::queue::Queue;
use super::score::{HARD_DROP_POINTS_PER_ROW, SOFT_DROP_POINTS_PER_ROW};
use super::{Action, Event, Mode, Piece, RuleSet, Shape, Spin, Tally, Well};

/// How many times faster a piece falls during a soft drop.
const SOFT_DROP_FACTOR: u32 = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Falling,
    /// Full rows have been showing for this long.
    Clearing(Duration),
    Over,
}

#[derive(Clone, Debug)]
pub struct Engine {
    pub mode: Mode,
    pub rules: &'static RuleSet,
    pub well: Well,
    pub tally: Tally,
    pub(super) falling: Falling,
    pub phase: Phase,
    pub(super) queue: Queue,
    pub held: Option<Shape>,
    hold_is_spent: bool,
    soft_drop: bool,
    events: Vec<Event>,
}

impl Engine {
    pub fn new(mode: Mode, seed: u64) -> Self {
        let rules = RuleSet::of(mode);
        let mut queue = Queue::new(rules.randomizer, rules.previews, seed);
        let first = queue.take();
        let mut engine = Self {
            mode,
            rules,
            well: Well::new(rules.width, rules.headroom),
            tally: Tally::default(),
            falling: Falling::new(Piece { shape: first, rotation: 0, corner: Point::ZERO }),
            phase: Phase::Falling,
            queue,
            held: None,
            hold_is_spent: false,
            soft_drop: false,
            events: Vec::new(),
        };
        engine.enter(first);
        engine
    }

    pub fn piece(&self) -> Option<Piece> {
        (self.phase == Phase::Falling).then_some(self.falling.piece)
    }

    /// Where a hard drop would land the piece, if the rules show that.
    pub fn ghost(&self) -> Option<Piece> {
        self.piece().filter(|_| self.rules.ghost).map(|piece| self.well.dropped(piece))
    }

    /// How much of the lock delay has gone, from 0 to 1.
    pub fn lock_progress(&self) -> f32 {
        self.rules.lock_delay.map_or(0.0, |delay| self.falling.rested.div_duration_f32(delay))
    }

    pub fn preview(&self) -> impl Iterator<Item = Shape> {
        self.queue.preview()
    }

    pub fn can_hold(&self) -> bool {
        self.rules.hold && !self.hold_is_spent
    }

    /// Returns the events since the last call.
    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    pub fn act(&mut self, action: Action) {
        let Some(piece) = self.piece() else { return };
        match action {
            Action::Shift(side) => {
                self.steer(&[piece.moved((side as i32, 0))], Event::Shifted);
            }
            Action::Turn(turn) if self.rules.wall_kicks => {
                self.steer(&kicked(piece, turn), Event::Turned);
            }
            Action::Turn(turn) => {
                self.steer(&[piece.turned(turn, piece.shape.distinct_rotations())], Event::Turned);
            }
            Action::HardDrop => self.hard_drop(),
            Action::Hold => self.hold(),
            Action::SoftDrop => self.soft_drop = true,
        }
    }

    /// Lets `elapsed` time go by.
    pub fn advance(&mut self, elapsed: Duration) {
        match self.phase {
            Phase::Falling => self.apply_gravity(elapsed),
            Phase::Clearing(shown) if shown + elapsed < self.rules.clear_delay => {
                self.phase = Phase::Clearing(shown + elapsed);
            }
            Phase::Clearing(_) => self.next_piece(),
            Phase::Over => {}
        }
        self.soft_drop = false;
    }

    /// Puts the piece in the first of `choices` that fits, if any does.
    fn steer(&mut self, choices: &[Piece], event: Event) {
        let Some(choice) = choices.iter().position(|&piece| self.well.fits(piece)) else { return };
        self.falling.steer(choices[choice], (event == Event::Turned).then_some(choice));
        self.events.push(event);
    }

    fn is_on_ground(&self) -> bool {
        !self.well.fits(self.falling.piece.moved((0, 1)))
    }

    /// Moves the piece down one row if there is room. Returns whether it moved.
    fn fall(&mut self, points: u64) -> bool {
        if self.is_on_ground() {
            return false;
        }
        self.falling.descend();
        if self.mode == Mode::Modern {
            self.tally.score += points;
        }
        true
    }

    fn apply_gravity(&mut self, elapsed: Duration) {
        if let Some(delay) = self.rules.lock_delay
            && self.is_on_ground()
        {
            self.falling.since_fall = Duration::ZERO;
            self.falling.rested += elapsed;
            if self.falling.rested >= delay {
                self.land();
            }
            return;
        }

        let interval = (self.rules.fall_interval)(&self.tally);
        let (speed, points) =
            if self.soft_drop { (SOFT_DROP_FACTOR, SOFT_DROP_POINTS_PER_ROW) } else { (1, 0) };
        self.falling.since_fall += elapsed * speed;
        while self.falling.since_fall >= interval {
            self.falling.since_fall -= interval;
            if !self.fall(points) {
                self.falling.since_fall = Duration::ZERO;
                if self.rules.lock_delay.is_none() {
                    self.land();
                }
            }
        }
    }

    fn hard_drop(&mut self) {
        let mut rows = 0;
        while self.fall(HARD_DROP_POINTS_PER_ROW) {
            rows += 1;
        }
        self.events.push(Event::Dropped { piece: self.falling.piece, rows });
        self.land();
    }

    fn hold(&mut self) {
        if self.can_hold() {
            let shape = self.held.replace(self.falling.piece.shape);
            let shape = shape.unwrap_or_else(|| self.queue.take());
            self.hold_is_spent = true;
            self.events.push(Event::Held);
            self.enter(shape);
        }
    }

    fn land(&mut self) {
        let Falling { piece, kick, .. } = self.falling;
        let spin = kick.and_then(|kick| Spin::of(piece, kick, &self.well));
        for at in piece.cells() {
            self.well.lay(at, piece.shape);
        }
        let level = self.tally.level();
        let clear = self.tally.count_landing(self.mode, &self.well, spin);
        self.events.push(Event::Landed { piece, clear });
        self.events.extend(self.well.full_rows().map(Event::Filled));
        if self.mode == Mode::Modern && self.tally.level() > level {
            self.events.push(Event::LevelUp);
        }

        if clear.rows == 0 && piece.cells().iter().all(|at| at.y < 0) {
            self.end();
        } else if clear.rows == 0 || self.rules.clear_delay.is_zero() {
            self.next_piece();
        } else {
            self.phase = Phase::Clearing(Duration::ZERO);
        }
    }

    pub(super) fn next_piece(&mut self) {
        self.well.remove_full_rows();
        self.hold_is_spent = false;
        let shape = self.queue.take();
        self.enter(shape);
    }

    pub(super) fn enter(&mut self, shape: Shape) {
        let corner = Point::new((self.rules.width - shape.box_size()) / 2, self.rules.entry_row);
        self.falling = Falling::new(Piece { shape, rotation: 0, corner });
        self.phase = Phase::Falling;
        if !self.well.fits(self.falling.piece) {
            self.end();
        } else if corner.y < 0 {
            // A piece that enters above the well falls one row at once.
            self.fall(0);
        }
    }

    fn end(&mut self) {
        self.phase = Phase::Over;
        self.events.push(Event::Over);
    }
}
