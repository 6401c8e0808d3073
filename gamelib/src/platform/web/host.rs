//! The [`Host`] in a web page.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use super::bridge::{self, ask_for_bytes, ask_page, now_milliseconds, tell_page};
use super::storage;
use crate::audio::{Command, Mixer};
use crate::error::Result;
use crate::framework::{Config, Game, HostRequests, Report};
use crate::image::Image;
use crate::input::{EventQueue, InputFile, Key, ScreenControl, ScreenControlKind};
use crate::math::Rect;
use crate::platform::game_loop::{GameLoop, HostServices};
use crate::platform::launch::Launch;
use crate::platform::save_name::save_name;
use crate::raster::Canvas;
use crate::replay::events_of;

/// The inspector needs at least this size, even if the game's screen is smaller.
const INSPECTOR_SIZE: [usize; 2] = [1024, 640];
/// On a phone, the inspector has the shape of the free space, and its shorter side is between these
/// numbers of pixels. So it gets its compact layout.
const INSPECTOR_SHORT_SIDE: [f32; 2] = [400.0, 500.0];
/// The size of the inspector's pixel on a phone, in CSS pixels. A compact game uses the same size.
const INSPECTOR_PIXEL: f32 = 0.8;

/// Connects a game to the web page: its input, its picture, its sound and its saves.
#[derive(Default)]
pub struct Host {
    touch_keys: &'static [Key],
    save_name: String,
    mixer: Mixer,
    queue: EventQueue,
    samples: Vec<[i16; 2]>,
    pixels: Vec<u32>,
    /// Whether the player chose an entry of a menu in the latest frame.
    has_chosen: bool,
}

thread_local! {
    /// A page cannot wait in a loop, so the game and its host are kept here between frames.
    static RUNNING: RefCell<Option<(GameLoop, Host)>> = const { RefCell::new(None) };
}

impl Host {
    /// Creates a host. It does nothing until it runs a game.
    pub fn new() -> Self {
        Self::default()
    }

    /// Creates the framework and the game that `constructor` makes. It returns an empty report at
    /// once, and the page runs the frames afterwards. A headless run ends before this returns.
    pub fn run<G: Game + 'static>(
        &mut self,
        launch: Launch,
        constructor: impl FnOnce() -> Result<G>,
    ) -> Result<Report> {
        let mut game = launch.start(constructor)?;
        if !game.warnings.is_empty() {
            tell_page("notice", &game.warnings.join("\n"));
        }
        describe_game(&game.config);
        (self.touch_keys, self.save_name) = (game.config.touch_keys, save_name(&game.config));
        if game.is_headless {
            self.run_due_frames(&mut game);
            let report = game.runner.report();
            tell_page("ended", &report.to_string());
            return Ok(report);
        }
        // A browser's glyphs differ from device to device, so a replay does not use them.
        #[cfg(not(feature = "unifont"))]
        if game.runner.playback.is_none() {
            crate::font::draw_missing_glyphs_with(super::glyphs::draw_glyph);
        }
        game.start(self);
        RUNNING.set(Some((game, std::mem::take(self))));
        Ok(Report::default())
    }

    /// The page sends its events as text, in the same words as a replay.
    fn take_input(&mut self, game: &mut GameLoop) {
        for line in ask_page("events").lines() {
            let words = Vec::from_iter(line.split(' '));
            let events = events_of(words[0], &words[1..]).unwrap_or_default();
            for event in events {
                self.queue.push(event);
            }
        }
        tell_page("took-events", "");
        let name = ask_page("file-name");
        // If the game has not seen the previous file yet, the page keeps this file for later.
        if !name.is_empty() && game.dropped_file.is_none() {
            game.dropped_file =
                Some(Rc::new(InputFile { path: name.into(), bytes: ask_for_bytes("file") }));
            tell_page("took-file", "");
        }
    }

    fn run_due_frames(&mut self, game: &mut GameLoop) {
        while game.begin_frame(self) {
            game.update_and_draw(self);
            game.end_frame(self);
        }
    }

    fn present(&mut self, game: &mut GameLoop) {
        let (began, framework) = (self.now(), game.runner.framework());
        let screen = [framework.width(), framework.height()];
        let [width, height] = if game.is_inspecting() { inspector_size(screen) } else { screen };
        self.pixels.resize(width * height, 0);
        // Every pixel is drawn again, because `show_pixels` changed the last picture's byte order.
        let whole = Rect::new(0, 0, width as i32, height as i32);
        game.changed_area(whole, began);
        game.draw_window(&mut Canvas::new(&mut self.pixels, width), whole);
        bridge::show_pixels(&mut self.pixels, width);
        game.meter.presented(began, self.now());
        tell_page("muted", if game.is_muted { "true" } else { "false" });
        tell_page("inspecting", if game.is_inspecting() { "true" } else { "false" });
        if game.is_inspecting() {
            // The inspector draws its own buttons.
            show_controls(&[], &[]);
        }
    }
}

fn inspector_size(screen: [usize; 2]) -> [usize; 2] {
    let room = ask_page("phone-room");
    let sides = room.split_once(' ').map(|(width, height)| [width, height].map(str::parse::<u16>));
    let Some([Ok(width @ 1..), Ok(height @ 1..)]) = sides else {
        return [0, 1].map(|axis| screen[axis].max(INSPECTOR_SIZE[axis]));
    };
    let (shorter, [least, most]) = (f32::from(width.min(height)), INSPECTOR_SHORT_SIDE);
    let scale = (shorter / INSPECTOR_PIXEL).clamp(least, most) / shorter;
    [width, height].map(|side| (f32::from(side) * scale).min(4.0 * most) as usize)
}

fn describe_game(config: &Config) {
    tell_page("title", config.title);
    if config.may_be_compact {
        tell_page("compact", &format!("{} {}", config.width, config.height));
    }
    if let Some(most_bytes) = config.largest_dropped_file {
        tell_page("takes-files", &format!("{most_bytes} {}", cfg!(feature = "codecs")));
    }
}

/// Runs the frames that are due, and shows the last one. The page calls this once for each refresh
/// of the display.
#[unsafe(no_mangle)]
extern "C" fn gamelib_tick() {
    let Some((mut game, mut host)) = RUNNING.take() else { return };
    host.take_input(&mut game);
    if game.check_clock(&mut host) {
        host.run_due_frames(&mut game);
        host.present(&mut game);
        storage::store(&host.save_name, &game.runner);
    }
    if !game.is_finished() {
        return RUNNING.set(Some((game, host)));
    }
    tell_page("ended", &game.runner.report().to_string());
    if host.has_chosen && game.runner.framework().is_end_requested() {
        tell_page("left", "");
    }
}

/// Mixes the next `count` samples, and returns their address. Returns null after the game has
/// ended.
#[unsafe(no_mangle)]
extern "C" fn gamelib_mix(count: usize) -> *const [i16; 2] {
    RUNNING.with_borrow_mut(|running| {
        let Some((_, host)) = running else { return std::ptr::null() };
        host.samples.resize(count, [0; 2]);
        host.mixer.render(&mut host.samples);
        host.samples.as_ptr()
    })
}

fn show_controls(controls: &[ScreenControl], text_fields: &[Rect]) {
    tell_page("controls", &controls.iter().map(control_line).collect::<String>());
    let field = |area: &Rect| format!("{} {} {} {}\n", area.x, area.y, area.width, area.height);
    tell_page("text-fields", &text_fields.iter().map(field).collect::<String>());
}

/// Describes a control for `control-layout.js`.
fn control_line(control: &ScreenControl) -> String {
    let (kind, direction) = match control.kind {
        ScreenControlKind::Hold => ("hold", ""),
        ScreenControlKind::Lift => ("lift", ""),
        ScreenControlKind::Corner => ("corner", ""),
        ScreenControlKind::Arrow(direction) => ("arrow-", direction.name()),
        ScreenControlKind::Stick(direction) => ("stick-", direction.name()),
    };
    format!("{kind}{direction} {} {}\n", control.key.name(), control.label)
}

impl HostServices for Host {
    fn now(&self) -> Duration {
        Duration::from_secs_f64(now_milliseconds() / 1000.0)
    }

    fn queue(&mut self) -> &mut EventQueue {
        &mut self.queue
    }

    fn apply_requests(&mut self, requests: &HostRequests) {
        let by_name = Vec::from_iter(
            self.touch_keys.iter().map(|&key| ScreenControl::for_key(key, key.name())),
        );
        show_controls(requests.controls.as_ref().unwrap_or(&by_name), &requests.text_fields);
        tell_page("captures-mouse", if requests.captures_mouse { "true" } else { "false" });
        tell_page("cursor", if requests.hides_cursor { "none" } else { "" });
        self.has_chosen = requests.has_consumed_input;
    }

    fn send_sound(&mut self, command: Command) {
        self.mixer.apply(command);
    }

    fn save_screenshot(&mut self, screen: &Image) -> String {
        bridge::download_pixels(screen.pixels().to_vec(), screen.width());
        "Screenshot downloaded".into()
    }
}
