//! The captured mouse in a real window. The example `mouse_look` asks for it in every frame.

use crate::support::Binary;
use crate::support::desktop::{Desktop, wait_until};

#[test]
#[ignore = "needs the examples, Xvfb, openbox, xdotool, wmctrl and ImageMagick"]
fn the_mouse_turns_without_end_and_escape_a_lost_focus_and_the_inspector_free_it() {
    let (desktop, game) = (Desktop::new(), Binary::new("examples/mouse_look"));
    let running = desktop.start(game.command("--scale 1 --report --record run.replay"));
    let window = desktop.focused("mouse-look");
    let pointer = || desktop.ask("xdotool getmouselocation").unwrap();
    // A captured pointer is in the centre of the window, wherever it was put.
    desktop.xdotool("sleep 0.3");
    let center = pointer();
    let move_and_return = |commands: &str| {
        desktop.xdotool(commands);
        wait_until("the pointer to return", || pointer() == center);
    };
    // The pause lets the game free the mouse first, so that the move does not turn the camera.
    let assert_free = || {
        desktop.xdotool("sleep 0.5 mousemove 5 5 sleep 0.1");
        assert!(pointer().starts_with("x:5 y:5 "));
    };
    let click = format!("mousemove --window {window} 30 40 click 1");

    // Together, these moves are longer than the window is wide.
    for _ in 0..5 {
        move_and_return("mousemove_relative -- 200 -10");
    }
    desktop.xdotool("click 1 key Escape");
    assert_free();
    move_and_return(&click);

    let worm = Binary::new("worm");
    let other = desktop.start(worm.command(""));
    desktop.focused("Worm");
    assert_free();
    drop(other);
    desktop.focused("mouse-look");
    assert_free();
    move_and_return(&click);
    desktop.tap_and_see(&window, "F12");
    assert_free();
    desktop.close(&window);

    let run = running.finish();
    assert_eq!((run.get("direction"), run.get("shots")), ("100.0 -5.0", "1"));
    game.assert_recording_ends_like(&run);
}
