//! Tetris, by today's rules or the classic ones.
//!
//! `controls` turns keys into actions, `rules` turns actions into events, and `sounds` and `view`
//! show those to the player. `game` joins them with the menus.

mod controls;
mod game;
#[deny(clippy::disallowed_types)]
mod rules;
mod sounds;
mod view;

use gamelib::{Config, Host, Launch, Report, Result};

use rules::Mode;

/// The game's screen and command line.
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

/// Plays until the player quits.
pub fn run(host: &mut Host, launch: Launch) -> Result<Report> {
    let mode = launch.setting(Mode::SETTING).unwrap_or(Mode::Modern);
    let skips_title = launch.flag("play");
    host.run(launch, || game::Tetris::new(mode, skips_title))
}
