//! Tests what the framework promises for every game, through the real binaries.

use crate::support::{Binary, GAMES, Run, assert_golden};

#[test]
fn help_has_examples_and_a_wrong_option_exits_2() {
    for name in GAMES {
        let game = Binary::new(name);
        let (help, examples) = (game.run("--help"), format!("Examples:\n  {name}"));
        assert!(help.status == Some(0) && help.stdout.contains(&examples), "{help:?}");
        let version = env!("CARGO_PKG_VERSION");
        assert_eq!(game.run("--version").stdout, format!("{name} {version}\n"));
        for wrong in ["--nonsense", "--headless --frames many", "--headless --trace-pixel 9999,0"] {
            assert_eq!(game.run(wrong).status, Some(2), "{name} {wrong:?}");
        }
    }
}

#[test]
#[cfg(target_os = "linux")]
fn without_a_display_a_game_says_how_to_run_headless() {
    for name in &GAMES[1..] {
        Binary::new(name).run("").assert_ends(1, "--headless --screenshot");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn without_a_display_the_arcade_writes_a_contact_sheet() {
    let arcade = Binary::new("arcade");
    let run = arcade.run("");
    run.assert_ends(0, "no display");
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

#[test]
fn an_unknown_kernel_set_is_refused_with_the_choices() {
    let run = Run::of(Binary::new("tetris").command("--headless").env("GAMELIB_SIMD", "mmx"));
    run.assert_ends(1, "`mmx`");
    assert!(kernel_sets().iter().all(|set| run.stderr.contains(set)), "{run:?}");
}

#[test]
fn every_kernel_set_draws_the_same_frame() {
    let check = |name: &str| {
        let game = Binary::new(name);
        let hashes = Vec::from_iter(kernel_sets().into_iter().map(|set| {
            let mut demo = game.command("--demo --frames 100 --draw-every 25 --headless --report");
            let run = Run::of(demo.env("GAMELIB_SIMD", set));
            assert_eq!(run.get("simd"), set);
            run.get("frame-hash").to_string()
        }));
        assert!(hashes.iter().all(|hash| *hash == hashes[0]), "{name}: {hashes:?}");
    };
    std::thread::scope(|scope| {
        for name in GAMES {
            scope.spawn(move || check(name));
        }
    });
}

#[test]
fn the_demos_match_their_golden_frames() {
    let golden =
        |game, name| assert_golden(name, &Binary::new(game).screenshot("--demo --frames 300"));
    golden("asteroids", "asteroids");
    #[cfg(feature = "unifont")]
    golden("ladder", "ladder-demo");
    golden("slide-puzzle", "slide-puzzle-demo");
    golden("sokoban", "sokoban");
    golden("tetris", "tetris");
}

#[test]
fn an_unknown_mode_is_a_usage_error_that_names_the_modes() {
    for name in ["asteroids", "tetris"] {
        let run = Binary::new(name).run("--headless --mode zen");
        run.assert_ends(2, "zen");
        run.assert_ends(2, "classic");
    }
}

#[test]
fn a_recording_plays_back_to_the_same_frame_and_the_same_sound() {
    for name in GAMES {
        let game = Binary::new(name);
        let first = game.headless("--demo --frames 150 --record run.replay --wav first.wav");
        let again = game.headless("--replay run.replay --wav again.wav");
        assert_eq!(first.stdout, again.stdout);
        let [first, again] = ["first.wav", "again.wav"].map(|file| game.bytes(file));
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
        let trace =
            game.run("--demo --headless --frames 120 --screenshot last.png --trace-pixel 400,300");
        // The indented lines are the details of a 3D triangle.
        let calls = trace.stdout.lines().filter(|line| !line.starts_with(' '));
        let trace = String::from_iter(calls.map(|line| line.replace('\\', "/") + "\n"));
        let shown = game.picture("last.png").pixel((400, 300)).unwrap();
        assert!(trace.ends_with(&format!("{:06X}\n", shown.0 & 0xFF_FFFF)), "{name}: {trace}");
        let source = format!("games/src/{}/", name.replace('-', "_"));
        assert!(trace.lines().all(|line| line.starts_with(&source)), "{name}: {trace}");
    }
}

#[test]
fn every_game_prints_the_notices_of_its_font_and_crates() {
    for name in GAMES {
        let run = Binary::new(name).run("--licenses");
        let has = |text| run.stdout.contains(text);
        assert!(run.status == Some(0) && has("SIL OPEN FONT LICENSE") && has("minifb"), "{name}");
    }
}

#[test]
fn leaving_out_draws_changes_neither_the_game_nor_its_sound() {
    for name in GAMES {
        let game = Binary::new(name);
        let [all, few] = ["1", "97"].map(|every| {
            let options = format!("--demo --frames 900 --wav run.wav --draw-every {every}");
            (game.headless(&options).stdout, game.bytes("run.wav"))
        });
        assert_eq!(all.0, few.0, "{name}");
        assert!(all.1 == few.1, "{name}");
    }
}
