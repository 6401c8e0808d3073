//! `.ci/install-test` also builds and runs a project that is made from a git URL.

use std::path::Path;
use std::process::{Command, Output};

fn new(folder: &Path) -> Output {
    Command::new(env!("CARGO_BIN_EXE_gamelib-new")).arg(folder).output().unwrap()
}

#[test]
fn a_project_is_named_after_its_folder_and_cargo_can_read_it() {
    let folder = tempfile::tempdir().unwrap();
    let project = folder.path().join("games/My Game");
    assert!(new(&project).status.success());
    let game = std::fs::read_to_string(project.join("src/main.rs")).unwrap();
    assert!(game.contains("Config::new(\"my-game\""));
    let mut cargo = Command::new(env!("CARGO"));
    let read = cargo
        .args(["metadata", "--no-deps", "--format-version=1"])
        .current_dir(project)
        .output()
        .unwrap();
    assert!(String::from_utf8_lossy(&read.stdout).contains(r#""name":"my-game""#), "{read:?}");
}

#[test]
fn a_folder_with_files_and_a_name_that_cargo_refuses_are_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let manifest = folder.path().join("pong/Cargo.toml");
    std::fs::create_dir(folder.path().join("pong")).unwrap();
    std::fs::write(&manifest, "mine").unwrap();
    for (name, message) in [("pong", "not empty"), ("2048", "a letter"), ("test", "another name")] {
        let output = new(&folder.path().join(name));
        assert!(
            output.status.code() == Some(1)
                && String::from_utf8_lossy(&output.stderr).contains(message)
        );
    }
    assert_eq!(std::fs::read_to_string(manifest).unwrap(), "mine");
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}

#[test]
fn two_games_of_one_name_have_different_saves() {
    let folder = tempfile::tempdir().unwrap();
    let [mine, yours] = ["mine/pong", "yours/pong"].map(|project| {
        assert!(new(&folder.path().join(project)).status.success());
        let game = std::fs::read_to_string(folder.path().join(project).join("src/main.rs"));
        game.unwrap().lines().find(|line| line.contains(".save_name(\"pong-")).unwrap().to_owned()
    });
    assert_ne!(mine, yours);
}

#[test]
fn the_option_3d_makes_the_3d_game_with_its_feature_and_its_own_name() {
    let folder = tempfile::tempdir().unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_gamelib-new"));
    assert!(command.arg("--3d").arg(folder.path().join("maze")).status().unwrap().success());
    let read = |file| std::fs::read_to_string(folder.path().join("maze").join(file)).unwrap();
    let game = read("src/main.rs");
    assert!(game.contains("draw_scene") && game.contains(".save_name(\"maze-"));
    assert!(!game.contains("\"collect") && read("Cargo.toml").contains(r#"features = ["3d", "#));
}
