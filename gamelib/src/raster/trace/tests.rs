use std::panic::Location;
use std::sync::Arc;

use super::*;
use crate::{BlendMode, Brush, Canvas, Circle, Color, Font, Image, Point, Rect, Sprite};
use crate::{TextStyle, Transform, Vec2};

const BLUE: Color = Color(0xFF00_00C8);
const SIDE: usize = 64;

/// Captures what `draw` does to a black screen, and checks that the steps give the same pixels.
fn captured(detail: Detail, draw: impl FnOnce(&mut [u32], &Trace)) -> Capture {
    let before = Image::from_fn(SIDE, SIDE, |_, _| Color::BLACK);
    let (mut screen, mut again) = (before.clone(), before.clone());
    let trace = Trace::new(screen.pixels(), SIDE, detail, None);
    draw(screen.pixels_mut(), &trace);
    let capture = Capture::new(before, Arc::new(trace.finish(screen.pixels())));
    capture.steps.iter().for_each(|step| step.draw(&mut again));
    assert!(again == screen);
    capture
}

fn drawn(draw: impl FnOnce(&mut Canvas)) -> Capture {
    captured(Detail::Playing, |pixels, trace| draw(&mut Canvas::new(pixels, SIDE).traced(trace)))
}

fn names(capture: &Capture) -> Vec<&str> {
    capture.steps.iter().map(|step| step.name).collect()
}

#[test]
fn a_snapshot_of_any_size_gives_its_values_back() {
    for (width, height) in [(0, 0), (1, 1), (31, 9), (32, 8), (33, 7), (100, 50)] {
        let values = Vec::from_iter((0..width * height).map(|index| index as u32 / 3));
        let other = Snapshot::new(&[0; 40 * 40], 40, &[]);
        let snapshot = Snapshot::new(&values, width, &[Some(&other)]);
        assert_eq!(snapshot.to_vec(), values);
        let corner = Point::new(width as i32 - 1, height as i32 - 1);
        assert_eq!(snapshot.get(corner), values.last().copied());
    }
}

#[test]
fn a_snapshot_keeps_only_the_tile_that_changed() {
    let mut values = Vec::from_iter(0..256 * 256_u32);
    let first = Snapshot::new(&values, 256, &[]);
    values[1000] = 0;
    let second = Snapshot::new(&values, 256, &[Some(&first)]);
    assert_eq!(first.bytes() - second.bytes(), (256 * 256 - 32 * 8) * 4);
}

#[test]
fn writes_through_rows_are_steps_in_their_order_in_every_band() {
    let capture = drawn(|canvas| {
        canvas.rows_mut().for_each(|row| row[0] = 1);
        for mut band in canvas.split_bands(2) {
            band.rows_mut().for_each(|row| row[0] += 1);
        }
        canvas.clear(BLUE);
    });
    for y in [0, SIDE as i32 - 1] {
        let writes = capture.writes(Point::new(0, y));
        let values = Vec::from_iter(writes.iter().map(|(_, write)| write.after.0));
        assert_eq!(values, [1, 2, BLUE.0]);
    }
}

#[test]
fn a_call_keeps_what_it_borrowed_as_it_was_then() {
    let capture = drawn(|canvas| {
        let mut picture = Image::from_fn(128, 8, |x, y| Color::WHITE.with_alpha((x * y) as u8));
        let (mut text, font) = (String::from("!#"), Font::from_sheet(&picture, 8).unwrap());
        canvas.blit(&picture, (0, 0));
        picture.pixels_mut().fill(BLUE.0);
        canvas.blit(&picture, (0, 20));
        canvas.draw_text((0, 40), &text, TextStyle::new(Color::WHITE).font(&font).zoom(2));
        text.clear();
    });
    assert_eq!(names(&capture), ["blit", "blit", "draw_text"]);
    assert_eq!(capture.arguments(&capture.steps[1]), "sprite: 128×8 image, at: (0, 20)");
}

#[test]
fn threads_stay_threads_while_the_game_is_played() {
    let steps = |detail| {
        let capture = captured(detail, |pixels, trace| {
            Canvas::new(pixels, SIDE).traced(trace).in_parallel(2, |band| band.clear(BLUE));
        });
        names(&capture).join(" ")
    };
    assert_eq!([Detail::Playing, Detail::Full].map(steps), ["in_parallel", "clear"]);
}

#[test]
fn a_frame_past_the_limit_ends_in_one_step_and_still_adds_up() {
    let capture = drawn(|canvas| {
        for call in 0..1_000_000 {
            canvas.draw_pixel((call % 32, call % 31), Color(0x8000_0000 | call as u32));
        }
    });
    assert!((100_000..500_000).contains(&capture.steps.len()), "{}", capture.steps.len());
    assert!(capture.log.bytes < 17 << 20);
    assert_eq!(capture.steps.last().unwrap().name, "the rest of the frame");
}

#[test]
fn two_lines_that_take_turns_leave_room_for_the_calls_after_them() {
    let lines = [Location::caller(), Location::caller()];
    let capture = captured(Detail::Playing, |pixels, trace| {
        for index in 0..pixels.len() {
            let writer = Writer { name: "raw", caller: lines[index % 2], group: None };
            trace.begin_raw_writes(writer, 0, pixels);
            pixels[index] = index as u32;
        }
        Canvas::new(pixels, SIDE).traced(trace).draw_pixel((1, 1), BLUE);
    });
    assert!((2..200).contains(&capture.steps.len()));
    assert_eq!(capture.steps.last().unwrap().name, "draw_pixel");
}

#[test]
fn a_call_that_drew_nothing_says_why() {
    let solid = Image::from_fn(8, 8, |_, _| BLUE);
    let faint = Image::from_fn(8, 8, |_, _| BLUE.with_alpha(100));
    let (rect, nan) = (Rect::new(30, 30, 4, 4), Vec2::new(f32::NAN, 0.0));
    let line = [(1.0, 1.0), (5.0, 5.0), (9.0, 9.0)].map(Vec2::from);
    type Case<'a> = (&'a str, &'a dyn Fn(&mut Canvas));
    let cases: [Case; 17] = [
        ("It lies at (64, 3), which is outside the screen of 64×64 pixels.", &|it| {
            it.blit(&solid, (64, 3))
        }),
        ("It lies at (-999970, 30), which is outside the screen", &|it| {
            it.translated((-1_000_000, 0)).fill_rect(rect, BLUE)
        }),
        ("which is outside the screen", &|it| it.draw_string(0, -16, "above")),
        ("which is outside the screen", &|it| {
            it.stroke_circle(Circle::new((32.0, 32.0), 500.0), 2.0, BLUE)
        }),
        ("It covers 4×4 at (30, 30), which is outside the clip rectangle 9×9 at (0, 0).", &|it| {
            it.clipped(Rect::new(0, 0, 9, 9)).fill_rect(rect, BLUE)
        }),
        ("outside the clip rectangle", &|it| it.sub_canvas(rect).draw_string(5, 5, "outside")),
        ("Every pixel is transparent", &|it| it.blit(&Image::new(8, 8), (0, 0))),
        ("Every pixel is transparent", &|it| {
            it.blit(Sprite::new(&faint).mode(BlendMode::AlphaTest), (0, 0))
        }),
        ("The argument `sprite` has an opacity of 0.", &|it| {
            it.blit(Sprite::new(&solid).opacity(0), (0, 0))
        }),
        ("has an alpha of 0", &|it| it.fill_rect(rect, Color(0x00FF_0000))),
        ("has an alpha of 0", &|it| it.draw_text((0, 0), "text", Color(0x00FF_0000))),
        ("contains no pixel of its picture", &|it| {
            it.blit(Sprite::new(&solid).source(rect), (0, 0))
        }),
        ("has no visible character", &|it| it.draw_string(0, 0, " ")),
        ("`rect` has a size of 0 or less", &|it| it.fill_rect(Rect { width: -4, ..rect }, BLUE)),
        ("too thin to cover a pixel", &|it| it.fill_triangle(line, BLUE)),
        ("has a NaN", &|it| it.blit_transformed(&solid, Transform::at(nan))),
        ("it drew", &|it| it.fill_rect(rect, Brush::new(Color(0)).mode(BlendMode::Opaque))),
    ];
    for (expected, draw) in cases {
        let capture = drawn(draw);
        let why = capture.why_blank(&capture.steps[0]).unwrap_or("it drew".into());
        assert!(why.contains(expected), "{why}, not {expected}");
    }
}

#[test]
fn a_recolored_sprite_and_a_multiply_are_explained() {
    let capture = drawn(|canvas| {
        let picture = Image::from_fn(2, 2, |_, _| Color::RED);
        let mut swap = [(Color::RED, BLUE)];
        canvas.blit(Sprite::new(&picture).palette_swap(&swap), (0, 0));
        swap[0].1 = Color::GRAY;
        canvas.blit(Sprite::new(&picture).palette_swap(&swap).mode(BlendMode::Multiply), (0, 0));
        canvas.blit(Sprite::new(&picture).flash(Color::WHITE), (0, 0));
    });
    let writes = capture.writes(Point::new(1, 1));
    let sources = Vec::from_iter(writes.iter().map(|(_, write)| write.source));
    assert_eq!(sources, [BLUE, Color::GRAY, Color::WHITE]);
    let multiplied = &writes[1].1;
    assert_eq!(multiplied.after, Color::rgb(0, 0, 100));
    assert_eq!(multiplied.mode.unwrap().equation(128, 200, 255).unwrap(), "(128*200 + 127)/255");
    for (step, option) in capture.steps.iter().zip(["palette_swap=", "mode=Multiply", "flash="]) {
        let arguments = capture.log.info(step.call.unwrap().action, &capture.pictures);
        assert!(arguments[0].1.text.contains(option), "{}", arguments[0].1.text);
    }
}
