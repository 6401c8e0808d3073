//! Runs the `model-viewer` program.

use std::path::Path;
use std::process::Command;

use gamelib::{Color, Image};
use percent_encoding::{NON_ALPHANUMERIC, percent_encode};
use tempfile::TempDir;

const CAT: &[u8] = include_bytes!("../assets/cat.glb");
const SQUARE: &str = "v -1 -1 0\nv 1 -1 0\nv 1 1 0\nv -1 1 0\nf 1 2 3 4\n";
const UNLIT: &str = "--unlit --background FF00FF --frames 1";

/// An empty folder in which the viewer runs.
struct Folder(TempDir);

struct Run {
    status: Option<i32>,
    report: String,
    stderr: String,
    picture: Option<Image>,
}

impl Folder {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        std::fs::write(self.0.path().join(name), contents).unwrap();
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_model-viewer"));
        command.args(["--headless", "--report", "--screenshot", "got.png"]);
        command.args(arguments.split_whitespace()).current_dir(self.0.path());
        command
    }

    fn finish(&self, command: &mut Command) -> Run {
        let output = command.output().unwrap();
        let [report, stderr] =
            [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
        let picture = Image::load(self.0.path().join("got.png")).ok();
        Run { status: output.status.code(), report, stderr, picture }
    }

    fn run(&self, arguments: &str) -> Run {
        self.finish(&mut self.command(arguments))
    }

    /// Plays the lines of a replay for 60 frames.
    fn replay(&self, arguments: &str, events: &str) -> Run {
        self.write("test.replay", format!("gamelib-replay 3\n{events}\n60 end\n"));
        self.run(&format!("{arguments} --replay test.replay --draw-every 1000"))
    }
}

impl Run {
    #[track_caller]
    fn get(&self, key: &str) -> &str {
        let value = self.report.lines().find_map(|line| line.strip_prefix(key)?.strip_prefix(": "));
        value.unwrap_or_else(|| panic!("the report has no {key}: {}", self.stderr))
    }

    #[track_caller]
    fn point(&self, key: &str) -> Vec<f32> {
        self.get(key).split(',').map(|number| number.parse().unwrap()).collect()
    }

    #[track_caller]
    fn picture(&self) -> &Image {
        assert_eq!(self.status, Some(0), "{}", self.stderr);
        self.picture.as_ref().unwrap()
    }

    /// Returns the first and last column, and the first and last row, that are not magenta.
    fn drawn_area(&self) -> [usize; 4] {
        let (pixels, width) = (self.picture().pixels(), self.picture().width());
        let drawn = (0..pixels.len()).filter(|&index| Color(pixels[index]) != Color::MAGENTA);
        let (columns, rows) = (drawn.clone().map(|it| it % width), drawn.map(|it| it / width));
        [columns.clone().min(), columns.max(), rows.clone().min(), rows.max()].map(Option::unwrap)
    }
}

fn drop_line(frame: u32, name: &str, bytes: impl AsRef<[u8]>) -> String {
    format!("{frame} drop {name} {}\n", percent_encode(bytes.as_ref(), NON_ALPHANUMERIC))
}

/// The README in the folder of the models gives the command and the limits.
#[test]
#[ignore = "needs GAMELIB_TESTDATA"]
fn every_public_model_looks_as_it_does_in_blender() {
    let models = Path::new(&std::env::var_os("GAMELIB_TESTDATA").unwrap()).join("models");
    let manifest = std::fs::read_to_string(models.join("MANIFEST.tsv")).unwrap();
    let (folder, mut failures) = (Folder::new(), Vec::new());
    assert!(manifest.lines().count() > 1);
    for row in manifest.lines().skip(1) {
        let columns = Vec::from_iter(row.split('\t'));
        let [file, animation, time, eye, target, compare, expected, ..] = columns[..] else {
            panic!("this row is too short: {row}");
        };
        let camera = format!("--eye {eye} --target {target} --fov 45 --size 256x256");
        let mut command = folder.command(&format!("{camera} {UNLIT}"));
        if animation != "-" {
            command.args(["--animation", animation, "--time", time]);
        }
        let run = folder.finish(command.arg(models.join(file)));
        let blender = Image::load(models.join(expected)).unwrap();
        assert_eq!(run.picture().bounds(), blender.bounds());

        let (mut touched, mut covered, mut wrong, mut difference) = (0, 0, 0, 0);
        for (&ours, &theirs) in run.picture().pixels().iter().zip(blender.pixels()) {
            let (ours, theirs) = (Color(ours), Color(theirs));
            touched += u32::from(theirs.alpha() > 0);
            wrong += u32::from(theirs.alpha() == if ours == Color::MAGENTA { 255 } else { 0 });
            if theirs.alpha() == 255 {
                let channels = ours.channels().into_iter().zip(theirs.channels());
                covered += 1;
                difference += channels.map(|(a, b)| u32::from(a.abs_diff(b))).sum::<u32>();
            }
        }
        let mean = f64::from(difference) / f64::from(3 * covered);
        let result = format!("{expected}: {wrong} of {touched} pixels are wrong, mean {mean:.1}");
        println!("{result}");
        if 100 * wrong > touched || (compare == "colour" && mean > 10.0) {
            failures.push(result);
        }
    }
    assert!(failures.is_empty(), "{failures:#?}");
}

#[test]
fn a_wrong_command_line_names_the_option_and_ends_with_status_2() {
    for arguments in [
        "--size 640",
        "--size 0x10",
        "--size 99999x10",
        "--eye 1,2",
        "--eye 1,2,3,4",
        "--eye 1,2,nan",
        "--eye 1,2,3 --target 1,2,3",
        "--target x,y,z",
        "--fov 0",
        "--fov 180",
        "--background red",
        "--background +12345",
        "--time -1",
        "--time inf",
        "--view x-ray",
        "--animation",
        "--zoom 2",
    ] {
        let (run, option) = (Folder::new().run(arguments), arguments.split(' ').next().unwrap());
        assert_eq!(run.status, Some(2), "{arguments}");
        assert!(run.stderr.contains(option) && run.report.is_empty(), "{}", run.stderr);
    }
}

#[test]
fn a_model_that_cannot_be_shown_is_named_and_ends_with_status_1() {
    let folder = Folder::new();
    folder.write("short.glb", &CAT[..CAT.len() / 2]);
    for (arguments, words) in [
        ("missing.glb", &["missing.glb"][..]),
        ("short.glb", &["short.glb"]),
        ("--animation Fly", &["Fly", "Walk"]),
    ] {
        let run = folder.run(arguments);
        assert_eq!(run.status, Some(1), "{arguments}");
        assert!(words.iter().all(|word| run.stderr.contains(word)), "{}", run.stderr);
    }
}

/// With a field of view of 90°, a screen of 100 pixels shows 10 units at the distance 5.
#[test]
fn the_camera_is_where_the_options_put_it_for_a_model_of_any_size() {
    let folder = Folder::new();
    for e in ["e-15", "e-4", "", "e5", "e20"] {
        folder.write("square.obj", SQUARE.replacen("1 ", &format!("1{e} "), 8));
        let camera = format!("--eye -2{e},-1{e},5{e} --target -2{e},-1{e},0 --fov 90");
        let run = folder.run(&format!("square.obj {camera} --size 100x100 {UNLIT}"));
        assert_eq!(run.drawn_area(), [60, 79, 30, 49], "1{e}");
    }
}

#[test]
fn without_a_camera_the_whole_model_is_visible_on_a_screen_of_any_shape() {
    for (width, height) in [(200, 100), (100, 200)] {
        let run = Folder::new().run(&format!("--size {width}x{height} {UNLIT}"));
        let [left, right, top, bottom] = run.drawn_area();
        assert!(left > 0 && top > 0 && right < width - 1 && bottom < height - 1);
        assert!(bottom - top > 50, "the model should not be small");
    }
}

#[test]
fn the_time_is_the_pose_of_the_first_frame() {
    let run =
        |options: &str| Folder::new().run(&format!("--eye 0,1,3 --target 0,1,0 {UNLIT} {options}"));
    let started_later = run("--animation Walk --time 0.05");
    assert_eq!((started_later.get("animation"), started_later.get("time")), ("Walk", "0.050"));
    assert_eq!(run("--animation Walk --frames 4").get("time"), "0.050");
    assert!(started_later.picture() != run("--animation Walk").picture());
    assert_eq!(run("").get("animation"), "none");
}

#[test]
fn a_change_of_animation_begins_with_the_old_pose_and_ends_with_the_new_pose() {
    let run = |options: &str, events| Folder::new().replay(&format!("{options} --unlit"), events);
    let camera = "--eye 0,1,3 --target 0,1,0";
    let (rest, waving) = (run(camera, ""), format!("{camera} --animation Wave"));
    assert!(run(&waving, "59 tap Space").picture() == run(&waving, "").picture());
    assert!(run(&waving, "50 tap Space").picture() != rest.picture());
    assert!(run(&waving, "20 tap Space").picture() == rest.picture());
}

#[test]
fn the_keys_the_mouse_and_a_finger_move_the_camera() {
    let run = |events| Folder::new().replay("--eye 0,0,4 --target 0,0,0", events);
    for events in [
        "1 down Right",
        "1 mouse 500 300\n2 down MouseLeft\n3 mouse 400 300",
        "0 using touch\n1 touch 500 300\n3 drag 400 300\n4 lift 400 300",
    ] {
        let eye = run(events).point("eye");
        assert!(eye[0] > 2.0 && (eye[0].hypot(eye[2]) - 4.0).abs() < 0.01, "{events}: {eye:?}");
    }
    assert!(run("1 down W").point("eye")[2] < 3.0);
    assert!(run("1 wheel -3").point("eye")[2] > 5.0);
    assert!(run("1 mouse 500 300\n2 down MouseRight\n3 mouse 400 300").point("target")[0] > 0.1);
}

#[test]
fn a_click_chooses_an_animation_or_a_view() {
    let clicks = "1 mouse 800 94\n2 tap MouseLeft\n5 mouse 50 118\n6 tap MouseLeft";
    let run = Folder::new().replay("", clicks);
    assert_eq!((run.get("animation"), run.get("view")), ("Walk", "wireframe"));
}

#[test]
fn the_views_show_the_normal_and_the_depth() {
    let folder = Folder::new();
    folder.write("square.obj", SQUARE);
    let center = |view| {
        let run =
            folder.run(&format!("square.obj --eye 0,0,50 --size 99x99 {UNLIT} --view {view}"));
        run.picture().pixel((49, 49)).unwrap()
    };
    assert_eq!(center("normals"), Color::rgb(128, 128, 255));
    assert!((127..=128).contains(&center("depth").red()));
}

#[test]
fn a_bad_dropped_file_shows_an_error_and_keeps_the_model() {
    let folder = Folder::new();
    let before = folder.replay("", "");
    for name in ["short.glb", "notes.txt"] {
        let dropped = drop_line(1, name, &CAT[..100]);
        let run = folder.replay("", &dropped);
        assert_eq!((run.get("model"), run.get("frames")), ("cat.glb", "60"));
        assert!(run.get("error").contains(name) && run.picture() != before.picture());
        assert!(folder.replay("", &(dropped + "30 tap Escape")).picture() == before.picture());
    }
}

#[test]
fn a_model_and_its_other_files_can_be_dropped_in_any_order() {
    let obj = ("red.obj", &*format!("mtllib red.mtl\nusemtl red\n{SQUARE}"));
    let mtl = ("red.mtl", "newmtl red\nKd 1 0 0\n");
    let alone = Folder::new().replay("", &drop_line(1, obj.0, obj.1));
    assert!(alone.get("warnings") != "0" && alone.stderr.contains("red.mtl"));
    for (first, second, frame) in [(obj, mtl, 2), (mtl, obj, 2), (obj, mtl, 30), (mtl, obj, 30)] {
        let events = drop_line(1, first.0, first.1) + &drop_line(frame, second.0, second.1);
        let run = Folder::new().replay("--unlit", &events);
        assert_eq!(["model", "warnings", "error"].map(|it| run.get(it)), ["red.obj", "0", "none"]);
        assert_eq!(run.picture().pixel((480, 300)), Some(Color::RED));
    }
}

#[test]
fn the_demo_shows_every_view_with_the_pixels_of_the_plain_loops() {
    let (folder, mut views) = (Folder::new(), Vec::new());
    for frames in [120, 160, 200, 240, 280, 1000] {
        let options = format!("--demo --frames {frames} --draw-every 1000 --size 320x200");
        let plain = folder.finish(folder.command(&options).env("GAMELIB_SIMD", "plain"));
        assert!(plain.picture() == folder.run(&options).picture(), "frame {frames}");
        views.push(plain.get("view").to_owned());
    }
    assert_eq!(views, ["colours", "wireframe", "normals", "depth", "mips", "lit"]);
}
