//! Leaving a game, or opening something else, loses no progress. `tools/web/test` has real reloads.

use gamelib::Random;

use crate::support::{Binary, Run};

/// One tap in every 25 frames. `saved` is a key and its value.
fn play(game: &str, arguments: &str, saved: &str, keys: &str) -> Run {
    let saved = saved.split_once(' ').map_or(String::new(), |(key, value)| {
        let value = value.replace(' ', "%20").replace('\n', "%0A").replace('\t', "%09");
        format!("saved {key} {value}\n")
    });
    let keys = Vec::from_iter(keys.split_whitespace());
    let taps =
        String::from_iter(keys.iter().zip(1..).map(|(key, n)| format!("{} tap {key}\n", 25 * n)));
    let events = format!("{saved}{taps}{} end", 25 * keys.len() + 20);
    Binary::new(game).replay(&format!("{arguments} --draw-every 9999"), &events)
}

#[test]
fn each_sokoban_level_keeps_its_own_steps() {
    let other_level = "Escape Down Down Enter Right Enter Up Down Left";
    let run = play("sokoban", "--play", "", &format!("Right {other_level}"));
    assert!(run.get("level") == "2" && run.get("moves") != "0", "{run:?}");
    let run = play(
        "sokoban",
        "--play",
        "",
        &format!("Right {other_level} Escape Down Down Enter Left Enter"),
    );
    assert_eq!([run.get("level"), run.get("moves")], ["1", "1"]);
}

#[test]
fn the_single_slot_of_an_older_sokoban_save_survives_a_step_in_another_level() {
    let solution = include_str!("../released/sokoban.save").lines().nth(1).unwrap();
    let saved = format!("unfinished {} r", solution.split_once('.').unwrap().0);
    let run =
        play("sokoban", "--level 2", &saved, "Up Down Left Escape Down Down Enter Left Enter");
    assert_eq!([run.get("level"), run.get("moves")], ["1", "1"]);
}

const HALF_DONE: &str = "unfinished 7 65 1 2 3 4 5 6 7 8 9 10 11 12 0 13 14 15";

#[test]
fn each_size_of_the_slide_puzzle_keeps_its_own_pieces() {
    let to_next_size = "Left Up Right Down Escape Up Up Enter Down Enter";
    let run = play("slide-puzzle", "--size 3 --play", HALF_DONE, to_next_size);
    assert_eq!([run.get("moves"), run.get("tiles")], ["7", &HALF_DONE[16..]]);
    let run = play(
        "slide-puzzle",
        "--size 3 --play",
        HALF_DONE,
        &format!("{to_next_size} Enter Enter Enter"),
    );
    assert!(run.numbers("tiles").len() == 9 && run.get("moves") != "0", "{run:?}");
}

#[test]
fn a_photo_that_is_chosen_in_the_middle_of_a_puzzle_keeps_the_pieces_where_they_are() {
    let game = Binary::new("slide-puzzle");
    game.write_picture("photo.png", crate::support::MAGENTA);
    let photo =
        String::from_iter(game.bytes("photo.png").iter().map(|byte| format!("%{byte:02X}")));
    let moves = "1 tap Left\n2 tap Up\n3 tap Right\n4 tap Down\n";
    let without = game.replay("--play", &format!("{moves}30 end"));
    let with = game.replay("--play", &format!("{moves}9 drop photo.png {photo}\n30 end"));
    assert_eq!(with.get("tiles"), without.get("tiles"));
    assert_ne!(with.get("frame-hash"), without.get("frame-hash"));
}

/// One rung joins the two poles, and both players have gone down.
const RESULT: &str = "unfinished Ann\tBo\ntea\tpays\n001000\n11";

#[test]
fn a_ladders_result_stays_until_a_new_draw_is_confirmed() {
    for (arguments, to_question) in
        [("", "Enter Right Enter"), ("", "Escape Down Down Down Enter"), ("--players Cy,Di", "")]
    {
        let after = |answer| play("ladder", arguments, RESULT, &format!("{to_question} {answer}"));
        assert_eq!(after("").get("player-1"), "Ann -> pays", "{to_question}");
        assert_eq!(after("Enter").get("player-1"), "Ann -> pays", "{to_question}");
        assert_eq!(after("Down Enter").get("revealed"), "0", "{to_question}");
    }
}

#[test]
fn starting_from_the_ladders_form_asks_before_it_replaces_a_result() {
    let after = |answer| {
        play(
            "ladder",
            "--players Ann,Bo --results tea,pays",
            RESULT,
            &format!("Enter Right Right Enter Enter {answer}"),
        )
    };
    assert_eq!([after("").get("revealed"), after("Down Enter").get("revealed")], ["2", "0"]);
}

#[test]
fn the_ladders_table_has_a_button_for_its_next_page() {
    let names = Vec::from_iter((0..24).map(|n| format!("Player{n}"))).join(",");
    let picture = |lines: &str| {
        let events = format!("0 using touch\n0 screen 487 630\n1 tap A\n{lines}\n900 end");
        Binary::new("ladder")
            .screenshot_after(&format!("--players {names} --draw-every 9999"), &events)
    };
    assert!(picture("890 touch 430 30\n891 lift 430 30") == picture("890 tap Down"));
    assert!(picture("890 tap Down") != picture(""));
}

/// The game, a snapshot, and a line of the report that comes from the snapshot.
const SNAPSHOTS: [(&str, &str, &str); 5] = [
    ("asteroids", "0,740,2,3,61000,0,100,100,2,900,700", "wave: 3"),
    ("bomber", "-1,2,5,3100,2,3,1,0,0,0,0,0,1", "score: 3100"),
    (
        "circles",
        "0,3,0,0,2000000,3000000,1,4000000,3000000,2,0,0,3,0,0,4,0,0,5,0,0,6,0,0",
        "shots: 3",
    ),
    ("tetris", "0,466,4,21,2,0,0,7,6,1,2,3,4,5,0,7,0,19,2,1,19,2", "score: 466"),
    (
        "worm",
        "70,3,90,100,0,9000,9000,30000,30000,28750,30000,27500,30000,26250,30000,25000,30000,23750,30000,22500,30000,21250,30000,20000,30000,18750,30000",
        "head: 300.00 300.00",
    ),
];

#[test]
fn an_unfinished_action_game_waits_in_its_pause_and_other_options_start_a_game_of_their_own() {
    for (game, snapshot, line) in SNAPSHOTS {
        let saved = format!("gamelib-unfinished {snapshot}");
        let (paused, resumed) = (play(game, "", &saved, ""), play(game, "", &saved, "P"));
        assert!(paused.stdout.contains(line), "{paused:?}");
        assert_ne!(resumed.get("frame-hash"), play(game, "", &saved, "Left").get("frame-hash"));
    }
    let saved = format!("gamelib-unfinished {}", SNAPSHOTS[3].1);
    assert_eq!(play("tetris", "--mode classic --play", &saved, "").get("score"), "0");
}

#[test]
fn the_pause_after_a_reload_offers_the_volumes_below_its_four_other_choices() {
    for (game, snapshot, _) in SNAPSHOTS.into_iter().filter(|row| row.0 != "circles") {
        let saved = format!("gamelib-unfinished {snapshot}");
        let [last, sixth] = ["Up", "Down Down Down Down Down"].map(|it| play(game, "", &saved, it));
        assert_eq!(last.get("frame-hash"), sixth.get("frame-hash"), "{game}");
    }
}

#[test]
fn no_damaged_snapshot_makes_a_game_panic() {
    let mut random = Random::new(24);
    for (game, snapshot, _) in SNAPSHOTS {
        for _ in 0..25 {
            let mut numbers = Vec::from_iter(snapshot.split(','));
            let index = random.below(numbers.len());
            match ["", "0", "-1", "7", "999", "1000000000", "-1000000000"][random.below(7)] {
                "" => numbers.truncate(index),
                wrong => numbers[index] = wrong,
            }
            play(game, "", &format!("gamelib-unfinished {}", numbers.join(",")), "P Space Up");
        }
    }
}

#[test]
fn a_better_score_from_another_window_is_not_called_a_new_best() {
    let drops = String::from_iter((1..30).map(|frame| format!("{frame} tap Space\n")));
    let ending = |lines: &str| {
        Binary::new("tetris")
            .screenshot_after("--play --draw-every 9999", &format!("{lines}\n{drops}200 end"))
    };
    assert!(ending("35 saved best-modern 9000") == ending("saved best-modern 9000"));
}

#[test]
fn the_level_file_of_the_last_visit_opens_unless_a_level_is_asked_for() {
    let events = "0 drop own.txt %23@$.%23\n9 tap Right\n20 end";
    let solved =
        |arguments| Binary::new("sokoban").replay(arguments, events).get("solved").to_string();
    assert_eq!([solved(""), solved("--level 2")], ["yes", "no"]);
}
