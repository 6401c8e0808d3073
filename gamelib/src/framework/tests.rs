use std::panic::{AssertUnwindSafe, catch_unwind};

use super::*;
use crate::Launch;

fn created() -> Framework {
    Framework::create(&Config::new("test", 16, 16)).unwrap()
}

fn values(pairs: &[(&str, &str)]) -> Values {
    pairs.iter().map(|&(key, value)| (key.into(), value.into())).collect()
}

fn panic_message(work: impl FnOnce()) -> String {
    *catch_unwind(AssertUnwindSafe(work)).unwrap_err().downcast::<String>().unwrap()
}

#[test]
fn a_second_loan_names_where_the_first_was_taken() {
    let framework = created();
    let (first, line) = (framework.video_memory(), line!());
    let message = panic_message(|| drop(Framework::instance().video_memory()));
    assert!(message.contains(&format!("{}:{line}", file!())), "{message}");
    drop(first);
    assert_eq!(framework.video_memory().len(), 256);
}

#[test]
fn there_is_one_instance_between_create_and_destroy() {
    assert!(panic_message(|| drop(Framework::instance())).contains("Framework::create"));
    created();
    assert!(Framework::create(&Config::new("second", 8, 8)).is_err());
    Framework::destroy();
    assert_eq!(Framework::create(&Config::new("second", 8, 4)).unwrap().height(), 4);
}

#[test]
fn games_of_different_sizes_run_in_turn_and_are_dropped_before_the_framework() {
    struct Counting(Rc<Cell<usize>>);
    impl Game for Counting {
        fn draw(&mut self) {}
    }
    impl Drop for Counting {
        fn drop(&mut self) {
            self.0.set(Framework::instance().video_memory().len());
        }
    }
    let launch = |side| Launch::new(Config::new("test", side, side), ["--headless"]).unwrap();
    assert!(launch(5).run(|| Err::<Counting, _>(Error::new("no levels"))).is_err());
    for side in [3, 40] {
        let pixels = Rc::new(Cell::new(0));
        let report = launch(side).run(|| Ok(Counting(pixels.clone()))).unwrap();
        assert_eq!((pixels.get(), report.get("frames")), (side * side, Some("600")));
    }
}

#[test]
fn a_games_option_takes_the_place_of_the_frameworks() {
    const FRAMES: Setting<String> = Setting::option("frames", "NAME", "");
    const LIST: Setting<String> = Setting::option("list", "A,B", "");
    let config = Config::new("test", 1, 1).setting(FRAMES).setting(LIST);
    let launch =
        Launch::new(config.clone(), ["--headless", "--frames", "gold", "--list", "-5,0"]).unwrap();
    assert_eq!(launch.setting(FRAMES).unwrap(), "gold");
    assert_eq!(launch.run(|| Ok(|| {})).unwrap().get("frames"), Some("600"));
    assert!(Launch::new(config, ["--list", "--headless"]).is_err_and(|error| error.is_usage()));
}

#[test]
fn a_panic_leaves_a_recording_that_ends_with_its_frame() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("run.replay");
    let launch =
        Launch::new(Config::new("test", 1, 1), ["--headless", "--record", path.to_str().unwrap()]);
    panic_message(|| {
        drop(launch.unwrap().run(|| Ok(|| assert_ne!(Framework::instance().frame(), 4))))
    });
    assert!(std::fs::read_to_string(path).unwrap().ends_with("\n5 end\n"));
}

#[test]
fn the_screen_is_not_cleared_and_debug_strings_are_drawn_last() {
    let framework = created();
    let mut game = || {
        framework.draw_debug_string(1, 0, "|");
        framework.video_memory().fill(7);
    };
    framework.step(&mut game, &[]);
    framework.step(&mut || {}, &[]);
    assert_eq!(framework.video_memory()[8 * 16..][8..13], [7, 7, u32::MAX, u32::MAX, 7]);
}

#[test]
fn a_variable_step_is_capped_and_a_fixed_one_ignores_the_clock() {
    let config = Config::new("test", 1, 1);
    for (config, expected) in
        [(config.clone(), [20, 20]), (config.variable_step(Duration::from_millis(50)), [7, 50])]
    {
        let framework = Framework::create(&config).unwrap();
        framework.set_frame_rate(50);
        let intervals = [7, 900].map(|measured| {
            framework.begin_frame(&[], Some(Duration::from_millis(measured)));
            framework.end_frame();
            framework.previous_frame_interval().as_millis()
        });
        assert_eq!(intervals, expected);
        assert_eq!(framework.time().as_millis(), expected[0] + expected[1]);
        Framework::destroy();
    }
}

#[test]
fn the_frame_hash_is_fnv1a_of_red_green_and_blue() {
    // The published FNV-1a value of the text "foobar".
    let screen = Image::from_pixels(2, 1, [*b"\0foo", *b"\xFFbar"].map(u32::from_be_bytes).into());
    assert_eq!(game::frame_hash(&screen.unwrap()), 0x8594_4171_F739_67E8);
}

#[test]
fn a_save_is_read_back_and_any_damage_is_noticed() {
    let values = values(&[("best time", "1:05"), ("empty", "")]);
    let text = Saves::to_text(&values);
    assert!(text.starts_with("gamelib-save 1\nbest%20time 1:05\n"));
    assert_eq!(Saves::from_text(&text), Ok(values));
    for length in 0..text.len() - 1 {
        assert_eq!(Saves::from_text(&text[..length]), Err(Unreadable::Damaged));
    }
    assert_eq!(Saves::from_text(&text.replace("1:05", "1:06")), Err(Unreadable::Damaged));
    assert_eq!(Saves::from_text("gamelib-save 2\nanything"), Err(Unreadable::Newer));
}

#[test]
fn a_record_replaces_only_a_worse_one_and_a_setting_any() {
    let mut changes = Changes::default();
    for score in [50, 40] {
        let framework = created();
        framework.save("colour", score);
        framework.save_best("high", score, |&score| score);
        framework.save_best("higher", score, |&score| score);
        framework.save_best("time", score, |&time| std::cmp::Reverse(time));
        changes.extend(framework.0.saves.borrow_mut().take_changes());
        Framework::destroy();
    }
    let mut stored =
        values(&[("colour", "99"), ("high", "9"), ("higher", "100"), ("time", "9"), ("z", "")]);
    changes.merge_into(&mut stored);
    let merged = [("colour", "40"), ("high", "50"), ("higher", "100"), ("time", "9"), ("z", "")];
    assert_eq!(stored, values(&merged));
}

#[test]
fn loaded_values_fill_the_gaps_of_a_lost_save_and_only_those_read_are_recorded() {
    let mut saves = Saves::new(values(&[("read", "1"), ("replaced", "2"), ("unread", "3")]));
    saves.set(0, "replaced", Some("4".into()), None);
    assert_eq!(saves.get("replaced"), Some("4"));
    assert_eq!(saves.get("read"), Some("1"));
    assert_eq!(saves.read, values(&[("read", "1")]));

    let mut stored = values(&[("unread", "from another window")]);
    saves.take_changes().merge_into(&mut stored);
    let merged = [("read", "1"), ("replaced", "4"), ("unread", "from another window")];
    assert_eq!(stored, values(&merged));
}

/// Does what a host does: stores a window's changes, and gives it the result.
fn store(window: &mut Saves, stored: &mut Values) {
    window.take_changes().merge_into(stored);
    window.stored = Some(stored.clone());
    let changes = window.take_outside_changes();
    window.apply_outside_changes(changes);
}

#[test]
fn a_second_window_does_not_bring_a_removed_key_back_but_it_repairs_a_deleted_save() {
    let mut stored = values(&[("gone", "1"), ("kept", "2")]);
    let [mut first, mut second] = [(); 2].map(|()| Saves::new(stored.clone()));
    first.set(0, "absent", None, None);
    assert!(first.take_changes().is_empty());
    first.set(0, "gone", None, None);
    store(&mut first, &mut stored);
    second.set(0, "new", Some("3".into()), None);
    store(&mut second, &mut stored);
    assert_eq!(stored, values(&[("gamelib-removals", "1"), ("kept", "2"), ("new", "3")]));
    assert_eq!(second.get("gone"), None);

    let mut deleted = Values::new();
    store(&mut second, &mut deleted);
    assert_eq!(deleted, stored);
}

#[test]
fn a_window_that_repeats_a_write_in_every_frame_does_not_undo_another_windows_save() {
    for repeated in [None, Some("old".to_string())] {
        let (mut idle, mut stored) = (Saves::default(), Values::new());
        for frame in 0..4 {
            idle.set(frame, "level", repeated.clone(), None);
            store(&mut idle, &mut stored);
            if frame == 1 {
                stored.insert("level".into(), "theirs".into());
            }
        }
        assert_eq!((idle.get("level"), stored["level"].as_str()), (Some("theirs"), "theirs"));
        idle.set(9, "level", repeated.clone(), None);
        store(&mut idle, &mut stored);
        assert_eq!(stored.get("level"), repeated.as_ref());
    }
}

#[test]
fn a_recording_has_another_windows_saves_only_for_the_keys_that_the_game_read() {
    let folder = tempfile::tempdir().unwrap();
    let [played, recorded] = ["played", "recorded"].map(|name| folder.path().join(name));
    let replay = "gamelib-replay 3\n1 saved best 466\n1 saved diary secret\n2 removed best\n3 end";
    std::fs::write(&played, replay).unwrap();
    let arguments = [
        "--headless".as_ref(),
        "--replay".as_ref(),
        played.as_os_str(),
        "--record".as_ref(),
        recorded.as_os_str(),
    ];
    let results = Rc::new(RefCell::new(Vec::new()));
    let log = results.clone();
    let game = move || {
        let framework = Framework::instance();
        log.borrow_mut().push(framework.save_best("best", 226 + framework.frame(), |&it| it));
    };
    Launch::new(Config::new("test", 1, 1), arguments).unwrap().run(|| Ok(game)).unwrap();
    assert_eq!(*results.borrow(), [true, false, true]);
    let recording = std::fs::read_to_string(recorded).unwrap();
    assert!(recording.ends_with("\n1 saved best 466\n2 removed best\n3 end\n"), "{recording}");
}

#[test]
#[cfg(feature = "codecs")]
fn a_texture_is_loaded_once_and_follows_the_players_file() {
    use crate::Asset;
    const FONT: Asset = Asset::new("game/font", include_bytes!("../../assets/font.dds"));
    let (framework, folder) = (created(), tempfile::tempdir().unwrap());
    framework.0.textures.borrow_mut().folder = Some(folder.path().into());
    let texture = framework.texture(FONT).unwrap();
    let again = framework.texture(FONT).unwrap();
    assert_eq!(texture.image().pixels().as_ptr(), again.image().pixels().as_ptr());

    let reload = |bytes: &[u8]| {
        std::fs::write(folder.path().join("FONT.PNG"), bytes).unwrap();
        framework.0.textures.borrow_mut().reload_changed().len()
    };
    let red = |width, height| Image::from_fn(width, height, |_, _| crate::Color::RED);
    assert_eq!((reload(&red(128, 96).to_png().unwrap()), texture.image()), (0, red(128, 96)));
    // A picture of another size is scaled, and the player is told.
    assert_eq!((reload(&red(2, 2).to_png().unwrap()), texture.image()), (1, red(128, 96)));
    assert_eq!((reload(b"half written"), texture.image()), (1, red(128, 96)));
}
