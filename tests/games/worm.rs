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
    let run = play("350 tap Enter\n351 end");
    assert_eq!(run.numbers("head"), START);
    assert_eq!([run.get("segments"), run.get("score"), run.get("over")], ["10", "0", "no"]);
}

#[test]
fn tab_shows_the_recorded_path() {
    let events = "0 tap Tab\n95 down Left\n125 up Left\n160 end";
    assert_golden("worm-path", &Binary::new("worm").screenshot_after("--play", events));
}

#[test]
fn a_key_that_goes_down_during_the_pause_turns_the_worm_after_it() {
    for version in [2, 3] {
        let events = "10 tap P\n20 down Left\n30 tap Enter\n50 end";
        let run = Binary::new("worm").replay_of_version(version, "--play", events);
        assert!(run.numbers("head")[1] < START[1] - 10.0, "{run:?}");
    }
}

#[test]
fn the_worm_passes_a_resting_finger_and_does_not_circle_it() {
    let trembling = (1..150).map(|frame| format!("{frame} drag {} 310\n", 300 + frame % 3));
    let run = play(&format!("0 touch 300 310\n{}", String::from_iter(trembling)));
    assert!(run.numbers("head")[0] > 500.0, "{run:?}");
}

#[test]
fn the_first_drag_steers_even_where_play_was_tapped() {
    let events = "1 touch 400 345\n2 lift 400 345\n9 touch 400 345\n10 drag 200 500\n60 end";
    let run = Binary::new("worm").replay("", events);
    assert!(run.numbers("head")[1] > START[1] + 50.0, "{run:?}");
}
