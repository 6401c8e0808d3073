//! Asteroids, played through its binary.

use crate::support::{Binary, Run};
use gamelib::{Color, Image};

const CLASSIC: &str = "--mode classic --play";

fn play(arguments: &str, events: &str) -> Run {
    Binary::new("asteroids").replay(arguments, events)
}

fn picture(arguments: &str, events: &str) -> Image {
    Binary::new("asteroids").screenshot_after(arguments, events)
}

#[test]
fn the_demo_clears_a_wave() {
    let run = Binary::new("asteroids").headless("--demo");
    assert_eq!((run.get("wave"), run.get("lives")), ("2", "3"));
    // Five large rocks, ten medium and twenty small.
    assert!(run.numbers("score")[0] >= 5.0 * 20.0 + 10.0 * 50.0 + 20.0 * 100.0, "{run:?}");
}

#[test]
fn up_held_for_thirty_frames_leaves_the_classic_ship_at_512_234() {
    let run = play(CLASSIC, "0 down Up\n30 up Up\n60 end");
    assert_eq!((run.get("ship"), run.get("angle")), ("512.00 234.00", "1.5708"));
    let counts = ["asteroids", "lasers", "score", "lives"].map(|key| run.get(key));
    assert_eq!(counts, ["20", "0", "0", "1"]);
}

#[test]
fn a_slow_frame_counts_as_a_twentieth_of_a_second() {
    assert_eq!(play(CLASSIC, "0 down Up\n0 dt 900000\n1 end").get("ship"), "512.00 369.00");
}

#[test]
fn the_classic_background_is_light_grey() {
    let screen = picture(CLASSIC, "1 end");
    let grey = screen.pixels().iter().filter(|&&pixel| pixel == Color::rgb(220, 220, 220).0);
    assert_eq!((screen.width(), screen.height()), (1024, 768));
    assert!(grey.count() > 1024 * 768 * 3 / 4);
}

#[test]
fn a_ship_on_an_edge_shows_on_both_sides() {
    // After a quarter turn and 102 steps of 5 pixels, the ship is at x = 2, across the edge.
    let screen = picture(CLASSIC, "0 down Left\n15 up Left\n15 down Up\n117 end");
    let [_, red, green, _] = screen.pixel((1024 + 2 - 18, 383)).unwrap().channels();
    assert!(red / 2 > green, "no red nose at the right edge");
    let [_, red, _, blue] = screen.pixel((1, 383)).unwrap().channels();
    assert!(blue / 2 > red, "no blue cockpit at the left edge");
}

#[test]
fn the_title_switches_the_mode_and_its_key_fires_no_laser() {
    let run = play("", "0 tap Down\n1 tap Enter\n2 tap Up\n3 tap Space");
    assert_eq!((run.get("mode"), run.get("asteroids"), run.get("lasers")), ("classic", "20", "0"));
}

#[test]
fn the_ship_waits_behind_the_title_and_escape_quits_there() {
    let run = play("", "0 down W\n20 tap Escape\n90 end");
    assert_eq!((run.get("ship"), run.get("frames")), ("512.00 384.00", "21"));
}

#[test]
fn a_pause_stops_the_ship() {
    let run = play(CLASSIC, "0 down W\n9 tap Escape\n49 tap Escape\n70 end");
    assert_eq!(run.get("ship"), "512.00 234.00");
}

#[test]
fn a_lost_game_keeps_its_best_score_and_enter_starts_another() {
    let reckless = "saved best-modern 10\n0 down W\n0 down A\n9 up A\n";
    let over = play("--play", &format!("{reckless}2000 end"));
    assert_eq!((over.get("over"), over.get("lives")), ("yes", "0"));
    let again = play("--play", &format!("{reckless}2000 tap Enter"));
    assert_eq!((again.get("lives"), again.get("score")), ("3", "0"));
    assert_eq!(again.get("best"), over.get("score"));
}
