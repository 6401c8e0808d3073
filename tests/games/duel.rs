//! Rivet Rivals, through its real binary.

use crate::support::{Binary, Run};

const TAUGHT: &str = "saved taught true\n";

fn play(arguments: &str, events: &str) -> Run {
    Binary::new("duel").replay(&format!("{arguments} --draw-every 9999"), events)
}

fn position(run: &Run) -> [f32; 3] {
    let numbers = run.get("position").trim_matches(['[', ']']).split(", ");
    Vec::from_iter(numbers.map(|it| it.parse().unwrap())).try_into().unwrap()
}

/// Holds the gun and launches missiles for this many frames, which beats the first rival.
fn attack(frames: u32) -> String {
    let volleys = String::from_iter((2..frames / 60).map(|it| format!("{} tap H\n", it * 60)));
    format!("{TAUGHT}1 down G\n{volleys}")
}

#[test]
fn the_demo_is_a_whole_match_of_at_most_two_minutes() {
    let run = Binary::new("duel").headless("--demo --draw-every 9999");
    assert!(run.numbers("frames")[0] <= 7200.0);
    assert_eq!([run.get("round"), run.get("winner"), run.get("wins")], ["3", "1", "2 1"]);
}

#[test]
fn the_pixels_are_the_same_for_every_number_of_threads() {
    let game = Binary::new("duel");
    let [one, five] = ["1", "5"].map(|threads| {
        let mut demo = game.command("--demo --headless --report --frames 400 --draw-every 400");
        Run::of(demo.env("GAMELIB_THREADS", threads)).stdout
    });
    assert!(one == five && one.contains("frame-hash"));
}

#[test]
fn keys_a_gamepad_and_the_thumb_stick_all_walk() {
    let after = |lines: &str| position(&play("--play", &format!("{lines}\n140 end")));
    let by_key = after("100 down A");
    assert!(by_key[0] < -4.0 && by_key[2] == 20.0, "{by_key:?}");
    assert_eq!(after("100 down Left"), by_key);
    assert_eq!(after("0 plug Pad0\n100 axis Pad0.LeftX -1000"), by_key);
    assert_eq!(after("0 using touch\n100 stick -1000 0"), by_key);
    assert!(after("0 plug Pad0\n100 axis Pad0.LeftX -400")[0] > by_key[0] + 2.0);
}

#[test]
fn keys_the_mouse_the_right_stick_and_a_finger_all_turn() {
    for turn in [
        "100 down E\n110 up E",
        "99 capture\n100 motion 180 0",
        "0 plug Pad0\n100 axis Pad0.RightX 1000\n110 axis Pad0.RightX 0",
        "0 using touch\n100 touch 100 100\n101 drag 157 100\n102 lift 157 100",
    ] {
        let [x, _, z] = position(&play("--play", &format!("{turn}\n120 down W\n150 end")));
        // Each way turns by 0.4 radians, whose tangent is 0.42.
        assert!((x / (20.0 - z) - 0.42).abs() < 0.04, "{turn}: {x} {z}");
    }
}

#[test]
fn on_a_split_screen_each_player_has_their_own_keys() {
    let armor = |key| play("--players 2", &format!("100 down {key}\n260 end")).numbers("armor");
    let [first, second] = ["G", "K"].map(armor);
    assert!(first[0] == 100.0 && first[1] < 100.0 && second[0] < 100.0 && second[1] == 100.0);
}

#[test]
fn the_rival_holds_its_fire_during_the_lesson_which_ends_within_a_minute() {
    let armor = |start, frames| play("--play", &format!("{start}{frames} end")).numbers("armor")[0];
    assert_eq!(armor("", 3600), 100.0);
    assert!(armor("", 4700) < 100.0 && armor(TAUGHT, 1100) < 100.0);
    let quick = "100 tap W\n200 tap E\n300 tap T\n400 tap G\n500 down Space\n560 up Space\n650 tap H\n750 tap LeftShift\n";
    assert!(armor(quick, 2000) < 100.0);
}

#[test]
fn a_win_opens_the_next_rival_at_the_ending_and_at_the_title() {
    let won = play("--play", &format!("{}6000 end", attack(6000)));
    assert_eq!([won.get("winner"), won.get("rival")], ["1", "Tinpot"]);
    for keys in ["6000 tap Enter", "6000 tap Down\n6010 tap Enter"] {
        let next = play("--play", &format!("{}5990 up G\n{keys}\n6100 end", attack(5900)));
        assert_eq!([next.get("winner"), next.get("rival")], ["none", "Hornet"]);
    }
    assert_eq!(play("", "saved beaten 3\n1 tap Enter\n60 end").get("rival"), "Viper");
    assert_eq!(play("", "saved beaten 99\n1 tap Enter\n60 end").get("rival"), "Zenith");
}

#[test]
fn an_unfinished_match_continues_and_a_damaged_one_is_passed_over() {
    let from =
        |numbers| play("", &format!("saved gamelib-unfinished%20height=304 {numbers}\n5 end"));
    let run = from("1,3,2,0,1");
    assert_eq!([run.get("rival"), run.get("round"), run.get("wins")], ["Anvil", "2", "0 1"]);
    for damaged in ["1,9,2,0,1", "-1,3,2,0,1", "1,3,2,2,1", "1,3"] {
        assert_eq!(from(damaged).get("round"), "0", "{damaged}");
    }
}

#[test]
fn late_frames_lower_the_resolution_and_change_nothing_in_the_match() {
    let after = |pace: &str| play("--players 0", &format!("{pace}\n600 end"));
    let (fast, slow) = (after("0 pace 60 5000"), after("0 pace 30 30000"));
    let recovered = after("0 pace 30 30000\n200 pace 60 3000");
    assert_eq!([&fast, &slow, &recovered].map(|it| it.get("resolution")), ["100", "36", "100"]);
    assert_eq!(
        [fast.get("armor"), fast.get("position")],
        [slow.get("armor"), slow.get("position")]
    );
    assert!(fast.get("frame-hash") != slow.get("frame-hash"));
    assert_eq!(fast.get("frame-hash"), recovered.get("frame-hash"));
}

#[test]
fn a_shot_sounds_from_the_side_where_it_is_fired() {
    // The player turns by a quarter, so that the rival and its gun are at one side.
    // The run ends before the first bullet arrives.
    for (key, louder) in [("Q", 1), ("E", 0)] {
        let game = Binary::new("duel");
        let start = format!(
            "{TAUGHT}10 tap F8\n12 tap F8\n14 tap F8\n16 tap F8\n97 tap T\n98 down {key}\n137 up {key}"
        );
        game.replay("--rival 5 --draw-every 9999 --wav run.wav", &format!("{start}\n138 end"));
        let mut power = [0.0; 2];
        for (index, bytes) in game.bytes("run.wav")[44 + 120 * 735 * 4..].chunks(2).enumerate() {
            power[index % 2] += f64::from(i16::from_le_bytes([bytes[0], bytes[1]])).powi(2);
        }
        assert!(power[louder] > 1.5 * power[1 - louder], "{key}: {power:?}");
    }
}

#[test]
fn wrong_numbers_are_usage_errors() {
    for (option, range) in
        [("--rival 6", "1 to 5"), ("--players 3", "0 to 2"), ("--height 9", "180")]
    {
        Binary::new("duel").run(&format!("--headless {option}")).assert_ends(2, range);
    }
}
