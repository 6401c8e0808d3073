//! The delays before a new wave, a new ship and a saucer appear in the full game.

use gamelib::kit::Timer;

pub const RESPAWN_SECONDS: f32 = 2.0;
const WAVE_SECONDS: f32 = 2.5;
pub const SAUCER_SECONDS: f32 = 15.0;

/// The time until each of them appears. A timer runs only while the game is waiting for it.
pub struct Schedule {
    pub ship: Timer,
    pub wave: Timer,
    pub saucer: Timer,
}

impl Schedule {
    pub fn fresh() -> Self {
        let [ship, wave, saucer] = [RESPAWN_SECONDS, WAVE_SECONDS, SAUCER_SECONDS].map(Timer::new);
        Self { ship, wave, saucer }
    }
}
