//! Worm. The head can turn in any direction, and the body follows the head's exact path.
//!
//! `controls` turns the keys and the mouse into commands, and `rules` turns commands into events.
//! `view` and `effects` present the events to the player, and `game` adds the menus.

mod controls;
mod effects;
mod game;
#[deny(clippy::disallowed_types)]
mod rules;
mod view;

use gamelib::kit::Scenes;
use gamelib::{Config, Host, Launch, Report, Result};

/// Describes the game's screen and its command line.
pub fn config() -> Config {
    Config::new("worm", 800, 600)
        .title("Worm")
        .about("Steer a growing worm to the apples, and keep clear of the wall and of itself.")
        .version(env!("CARGO_PKG_VERSION"))
        .examples("worm\nworm --play --seed 7\nworm --demo --headless --report")
        .demo(include_str!("../../../assets/worm/demo.replay"))
        .save_name("worm")
        .pure_draw()
        .compact()
}

/// Runs the game on `host` until the player quits.
pub fn run(host: &mut Host, launch: Launch) -> Result<Report> {
    let skips_title = launch.flag("play");
    host.run(launch, || Ok(Scenes::start(game::WormGame::new(skips_title)?, skips_title)))
}
