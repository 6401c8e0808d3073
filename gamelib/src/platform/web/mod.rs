//! The host in a web page. `tools/web/page/host.js` calls the functions exported here. The CPU
//! still writes every pixel; the page only shows them.

mod address;
mod bridge;
mod storage;

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

pub(super) use address::{own_options, show_error};
use bridge::{ask_for_bytes, ask_page, now_milliseconds, random_bits, tell_page};
pub(super) use storage::load_saves;

use super::console::{Console, Device, Started};
use super::save_name::save_name;
use crate::audio::{Command, Mixer, SAMPLE_RATE};
use crate::error::Result;
use crate::framework::{Config, Report, Wishes};
use crate::image::Image;
use crate::input::{EventQueue, InputFile, Key};
use crate::math::Rect;
use crate::raster::Canvas;
use crate::replay::events_of;

/// The inspector needs this much room, however small the game's screen is.
const INSPECTOR_SIZE: [usize; 2] = [1024, 640];
const INSPECTOR_CONTROLS: [(Key, &str); 7] = [
    (Key::Left, "Last call"),
    (Key::Right, "Next call"),
    (Key::Up, "Last write"),
    (Key::Enter, "Step in"),
    (Key::Backspace, "Step out"),
    (Key::Space, "Next frame"),
    (Key::Escape, "Resume"),
];

struct Page {
    config: Config,
    save_name: String,
    mixer: Mixer,
    queue: EventQueue,
    samples: Vec<[i16; 2]>,
    pixels: Vec<u32>,
    /// Whether a menu made a choice in the latest frame.
    has_chosen: bool,
}

thread_local! {
    /// A page cannot be kept waiting by a loop, so the game is parked here between frames.
    static RUNNING: RefCell<Option<(Console, Page)>> = const { RefCell::new(None) };
}

pub(super) fn fresh_seed() -> u64 {
    u64::from(random_bits()) << 32 | u64::from(random_bits())
}

/// The page itself is what outlives a game.
#[derive(Default)]
pub(super) struct Desktop;

impl Desktop {
    pub fn run(
        &mut self,
        Started { runner, config, options, warnings }: Started,
    ) -> Result<Report> {
        if !warnings.is_empty() {
            tell_page("notice", &warnings.join("\n"));
        }
        let mut console = Console::new(runner, &options.of_framework(&config), &[]);
        introduce(&config);
        let mut page = Page {
            save_name: save_name(&config),
            config,
            mixer: Mixer::new(SAMPLE_RATE),
            queue: EventQueue::default(),
            samples: Vec::new(),
            pixels: Vec::new(),
            has_chosen: false,
        };
        if console.is_headless {
            page.run_due_frames(&mut console);
            let report = console.runner.report();
            tell_page("ended", &report.to_string());
            return Ok(report);
        }
        console.attach(&mut page);
        RUNNING.set(Some((console, page)));
        Ok(Report::default())
    }
}

fn introduce(config: &Config) {
    tell_page("title", config.title);
    if config.may_be_compact {
        tell_page("compact", &format!("{} {}", config.width, config.height));
    }
    if let Some(most_bytes) = config.largest_dropped_file {
        tell_page("takes-files", &format!("{most_bytes} {}", cfg!(feature = "codecs")));
    }
}

/// Runs the frames that are due and shows the last. The page calls it once per display refresh.
#[unsafe(no_mangle)]
extern "C" fn gamelib_tick() {
    let Some((mut console, mut page)) = RUNNING.take() else { return };
    page.take_input(&mut console);
    if console.look_at_clock(&mut page) {
        page.run_due_frames(&mut console);
        page.present(&mut console);
        storage::store(&page.save_name, &console.runner);
    }
    if !console.is_finished() {
        return RUNNING.set(Some((console, page)));
    }
    tell_page("ended", &console.runner.report().to_string());
    if page.has_chosen && console.runner.framework().is_end_requested() {
        tell_page("left", "");
    }
}

/// Mixes the next `count` samples, and gives their address; null once the game has ended.
#[unsafe(no_mangle)]
extern "C" fn gamelib_mix(count: usize) -> *const [i16; 2] {
    RUNNING.with_borrow_mut(|running| {
        let Some((_, page)) = running else { return std::ptr::null() };
        page.samples.resize(count, [0; 2]);
        page.mixer.render(&mut page.samples);
        page.samples.as_ptr()
    })
}

impl Page {
    /// The page writes its events as a replay does.
    fn take_input(&mut self, console: &mut Console) {
        for line in ask_page("events").lines() {
            let words = Vec::from_iter(line.split(' '));
            let events = events_of(words[0], &words[1..]).unwrap_or_default();
            events.into_iter().for_each(|event| self.queue.push(event));
        }
        tell_page("took-events", "");
        let name = ask_page("file-name");
        if !name.is_empty() {
            console.dropped_file =
                Some(Rc::new(InputFile { path: name.into(), bytes: ask_for_bytes("file") }));
            tell_page("took-file", "");
        }
    }

    fn run_due_frames(&mut self, console: &mut Console) {
        while console.begin_frame(self) {
            console.run_game(self);
            console.end_frame(self, |_, _| {});
        }
    }

    fn present(&mut self, console: &mut Console) {
        let (began, framework) = (self.now(), console.runner.framework());
        let least = if console.is_inspecting() { INSPECTOR_SIZE } else { [0; 2] };
        let (width, height) = (framework.width().max(least[0]), framework.height().max(least[1]));
        self.pixels.resize(width * height, 0);
        // All of it is drawn, since the last picture has been turned into the page's bytes.
        let whole = Rect::new(0, 0, width as i32, height as i32);
        console.changed_area(whole, began);
        console.draw(&mut Canvas::new(&mut self.pixels, width), whole);
        bridge::show_pixels(&mut self.pixels, width);
        console.meter.presented(began, self.now());
        tell_page("muted", if console.is_muted { "true" } else { "false" });
        if console.is_inspecting() {
            show_controls(&INSPECTOR_CONTROLS, &[]);
        }
    }
}

fn show_controls(controls: &[(Key, &str)], text_fields: &[Rect]) {
    let control = |(key, label): &(Key, &str)| format!("{} {label}\n", key.name());
    tell_page("controls", &controls.iter().map(control).collect::<String>());
    let field = |area: &Rect| format!("{} {} {} {}\n", area.x, area.y, area.width, area.height);
    tell_page("text-fields", &text_fields.iter().map(field).collect::<String>());
}

impl Device for Page {
    fn now(&self) -> Duration {
        Duration::from_secs_f64(now_milliseconds() / 1000.0)
    }

    fn queue(&mut self) -> &mut EventQueue {
        &mut self.queue
    }

    fn grant(&mut self, wishes: &Wishes) {
        let by_name = Vec::from_iter(self.config.touch_keys.iter().map(|&key| (key, key.name())));
        show_controls(wishes.controls.as_ref().unwrap_or(&by_name), &wishes.text_fields);
        tell_page("cursor", if wishes.hides_cursor { "none" } else { "" });
        if wishes.keeps_dropped_file {
            tell_page("keep-file", "");
        }
        self.has_chosen = wishes.has_consumed_input;
    }

    fn sound(&mut self, command: Command) {
        self.mixer.obey(command);
    }

    fn save_screenshot(&mut self, screen: &Image) -> String {
        bridge::download_pixels(screen.pixels().to_vec(), screen.width());
        "Screenshot downloaded".into()
    }
}
