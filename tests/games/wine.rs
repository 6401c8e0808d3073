//! Runs the Windows programs under Wine. `.ci/windows-build` builds them.

use std::path::Path;
use std::process::{Command, Stdio};

use crate::support::desktop::{Desktop, Process, command};
use crate::support::{Binary, GAMES, Run};

/// The same command, with the Windows program under Wine.
fn on_wine(native: &Command) -> Command {
    let folder = std::env::var_os("GAMELIB_WINDOWS").expect("GAMELIB_WINDOWS is not set");
    let program = Path::new(&folder).join(Path::new(native.get_program()).file_name().unwrap());
    let mut command = Command::new("wine");
    command.arg(program.with_extension("exe")).args(native.get_args());
    command.current_dir(native.get_current_dir().unwrap()).env("GAMELIB_DATA_DIR", "saves");
    command.env("LC_ALL", "C.UTF-8");
    command
}

/// A display with Wine running on it. Wine is started separately, because its services stay on
/// their first display, and would keep the output of the program that started them open.
struct Wine(Desktop);

impl Wine {
    fn start() -> Self {
        let desktop = Desktop::new();
        let prefix = std::env::var_os("WINEPREFIX").expect("WINEPREFIX is not set");
        std::fs::create_dir_all(prefix).unwrap();
        for mut command in ["wineserver -p", "wineboot -i"].map(command) {
            command.env("DISPLAY", &desktop.display).stdout(Stdio::null()).stderr(Stdio::null());
            assert!(command.status().unwrap().success());
        }
        Self(desktop)
    }

    fn run(&self, native: &Command) -> Run {
        Run::of(on_wine(native).env("DISPLAY", &self.0.display))
    }

    fn open(&self, native: &Command) -> Process {
        self.0.start(on_wine(native))
    }
}

impl Drop for Wine {
    fn drop(&mut self) {
        for option in ["-k", "-w"] {
            Command::new("wineserver").arg(option).status().ok();
        }
    }
}

#[test]
#[ignore = "needs Wine and the Windows build"]
fn every_demo_ends_on_the_same_frame_and_the_converter_gives_the_same_bytes() {
    let wine = Wine::start();
    for name in GAMES {
        let game = Binary::new(name);
        let demo = game.command("--demo --headless --report --draw-every 1000");
        let (windows, native) = std::thread::scope(|scope| {
            let native = scope.spawn(|| game.headless("--demo --draw-every 1000"));
            (wine.run(&demo), native.join().unwrap())
        });
        assert_eq!(windows.stdout, native.stdout, "{name}: {}", windows.stderr);
    }
    let viewer = Binary::new("model-viewer");
    let mut demo = viewer.command("--demo --headless --report --draw-every 1000");
    let (windows, plain) = (wine.run(&demo), Run::of(demo.env("GAMELIB_SIMD", "plain")));
    assert_eq!(windows.get("frame-hash"), plain.get("frame-hash"), "{}", windows.stderr);

    let converter = Binary::new("png2dds");
    converter.write("그림.png", include_bytes!("../../assets/asteroids/ship.png"));
    for format in ["argb8", "bc1", "bc3", "bc7"] {
        let command = |output| {
            converter.command(&format!("그림.png --mipmaps --format {format} -o {output}"))
        };
        let outputs = ["native", "windows"].map(|system| format!("{system}-{format}.dds"));
        let runs = [Run::of(&mut command(&outputs[0])), wine.run(&command(&outputs[1]))];
        assert!(runs.iter().all(|run| run.status == Some(0)), "{runs:?}");
        let [native, windows] = outputs.map(|name| converter.bytes(&name));
        assert!(native == windows, "{format}");
    }
}

#[test]
#[ignore = "needs Wine, the Windows build, Xvfb, openbox, xdotool, wmctrl and ImageMagick"]
fn a_window_takes_keys_and_the_mouse_goes_full_screen_and_closes_cleanly() {
    let (wine, arcade, game) = (Wine::start(), Binary::new("arcade"), Binary::new("sokoban"));
    let desktop = &wine.0;
    // When the window manager draws the frame, Wine 8 now and then answers a change of it with the
    // window's old size. So Wine draws this one itself, as Windows does.
    let key = r"HKCU\Software\Wine\AppDefaults\arcade.exe\X11 Driver";
    desktop.tool(&format!("wine reg add '{key}' /v Decorated /d N /f")).unwrap();
    let running = wine.open(&arcade.command(""));
    desktop.tour_the_arcade();
    assert_eq!(running.finish().status, Some(0));

    let running =
        wine.open(&game.command("--play --report --record run.replay --screenshot last.png"));
    let window = desktop.focused("Sokoban");
    // Alt alone, a drag that ends outside the window, and three steps.
    desktop.xdotool(&format!("key Alt_L mousemove --window {window} 20 300 mousedown 2 sleep 0.2"));
    desktop.xdotool("mousemove 2190 1490 sleep 0.2 mouseup 2 key --delay 200 Right d 85 sleep 3");
    let shown = desktop.picture(&window);
    desktop.xdotool("key alt+F4");
    let run = running.finish();
    assert_eq!((run.status, run.get("solved"), run.get("moves")), (Some(0), "yes", "3"));
    game.assert_recording_ends_like(&run);
    assert!(shown == game.picture("last.png"));
    let recording = game.read("run.replay");
    assert!(
        recording.contains("up LeftAlt") && recording.contains("up MouseMiddle"),
        "{recording}"
    );
    assert!(game.run("--export").stdout.contains("rRR"));

    // Wine hands this signal on as the console's Ctrl-C.
    let running = wine.open(&game.command("--record cut.replay"));
    desktop.focused("Sokoban");
    running.signal("-INT");
    assert_eq!(running.finish().status, Some(0));
    assert!(game.read("cut.replay").ends_with(" end\n"));
}
