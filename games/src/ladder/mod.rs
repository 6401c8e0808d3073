//! The ladder game (sadari, amidakuji or ghost leg), which gives each player a random result.
//!
//! `rules` makes a fair ladder and traces its paths. `players_file` reads the list of players, and
//! `game` switches between the three `screens`.

mod game;
mod players_file;
#[deny(clippy::disallowed_types)]
mod rules;
mod screens;
mod unfinished;

use std::path::PathBuf;

use gamelib::kit::Scenes;
use gamelib::text::{print, print_error};
use gamelib::{Config, Error, Host, Launch, Report, Result, Setting};

use game::LadderGame;
use players_file::split_list;
use rules::{Roster, Round, letters};

/// The number of players when `--play` is given without names.
const DEFAULT_PLAYERS: usize = 4;

const PLAYERS: Setting<String> = Setting::option(
    "players",
    "A,B,C",
    "The names of 2 to 24 players; without this, you type them in the window",
);
const PLAYERS_FILE: Setting<PathBuf> = Setting::file(
    "players-file",
    "A text or CSV file; each line has a name, or a name and a result",
);
const RESULTS: Setting<String> =
    Setting::option("results", "X,Y,Z", "The result at the bottom of each pole [default: 1 to n]");
const HIDE_RESULTS: Setting<bool> =
    Setting::flag("hide-results", "Keep each result covered until somebody reaches it");
const PRINT: Setting<bool> =
    Setting::flag("print", "Open no window; print one line per player: name TAB result");

/// Describes the game's screen and its command line.
pub fn config() -> Config {
    Config::new("ladder", 960, 640)
        .title("Ladder")
        .about("Settle who gets what with a fair ladder (sadari, ghost leg).")
        .version(env!("CARGO_PKG_VERSION"))
        .examples(
            "ladder --players 철수,영희,José --results 커피,꽝,꽝\n\
             ladder --players-file team.csv --hide-results\n\
             ladder --players Ann,Ben,Cy --print",
        )
        .demo(include_str!("../../../assets/ladder/demo.replay"))
        .save_name("ladder")
        .pure_draw()
        .compact()
        .takes_files(players_file::MAX_BYTES as u64)
        .setting(PLAYERS)
        .setting(PLAYERS_FILE)
        .setting(RESULTS)
        .setting(HIDE_RESULTS)
        .setting(PRINT)
}

/// With `--print`, prints the results. Otherwise runs the game on `host` until the player quits.
pub fn run(host: &mut Host, mut launch: Launch) -> Result<Report> {
    let roster = given_roster(&mut launch)?;
    if launch.setting(PRINT).is_some() {
        let nobody = || Error::usage("--print needs --players or --players-file");
        let round = Round::new(roster.ok_or_else(nobody)?, &mut launch.random());
        let lines = round.outcome().map(|(name, result)| format!("{name}\t{result}\n"));
        print(&lines.collect::<String>())?;
        return Ok(Report::default());
    }
    let default = Roster::new(&letters(DEFAULT_PLAYERS), None).ok().filter(|_| launch.flag("play"));
    let hides_results = launch.setting(HIDE_RESULTS).is_some();
    host.run(launch, || {
        let game = LadderGame::new(roster.or(default), hides_results)?;
        let skips_title = game.has_ladder();
        Ok(Scenes::start(game, skips_title))
    })
}

/// Returns the players and results that the command line gives, if it gives any.
fn given_roster(launch: &mut Launch) -> Result<Option<Roster>> {
    let [names, results] =
        [PLAYERS, RESULTS].map(|it| launch.setting(it).as_deref().map(split_list));
    if names.is_some() && launch.setting(PLAYERS_FILE).is_some() {
        return Err(Error::usage("give --players or --players-file, not both"));
    }
    let Some(file) = launch.file(PLAYERS_FILE, players_file::MAX_BYTES as u64)? else {
        let names = names.or(results.as_ref().map(|results| letters(results.len())));
        let roster = names.map(|names| Roster::new(&names, results.as_deref()));
        return roster.transpose().map_err(Error::usage);
    };
    let in_file = |cause| Error::in_file(&file.path, cause);
    let mut listed = players_file::parse(&file.bytes).map_err(in_file)?;
    if listed.results.is_some() && results.is_some() {
        listed.notes.push("--results replaces the results in this file".into());
    }
    for note in &listed.notes {
        print_error(&format!("note: {}: {note}", file.path.display()));
    }
    Roster::new(&listed.names, results.or(listed.results).as_deref()).map(Some).map_err(in_file)
}
