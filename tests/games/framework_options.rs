//! The framework's options, tried on one game.

use std::time::Duration;

use gamelib::Image;
use image::AnimationDecoder;

use crate::support::{Binary, MAGENTA, Run};

#[test]
fn the_frame_hash_is_fnv1a_of_the_screenshot() {
    let game = Binary::new("worm");
    let run = game.headless("--frames 3 --screenshot last.png");
    let rgb = image::open(game.path("last.png")).unwrap().into_rgb8();
    let hash = rgb.iter().fold(14_695_981_039_346_656_037_u64, |hash, &byte| {
        (hash ^ u64::from(byte)).wrapping_mul(1_099_511_628_211)
    });
    assert_eq!(run.get("frame-hash"), format!("{hash:016x}"));
}

#[test]
fn a_run_ends_with_its_replay_or_at_frames_whichever_is_first() {
    let game = Binary::new("worm");
    assert_eq!(game.replay("--frames 9", "5 end").get("frames"), "5");
    assert_eq!(game.replay("--frames 2", "5 end").get("frames"), "2");
}

#[test]
fn the_command_lines_seed_wins_over_the_replays() {
    let game = Binary::new("slide-puzzle");
    let tiles = |arguments, replay| game.replay(arguments, replay).get("tiles").to_string();
    let of_seed_5 = tiles("--play", "seed 5\n1 end");
    assert_eq!(tiles("--play --seed 5", "seed 6\n1 end"), of_seed_5);
    assert_ne!(tiles("--play", "seed 6\n1 end"), of_seed_5);
}

#[test]
fn a_recording_holds_the_options_and_the_level_file() {
    let game = Binary::new("sokoban");
    game.write("my level.txt", "######\n#@ $.#\n######\n");
    let first = game.replay("'my level.txt' --play --record run.replay", "1 tap Right\n40 end");
    std::fs::remove_file(game.path("my level.txt")).unwrap();
    assert_eq!(first.get("moves"), "1");
    game.assert_recording_ends_like(&first);
}

#[test]
fn a_replay_cannot_name_a_file_to_write_or_be_another_games() {
    let game = Binary::new("worm");
    game.write("sly.replay", "gamelib-replay 3\noption screenshot owned.png\n1 end");
    game.run("--headless --replay sly.replay").assert_ends(1, "cannot set `screenshot`");
    game.write("other.replay", "gamelib-replay 3\ngame tetris\n1 end");
    game.run("--headless --replay other.replay").assert_ends(1, "recorded with tetris");
}

#[test]
fn an_output_that_cannot_be_written_is_refused_before_the_run() {
    let game = Binary::new("worm");
    game.run("--headless --frames 4000000000 --record nowhere/run.replay")
        .assert_ends(1, "no folder nowhere");
    game.write("run.replay", "gamelib-replay 3\n1 end");
    game.run("--headless --replay run.replay --gif ./run.replay").assert_ends(2, "would overwrite");
    assert_eq!(std::fs::read_dir(game.path("")).unwrap().count(), 1);
}

#[test]
fn a_gif_lasts_as_long_as_the_run_and_ends_on_its_last_frame() {
    let game = Binary::new("worm");
    let last = game.screenshot("--play --frames 60 --gif run.gif");
    let file = std::io::Cursor::new(game.bytes("run.gif"));
    let decoder = image::codecs::gif::GifDecoder::new(file).unwrap();
    let frames = decoder.into_frames().collect_frames().unwrap();
    let length: Duration = frames.iter().map(|frame| Duration::from(frame.delay())).sum();
    assert!(frames.len() > 5, "{} frames", frames.len());
    assert!((1000..1040).contains(&length.as_millis()), "{length:?}");
    let exact = last.pixels().iter().flat_map(|pixel| pixel.rotate_left(8).to_be_bytes());
    let channels = exact.zip(frames.last().unwrap().buffer().iter());
    let error: usize = channels.map(|(a, &b)| usize::from(a.abs_diff(b))).sum();
    let mean_error = error / 3 / last.pixels().len();
    assert!(mean_error < 2, "a mean error of {mean_error}");
}

#[test]
fn a_picture_in_the_assets_folder_replaces_the_embedded_one() {
    let game = Binary::new("arcade");
    game.write("GAMES.PNG", Image::from_fn(3, 3, |_, _| MAGENTA).to_png().unwrap());
    assert!(game.screenshot("--frames 1 --assets .").pixels().contains(&MAGENTA.0));
    let told = game.headless("--frames 1 --assets .").stderr;
    assert!(told.contains("GAMES.PNG: it is 3×3, so it is scaled"), "{told}");
    let moved = game.replay("", "option assets gone\n1 end");
    assert!(moved.stderr.contains("the built-in pictures are used"), "{moved:?}");
    game.run("--headless --assets missing").assert_ends(1, "missing: --assets needs a folder");
}

#[test]
fn a_closed_pipe_is_not_an_error() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let game = Binary::new("worm");
    let run = Run::of(game.command("--headless --frames 1 --report").stdout(writer));
    assert_eq!((run.status, run.stderr.as_str()), (Some(0), ""));
}

#[test]
fn a_recording_holds_no_folders_and_only_the_saves_that_were_read() {
    let game = Binary::new("slide-puzzle");
    game.write("private/me.png", Image::new(4, 4).to_png().unwrap());
    let options = "--image private/me.png --assets private --record run.replay";
    let first = game.replay(options, "saved numbers true\nsaved secret 1\n5 tap Enter\n20 end");
    let recording = game.read("run.replay");
    assert!(recording.contains("option image me.png\nsaved numbers true\nfile"), "{recording}");
    assert!(!recording.contains("private") && !recording.contains("secret"), "{recording}");
    game.assert_recording_ends_like(&first);
}
