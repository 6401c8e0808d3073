//! Tetris, with modern rules or classic rules.
//!
//! `controls` turns keys into actions, and `rules` turns actions into events. `sounds` and `view`
//! present the events to the player, and `game` adds the menus.

mod controls;
mod game;
#[deny(clippy::disallowed_types)]
mod rules;
mod sounds;
mod view;

use gamelib::kit::Scenes;
use gamelib::{Config, Host, Launch, Report, Result};

use rules::Mode;

/// Describes the game's screen and its command line.
pub fn config() -> Config {
    Config::new("tetris", 800, 600)
        .title("Tetris")
        .about("Fit the falling pieces into full rows.")
        .version(env!("CARGO_PKG_VERSION"))
        .examples("tetris\ntetris --mode classic --play\ntetris --demo")
        .demo(include_str!("../../../assets/tetris/demo.replay"))
        .save_name("tetris")
        .pure_draw()
        .compact()
        .setting(Mode::SETTING)
}

/// Runs the game on `host` until the player quits.
pub fn run(host: &mut Host, launch: Launch) -> Result<Report> {
    let mode = launch.setting(Mode::SETTING).unwrap_or(Mode::Modern);
    let skips_title = launch.flag("play");
    host.run(launch, || Ok(Scenes::start(game::Tetris::new(mode)?, skips_title)))
}
