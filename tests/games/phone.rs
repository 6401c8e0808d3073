//! Compact screens, fingers and dialogs, through replays. `tools/web/test` has them in a browser.

use gamelib::Random;

use crate::support::{Binary, GAMES, Run};

fn played(game: &str, arguments: &str, events: &str) -> Run {
    Binary::new(game).replay(arguments, events)
}

/// Fingers and keys at random, on a screen that keeps changing its shape.
fn random_input(random: &mut Random) -> String {
    let sizes = ["400 400", "450 600", "647 427", "400 1100", "1300 400", "usual"];
    let keys = ["Enter", "Space", "Left", "Down", "Up", "A", "Tab", "F", "PageDown", "P"];
    let mut lines = String::from("0 using touch\n");
    for frame in (0..240).step_by(4) {
        let mut place = || format!("{} {}", random.int(-20..480), random.int(-20..480));
        let (from, to) = (place(), place());
        lines += &match if frame == 0 { 0 } else { random.below(6) } {
            0 => format!("{frame} screen {}\n", sizes[random.below(sizes.len())]),
            1 => format!("{frame} touch {from}\n{} lift {to}\n", frame + 2),
            2 | 3 => format!("{frame} touch {from}\n{} lift {from}\n", frame + 1),
            _ => format!("{frame} tap {}\n", keys[random.below(keys.len())]),
        };
    }
    lines
}

#[test]
fn every_game_takes_any_screen_at_any_time_and_its_recording_plays_the_same() {
    let mut random = Random::new(15);
    for name in &GAMES[1..] {
        for start in ["--play", "--mute"] {
            let (game, events) = (Binary::new(name), random_input(&mut random));
            let first = game.replay(&format!("{start} --record run.replay"), &events);
            for every in ["1", "1000"] {
                let again = game.headless(&format!("--replay run.replay --draw-every {every}"));
                assert_eq!(again.stdout, first.stdout, "{name}, drawn every {every} frames");
            }
        }
    }
}

#[test]
fn a_phones_replay_has_the_phones_screen_and_still_makes_a_gif() {
    let game = Binary::new("tetris");
    game.replay("--screenshot a.png --gif a.gif", "3 screen 450 600\n9 end");
    let screen = game.picture("a.png");
    assert_eq!((screen.width(), screen.height()), (450, 600));
    assert_eq!(image::open(game.path("a.gif")).unwrap().width(), 800);
}

#[test]
fn the_key_that_closes_a_dialog_does_nothing_in_the_game_however_long_it_is_held() {
    for name in &GAMES[1..] {
        let resumed = |lines| played(name, "--play", &format!("5 tap Escape\n{lines}\n60 end"));
        assert_eq!(resumed("10 down Space").stdout, resumed("10 tap P").stdout, "{name}");
    }
}

#[test]
fn a_focus_that_is_lost_during_a_fade_still_pauses_the_game() {
    let walked =
        |line| played("bomber", "", &format!("1 tap Enter\n{line}\n150 down Right\n200 end"));
    assert!(walked("5 blur\n6 focus").get("cells") == "1 1" && walked("").get("cells") != "1 1");
}

#[test]
fn a_replay_of_version_1_keeps_the_dialogs_that_it_was_recorded_with() {
    let click = |frame| format!("{frame} tap MouseLeft\n");
    let double_click = format!("1 mouse 400 310\n{}{}30 end", click(2), click(10));
    let restart = "1 tap Space\n5 tap Escape\n6 tap Down\n7 tap Enter\n9 end";
    let dashing: String = (0..70).map(|press| format!("{} tap Space\n", 6 * press)).collect();
    for (game, arguments, events, key, [old, new]) in [
        ("circles", "", &*double_click, "shots", ["1", "0"]),
        ("tetris", "--play", restart, "pieces", ["0", "1"]),
        ("tetris", "--play", "1 tap P\n2 tap P\n3 tap Space\n9 end", "pieces", ["0", "1"]),
        ("worm", "--play", &dashing, "over", ["no", "yes"]),
    ] {
        let outcome = |version| {
            Binary::new(game).replay_of_version(version, arguments, events).get(key).to_string()
        };
        assert_eq!([1, 2, 3].map(outcome), [old, new, new], "{game}: {key}");
    }
}

#[test]
fn a_saved_position_carries_on_and_a_damaged_one_is_passed_over() {
    let from = |game, saved: &str| {
        let saved = saved.replace(' ', "%20").replace('\n', "%0A").replace('\t', "%09");
        played(game, "", &format!("saved unfinished {saved}\n2 end"))
    };
    let puzzle = from("slide-puzzle", "7 65 1 2 3 4 5 6 0 7 8");
    assert_eq!((puzzle.get("tiles"), puzzle.get("moves")), ("1 2 3 4 5 6 0 7 8", "7"));
    for damaged in ["7 65 2 1 3 4 5 6 7 8 0", "7 65 1 1 1 1 1 1 1 1 1", "7 65", "x"] {
        assert_eq!(from("slide-puzzle", damaged).get("moves"), "0", "{damaged}");
    }
    // One rung joins the two poles, and only the first player has gone down.
    let draw = from("ladder", "Ann\tBo\ntea\tpays\n001000\n10");
    assert_eq!((draw.get("player-1"), draw.get("player-2")), ("Ann -> pays", "Bo -> ?"));
    for damaged in ["Ann\tBo\ntea\n0010\n10", "Ann\tBo\ntea\tpays\n1\n10", "Ann"] {
        assert_eq!(from("ladder", damaged).get("players"), "0", "{damaged}");
    }
}
