//! The inspector's options, and going back in time in a real window.

use crate::support::Binary;
use crate::support::desktop::{Desktop, wait_until};
use gamelib::{Image, Rect};

#[test]
fn inspect_at_names_what_it_lacks() {
    let game = Binary::new("worm");
    for (arguments, message) in [
        ("--inspect-at 5", "needs --replay FILE or --demo"),
        ("--inspect-at 5 --demo --headless", "needs a window"),
        ("--inspect-at 5 --demo --frames 5", "the run has 5 frames"),
        ("--inspect-at -1 --demo", "cannot be `-1`"),
    ] {
        game.run(arguments).assert_ends(2, message);
    }
}

#[test]
fn keeping_a_history_changes_no_game() {
    for name in ["asteroids", "circles", "sokoban", "tetris"] {
        let report = |seconds| {
            Binary::new(name).headless(&format!("--demo --frames 120 --history {seconds}")).stdout
        };
        assert_eq!(report("0"), report("1"));
    }
}

#[test]
fn on_a_phone_a_pixel_of_a_scaled_world_is_credited_to_the_game() {
    for name in ["asteroids", "circles", "worm"] {
        let run =
            Binary::new(name).replay("--play --trace-pixel 240,330", "0 screen 487 620\n9 end");
        let writes = Vec::from_iter(run.stdout.lines().filter(|line| line.contains(" → ")));
        assert!(writes.len() >= 2, "{}", run.stdout);
        assert!(writes.iter().all(|line| line.contains(name)), "{}", run.stdout);
    }
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool, wmctrl and ImageMagick"]
fn it_opens_on_a_replays_last_frame_and_shows_earlier_ones_as_they_were() {
    let (desktop, game) = (Desktop::new(), Binary::new("sokoban"));
    let frame = |number: u32| game.screenshot(&format!("--demo --frames {}", number + 1));
    let running =
        desktop.start(game.command("--demo --frames 401 --inspect-at 400 --scale 2 --report"));
    let window = desktop.focused("Sokoban");
    // At this size the picture is shown at 1×, in the middle of what the panels leave.
    let (board, corner) = (Rect::new(200, 70, 560, 240), (308, 232));
    let wait_until_shown = |expected: &Image| {
        let shown = || desktop.picture(&window).cropped(board.moved(corner));
        wait_until("the frame", || shown() == expected.cropped(board));
    };
    let (last, earlier) = (frame(400), frame(370));
    assert!(last.cropped(board) != earlier.cropped(board));
    wait_until_shown(&last);
    desktop.xdotool("keydown shift sleep 0.1");
    desktop.tap("comma comma comma");
    wait_until_shown(&earlier);
    desktop.xdotool("keyup shift");
    desktop.tap("F12");
    assert_eq!(running.finish().stdout, game.headless("--demo --frames 401").stdout);
}
