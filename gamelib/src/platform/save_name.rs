//! Chooses the name of a game's save.
//!
//! A student's game that is called `tetris` must not use the save of our Tetris, so its save is
//! `own-tetris`.

use crate::framework::{Config, Values};

/// The games that come with GameLib. Each of them sets its name with [`Config::save_name`].
const RESERVED: [&str; 9] = [
    "arcade",
    "asteroids",
    "bomber",
    "circles",
    "ladder",
    "slide-puzzle",
    "sokoban",
    "tetris",
    "worm",
];
/// This key marks a save that only our game has written. A save without the key may hold the values
/// of a student's game too, so that game starts with a copy of it.
pub(super) const UNSHARED: &str = "gamelib-unshared";

pub(super) fn save_name(config: &Config) -> String {
    match config.save_name {
        Some(name) => name.into(),
        None if is_reserved(config.name) => format!("own-{}", config.name),
        None => config.name.into(),
    }
}

/// Returns the game's saved values, and a message if they had a problem. `load` reads one save.
pub(super) fn load_game_saves(
    config: &Config,
    load: fn(&str) -> (Values, Option<String>),
) -> (Values, Option<String>) {
    let name = save_name(config);
    let (mut values, problem) = load(&name);
    if values.is_empty() && is_reserved(&name) {
        values.insert(UNSHARED.into(), "true".into());
    } else if values.is_empty() && config.save_name.is_none() && is_reserved(config.name) {
        let (shared, _) = load(config.name);
        if !shared.contains_key(UNSHARED) {
            values = shared;
        }
    }
    (values, problem)
}

/// On Windows and macOS, `Tetris.save` and `tetris.save` are the same file.
fn is_reserved(name: &str) -> bool {
    RESERVED.iter().any(|reserved| reserved.eq_ignore_ascii_case(name))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The save of Tetris has the `UNSHARED` key, and the save of Worm does not.
    fn disk(name: &str) -> (Values, Option<String>) {
        let entries: &[_] = match name {
            "tetris" => &[("best", "466"), (UNSHARED, "true")],
            "worm" => &[("best", "12")],
            _ => &[],
        };
        (entries.iter().map(|&(key, value)| (key.into(), value.into())).collect(), None)
    }

    #[test]
    fn a_game_named_like_ours_has_its_own_save_and_copies_a_shared_one() {
        let best = |config| load_game_saves(&config, disk).0.remove("best");
        let named = |name| Config::new(name, 8, 8);
        assert_eq!(best(named("tetris").save_name("tetris")).as_deref(), Some("466"));
        assert_eq!(best(named("tetris")), None);
        assert_eq!(best(named("worm")).as_deref(), Some("12"));
        assert_eq!(best(named("worm").save_name("worm-7f")), None);
        assert_eq!(["Tetris", "pong"].map(|name| save_name(&named(name))), ["own-Tetris", "pong"]);
    }
}
