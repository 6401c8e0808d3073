//! Tests of the loop, mostly with slow games. The clock is simulated, and the game's own work
//! advances it.

use std::cell::Cell;

use super::*;
use crate::clock::Pace;
use crate::framework::{Framework, Game, Saves};
use crate::input::{Event, Key};
use crate::replay::{Header, Recording, Replay};

const RUN_TIME: Duration = Duration::from_secs(10);

thread_local! {
    static NOW: Cell<Duration> = const { Cell::new(Duration::ZERO) };
}

#[derive(Default)]
struct TestHost {
    queue: EventQueue,
    captures_mouse: bool,
}

impl HostServices for TestHost {
    fn now(&self) -> Duration {
        NOW.get()
    }

    fn queue(&mut self) -> &mut EventQueue {
        &mut self.queue
    }

    fn send_sound(&mut self, _: Command) {}

    fn save_screenshot(&mut self, _: &Image) -> String {
        String::new()
    }

    fn apply_requests(&mut self, requests: &HostRequests) {
        self.captures_mouse = requests.captures_mouse;
    }
}

/// A game that takes this many milliseconds to update and to draw. Its picture holds the frame's
/// number, and the sum of all the values that its updates have read.
struct Slow {
    milliseconds: [u64; 2],
    sum: u32,
}

impl Game for Slow {
    fn update(&mut self) {
        NOW.set(NOW.get() + Duration::from_millis(self.milliseconds[0]));
        let framework = Framework::instance();
        self.sum += framework.pace().map_or(0, |pace| pace.pictures_per_second);
        self.sum += framework.random().below(100) as u32;
    }

    fn draw(&mut self) {
        NOW.set(NOW.get() + Duration::from_millis(self.milliseconds[1]));
        let framework = Framework::instance();
        framework.random();
        framework.video_memory().copy_from_slice(&[framework.frame() as u32, self.sum]);
    }
}

fn config() -> Config {
    Config::new("slow", 2, 1)
}

fn game_loop(config: &Config, milliseconds: [u64; 2]) -> GameLoop {
    let game = || Ok(Slow { milliseconds, sum: 0 });
    let mut runner =
        FrameRunner::new(config, &Header::default(), Saves::default(), None, game).unwrap();
    runner.recording = Some(Recording::new(Header::default()));
    runner.keep_history(RUN_TIME);
    GameLoop::new(runner, config.clone(), Options::default())
}

/// Plays like a host that can show one picture in every `refresh`. Returns the numbers of the
/// frames that were shown.
fn play(game: &mut GameLoop, refresh: Duration) -> Vec<u32> {
    let (host, mut shown, end) = (&mut TestHost::default(), Vec::new(), NOW.get() + RUN_TIME);
    game.start(host);
    while NOW.get() < end && !game.is_finished() {
        let next_refresh = NOW.get() + refresh;
        if game.check_clock(host) {
            while game.begin_frame(host) {
                game.update_and_draw(host);
                game.end_frame(host);
            }
            game.meter.presented(NOW.get(), NOW.get());
            shown.push(game.runner.framework().video_memory()[0]);
        }
        NOW.set(NOW.get().max(next_refresh));
    }
    shown
}

/// Counts the frames and the pictures in ten seconds.
fn counts(config: Config, milliseconds: [u64; 2], refresh: Duration) -> (u64, u64) {
    let mut game = game_loop(&config, milliseconds);
    let pictures = play(&mut game, refresh).len() as u64;
    (game.runner.framework().frame(), pictures)
}

const AT_ANY_TIME: Duration = Duration::from_micros(100);

#[test]
fn a_pure_draw_costs_only_its_own_time_and_the_game_keeps_its_speed() {
    for draw in [17, 25, 50, 200] {
        let (frames, pictures) = counts(config().pure_draw(), [0, draw], AT_ANY_TIME);
        assert_eq!(pictures, 10_000_u64.div_ceil(draw), "{draw} ms");
        // The frames that fall due during the last draw have not run yet.
        let due = (pictures - 1) * draw * 60 / 1000 + 1;
        assert!(frames.abs_diff(due) <= 1, "{draw} ms: {frames} frames");
    }
}

#[test]
fn any_other_slow_game_shows_every_frame() {
    for draw in [17, 25, 50] {
        let possible = 10_000_u64.div_ceil(draw);
        assert_eq!(counts(config(), [0, draw], AT_ANY_TIME), (possible, possible));
    }
}

#[test]
fn updates_are_made_up_only_while_that_leaves_time_to_draw() {
    // Ten seconds hold 600 updates of 10 ms, and so 4 s / 15 ms = 266 draws.
    let (frames, pictures) = counts(config().pure_draw(), [10, 15], AT_ANY_TIME);
    assert!(frames.abs_diff(600) <= 2 && pictures.abs_diff(266) <= 2, "{frames}, {pictures}");
    assert_eq!(counts(config().pure_draw(), [20, 5], AT_ANY_TIME), (400, 400));
}

#[test]
fn a_quick_game_keeps_its_speed_on_a_slow_display() {
    for config in [config(), config().pure_draw()] {
        assert_eq!(counts(config, [1, 4], Duration::from_micros(33_334)), (599, 300));
    }
}

#[test]
fn the_game_is_told_the_real_rate_and_the_time_of_one_draw() {
    for config in [config(), config().pure_draw()] {
        let mut game = game_loop(&config, [0, 25]);
        play(&mut game, AT_ANY_TIME);
        let expected = Pace { pictures_per_second: 40, draw_time: Duration::from_millis(25) };
        assert_eq!(game.runner.framework().pace(), Some(expected));
    }
}

#[test]
fn a_slow_run_ends_on_a_drawn_frame_and_replays_to_the_same_picture_on_a_quick_machine() {
    let pure = config().pure_draw();
    let mut slow = game_loop(&pure, [0, 50]);
    slow.runner.length = Some(200);
    let shown = play(&mut slow, AT_ANY_TIME);
    assert!(shown.len() < 100 && shown.last() == Some(&199));
    assert_eq!(slow.runner.history().numbers().count(), shown.len());
    let (replay, picture) = (slow.runner.recorded_replay(), slow.runner.framework().screenshot());
    drop(slow);

    let mut quick = game_loop(&pure, [0, 0]);
    quick.runner.playback = Some(Replay::from_text("run", &replay.unwrap()).unwrap());
    quick.runner.length = Some(200);
    assert_eq!(play(&mut quick, AT_ANY_TIME).len(), 200);
    assert!(quick.runner.framework().screenshot() == picture);
}

#[test]
fn a_variable_step_keeps_the_real_speed_also_past_its_longest_step_and_in_a_replay() {
    let config = config().pure_draw().variable_step(Duration::from_millis(30));
    let assert_real_speed = |game: &mut GameLoop| {
        play(game, AT_ANY_TIME);
        let time = game.runner.framework().time();
        assert!(time.abs_diff(RUN_TIME) < Duration::from_millis(150), "{time:?}");
    };
    for draw in [25, 80] {
        let mut live = game_loop(&config, [0, draw]);
        assert_real_speed(&mut live);
        let replay = live.runner.recorded_replay().unwrap();
        drop(live);
        for draw in [0, 50] {
            let mut again = game_loop(&config, [0, draw]);
            again.runner.playback = Some(Replay::from_text("run", &replay).unwrap());
            assert_real_speed(&mut again);
        }
    }
}

#[test]
fn the_mouse_is_not_captured_in_the_inspector_or_for_a_replay() {
    let (mut game, mut host) = (game_loop(&config(), [0, 0]), TestHost::default());
    let mut captures_after = |game: &mut GameLoop, key| {
        host.queue.push(Event::Down(key));
        game.frames_due = 1;
        assert!(game.begin_frame(&mut host));
        game.runner.framework().capture_mouse();
        game.update_and_draw(&host);
        game.end_frame(&mut host);
        host.captures_mouse
    };
    let keys = [Key::A, Key::F12, Key::Escape];
    assert_eq!(keys.map(|key| captures_after(&mut game, key)), [true, false, true]);
    game.runner.playback = Some(Replay::from_text("run", "gamelib-replay 3\n90 end").unwrap());
    assert!(!captures_after(&mut game, Key::B));
}
