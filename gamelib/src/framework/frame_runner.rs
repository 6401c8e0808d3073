//! Runs one frame of a game.
//!
//! The window, the browser and `--headless` all use a [`FrameRunner`]. It reads no clock and no
//! device, so the same replay always gives the same run.

use std::any::Any;
use std::cell::Ref;
use std::num::NonZero;
use std::path::PathBuf;
use std::time::Duration;

use super::config::Config;
use super::game::{Game, Report, frame_hash};
use super::saves::{Changes, Saves, Values};
use super::{FileRequest, Framework, HIGHEST_FRAME_RATE, HostRequests};
use crate::audio::Command;
use crate::clock;
use crate::error::{Error, Result};
use crate::inspect::History;
use crate::random::Random;
use crate::raster::{Detail, kernel_set};
#[cfg(not(target_arch = "wasm32"))]
use crate::replay::Recording;
use crate::replay::{Frame, Header, Replay};

/// A game that can be downcast to its own type.
trait AnyGame: Game + Any {}

impl<G: Game + Any> AnyGame for G {}

pub(crate) struct FrameRunner {
    // Fields are dropped in order, so the framework still exists when the game is dropped.
    game: Box<dyn AnyGame>,
    guard: FrameworkGuard,
    /// A replay whose input is used instead of the player's input.
    pub playback: Option<Replay>,
    /// The recording, if the run is being recorded. A page cannot record.
    #[cfg(not(target_arch = "wasm32"))]
    pub recording: Option<Recording>,
    /// The file that was dropped last, until it is kept. A page holds that file itself.
    #[cfg(not(target_arch = "wasm32"))]
    pub latest_file: Option<std::rc::Rc<crate::input::InputFile>>,
    /// The run ends after this many frames.
    pub length: Option<u64>,
    /// The loop fast-forwards to this frame, and then opens the inspector.
    pub inspect_at: Option<u64>,
    /// With `--draw-every N`, only every Nth frame is drawn.
    pub draw_every: NonZero<u64>,
    /// Whether the draw of the latest frame was skipped.
    pub has_skipped_draw: bool,
}

/// Destroys the framework when it is dropped.
struct FrameworkGuard(Framework);

impl Drop for FrameworkGuard {
    fn drop(&mut self) {
        Framework::destroy();
    }
}

/// How much the host needs a frame's picture.
#[derive(Clone, Copy)]
pub(crate) enum DrawNeed {
    /// The inspector or an output file will look at it.
    Required,
    Normal,
    /// The next frame is due already.
    TooLate,
}

/// What a frame produced besides its pixels.
pub(crate) struct FrameOutput {
    pub sounds: Vec<Command>,
    pub requests: HostRequests,
}

impl FrameRunner {
    /// Creates the framework with the seed in `header`, and then creates the game.
    pub fn new<G: Game + 'static>(
        config: &Config,
        header: &Header,
        saves: Saves,
        assets: Option<PathBuf>,
        constructor: impl FnOnce() -> Result<G>,
    ) -> Result<Self> {
        let guard = FrameworkGuard(Framework::create(config)?);
        let shared = &guard.0.0;
        shared.random.replace(Random::new(header.seed.unwrap_or(0)));
        shared.replay_version.update(|latest| header.version.unwrap_or(latest));
        let own_options = header.options.iter().filter(|(name, _)| config.declares(name));
        shared.own_options.replace(own_options.map(|(name, it)| format!(" {name}={it}")).collect());
        shared.saves.replace(saves);
        shared.textures.borrow_mut().folder = assets;
        let game = Box::new(constructor()?);
        Ok(Self {
            game,
            guard,
            playback: None,
            #[cfg(not(target_arch = "wasm32"))]
            recording: None,
            #[cfg(not(target_arch = "wasm32"))]
            latest_file: None,
            length: None,
            inspect_at: None,
            draw_every: NonZero::<u64>::MIN,
            has_skipped_draw: false,
        })
    }

    pub fn framework(&self) -> &Framework {
        &self.guard.0
    }

    pub fn history(&self) -> Ref<'_, History> {
        self.framework().0.history.borrow()
    }

    pub fn keep_history(&self, length: Duration) {
        self.framework().0.history.borrow_mut().length = length;
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub fn game<G: 'static>(&self) -> &G {
        (&*self.game as &dyn Any).downcast_ref().expect("the type that it was made with")
    }

    /// Gives this frame's input to the framework. It comes from the replay if one is playing, and
    /// otherwise from `live`.
    pub fn begin_frame(&mut self, mut live: Frame, detail: Detail) {
        let framework = &self.guard.0;
        live.saved = framework.0.saves.borrow_mut().take_outside_changes();
        let frame = self.playback.as_ref().map_or(live, |replay| replay.frame(framework.frame()));
        // The input is recorded first, so that the recording includes a frame that panics.
        #[cfg(not(target_arch = "wasm32"))]
        if let Some(recording) = &mut self.recording {
            recording.push(&frame);
        }
        #[cfg(not(target_arch = "wasm32"))]
        if frame.dropped.is_some() {
            self.latest_file.clone_from(&frame.dropped);
        }
        framework.resize_screen(&frame.events);
        let (screen, mut history) = (framework.video_memory(), framework.0.history.borrow_mut());
        let (number, time) = (framework.frame(), framework.time());
        history.begin_frame(number, time, &screen, framework.width(), detail);
        framework.0.saves.borrow_mut().apply_outside_changes(frame.saved);
        framework.0.dropped_file.replace(frame.dropped);
        framework.0.pace.update(|last| frame.pace.or(last));
        framework.begin_frame(&frame.events, frame.interval);
    }

    pub fn update(&mut self) {
        self.game.update();
    }

    /// Call this after the update. Only a pure draw can be skipped, and never in the last frame.
    pub fn draw_or_skip(&mut self, need: DrawNeed) {
        let framework = &self.guard.0;
        let is_last = framework.is_end_requested() || self.length == Some(framework.frame() + 1);
        let is_unwanted = match need {
            DrawNeed::Required => false,
            DrawNeed::Normal => framework.frame() % self.draw_every != 0,
            DrawNeed::TooLate => true,
        };
        self.has_skipped_draw = framework.0.config.has_pure_draw && is_unwanted && !is_last;
        if self.has_skipped_draw {
            framework.0.debug_strings.take();
            framework.0.history.borrow_mut().skip_frame();
        } else {
            framework.draw(&mut *self.game);
        }
    }

    pub fn end_frame(&mut self) -> FrameOutput {
        let framework = &self.guard.0;
        framework.end_frame();
        let screen = framework.video_memory();
        framework.0.history.borrow_mut().end_frame(&screen);
        let sounds = framework.take_sound_commands();
        let mut requests = framework.0.requests.take();
        if self.has_skipped_draw {
            // A game announces a message only once, so it waits for a frame that is drawn.
            framework.0.requests.borrow_mut().message = requests.message.take();
        }
        FrameOutput { sounds, requests }
    }

    pub fn is_finished(&self) -> bool {
        let framework = self.framework();
        framework.is_end_requested()
            || self.length.is_some_and(|length| framework.frame() >= length)
    }

    /// How long the host should wait from one frame to the next.
    pub fn period(&self) -> Duration {
        let shared = &self.framework().0;
        // With a variable step, a replay stores the length of each frame.
        match self.playback.is_some() && shared.config.longest_step.is_some() {
            true => shared.interval.get().max(clock::period(HIGHEST_FRAME_RATE)),
            false => clock::period(shared.frame_rate.get()),
        }
    }

    /// Returns what the game has saved since the last call. A replay must not change the player's
    /// saves, so it returns nothing.
    pub fn take_unsaved(&self) -> Changes {
        let changes = self.framework().0.saves.borrow_mut().take_changes();
        if self.playback.is_some() { Changes::default() } else { changes }
    }

    /// Returns whether the game wants its file kept or forgotten. A replay can ask for neither.
    pub fn take_file_request(&self) -> Option<FileRequest> {
        self.framework().0.file_request.take().filter(|_| self.playback.is_none())
    }

    /// Gives the game what is in its save now, from the next frame on. `stored` must include the
    /// changes from [`FrameRunner::take_unsaved`].
    pub fn refresh_saves(&self, stored: Values) {
        self.framework().0.saves.borrow_mut().stored = Some(stored);
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub fn reload_textures(&self) -> Vec<Error> {
        self.framework().0.textures.borrow_mut().reload_changed()
    }

    pub fn asset_warnings(&self) -> Vec<Error> {
        self.framework().0.textures.borrow_mut().take_first_warnings()
    }

    /// The text of the recording. It has only the saved values and the pace that the game has read.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn recorded_replay(&self) -> Option<String> {
        let shared = &self.framework().0;
        let (saves, has_read_pace) = (shared.saves.borrow(), shared.has_read_pace.get());
        Some(self.recording.as_ref()?.to_text(&saves.read, &saves.read_keys, has_read_pace))
    }

    pub fn report(&self) -> Report {
        let (mut report, screen) = (Report::default(), self.framework().screenshot());
        report.add("frames", self.framework().frame());
        report.add("simd", kernel_set().unwrap_or_default());
        report.add("frame-hash", format_args!("{:016x}", frame_hash(&screen)));
        report.screen = Some(screen);
        self.game.report(&mut report);
        report
    }
}
