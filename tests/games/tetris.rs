//! Tetris, played through its binary.

use std::collections::BTreeMap;
use std::path::Path;

use crate::support::{Binary, Run, in_repository};
use gamelib::Color;

const CLASSIC: &str = "--mode classic --play";
const MODERN: &str = "--play";

fn play(arguments: &str, events: &str) -> Run {
    Binary::new("tetris").replay(arguments, events)
}

/// The last frame of a run of 60.
fn picture(arguments: &str, events: &str) -> String {
    play(arguments, &format!("{events}\n60 end")).get("frame-hash").into()
}

/// `key` tapped in each of the first `frames` frames.
fn tap_repeatedly(key: &str, frames: u32) -> String {
    (0..frames).map(|frame| format!("{frame} tap {key}\n")).collect()
}

#[test]
fn the_demo_clears_ten_lines_and_plays_to_the_end() {
    let run = Binary::new("tetris").headless("--demo");
    assert!(run.numbers("lines")[0] >= 10.0, "{run:?}");
    assert_eq!((run.get("over"), run.get("best")), ("yes", run.get("score")));
}

#[test]
fn nothing_falls_behind_the_title_and_escape_quits_there() {
    let run = play("--mode classic", "700 tap Escape\n800 end");
    assert_eq!((run.get("pieces"), run.get("frames")), ("0", "701"));
}

#[test]
fn the_title_switches_the_mode() {
    let run = play("", "0 tap Down\n1 tap Enter\n2 tap Up\n3 tap Space\n4 tap Down");
    assert_eq!((run.get("mode"), run.get("pieces"), run.get("score")), ("classic", "1", "1"));
}

#[test]
fn an_untouched_classic_piece_lands_after_nineteen_half_seconds() {
    assert_eq!(play(CLASSIC, "569 end").get("pieces"), "0");
    assert_eq!(play(CLASSIC, "570 end").get("pieces"), "1");
}

#[test]
fn down_drops_hard_only_in_the_classic_mode_and_a_held_key_drops_once() {
    let pieces =
        |arguments, key| play(arguments, &format!("0 down {key}\n40 end")).numbers("pieces");
    assert_eq!([pieces(CLASSIC, "Down"), pieces(CLASSIC, "Space")], [[1.0], [1.0]]);
    assert_eq!([pieces(MODERN, "Down"), pieces(MODERN, "Space")], [[0.0], [1.0]]);
    assert_eq!(play(MODERN, "0 down Down\n30 end").get("score"), "10");
}

#[test]
fn a_held_side_slides_to_the_wall_only_in_the_modern_mode() {
    assert_eq!(picture(MODERN, "0 down Left"), picture(MODERN, &tap_repeatedly("Left", 9)));
    assert_eq!(picture(CLASSIC, "0 down Left"), picture(CLASSIC, "0 tap Left"));
    assert_ne!(picture(CLASSIC, "0 tap Left"), picture(CLASSIC, "0 tap Right"));
}

#[test]
fn keys_that_do_the_same_give_the_same_picture_and_others_do_not() {
    let groups =
        [&["Up", "X"][..], &["Z", "Control", "Backspace"], &["C", "Shift", "Enter"], &["Q"]];
    let mut seen = Vec::new();
    for group in groups {
        let after = |key| picture(MODERN, &format!("seed 3\n0 tap {key}"));
        let first = after(group[0]);
        assert!(group[1..].iter().all(|key| after(key) == first), "{group:?}");
        assert!(!seen.contains(&first), "{group:?}");
        seen.push(first);
    }
}

#[test]
fn a_pause_stops_the_clock() {
    let paused_until = |end| play(CLASSIC, &format!("100 tap Escape\n199 tap Space\n{end} end"));
    assert_eq!(paused_until(669).get("pieces"), "0");
    assert_eq!(paused_until(670).get("pieces"), "1");
}

#[test]
fn hammering_space_ends_the_game_and_only_enter_starts_another() {
    let over = play(CLASSIC, &tap_repeatedly("Space", 200));
    assert_eq!((over.get("over"), over.get("score")), ("yes", over.get("pieces")));
    let again = play(CLASSIC, &(tap_repeatedly("Space", 200) + "200 tap Enter"));
    assert_eq!((again.get("over"), again.get("score")), ("no", "0"));
    assert_eq!(again.get("best"), over.get("score"));
}

#[test]
fn each_mode_has_its_own_saved_best() {
    let events =
        "saved best-classic 2\nsaved best-modern 9000\n".to_owned() + &tap_repeatedly("Space", 3);
    assert_eq!(play(CLASSIC, &events).get("best"), "3");
    assert_eq!(play(MODERN, &events).get("best"), "9000");
}

#[test]
fn its_picture_is_replaced_by_bricks_and_not_by_sokobans_tiles() {
    let frame_with = |file: &str| {
        let game = Binary::new("tetris");
        game.write_picture(file, Color::WHITE);
        game.screenshot("--play --frames 1 --assets .")
    };
    let usual = Binary::new("tetris").screenshot("--play --frames 1");
    assert!(frame_with("tiles.png") == usual);
    assert!(frame_with("bricks.png") != usual);
}

/// `--assets DIR` finds `DIR/NAME.png` whichever game asks.
#[test]
fn no_two_games_give_a_picture_the_same_name() {
    let within = |folder: &Path| folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    let assets = in_repository("assets");
    let files = within(&assets).filter(|path| path.is_dir()).flat_map(|game| within(&game));
    let mut seen = BTreeMap::new();
    for picture in files.filter(|file| file.extension().is_some_and(|kind| kind == "dds")) {
        let other = seen.insert(picture.file_name().unwrap().to_owned(), picture.clone());
        assert_eq!(other, None, "{}", picture.display());
    }
    assert!(!seen.is_empty());
}
