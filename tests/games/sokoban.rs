//! Sokoban through its real binary: the command line, and play by replay.

use std::path::PathBuf;

use crate::support::{Binary, Run, testdata};

/// Three levels, of which the second is broken and the third has no solution.
const MIXED: &str = "\
; Hall
##########
#@     $.#
##########

; Odd
######
#@$$.#
######

; Cornered
#####
#$ .#
# @ #
#####
";
/// A large room with the box in its far corner, so that there is space to walk.
const YARD: &str = "40#|#@37-#|#-#36-#|#35-$.-#|40#";

fn sokoban() -> Binary {
    let game = Binary::new("sokoban");
    game.write("mixed.txt", MIXED);
    game.write("yard.txt", YARD);
    game
}

/// The level, whether it is solved, the moves and the pushes.
fn state(run: &Run) -> [&str; 4] {
    ["level", "solved", "moves", "pushes"].map(|key| run.get(key))
}

#[test]
fn the_demo_solves_its_level() {
    assert_eq!(state(&sokoban().headless("--demo")), ["20", "yes", "47", "24"]);
}

#[test]
fn list_shows_every_board_and_says_which_are_broken() {
    let run = sokoban().run("mixed.txt --list");
    assert_eq!(run.stdout, "1\t10\t3\t1\tHall\n2\t6\t3\t2\tOdd\n3\t5\t4\t1\tCornered\n");
    assert_eq!(run.stderr, "warning: mixed.txt, line 7 (level 2): 2 boxes but 1 goal\n");
    assert_eq!(run.status, Some(0));
}

#[test]
fn a_guessed_encoding_is_shown() {
    let game = sokoban();
    game.write("korean.txt", encoding_rs::EUC_KR.encode("; 작은 창고\n#####\n#@$.#\n#####\n").0);
    let run = game.run("korean.txt --list");
    assert_eq!(run.stdout, "1\t5\t3\t1\t작은 창고\n");
    assert_eq!(run.stderr, "note: korean.txt: read as CP949\n");
}

#[test]
fn moves_succeed_only_if_they_solve_the_level() {
    let moves = |lurd| sokoban().run(&format!("mixed.txt --level 1 --moves {lurd}"));
    let solved = moves("5rR");
    assert_eq!((solved.status, state(&solved)), (Some(0), ["1", "yes", "6", "1"]));
    let short = moves("rr");
    assert_eq!((short.status, state(&short)), (Some(1), ["1", "no", "2", "0"]));
    moves("rru").assert_ends(1, "step 3 (up) is illegal");
    moves("7r").assert_ends(1, "step 7 (right) is illegal");
    moves("rx").assert_ends(2, "character 2");
}

#[test]
fn solve_prints_a_solution_or_says_why_not() {
    let solve = |level| sokoban().run(&format!("mixed.txt --level {level} --solve"));
    assert_eq!(solve("1").stdout, "rrrrrR\n");
    solve("2").assert_ends(1, "line 7 (level 2): 2 boxes but 1 goal");
    solve("3").assert_ends(1, "level 3: there is no solution");
}

#[test]
fn wrong_arguments_are_explained() {
    let game = sokoban();
    game.write("broken.txt", "#@$#");
    game.run("--level 31 --solve").assert_ends(2, "choose 1 to 30");
    game.run("--level 0").assert_ends(2, "no level 0");
    game.run("--list --solve").assert_ends(2, "cannot be used together");
    game.run("missing.txt --list").assert_ends(1, "missing.txt");
    game.run("mixed.txt --level 2 --headless").assert_ends(1, "(level 2)");
    game.run("broken.txt --headless").assert_ends(1, "no level can be played");
}

/// A save file of version 1. Its key and checksum are FNV-1a hashes, computed outside the game.
const SAVE: &str = "\
gamelib-save 1
2b9935c1118d42fd.moves rrrrrR
2b9935c1118d42fd.pushes rrrrrR
checksum 7177f559504dd629
";

#[test]
fn a_saved_solution_is_exported_as_a_collection_that_reads_back() {
    let game = sokoban();
    game.run("mixed.txt --export").assert_ends(1, "not solved any level");
    game.write("saves/sokoban.save", SAVE);
    let exported = game.run("mixed.txt --export").stdout;
    let board = "##########\n#@     $.#\n##########";
    assert_eq!(exported, format!("; 1\n\n{board}\nTitle: Hall\n\nSolution 6/1\nrrrrrR\n\n"));
    game.write("exported.sok", exported);
    assert_eq!(game.run("exported.sok --list").stdout, "1\t10\t3\t1\tHall\n");
}

#[test]
fn export_names_the_option_that_hides_the_saves() {
    let game = sokoban();
    game.write("empty.replay", "gamelib-replay 3\n1 end\n");
    for (option, value) in [("--headless", ""), ("--demo", ""), ("--replay", "empty.replay")] {
        let run = game.run(&format!("--export {option} {value}"));
        run.assert_ends(2, &format!("{option} does not read your saved solutions"));
    }
}

#[test]
fn keys_pressed_during_a_slide_are_not_lost() {
    let run = sokoban().replay("--play", "0 tap Right\n1 tap Right\n2 tap Right\n30 end");
    assert_eq!(state(&run), ["1", "yes", "3", "2"]);
}

#[test]
fn a_held_key_keeps_walking_and_a_slow_tap_does_not() {
    let moves = |events| sokoban().replay("yard.txt --play", events).numbers("moves")[0];
    assert_eq!(moves("0 down Right\n11 up Right\n99 end"), 1.0);
    // The first step, and from frame 12 on one every seven frames.
    assert_eq!(moves("0 down Right\n80 up Right\n200 end"), 11.0);
}

#[test]
fn undo_redo_and_restart_count_moves_and_pushes() {
    let after = |keys: &str| {
        let taps = (0..).zip(keys.split(' ')).map(|(i, key)| format!("{} tap {key}\n", i * 10));
        state(&sokoban().replay("--play", &taps.collect::<String>())).join(" ")
    };
    assert_eq!(after("Right Right Backspace"), "1 no 1 0");
    assert_eq!(after("Right Right Z Z Y Enter"), "1 no 2 1");
    assert_eq!(after("Right Right R"), "1 no 0 0");
    assert_eq!(after("Right Right Escape Down Enter Down Enter Backspace"), "1 no 0 0");
    assert_eq!(after("Escape Right Escape Right"), "1 no 1 0");
}

#[test]
fn clicks_walk_and_push() {
    // Level 1 is seven squares of 64 pixels across, so the middle one is at x = 480.
    let click = |frame, x, y| format!("{frame} mouse {x} {y}\n{frame} tap MouseLeft\n");
    let walk = click(0, 608, 261) + "60 end";
    assert_eq!(state(&sokoban().replay("--play", &walk)), ["1", "no", "5", "0"]);
    let push = click(0, 416, 325) + &click(20, 480, 325) + &click(40, 544, 325);
    assert_eq!(state(&sokoban().replay("--play", &push)), ["1", "yes", "3", "2"]);
}

#[test]
fn the_hint_key_alone_solves_a_level_and_the_next_one_follows() {
    let hints = "0 tap Space\n20 tap Space\n40 tap Space\n60 tap Space\n";
    assert_eq!(state(&sokoban().replay("--play", hints)), ["1", "yes", "3", "2"]);
    let onwards = format!("{hints}170 tap Enter");
    assert_eq!(state(&sokoban().replay("--play", &onwards)), ["2", "no", "0", "0"]);
}

#[test]
fn a_broken_level_is_passed_over_and_cannot_be_chosen() {
    let game = sokoban();
    let next = game.replay("mixed.txt --play", "0 down Right\n60 up Right\n170 tap Enter");
    assert_eq!(next.get("level"), "3");
    let choose = "0 tap Down\n1 tap Enter\n2 tap Right\n3 tap Enter\n";
    assert_eq!(game.replay("mixed.txt", choose).get("level"), "1");
    let further = format!("{choose}4 tap Right\n5 tap Enter");
    assert_eq!(game.replay("mixed.txt", &further).get("level"), "3");
}

#[test]
fn flat_cells_slide_in_a_straight_line() {
    const PLAYER: u32 = 0xFF45_D4E0;
    let game = sokoban();
    let left_edges = [1, 3, 5, 8].map(|frames| {
        let picture =
            game.screenshot_after("--play", &format!("0 tap F\n1 tap Right\n{frames} end"));
        (0..960).find(|&x| picture.pixel((x, 325)).unwrap().0 == PLAYER).unwrap()
    });
    // 0, 2, 4 and 7 sevenths of a square of 64 pixels.
    assert_eq!(left_edges, [320, 320 + 18, 320 + 37, 320 + 64]);
}

#[test]
fn the_largest_and_the_thinnest_boards_fit_every_screen() {
    let game = sokoban();
    let boards = ["256#|#@$.251-#|253(#254-#|)256#", "#@$.251-#", "#|@|$|.|251(-|)#"];
    game.write("odd.txt", boards.join("\n\n"));
    let tour = "0 tap Space\n5 tap F\n9 tap Escape\n10 tap Down\n11 tap Down\n12 tap Enter\n14 end";
    for level in ["1", "2", "3"] {
        assert_eq!(game.replay(&format!("odd.txt --level {level}"), tour).get("level"), level);
    }
}

fn public_file(name: &str) -> PathBuf {
    testdata("sokoban").join(name)
}

/// The rows of a table of the public test data, without its heading.
fn public_table(name: &str) -> Vec<Vec<String>> {
    let text = std::fs::read_to_string(public_file(name)).unwrap();
    text.lines().skip(1).map(|row| row.split('\t').map(String::from).collect()).collect()
}

#[test]
#[ignore = "needs GAMELIB_TESTDATA"]
fn public_collections_have_their_known_number_of_levels() {
    let counts = public_table("COUNTS.tsv");
    assert!(!counts.is_empty());
    for row in counts {
        let run = Run::of(sokoban().command("--list").arg(public_file(&row[0])));
        assert_eq!(run.stdout.lines().count().to_string(), row[1], "{}", row[0]);
        let broken = usize::from(row[0] == "Parsing.sok");
        let problems = run.stderr.lines().filter(|line| !line.contains(": read as "));
        assert_eq!(problems.count(), broken, "{}", run.stderr);
    }
}

#[test]
#[ignore = "needs GAMELIB_TESTDATA"]
fn public_solutions_replay_with_their_counts() {
    let game = sokoban();
    for (name, count) in [("Microban", 152), ("Microban-II", 109)] {
        let solutions = public_table(&format!("{name}.solutions.tsv"));
        assert_eq!(solutions.len(), count);
        for row in solutions {
            let file = public_file(&format!("{name}.txt"));
            let run =
                Run::of(game.command("--level").args([&row[0], "--moves", &row[3]]).arg(file));
            assert_eq!(state(&run), [&row[0], "yes", &row[1], &row[2]], "{name}");
        }
    }
}
