//! Tests what the framework promises for every game, through the real binaries.

use crate::support::{Binary, Run};

const GAMES: [&str; 9] = [
    "arcade",
    "asteroids",
    "bomber",
    "circles",
    "ladder",
    "slide-puzzle",
    "sokoban",
    "tetris",
    "worm",
];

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

/// The sets that this CPU supports. The library is not asked, so a missing set fails the test.
fn kernel_sets() -> Vec<&'static str> {
    let mut sets = vec!["plain", "scalar"];
    #[cfg(target_arch = "x86_64")]
    {
        sets.push("sse2");
        sets.extend(is_x86_feature_detected!("avx2").then_some("avx2"));
        let has_avx512 =
            is_x86_feature_detected!("avx512bw") && is_x86_feature_detected!("avx512vl");
        sets.extend(has_avx512.then_some("avx512"));
    }
    sets.extend(cfg!(target_arch = "aarch64").then_some("neon"));
    sets
}

fn assert_same_last_frame(sets: &[&str], arguments: &[&str]) {
    let check = |name: &str| {
        let hash_on = |set: &str| {
            let (game, options) = (Binary::new(name), ["--demo", "--headless", "--report"]);
            let run =
                Run::of(game.command(&[arguments, &options].concat()).env("GAMELIB_SIMD", set));
            assert_eq!(run.get("simd"), set);
            run.get("frame-hash").to_string()
        };
        let hashes = Vec::from_iter(sets.iter().copied().map(hash_on));
        assert!(hashes.iter().all(|hash| *hash == hashes[0]), "{name}: {hashes:?}");
    };
    std::thread::scope(|scope| {
        GAMES.into_iter().for_each(|name| drop(scope.spawn(move || check(name))))
    });
}

#[test]
fn an_unknown_kernel_set_is_refused_with_the_choices() {
    let run = Run::of(Binary::new("tetris").command(&["--headless"]).env("GAMELIB_SIMD", "mmx"));
    assert!(run.status == Some(1) && run.stderr.contains("`mmx`"), "{run:?}");
    assert!(kernel_sets().iter().all(|set| run.stderr.contains(set)), "{run:?}");
}

#[test]
fn every_kernel_set_draws_the_same_frame() {
    assert_same_last_frame(&kernel_sets(), &["--frames", "100"]);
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

#[test]
fn every_game_prints_the_notices_of_its_font_and_crates() {
    for name in GAMES {
        let run = Binary::new(name).run(&["--licenses"]);
        let has = |text| run.stdout.contains(text);
        assert!(run.status == Some(0) && has("SIL OPEN FONT LICENSE") && has("minifb"), "{name}");
    }
}

#[test]
fn leaving_out_draws_changes_neither_the_game_nor_its_sound() {
    for name in GAMES {
        let game = Binary::new(name);
        let [all, few] = ["1", "97"].map(|every| {
            let options = ["--demo", "--frames", "900", "--wav", "run.wav", "--draw-every", every];
            (game.headless(&options).stdout, std::fs::read(game.path("run.wav")).unwrap())
        });
        assert_eq!(all.0, few.0, "{name}");
        assert!(all.1 == few.1, "{name}");
    }
}
