//! The `bomber` command, played through replays.

use crate::support::{Binary, Run, assert_golden, in_repository};

/// A round begins on frame 95, after its banner. A mole crosses a cell in 17 frames.
fn play(arguments: &str, events: &str) -> Run {
    Binary::new("bomber").replay(arguments, events)
}

#[test]
fn the_demo_is_a_whole_battle_with_a_winner() {
    let run = Binary::new("bomber").headless("--demo");
    assert!((1.0..=4.0).contains(&run.numbers("winner")[0]), "{run:?}");
    assert!(run.get("alive") == "1" && run.numbers("round")[0] >= 2.0, "{run:?}");
}

#[test]
fn the_title_leads_to_the_campaign_and_to_a_battle() {
    let state =
        |events| ["alive", "round", "winner"].map(|key| play("", events).get(key).to_owned());
    assert_eq!(state("40 end"), ["0", "0", "none"]);
    assert_eq!(state("1 tap Enter\n40 end"), ["1", "1", "none"]);
    assert_eq!(state("1 tap Down\n2 tap Enter\n22 tap Enter\n60 end"), ["4", "1", "none"]);
    assert_eq!(state("saved stage 5\n1 tap Enter\n40 end"), ["1", "5", "none"]);
    assert_eq!(state("saved stage 99\n1 tap Enter\n40 end"), ["1", "8", "none"]);
}

#[test]
fn four_people_have_keys_of_their_own() {
    let run = play("--battle 4", "100 down D\n100 down Down\n100 down I\n100 down F\n117 end");
    assert_eq!(run.get("cells"), "2 1 15 2 1 8 14 9");
}

#[test]
fn a_gamepad_moves_only_its_own_mole_though_it_also_holds_an_arrow_key() {
    let run = play("--battle 4", "100 down Pad0.Down\n100 down Pad3.Left\n117 end");
    assert_eq!(run.get("cells"), "1 2 15 1 1 9 14 9");
    let run = play("--battle 4", "100 tap Pad2.A\n250 end");
    assert_eq!(run.get("alive"), "3");
}

#[test]
fn a_turn_that_is_pressed_early_is_taken_at_the_next_opening() {
    let run = play("--play", "100 down Right\n117 down Down\n150 end");
    assert_eq!(run.get("cells"), "3 2");
}

#[test]
fn a_pause_holds_the_fuse_and_its_key_drops_no_bomb() {
    let lives = |events| play("--play", events).get("lives").to_owned();
    assert_eq!(lives("100 tap Space\n320 end"), "2");
    assert_eq!(lives("100 tap Space\n110 blur\n320 end"), "3");
    assert_eq!(lives("100 tap Escape\n110 down Space\n120 up Space\n340 end"), "3");
}

#[test]
fn a_battle_is_won_by_two_rounds_and_can_be_played_again() {
    let blunders =
        |frame| ["Space", "Enter", "Y"].map(|key| format!("{frame} tap {key}\n")).concat();
    let end = |events| {
        let run = play("--battle 4", &format!("{}{}{events}", blunders(100), blunders(600)));
        ["alive", "round", "winner"].map(|key| run.get(key).to_owned())
    };
    assert_eq!(end("1000 end"), ["1", "2", "3"]);
    assert_eq!(end("1050 tap Enter\n1090 end"), ["4", "1", "none"]);
}

#[test]
fn a_wrong_stage_or_number_of_people_is_refused() {
    for wrong in ["--stage 0", "--stage 9", "--battle 5", "--stage 1 --battle 1"] {
        Binary::new("bomber").run(&format!("--headless {wrong}")).assert_ends(2, "--stage 1 to 8");
    }
}

#[test]
fn a_stage_scrolls_on_a_phone() {
    let events = "0 screen 450 520\n100 tap Space\n246 end";
    assert_golden("bomber-phone", &Binary::new("bomber").screenshot_after("--stage 4", events));
}

/// Users take this game as the model for their own, so it must stay small and self-contained.
#[test]
fn its_code_is_under_1500_lines_and_uses_nothing_of_the_other_games() {
    let source = in_repository("games/src");
    let folders = ["bomber", "bomber/rules", "bomber/view"].map(|it| source.join(it).read_dir());
    let paths = folders.into_iter().flat_map(Result::unwrap).map(|entry| entry.unwrap().path());
    let paths = paths.filter(|path| path.is_file() && !path.ends_with("tests.rs"));
    let paths = paths.chain([source.join("bin/bomber.rs")]);
    let code = String::from_iter(paths.map(|path| std::fs::read_to_string(path).unwrap()));
    assert!((1000..1500).contains(&code.lines().count()), "{}", code.lines().count());
    assert_eq!(code.matches("crate::").count(), code.matches("crate::bomber::").count());
}

/// A shorter voice would fall silent, or would play out of step.
#[test]
fn the_voices_of_each_tune_are_equally_long() {
    for name in ["battle", "depths", "surface", "title"] {
        let path = in_repository(&format!("assets/bomber/{name}.mml"));
        let text = std::fs::read_to_string(path).unwrap();
        // Only the first voice states the tempo, so that is taken out.
        let notes = text.split_once("\nt").unwrap().1.trim_start_matches(char::is_numeric);
        let seconds = |voice| gamelib::Music::from_mml(voice).unwrap().seconds();
        let lengths = Vec::from_iter(notes.split(';').map(seconds));
        let are_equal = lengths.iter().all(|it| *it == lengths[0]);
        assert!(lengths.len() > 2 && are_equal, "{name}: {lengths:?}");
    }
}

#[test]
fn a_changed_key_moves_its_own_mole_in_a_battle_for_two() {
    let run = play("--battle 2", "saved gamelib-keys 0%20Z%20Walk%20down\n100 down Z\n117 end");
    assert!(run.get("cells").starts_with("1 2 15 1"), "{run:?}");
}
