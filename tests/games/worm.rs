//! The `worm` command, played through replays.

use crate::support::{Binary, Run, assert_golden};

/// Where the head starts. It then moves 2.5 pixels in a frame.
const START: [f64; 2] = [160.0, 310.0];

fn play(events: &str) -> Run {
    Binary::new("worm").replay("--play", events)
}

#[test]
fn the_demo_grows_a_long_worm_and_ends_the_round() {
    let run = Binary::new("worm").headless("--demo");
    assert_eq!(run.get("over"), "yes");
    assert!(run.numbers("segments")[0] >= 50.0 && run.numbers("score")[0] >= 1000.0, "{run:?}");
}

#[test]
fn play_starts_ten_segments_moving_at_frame_zero() {
    let run = play("20 end");
    let state = ["head", "segments", "score"].map(|key| run.get(key));
    assert_eq!(state, ["210.00 310.00", "10", "0"]);
}

#[test]
fn a_worm_left_alone_eats_the_first_apple_and_hits_the_wall() {
    let run = play("300 end");
    assert_eq!([run.get("segments"), run.get("score"), run.get("over")], ["13", "10", "yes"]);
}

#[test]
fn left_and_right_turn_by_the_same_amount_in_opposite_ways() {
    let [left, right] =
        ["Left", "Right"].map(|key| play(&format!("0 down {key}\n34 end")).numbers("head"));
    // 34 frames are half of a circle with a radius of 27.
    assert!((left[1] - (START[1] - 54.0)).abs() < 0.5, "{left:?}");
    assert!((right[1] - (START[1] + 54.0)).abs() < 0.5, "{right:?}");
}

#[test]
fn the_head_goes_to_the_pointer_and_then_straight_on() {
    let arrived = play("0 mouse 160 150\n72 end").numbers("head");
    assert!((arrived[0] - 160.0).hypot(arrived[1] - 150.0) < 12.0, "{arrived:?}");
    assert!(play("0 mouse 160 150\n95 end").numbers("head")[1] < 110.0);
}

#[test]
fn a_pause_holds_the_worm_until_it_is_resumed() {
    assert_eq!(play("10 tap Escape\n50 end").get("head"), "185.00 310.00");
    assert_eq!(play("10 tap Escape\n39 tap Escape\n50 end").get("head"), "210.00 310.00");
}

#[test]
fn play_again_starts_afresh() {
    let run = play("320 tap Enter\n321 end");
    assert_eq!(run.numbers("head"), START);
    assert_eq!([run.get("segments"), run.get("score"), run.get("over")], ["10", "0", "no"]);
}

#[test]
fn tab_shows_the_recorded_path() {
    let events = "0 tap Tab\n95 down Left\n125 up Left\n160 end";
    assert_golden("worm-path", &Binary::new("worm").screenshot_after("--play", events));
}
