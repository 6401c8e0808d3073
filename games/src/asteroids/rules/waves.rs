//! Decides when the full game adds a wave of rocks, a saucer or the next ship.

use std::f32::consts::TAU;

use gamelib::kit::Timer;

use super::schedule::{RESPAWN_SECONDS, SAUCER_SECONDS, Schedule};
use super::{CENTER, Event, Field, Kind, Size, modern, saucer};

const FIRST_WAVE_ROCKS: u32 = 5;
const MOST_ROCKS: u32 = 12;
/// The smallest distance between the ship and a new rock, in pixels.
const CLEARANCE: f32 = 220.0;

impl Field {
    pub(super) fn follow_schedule(&mut self, dt: f32) {
        if self.ship().is_none() && self.schedule.ship.tick(dt) {
            self.schedule.ship = Timer::new(RESPAWN_SECONDS);
            self.world.spawn(modern::ship(self.pilot));
        }
        if self.count(Kind::is_rock) == 0 {
            if self.schedule.wave.tick(dt) {
                self.begin_wave();
            }
        } else if self.schedule.saucer.tick(dt) {
            self.schedule.saucer = Timer::new(SAUCER_SECONDS);
            let saucer = saucer::saucer(self.ship_pose().0, self.tally.wave, &mut self.random);
            self.world.spawn(saucer);
        }
    }

    pub(super) fn begin_wave(&mut self) {
        self.schedule = Schedule { ship: self.schedule.ship, ..Schedule::fresh() };
        let count = (FIRST_WAVE_ROCKS + self.tally.wave).min(MOST_ROCKS);
        self.tally.wave += 1;
        // If there is no ship now, the next one will appear in the middle.
        let ship = self.ship().map_or(CENTER, |ship| ship.position);
        for _ in 0..count {
            let (at, heading) =
                (self.place_away_from(ship, CLEARANCE), self.random.float(0.0..TAU));
            let rock = modern::rock(Size::Large, at, heading, self.tally.wave, &mut self.random);
            self.world.spawn(rock);
        }
        self.events.push(Event::WaveBegan);
    }
}
