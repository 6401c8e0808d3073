//! Runs `exercises` as a learner does. The tests use their own answers, and not those in `tasks/`.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use gamelib::{Color, Image};
use tempfile::TempDir;

const SET_PIXEL: &str =
    "pub fn set_pixel(pixels: &mut [u32], width: usize, x: usize, y: usize, color: u32)";

fn exercises() -> Command {
    Command::new(env!("CARGO_BIN_EXE_exercises"))
}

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

    fn edited(self, file: &str, right: &str, wrong: &str) -> Self {
        let text = std::fs::read_to_string(self.0.path().join(file)).unwrap();
        self.with(file, &text.replace(right, wrong))
    }

    fn with_set_pixel(self, body: &str) -> Self {
        self.with("01_set_pixel.rs", &format!("{SET_PIXEL} {{\n{body}\n}}"))
    }

    fn command(&self, arguments: &[&str]) -> Command {
        let mut command = exercises();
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
        let (status, said) = self.run(&[name, "--no-repair", "--png", "verdict.png"]);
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
        ("pixels[x - 6] = color;", ["01_set_pixel.rs:2:", "cannot be less than 0"]),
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
    let (status, said) = answers.run(&["--check-all", "--only", "1-2,draw_cell,5"]);
    let (passed, reason) = said.split_once("draw_cell\tfail\t").unwrap();
    assert_eq!((status, passed), (1, "set_pixel\tpass\nrgb\tpass\n"));
    assert!(reason.starts_with("It does not compile. ") && reason.ends_with("\ndds_size\tpass\n"));
    assert_eq!(answers.run(&["--check-all", "--only", "2"]), (0, "rgb\tpass\n".into()));
    let is_late = |name: &[u8]| name[0].is_ascii_digit() && name[..2] > b"05"[..];
    for entry in answers.0.path().read_dir().unwrap().map(Result::unwrap) {
        if is_late(entry.file_name().as_encoded_bytes()) {
            std::fs::remove_file(entry.path()).unwrap();
        }
    }
    let (_, said) = answers.run(&["--png", "verdict.png"]);
    assert!(
        said.contains("4 of 67 exercises pass") && said.contains("draw_cell does not compile"),
        "{said}"
    );
}

#[test]
fn a_difference_without_a_known_cause_is_described() {
    for (body, note) in [
        ("if x + 1 < width { pixels[y * width + x + 1] = color }", "shifted 1 pixel to the right"),
        ("pixels[y * width + width - 1 - x] = color;", "left and right are swapped"),
        ("pixels[y * width + x] = color ^ 0x100;", "Only green is wrong"),
        ("pixels[y * width + x] = color ^ 0x100;", "by only 1"),
    ] {
        let (_, said) = Answers::new().with_set_pixel(body).run(&[
            "set_pixel",
            "--no-repair",
            "--png",
            "verdict.png",
        ]);
        assert!(said.contains(note) && !said.contains("Hint (your"), "{said}");
    }
}

#[test]
fn one_or_two_slips_are_found_by_changing_a_copy_of_the_code() {
    let hint = "if you change line 2 to `pixels[y * width + x] = color;`. ";
    for body in ["pixels[y * width + y] = color;", "pixels[y * width + y] = !color;"] {
        let answers = Answers::new().with_set_pixel(body);
        let (status, said) = answers.run(&["set_pixel", "--png", "verdict.png"]);
        assert!(status == 1 && said.contains(hint), "{said}");
        assert!(
            std::fs::read_to_string(answers.0.path().join("01_set_pixel.rs"))
                .unwrap()
                .contains(body)
        );
    }
}

#[test]
fn a_panic_in_an_earlier_file_names_the_line_in_the_current_file() {
    let answers = Answers::new().edited("13_draw_string.rs", "(' '..='~')", "('\\0'..='~')");
    let text = std::fs::read_to_string(answers.0.path().join("13_draw_string.rs")).unwrap();
    let line = 1 + text.lines().position(|line| line.contains("draw_glyph(screen")).unwrap();
    answers.fails_saying("draw_string", &[&format!("13_draw_string.rs:{line}: "), "such as a tab"]);
}

#[test]
fn a_class_gets_a_table_and_borrowing_stops_an_early_mistake() {
    let class = TempDir::new().unwrap();
    let kim = Answers::new().edited("10_blend.rs", " + 127", "");
    for student in ["kim", "=lee"] {
        std::fs::create_dir(class.path().join(student)).unwrap();
    }
    std::fs::rename(kim.0.path(), class.path().join("kim/answers")).unwrap();
    std::fs::write(class.path().join("=lee/10_blend (1).rs"), "").unwrap();
    std::fs::write(class.path().join("zoe.zip"), "").unwrap();
    let table = |more: &[&str]| {
        let output = exercises()
            .arg("--class")
            .arg(class.path())
            .args(["--only", "10-11"])
            .args(more)
            .output()
            .unwrap();
        assert_eq!(output.status.code(), Some(1));
        assert!(String::from_utf8(output.stderr).unwrap().contains("zoe.zip is not checked"));
        Vec::from_iter(String::from_utf8(output.stdout).unwrap().lines().map(String::from))
    };
    let rows = table(&[]);
    assert_eq!((rows.len(), &rows[0][..]), (5, "student\texercise\tresult\treason"));
    assert!(
        rows[1].starts_with("'=lee\tblend\tfail\t") && rows[1].contains("`10_blend (1).rs` exists"),
        "{rows:?}"
    );
    assert!(
        rows[3].starts_with("kim\tblend\tfail\t") && rows[3].contains("rounds down"),
        "{rows:?}"
    );
    assert!(
        rows[4].starts_with("kim\tblit_blended\tfail\t") && rows[4].contains("Fix blend first"),
        "{rows:?}"
    );
    assert_eq!(table(&["--borrow"])[3..], [&rows[3][..], "kim\tblit_blended\tpass"]);
}

#[test]
fn init_adds_the_missing_exercises_and_keeps_the_answers() {
    let answers = Answers(TempDir::new().unwrap()).with("02_rgb.rs", "// mine");
    for added in ["Added 66 exercises", "Added 0 exercises"] {
        let output = exercises().arg("--init").arg(answers.0.path()).output().unwrap();
        assert!(
            output.status.success() && String::from_utf8(output.stdout).unwrap().contains(added)
        );
    }
    let read = |file| std::fs::read_to_string(answers.0.path().join(file)).unwrap();
    assert_eq!(read("02_rgb.rs"), "// mine");
    assert!(read("67_draw_tile.rs").contains("pub fn draw_tile"));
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
fn the_inspector_names_the_line_that_wrote_a_pixel_of_the_sokoban() {
    let code = "use crate::types::*;
        pub fn fill_rect(screen: &mut Screen, rect: Rect, color: u32) {
            for y in rect.y.max(0)..(rect.y + rect.height).min(screen.height) {
                for x in rect.x.max(0)..(rect.x + rect.width).min(screen.width) {
                    screen.pixels[(y * screen.width + x) as usize] = color;
        } } }";
    let answers = Answers::new().with("04_fill_rect.rs", code);
    let (status, said) =
        answers.run(&["--sokoban", "--trace-pixel", "2,2", "--png", "sokoban.png"]);
    assert!(status == 0 && said.contains("04_fill_rect.rs:5 fill_rect "), "{said}");
}

#[test]
fn the_arena_is_timed_saved_and_traced_even_without_tiles() {
    let answers = Answers::new().with("67_draw_tile.rs", "").with("53_lambert.rs", "");
    answers.fails_saying("--arena", &["must pass first: lambert, "]);
    let (status, said) =
        answers.run(&["--arena", "--borrow", "--trace-pixel", "320,340", "--png", "arena.png"]);
    let pieces = [
        "solution for: lambert\n",
        "your first version",
        "plain",
        "kernels",
        "48_draw_triangles.rs:4 draw_triangles ",
        "57_sample_texture.rs:3 sample_texture ",
    ];
    assert!(
        status == 0
            && pieces.iter().all(|piece| said.contains(piece))
            && !said.contains("your tiles"),
        "{said}"
    );
    assert_eq!(Image::load(answers.0.path().join("arena.png")).unwrap().width(), 1280);
}

#[test]
fn an_unknown_name_is_wrong_usage() {
    let (status, said) = Answers::new().run(&["teapot"]);
    assert!(status == 2 && said.contains("--list"), "{said}");
}
