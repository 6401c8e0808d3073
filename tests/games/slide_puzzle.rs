//! The sliding puzzle, through its real binary.

use crate::support::Binary;
use gamelib::{Image, Rect};

const BOARD: Rect = Rect::new(44, 45, 480, 480);

fn puzzle() -> Binary {
    Binary::new("slide-puzzle")
}

/// The tiles and the number of moves after `events`, on a 4×4 board.
fn after(options: &str, events: &str) -> (Vec<f64>, f64) {
    let run = puzzle().replay(&format!("{options} --play --size 4"), events);
    (run.numbers("tiles"), run.numbers("moves")[0])
}

/// Events that take the blank to the top left corner, wherever it starts.
const TO_CORNER: &str = "0 tap Left\n1 tap Left\n2 tap Left\n3 tap Up\n4 tap Up\n5 tap Up\n";

#[test]
fn the_demo_solves_the_puzzle() {
    let run = puzzle().headless("--demo");
    assert_eq!((run.get("tiles"), run.get("solved")), ("1 2 3 4 5 6 7 8 0", "yes"));
}

#[test]
fn an_arrow_moves_the_blank_one_cell_and_a_setting_flips_that() {
    let (mut tiles, moves) = after("", TO_CORNER);
    assert_eq!(tiles[0], 0.0);
    tiles.swap(0, 1);
    let held = format!("{TO_CORNER}6 down Right\n60 end");
    assert_eq!(after("", &held), (tiles.clone(), moves + 1.0));
    let flipped = TO_CORNER.replace("Left", "Right").replace("Up", "Down") + "6 tap Left";
    assert_eq!(after("--arrows piece", &flipped), (tiles, moves + 1.0));
}

#[test]
fn a_click_slides_a_whole_row_but_nothing_out_of_line_with_the_blank() {
    let (mut tiles, moves) = after("", TO_CORNER);
    let click = |y| after("", &format!("{TO_CORNER}6 mouse 500 {y}\n6 tap MouseLeft"));
    assert_eq!(click(200), (tiles.clone(), moves));
    tiles[..4].rotate_left(1);
    assert_eq!(click(100), (tiles, moves + 3.0));
}

#[test]
fn a_pause_stops_the_clock() {
    let seconds = |last| {
        let run = puzzle().replay("--play", &format!("0 tap Left\n0 tap Right\n{last}"));
        run.get("seconds").to_string()
    };
    assert_eq!([seconds("120 end"), seconds("59 tap Escape\n120 end")], ["2.00", "1.00"]);
}

#[test]
fn each_piece_shows_the_part_of_the_picture_where_it_belongs() {
    let game = puzzle();
    let picture = Image::from_dds(include_bytes!("../../assets/slide-puzzle/picture.dds")).unwrap();
    for size in 3..=6 {
        let arguments = format!("--play --size {size} --frames 1");
        let board = game.screenshot(&arguments).cropped(BOARD);
        let side = BOARD.width / size;
        let face = |n: i32| Rect::new(n % size * side, n / size * side, side, side).inset(3);
        for (cell, tile) in (0..).zip(game.headless(&arguments).numbers("tiles")) {
            let is_right = || board.cropped(face(cell)) == picture.cropped(face(tile as i32 - 1));
            assert!(tile == 0.0 || is_right(), "size {size}, cell {cell}");
        }
    }
}

#[cfg(feature = "codecs")]
#[test]
fn a_peek_shows_the_middle_of_the_players_own_picture() {
    let game = puzzle();
    let wide = Image::from_fn(680, 480, |x, y| gamelib::Color::rgb(x as u8, y as u8, 9));
    game.write("MISNAMED.JPG", wide.to_png().unwrap());
    let seen = game.screenshot_after("--play --image MISNAMED.JPG", "0 down Space").cropped(BOARD);
    assert!(seen == wide.cropped(Rect::new(100, 0, 480, 480)));
}

/// The files hold one photograph, stored turned or mirrored with an EXIF tag that undoes it.
#[cfg(feature = "codecs")]
#[test]
#[ignore = "needs GAMELIB_TESTDATA"]
fn a_photograph_is_upright_however_the_camera_was_held() {
    let red_of = |name: &str| -> Vec<u8> {
        let path = crate::support::testdata(&format!("images/jpg/{name}.jpg"));
        let game = puzzle();
        game.write("photo.jpg", std::fs::read(path).unwrap());
        let board = game.screenshot("--play --frames 1 --image photo.jpg").cropped(BOARD);
        board.pixels().iter().map(|pixel| pixel.to_be_bytes()[1]).collect()
    };
    let upright = red_of("hopper");
    for orientation in 2..=8 {
        let turned = red_of(&format!("hopper_orientation_{orientation}"));
        let error: usize =
            upright.iter().zip(turned).map(|(a, b)| usize::from(a.abs_diff(b))).sum();
        assert!(error / upright.len() < 10, "orientation {orientation}");
    }
}

#[test]
fn wrong_options_are_refused_with_the_right_status() {
    let game = puzzle();
    game.write("notes.png", "not a picture");
    for (arguments, status, cause) in [
        ("--size 2", 2, "3 to 6"),
        ("--size 7", 2, "3 to 6"),
        ("--arrows both", 2, "`blank` or `piece`"),
        ("--image notes.png", 1, "notes.png: "),
    ] {
        game.run(&format!("{arguments} --headless")).assert_ends(status, cause);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_huge_picture_with_little_memory_is_refused() {
    let game = Binary::new("slide-puzzle");
    // Run-length coding lets these 64 bytes describe 16384×16384 pixels of one colour.
    let numbers = [64_u32, 0, 62, 40, 16_384, 16_384, 1 | 8 << 16, 1, 2, 0, 0, 2, 0, 0, 0];
    game.write("huge.bmp", [&b"BM"[..], &numbers.map(u32::to_le_bytes).concat(), &[0, 1]].concat());
    let run = game.run_limited("ulimit -v 600000", "--image huge.bmp");
    run.assert_ends(1, "huge.bmp: 16384×16384 needs");
}
