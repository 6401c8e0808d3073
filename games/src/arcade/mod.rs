//! The arcade: a menu that runs each game in this same process.

mod contact_sheet;
mod menu;

use std::ffi::OsString;

use gamelib::text::print_error;
use gamelib::{Config, Launch, Report, Result};

use crate::{asteroids, circles, ladder, slide_puzzle, sokoban, tetris, worm};
use menu::Menu;

/// A game, as the arcade knows it.
struct Cabinet {
    title: &'static str,
    blurb: &'static str,
    config: fn() -> Config,
    run: fn(Launch) -> Result<Report>,
}

macro_rules! cabinets {
    ($($game:ident, $title:literal, $blurb:literal;)*) => {
        [$(Cabinet { title: $title, blurb: $blurb, config: $game::config, run: $game::run }),*]
    };
}

const CABINETS: [Cabinet; 7] = cabinets! {
    sokoban, "Sokoban", "Push every box onto a goal.";
    asteroids, "Asteroids", "Shoot the rocks before they hit you.";
    tetris, "Tetris", "Fill the rows as the pieces fall.";
    ladder, "Ladder", "Settle who pays for lunch, fairly.";
    slide_puzzle, "Slide Puzzle", "Slide the picture back together.";
    worm, "Worm", "Eat, grow, and keep clear of your tail.";
    circles, "Circles", "Pocket every ball in the fewest shots.";
};

/// The arcade's screen and command line.
pub fn config() -> Config {
    Config::new("arcade", 1024, 680)
        .title("GameLib Arcade")
        .about("Choose one of seven games. Without a display, write a contact sheet of them.")
        .version(env!("CARGO_PKG_VERSION"))
        .examples("arcade\narcade --mute --assets my-art")
        .demo(include_str!("../../../assets/arcade/demo.replay"))
}

/// Shows the menu, runs the chosen game, and shows the menu again, until the player leaves it.
pub fn run(mut launch: Launch) -> Result<Report> {
    let is_live = !["headless", "replay", "demo"].iter().any(|name| launch.flag(name));
    if is_live
        && ["record", "screenshot", "gif", "wav", "report"].iter().any(|name| launch.flag(name))
    {
        print_error(
            "warning: only the menu is recorded; for a game, start that game by its own name",
        );
    }
    let (passed_on, mut selected) = (options_for_games(&launch)?, 0);
    loop {
        let report = match launch.run(|| Menu::new(selected)) {
            Err(error) if error.is_no_display() => {
                print_error(
                    "There is no display, so here is a picture of each game playing its demo:",
                );
                return contact_sheet::write();
            }
            report => report?,
        };
        let chosen =
            CABINETS.iter().position(|cabinet| report.get("chosen") == Some(cabinet.title));
        let Some(chosen) = chosen.filter(|_| is_live) else { return Ok(report) };
        let Cabinet { config: game_config, run, .. } = CABINETS[chosen];
        if let Err(error) = Launch::new(game_config(), &passed_on).and_then(run) {
            print_error(&format!("error: {error}"));
        }
        (launch, selected) = (Launch::new(config(), &passed_on)?, chosen);
    }
}

/// The arcade's own options that mean the same to every game.
fn options_for_games(launch: &Launch) -> Result<Vec<OsString>> {
    let flags = ["mute", "play"].into_iter().filter(|name| launch.flag(name));
    let mut options: Vec<OsString> = flags.map(|name| format!("--{name}").into()).collect();
    for name in ["scale", "seed", "assets"] {
        options
            .extend(launch.option::<String>(name)?.map(|value| format!("--{name}={value}").into()));
    }
    Ok(options)
}
