//! One game of Asteroids: the world of actors, their collisions and the score.

use std::f32::consts::TAU;
use std::time::Duration;

use gamelib::actor::{Actor, ActorId, World};
use gamelib::{Input, Random, Vec2};

use super::components::{Shield, collide, is_thrusting, shortest_way};
use super::schedule::Schedule;
use super::{CENTER, Event, Kind, LONGEST_STEP, Mode, Pilot, SIZE, Size, Tally, classic, modern};

const LIVES: u32 = 3;
const POINTS_PER_EXTRA_LIFE: u64 = 10_000;
const SCENERY_ROCKS_PER_SIZE: usize = 6;

pub struct Field {
    pub mode: Mode,
    pub(super) pilot: Pilot,
    /// The view adds sprites to its actors.
    pub world: World,
    pub(super) random: Random,
    pub tally: Tally,
    pub(super) schedule: Schedule,
    pub(super) events: Vec<Event>,
    /// The position and rotation at which the last ship was lost.
    wreck: (Vec2, f32),
    /// The newest actor for which an [`Event::Appeared`] has been sent.
    last_reported: Option<ActorId>,
}

impl Field {
    pub fn new(mode: Mode, seed: u64, pilot: Pilot) -> Self {
        let mut field = Self::empty(mode, seed, pilot);
        match mode {
            Mode::Modern => {
                field.tally.lives = LIVES;
                field.world.spawn(modern::ship(pilot));
                field.begin_wave();
            }
            Mode::Classic => {
                (field.tally.lives, field.tally.wave) = (1, 1);
                field.world.spawn(classic::ship(pilot));
                for _ in 0..classic::ROCKS {
                    let at = field.place_away_from(CENTER, classic::CLEARANCE);
                    field.world.spawn(classic::rock(at, &mut field.random));
                }
            }
        }
        field
    }

    /// Creates the background of the title screen: rocks of every size, and no ship.
    pub fn scenery(seed: u64) -> Self {
        let mut field = Self::empty(Mode::Modern, seed, |ship, _| ship);
        for size in [Size::Large, Size::Medium, Size::Small].repeat(SCENERY_ROCKS_PER_SIZE) {
            let (at, heading) = (field.place_away_from(CENTER, 0.0), field.random.float(0.0..TAU));
            field.world.spawn(modern::rock(size, at, heading, 1, &mut field.random));
        }
        field
    }

    pub(super) fn empty(mode: Mode, seed: u64, pilot: Pilot) -> Self {
        Self {
            mode,
            pilot,
            world: World::new(),
            random: Random::new(seed),
            tally: Tally::default(),
            schedule: Schedule::fresh(),
            events: Vec::new(),
            wreck: (CENTER, 0.0),
            last_reported: None,
        }
    }

    pub fn count(&self, is_wanted: impl Fn(Kind) -> bool) -> usize {
        self.actors_of(is_wanted).count()
    }

    pub fn ship(&self) -> Option<&Actor> {
        self.actors_of(|kind| kind == Kind::Ship).next().map(|(_, ship)| ship)
    }

    /// The ship's position and rotation. Between two lives, they are those of the lost ship.
    pub fn ship_pose(&self) -> (Vec2, f32) {
        self.ship().map_or(self.wreck, |ship| (ship.position, ship.rotation))
    }

    pub fn is_thrusting(&self) -> bool {
        self.ship().is_some_and(is_thrusting)
    }

    pub fn is_over(&self) -> bool {
        match self.mode {
            Mode::Modern => self.tally.lives == 0,
            Mode::Classic => self.count(Kind::is_rock) == 0,
        }
    }

    /// Returns the events since the last call.
    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    /// Plays `dt` seconds. After the game is over, actors still move but no longer collide.
    ///
    /// The rules do not read `input`. They only pass it to the pilot's components.
    pub fn update(&mut self, input: &Input, dt: f32) {
        let dt = dt.min(LONGEST_STEP.as_secs_f32());
        self.world.update(input, dt);
        if !self.is_over() {
            self.tally.time += Duration::from_secs_f32(dt);
            if self.mode == Mode::Modern {
                self.follow_schedule(dt);
            }
            // A laser may hit something in its first frame. Its sound must still be played.
            self.report_new_actors();
            self.resolve_hits();
        }
        self.report_new_actors();
    }

    /// A random position that is at least `clearance` away from `avoided`, also across an edge.
    pub(super) fn place_away_from(&mut self, avoided: Vec2, clearance: f32) -> Vec2 {
        loop {
            let at = Vec2::new(self.random.float(0.0..SIZE.x), self.random.float(0.0..SIZE.y));
            if shortest_way(avoided, at).length() >= clearance {
                return at;
            }
        }
    }

    pub(super) fn actors_of(
        &self,
        is_wanted: impl Fn(Kind) -> bool,
    ) -> impl Iterator<Item = (ActorId, &Actor)> {
        let all = self.world.actors_with::<Kind>();
        all.filter_map(move |(id, actor, &kind)| is_wanted(kind).then_some((id, actor)))
    }

    fn ids(&self, is_wanted: impl Fn(Kind) -> bool) -> Vec<ActorId> {
        self.actors_of(is_wanted).map(|(id, _)| id).collect()
    }

    pub(super) fn report_new_actors(&mut self) {
        for (id, actor, &kind) in self.world.actors_with::<Kind>() {
            if Some(id) > self.last_reported {
                self.events.push(Event::Appeared { id, kind, at: actor.position });
                self.last_reported = Some(id);
            }
        }
    }

    fn resolve_hits(&mut self) {
        let is_target = |kind: Kind| kind.is_rock() || kind == Kind::Saucer;
        for laser in self.ids(|kind| kind == Kind::Laser) {
            if let Some(target) = self.first_hit(laser, is_target) {
                self.world.kill(laser);
                self.destroy(target);
            }
        }
        for ship in self.ids(|kind| kind == Kind::Ship) {
            if let Some(danger) = self.first_hit(ship, |kind| is_target(kind) || kind == Kind::Bolt)
            {
                self.destroy(danger);
                self.destroy(ship);
            }
        }
    }

    /// The oldest actor of a wanted kind that `id` touches. A shielded actor touches nothing.
    fn first_hit(&self, id: ActorId, is_wanted: impl Fn(Kind) -> bool) -> Option<ActorId> {
        let actor = self.world.get(id)?;
        if actor.get::<Shield>().is_some_and(|shield| !shield.0.is_done()) {
            return None;
        }
        self.actors_of(is_wanted).find(|(_, other)| collide(actor, other)).map(|(other, _)| other)
    }

    fn destroy(&mut self, id: ActorId) {
        let Some(actor) = self.world.get_mut(id) else { return };
        let Some(&kind) = actor.get::<Kind>() else { return };
        actor.kill();
        let (points, fragments) = match self.mode {
            Mode::Classic => (classic::POINTS_PER_ROCK, None),
            Mode::Modern => {
                (modern::points(kind), modern::fragments(actor, self.tally.wave, &mut self.random))
            }
        };
        self.events.push(Event::Exploded { kind, at: actor.position, points });
        if kind == Kind::Ship {
            self.wreck = (actor.position, actor.rotation);
            self.tally.lives -= 1;
        }
        for fragment in fragments.into_iter().flatten() {
            self.world.spawn(fragment);
        }
        if kind.is_rock() && self.count(Kind::is_rock) == 0 {
            self.events.push(Event::WaveCleared);
        }
        self.add_points(points);
    }

    fn add_points(&mut self, points: u64) {
        let earned = self.tally.score / POINTS_PER_EXTRA_LIFE;
        self.tally.score += points;
        if self.tally.score / POINTS_PER_EXTRA_LIFE > earned {
            self.tally.lives += 1;
            self.events.push(Event::ExtraLife);
        }
    }
}
