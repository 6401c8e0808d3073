//! What the framework promises of every game, through the real binaries.

use crate::support::{Binary, Run};

const GAMES: [&str; 8] =
    ["arcade", "asteroids", "circles", "ladder", "slide-puzzle", "sokoban", "tetris", "worm"];

#[test]
fn help_has_examples_and_a_wrong_option_exits_2() {
    for name in GAMES {
        let game = Binary::new(name);
        let help = game.run(&["--help"]);
        assert!(
            help.status == Some(0) && help.stdout.contains(&format!("Examples:\n  {name}")),
            "{help:?}"
        );
        assert_eq!(
            game.run(&["--version"]).stdout,
            format!("{name} {}\n", env!("CARGO_PKG_VERSION"))
        );
        for wrong in [
            &["--nonsense"][..],
            &["--headless", "--frames", "many"],
            &["--headless", "--trace-pixel", "9999,0"],
        ] {
            assert_eq!(game.run(wrong).status, Some(2), "{name} {wrong:?}");
        }
    }
}

#[test]
#[cfg(target_os = "linux")]
fn without_a_display_a_game_says_how_to_run_headless() {
    for name in &GAMES[1..] {
        let run = Binary::new(name).run(&[]);
        assert!(run.status == Some(1) && run.stderr.contains("--headless --screenshot"), "{run:?}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn without_a_display_the_arcade_writes_a_contact_sheet() {
    let arcade = Binary::new("arcade");
    let run = arcade.run(&[]);
    assert!(run.status == Some(0) && run.stderr.contains("no display"), "{run:?}");
    assert!(run.stdout.starts_with(arcade.path("").to_str().unwrap()));
    assert!(gamelib::Image::load(run.stdout.trim_end()).unwrap().width() > 1000);
}

/// The hashes of a demo on each kernel set that this CPU has; it must refuse the others by name.
fn hashes_on_every_kernel_set(name: &str, arguments: &[&str]) -> Vec<String> {
    let game = Binary::new(name);
    let hash = |simd: &str| {
        let mut command =
            game.command(&[arguments, &["--demo", "--headless", "--report"]].concat());
        let run = Run::of(command.env("GAMELIB_SIMD", simd));
        if run.status == Some(1) && run.stderr.contains("but this CPU runs only scalar") {
            return None;
        }
        assert_eq!(run.get("simd"), simd);
        Some(run.get("frame-hash").to_string())
    };
    ["scalar", "sse2", "avx2", "avx512", "neon"].into_iter().filter_map(hash).collect()
}

#[test]
fn every_kernel_set_draws_the_same_frame() {
    for name in GAMES {
        let hashes = hashes_on_every_kernel_set(name, &["--frames", "100"]);
        assert!(
            (1..5).contains(&hashes.len()) && hashes.iter().all(|hash| *hash == hashes[0]),
            "{name}: {hashes:?}"
        );
    }
}

#[test]
#[ignore = "needs a few minutes"]
fn every_kernel_set_ends_each_demo_on_the_same_frame() {
    for name in GAMES {
        let hashes = hashes_on_every_kernel_set(name, &[]);
        assert!(
            hashes.len() > 1 && hashes.iter().all(|hash| *hash == hashes[0]),
            "{name}: {hashes:?}"
        );
    }
}

#[test]
fn a_recording_plays_back_to_the_same_frame_and_the_same_sound() {
    for name in GAMES {
        let game = Binary::new(name);
        let first = game.headless(&[
            "--demo",
            "--frames",
            "150",
            "--record",
            "run.replay",
            "--wav",
            "first.wav",
        ]);
        let again = game.headless(&["--replay", "run.replay", "--wav", "again.wav"]);
        assert_eq!(first.stdout, again.stdout);
        let [first, again] =
            ["first.wav", "again.wav"].map(|file| std::fs::read(game.path(file)).unwrap());
        // A 44-byte header, and 735 samples a frame of two 16-bit channels.
        assert_eq!(first.len(), 44 + 150 * 735 * 4);
        assert!(first == again && first[44..].iter().any(|&byte| byte != 0), "{name}");
        assert!(!game.path("saves").exists());
    }
}

#[test]
fn a_traced_pixel_ends_on_the_screenshots_colour_and_names_the_games_lines() {
    for name in GAMES {
        let game = Binary::new(name);
        let arguments = [
            "--demo",
            "--headless",
            "--frames",
            "120",
            "--screenshot",
            "last.png",
            "--trace-pixel",
            "400,300",
        ];
        let trace = game.run(&arguments).stdout.replace('\\', "/");
        let shown = gamelib::Image::load(game.path("last.png")).unwrap().pixel((400, 300)).unwrap();
        assert!(trace.ends_with(&format!("{:06X}\n", shown.0 & 0xFF_FFFF)), "{name}: {trace}");
        let source = format!("games/src/{}/", name.replace('-', "_"));
        assert!(trace.lines().all(|line| line.starts_with(&source)), "{name}: {trace}");
    }
}
