//! Compares GameLib's speed with that of other rasterizers, its peers. `docs/performance.md` has
//! the method and the results.

mod baselines;
mod calls;
mod compare;
mod extras;
mod games;
mod ours;
mod peers;
mod scenes;
mod timing;
mod work;

use std::process::ExitCode;

use clap::{ArgMatches, Command, arg, value_parser};
use gamelib::{Error, Result};

use work::Scene;

fn main() -> ExitCode {
    let options = Command::new("tools/bench/run")
        .about("Compares the speed of GameLib and its peers")
        .after_help(
            "`tools/bench/run --3d` measures 3D, and `--converter [PICTURE]` measures png2dds.",
        )
        .args([
            arg!([SCENE]... "Only these, such as smoke, rings, rings@800 or game-tetris"),
            arg!(--quick "Fewer rounds, and one screen for each scene of the second suite"),
            arg!(--seed <N> "Draws the sizes of the second suite")
                .value_parser(value_parser!(u64))
                .default_value("1"),
            arg!(--"no-peers" "Leave out the peers"),
            arg!(--ours "Only GameLib, for a profiler"),
            arg!(--extras "Threads, scaling, actors and DDS loading"),
        ])
        .get_matches();
    gamelib::exit_status(if options.get_flag("extras") { extras::run() } else { suites(&options) })
}

fn suites(options: &ArgMatches) -> Result<()> {
    let (is_quick, seed) =
        (options.get_flag("quick"), *options.get_one("seed").expect("a default"));
    let names: Vec<&String> = options.get_many("SCENE").unwrap_or_default().collect();
    let is_named = |scene: &str, name: &str| scene == name || scene.split('@').next() == Some(name);
    let is_wanted =
        |scene: &str| names.is_empty() || names.iter().any(|name| is_named(scene, name));

    let (mut first, mut second) = (scenes::all(), Vec::new());
    for (screen, size) in calls::SCREENS.into_iter().enumerate() {
        let scenes = calls::all(size, seed).into_iter().enumerate();
        second.extend(scenes.filter(|(row, _)| {
            !is_quick || !names.is_empty() || row % calls::SCREENS.len() == screen
        }));
    }
    second.sort_by_key(|(row, _)| *row);
    let mut second = Vec::from_iter(second.into_iter().map(|(_, scene)| scene));
    first.retain(|scene| is_wanted(&scene.name));
    second.retain(|scene| is_wanted(&scene.name));
    let games = Vec::from_iter(games::ALL.iter().filter(|(name, _)| is_wanted(name)));

    let found = first.iter().chain(&second).map(|scene| &scene.name[..]);
    let found = found.chain(games.iter().map(|game| game.0));
    if let Some(name) = names.iter().find(|name| !found.clone().any(|it| is_named(it, name))) {
        return Err(Error::usage(format!("there is no scene `{name}`")));
    }
    if options.get_flag("ours") {
        return first.iter().chain(&second).try_for_each(time_only_gamelib);
    }

    let [fixed, seeded, played] = if is_quick { [8, 2, 1] } else { [30, 15, 5] };
    let has_peers = !options.get_flag("no-peers");
    compare::print_header()?;
    for (suite, scenes, rounds) in [("scenes", first, fixed), ("calls", second, seeded)] {
        let rows = scenes.iter().map(|scene| compare::scene(scene, rounds, has_peers));
        compare::summarize(suite, &rows.collect::<Result<Vec<_>>>()?);
    }
    games.into_iter().try_for_each(|game| compare::game(game, played))
}

fn time_only_gamelib(scene: &Scene) -> Result<()> {
    let mut ours = ours::contestant(scene, 1);
    let best = (0..if std::env::var_os("ONE_FRAME").is_some() { 1 } else { 200 })
        .map(|_| timing::microseconds(&mut ours.draw))
        .fold(f64::MAX, f64::min);
    gamelib::text::print(&format!("{}\t{best:.0}\n", scene.name))
}
