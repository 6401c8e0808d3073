//! Rivet Rivals, a duel between two robots in 3D. It uses only `gamelib`'s public API.
//!
//! `controls` turns keys into commands, and `rules` turns commands into events. `view` and `sounds`
//! present the events to the player, `lesson` teaches the controls, and `game` adds the menus.

mod controls;
mod game;
mod lesson;
#[deny(clippy::disallowed_types)]
mod rules;
mod sounds;
mod view;

use gamelib::kit::Scenes;
use gamelib::{Config, Error, Host, Launch, Report, Result, Setting};

use game::RivetRivals;
use rules::Setup;

const PLAYERS: Setting<usize> = Setting::option("players", "N", "Start with 0, 1 or 2 people");
const RIVAL: Setting<usize> = Setting::option("rival", "N", "Start against rival 1 to 5");
const HEIGHT: Setting<usize> = Setting::option("height", "N", "The screen's height [default: 720]");

/// Describes the game's screen and its command line.
pub fn config() -> Config {
    Config::new("duel", 1280, 720)
        .title("Rivet Rivals")
        .about("Dash, hover and fire missiles in a duel between two robots.")
        .version(env!("CARGO_PKG_VERSION"))
        .examples("duel\nduel --rival 3\nduel --players 2\nduel --demo --height 360")
        .demo(include_str!("../../../assets/duel/demo.replay"))
        .setting(PLAYERS)
        .setting(RIVAL)
        .setting(HEIGHT)
        .save_name("rivet-rivals")
        .pure_draw()
        .compact()
}

/// Runs the game on `host` until the player quits.
pub fn run(host: &mut Host, mut launch: Launch) -> Result<Report> {
    match launch.setting(HEIGHT) {
        Some(height @ 180..=2160) => launch.set_screen_size(height * 16 / 9, height),
        Some(_) => return Err(Error::usage("give --height 180 to 2160")),
        None => {}
    }
    let (people, rival) = (launch.setting(PLAYERS), launch.setting(RIVAL));
    let setup = Setup::new(people.unwrap_or(1), rival.unwrap_or(1));
    let setup = setup.ok_or_else(|| Error::usage("give --players 0 to 2, and --rival 1 to 5"))?;
    let start = (launch.flag("play") || people.or(rival).is_some()).then_some(setup);
    host.run(launch, || Ok(Scenes::start(RivetRivals::new(start)?, start.is_some())))
}
