use super::*;
use crate::{Key, Point, Random};

const EXAMPLE: &str = "gamelib-replay 1
seed 7
10 down Left
40 up left   # any letter case
45 tap Space
50 mouse 120 -80
60 text 안 #1
90 end
";

fn parse(text: &str) -> Replay {
    Replay::parse("run.replay", text.as_bytes()).unwrap()
}

#[test]
fn the_documented_example_is_read_as_written() {
    let replay = parse(EXAMPLE);
    assert_eq!((replay.seed, replay.length), (Some(7), 90));
    assert_eq!(replay.frames[&40].events, [Event::Up(Key::Left)]);
    assert_eq!(replay.frames[&45].events, [Event::Down(Key::Space), Event::Up(Key::Space)]);
    assert_eq!(replay.frames[&50].events, [Event::Mouse(Point::new(120, -80))]);
    assert_eq!(replay.frames[&60].events, ['안', ' ', '#', '1'].map(Event::Text));
}

#[test]
fn without_an_end_the_run_stops_one_frame_after_the_last_event() {
    assert_eq!(parse("gamelib-replay 1\n30 tap A\n10 tap B").length, 31);
}

#[test]
fn a_file_as_windows_saves_it_reads_the_same() {
    let windows = format!("\u{FEFF}# my run\r\n\r\n{}", EXAMPLE.replace('\n', "\r\n"));
    let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(parse(&windows), parse(EXAMPLE));
    assert_eq!(Replay::parse("run.replay", &utf16).unwrap(), parse(EXAMPLE));
    assert_eq!(
        Replay::parse("run.replay", b"gamelib-replay 1 # Jos\xE9\n5 end").unwrap().length,
        5
    );
}

#[test]
fn everything_that_is_recorded_is_read_back() {
    let mut replay = parse(EXAMPLE);
    replay.game = Some("my game".into());
    replay
        .options
        .extend([("play".into(), String::new()), ("players".into(), "a b,#1,100%".into())]);
    replay.saved.insert("best\ntime".into(), " 철수 ".into());
    replay.files.insert("FILE".into(), (0..=255).collect());
    replay.push(Frame {
        events: vec![Event::Wheel(-2)],
        interval: Some(Duration::from_micros(20_001)),
    });
    assert_eq!(parse(&replay.to_string()), replay);
}

#[test]
fn a_mistake_is_named_with_its_line() {
    for (text, expected) in [
        (&b"gamelib-replay 1\n\n5 tap Lft"[..], "run.replay, line 3: no key is called `Lft`"),
        (b"gamelib-replay 1\n-5 tap A", "line 2: `-5` is not a frame number"),
        (b"gamelib-replay 1\n5 mouse 3", "line 2: cannot read `5 mouse 3`"),
        (b"gamelib-replay 1\n5 text Jos\xE9", "line 2: this text is not in a Unicode encoding"),
        (b"gamelib-replay 2", "line 1: this is version 2"),
        (b"My best run\ngamelib-replay 1", "line 1: a replay begins `gamelib-replay 1`"),
        (b"", "run.replay is empty"),
    ] {
        let message = Replay::parse("run.replay", text).unwrap_err().to_string();
        assert!(message.contains(expected), "{message}");
    }
}

#[test]
fn a_mutated_replay_is_refused_by_name_or_survives_being_written() {
    let original = format!("{EXAMPLE}option level 3\nfile FILE %00x\n70 dt 500\n71 char 0020\n");
    for seed in 0..20_000 {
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
        match Replay::parse("run.replay", &bytes) {
            Ok(mut replay) => {
                replay.frames.retain(|_, frame| *frame != Frame::default());
                assert_eq!(parse(&replay.to_string()), replay, "seed {seed}");
            }
            Err(error) => assert!(error.to_string().starts_with("run.replay"), "seed {seed}"),
        }
    }
}
