//! Circles has two parts: a billiards game, and a box of circles that bounce without friction.
//!
//! `rules` has the logic of both parts, and the physics that they share. `table_scene` and
//! `box_scene` handle the player's input, and `game` adds the menus.

mod balls;
mod box_scene;
mod controls;
mod cue;
mod game;
mod layout;
mod overlay;
#[deny(clippy::disallowed_types)]
mod rules;
mod sounds;
mod table_scene;
mod table_view;

use std::str::FromStr;

use gamelib::kit::{Playable, Scenes};
use gamelib::{Config, Host, Launch, Report, Result, Setting};

use rules::gas::MAX_COUNT;
use rules::table::Rack;

const BALLS: Setting<Rack> =
    Setting::option("balls", "N", "Billiard balls to pocket: 6, 9 or 15 (the default)");
const COUNT: Setting<Count> =
    Setting::option("count", "N", "Open a frictionless box of N circles, from 1 to 100000");

/// Describes the game's screen and its command line.
pub fn config() -> Config {
    Config::new("circles", 800, 600)
        .title("Circles")
        .about("Pocket every billiard ball in the fewest shots, or watch a box of circles collide.")
        .version(env!("CARGO_PKG_VERSION"))
        .setting(BALLS)
        .setting(COUNT)
        .examples(
            "circles --balls 9\n\
             circles --count 5000\n\
             circles --count 500 --headless --frames 10000 --report",
        )
        .demo(include_str!("../../../assets/circles/demo.replay"))
        .save_name("circles")
        .pure_draw()
        .compact()
}

/// Runs the game on `host` until the player quits.
pub fn run(host: &mut Host, launch: Launch) -> Result<Report> {
    let (rack, count) = (launch.setting(BALLS), launch.setting(COUNT));
    let (skips_title, is_box) = (launch.flag("play"), count.is_some());
    host.run(launch, || {
        let mut game = game::Circles::new(rack.unwrap_or(Rack::Fifteen))?;
        if let Some(Count(count)) = count {
            game.open_box(count);
        } else if skips_title {
            game.reset();
        }
        Ok(Scenes::start(game, skips_title || is_box))
    })
}

impl FromStr for Rack {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let rack = Self::ALL.into_iter().find(|rack| text.parse() == Ok(rack.balls()));
        rack.ok_or("choose 6, 9 or 15")
    }
}

struct Count(usize);

impl FromStr for Count {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let count = text.parse().ok().filter(|count| (1..=MAX_COUNT).contains(count));
        count.map(Self).ok_or_else(|| format!("choose a whole number from 1 to {MAX_COUNT}"))
    }
}
