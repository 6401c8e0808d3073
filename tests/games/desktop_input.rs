//! Full screen, gamepads, keyboard layouts, the focus and dropped files.

use crate::support::desktop::{Desktop, wait_until};
use crate::support::{Binary, Run};

const ROOM: &str = "#######\n#     #\n#     #\n#  @$.#\n#     #\n#######\n";

/// Lines of a replay that hold each of these for ten frames, one after another.
fn presses(names: &str) -> String {
    let press = |(n, name)| format!("{} down {name}\n{} up {name}\n", 20 * n + 1, 20 * n + 11);
    names.split(' ').enumerate().map(press).collect()
}

#[test]
fn every_game_is_played_from_its_title_with_a_gamepad() {
    let played = |name, arguments: &str, buttons: &str, key: &str| {
        let buttons = Vec::from_iter(buttons.split(' ').map(|button| format!("Pad2.{button}")));
        let events = format!("{}200 end", presses(&buttons.join(" ")));
        Binary::new(name).replay(arguments, &events).get(key).to_string()
    };
    assert_eq!(played("arcade", "", "Right Right A", "chosen"), "Tetris");
    assert_eq!(played("sokoban", "", "A Right Right B X Right", "solved"), "yes");
    assert_eq!(played("tetris", "", "A Left Up B X A Start A A", "pieces"), "2");
    assert_ne!(played("slide-puzzle", "", "A Left Up Right Down", "moves"), "0");
    assert_eq!(played("circles", "", "A Left Up A", "shots"), "1");
    assert_eq!(played("ladder", "--players Ann,Ben", "Start Down A", "revealed"), "2");
    for (name, key) in [("asteroids", "angle"), ("worm", "head")] {
        assert_ne!(played(name, "", "A Left", key), played(name, "", "A", key));
    }
}

#[test]
fn every_game_pauses_when_it_loses_the_focus_as_it_does_on_escape() {
    for name in ["asteroids", "circles", "ladder", "slide-puzzle", "sokoban", "tetris", "worm"] {
        let after = |lines| Binary::new(name).replay("--play", &format!("{lines}\n20 end")).stdout;
        assert_eq!(after("5 blur\n9 focus"), after("5 tap Escape"), "{name}");
        assert_ne!(after("5 blur"), after(""), "{name}");
    }
}

#[test]
fn a_recording_with_a_lost_focus_and_gamepads_replays_to_the_same_frame() {
    let game = Binary::new("tetris");
    let buttons = presses("Pad0.Left Pad3.A Pad0.A Pad3.A");
    let events = format!("0 plug Pad0\n0 plug Pad3\n30 blur\n35 focus\n{buttons}");
    let first = game.replay("--play --record run.replay", &events);
    assert!(game.read("run.replay").starts_with("gamelib-replay 3\n"));
    assert_eq!(first.get("pieces"), "2");
    game.assert_recording_ends_like(&first);
}

#[test]
fn a_dropped_file_that_cannot_be_used_leaves_the_game_as_it_was() {
    for name in ["sokoban", "slide-puzzle"] {
        let after = |line| {
            Binary::new(name).replay("--play", &format!("1 tap Right\n{line}\n40 end")).stdout
        };
        assert_eq!(after("20 drop notes.txt hello"), after(""), "{name}");
    }
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool, wmctrl and ImageMagick"]
fn the_arcade_and_its_games_share_one_window_which_remembers_full_screen() {
    let (desktop, arcade) = (Desktop::new(), Binary::new("arcade"));
    let running = desktop.start(arcade.command(""));
    desktop.tour_the_arcade();
    assert_eq!(running.finish().status, Some(0));

    let running = desktop.start(arcade.command(""));
    let window = desktop.focused("GameLib Arcade");
    desktop.wait_until_fullscreen(&window, true);
    desktop.tap("F11");
    desktop.wait_until_fullscreen(&window, false);
    desktop.close(&window);
    running.finish();
    assert!(arcade.read("saves/gamelib-fullscreen.save").contains("arcade false"));

    let _running = desktop.start(arcade.command("--fullscreen"));
    desktop.wait_until_fullscreen(&desktop.focused("GameLib Arcade"), true);
}

/// Runs a game in a window while `play` acts, and checks that its recording ends the same.
fn recorded(
    desktop: &Desktop,
    game: &Binary,
    title: &str,
    arguments: &str,
    play: impl FnOnce(&str),
) -> Run {
    let mut command = game.command(&format!("{arguments} --report --record run.replay"));
    command.env("LC_ALL", "C");
    let running = desktop.start(command);
    let window = desktop.focused(title);
    play(&window);
    desktop.xdotool("sleep 0.5");
    desktop.close(&window);
    let run = running.finish();
    game.assert_recording_ends_like(&run);
    run
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool, wmctrl, setxkbmap and ImageMagick"]
fn wasd_keeps_its_place_and_undo_its_letter_on_every_layout() {
    let (desktop, game) = (Desktop::new(), Binary::new("sokoban"));
    game.write("room.txt", ROOM);
    // These are X11 key codes: W, A, S and D by position, the keypad's Left, and the letter U.
    for (layout, u) in [("fr", 30), ("de", 30), ("us -variant dvorak", 41), ("ru", 30), ("gr", 30)]
    {
        desktop.xdotool("key Shift_L");
        desktop.tool(&format!("setxkbmap {layout}")).unwrap();
        let run = recorded(&desktop, &game, "Sokoban", "room.txt --play", |_| {
            desktop.xdotool(&format!("key --delay 150 25 38 39 40 83 {u} 40"));
            wait_until("the save", || game.path("saves/sokoban.save").exists());
        });
        assert_eq!((run.get("solved"), run.get("moves")), ("yes", "5"), "{layout}");
        std::fs::remove_file(game.path("saves/sokoban.save")).unwrap();
    }
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool, wmctrl, setxkbmap and ImageMagick"]
fn dead_keys_compose_caps_lock_spares_hangul_and_shift_needs_both_keys_up() {
    let (desktop, game) = (Desktop::new(), Binary::new("ladder"));
    desktop.xdotool("key Shift_L");
    desktop.tool("setxkbmap cz").unwrap();
    recorded(&desktop, &game, "Ladder", "", |window| {
        desktop.tap_and_see(window, "Return");
        // Both Shift keys go down, and with the left one up the Czech caron is still shifted.
        desktop.xdotool("keydown 50 keydown 62 keyup 50 key 21 keyup 62 key 54");
        desktop.xdotool("key F1 66 27 45 66");
    });
    assert!(game.read("saves/ladder.save").contains("%C4%8D%EA%B0%80"), "č and 가");
    let recording = game.read("run.replay");
    assert!(recording.find("up LeftShift").unwrap() < recording.find("up RightShift").unwrap());
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool, wmctrl and ImageMagick"]
fn a_game_pauses_behind_another_window_and_runs_no_frames_while_minimised() {
    let (desktop, game, other) = (Desktop::new(), Binary::new("tetris"), Binary::new("worm"));
    let run = recorded(&desktop, &game, "Tetris", "--play", |window| {
        let _other = desktop.start(other.command(""));
        desktop.focused("Worm");
        desktop.focused("Tetris");
        // In play, this would drop a piece. In the pause menu it resumes.
        desktop.tap("space");
        desktop.xdotool(&format!("sleep 0.2 windowminimize --sync {window} sleep 2"));
        desktop.focused("Tetris");
    });
    assert_eq!(run.get("pieces"), "0");
    let recording = game.read("run.replay");
    let last = |event| {
        recording.lines().rev().find_map(|line| line.strip_suffix(event)?.parse::<u32>().ok())
    };
    // Two seconds would be 120 frames of play, or 8 of a pause.
    assert!(last(" focus").unwrap() - last(" blur").unwrap() < 8, "{recording}");
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs Xvfb, openbox, xdotool, wmctrl and ImageMagick"]
fn a_dropped_level_file_and_a_dropped_picture_open() {
    use crate::support::{MAGENTA, drag::drop_file};
    let (desktop, game) = (Desktop::new(), Binary::new("sokoban"));
    game.write("my room.txt", ROOM);
    let run = recorded(&desktop, &game, "Sokoban", "", |window| {
        let title = desktop.picture(window);
        drop_file(&desktop, window, &game.path("my room.txt"));
        desktop.changed(window, &title);
        desktop.tap_and_see(window, "Right");
        std::fs::remove_file(game.path("my room.txt")).unwrap();
    });
    assert_eq!((run.get("solved"), run.get("moves")), ("yes", "1"));

    let game = Binary::new("slide-puzzle");
    game.write_picture("mine.png", MAGENTA);
    recorded(&desktop, &game, "Slide Puzzle", "", |window| {
        drop_file(&desktop, window, &game.path("mine.png"));
        desktop.wait_for_color(window, MAGENTA);
    });
}

#[test]
#[ignore = "needs ALSA, Xvfb, openbox, xdotool, wmctrl and ImageMagick"]
fn alsas_null_device_is_fed_no_faster_than_a_real_one() {
    let (desktop, game) = (Desktop::new(), Binary::new("sokoban"));
    game.write(".asoundrc", "pcm.!default { type file; slave.pcm null; file \"heard.raw\" }\n");
    let (mut command, began) = (game.command(""), std::time::Instant::now());
    command.env("HOME", game.path(""));
    let running = desktop.start(command);
    let seconds_heard =
        || game.path("heard.raw").metadata().map_or(0, |it| it.len()) as f64 / (4.0 * 44_100.0);
    wait_until("two seconds of sound", || seconds_heard() > 2.0);
    drop(running);
    assert!(seconds_heard() < 1.5 * began.elapsed().as_secs_f64());
}
