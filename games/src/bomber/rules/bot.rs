//! A computer player. It predicts when each cell will be deadly, and walks only through cells that
//! are safe as it passes. It drops a bomb only if no enemy can block its escape.

use gamelib::kit::{DIRECTIONS, Difficulty, FAR, Hazards, cell_center, neighbours};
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

/// When each cell will be deadly, if the bot also drops the `planned` bomb.
fn forecast(field: &Field, planned: Option<Bomb>) -> Hazards {
    let mut hazards = Hazards::new(field.fire.size());
    for (cell, (out, _)) in field.fire.cells().filter_map(|it| Some((it, field.fire[it]?))) {
        hazards.mark(cell, out - FIRE_TICKS..=out);
    }
    let mut bombs = Vec::from_iter(field.bombs.iter().copied().chain(planned));
    while let Some(first) = (0..bombs.len()).min_by_key(|&index| bombs[index].due) {
        let bomb = bombs.swap_remove(first);
        let is_gone = |cell| hazards.deadly_from(cell) <= bomb.due - FIRE_TICKS;
        for cell in cross(bomb.cell, field.arms(bomb, is_gone)) {
            hazards.mark(cell, bomb.due..=bomb.due + FIRE_TICKS);
            bombs.iter_mut().filter(|it| it.cell == cell).for_each(|it| it.due = bomb.due);
        }
    }
    let soon = field.falling.iter().filter(|(_, due)| *due < field.now + WALL_WARNING_TICKS);
    soon.for_each(|&(cell, due)| hazards.mark(cell, due..=i32::MAX));
    let pests = field.stage.pests.iter().flat_map(|pest| [pest.body.cell(), pest.body.goal]);
    let steps = field.fire.steps(&Vec::from_iter(pests), |it, step| step <= 2 && field.is_open(it));
    for cell in steps.cells_where(|&step| step < FAR) {
        hazards.mark(cell, field.now + steps[cell] * PEST_TICKS_PER_CELL..=i32::MAX);
    }
    hazards
}

#[derive(Clone, Copy, Default)]
pub struct Bot {
    pub difficulty: Difficulty,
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

/// The cell to go to next, and whether to drop a bomb first.
fn think(field: &Field, me: usize, skill: &Skill, random: &mut Random) -> (Point, bool) {
    let (mole, tiles, hazards) = (field.moles[me], &field.stage.tiles, forecast(field, None));
    // A mole stays `lead` steps ahead of danger: one step when it flees, and two at other times.
    let routes =
        |hazards: &Hazards, mole: &Mole, lead: i32, allows: &dyn Fn(Point, i32) -> bool| {
            let tick_of = |step: i32| field.now + (step as f32 / mole.speed()) as i32;
            let stay = |step| tick_of(step - 1)..=tick_of(step + lead);
            hazards
                .routes(mole.cell(), stay, |cell, step| field.is_open(cell) && allows(cell, step))
        };
    let rivals = || field.living().filter(|it| it.0 != me).map(|(_, rival)| rival);
    let pests = field.stage.pests.iter().map(|pest| pest.body.cell());
    let foes = Vec::from_iter(rivals().map(Mole::cell).chain(pests));
    let targets = if foes.is_empty() { field.stage.exit.as_slice() } else { &foes };
    let to_target = tiles.steps(targets, |cell, _| matches!(tiles[cell], Tile::Floor | Tile::Soft));
    let stands = |&wall: &Point| tiles[wall] == Tile::Soft && hazards.is_safe(wall);
    let walls_beside = |cell| neighbours(cell).filter(stands).count() as i32;
    let (here, is_safe) = (mole.cell(), hazards.is_safe(mole.cell()));
    let is_near = !foes.is_empty() && to_target[here] <= NEAR_STEPS;

    if let Some(bomb) = field.next_bomb(me).filter(|_| is_near || walls_beside(here) > 0) {
        let after = forecast(field, Some(bomb));
        let to_foe = tiles.steps(&foes, |cell, _| cell != here && field.is_open(cell));
        let escapes = routes(&after, &mole, 2, &|cell, step| step < to_foe[cell]);
        let is_trapped = |rival| !after.has_refuge(&routes(&after, rival, 1, &|it, _| it != here));
        let is_routine = is_safe && (!is_near || random.chance(skill.attack_chance));
        let is_trap = is_near && skill.sets_traps && rivals().any(is_trapped);
        if after.has_refuge(&escapes) && (is_routine || is_trap) {
            return (after.best_step(&escapes, |cell| -escapes[cell]), true);
        }
    }
    let (lead, step_cost) = if is_safe { (2, 2) } else { (1, 40) };
    let routes = routes(&hazards, &mole, lead, &|_, _| true);
    let worth = |cell: Point| {
        let loot = skill.item_worth * i32::from(field.stage.items[cell].is_some());
        let ways_out = neighbours(cell).filter(|&next| field.is_open(next)).count() as i32;
        let safety = if to_target[cell] <= NEAR_STEPS { skill.escape_worth * ways_out } else { 0 };
        // The bot wants to stand next to an enemy, but exactly on the exit.
        let (wall_worth, gap) = if foes.is_empty() { (0, 0) } else { (skill.wall_worth, 1) };
        let gain = loot + safety + wall_worth * walls_beside(cell);
        gain - 3 * (to_target[cell] - gap).abs() - step_cost * routes[cell]
    };
    (hazards.best_step(&routes, worth), false)
}
