//! Dynamoles, a game in which moles place dynamite in a maze. It uses only `gamelib`'s public API.
//!
//! `controls` turns keys into commands, and `rules` turns commands into events. `view` and `sounds`
//! present the events to the player, and `game` adds the menus.

mod controls;
mod game;
#[deny(clippy::disallowed_types)]
mod rules;
mod sounds;
mod view;

use gamelib::kit::{Difficulty, Scenes};
use gamelib::{Config, Error, Host, Launch, Report, Result, Setting};

use game::Dynamoles;
use rules::{Mode, STAGES};

const STAGE: Setting<usize> = Setting::option("stage", "N", "Start the campaign at stage 1 to 8");
const BATTLE: Setting<usize> =
    Setting::option("battle", "PEOPLE", "Start a battle for 0 to 4 people and the computer");
const OPPONENTS: Setting<Difficulty> =
    Setting::option("opponents", "LEVEL", "The computer's skill: easy, normal or hard");

/// Describes the game's screen and its command line.
pub fn config() -> Config {
    Config::new("bomber", 816, 606)
        .title("Dynamoles")
        .about("Blast through eight stages of pests, or be the last of four moles standing.")
        .version(env!("CARGO_PKG_VERSION"))
        .examples("bomber\nbomber --battle 2\nbomber --stage 5\nbomber --demo --headless --report")
        .demo(include_str!("../../../assets/bomber/demo.replay"))
        .setting(STAGE)
        .setting(BATTLE)
        .setting(OPPONENTS)
        .save_name("bomber")
        .pure_draw()
        .compact()
}

/// Runs the game on `host` until the player quits.
pub fn run(host: &mut Host, mut launch: Launch) -> Result<Report> {
    let opponents = launch.setting(OPPONENTS).or(launch.saved("opponents")).unwrap_or_default();
    let start = match (launch.setting(STAGE), launch.setting(BATTLE)) {
        (None, None) => launch.flag("play").then_some((Mode::Campaign, 0)),
        (Some(stage @ 1..=STAGES), None) => Some((Mode::Campaign, stage - 1)),
        (None, Some(people @ 0..=4)) => Some((Mode::Battle(people, opponents), 0)),
        _ => return Err(Error::usage("give either --stage 1 to 8, or --battle 0 to 4")),
    };
    host.run(launch, || Ok(Scenes::start(Dynamoles::new(start, opponents)?, start.is_some())))
}
