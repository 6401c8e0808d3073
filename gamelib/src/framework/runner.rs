//! One frame of a game. The window, the browser and `--headless` all go through [`Runner::step`],
//! and it reads no clock and no device, so a run is a pure function of its replay.

use std::path::PathBuf;
use std::rc::Rc;
use std::time::Duration;

use super::game::frame_hash;
use super::saves::Values;
use super::{Config, Framework, Game, Report};
use crate::audio::Command;
use crate::clock;
use crate::error::Result;
use crate::image::Image;
use crate::inspect::Capture;
use crate::random::Random;
use crate::raster::{Trace, kernel_set};
use crate::replay::{Frame, Replay};

pub(crate) struct Runner {
    // Fields are dropped in order: the game first, while the framework still exists.
    game: Box<dyn Game>,
    instance: Instance,
    /// A replay whose frames take the place of the player's.
    pub playback: Option<Replay>,
    /// This run so far, if it is being recorded.
    pub recording: Option<Replay>,
    /// The run ends after this many frames.
    pub length: Option<u64>,
}

struct Instance(Framework);

impl Drop for Instance {
    fn drop(&mut self) {
        Framework::destroy();
    }
}

/// What a frame produced besides its pixels.
pub(crate) struct Stepped {
    pub sounds: Vec<Command>,
    pub capture: Option<Capture>,
}

impl Runner {
    /// Creates the framework with the seed and saves of `start`, and then the game.
    pub fn new(
        config: &Config,
        start: &Replay,
        assets: Option<PathBuf>,
        constructor: impl FnOnce() -> Result<Box<dyn Game>>,
    ) -> Result<Self> {
        let instance = Instance(Framework::create(config)?);
        let shared = &instance.0.0;
        shared.random.replace(Random::new(start.seed.unwrap_or(0)));
        shared.saves.borrow_mut().values = start.saved.clone();
        shared.textures.borrow_mut().folder = assets;
        Ok(Self { game: constructor()?, instance, playback: None, recording: None, length: None })
    }

    pub fn framework(&self) -> &Framework {
        &self.instance.0
    }

    /// Runs one frame. `updated` is called between the update and the draw, for whoever times them.
    pub fn step(&mut self, live: Frame, capture: bool, updated: impl FnOnce()) -> Stepped {
        let framework = &self.instance.0;
        let frame = match &self.playback {
            Some(replay) => replay.frames.get(&framework.frame()).cloned().unwrap_or_default(),
            None => live,
        };
        // Recorded first, so that a frame that panics is in the recording.
        if let Some(recording) = &mut self.recording {
            recording.push(frame.clone());
        }
        if capture {
            let (width, height) = (framework.width(), framework.height());
            let before = Image::from_pixels(width, height, framework.video_memory().to_vec());
            framework.0.trace.replace(before.ok().map(Trace::new).map(Rc::new));
        }
        framework.update(&mut *self.game, &frame.events, frame.interval);
        updated();
        framework.draw(&mut *self.game);
        let capture = framework.0.trace.take().map(|trace| {
            let (before, steps) = trace.finish(&framework.video_memory());
            Capture { before, steps }
        });
        Stepped { sounds: framework.take_sound_commands(), capture }
    }

    pub fn is_finished(&self) -> bool {
        let framework = self.framework();
        framework.is_end_requested()
            || self.length.is_some_and(|length| framework.frame() >= length)
    }

    /// The time from one frame to the next that the host should keep.
    pub fn period(&self) -> Duration {
        clock::period(self.framework().0.timing.get().frame_rate)
    }

    pub fn has_variable_step(&self) -> bool {
        self.framework().0.timing.get().longest_step.is_some()
    }

    pub fn take_unsaved(&self) -> Values {
        std::mem::take(&mut self.framework().0.saves.borrow_mut().changes)
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub fn reload_textures(&self) -> Vec<crate::error::Error> {
        self.framework().0.textures.borrow_mut().reload_changed()
    }

    pub fn unused_assets_folder(&self) -> Option<String> {
        self.framework().0.textures.borrow().unused_folder()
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
