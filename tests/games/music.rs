//! The games' tunes, as `--wav` hears them.

use crate::support::{Binary, in_repository};

/// Whether anything sounds in each half second of a run, whose effects are first turned off.
fn heard(name: &str, arguments: &str, events: &str) -> Vec<bool> {
    let game = Binary::new(name);
    let events = format!("1 tap F9\n3 tap F9\n5 tap F9\n7 tap F9\n{events}");
    game.replay(&format!("{arguments} --wav run.wav"), &events);
    let file = game.bytes("run.wav");
    file[44..].chunks(4 * 22_050).map(|half| half.iter().any(|&byte| byte != 0)).collect()
}

#[test]
fn an_action_games_tune_pauses_with_it_and_the_pause_menu_turns_it_down() {
    let silence = "52 tap Up\n54 tap Up\n56 tap Enter\n58 tap Enter\n60 tap Enter\n62 tap Enter";
    for name in ["asteroids", "bomber", "duel", "tetris", "worm"] {
        let paused = |events: &str| {
            heard(name, "--play", &format!("50 tap Escape\n{events}\n95 tap Escape\n120 end"))
        };
        assert_eq!(paused("")[1..], [true, false, true], "{name}");
        assert_eq!(paused(silence)[1..], [true, false, false], "{name}");
    }
}

#[test]
fn the_arcade_has_a_tune_that_f8_turns_off() {
    let events = "40 tap F8\n42 tap F8\n44 tap F8\n46 tap F8\n90 end";
    assert_eq!(heard("arcade", "", events)[1..], [true, false]);
}

/// A shorter voice would fall silent, or would play out of step.
#[test]
fn the_voices_of_each_tune_are_equally_long() {
    let bomber = ["battle", "depths", "surface", "title"].map(|it| format!("bomber/{it}"));
    let duel = ["frost", "mesa", "roof", "title"].map(|it| format!("duel/{it}"));
    for name in [bomber, duel].concat() {
        let text = std::fs::read_to_string(in_repository(&format!("assets/{name}.mml"))).unwrap();
        // Only the first voice states the tempo, so that is taken out.
        let notes = text.split_once("\nt").unwrap().1.trim_start_matches(char::is_numeric);
        let seconds = |voice| gamelib::Music::from_mml(voice).unwrap().seconds();
        let lengths = Vec::from_iter(notes.split(';').map(seconds));
        let are_equal = lengths.iter().all(|it| *it == lengths[0]);
        assert!(lengths.len() > 2 && are_equal, "{name}: {lengths:?}");
    }
}
