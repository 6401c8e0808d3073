//! Runs every game through the same checks of pause, resume, ending, double press and cancelled
//! touch.

use crate::support::Binary;

struct Game {
    name: &'static str,
    /// The options that start the play at once.
    play: &'static str,
    /// A key that changes the picture for as long as it is held.
    held_key: &'static str,
    /// The lines of a replay that decide the game, and a frame after that but before the ending.
    decided: (fn() -> String, u32),
    /// The keys that choose a new game at the ending.
    again: &'static [&'static str],
}

fn taps(key: &str, frames: impl Iterator<Item = u32>) -> String {
    frames.map(|frame| format!("{frame} tap {key}\n")).collect()
}

const fn game(name: &'static str, held_key: &'static str, decided: (fn() -> String, u32)) -> Game {
    Game { name, play: "--play", held_key, decided, again: &["Enter"] }
}

const GAMES: [Game; 9] = [
    game("asteroids", "Left", (|| "saved gamelib-unfinished 1,20,1,1,9000\n1 tap P\n".into(), 30)),
    game("circles", "Left", (|| format!("saved gamelib-unfinished {SIX_POCKETED}\n1 tap P\n"), 5)),
    game(
        "slide-puzzle",
        "Space",
        (|| "saved unfinished 7%209%201%202%203%204%205%206%207%200%208\n1 tap Right\n".into(), 30),
    ),
    game("sokoban", "Right", (|| taps("Right", 1..4), 30)),
    game("tetris", "Down", (|| taps("Space", 1..30), 40)),
    game("worm", "Left", (String::new, 260)),
    Game {
        play: "--battle 4",
        ..game(
            "bomber",
            "D",
            (|| ["Space", "Enter", "Y"].map(|key| taps(key, [100, 600].into_iter())).concat(), 850),
        )
    },
    Game { play: "--players 2", ..game("duel", "D", (|| "1 down K\n".into(), 2800)) },
    Game {
        play: "--players a,b,c,d,e",
        again: &["Right", "Enter", "Down", "Enter"],
        ..game("ladder", "Right", (|| "1 tap A\n".into(), 0))
    },
];
const SIX_POCKETED: &str = "0,9,0,1,0,0,2,0,0,3,0,0,4,0,0,5,0,0,6,0,0";

impl Game {
    /// The report, including the hash of the last picture.
    fn report(&self, arguments: &str, events: &str) -> String {
        Binary::new(self.name).replay(&format!("{arguments} --draw-every 9999"), events).stdout
    }

    /// The report without the lines about the frames.
    fn state(&self, arguments: &str, events: &str) -> String {
        self.report(arguments, events).lines().filter(|line| !line.starts_with("frame")).collect()
    }
}

#[test]
fn escape_p_start_and_a_lost_focus_stop_every_game() {
    for game in &GAMES {
        let after = |lines: &str| game.report(game.play, &format!("{lines}\n160 end"));
        let paused = after("100 tap Escape");
        assert_ne!(paused, after(""), "{}", game.name);
        for pause in ["tap P", "tap Pad0.Start", "blur\n101 focus"] {
            let keys = "110 down Right\n110 down D\n130 up Right\n130 up D";
            assert_eq!(after(&format!("100 {pause}\n{keys}")), paused, "{}: {pause}", game.name);
        }
    }
}

#[test]
fn p_pauses_in_a_replay_of_version_2_too() {
    for game in &GAMES {
        let after = |key| {
            Binary::new(game.name)
                .replay_of_version(2, game.play, &format!("2 tap {key}\n5 end"))
                .stdout
        };
        assert_eq!(after("P"), after("Escape"), "{}", game.name);
    }
}

#[test]
fn a_key_that_is_held_through_a_pause_still_counts() {
    for game in &GAMES {
        let key = game.held_key;
        for resume in ["Escape", "P", "Enter"] {
            let after = |line: &str| {
                let events =
                    format!("100 down {key}\n101 tap P\n{line}\n105 tap {resume}\n150 end");
                game.report(game.play, &events)
            };
            assert_ne!(after(""), after(&format!("103 up {key}")), "{}: {resume}", game.name);
        }
    }
}

#[test]
fn the_second_half_of_a_double_press_does_nothing_on_the_next_screen() {
    for game in &GAMES {
        for key in ["Space", "Enter", "Pad0.A"] {
            for (arguments, menu) in [("", ""), (game.play, "100 tap P\n")] {
                let after = |second: &str| {
                    game.report(arguments, &format!("{menu}102 tap {key}\n{second}\n130 end"))
                };
                assert_eq!(
                    after(&format!("112 tap {key}")),
                    after(""),
                    "{} {arguments}: {key}",
                    game.name
                );
            }
        }
    }
}

#[test]
fn an_ending_survives_a_player_who_is_still_pressing_and_then_starts_a_new_game() {
    for game in &GAMES {
        let (decided, from) = (game.decided.0(), game.decided.1);
        let state =
            |lines: &str| game.state(game.play, &format!("{decided}{lines}\n{} end", from + 800));
        let ended = state("");
        for key in ["Space", "Enter"] {
            let first = if game.name == "ladder" { 300 } else { from };
            let pressing = taps(key, (first..from + 800).step_by(8));
            assert_eq!(state(&pressing), ended, "{}: {key}", game.name);
        }
        let again = game
            .again
            .iter()
            .zip(0..)
            .map(|(key, n)| format!("{} tap {key}\n", from + 700 + 20 * n));
        assert_ne!(state(&String::from_iter(again)), ended, "{}", game.name);
    }
}

#[test]
fn a_cancelled_touch_does_nothing_in_a_menu_or_in_play() {
    for game in &GAMES {
        for arguments in ["", game.play] {
            let after = |end: &str| {
                let touch = |n| {
                    format!("{n} touch {0} {1}\n{n} {end} {0} {1}\n", 20 + n % 7 * 70, 10 + n * 4)
                };
                let touches = String::from_iter((1..150).filter(|_| !end.is_empty()).map(touch));
                game.state(arguments, &format!("0 using touch\n0 screen 487 630\n{touches}220 end"))
            };
            assert_eq!(after("cancel"), after(""), "{} {arguments}", game.name);
        }
    }
}

#[test]
fn a_double_escape_closes_only_the_screen_on_top() {
    for game in &GAMES {
        // The second last choice of the title is "Controls".
        let controls = "1 tap Up\n2 tap Up\n3 tap Enter\n60 tap Escape\n";
        let after = |second| game.report("", &format!("{controls}{second}\n90 end"));
        assert_eq!(after("68 tap Escape"), after(""), "{}", game.name);
    }
    let question = "5 tap Escape\n6 tap Down\n7 tap Enter\n60 tap Escape\n";
    let after = |second| GAMES[4].report("--play", &format!("{question}{second}\n90 end"));
    assert_eq!(after("68 tap Escape"), after(""));
}
