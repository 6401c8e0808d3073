//! Replays and a save file from earlier versions, in `tests/released`. The report beside each
//! replay is what the program printed then. Never regenerate these files.

use crate::support::{Binary, in_repository};

fn released(name: &str) -> String {
    std::fs::read_to_string(in_repository("tests/released").join(name)).unwrap()
}

#[test]
fn old_replays_play_to_the_same_end() {
    for name in ["arcade", "asteroids", "ladder", "slide-puzzle", "sokoban", "tetris", "worm"] {
        let (game, report) = (Binary::new(name), released(&format!("{name}.report")));
        game.write("old.replay", released(&format!("{name}.replay")));
        let run = game.headless("--replay old.replay");
        for (key, value) in report.lines().map(|line| line.split_once(": ").unwrap()) {
            assert_eq!(run.get(key), value, "{name}");
        }
    }
}

#[test]
fn an_old_save_still_holds_its_solution() {
    let game = Binary::new("sokoban");
    game.write("saves/sokoban.save", released("sokoban.save"));
    let run = game.run("--export");
    assert!(run.stdout.contains("Solution 3/2\nrRR\n"), "{run:?}");
}
