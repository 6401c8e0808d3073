//! The campaign's enemies. A pest picks a new direction at the centre of each cell.

use gamelib::kit::{DIRECTIONS, Grid, cell_at, cell_center};
use gamelib::{Point, Random, Vec2};

/// A beetle runs straight on, a ghost floats through soft walls, and foxes and golems hunt.
#[derive(Clone, Copy, PartialEq)]
pub enum Species {
    Slime,
    Beetle,
    Ghost,
    Fox,
    Golem,
}

/// Each species with its letter in a map, cells per second, hunting range in steps, and health.
const SPECIES: [(Species, u8, f32, i32, i32); 5] = [
    (Species::Slime, b's', 1.3, 0, 1),
    (Species::Beetle, b'b', 2.7, 0, 1),
    (Species::Ghost, b'g', 1.2, 0, 1),
    (Species::Fox, b'f', 2.4, 6, 1),
    (Species::Golem, b'G', 1.6, 14, 3),
];

#[derive(Clone, Copy)]
pub struct Pest {
    pub species: Species,
    pub position: Vec2,
    pub goal: Point,
    pub facing: Point,
    pub health: i32,
    pub safe_until: i32,
}

impl Pest {
    pub fn of_letter(letter: u8, goal: Point) -> Option<Self> {
        let (species, .., health) = SPECIES.into_iter().find(|row| row.1 == letter)?;
        let (position, facing) = (cell_center(goal), DIRECTIONS[2]);
        Some(Self { species, position, goal, facing, health, safe_until: 0 })
    }

    pub fn cell(&self) -> Point {
        cell_at(self.position)
    }

    /// `steps` holds the number of steps from each cell to the mole.
    pub fn walk(
        &mut self,
        steps: &Grid<i32>,
        is_open: impl Fn(Point) -> bool,
        random: &mut Random,
    ) {
        let (_, _, speed, range, _) = SPECIES[self.species as usize];
        if self.cell() != self.goal && !is_open(self.goal) {
            (self.goal, self.facing) = (self.cell(), -self.facing);
        }
        let (ahead, mut ways) = (cell_center(self.goal) - self.position, DIRECTIONS);
        if ahead.length() > speed / 60.0 {
            return self.position += ahead.normalized() * (speed / 60.0);
        }
        self.position = cell_center(self.goal);
        random.shuffle(&mut ways);
        let cost = |&way: &Point| match self.species {
            _ if steps[self.goal] < range => steps[self.goal + way],
            Species::Beetle if way == self.facing => 0,
            _ => 1 + i32::from(way == -self.facing),
        };
        let open = ways.into_iter().filter(|&way| is_open(self.goal + way));
        if let Some(way) = open.min_by_key(cost) {
            (self.goal, self.facing) = (self.goal + way, way);
        }
    }
}
