//! The ladder game, through its real binary.

use crate::support::desktop::{Desktop, wait_for};
use crate::support::{Binary, Run};
use gamelib::Color;

const THREE: &str = "--players 철수,영희,José --results 커피,꽝,꽝";

fn ladder() -> Binary {
    Binary::new("ladder")
}

/// The names and the results that `--print` gave.
#[track_caller]
fn printed(run: &Run) -> (Vec<&str>, Vec<&str>) {
    assert_eq!(run.status, Some(0), "{}", run.stderr);
    run.stdout.lines().map(|line| line.split_once('\t').unwrap()).unzip()
}

/// A replay that does each of `steps` in a frame of its own, and then waits for every path.
fn one_by_one(steps: &[&str]) -> String {
    let events = steps.iter().zip(1..).map(|(step, frame)| format!("{frame} {step}\n"));
    events.collect::<String>() + "300 end"
}

#[test]
fn the_demo_types_six_names_and_reveals_them_all() {
    let run = ladder().headless("--demo");
    assert_eq!((run.get("players"), run.get("revealed")), ("6", "6"));
    assert!(run.get("player-1").starts_with("철수 -> "));
}

#[test]
fn print_hands_out_every_result_once_and_numbers_them_by_default() {
    let run = ladder().run(&format!("{THREE} --print"));
    let (names, mut results) = printed(&run);
    results.sort();
    assert_eq!((names, results), (vec!["철수", "영희", "José"], vec!["꽝", "꽝", "커피"]));

    let run = ladder().run(r#"--players 'a, b,"c, d"' --print"#);
    let (names, mut results) = printed(&run);
    results.sort();
    assert_eq!((names, results), (vec!["a", "b", "c, d"], vec!["1", "2", "3"]));
}

/// Two fresh draws of 20 players agree once in 20! ≈ 2·10¹⁸ times.
#[test]
fn every_run_draws_afresh_unless_it_has_a_seed() {
    let names = ["x"; 20].join(",");
    let draw = |seed| ladder().run(&format!("--players {names} --print {seed}")).stdout;
    assert_ne!(draw(""), draw(""));
    assert_eq!(draw("--seed 5"), draw("--seed 5"));
}

/// Swaps in tiles of one colour each, and follows the rungs in the screenshot as a person would.
#[test]
fn the_printed_result_is_the_one_that_the_drawn_ladder_gives() {
    const TILES: [(&str, Color); 3] = [
        ("pole", Color::rgb(1, 2, 3)),
        ("rung-right", Color::rgb(4, 5, 6)),
        ("rung-left", Color::rgb(7, 8, 9)),
    ];
    let game = ladder();
    for (name, color) in TILES {
        game.write_picture(&format!("{name}.png"), color);
    }
    for (players, seed) in [(2, "1"), (7, "2"), (24, "3")] {
        let arguments = format!("--players {} --seed {seed}", vec!["x"; players].join(","));
        let screen = game.screenshot(&format!("{arguments} --assets . --frames 1"));
        let tile_of = |pixel: &u32| TILES.iter().position(|(_, color)| color.0 == *pixel);
        let lines = screen.pixels().chunks(screen.width());
        let lines = lines.map(|line| Vec::from_iter(line.iter().filter_map(tile_of)));
        let lines: Vec<Vec<usize>> = lines.filter(|line| !line.is_empty()).collect();
        let (width, height) = (lines[lines.len() / 2].len() / players, lines.len() / (players + 8));
        let follow = |start: usize| {
            let rows = lines.iter().skip(height / 2).step_by(height);
            rows.fold(start, |pole, row| [pole, pole + 1, pole.wrapping_sub(1)][row[pole * width]])
        };
        let drawn = Vec::from_iter((0..players).map(|start| (follow(start) + 1).to_string()));
        assert_eq!(printed(&game.run(&format!("{arguments} --print"))).1, drawn);
    }
}

#[test]
fn players_are_revealed_one_at_a_time_by_key_or_click_or_all_at_once() {
    let revealed = |steps: &[&str]| {
        let run = ladder().replay(THREE, &one_by_one(steps));
        ["player-1", "player-2", "player-3"].map(|key| !run.get(key).ends_with('?'))
    };
    assert_eq!(revealed(&["tap Enter"]), [true, false, false]);
    assert_eq!(revealed(&["tap Left", "tap Space", "tap Space"]), [true, false, true]);
    assert_eq!(revealed(&["mouse 480 70", "tap MouseLeft"]), [false, true, false]);
    assert_eq!(revealed(&["tap A"]), [true; 3]);
    assert_eq!(revealed(&["tap Escape", "tap Down", "tap Enter"]), [true; 3]);
    assert_eq!(revealed(&["tap A", "tap Escape"]), [false; 3], "a pause stops the paths");
}

#[test]
fn hidden_results_do_not_show_in_any_pixel() {
    let frame = |results, option| {
        ladder().screenshot(&format!("--players a,b --results {results} {option} --frames 1"))
    };
    assert!(frame("pays,free", "--hide-results") == frame("free,pays", "--hide-results"));
    assert!(frame("pays,free", "--play") != frame("free,pays", "--play"));
}

#[test]
fn enter_alone_gets_through_the_form_and_blank_results_become_a_dash() {
    const ENTER: &str = "tap Enter";
    let names = [ENTER, "text Anx", "tap Backspace", ENTER, "tap F1", "text dudgml", ENTER, ENTER];
    let rest = ["text 커피", ENTER, ENTER, ENTER, "tap A"];
    let run = ladder().replay("", &one_by_one(&[&names[..], &rest].concat()));
    let outcome = [run.get("player-1"), run.get("player-2")];
    let possible = [["An -> 커피", "영희 -> -"], ["An -> -", "영희 -> 커피"]];
    assert!(possible.contains(&outcome), "{outcome:?}");
}

#[test]
fn the_form_does_not_start_with_one_player() {
    let steps = ["tap Enter", "text Ann", "tap Up", "tap Enter"];
    assert_eq!(ladder().replay("", &one_by_one(&steps)).get("players"), "0");
    let steps = [&steps[..], &["text Bo", "tap Down", "tap Down", "tap Enter"]].concat();
    assert_eq!(ladder().replay("", &one_by_one(&steps)).get("players"), "2");
}

/// Opens the form with Ann and Bo in it and the focus on Start, does `steps`, and clicks Start.
/// Returns the names and the sorted results, each joined by `|`. Both are empty if Start is refused.
fn started_after(version: u32, steps: &[&str]) -> (String, String) {
    let steps = [&["tap Space"], steps, &["mouse 200 580", "tap MouseLeft", "tap A"]].concat();
    let events = format!("saved names Ann%09Bo\n{}", one_by_one(&steps));
    let run = ladder().replay_of_version(version, "", &events);
    let players = run.stdout.lines().filter_map(|line| line.split_once(": ")?.1.split_once(" -> "));
    let (names, mut results): (Vec<&str>, Vec<&str>) = players.unzip();
    results.sort();
    (names.join("|"), results.join("|"))
}

#[test]
fn pasted_results_keep_their_commas_and_a_pasted_line_gives_several_names() {
    let coffee = "drop pasted 커피%205,000원%0A밥%209,000원";
    assert_eq!(started_after(3, &["tap Down", "tap Tab", coffee]).1, "밥 9,000원|커피 5,000원");
    for line in ["text Cy, Di", "drop pasted Cy%09Di"] {
        assert_eq!(started_after(3, &["tap Down", line]).0, "Ann|Bo|Cy|Di");
    }
}

#[test]
fn a_name_that_is_too_long_is_not_cut_and_must_be_shortened_before_the_start() {
    let (typed, dropped) =
        (format!("text {}", "x".repeat(58)), format!("drop pasted {}", "x".repeat(61)));
    for (steps, names) in [
        (["tap Down", &typed, "tap End"], format!("Ann{}|Bo", "x".repeat(57))),
        (["tap Down", &dropped, "tap Up"], format!("Ann|Bo|{}", "x".repeat(60))),
    ] {
        assert_eq!(started_after(3, &[&steps[..], &["tap End"]].concat()).0, "");
        assert_eq!(started_after(3, &[&steps[..], &["tap Backspace"]].concat()).0, names);
    }
    assert_eq!(started_after(2, &["tap Down", &typed]).0, format!("Ann{}|Bo", "x".repeat(57)));
}

#[test]
fn clear_and_a_paste_over_names_ask_first_and_undo_outlasts_typing() {
    const YES: [&str; 2] = ["tap Down", "tap Enter"];
    let names = |version, steps: &[&[&str]]| started_after(version, &steps.concat()).0;
    let (list, clear) = (["drop pasted Cy%0ADi"], ["tap Left", "tap Enter"]);
    assert_eq!(names(3, &[&list, &["tap Enter"]]), "Ann|Bo");
    assert_eq!(names(3, &[&list, &YES]), "Cy|Di");
    assert_eq!(names(3, &[&clear, &["tap Escape"]]), "Ann|Bo");
    assert_eq!(names(3, &[&clear, &YES]), "");
    assert_eq!(names(2, &[&clear]), "", "an older replay has no question");

    let typed = ["text Ed", "tap Enter", "text Flo", "tap Up", "tap Up"];
    let undo = ["tap Left", "tap Enter", "tap Up", "tap Enter"];
    assert_eq!(names(3, &[&clear, &YES, &typed, &undo]), "Ann|Bo");
    assert_eq!(names(3, &[&clear, &YES, &typed, &undo, &["tap Up"], &undo]), "Ed|Flo");

    // The second row is blank, and the list would go on over Cy in the third row.
    let gap =
        ["tap Up", "text Cy", "tap Up", "tap Backspace", "tap Backspace", "drop pasted Di%0AEd"];
    assert_eq!(names(3, &[&gap, &["tap Escape"]]), "Ann|Cy");
    assert_eq!(names(3, &[&gap, &YES]), "Ann|Di|Ed");
}

#[test]
fn the_end_of_a_long_message_shows_on_a_phone() {
    let message_about = |last_line: &str| {
        let list = format!("drop {} Ann,x%0A{last_line}", "name%20".repeat(20));
        let steps = one_by_one(&["screen 400 600", "tap Enter", &list]);
        ladder().screenshot_after("", &steps)
    };
    assert!(message_about("Bo") != message_about("Cy"));
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool, wmctrl and ImageMagick"]
fn what_was_typed_or_cleared_outlasts_a_window_closed_before_start() {
    let (desktop, game) = (Desktop::new(), ladder());
    let saved_after = |keys: &str| {
        let running = desktop.start(game.command(""));
        let window = desktop.focused("Ladder");
        desktop.tap("Return");
        desktop.xdotool("sleep 0.5");
        // The screenshot shows that the key before it has arrived. A menu takes one key in a frame.
        for key in keys.split(' ') {
            desktop.tap(&format!("{key} F2"));
            wait_for("a screenshot", || std::fs::remove_file(game.path("ladder-1.png")).ok());
        }
        desktop.close(&window);
        assert_eq!(running.finish().status, Some(0));
        game.read("saves/ladder.save")
    };
    let typed = saved_after("k i m Tab t e a");
    assert!(typed.contains("\nnames kim\n") && typed.contains("\nresults tea\n"), "{typed}");
    let added_to = saved_after("Down s");
    assert!(added_to.contains("\nnames kims\n"), "{added_to}");
    let cleared = saved_after("Left Return Down Return");
    assert!(!cleared.contains("kim") && !cleared.contains("tea"), "{cleared}");
}

#[test]
fn a_file_from_korean_excel_draws_like_the_command_line() {
    let game = ladder();
    game.write("팀.CSV", encoding_rs::EUC_KR.encode("이름,결과\r\n철수,커피\r\n\r\n영희,꽝\r\n").0);
    let from_file = game.run("--players-file 팀.CSV --print --seed 1");
    let given = game.run("--players 철수,영희 --results 커피,꽝 --print --seed 1");
    assert_eq!(printed(&from_file), printed(&given));
    assert!(from_file.stderr.contains("read as CP949") && from_file.stderr.contains("headings"));
}

#[test]
fn wrong_input_is_refused_with_its_numbers_and_the_right_status() {
    let game = ladder();
    game.write("many.txt", "x\n".repeat(25));
    game.write("short.csv", "a,x\nb\nc,z\n");
    for (arguments, status, cause) in [
        ("--players a", 2, "1 player, but a ladder takes 2 to 24"),
        ("--players a,b,c --results x,y", 2, "3 players but 2 results"),
        ("--players a,b --players-file many.txt", 2, "not both"),
        ("", 2, "--print needs --players"),
        ("--players-file many.txt", 1, "many.txt: 25 players"),
        ("--players-file short.csv", 1, "line 2 (\"b\") has no result (3 names, 2 results)"),
        ("--players-file absent.txt", 1, "absent.txt"),
    ] {
        let run = game.run(&format!("{arguments} --print"));
        run.assert_ends(status, cause);
        assert_eq!(run.stdout, "");
    }
}
