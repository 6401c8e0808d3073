//! Asteroids, as the full game or the textbook one, built from actors and components.
//!
//! `rules` spawns actors that move and collide but cannot be seen. `view` gives each its sprite as
//! it appears, `controls` ties the ship to the keys, and `game` joins them with the menus.

mod controls;
mod game;
mod records;
#[deny(clippy::disallowed_types)]
mod rules;
mod sounds;
mod view;

use gamelib::{Config, Host, Launch, Report, Result};

use rules::{LONGEST_STEP, Mode};

/// The game's screen and command line.
pub fn config() -> Config {
    Config::new("asteroids", rules::SIZE.x as usize, rules::SIZE.y as usize)
        .title("Asteroids")
        .about("Shoot the rocks before they hit you.")
        .version(env!("CARGO_PKG_VERSION"))
        .examples("asteroids\nasteroids --mode classic --play\nasteroids --demo")
        .demo(include_str!("../../../assets/asteroids/demo.replay"))
        .save_name("asteroids")
        .pure_draw()
        .compact()
        .variable_step(LONGEST_STEP)
        .setting(Mode::SETTING)
}

/// Plays until the player quits.
pub fn run(host: &mut Host, launch: Launch) -> Result<Report> {
    let mode = launch.setting(Mode::SETTING).unwrap_or(Mode::Modern);
    let skips_title = launch.flag("play");
    host.run(launch, || game::Asteroids::new(mode, skips_title))
}
