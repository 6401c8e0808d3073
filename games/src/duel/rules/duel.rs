//! A match: its rounds, and what happens in one tick.

use gamelib::kit::CollisionMesh;
use gamelib::three_d::{Model, Vec3};
use gamelib::{Random, Result};

use super::bot::Bot;
use super::event::{Event, EventKind};
use super::robot::{Command, Robot};
use super::roster::{FIGHTERS, RIVALS};
use super::shot::Shot;
use super::weapons::Weapons;

pub const READY_TICKS: i32 = 96;
pub const RESULT_TICKS: i32 = 270;
const ROUND_TICKS: i32 = 99 * 60;
const ROUNDS_TO_WIN: i32 = 2;
/// Everything stops for this many ticks after a bullet hits, a missile hits, and a robot breaks.
const HIT_PAUSES: [i32; 3] = [1, 4, 24];
const KNOCK_BACK_SPEED: f32 = 6.0;

/// Returns the solid shape of each arena.
pub fn load_arenas() -> Result<Vec<CollisionMesh>> {
    let files: [&[u8]; 3] = [
        include_bytes!("../../../../assets/duel/mesa-walls.glb"),
        include_bytes!("../../../../assets/duel/frost-walls.glb"),
        include_bytes!("../../../../assets/duel/roof-walls.glb"),
    ];
    files.iter().map(|file| Ok(CollisionMesh::from_model(&Model::from_gltf(file)?))).collect()
}

/// Who fights, and where.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Setup {
    /// People play this many of the robots, starting with robot 0. The computer plays the rest.
    pub people: usize,
    /// The step of the ladder, from 1. With two people, it only chooses the arena.
    pub rival: usize,
    /// Indices into `FIGHTERS`.
    pub fighters: [usize; 2],
    pub arena: usize,
}

impl Setup {
    pub fn new(people: usize, rival: usize) -> Option<Self> {
        let fighters = [0, if people == 2 { RIVALS + 1 } else { rival }];
        let is_valid = people <= 2 && (1..=RIVALS).contains(&rival);
        is_valid.then(|| Self { people, rival, fighters, arena: FIGHTERS[rival].arena })
    }
}

pub struct Duel {
    pub setup: Setup,
    pub walls: CollisionMesh,
    /// The number of the round, from 1.
    pub round: i32,
    pub wins: [i32; 2],
    pub robots: [Robot; 2],
    pub weapons: [Weapons; 2],
    pub shots: Vec<Shot>,
    /// The events of the latest tick.
    pub events: Vec<Event>,
    /// The ticks since the fight began. It is negative while the robots get ready.
    pub clock: i32,
    /// The ticks since the round ended.
    pub result_ticks: Option<i32>,
    /// A round that has ended has no winner only if it is a draw.
    pub round_winner: Option<usize>,
    /// In a practice, the computer holds its fire, hits do no damage, and the clock stands still.
    pub is_practice: bool,
    pub pause_ticks: i32,
    /// The presses that came during a pause, which must not be lost.
    waiting: [Command; 2],
    bots: [Bot; 2],
    random: Random,
}

impl Duel {
    pub fn new(setup: Setup, walls: CollisionMesh, random: Random) -> Self {
        Self {
            setup,
            walls,
            round: 1,
            wins: [0; 2],
            robots: [0, 1].map(|index| Robot::new(index, setup.fighters[index])),
            weapons: Default::default(),
            shots: Vec::new(),
            events: Vec::new(),
            clock: -READY_TICKS,
            result_ticks: None,
            round_winner: None,
            is_practice: false,
            pause_ticks: 0,
            waiting: Default::default(),
            bots: Default::default(),
            random,
        }
    }

    pub fn next_round(&self) -> Self {
        let fresh = Self::new(self.setup, self.walls.clone(), self.random.clone());
        Self { round: self.round + 1, wins: self.wins, ..fresh }
    }

    pub fn is_fighting(&self) -> bool {
        self.clock >= 0 && self.result_ticks.is_none()
    }

    pub fn rival_of(&self, robot: &Robot) -> &Robot {
        &self.robots[1 - robot.index]
    }

    pub fn is_threatened(&self, robot: &Robot) -> bool {
        self.is_fighting() && self.shots.iter().any(|shot| shot.threatens(robot))
    }

    pub fn seconds_left(&self) -> i32 {
        (ROUND_TICKS - self.clock.max(0) + 59) / 60
    }

    /// Returns the winner of the whole match.
    pub fn winner(&self) -> Option<usize> {
        self.wins.iter().position(|&wins| wins >= ROUNDS_TO_WIN)
    }

    /// Plays one tick. `commands` has one command for each person.
    pub fn tick(&mut self, commands: &[Command]) {
        self.events.clear();
        for (waiting, command) in self.waiting.iter_mut().zip(commands) {
            *waiting = Command {
                look: waiting.look + command.look,
                dashes: waiting.dashes || command.dashes,
                launches: waiting.launches || command.launches,
                toggles_lock: waiting.toggles_lock != command.toggles_lock,
                ..*command
            };
        }
        if self.pause_ticks > 0 {
            return self.pause_ticks -= 1;
        }
        let commands = [0, 1].map(|index| self.command_for(index));
        let bodies = self.robots.each_ref().map(|robot| robot.body);
        for (index, robot) in self.robots.iter_mut().enumerate() {
            self.events.extend(robot.tick(commands[index], &bodies[1 - index], &self.walls));
        }
        for (index, weapons) in self.weapons.iter_mut().enumerate() {
            let pair = [&self.robots[index], &self.robots[1 - index]];
            for mut shot in weapons.tick(commands[index], pair, &mut self.random) {
                // The gun is longer than the robot is wide, so its end can be behind a wall.
                if self.walls.cast_line(pair[0].body.center(), shot.position).is_some() {
                    shot.position = pair[0].body.center();
                }
                let kind = if shot.is_missile() { EventKind::Launched } else { EventKind::Fired };
                self.events.push(pair[0].event(kind, shot.position));
                self.shots.push(shot);
            }
        }
        self.move_shots();
        for robot in &self.robots {
            if self.is_threatened(robot) && self.clock % 8 == 0 {
                self.events.push(robot.event(EventKind::Warned, robot.body.position));
            }
        }
        match &mut self.result_ticks {
            Some(ticks) => *ticks += 1,
            None => self.judge(),
        }
    }

    fn command_for(&mut self, index: usize) -> Command {
        let pressed = std::mem::take(&mut self.waiting[index]);
        if !self.is_fighting() {
            return Command::default();
        } else if index < self.setup.people {
            return pressed;
        }
        let pair = [&self.robots[index], &self.robots[1 - index]];
        let (is_threatened, attacks) = (self.is_threatened(pair[0]), !self.is_practice);
        self.bots[index].plan(pair[0], &mut self.random);
        let command = self.bots[index].decide(pair, is_threatened, &self.walls);
        Command {
            fires: command.fires && attacks,
            launches: command.launches && attacks,
            ..command
        }
    }

    fn move_shots(&mut self) {
        for mut shot in std::mem::take(&mut self.shots) {
            let Some(damage) = shot.fly(&self.robots[1 - shot.owner], &self.walls) else {
                self.shots.push(shot);
                continue;
            };
            let kind = if shot.is_missile() { EventKind::Exploded } else { EventKind::Ricocheted };
            self.events.push(Event { kind, robot: shot.owner, position: shot.position });
            if damage > 0.0 && self.is_fighting() {
                self.hurt(&shot, damage);
            }
        }
    }

    fn hurt(&mut self, shot: &Shot, damage: f32) {
        let robot = &mut self.robots[1 - shot.owner];
        robot.armor = (robot.armor - if self.is_practice { 0.0 } else { damage }).max(0.0);
        self.events.push(robot.event(EventKind::Hurt, shot.position));
        self.pause_ticks = self.pause_ticks.max(HIT_PAUSES[usize::from(shot.is_missile())]);
        if shot.is_missile() {
            let away = (robot.body.position - shot.position).with_y(0.0).normalize_or(Vec3::ZERO);
            robot.knock_back(away * KNOCK_BACK_SPEED);
        }
    }

    /// Ends the round if a robot is destroyed or the time is up. The larger share of armor wins.
    fn judge(&mut self) {
        self.clock += i32::from(self.clock < 0 || !self.is_practice);
        let shares = self.robots.each_ref().map(|robot| robot.armor / robot.fighter.armor);
        if self.clock < ROUND_TICKS && !shares.contains(&0.0) {
            return;
        }
        self.result_ticks = Some(0);
        self.round_winner = (0..2).find(|&index| shares[index] > shares[1 - index]);
        for robot in &mut self.robots {
            (robot.is_locked, robot.heading.pitch) = (false, 0.0);
            self.wins[robot.index] += i32::from(self.round_winner == Some(robot.index));
            if robot.armor == 0.0 {
                self.events.push(robot.event(EventKind::Destroyed, robot.body.center()));
                self.pause_ticks = HIT_PAUSES[2];
            }
        }
    }
}
