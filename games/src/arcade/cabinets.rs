//! The games that the arcade offers.

use gamelib::{Config, Host, Launch, Report, Result};

use crate::{asteroids, bomber, circles, ladder, slide_puzzle, sokoban, tetris, worm};

/// A game, as the arcade knows it.
pub struct Cabinet {
    pub title: &'static str,
    pub blurb: &'static str,
    pub config: fn() -> Config,
    pub run: fn(&mut Host, Launch) -> Result<Report>,
}

macro_rules! cabinets {
    ($($game:ident, $title:literal, $blurb:literal;)*) => {
        [$(Cabinet { title: $title, blurb: $blurb, config: $game::config, run: $game::run }),*]
    };
}

pub const CABINETS: [Cabinet; 8] = cabinets! {
    sokoban, "Sokoban", "Push every box onto a goal.";
    asteroids, "Asteroids", "Shoot the rocks before they hit you.";
    tetris, "Tetris", "Fill the rows as the pieces fall.";
    ladder, "Ladder", "Settle who pays for lunch, fairly.";
    slide_puzzle, "Slide Puzzle", "Slide the picture back together.";
    worm, "Worm", "Eat, grow, and keep clear of your tail.";
    circles, "Circles", "Pocket every ball in the fewest shots.";
    bomber, "Dynamoles", "Light the fuse, and run.";
};
