//! Sprite sheets from Aseprite. The files here have the layout that Aseprite's exporter writes.

use gamelib::kit::{Animation, AsepriteSheet};
use gamelib::{Color, Image, Random, Result, Sprite};

/// A frame's rectangle in the picture, its rectangle in a canvas of 4×2 pixels, and its duration.
type Frame = ([i32; 4], [i32; 4], u32);

/// The frames are whole, trimmed, trimmed with an inner padding of 1, and a duplicate.
const FRAMES: [Frame; 4] = [
    ([0, 0, 4, 2], [0, 0, 4, 2], 250),
    ([4, 0, 2, 1], [2, 1, 2, 1], 500),
    ([5, 0, 3, 3], [1, 0, 1, 1], 125),
    ([4, 0, 2, 1], [0, 0, 2, 1], 375),
];
const WALK: &str = r#"{ "name": "walk", "from": 1, "to": 3, "direction": "forward" }"#;

/// A pixel's blue is `10·x + y`.
fn picture() -> Image {
    Image::from_fn(8, 3, |x, y| Color::rgb(1, 0, (10 * x + y) as u8))
}

/// Frame `n` is on line `n + 2`. The names of the frames are not in alphabetical order.
fn json(is_hash: bool, tags: &str) -> String {
    let rect = |[x, y, w, h]: [i32; 4]| format!(r#"{{ "x": {x}, "y": {y}, "w": {w}, "h": {h} }}"#);
    let frames = (8..).zip(FRAMES).map(|(number, (packed, trimmed, duration))| {
        let start = match is_hash {
            true => format!(r#""hero {number}.aseprite": {{"#),
            false => format!(r#"{{ "filename": "hero {number}.aseprite","#),
        };
        let (packed, trimmed) = (rect(packed), rect(trimmed));
        format!(r#"{start} "frame": {packed}, "rotated": false, "spriteSourceSize": {trimmed}, "#)
            + &format!(r#""sourceSize": {{ "w": 4, "h": 2 }}, "duration": {duration} }}"#)
    });
    let (frames, [open, close]) =
        (Vec::from_iter(frames).join(",\n"), if is_hash { ['{', '}'] } else { ['[', ']'] });
    format!(
        r#"{{ "frames": {open}
{frames} {close},
"meta": {{ "image": "hero.png", "size": {{ "w": 8, "h": 3 }}, "scale": "1",
"frameTags": [{tags}] }} }}"#
    )
}

fn read(json: &str) -> Result<AsepriteSheet> {
    AsepriteSheet::from_json(json.as_bytes(), &picture())
}

/// Returns the blue of each pixel, or −1 for a transparent pixel.
fn blues(sprite: Sprite) -> Vec<i32> {
    let mut image = Image::new(sprite.bounds().width as usize, sprite.bounds().height as usize);
    image.canvas().blit(sprite, (0, 0));
    image.pixels().iter().map(|&it| if it == 0 { -1 } else { Color(it).blue().into() }).collect()
}

#[test]
fn both_forms_give_each_frame_at_its_position_in_the_canvas() -> Result<()> {
    for is_hash in [true, false] {
        let sheet = read(&json(is_hash, WALK))?;
        assert_eq!(sheet.count(), 4);
        assert_eq!(blues(sheet.sprite(0)), [0, 10, 20, 30, 1, 11, 21, 31]);
        assert_eq!(blues(sheet.sprite(1)), [-1, -1, -1, -1, -1, -1, 40, 50]);
        assert_eq!(blues(sheet.sprite(1).flip_x(true)), [-1, -1, -1, -1, 50, 40, -1, -1]);
        assert_eq!(blues(sheet.sprite(2)), [-1, 61, -1, -1, -1, -1, -1, -1]);
        assert_eq!(blues(sheet.sprite(3)), [40, 50, -1, -1, -1, -1, -1, -1]);
        assert!(sheet.sprite(4).bounds().is_empty());
    }
    Ok(())
}

#[test]
fn frames_are_sorted_only_if_their_names_differ_in_a_number_alone() -> Result<()> {
    let whole_frame = |name: &str| -> Result<_> {
        let sheet = read(&json(true, "").replace("hero 8", name))?;
        Ok((0..4).position(|cell| !blues(sheet.sprite(cell)).contains(&-1)))
    };
    assert_eq!([whole_frame("hero 12")?, whole_frame("walk 12")?], [Some(3), Some(0)]);
    Ok(())
}

#[test]
fn tall_frames_fill_several_columns() -> Result<()> {
    let sheet = read(&json(true, "").replace(r#""h": 2 }, "dur"#, r#""h": 5000 }, "dur"#))?;
    let first_rows = [1, 2, 3].map(|cell| blues(sheet.sprite(cell))[..8].iter().copied().max());
    assert_eq!(first_rows, [Some(50), Some(61), Some(50)]);
    Ok(())
}

/// Aseprite's file specification says that each direction of a ping-pong counts as one repeat.
#[test]
fn a_tag_shows_each_frame_for_its_own_time_in_every_direction() -> Result<()> {
    for (direction, repeat, cells) in [
        ("forward", 1, &[1, 2, 3][..]),
        ("forward", 2, &[1, 2, 3, 1, 2, 3]),
        ("reverse", 2, &[3, 2, 1, 3, 2, 1]),
        ("pingpong", 1, &[1, 2, 3]),
        ("pingpong", 2, &[1, 2, 3, 2, 1]),
        ("pingpong", 5, &[1, 2, 3, 2, 1, 2, 3, 2, 1, 2, 3]),
        ("pingpong_reverse", 3, &[3, 2, 1, 2, 3, 2, 1]),
        ("pingpong_reverse", 4, &[3, 2, 1, 2, 3, 2, 1, 2, 3]),
    ] {
        let endless = WALK.replace("forward", direction);
        let limited = endless.replace(" }", &format!(r#", "repeat": "{repeat}" }}"#));
        for (tag, ends) in [(endless, false), (limited, true)] {
            let clip = read(&json(true, &tag))?.clip("walk")?;
            let mut animation = Animation::new(clip);
            for &cell in cells {
                for _ in 0..FRAMES[cell].2 / 125 {
                    assert_eq!((animation.cell(), animation.is_finished()), (cell, false), "{tag}");
                    animation.play(clip, 0.125);
                }
            }
            assert_eq!(animation.is_finished(), ends, "{tag}");
            assert!(!ends || Some(&clip.cell_at(1e9)) == cells.last(), "{tag}");
        }
    }
    Ok(())
}

#[test]
fn a_sheet_without_tags_plays_all_frames() -> Result<()> {
    let sheet = read(&json(false, ""))?;
    let times = [0.249, 0.25, 0.749, 0.75, 1.0, 1.25];
    assert_eq!(times.map(|seconds| sheet.all_frames().cell_at(seconds)), [0, 1, 1, 2, 3, 0]);
    assert!(sheet.clip("walk").unwrap_err().to_string().contains("turn on \"Tags\""));
    Ok(())
}

#[test]
fn a_missing_or_repeated_tag_is_an_error_at_the_caller() -> Result<()> {
    let missing = read(&json(true, WALK))?.clip("run").unwrap_err().to_string();
    assert!(missing.starts_with(file!()) && missing.ends_with("The tags are: walk"), "{missing}");
    let repeated = read(&json(true, &[WALK, WALK].join(",")))?.clip("walk");
    assert!(repeated.unwrap_err().to_string().contains("two tags are named `walk`"));
    Ok(())
}

#[test]
fn an_error_names_the_file_the_line_and_the_fix() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("hero.json");
    std::fs::write(folder.path().join("hero.png"), picture().to_png()?)?;
    let load_with = |old: &str, new: &str| {
        std::fs::write(&path, json(true, WALK).replacen(old, new, 1))?;
        AsepriteSheet::load(&path)
    };
    assert_eq!(load_with("hero.png", r"C:\\Users\\Kim\\hero.png")?.count(), 4);
    for (old, new, message) in [
        (
            "500",
            "0",
            "line 3: `duration` is 0, but should be a whole number from 1 to 65535: export",
        ),
        ("500", "1.5", "line 3: `duration` is 1.5, but"),
        (r#", "duration": 125"#, "", "line 4: `duration` is missing, but"),
        ("500", "500,", "line 3: the JSON is damaged"),
        (r#""x": 5"#, r#""x": 6"#, "line 4: the frame is outside the 8×3 image: export"),
        (r#""w": 8"#, r#""w": 9"#, "line 6: this is for a 9×3 image, not a 8×3 image: export"),
        (r#""to": 3"#, r#""to": 4"#, "line 7: the tag `walk` needs 5 frames, but the sheet has 4"),
        (r#""to": 3"#, r#""to": 0"#, "line 7: `to` is 0, but should be a whole number from 1 to"),
        ("forward", "up", "line 7: `direction` is \"up\", but should be forward, reverse,"),
        ("false", "true", "line 2: the frame is rotated"),
        (r#"{ "w": 4"#, r#"{ "w": 5"#, "line 3: the frames have different sizes"),
        (
            r#"{ "w": 4, "h": 2"#,
            r#"{ "w": 9999, "h": 9999"#,
            "line 2: 4 frames of 9999×9999 are too",
        ),
        ("frames", "tiles", "line 1: there are no `frames`: in Aseprite, choose File"),
        ("{", "\0", "not a JSON file in UTF-8: in Aseprite"),
        ("hero.png", "gone.png", "gone.png: "),
    ] {
        let error = load_with(old, new).unwrap_err().to_string();
        assert!(error.starts_with(path.to_str().unwrap()) && error.contains(message), "{error}");
    }
    Ok(())
}

#[test]
fn a_file_with_other_numbers_is_refused_or_has_only_cells_that_exist() {
    let (mut random, mut accepted) = (Random::new(1), 0);
    let numbers = ["0", "1", "2", "3", "7", "-1", "-3", "16384", "65535", "1e99", "null", "[]"];
    for _ in 0..3000 {
        let mut text = json(true, &WALK.replace("forward", "pingpong"));
        for _ in 0..2 {
            let digits = Vec::from_iter(text.match_indices(char::is_numeric).map(|(at, _)| at));
            let at = digits[random.below(digits.len())];
            text.replace_range(at..=at, numbers[random.below(numbers.len())]);
        }
        if let Ok(sheet) = read(&text) {
            let cell = sheet.clip("walk").unwrap().cell_at(random.float(0.0..9.0));
            assert!(!sheet.sprite(cell).bounds().is_empty(), "{text}");
            accepted += 1;
        }
    }
    assert!(accepted > 100);
}
