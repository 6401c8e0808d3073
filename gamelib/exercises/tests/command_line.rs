//! Runs `exercises` as a learner does. The tests use their own answers, and never read `tasks/`.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use gamelib::{Color, Image};
use tempfile::TempDir;

const SET_PIXEL: &str =
    "pub fn set_pixel(pixels: &mut [u32], width: usize, x: usize, y: usize, color: u32)";

/// A copy of the solutions.
struct Answers(TempDir);

impl Answers {
    fn new() -> Self {
        let answers = Self(TempDir::new().unwrap());
        let solutions = concat!(env!("CARGO_MANIFEST_DIR"), "/solutions");
        for entry in std::fs::read_dir(solutions).unwrap().map(Result::unwrap) {
            std::fs::copy(entry.path(), answers.0.path().join(entry.file_name())).unwrap();
        }
        answers
    }

    fn with(self, file: &str, text: &str) -> Self {
        std::fs::write(self.0.path().join(file), text).unwrap();
        self
    }

    fn with_set_pixel(self, body: &str) -> Self {
        self.with("01_set_pixel.rs", &format!("{SET_PIXEL} {{\n{body}\n}}"))
    }

    fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_exercises"));
        command.current_dir(self.0.path()).args(["--tasks", "."]).args(arguments);
        command
    }

    /// The exit status, and all that it printed.
    fn run(&self, arguments: &[&str]) -> (i32, String) {
        let output = self.command(arguments).output().unwrap();
        (
            output.status.code().unwrap(),
            String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
        )
    }

    #[track_caller]
    fn fails_saying(&self, name: &str, pieces: &[&str]) {
        let (status, said) = self.run(&[name, "--png", "verdict.png"]);
        assert!(status == 1 && pieces.iter().all(|piece| said.contains(piece)), "{said}");
    }
}

#[test]
fn swapped_axes_get_the_first_wrong_pixel_a_hint_and_three_pictures() {
    let answers = Answers::new().with_set_pixel("pixels[y + width * x] = color;");
    let first = "(5, 2): your value is 0xFF272E4A, but it should be 0xFFFFCF4D";
    answers.fails_saying("set_pixel", &[first, "x and y are swapped"]);

    let picture = Image::load(answers.0.path().join("verdict.png")).unwrap();
    let in_panel = |panel: i32| picture.pixel((16 + 336 * panel + 20 * 5 + 10, 64 + 20 * 2 + 10));
    assert_eq!(
        [0, 1, 2].map(in_panel),
        [0xFF27_2E4A, 0xFFFF_CF4D, 0xFFEF_4F5A].map(|it| Some(Color(it)))
    );
}

#[test]
fn a_missing_clip_on_the_left_is_recognised_however_it_is_written() {
    let code = "use crate::types::*;
        pub fn fill_rect(screen: &mut Screen, rect: Rect, color: u32) {
            for i in 0..rect.width * rect.height {
                let (x, y) = (rect.x + i % rect.width, rect.y + i / rect.width);
                if x < screen.width { screen.pixels[(x + y * screen.width) as usize] = color }
            }
        }";
    Answers::new()
        .with("04_fill_rect.rs", code)
        .fails_saying("4", &["over the left edge", "not clip on the left"]);
}

#[test]
fn a_shift_for_the_division_is_recognised_and_stops_what_builds_on_it() {
    let code = "pub fn blend(src: u32, dst: u32) -> u32 {
            let (a, mask) = (src >> 24, 0xFF00FF);
            let pair = |s: u32, d: u32| ((s & mask) * a + (d & mask) * (255 - a)) >> 8 & mask;
            0xFF00_0000 | pair(src, dst) | pair(src >> 8, dst >> 8) << 8
        }";
    let answers = Answers::new().with("10_blend.rs", code);
    answers.fails_saying("blend", &["`>> 8` divides by 256", "blend(0x00FFCF4D, 0xFF4486F0)"]);
    answers.fails_saying("blit_blended", &["your blend, which does not pass"]);
    answers.fails_saying("--sokoban", &["must pass first: blend, blit_blended"]);
}

#[test]
fn a_shared_edge_drawn_twice_is_recognised() {
    let code = "use crate::{blend::blend, edge::edge, types::*};
        pub fn fill_triangle(screen: &mut Screen, [a, b, c]: [Point; 3], color: u32) {
            for (i, pixel) in (0..).zip(screen.pixels.iter_mut()) {
                let p = Point { x: i % screen.width * 16 + 8, y: i / screen.width * 16 + 8 };
                if edge(a, b, p) | edge(b, c, p) | edge(c, a, p) >= 0 { *pixel = blend(color, *pixel) }
            }
        }";
    Answers::new()
        .with("29_fill_triangle.rs", code)
        .fails_saying("fill-triangle", &["drawn twice"]);
}

#[test]
fn code_that_does_not_finish_is_explained() {
    for (body, pieces) in [
        ("pixels[y * width + x] = colour;", ["does not compile", "01_set_pixel.rs:2:"]),
        ("println!(\"x is {x}\"); pixels[99 * width] = color;", ["x is 5", "past the end"]),
        ("pixels[x - 6] = color;", ["01_set_pixel.rs:2:", "went below 0"]),
        ("set_pixel(pixels, width, x, y, color);", ["crashes", "calls itself"]),
        ("loop { println!(\"again\") }", ["is too slow", "again"]),
        ("todo!()", ["is not written yet", "docs/guide/01-pixel.md"]),
    ] {
        Answers::new().with_set_pixel(body).fails_saying("set_pixel", &pieces);
    }
    let renamed = Answers::new().with("01_set_pixel.rs", "pub fn put() {}");
    renamed.fails_saying("set_pixel", &["its original name and types"]);
}

#[test]
fn a_panic_gets_the_hint_of_its_cause_however_it_is_written() {
    let load = "use crate::types::*;
        pub fn load_dds(file: &[u8]) -> Option<Picture> {
            let (width, height) = crate::dds_size::dds_size(file)?;
            let words = file[128..128 + 4 * width * height].chunks(4);
            let pixels = words.map(|it| u32::from_le_bytes(it.try_into().unwrap())).collect();
            Some(Picture { pixels, width: width as i32, height: height as i32 })
        }";
    let answers = Answers::new().with("06_load_dds.rs", load);
    answers.fails_saying("load_dds", &["panics in", "too short for its pixels"]);
}

#[test]
fn a_wrong_projection_gives_both_positions() {
    let code = "use crate::types::*;
        pub fn project(screen: &Screen, p: Vec3) -> Option<Vec2> {
            let (x, y, f) = (screen.width / 2, screen.height / 2, screen.height as f32);
            Some(Vec2 { x: x as f32 + f * p.x / p.z, y: y as f32 - f * p.y / p.z })
        }";
    let pieces = ["is Some((20.00, 7.50)), but it should be Some((20.50, 7.50))", "divide by 2"];
    Answers::new().with("32_project.rs", code).fails_saying("project", &pieces);
}

#[test]
fn the_simd_exercise_is_not_solved_by_a_plain_loop() {
    let code = "pub fn add_light(pixels: &mut [u32], light: &[u32]) { // _mm_adds_epu8
            for (pixel, light) in pixels.iter_mut().zip(light) {
                let (a, b) = (pixel.to_le_bytes(), light.to_le_bytes());
                *pixel = u32::from_le_bytes(std::array::from_fn(|i| a[i].saturating_add(b[i])));
            }
        }";
    Answers::new().with("21_add_light.rs", code).fails_saying("add_light", &["does not use"]);
}

#[test]
fn only_the_broken_file_fails_and_the_checker_opens_it() {
    let answers = Answers::new().with("03_draw_cell.rs", "pub fn draw_cell( {");
    let (_, names) = answers.run(&["--list"]);
    let line = |name| format!("{name}\t{}\n", if name == "draw_cell" { "fail" } else { "pass" });
    assert_eq!(answers.run(&["--check-all"]), (1, names.lines().map(line).collect()));
    let (_, said) = answers.run(&["--png", "verdict.png"]);
    assert!(
        said.contains("37 of 38 exercises pass") && said.contains("draw_cell does not compile"),
        "{said}"
    );
}

#[test]
fn a_save_is_checked_without_a_new_command() {
    let answers = Answers::new().with_set_pixel("todo!()");
    let mut command = answers.command(&["set_pixel", "--watch", "--png", "verdict.png"]);
    let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    lines.find(|line| line.starts_with("Picture"));
    std::fs::write(
        answers.0.path().join("saved"),
        format!("{SET_PIXEL} {{ pixels[x + y * width] = color }}"),
    )
    .unwrap();
    std::fs::rename(answers.0.path().join("saved"), answers.0.path().join("01_set_pixel.rs"))
        .unwrap();
    let verdict = lines.find(|line| line.starts_with("set_pixel"));
    child.kill().and_then(|()| child.wait()).unwrap();
    assert_eq!(verdict.unwrap(), "set_pixel passes all 12 cases");
}

#[test]
fn the_solutions_draw_the_sokoban_as_the_library_does() {
    let (status, said) = Answers::new().run(&["--sokoban", "--png", "sokoban.png"]);
    let pieces = [
        "one frame",
        "x as long",
        "yours",
        "plain",
        "kernels",
        "Frames with different pixels: 0\n",
    ];
    assert!(status == 0 && pieces.iter().all(|piece| said.contains(piece)), "{said}");
}

#[test]
fn an_unknown_name_is_wrong_usage() {
    let (status, said) = Answers::new().run(&["teapot"]);
    assert!(status == 2 && said.contains("--list"), "{said}");
}
