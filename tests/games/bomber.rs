//! The `bomber` command, played through replays.

use gamelib::{Color, Image, Rect, ui::palette};

use crate::support::{Binary, Run, assert_golden};

/// A round begins on frame 95, after its banner. A mole crosses a cell in 17 frames.
fn play(arguments: &str, events: &str) -> Run {
    Binary::new("bomber").replay(arguments, events)
}

#[test]
fn the_demo_is_a_whole_battle_with_a_winner() {
    let run = Binary::new("bomber").headless("--demo");
    assert!((1.0..=4.0).contains(&run.numbers("winner")[0]), "{run:?}");
    assert!(run.get("alive") == "1" && run.numbers("round")[0] >= 2.0, "{run:?}");
    // Stored replays depend on every decision of the normal bot.
    assert_eq!(run.get("cells"), "11 6 11 4 6 7 8 9");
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
fn a_changed_key_moves_its_own_mole_in_a_battle_for_two() {
    let run = play("--battle 2", "saved gamelib-keys 0%20Z%20Z%20Walk%20down\n100 down Z\n117 end");
    assert!(run.get("cells").starts_with("1 2 15 1"), "{run:?}");
}

const UPRIGHT: &str = "0 screen 487 600\n0 using touch\n";

fn picture(arguments: &str, events: &str) -> Image {
    Binary::new("bomber").screenshot_after(&format!("{arguments} --draw-every 9999"), events)
}

fn pixels(picture: &Image, area: Rect) -> Vec<Color> {
    let row = |y| (area.x..area.right()).map(move |x| picture.pixel((x, y)).unwrap());
    (area.y..area.bottom()).flat_map(row).collect()
}

#[test]
fn the_menu_the_save_file_and_the_option_choose_the_same_opponents() {
    let battle = |arguments, saved, menu| {
        let events = format!("{saved}1 tap Down\n2 tap Enter\n{menu}100 tap Enter\n2000 end");
        play(&format!("{arguments} --draw-every 9999"), &events).get("cells").to_owned()
    };
    let [easy, normal, hard] =
        ["--opponents easy", "--opponents normal", "--opponents hard"].map(|it| battle(it, "", ""));
    assert!(easy != normal && normal != hard && hard != easy);
    assert_eq!(battle("", "", ""), normal);
    assert_eq!(battle("", "saved opponents easy\n", ""), easy);
    assert_eq!(battle("--opponents hard", "saved opponents easy\n", ""), hard);
    let choose = "30 tap Up\n31 tap Up\n32 tap Enter\n60 tap Down\n61 tap Down\n";
    assert_eq!(battle("", "", choose), hard);
    let wrong = Binary::new("bomber").run("--headless --opponents brutal");
    wrong.assert_ends(2, "easy, normal or hard");
}

#[test]
fn the_fifth_row_of_the_battle_menu_is_back_in_a_replay_of_version_2() {
    let downs = "30 tap Down\n31 tap Down\n32 tap Down\n33 tap Down\n";
    let events = format!("1 tap Down\n2 tap Enter\n{downs}34 tap Enter\n90 tap Enter\n140 end");
    let alive = |version| Binary::new("bomber").replay_of_version(version, "", &events);
    assert_eq!([alive(2).get("alive"), alive(3).get("alive")], ["1", "0"]);
}

#[test]
fn an_arena_fills_an_upright_phone() {
    let picture = picture("--battle 1", &format!("{UPRIGHT}300 end"));
    let arena = pixels(&picture, picture.bounds()).into_iter().filter(|&it| it != palette::INK);
    assert!(arena.count() > 487 * 600 * 9 / 10);
    assert_golden("bomber-upright", &picture);
}

#[test]
fn on_an_upright_phone_a_mole_walks_in_the_direction_that_the_player_sees() {
    let cell = |version, screen, key| {
        let events = format!("{screen}100 down {key}\n117 end");
        Binary::new("bomber").replay_of_version(version, "--battle 1", &events).numbers("cells")
            [..2]
            .to_vec()
    };
    // The screen shows the columns of the arena from top to bottom.
    for key in ["S", "Down", "Pad0.Down"] {
        assert_eq!(cell(3, UPRIGHT, key), [2.0, 1.0], "{key}");
        assert_eq!(cell(3, "0 screen 800 427\n", key), [1.0, 2.0], "{key}");
    }
    assert_eq!(cell(2, "0 screen 487 600\n", "Down"), [1.0, 2.0]);
}

#[test]
fn the_rules_do_not_depend_on_the_screen() {
    let cells = |screen| {
        play("--battle 0 --draw-every 9999", &format!("{screen}1500 end")).get("cells").to_owned()
    };
    assert_eq!(cells(UPRIGHT), cells(""));
}

#[test]
fn the_champion_keeps_jumping_outside_the_menu_on_every_screen() {
    let blunders = ["Space", "Enter", "Y"].map(|key| format!("100 tap {key}\n")).concat();
    let blunders = blunders.clone() + &blunders.replace("100", "600");
    let is_cup = |color: &Color| *color == palette::GOLD;
    for (screen, champion) in [
        ("", Rect::new(328, 0, 160, 180)),
        ("0 screen 487 600\n", Rect::new(163, 0, 160, 178)),
        ("0 screen 800 427\n", Rect::new(0, 80, 160, 180)),
    ] {
        let [first, later] = [1100, 1110]
            .map(|frame| picture("--battle 4", &format!("{screen}{blunders}{frame} end")))
            .map(|picture| pixels(&picture, champion));
        // The cup is pure gold only where the menu neither covers nor darkens it.
        assert!(first.iter().copied().filter(is_cup).count() > 500, "{screen}");
        assert!(first != later, "{screen}");
        assert!(!first.contains(&palette::DUSK), "the menu's panel is in the way: {screen}");
    }
}

#[test]
fn a_stage_states_its_goal_at_first() {
    let letters = |frame| {
        let picture = picture("--stage 1", &format!("{frame} end"));
        let hint = pixels(&picture, Rect::new(100, 536, 616, 32));
        hint.into_iter().filter(|&it| it == palette::PAPER).count()
    };
    assert!(letters(200) > 1000 && letters(400) < 100, "{} {}", letters(200), letters(400));
}

#[test]
fn a_bomb_shows_in_front_of_the_mole_that_dropped_it() {
    let red = |key| {
        let picture = picture("--battle 4", &format!("170 tap {key}\n190 end"));
        let is_red = |it: &&Color| it.red() > 170 && it.green() < 100 && it.blue() < 110;
        pixels(&picture, Rect::new(48, 96, 48, 48)).iter().filter(is_red).count()
    };
    assert!(red("Space") > red("Z") + 150, "{} {}", red("Space"), red("Z"));
}

/// Player 1 dies on frame 240.
#[test]
fn a_dead_player_can_skip_to_the_same_result_but_not_with_a_press_for_a_bomb() {
    let arguments = "--battle 1 --draw-every 9999";
    let state = |version, events: &str| {
        let events = format!("100 tap Space\n{events}");
        let run = Binary::new("bomber").replay_of_version(version, arguments, &events);
        (run.get("alive").to_owned(), run.get("cells").to_owned())
    };
    let (skipped, waiting) = (state(3, "320 tap Backspace\n330 end"), state(3, "330 end"));
    assert_eq!((&*skipped.0, &*waiting.0), ("1", "3"));
    assert_eq!(state(3, "320 tap Pad0.B\n330 end"), skipped);
    // The result shows for 156 frames, so one of these runs ends while it shows.
    assert!((500..2600).step_by(150).any(|frame| state(3, &format!("{frame} end")) == skipped));

    assert_eq!(state(3, "320 tap Space\n330 end"), waiting);
    assert_eq!(state(3, "290 tap Space\n320 tap Backspace\n330 end"), waiting);
    assert_eq!(state(3, "150 tap Backspace\n330 end"), waiting);
    assert_eq!(state(2, "320 tap Backspace\n330 end"), waiting);
}
