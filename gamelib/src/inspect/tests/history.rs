use std::time::Duration;

use super::{SIDE, played};
use crate::inspect::History;
use crate::inspect::playhead::Playhead;
use crate::raster::Detail;
use crate::{Canvas, Circle, Color, Framework, Image, Random};

#[test]
fn each_frame_of_the_last_ten_seconds_comes_back_call_by_call() {
    // This game never clears the screen, reads its own pixels, changes a picture, and keeps private
    // state.
    let (mut random, mut layer) = (Random::new(1), Image::new(128, 128));
    let (runner, screens) = played(900, move |frame| {
        let mut vram = Framework::instance().video_memory();
        let (color, at) = (Color(random.bits() as u32), (random.float(0.0..64.0), 20.0));
        vram.canvas().fill_circle(Circle::new(at, 9.0), color);
        vram.named("smear").copy_within(..SIDE * 40, SIDE);
        layer.canvas().draw_pixel((frame as i32 % 64, frame as i32 / 64), color);
        vram.canvas().blit(&layer, (0, 0));
        Framework::instance().draw_debug_string(0, 3, &frame.to_string());
    });
    let history = runner.history();
    let numbers = history.numbers();
    assert!((230..=300).contains(&numbers.start) && numbers.end == 900, "{numbers:?}");
    for number in numbers {
        let playhead = Playhead::new(history.capture(number));
        let names = Vec::from_iter(playhead.capture.steps.iter().map(|step| step.name));
        assert_eq!(names, ["fill_circle", "smear", "blit", "draw_string"]);
        assert!(*playhead.picture() == screens[number as usize], "frame {number}");
    }
}

/// Records frames on a screen of 256×256.
pub(super) fn record(
    history: &mut History,
    frames: u64,
    mut draw: impl FnMut(u64, &mut Canvas),
) -> Vec<u32> {
    let mut screen = vec![0; 256 * 256];
    for number in 0..frames {
        let time = Duration::from_secs(number) / 60;
        history.begin_frame(number, time, &screen, 256, Detail::Playing);
        draw(number, &mut Canvas::new(&mut screen, 256).traced(&history.trace().unwrap()));
        history.end_frame(&screen);
    }
    screen
}

pub(super) fn ten_seconds() -> History {
    let mut history = History::default();
    history.length = Duration::from_secs(10);
    history
}

#[test]
fn frames_that_share_nothing_shorten_the_history_and_do_not_outgrow_it() {
    let (mut history, mut random) = (ten_seconds(), Random::new(2));
    history.max_bytes = Some(8 << 20);
    let screen = record(&mut history, 200, |number, canvas| {
        canvas.rows_mut().flatten().for_each(|pixel| *pixel = random.bits() as u32);
        canvas.blit(&Image::from_fn(100, 100, |_, _| Color(number as u32)), (0, 0));
    });
    // A frame is 256 KiB of noise and a picture of 39 KiB.
    assert!((12..28).contains(&history.numbers().count()), "{:?}", history.numbers());
    assert!(history.bytes <= (8 << 20) + 100 * 100 * 4);
    assert!(Playhead::new(history.capture(199)).picture().pixels() == screen);
}

#[test]
fn a_large_picture_that_changes_a_little_is_neither_copied_nor_kept_whole() {
    let (mut history, mut places) = (ten_seconds(), Vec::new());
    let mut terrain = Image::from_fn(512, 512, |x, y| Color::rgb(x as u8, y as u8, 0));
    record(&mut history, 100, |number, canvas| {
        terrain.pixels_mut()[number as usize] = Color::WHITE.0;
        places.push(terrain.pixels().as_ptr());
        canvas.blit(&terrain, (0, 0));
    });
    assert!(places[1..].iter().all(|&place| place == places[1]));
    assert!(history.bytes < 5 * size_of_val(terrain.pixels()), "{}", history.bytes);
    let then = &history.capture(50).pictures[0];
    assert_eq!([50, 51].map(|x| then.pixel((x, 0)).unwrap()), [Color::WHITE, Color::rgb(51, 0, 0)]);
}

#[test]
fn with_no_length_only_the_frames_asked_for_are_recorded() {
    let mut history = History::default();
    for number in 0..10 {
        let detail = if [2, 6, 7].contains(&number) { Detail::Full } else { Detail::Playing };
        history.begin_frame(number, Duration::ZERO, &[number as u32], 1, detail);
        assert_eq!(history.trace().is_some(), detail == Detail::Full);
        history.end_frame(&[number as u32]);
    }
    assert_eq!((history.numbers(), history.capture(6).before.pixels()), (6..8, &[6][..]));
}
