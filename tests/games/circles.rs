//! The `circles` command: billiards played through replays, and the box.

use crate::support::{Binary, Run, assert_golden};

fn play(events: &str) -> Run {
    Binary::new("circles").replay("--play", events)
}

/// The cue ball's speed and its direction in degrees, from the momentum while it moves alone.
fn stroke(events: &str) -> (f64, f64) {
    let momentum = play(events).numbers("momentum");
    (momentum[0].hypot(momentum[1]), (-momentum[1]).atan2(momentum[0]).to_degrees())
}

#[test]
fn the_demo_clears_the_table_under_par() {
    let run = Binary::new("circles").headless("--demo");
    assert_eq!([run.get("cleared"), run.get("circles")], ["yes", "1"]);
    assert!(run.numbers("shots")[0] < 21.0);
}

#[test]
fn balls_chooses_the_rack_and_so_does_the_title() {
    let circles = Binary::new("circles");
    assert_eq!(circles.replay("--play", "1 end").get("circles"), "16");
    assert_eq!(circles.replay("--play --balls 9", "1 end").get("circles"), "10");
    let next_rack = "0 tap Down\n1 tap Enter\n2 tap Up\n3 tap Enter\n4 tap Space";
    let run = circles.replay("", next_rack);
    assert_eq!([run.get("circles"), run.get("shots")], ["7", "1"]);
}

#[test]
fn a_tap_of_an_arrow_turns_the_cue_a_tenth_of_a_degree() {
    let (_, degrees) = stroke("0 tap Left\n2 down Left\n7 up Left\n9 tap Space\n11 end");
    assert!((degrees - 0.2).abs() < 0.005, "{degrees}");
}

#[test]
fn the_mouse_aims_and_the_length_of_its_drag_is_the_power() {
    // The cue ball is at 225, 300. A drag of 84 pixels is half power: 1 + 51·0.5³ pixels a frame,
    // less one frame of skidding.
    let drag = "0 mouse 125 200\n1 down MouseLeft\n2 mouse 125 284\n3 up MouseLeft\n5 end";
    let (speed, degrees) = stroke(drag);
    assert!((speed - (7.375 - 0.14)).abs() < 0.01, "{speed}");
    assert!((degrees - 135.0).abs() < 0.01, "{degrees}");
}

#[test]
fn a_drag_that_is_taken_back_or_cut_by_a_pause_is_no_shot() {
    let pulled = "0 mouse 400 300\n1 down MouseLeft\n2 mouse 300 300";
    assert_eq!(play(&format!("{pulled}\n3 mouse 401 300\n4 up MouseLeft")).get("shots"), "0");
    let paused = format!("{pulled}\n3 tap Escape\n4 up MouseLeft\n5 tap Escape\n9 end");
    assert_eq!(play(&paused).get("shots"), "0");
}

#[test]
fn after_a_scratch_the_keys_put_the_cue_ball_down_and_play_on() {
    let scratch = "0 mouse 50 125\n1 tap MouseLeft";
    assert_eq!(play(&format!("{scratch}\n40 end")).get("shots"), "2");
    let played_on = play(&format!("{scratch}\n40 tap Up\n41 tap Space\n62 tap Space"));
    assert_eq!(played_on.get("shots"), "3");
}

#[test]
fn a_double_press_neither_breaks_nor_shoots_the_ball_that_it_has_put_down() {
    for version in [2, 3] {
        let shots = |arguments, events: &str| {
            let run = Binary::new("circles").replay_of_version(version, arguments, events);
            run.get("shots").to_string()
        };
        assert_eq!(shots("", "1 tap Space\n10 tap Space"), "0");
        for key in ["Space", "MouseLeft"] {
            let events = format!("0 mouse 50 125\n1 tap MouseLeft\n41 tap {key}\n50 tap {key}");
            assert_eq!(shots("--play", &events), "2", "{key}");
        }
    }
}

#[test]
fn a_phone_shows_the_pocketed_balls() {
    let six_balls = "0,3,0,0,2000000,3000000,1,4000000,3000000,2,0,0,3,0,0,4,0,0,5,0,0,6,0,0";
    let events =
        format!("saved gamelib-unfinished {six_balls}\n0 using touch\n0 screen 487 600\n1 tap P");
    assert_golden("circles-phone", &Binary::new("circles").screenshot_after("", &events));
}

#[test]
fn tab_shows_contacts_and_velocities() {
    let frame = Binary::new("circles").screenshot_after("--play", "0 tap Tab\n1 tap Space\n30 end");
    assert_golden("circles-physics", &frame);
}

#[test]
fn count_opens_the_box_at_once_and_its_energy_holds() {
    let circles = Binary::new("circles");
    let after = |frames| circles.headless(&format!("--count 300 --frames {frames}"));
    let (first, last) = (after("1"), after("200"));
    assert_eq!(last.get("circles"), "300");
    assert!(last.numbers("collisions")[0] > 1000.0);
    assert!((last.numbers("energy")[0] / first.numbers("energy")[0] - 1.0).abs() < 1e-3);
}

#[test]
fn the_arrows_change_the_count_and_enter_freezes_the_box() {
    let circles = Binary::new("circles");
    assert_eq!(circles.replay("--count 300", "0 tap Up").get("circles"), "500");
    assert_eq!(circles.replay("--count 300", "0 tap Down").get("circles"), "200");
    assert_eq!(circles.replay("--count 300", "0 tap Enter\n20 end").get("collisions"), "0");
}

#[test]
fn the_smallest_and_the_largest_count_run() {
    for count in ["1", "100000"] {
        let run = Binary::new("circles").headless(&format!("--count {count} --frames 1"));
        assert_eq!(run.get("circles"), count);
    }
}

#[test]
fn a_wrong_number_is_a_usage_error_that_names_the_right_ones() {
    let counts = ["0", "100001", "99999999999999999999999", "2.5", "many"];
    let counts = counts.map(|count| ("--count", count, "from 1 to 100000"));
    for (option, value, fix) in counts.into_iter().chain([("--balls", "8", "6, 9 or 15")]) {
        let run = Binary::new("circles").run(&format!("--headless {option} {value}"));
        run.assert_ends(2, option);
        run.assert_ends(2, fix);
    }
}
