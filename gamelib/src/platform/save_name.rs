//! Which saves are a game's own. A game that is merely called `tetris` must not get our Tetris's.

use crate::framework::{Config, Values};

/// The games that come with GameLib. Each claims its name with [`Config::save_name`].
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
/// The key that marks a save with a reserved name as never shared. A save without this key can be
/// from a time when both games wrote to it.
pub(super) const UNSHARED: &str = "gamelib-unshared";

pub(super) fn save_name(config: &Config) -> String {
    match config.save_name {
        Some(name) => name.into(),
        None if is_reserved(config.name) => format!("own-{}", config.name),
        None => config.name.into(),
    }
}

/// The game's saved values, and what was wrong with them, if anything. `load` reads one save.
pub(super) fn own_saves(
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

/// Windows and macOS take `Tetris.save` and `tetris.save` to be one file.
fn is_reserved(name: &str) -> bool {
    RESERVED.iter().any(|reserved| reserved.eq_ignore_ascii_case(name))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Our Tetris has made its save anew, and the save of Worm is older than the mark.
    fn disk(name: &str) -> (Values, Option<String>) {
        let entries: &[_] = match name {
            "tetris" => &[("best", "466"), (UNSHARED, "true")],
            "worm" => &[("best", "12")],
            _ => &[],
        };
        (entries.iter().map(|&(key, value)| (key.into(), value.into())).collect(), None)
    }

    #[test]
    fn a_namesake_has_saves_of_its_own_and_keeps_what_it_once_shared() {
        let best = |config| own_saves(&config, disk).0.remove("best");
        let named = |name| Config::new(name, 8, 8);
        assert_eq!(best(named("tetris").save_name("tetris")).as_deref(), Some("466"));
        assert_eq!(best(named("tetris")), None);
        assert_eq!(best(named("worm")).as_deref(), Some("12"));
        assert_eq!(best(named("worm").save_name("worm-7f")), None);
        assert_eq!(["Tetris", "pong"].map(|name| save_name(&named(name))), ["own-Tetris", "pong"]);
    }
}
