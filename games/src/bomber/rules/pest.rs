//! The campaign's enemies.

use gamelib::kit::{DIRECTIONS, Grid, Walker};
use gamelib::{Point, Random};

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
const SPECIES: [(Species, char, f32, i32, i32); 5] = [
    (Species::Slime, 's', 1.3, 0, 1),
    (Species::Beetle, 'b', 2.7, 0, 1),
    (Species::Ghost, 'g', 1.2, 0, 1),
    (Species::Fox, 'f', 2.4, 6, 1),
    (Species::Golem, 'G', 1.6, 14, 3),
];

#[derive(Clone, Copy)]
pub struct Pest {
    pub species: Species,
    pub body: Walker,
    pub health: i32,
    pub safe_until: i32,
}

impl Pest {
    pub fn of_letter(letter: char, cell: Point) -> Option<Self> {
        let (species, .., health) = SPECIES.into_iter().find(|row| row.1 == letter)?;
        Some(Self { species, body: Walker::new(cell, DIRECTIONS[2]), health, safe_until: 0 })
    }

    /// `steps` holds the number of steps from each cell to the mole.
    pub fn walk(&mut self, steps: &Grid<i32>, open: impl Fn(Point) -> bool, random: &mut Random) {
        let (species, _, speed, range, _) = SPECIES[self.species as usize];
        self.body.walk(speed / 60.0, open, random, |body, way| match species {
            _ if steps[body.goal] < range => steps[body.goal + way],
            Species::Beetle if way == body.facing => 0,
            _ => 1 + i32::from(way == -body.facing),
        });
    }
}
