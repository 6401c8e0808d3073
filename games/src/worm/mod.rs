//! Worm: the head steers freely, and the body retraces its exact path.
//!
//! `controls` turns keys and mouse into commands, `rules` turns commands into events, `view` and
//! `effects` show those, and `game` joins them with the menus.

mod controls;
mod effects;
mod game;
#[deny(clippy::disallowed_types)]
mod rules;
mod view;

use gamelib::{Config, Host, Launch, Report, Result};

/// The game's screen and command line.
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

/// Plays until the player quits.
pub fn run(host: &mut Host, launch: Launch) -> Result<Report> {
    let skips_title = launch.flag("play");
    host.run(launch, || {
        let mut game = game::WormGame::new()?;
        if skips_title {
            game.start_round();
        }
        Ok(game)
    })
}
