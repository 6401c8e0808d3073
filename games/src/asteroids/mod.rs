//! Asteroids, built from actors and components. It has a modern mode and a classic mode.
//!
//! `rules` creates actors that move and collide, but does not draw them. `view` gives each new
//! actor a sprite. `controls` connects the keys to the ship, and `game` adds the menus.

mod controls;
mod game;
mod records;
#[deny(clippy::disallowed_types)]
mod rules;
mod sounds;
mod view;

use gamelib::kit::Scenes;
use gamelib::{Config, Host, Launch, Report, Result};

use rules::{LONGEST_STEP, Mode};

/// Describes the game's screen and its command line.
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

/// Runs the game on `host` until the player quits.
pub fn run(host: &mut Host, launch: Launch) -> Result<Report> {
    let mode = launch.setting(Mode::SETTING).unwrap_or(Mode::Modern);
    let skips_title = launch.flag("play");
    host.run(launch, || Ok(Scenes::start(game::Asteroids::new(mode)?, skips_title)))
}
