//! Circles: table billiards, and a box of circles that bounce for ever.
//!
//! `rules` has both, and the physics that they share. `table_scene` and `box_scene` let a person
//! play them, and `game` joins those with the menus.

mod balls;
mod box_scene;
mod cue;
mod game;
mod overlay;
mod rules;
mod sounds;
mod table_scene;
mod table_view;

use gamelib::{Config, Error, Key, Launch, Report, Result};

use rules::gas::MAX_COUNT;
use rules::table::Rack;

/// The game's screen and command line.
pub fn config() -> Config {
    Config::new("circles", 800, 600)
        .title("Circles")
        .about("Pocket every billiard ball in the fewest shots, or watch a box of circles collide.")
        .version(env!("CARGO_PKG_VERSION"))
        .option("balls", "N", "Billiard balls to pocket: 6, 9 or 15 (the default)")
        .option("count", "N", "Open a frictionless box of N circles, from 1 to 100000")
        .examples(
            "circles --balls 9\n\
             circles --count 5000\n\
             circles --count 500 --headless --frames 10000 --report",
        )
        .demo(include_str!("../../../assets/circles/demo.replay"))
        .touch_keys(&[Key::Left, Key::Right, Key::Up, Key::Down, Key::Space, Key::Tab, Key::Escape])
}

/// Plays until the player quits.
pub fn run(launch: Launch) -> Result<Report> {
    let rack = launch.option::<String>("balls")?.map(|text| parse_rack(&text)).transpose()?;
    let count = launch.option::<String>("count")?.map(|text| parse_count(&text)).transpose()?;
    let skips_title = launch.flag("play");
    launch.run(|| {
        let mut game = game::Circles::new(rack.unwrap_or(Rack::Fifteen))?;
        if let Some(count) = count {
            game.open_box(count);
        } else if skips_title {
            game.rack_up();
        }
        Ok(game)
    })
}

fn parse_rack(text: &str) -> Result<Rack> {
    let rack = Rack::ALL.into_iter().find(|rack| text.parse() == Ok(rack.balls()));
    rack.ok_or_else(|| Error::usage(format!("--balls {text}: choose 6, 9 or 15")))
}

fn parse_count(text: &str) -> Result<usize> {
    let count = text.parse().ok().filter(|count| (1..=MAX_COUNT).contains(count));
    count.ok_or_else(|| {
        Error::usage(format!("--count {text}: choose a whole number from 1 to {MAX_COUNT}"))
    })
}
