//! The rules of the small Sokoban.

use gamelib::Point;

/// `#` is a wall, `@` the player, `$` a star and `.` a goal.
pub const LEVELS: [&str; 3] = [
    "\
##########
#        #
# @ $  . #
#   $  . #
#        #
##########",
    "\
##########
#   #    #
# $    . #
#@$ ## . #
#  $   . #
##########",
    "\
##########
#..      #
#.  $ #$ #
# # $ @  #
#    #   #
##########",
];

#[derive(Clone)]
pub struct Board {
    pub walls: Vec<Point>,
    pub goals: Vec<Point>,
    pub stars: Vec<Point>,
    pub player: Point,
}

impl Board {
    pub fn new(level: &str) -> Self {
        let positions = |wanted: char| {
            let rows = (0..).zip(level.lines());
            Vec::from_iter(rows.flat_map(|(y, row)| {
                row.match_indices(wanted).map(move |(x, _)| Point::new(x as i32, y))
            }))
        };
        Self {
            walls: positions('#'),
            goals: positions('.'),
            stars: positions('$'),
            player: positions('@')[0],
        }
    }

    /// The board after one step, or `None` if the step is blocked.
    pub fn after_step(&self, direction: Point) -> Option<Self> {
        let (next, beyond) = (self.player + direction, self.player + direction + direction);
        let mut after = Self { player: next, ..self.clone() };
        if let Some(star) = after.stars.iter_mut().find(|star| **star == next) {
            if self.walls.contains(&beyond) || self.stars.contains(&beyond) {
                return None;
            }
            *star = beyond;
        }
        (!self.walls.contains(&next)).then_some(after)
    }

    pub fn is_solved(&self) -> bool {
        self.goals.iter().all(|goal| self.stars.contains(goal))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{HashSet, VecDeque};

    use super::*;

    #[test]
    fn a_star_cannot_be_pushed_into_a_wall_or_another_star() {
        let right = Point::new(1, 0);
        assert!(Board::new("#@$#").after_step(right).is_none());
        assert!(Board::new("#@$$ #").after_step(right).is_none());
        assert!(Board::new("#@$.#").after_step(right).unwrap().is_solved());
    }

    #[test]
    fn every_level_can_be_solved() {
        for level in LEVELS {
            let (mut queue, mut seen) = (VecDeque::from([Board::new(level)]), HashSet::new());
            while !queue.front().expect(level).is_solved() {
                let board = queue.pop_front().unwrap();
                let directions = [(1, 0), (-1, 0), (0, 1), (0, -1)].into_iter();
                let next = directions.filter_map(|direction| board.after_step(direction.into()));
                queue.extend(next.filter(|it| seen.insert((it.player, it.stars.clone()))));
            }
        }
    }
}
