use std::rc::Rc;
use std::time::Duration;

use super::*;
use crate::{Axis, Button, Event, InputFile, Key, Pace, Point, Random, Result, TouchPhase};

const EXAMPLE: &str = "gamelib-replay 1
seed 7
10 down Left
40 up left   # any letter case
45 tap Space
50 mouse 120 -80
60 text 안 #1
90 end
";

fn read(bytes: &[u8]) -> Result<Replay> {
    Replay::from_bytes("run.replay", bytes.into())
}

fn parse(text: &str) -> Replay {
    read(text.as_bytes()).unwrap()
}

/// Returns the text that a recording of the replay's first hundred frames would have.
fn recorded(replay: &Replay) -> String {
    let mut recording = Recording::new(replay.header.clone());
    (0..replay.length.min(100)).for_each(|number| recording.push(&replay.frame(number)));
    recording.to_text(&replay.header.saved, &Default::default(), true)
}

#[test]
fn the_documented_example_is_read_as_written() {
    let replay = parse(EXAMPLE);
    assert_eq!((replay.header.seed, replay.length), (Some(7), 90));
    assert_eq!(replay.frame(40).events, [Event::Up(Key::Left)]);
    assert_eq!(replay.frame(45).events, [Event::Down(Key::Space), Event::Up(Key::Space)]);
    assert_eq!(replay.frame(50).events, [Event::Mouse(Point::new(120, -80))]);
    assert_eq!(replay.frame(60).events, ['안', ' ', '#', '1'].map(Event::Text));
}

#[test]
fn without_an_end_the_run_stops_one_frame_after_the_last_event() {
    assert_eq!(parse("gamelib-replay 1\n30 tap A\n10 tap B").length, 31);
}

#[test]
fn a_file_as_windows_saves_it_reads_the_same() {
    let windows = format!("\u{FEFF}# my run\r\n\r\n{}", EXAMPLE.replace('\n', "\r\n"));
    let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(recorded(&parse(&windows)), recorded(&parse(EXAMPLE)));
    assert_eq!(recorded(&read(&utf16).unwrap()), recorded(&parse(EXAMPLE)));
    assert_eq!(read(b"gamelib-replay 1 # Jos\xE9\n5 end").unwrap().length, 5);
}

#[test]
fn lines_may_come_in_any_order_and_keep_theirs_within_a_frame() {
    let replay = parse("gamelib-replay 1\n7 down B\n3 tap C\n7 down A");
    assert_eq!(replay.frame(7).events, [Key::B, Key::A].map(Event::Down));
}

#[test]
fn everything_that_is_recorded_is_read_back() {
    let header = Header {
        version: Some(2),
        game: Some("my game".into()),
        seed: Some(7),
        options: [("play".into(), "".into()), ("players".into(), "a b,#1,100%".into())].into(),
        saved: [("best\ntime".into(), " 철수 ".into())].into(),
        files: [("FILE".into(), escape(&Vec::from_iter(0..=255)).to_string())].into(),
    };
    let begun = [Event::Focus(true), Event::Gamepad(3, true), Event::ButtonDown(3, Button::Start)];
    let others = [Event::Wheel(-2), Event::Letter('#'), Event::Down(Key::RightAlt)];
    let resting = Event::MouseRests(Point::new(5, -6));
    let modes = [Event::Touchscreen(true), Event::Compact(Some([450, 600])), Event::Compact(None)];
    let touches = [TouchPhase::Began, TouchPhase::Moved, TouchPhase::Cancelled]
        .map(|phase| Event::Touch(phase, Point::new(3, -4)));
    let axes = Axis::ALL.map(|axis| Event::Axis(3, axis, -1000));
    let motion = Event::MouseMotion(Point::new(-7, 8));
    let mouse = [Event::MouseCaptured(true), motion, Event::MouseCaptured(false), resting];
    let others = [&others[..], &axes, &[Event::ThumbStick([707, -707])]].concat();
    let frame = Frame {
        saved: vec![("a b".into(), Some("#1".into())), ("gone".into(), None)],
        events: [&begun[..], &begun.map(Event::opposite), &others, &modes, &touches, &mouse]
            .concat(),
        interval: Some(Duration::from_micros(20_001)),
        pace: Some(Pace { pictures_per_second: 40, draw_time: Duration::from_micros(24_999) }),
        dropped: Some(Rc::new(InputFile { path: "my #1.txt".into(), bytes: (0..=255).collect() })),
    };
    let mut recording = Recording::new(header.clone());
    [&Frame::default(), &frame].into_iter().for_each(|frame| recording.push(frame));
    let read_keys = ["a b".into(), "gone".into()].into();
    let replay = parse(&recording.to_text(&header.saved, &read_keys, true));
    assert_eq!((&replay.header, replay.frame(1), replay.length), (&header, frame, 2));
}

#[test]
fn a_new_recording_has_the_latest_version_and_one_of_a_replay_has_that_replays() {
    assert!(recorded(&Replay::default()).starts_with("gamelib-replay 3\n"));
    assert!(recorded(&parse(EXAMPLE)).starts_with("gamelib-replay 1\n"));
}

#[test]
fn a_frame_of_over_a_million_events_is_refused() {
    let line = format!("5 text {}\n", "a".repeat(500_000));
    assert_eq!(parse(&format!("gamelib-replay 1\n{line}{line}")).length, 6);
    let message = read(format!("gamelib-replay 1\n{line}{line}5 tap A").as_bytes()).unwrap_err();
    assert!(message.to_string().contains("frame 5 has over 1000000 events"));
}

#[test]
fn a_mistake_is_named_with_its_line() {
    for (text, expected) in [
        (&b"gamelib-replay 1\n\n5 tap Lft"[..], "run.replay, line 3: no key is called `Lft`"),
        (b"gamelib-replay 1\n-5 tap A", "line 2: `-5` is not a frame number"),
        (b"gamelib-replay 1\n5 mouse 3", "line 2: cannot read `5 mouse 3`"),
        (b"gamelib-replay 1\n5 text Jos\xE9", "line 2: this text is not in a Unicode encoding"),
        (b"gamelib-replay 4", "line 1: this is version 4"),
        (b"gamelib-replay 2\n5 screen 9000 500", "line 2: a screen's side is 400 to 2048"),
        (b"gamelib-replay 2\n5 tap Pad4.A", "line 2: no gamepad is called `Pad4`"),
        (b"gamelib-replay 3\n5 axis Pad0.LeftZ 1", "line 2: no axis is called `Pad0.LeftZ`"),
        (b"gamelib-replay 3\n5 axis Pad4.LeftX 1", "line 2: no gamepad is called `Pad4`"),
        (b"gamelib-replay 3\n5 stick 0 1001", "line 2: an axis is -1000 to 1000, not `1001`"),
        (b"gamelib-replay 3\n5 motion 3", "line 2: cannot read `5 motion 3`"),
        (b"My best run\ngamelib-replay 1", "line 1: a replay begins `gamelib-replay 1`"),
        (b"", "run.replay is empty"),
    ] {
        let message = read(text).unwrap_err().to_string();
        assert!(message.contains(expected), "{message}");
    }
}

#[test]
fn a_mutated_replay_is_refused_by_name_or_survives_being_written() {
    let original = format!(
        "{EXAMPLE}option level 3\nfile FILE %00x\n70 dt 500\n71 char 0020\n72 tap Pad1.A\n73 drop a b\n"
    );
    for seed in 0..5000 {
        let (mut random, mut bytes) = (Random::new(seed), original.clone().into_bytes());
        for _ in 0..=random.below(3) {
            let (at, other) = (random.below(bytes.len()), bytes[random.below(bytes.len())]);
            match random.below(4) {
                0 => bytes[at] = random.bits() as u8,
                1 => bytes.insert(at, other),
                2 => drop(bytes.remove(at)),
                _ => drop(bytes.splice(at..at, *b"99999999999")),
            }
        }
        match read(&bytes) {
            Ok(replay) => {
                assert_eq!(recorded(&parse(&recorded(&replay))), recorded(&replay), "seed {seed}");
            }
            Err(error) => assert!(error.to_string().starts_with("run.replay"), "seed {seed}"),
        }
    }
}

#[test]
fn a_recording_holds_no_folder_and_no_pace_that_was_not_read() {
    let replay = parse(
        "gamelib-replay 3\noption image /home/me/a.png\noption words a/b\nfile image 1\n\
         0 pace 60 900\n0 drop /home/me/b.png 2",
    );
    let mut recording = Recording::new(replay.header.clone());
    recording.push(&replay.frame(0));
    assert_eq!(
        recording.to_text(&[].into(), &Default::default(), false),
        "gamelib-replay 3\noption image a.png\noption words a/b\nfile image 1\n0 drop b.png 2\n1 end\n"
    );
}
