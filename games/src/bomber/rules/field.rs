//! One stage or round in play: the bombs, the fire and the damage that they do.

use gamelib::kit::{DIRECTIONS, Grid, cell_center};
use gamelib::{Point, Random, Vec2};

use super::mole::{Command, Mole};
use super::pest::Species;
use super::stage::{Item, Stage, Tile};

pub const FUSE_TICKS: i32 = 140;
pub const FIRE_TICKS: i32 = 28;
/// A mole or pest that survives a hit cannot be hurt for this long.
const INVULNERABLE_TICKS: i32 = 100;
/// How near a pest must come to catch a mole.
const CATCH_DISTANCE: f32 = 0.62;

#[derive(Clone, Copy)]
pub struct Bomb {
    pub cell: Point,
    pub owner: usize,
    /// The tick on which the bomb explodes.
    pub due: i32,
    pub range: i32,
}

/// `Exploded` holds the length of each arm. `Died` holds the mole and the owner of the bomb.
#[derive(Clone, Copy, PartialEq)]
pub enum Event {
    Dropped,
    Exploded([i32; 4]),
    Broke,
    Collected(Item),
    Survived,
    Died(usize, Option<usize>),
    Defeated { points: i32 },
    WallFell,
}

#[derive(Clone)]
pub struct Field {
    pub stage: Stage,
    pub moles: Vec<Mole>,
    pub bombs: Vec<Bomb>,
    /// The tick on which a fire goes out, and the mole whose bomb lit it.
    pub fire: Grid<Option<(i32, usize)>>,
    /// The hard walls that will fall, each with its tick. The next wall to fall is the first.
    pub falling: Vec<(Point, i32)>,
    pub now: i32,
    /// The events since this list was last cleared, each with its position.
    pub events: Vec<(Event, Vec2)>,
}

impl Field {
    pub fn new(stage: Stage) -> Self {
        let moles = stage.starts.iter().map(|&cell| Mole::new(cell)).collect();
        let fire = Grid::new(stage.tiles.size(), None);
        Self { stage, moles, bombs: vec![], fire, falling: vec![], now: 0, events: vec![] }
    }

    pub fn is_open(&self, cell: Point) -> bool {
        self.stage.tiles[cell] == Tile::Floor && self.bombs.iter().all(|bomb| bomb.cell != cell)
    }

    pub fn living(&self) -> impl Iterator<Item = (usize, &Mole)> {
        self.moles.iter().enumerate().filter(|(_, mole)| !mole.is_dead)
    }

    /// The bomb that this mole would drop now, if it can.
    pub fn next_bomb(&self, owner: usize) -> Option<Bomb> {
        let mole = &self.moles[owner];
        let dropped = self.bombs.iter().filter(|bomb| bomb.owner == owner).count() as i32;
        let bomb = Bomb { cell: mole.cell(), owner, due: self.now + FUSE_TICKS, range: mole.range };
        (dropped < mole.bombs && self.is_open(bomb.cell)).then_some(bomb)
    }

    /// How far a blast reaches in each direction. It passes the soft walls for which `is_gone`.
    pub fn arms(&self, bomb: Bomb, is_gone: impl Fn(Point) -> bool) -> [i32; 4] {
        let end = |way: Point, length: i32| match self.stage.tiles[bomb.cell + way * length] {
            Tile::Hard => Some(length - 1),
            Tile::Soft if !is_gone(bomb.cell + way * length) => Some(length),
            _ => None,
        };
        DIRECTIONS.map(|way| (1..=bomb.range).find_map(|it| end(way, it)).unwrap_or(bomb.range))
    }

    /// `commands` holds one command for each mole.
    pub fn tick(&mut self, commands: &[Command], random: &mut Random) {
        self.now += 1;
        for (index, &command) in commands.iter().enumerate() {
            self.apply_command(index, command);
        }
        self.burn();
        if self.falling.first().is_some_and(|&(_, due)| due <= self.now) {
            let (cell, _) = self.falling.remove(0);
            self.stage.tiles[cell] = Tile::Hard;
            self.bombs.retain(|bomb| bomb.cell != cell);
            self.events.push((Event::WallFell, cell_center(cell)));
        }
        self.hurt_moles();
        if !self.stage.pests.is_empty() {
            self.move_and_hurt_pests(random);
        }
    }

    fn apply_command(&mut self, index: usize, command: Command) {
        let mut mole = Mole { is_walking: command.way.is_some(), ..self.moles[index] };
        if mole.is_dead {
            return;
        }
        if let Some(bomb) = self.next_bomb(index).filter(|_| command.drops_bomb) {
            self.bombs.push(bomb);
            self.events.push((Event::Dropped, cell_center(bomb.cell)));
        }
        if let Some(way) = command.way {
            mole.body.walk(way, mole.speed(), |cell| !self.is_open(cell));
            mole.facing = way;
        }
        if let Some(item) = self.stage.items[mole.cell()].take() {
            mole.collect(item);
            self.events.push((Event::Collected(item), cell_center(mole.cell())));
        }
        self.moles[index] = mole;
    }

    /// A burning wall stands until its fire ends, so a chain of bombs breaks only one layer.
    fn burn(&mut self) {
        for cell in self.fire.cells() {
            let goes_out = self.fire[cell].take_if(|(out, _)| *out <= self.now).is_some();
            if goes_out && self.stage.tiles[cell] == Tile::Soft {
                self.stage.tiles[cell] = Tile::Floor;
            }
        }
        let is_lit = |field: &Self, it: &Bomb| it.due <= field.now || field.fire[it.cell].is_some();
        while let Some(index) = self.bombs.iter().position(|bomb| is_lit(self, bomb)) {
            let bomb = self.bombs.remove(index);
            let arms = self.arms(bomb, |_| false);
            self.events.push((Event::Exploded(arms), cell_center(bomb.cell)));
            for cell in cross(bomb.cell, arms) {
                match (self.stage.tiles[cell], self.fire[cell]) {
                    (Tile::Soft, Some(_)) => continue,
                    (Tile::Soft, None) => self.events.push((Event::Broke, cell_center(cell))),
                    _ => self.stage.items[cell] = None,
                }
                self.fire[cell] = Some((self.now + FIRE_TICKS, bomb.owner));
            }
        }
    }

    fn hurt_moles(&mut self) {
        for (index, mole) in self.moles.iter_mut().enumerate().filter(|(_, mole)| !mole.is_dead) {
            let (at, fire) = (mole.body.center, self.fire[mole.cell()]);
            let mut distances = self.stage.pests.iter().map(|pest| pest.body.position.distance(at));
            let is_bitten = distances.any(|distance| distance < CATCH_DISTANCE);
            let is_hit = (is_bitten || fire.is_some()) && self.now >= mole.safe_until;
            if self.stage.tiles[mole.cell()] == Tile::Hard || is_hit && !mole.has_shield {
                mole.is_dead = true;
                self.events.push((Event::Died(index, fire.map(|(_, owner)| owner)), at));
            } else if is_hit {
                (mole.has_shield, mole.safe_until) = (false, self.now + INVULNERABLE_TICKS);
                self.events.push((Event::Survived, at));
            }
        }
    }

    fn move_and_hurt_pests(&mut self, random: &mut Random) {
        let targets = self.living().filter(|(_, mole)| mole.safe_until <= self.now);
        let targets = Vec::from_iter(targets.map(|(_, mole)| mole.cell()));
        let steps = self.fire.steps(&targets, |cell, _| self.is_open(cell));
        for mut pest in std::mem::take(&mut self.stage.pests) {
            let floats = pest.species == Species::Ghost;
            let is_floatable = |cell| matches!(self.stage.tiles[cell], Tile::Soft | Tile::Pool);
            pest.walk(&steps, |cell| self.is_open(cell) || floats && is_floatable(cell), random);
            if self.fire[pest.body.cell()].is_some() && self.now >= pest.safe_until {
                (pest.health, pest.safe_until) = (pest.health - 1, self.now + INVULNERABLE_TICKS);
                let defeat = Event::Defeated { points: 100 << pest.species as u32 };
                let event = if pest.health == 0 { defeat } else { Event::Survived };
                self.events.push((event, pest.body.position));
            }
            self.stage.pests.extend((pest.health > 0).then_some(pest));
        }
    }
}

/// The cells of a blast.
pub fn cross(middle: Point, arms: [i32; 4]) -> impl Iterator<Item = Point> {
    let arm = move |(way, length): (Point, i32)| (1..=length).map(move |step| middle + way * step);
    DIRECTIONS.into_iter().zip(arms).flat_map(arm).chain([middle])
}
