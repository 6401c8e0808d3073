//! Replays and a save file from earlier versions, in `tests/released`. The report beside each replay
//! is what the program printed then. Never regenerate these files.

use std::path::{Path, PathBuf};

use crate::support::Binary;

fn released(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released").join(name)
}

#[test]
fn old_replays_play_to_the_same_end() {
    for name in ["arcade", "asteroids", "ladder", "slide-puzzle", "sokoban", "tetris", "worm"] {
        let replay = released(&format!("{name}.replay"));
        let run = Binary::new(name).headless(&["--replay", replay.to_str().unwrap()]);
        let report = std::fs::read_to_string(replay.with_extension("report")).unwrap();
        for (key, value) in report.lines().map(|line| line.split_once(": ").unwrap()) {
            assert_eq!(run.get(key), value, "{name}");
        }
    }
}

#[test]
fn an_old_save_still_holds_its_solution() {
    let game = Binary::new("sokoban");
    std::fs::create_dir(game.path("saves")).unwrap();
    std::fs::copy(released("sokoban.save"), game.path("saves/sokoban.save")).unwrap();
    let run = game.run(&["--export"]);
    assert!(run.stdout.contains("Solution 3/2\nrRR\n"), "{run:?}");
}
