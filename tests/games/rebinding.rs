//! The screen that changes a game's keys.

use crate::support::Binary;

/// One tap in every 20 frames.
fn taps(keys: &str) -> String {
    keys.split(' ').zip(0..).map(|(key, n)| format!("{} tap {key}\n", 20 * n + 1)).collect()
}

/// From Tetris's title to the row "Drop" of the screen "Controls".
const TO_DROP: &str = "Down Down Enter Down Down Down Down Down Enter";
const TO_PLAY: &str = "Escape Up Up Enter";

fn pieces(keys: &str) -> String {
    Binary::new("tetris").replay("--draw-every 9999", &taps(keys)).get("pieces").into()
}

#[test]
fn a_new_key_replaces_the_old_key_but_not_the_gamepads_button() {
    for (key, dropped) in [("Q", "1"), ("Space", "0"), ("Pad0.A", "1")] {
        assert_eq!(pieces(&format!("{TO_DROP} Q {TO_PLAY} {key}")), dropped, "{key}");
    }
}

#[test]
fn an_action_whose_only_key_is_taken_gets_the_free_key() {
    // Space now moves the piece to the left, and Left drops it.
    assert_eq!(pieces(&format!("{TO_DROP} Left {TO_PLAY} Space Space Left")), "1");
}

#[test]
fn the_pause_keys_cannot_be_taken_and_a_reset_brings_the_usual_keys_back() {
    assert_eq!(pieces(&format!("{TO_DROP} P Escape {TO_PLAY} Space")), "1");
    assert_eq!(pieces(&format!("{TO_DROP} Q Down Down Enter Down Enter {TO_PLAY} Space")), "1");
}

#[test]
fn a_recording_carries_the_changed_keys_to_a_computer_that_has_other_keys() {
    let game = Binary::new("tetris");
    let run =
        game.replay("--play --record run.replay", "saved gamelib-keys 0%20Q%20Q%20Drop\n1 tap Q");
    assert_eq!(run.get("pieces"), "1");
    game.assert_recording_ends_like(&run);
}

#[test]
fn on_another_layout_the_action_that_loses_its_letter_gets_the_free_key() {
    // The key in the position of Q is labelled A. "Choose left" takes it from "Reveal all".
    let events = taps("Escape Up Enter Enter") + "90 down Q\n90 letter 61\n91 up Q\n";
    let events = events + "110 tap Escape\n130 tap Escape\n150 tap Left\n900 end";
    let run = Binary::new("ladder").replay("--play --draw-every 9999", &events);
    assert_eq!(run.get("revealed"), "4");
}
