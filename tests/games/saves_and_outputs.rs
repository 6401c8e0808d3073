//! Saves and recordings must survive a second window, a signal, a lost display and a full disk.

use gamelib::Color;

use crate::support::Binary;
use crate::support::desktop::{Desktop, Process, wait_for, wait_until};

#[test]
#[ignore = "needs Xvfb, openbox, xdotool, wmctrl and ImageMagick"]
fn a_second_window_never_makes_a_record_worse() {
    for (name, title, better, worse) in [
        ("tetris", "Tetris", "space Left Left Left space Right Right Right space", "space"),
        ("sokoban", "Sokoban", "Right Right Right", "Right Left Right Right Right"),
    ] {
        let (desktop, game) = (Desktop::new(), Binary::new(name));
        let (save, arguments) = (format!("saves/{name}.save"), "--play --report");
        let first = desktop.start(game.command(arguments));
        let first_window = desktop.focused(title);
        let second = desktop.start(game.command(arguments));
        let second_window =
            wait_for("another", || Some(desktop.focused(title)).filter(|it| *it != first_window));
        let play = |window: &str, keys: &str| {
            desktop.xdotool(&format!("key --delay 150 {keys} sleep 1"));
            desktop.close(window);
        };
        play(&second_window, better);
        second.finish();
        // The unfinished game is not a record. It comes from the window that was played last.
        let records = || {
            let is_record =
                |line: &&str| !line.starts_with("gamelib-") && !line.starts_with("checksum ");
            Vec::from_iter(game.read(&save).lines().filter(is_record).map(str::to_owned))
        };
        let before = records();
        assert!(!before.is_empty());

        // The game has paused, because the other window is in front.
        desktop.focused(title);
        play(&first_window, &format!("Escape {worse}"));
        let run = first.finish();
        assert!(run.stdout.contains("solved: yes") || run.get("score") != "0", "{run:?}");
        assert_eq!(records(), before);
    }
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool, wmctrl and ImageMagick"]
fn outputs_and_saves_survive_a_closed_terminal_and_a_lost_display() {
    for loses_display in [false, true] {
        let (desktop, game) = (Desktop::new(), Binary::new("slide-puzzle"));
        let running =
            desktop.start(game.command("--play --report --record run.replay --gif run.gif"));
        desktop.tap_and_see(&desktop.focused("Slide Puzzle"), "n");
        if loses_display {
            desktop.server.signal("-TERM");
        } else {
            ["-HUP"; 2].into_iter().for_each(|signal| running.signal(signal));
        }
        let run = running.finish();
        assert_eq!(run.stderr.contains("the display was lost"), loses_display, "{run:?}");
        game.assert_recording_ends_like(&run);
        assert!(image::open(game.path("run.gif")).is_ok());
        assert!(game.read("saves/slide-puzzle.save").contains("numbers true"));
    }
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool, wmctrl and ImageMagick"]
fn a_failed_save_is_tried_again_at_exit_also_on_ctrl_c_and_told_if_it_fails_again() {
    let desktop = Desktop::new();
    for (is_mended, is_interrupted) in [(true, false), (true, true), (false, false)] {
        let game = Binary::new("slide-puzzle");
        game.write("saves", "a file where the folder should be");
        let mut command = game.command("--play");
        let log = std::fs::File::create(game.path("log")).unwrap();
        let running = Process::start(command.env("DISPLAY", &desktop.display).stderr(log));
        let window = desktop.focused("Slide Puzzle");
        desktop.tap("n");
        wait_until("the failure", || game.read("log").contains("not saved"));
        if is_mended {
            std::fs::remove_file(game.path("saves")).unwrap();
        }
        if is_interrupted {
            running.signal("-INT")
        } else {
            desktop.close(&window)
        }
        if !is_mended {
            let is_notice = |pixel: &u32| [Color::BLACK.0, Color::WHITE.0].contains(pixel);
            wait_until("the notice", || desktop.picture(&window).pixels().iter().all(is_notice));
        }
        // With no output to finish, Ctrl-C ends the program as it ends any other.
        assert_eq!(running.finish().status, Some(0).filter(|_| !is_interrupted));
        assert_eq!(game.read("log").contains("progress is lost"), !is_mended);
        assert!(!is_mended || game.read("saves/slide-puzzle.save").contains("numbers true"));
    }
}

#[test]
#[cfg(unix)]
fn a_gif_that_outgrows_the_disk_does_not_take_the_other_outputs_with_it() {
    let game = Binary::new("worm");
    // No file may pass 128 KiB. The sound has 88 KB, and the animation several times that.
    let outputs = "--frames 30 --gif run.gif --wav run.wav --record run.replay";
    let run = game.run_limited("trap '' XFSZ; ulimit -f 256", outputs);
    run.assert_ends(1, "cannot write run.gif");
    assert_eq!(game.path("run.wav").metadata().unwrap().len(), 44 + 30 * 735 * 4);
    assert!(game.read("run.replay").ends_with("30 end\n") && !game.path("run.gif").exists());
}

#[test]
#[cfg(unix)]
#[ignore = "needs Xvfb, openbox, xdotool, wmctrl and ImageMagick"]
fn a_loaded_save_is_written_again_and_keeps_its_link_and_mode() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let desktop = Desktop::new();
    let released = include_str!("../released/sokoban.save");
    let solutions = Vec::from_iter(released.lines().filter(|line| line.contains(".moves ")));
    assert!(!solutions.is_empty());
    for (is_deleted, plays_on) in [(false, true), (true, true), (false, false), (true, false)] {
        let game = Binary::new("sokoban");
        std::fs::create_dir(game.path("saves")).unwrap();
        symlink("../elsewhere.save", game.path("saves/sokoban.save")).unwrap();
        game.write("elsewhere.save", released);
        game.write(".gamelib-killed.tmp", "gamelib-sa");
        let file = game.path("elsewhere.save");
        std::fs::set_permissions(&file, PermissionsExt::from_mode(0o600)).unwrap();

        let running = desktop.start(game.command("--play"));
        let window = desktop.focused("Sokoban");
        match is_deleted {
            true => std::fs::remove_file(&file).unwrap(),
            false => game.write("elsewhere.save", &released[..30]),
        }
        if plays_on {
            let is_whole =
                || std::fs::read_to_string(&file).is_ok_and(|it| it.contains("checksum"));
            wait_until("the save", is_whole);
        }
        desktop.close(&window);
        assert_eq!(running.finish().stderr.contains("is damaged"), !is_deleted);

        let saved = game.read("elsewhere.save");
        assert!(solutions.iter().all(|line| saved.contains(line)), "{saved}");
        assert!(game.path("saves/sokoban.save").is_symlink());
        assert!(is_deleted || file.metadata().unwrap().permissions().mode() & 0o777 == 0o600);
        assert!(!game.path(".gamelib-killed.tmp").exists());
    }
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool, wmctrl and ImageMagick"]
fn a_running_game_sees_another_windows_save_and_records_it() {
    let (desktop, game) = (Desktop::new(), Binary::new("sokoban"));
    let running = desktop.start(game.command("--play --report --record run.replay"));
    let window = desktop.focused("Sokoban");
    // This save has a solution of level 1. The game has asked for that key.
    game.write("saves/new", include_str!("../released/sokoban.save"));
    std::fs::rename(game.path("saves/new"), game.path("saves/sokoban.save")).unwrap();
    desktop.xdotool("sleep 2");
    desktop.close(&window);
    game.assert_recording_ends_like(&running.finish());
    assert!(game.read("run.replay").lines().any(|line| line.split(' ').nth(1) == Some("saved")));
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs Xvfb, openbox, xdotool, wmctrl and ImageMagick"]
fn a_kept_file_comes_back_in_a_window_unless_the_command_line_names_a_file() {
    let (desktop, game) = (Desktop::new(), Binary::new("sokoban"));
    game.write("my room.txt", "#######\n#@ $ .#\n#######\n");
    game.write("other.txt", "######\n#@$ .#\n######\n");
    let recording = |arguments: &str, play: &dyn Fn(&str)| {
        let command = game.command(&format!("{arguments} --report --record run.replay"));
        let running = desktop.start(command);
        let window = desktop.focused("Sokoban");
        play(&window);
        desktop.xdotool("sleep 0.2");
        desktop.close(&window);
        game.assert_recording_ends_like(&running.finish());
        game.read("run.replay")
    };
    recording("", &|window| {
        crate::support::drag::drop_file(&desktop, window, &game.path("my room.txt"));
        wait_until("the copy", || game.path("saves/sokoban.file").exists());
    });
    std::fs::remove_file(game.path("my room.txt")).unwrap();
    game.replay("", "0 drop replayed.txt %23%23%23%23%23%0A%23@$.%23%0A%23%23%23%23%23");
    assert!(recording("", &|_| {}).contains("\n0 drop my%20room.txt %23"));
    assert!(!recording("other.txt", &|_| {}).contains(" drop "));
    game.headless("--frames 2 --record run.replay");
    assert!(!game.read("run.replay").contains(" drop "));
}
