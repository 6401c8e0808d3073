//! A computer player. It predicts when each cell will be deadly, and walks only through cells that
//! are safe as it passes. It drops a bomb only if no enemy can block its escape.

use gamelib::kit::{DIRECTIONS, Difficulty, FAR, Grid, cell_center};
use gamelib::{Point, Random};

use super::field::{Bomb, FIRE_TICKS, Field, cross};
use super::mole::{Command, Mole};
use super::stage::Tile;

/// The bot avoids a cell for this long before a wall falls on it.
const WALL_WARNING_TICKS: i32 = 150;
const PEST_TICKS_PER_CELL: i32 = 25;
const NEAR_STEPS: i32 = 4;

struct Skill {
    /// The bot's reaction time. It decides this often, and also whenever it enters a cell.
    thinking_ticks: i32,
    /// The chance, at each decision, that the bot bombs an enemy who is near but could escape.
    attack_chance: f32,
    /// Whether the bot notices that a bomb would leave an enemy no escape.
    sets_traps: bool,
    /// What a power-up and a soft wall add to the worth of a cell. Each step to the cell costs 2.
    item_worth: i32,
    wall_worth: i32,
    /// What each way out adds to the worth of a cell near an enemy. This avoids dead ends.
    escape_worth: i32,
}

const NORMAL: Skill = Skill {
    thinking_ticks: 12,
    attack_chance: 0.3,
    sets_traps: true,
    item_worth: 32,
    wall_worth: 5,
    escape_worth: 0,
};
const EASY: Skill =
    Skill { thinking_ticks: 30, attack_chance: 0.2, sets_traps: false, item_worth: 10, ..NORMAL };
const HARD: Skill = Skill { item_worth: 70, wall_worth: 10, escape_worth: 12, ..NORMAL };

struct Forecast<'a> {
    /// For each cell, the first and the last tick on which it may kill.
    danger: Grid<Option<(i32, i32)>>,
    field: &'a Field,
}

impl<'a> Forecast<'a> {
    fn new(field: &'a Field, planned: Option<Bomb>) -> Self {
        let mut forecast = Self { danger: Grid::new(field.fire.size(), None), field };
        for cell in field.fire.cells() {
            forecast.danger[cell] = field.fire[cell].map(|(out, _)| (out - FIRE_TICKS, out));
        }
        let mut bombs = Vec::from_iter(field.bombs.iter().copied().chain(planned));
        while let Some(first) = (0..bombs.len()).min_by_key(|&index| bombs[index].due) {
            let bomb = bombs.swap_remove(first);
            let is_gone = |cell| forecast.deadly_from(cell) <= bomb.due - FIRE_TICKS;
            for cell in cross(bomb.cell, field.arms(bomb, is_gone)) {
                forecast.mark(cell, bomb.due, bomb.due + FIRE_TICKS);
                bombs.iter_mut().filter(|it| it.cell == cell).for_each(|it| it.due = bomb.due);
            }
        }
        let soon = field.falling.iter().filter(|(_, due)| *due < field.now + WALL_WARNING_TICKS);
        soon.for_each(|&(cell, due)| forecast.mark(cell, due, i32::MAX));
        let pests = Vec::from_iter(field.stage.pests.iter().flat_map(|it| [it.cell(), it.goal]));
        let steps = field.fire.steps(&pests, |cell, step| step <= 2 && field.is_open(cell));
        for cell in steps.cells_where(|&step| step < FAR) {
            forecast.mark(cell, field.now + steps[cell] * PEST_TICKS_PER_CELL, i32::MAX);
        }
        forecast
    }

    fn mark(&mut self, cell: Point, from: i32, to: i32) {
        let (first, last) = self.danger[cell].unwrap_or((from, to));
        self.danger[cell] = Some((first.min(from), last.max(to)));
    }

    fn deadly_from(&self, cell: Point) -> i32 {
        self.danger[cell].map_or(i32::MAX, |(first, _)| first)
    }

    /// The steps to each cell that `mole` can reach through cells that `allows` accepts, while it
    /// stays `lead` steps ahead of danger. The lead is 1 when it flees, and 2 at other times.
    fn routes(&self, mole: &Mole, lead: i32, allows: impl Fn(Point, i32) -> bool) -> Grid<i32> {
        let tick_of = |step: i32| self.field.now + (step as f32 / mole.speed()) as i32;
        self.danger.steps(&[mole.cell()], |cell, step| {
            let misses = |(first, last)| tick_of(step + lead) < first || last < tick_of(step - 1);
            self.field.is_open(cell) && allows(cell, step) && self.danger[cell].is_none_or(misses)
        })
    }

    fn has_refuge(&self, routes: &Grid<i32>) -> bool {
        routes.cells_where(|&step| step < FAR).any(|cell| self.danger[cell].is_none())
    }

    /// The first step to the best safe cell. If no cell is safe, it picks the one that kills last.
    fn first_step(&self, routes: &Grid<i32>, worth: impl Fn(Point) -> i32) -> Point {
        let reachable = routes.cells_where(|&step| step < FAR);
        let best = reachable.max_by_key(|&cell| (self.deadly_from(cell), worth(cell)));
        routes.first_step(best.unwrap_or_default())
    }
}

#[derive(Clone, Copy, Default)]
pub struct Bot {
    difficulty: Difficulty,
    /// The cell in which the bot last made a decision.
    here: Point,
    goal: Point,
}

impl Bot {
    pub fn new(difficulty: Difficulty) -> Self {
        Self { difficulty, ..Self::default() }
    }

    pub fn command(&mut self, field: &Field, me: usize, random: &mut Random) -> Command {
        let (mole, mut drops_bomb) = (&field.moles[me], false);
        let skill = &[EASY, NORMAL, HARD][self.difficulty as usize];
        let is_time = (field.now + 3 * me as i32) % skill.thinking_ticks == 0;
        if !mole.is_dead && (is_time || mole.cell() != self.here) {
            self.here = mole.cell();
            (self.goal, drops_bomb) = think(field, me, skill, random);
        }
        let to_middle = cell_center(self.here) - mole.body.center;
        let settling = DIRECTIONS.into_iter().find(|&way| to_middle.dot(way.into()) > 0.15);
        let way = if self.goal == self.here { settling } else { Some(self.goal - self.here) };
        Command { way, drops_bomb }
    }
}

fn count_neighbours(cell: Point, accepts: impl Fn(Point) -> bool) -> i32 {
    DIRECTIONS.into_iter().filter(|&way| accepts(cell + way)).count() as i32
}

/// The cell to go to next, and whether to drop a bomb first.
fn think(field: &Field, me: usize, skill: &Skill, random: &mut Random) -> (Point, bool) {
    let (mole, tiles, forecast) = (field.moles[me], &field.stage.tiles, Forecast::new(field, None));
    let rivals = || field.living().filter(|it| it.0 != me).map(|(_, rival)| rival);
    let pests = field.stage.pests.iter().map(|pest| pest.cell());
    let foes = Vec::from_iter(rivals().map(Mole::cell).chain(pests));
    let targets = if foes.is_empty() { field.stage.exit.as_slice() } else { &foes };
    let to_target = tiles.steps(targets, |cell, _| matches!(tiles[cell], Tile::Floor | Tile::Soft));
    let stands = |wall| tiles[wall] == Tile::Soft && forecast.danger[wall].is_none();
    let walls_beside = |cell| count_neighbours(cell, stands);
    let (here, is_safe) = (mole.cell(), forecast.danger[mole.cell()].is_none());
    let is_near = !foes.is_empty() && to_target[here] <= NEAR_STEPS;

    if let Some(bomb) = field.next_bomb(me).filter(|_| is_near || walls_beside(here) > 0) {
        let after = Forecast::new(field, Some(bomb));
        let to_foe = tiles.steps(&foes, |cell, _| cell != here && field.is_open(cell));
        let escapes = after.routes(&mole, 2, |cell, step| step < to_foe[cell]);
        let is_trapped = |rival| !after.has_refuge(&after.routes(rival, 1, |cell, _| cell != here));
        let is_routine = is_safe && (!is_near || random.chance(skill.attack_chance));
        let is_trap = is_near && skill.sets_traps && rivals().any(is_trapped);
        if after.has_refuge(&escapes) && (is_routine || is_trap) {
            return (after.first_step(&escapes, |cell| -escapes[cell]), true);
        }
    }
    let (lead, step_cost) = if is_safe { (2, 2) } else { (1, 40) };
    let routes = forecast.routes(&mole, lead, |_, _| true);
    let worth = |cell: Point| {
        let loot = skill.item_worth * i32::from(field.stage.items[cell].is_some());
        let ways_out = count_neighbours(cell, |next| field.is_open(next));
        let safety = if to_target[cell] <= NEAR_STEPS { skill.escape_worth * ways_out } else { 0 };
        // The bot wants to stand next to an enemy, but exactly on the exit.
        let (wall_worth, gap) = if foes.is_empty() { (0, 0) } else { (skill.wall_worth, 1) };
        let gain = loot + safety + wall_worth * walls_beside(cell);
        gain - 3 * (to_target[cell] - gap).abs() - step_cost * routes[cell]
    };
    (forecast.first_step(&routes, worth), false)
}
