//! The games in a real window.

use gamelib::{Color, Image, Rect};

use crate::support::desktop::{Desktop, Process, command, wait_for, wait_until};
use crate::support::{Binary, MAGENTA};

/// Presses F2 until the framebuffer that Sokoban saves is, at this zoom, what the window shows.
fn wait_until_shown(desktop: &Desktop, game: &Binary, window: &str, zoom: i32) {
    let path = game.path("sokoban-1.png");
    wait_until("the window to show the framebuffer", || {
        desktop.tap("F2");
        let screen = wait_for("a screenshot", || Image::load(&path).ok());
        std::fs::remove_file(&path).unwrap();
        // The message about the screenshot covers a corner of the window for three seconds.
        std::thread::sleep(std::time::Duration::from_millis(3200));
        let shown = desktop.picture(window);
        let Rect { width, height, .. } = screen.bounds();
        let area = Rect::centered_at(shown.bounds().center(), zoom * width, zoom * height);
        let expected =
            Image::from_fn(shown.width(), shown.height(), |x, y| match area.contains((x, y)) {
                true => screen.pixel(((x - area.x) / zoom, (y - area.y) / zoom)).unwrap(),
                false => Color::BLACK,
            });
        shown == expected
    });
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool, wmctrl and ImageMagick"]
fn short_taps_solve_level_1_and_the_window_shows_the_framebuffer() {
    let (desktop, game) = (Desktop::new(), Binary::new("sokoban"));
    game.write("saves/sokoban.save", "gamelib-save 1\ncut sh");
    let mut command = game.command("--report --scale 1");
    command.env("XMODIFIERS", "@im=ibus");
    let running = desktop.start(command);
    let window = desktop.focused("Sokoban");
    desktop.tap_and_see(&window, "Return");
    desktop.xdotool("sleep 0.3");
    desktop.tap("Right Right Right");
    wait_until("the save", || game.run("--export").stdout.to_lowercase().contains("rrr"));
    wait_until_shown(&desktop, &game, &window, 1);
    desktop.xdotool(&format!("windowmove {window} 20 40 windowsize --sync {window} 2000 1400"));
    wait_until_shown(&desktop, &game, &window, 2);
    desktop.close(&window);

    let run = running.finish();
    assert_eq!((run.status, run.get("solved"), run.get("moves")), (Some(0), "yes", "3"));
    assert!(run.stderr.contains("sokoban.save is damaged"), "{run:?}");
    assert_eq!(game.bytes("saves/sokoban.save.damaged-1"), b"gamelib-save 1\ncut sh");
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool, wmctrl and ImageMagick"]
fn a_run_with_the_inspector_in_it_replays_to_the_same_frame() {
    const INSPECTORS_PANEL: Color = Color(0xFF1E_2230);
    let (desktop, game) = (Desktop::new(), Binary::new("asteroids"));
    let running = desktop.start(game.command("--play --report --record run.replay"));
    let window = desktop.focused("Asteroids");
    let picture_when = |is_open: bool| {
        wait_for("the inspector", || {
            let shown = desktop.picture(&window);
            ((shown.pixel((shown.width() as i32 - 2, 2)) == Some(INSPECTORS_PANEL)) == is_open)
                // The bar of frames at the bottom is left out, because it changes during the
                // search.
                .then(|| shown.cropped(Rect { height: 500, ..shown.bounds() }))
        })
    };
    desktop.xdotool("keydown w keydown a sleep 0.3 key F12");
    let whole = picture_when(true);
    desktop.xdotool("keyup w keyup a");
    desktop.tap("Home Right");
    wait_until("a step back", || picture_when(true) != whole);
    desktop.tap("End");
    wait_until("the same frozen frame", || picture_when(true) == whole);
    desktop.tap("space Tab F12");
    picture_when(false);
    desktop.tap("space");
    desktop.xdotool("sleep 0.3");
    // Ctrl-C must finish the recording too.
    running.signal("-INT");

    let live = running.finish();
    game.assert_recording_ends_like(&live);
    let recording = game.read("run.replay");
    let has = |text| recording.contains(text);
    assert!(has("up W") && !has("F12") && !has("Home"), "{recording}");
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool, wmctrl and ImageMagick"]
fn the_arcade_runs_the_clicked_game_comes_back_and_reloads_a_changed_picture() {
    let (desktop, arcade) = (Desktop::new(), Binary::new("arcade"));
    let running = desktop.start(arcade.command("--assets ."));
    let menu = desktop.focused("GameLib Arcade");
    desktop.xdotool(&format!(
        "mousemove --window {menu} 512 200 sleep 0.1 mousedown 1 sleep 0.6 mouseup 1"
    ));
    assert_eq!(desktop.focused("Tetris"), menu);
    desktop.tap("Escape");
    assert_eq!(desktop.focused("GameLib Arcade"), menu);
    arcade.write_picture("games.png", MAGENTA);
    desktop.wait_for_color(&menu, MAGENTA);
    desktop.tap("Escape");
    assert_eq!(running.finish().status, Some(0));
}

/// The frequency that is strongest in 16-bit samples at 44.1 kHz, to the nearest 20 Hz.
fn strongest_hertz(samples: &[i16]) -> i32 {
    let power = |hertz: &i32| {
        let turn =
            |index: usize| std::f64::consts::TAU * f64::from(*hertz) * index as f64 / 44_100.0;
        let sum = |wave: fn(f64) -> f64| {
            samples.iter().enumerate().map(|(i, &it)| f64::from(it) * wave(turn(i))).sum::<f64>()
        };
        sum(f64::sin).hypot(sum(f64::cos)) as i64
    };
    (100..3000).step_by(20).max_by_key(power).unwrap()
}

#[test]
#[ignore = "needs PulseAudio with its ALSA plug-in, Xvfb, openbox, xdotool and wmctrl"]
fn a_menus_tone_reaches_the_sound_server_and_the_game_outlives_that() {
    let (desktop, arcade) = (Desktop::new(), Binary::new("arcade"));
    arcade.write(".asoundrc", "pcm.!default { type pulse }\n");
    let socket = arcade.path("pulse.socket").display().to_string();
    let private = |mut command: std::process::Command| {
        command.env("HOME", arcade.path("")).env("XDG_RUNTIME_DIR", arcade.path(""));
        command.env("PULSE_SERVER", format!("unix:{socket}"));
        command.current_dir(arcade.path("")).stderr(std::process::Stdio::null());
        command
    };
    let tool = |line| private(command(line));
    let mut server = tool("pulseaudio -n --exit-idle-time=-1 --use-pid-file=no");
    server.arg("--load=module-null-sink sink_name=silent rate=44100 norewinds=1");
    server.arg(format!("--load=module-native-protocol-unix auth-anonymous=1 socket={socket}"));
    let server = Process::start(&mut server);
    wait_until("the sound server", || tool("pactl info").output().unwrap().status.success());
    let file = std::fs::File::create(arcade.path("heard.raw")).unwrap();
    let mut recorder = tool("parec --device=silent.monitor --latency-msec=20");
    recorder.args(["--raw", "--format=s16le", "--channels=1", "--rate=44100"]);
    let recorder = Process::start(recorder.stdout(file));

    let running = desktop.start(private(arcade.command("--report")));
    let window = desktop.focused("GameLib Arcade");
    // The tune has a note of that pitch too, so it is turned off first.
    for _ in 0..4 {
        desktop.tap("F8");
        desktop.xdotool("sleep 0.2");
    }
    let mut searched = arcade.path("heard.raw").metadata().unwrap().len() as usize / 2;
    // A busy machine may break up a tone, so the test repeats it until a whole one is heard.
    wait_for("a tone of 660 Hz", || {
        desktop.tap("Right");
        desktop.xdotool("sleep 0.3");
        let bytes = arcade.bytes("heard.raw");
        let samples =
            Vec::from_iter(bytes.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair)));
        let start = searched
            + samples[searched..].iter().position(|sample| sample.unsigned_abs() > 2000)?;
        searched = samples.len();
        (strongest_hertz(samples.get(start..start + 1200)?) == 660).then_some(())
    });

    drop((recorder, server));
    desktop.tap_and_see(&window, "Right");
    desktop.close(&window);
    assert_eq!(running.finish().status, Some(0));
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool, wmctrl, xprop and ImageMagick"]
fn on_a_dense_display_of_depth_30_the_window_is_doubled_named_and_in_the_right_colours() {
    let (desktop, game) = (Desktop::of_depth(30), Binary::new("sokoban"));
    desktop.tool("xprop -root -f RESOURCE_MANAGER 8s -set RESOURCE_MANAGER Xft.dpi:192").unwrap();
    let _running = desktop.start(game.command(""));
    let window = desktop.focused("Sokoban");
    let class = desktop.ask(&format!("xprop -id {window} WM_CLASS")).unwrap();
    assert!(class.contains(r#""sokoban", "sokoban""#));
    let (shown, screen) = (desktop.picture(&window), game.screenshot("--frames 1"));
    assert_eq!((shown.width(), shown.height()), (2 * screen.width(), 2 * screen.height()));
    // ImageMagick turns ten bits into eight, and may round down.
    let [shown, wanted] = [shown.pixel((0, 0)), screen.pixel((0, 0))].map(|it| it.unwrap().0);
    let mut channels = shown.to_be_bytes().into_iter().zip(wanted.to_be_bytes());
    assert!(channels.all(|(a, b)| a.abs_diff(b) <= 1), "{shown:X} for {wanted:X}");
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool, wmctrl, xwininfo and ImageMagick"]
fn a_resting_mouse_has_its_position_from_the_first_frame() {
    let (desktop, game) = (Desktop::new(), Binary::new("tetris"));
    desktop.xdotool("mousemove 1100 750");
    let running = desktop.start(game.command("--scale 2 --record run.replay"));
    let window = desktop.focused("Tetris");
    let place = desktop.ask(&format!("xwininfo -id {window}")).unwrap();
    let corner = place.lines().filter(|line| line.contains("Absolute upper-left"));
    let corner =
        Vec::from_iter(corner.map(|it| it.rsplit(' ').next().unwrap().parse::<i32>().unwrap()));
    desktop.close(&window);
    running.finish();
    let recording = game.read("run.replay");
    let last = recording.lines().rfind(|line| line.contains(" rest ") || line.contains(" mouse "));
    let expected = format!(" {} {}", (1100 - corner[0]) / 2, (750 - corner[1]) / 2);
    assert!(recording.contains("\n0 rest ") && last.unwrap().ends_with(&expected), "{recording}");
}
