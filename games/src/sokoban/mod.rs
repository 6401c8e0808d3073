//! Sokoban, in which the player pushes every box onto a goal.
//!
//! [`rules`], [`collection`] and [`solver`] work without the framework. `controls` turns input into
//! moves, and `play` applies the moves frame by frame. `view` draws, and `game` switches between
//! the screens.

pub mod collection;
mod commands;
mod controls;
mod game;
mod hint;
mod play;
mod progress;
#[deny(clippy::disallowed_types)]
pub mod rules;
mod select;
pub mod solver;
mod sounds;
mod view;

use std::path::PathBuf;

use collection::{Collection, MAX_FILE_BYTES};
use game::Sokoban;
use gamelib::kit::Scenes;
use gamelib::{Config, Error, Host, Launch, Report, Result, Setting};

const EXAMPLES: &str = "\
sokoban                                    play the built-in levels
sokoban levels.sok --level 12              play a level of a collection
sokoban levels.slc --list                  see what a collection holds
sokoban --level 1 --moves rRR              check a solution
sokoban levels.sok --level 12 --solve      find a solution
sokoban --export > solved.sok              save your solutions in a file";

const FILE: Setting<PathBuf> = Setting::file_argument(
    "FILE",
    "A collection of levels, as text or SLC [default: the built-in levels]",
);
const LEVEL: Setting<usize> =
    Setting::option("level", "N", "Go straight to this level, counting from 1");
const LIST: Setting<bool> =
    Setting::flag("list", "Print each level's number, width, height, boxes and title");
const MOVES: Setting<String> = Setting::option(
    "moves",
    "LURD",
    "Take these steps and print the result; fail unless they solve the level",
);
const SOLVE: Setting<bool> = Setting::flag("solve", "Print a solution of the level");
const EXPORT: Setting<bool> =
    Setting::flag("export", "Print the levels that you have solved, with your solutions");

/// Describes the game's screen and its command line.
pub fn config() -> Config {
    Config::new("sokoban", view::SCREEN.width as usize, view::SCREEN.height as usize)
        .title("Sokoban")
        .about("Push every box onto a goal.")
        .version(env!("CARGO_PKG_VERSION"))
        .examples(EXAMPLES)
        .demo(include_str!("../../../assets/sokoban/demo.replay"))
        .save_name("sokoban")
        .pure_draw()
        .compact()
        .setting(FILE)
        .takes_files(MAX_FILE_BYTES as u64)
        .setting(LEVEL)
        .setting(LIST)
        .setting(MOVES)
        .setting(SOLVE)
        .setting(EXPORT)
}

/// Runs a command such as `--list`, which needs no window. Without such a command, runs the game on
/// `host` until the player quits.
pub fn run(host: &mut Host, mut launch: Launch) -> Result<Report> {
    let commands =
        ["list", "moves", "solve", "export"].into_iter().filter(|name| launch.flag(name));
    let commands: Vec<&str> = commands.collect();
    if let [first, second, ..] = commands[..] {
        return Err(Error::usage(format!("--{first} and --{second} cannot be used together")));
    }
    let without_saves = ["replay", "demo", "headless"].into_iter().find(|name| launch.flag(name));
    if let (["export"], Some(option)) = (&commands[..], without_saves) {
        return Err(Error::usage(format!(
            "a run with --{option} does not read your saved solutions; leave it out, because --export \
             opens no window"
        )));
    }
    let collection = match launch.file(FILE, MAX_FILE_BYTES as u64)? {
        Some(file) => Collection::of_file(&file)?,
        None => Collection::built_in(),
    };
    let chosen = chosen_level(&launch, &collection)?;

    match commands.first().copied() {
        Some("list") => commands::list(&collection)?,
        Some("moves") => {
            let moves = launch.setting(MOVES).unwrap_or_default();
            commands::check_moves(&collection, chosen.unwrap_or(0), &moves)?;
        }
        Some("solve") => commands::solve(&collection, chosen.unwrap_or(0))?,
        Some(_) => commands::export(&collection, chosen, |key| launch.saved(key))?,
        None => {
            if let Some(index) = chosen {
                collection.level(index)?;
            }
            commands::warn_of_broken_levels(&collection);
            let skips_title = chosen.is_some() || launch.flag("play");
            return host.run(launch, move || {
                let game = Sokoban::new(collection, chosen)?;
                let skips_title = skips_title || game.is_unfinished();
                Ok(Scenes::start(game, skips_title))
            });
        }
    }
    Ok(Report::default())
}

/// Returns the index of the level that `--level` names.
fn chosen_level(launch: &Launch, collection: &Collection) -> Result<Option<usize>> {
    let (name, count) = (&collection.name, collection.entries.len());
    match launch.setting(LEVEL) {
        Some(number) if !(1..=count).contains(&number) => {
            Err(Error::usage(format!("{name}: there is no level {number}; choose 1 to {count}")))
        }
        number => Ok(number.map(|number| number - 1)),
    }
}
