//! The singleton that gives a game its screen, its input, the time and sound.
//!
//! In C++, a singleton is a global pointer. Rust's `static mut` is similar, but two references to
//! it at the same time are undefined behaviour. So the instance here is an `Rc` in a thread-local
//! variable. A handle is cheap to copy, and it cannot leave its thread. Tests that run in parallel
//! each have their own instance.

mod config;
mod frame_runner;
mod game;
mod hash;
mod inspection;
mod music;
mod options;
mod saves;
mod screen;
mod services;
mod setting;
#[cfg(test)]
mod tests;
mod video_memory;
mod write_log;

use std::cell::{Cell, RefCell};
use std::panic::Location;
use std::rc::Rc;
use std::time::Duration;

pub use config::{Config, LICENSES};
pub(crate) use frame_runner::{DrawNeed, FrameOutput, FrameRunner};
pub use game::{Game, Report};
pub use hash::fnv1a;
pub(crate) use music::Volume;
pub(crate) use options::Options;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use saves::Changes;
pub(crate) use saves::{Saves, Unreadable, Values};
pub use setting::Setting;
use video_memory::Framebuffer;
pub use video_memory::VideoMemory;

use crate::audio::{Command, MusicState};
use crate::clock::{self, Pace};
use crate::error::{Error, Result};
use crate::image::Image;
use crate::input::{Event, Input, InputFile, Key, Mouse, ScreenControl};
use crate::inspect::History;
use crate::math::Rect;
use crate::random::Random;
use crate::raster::kernel_set;
use crate::replay;
use crate::texture::TextureCache;

const DEFAULT_FRAME_RATE: u32 = 60;
const HIGHEST_FRAME_RATE: u32 = 1000;

thread_local! {
    static INSTANCE: RefCell<Option<Framework>> = const { RefCell::new(None) };
}

/// A handle to the running framework. Get one with [`Framework::instance`] wherever you need it.
///
/// ```
/// # use gamelib::{Config, Framework};
/// # Framework::create(&Config::new("example", 320, 240))?;
/// # let (x, y) = (10, 20);
/// let mut vram = Framework::instance().video_memory();
/// let width = Framework::instance().width();
/// vram[y * width + x] = 0xFF00_80FF;
/// # Ok::<(), gamelib::Error>(())
/// ```
#[derive(Clone)]
pub struct Framework(Rc<Shared>);

/// Each part has its own cell, so a game can use the other parts while it holds the pixels.
struct Shared {
    config: Config,
    /// The screen's width and height while it is fitted to a phone.
    compact_size: Cell<Option<[usize; 2]>>,
    replay_version: Cell<u32>,
    /// The values of the game's own options, as one text.
    own_options: RefCell<String>,
    framebuffer: Rc<RefCell<Framebuffer>>,
    input: RefCell<Rc<Input>>,
    dropped_file: RefCell<Option<Rc<InputFile>>>,
    file_request: Cell<Option<FileRequest>>,
    requests: RefCell<HostRequests>,
    random: RefCell<Random>,
    frame: Cell<u64>,
    time: Cell<Duration>,
    interval: Cell<Duration>,
    frame_rate: Cell<u32>,
    pace: Cell<Option<Pace>>,
    /// A recording stores the pace only if the game has read it.
    has_read_pace: Cell<bool>,
    is_end_requested: Cell<bool>,
    debug_strings: RefCell<Vec<(i32, i32, String, &'static Location<'static>)>>,
    textures: RefCell<TextureCache>,
    saves: RefCell<Saves>,
    sound_commands: RefCell<Vec<Command>>,
    voices_started: Cell<u64>,
    music_state: RefCell<MusicState>,
    history: RefCell<History>,
}

/// What a game asked of the host in one frame.
#[derive(Default)]
#[allow(dead_code, reason = "some of it is only for a page")]
pub(crate) struct HostRequests {
    pub message: Option<String>,
    pub hides_cursor: bool,
    pub captures_mouse: bool,
    pub is_idle: bool,
    /// If this is `None`, a page shows the game's `touch_keys`.
    pub controls: Option<Vec<ScreenControl>>,
    pub text_fields: Vec<Rect>,
    pub has_consumed_input: bool,
    pub has_drawn_key_bar: bool,
}

/// What the host should do with the player's file.
#[derive(Clone, Copy)]
pub(crate) enum FileRequest {
    Keep,
    Forget,
}

impl Framework {
    /// Creates this thread's instance. It has a black screen, no window, and the random seed 0.
    ///
    /// [`run`](crate::run) does this for you. Call it yourself in a test, or to draw without a
    /// window.
    pub fn create(config: &Config) -> Result<Self> {
        let Config { width, height, .. } = *config;
        kernel_set()?;
        Image::check_size(width, height)?;
        if width == 0 || height == 0 {
            return Err(Error::new(format!("a screen of {width}×{height} has no pixels")));
        }
        if INSTANCE.with_borrow(Option::is_some) {
            return Err(Error::new("the Framework already exists: call Framework::destroy first"));
        }
        let framework = Self(Rc::new(Shared {
            config: config.clone(),
            compact_size: Cell::new(None),
            replay_version: Cell::new(replay::VERSION),
            own_options: RefCell::default(),
            framebuffer: Rc::new(RefCell::new(Framebuffer::new(width, height))),
            input: RefCell::default(),
            dropped_file: RefCell::default(),
            file_request: Cell::new(None),
            requests: RefCell::default(),
            random: RefCell::new(Random::new(0)),
            frame: Cell::new(0),
            time: Cell::default(),
            interval: Cell::new(clock::period(DEFAULT_FRAME_RATE)),
            frame_rate: Cell::new(DEFAULT_FRAME_RATE),
            pace: Cell::new(None),
            has_read_pace: Cell::new(false),
            is_end_requested: Cell::new(false),
            debug_strings: RefCell::default(),
            textures: RefCell::default(),
            saves: RefCell::default(),
            sound_commands: RefCell::default(),
            voices_started: Cell::new(0),
            music_state: RefCell::default(),
            history: RefCell::default(),
        }));
        INSTANCE.set(Some(framework.clone()));
        Ok(framework)
    }

    /// Returns this thread's instance.
    ///
    /// # Panics
    /// If this thread has no instance.
    #[track_caller]
    pub fn instance() -> Self {
        Self::try_instance().expect(
            "there is no Framework on this thread: build your game inside the closure given to \
             gamelib::run, or call Framework::create first",
        )
    }

    pub(crate) fn try_instance() -> Option<Self> {
        INSTANCE.with_borrow(Clone::clone)
    }

    /// Destroys this thread's instance, so that a new instance can be created. Handles to the old
    /// instance are still safe to use.
    pub fn destroy() {
        INSTANCE.try_with(RefCell::take).ok();
    }

    /// Runs one frame of `game` with `events` as its input. It calls `update`, and then `draw`.
    pub fn step(&self, game: &mut (impl Game + ?Sized), events: &[Event]) {
        self.resize_screen(events);
        self.begin_frame(events, None);
        game.update();
        self.draw(game);
        self.end_frame();
        self.take_sound_commands();
        self.0.requests.take();
    }

    fn begin_frame(&self, events: &[Event], measured: Option<Duration>) {
        let period = clock::period(self.0.frame_rate.get());
        let longest = self.0.config.longest_step;
        let interval = longest.map_or(period, |longest| measured.unwrap_or(period).min(longest));
        self.0.interval.set(interval);
        let mut input = self.0.input.borrow_mut();
        let input = Rc::make_mut(&mut input);
        input.ignores_double_press = self.replay_version() >= 3;
        input.advance(events, interval);
    }

    fn draw(&self, game: &mut (impl Game + ?Sized)) {
        let random = self.0.random.borrow().clone();
        game.draw();
        // A pure draw may be skipped, so it must not change the next update's random numbers.
        if self.0.config.has_pure_draw {
            self.0.random.replace(random);
        }
    }

    fn end_frame(&self) {
        for (column, row, text, caller) in self.0.debug_strings.take() {
            let (x, y) = (column.saturating_mul(8), row.saturating_mul(16));
            self.video_memory().canvas().on_behalf_of(caller).draw_string(x, y, &text);
        }
        self.0.frame.set(self.frame() + 1);
        self.0.time.set(self.time() + self.0.interval.get());
    }

    /// Draws white text over the picture at the end of this frame. `column` and `row` count
    /// character cells of 8×16 pixels.
    #[track_caller]
    pub fn draw_debug_string(&self, column: i32, row: i32, text: &str) {
        self.0.debug_strings.borrow_mut().push((column, row, text.into(), Location::caller()));
    }

    /// Ends the run after this frame.
    pub fn request_end(&self) {
        self.0.is_end_requested.set(true);
    }

    /// Whether the game has asked to end, or the player has closed the window.
    pub fn is_end_requested(&self) -> bool {
        self.0.is_end_requested.get()
    }

    /// Returns the input of this frame.
    pub fn input(&self) -> Rc<Input> {
        self.0.input.borrow().clone()
    }

    /// Clears this frame's input, so that no other code reacts to it. A menu does this when it
    /// closes.
    ///
    /// A key that is held counts as up until the player presses it again. The second half of a
    /// double click or a double press is ignored.
    pub fn consume_input(&self) {
        self.change_input(Input::consume);
    }

    /// Like [`Framework::consume_input`], but a key that went down in an earlier frame stays down.
    /// A pause menu does this when the game continues.
    pub fn consume_presses(&self) {
        self.change_input(Input::consume_presses);
    }

    pub(crate) fn change_input(&self, consume: fn(&mut Input)) {
        consume(Rc::make_mut(&mut self.0.input.borrow_mut()));
        self.0.requests.borrow_mut().has_consumed_input = true;
    }

    pub(crate) fn own_options(&self) -> String {
        self.0.own_options.borrow().clone()
    }

    /// The format version of the replay that is playing. Without a replay, it is the latest
    /// version.
    ///
    /// If you change your game's menus, you can test this value to keep the old menus for old
    /// replays.
    pub fn replay_version(&self) -> u32 {
        self.0.replay_version.get()
    }

    /// Whether the key is down. A key that was pressed and released within this frame counts too.
    pub fn is_key_on(&self, key: Key) -> bool {
        self.input().is_key_on(key)
    }

    /// Whether the key went down in this frame.
    pub fn is_key_triggered(&self, key: Key) -> bool {
        self.input().is_key_triggered(key)
    }

    /// The mouse's position and wheel.
    pub fn mouse(&self) -> Mouse {
        self.input().mouse()
    }

    /// Returns a new random number generator, whose seed comes from the run's seed. You can use it
    /// once or keep it. Either way, a replay gives the same numbers.
    pub fn random(&self) -> Random {
        Random::new(self.0.random.borrow_mut().bits())
    }

    /// The number of this frame. The first frame is 0.
    pub fn frame(&self) -> u64 {
        self.0.frame.get()
    }

    /// The game's time, which is the sum of the intervals of all earlier frames. It does not come
    /// from the real clock, so it is the same in a replay.
    pub fn time(&self) -> Duration {
        self.0.time.get()
    }

    /// How much time the game should advance in this frame. It is `1 / frame_rate`. With
    /// [`Config::variable_step`], it is the time that the previous frame really took.
    pub fn previous_frame_interval(&self) -> Duration {
        self.0.interval.get()
    }

    /// [`Framework::previous_frame_interval`] in seconds.
    pub fn dt(&self) -> f32 {
        self.previous_frame_interval().as_secs_f32()
    }

    /// The number of frames in one second of the game's time. The default is 60.
    ///
    /// With a variable step, it is the rate of the previous frame. To learn how fast the game
    /// really runs, use [`Framework::pace`].
    pub fn frame_rate(&self) -> u32 {
        let fixed = self.0.frame_rate.get();
        self.0.config.longest_step.map_or(fixed, |_| self.dt().recip().round() as u32)
    }

    /// How fast the game really runs. The host measures this twice a second.
    ///
    /// It is `None` before the first measurement, and when there is no window. A recording stores
    /// the values, so a replay gives the same values.
    ///
    /// ```
    /// # let framework = gamelib::Framework::create(&gamelib::Config::new("example", 8, 8))?;
    /// if let Some(pace) = framework.pace() {
    ///     framework.draw_debug_string(0, 0, &format!("{} a second", pace.pictures_per_second));
    /// }
    /// # Ok::<(), gamelib::Error>(())
    /// ```
    pub fn pace(&self) -> Option<Pace> {
        self.0.has_read_pace.set(true);
        self.0.pace.get()
    }

    /// Sets the number of frames per second, starting with the next frame. The value is clamped to
    /// the range from 1 to 1000.
    pub fn set_frame_rate(&self, frame_rate: u32) {
        self.0.frame_rate.set(frame_rate.clamp(1, HIGHEST_FRAME_RATE));
    }
}
