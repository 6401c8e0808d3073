//! The game loop, which is the same on a desktop and in a web page.
//!
//! The host calls `check_clock` to learn whether frames are due. For each frame it calls
//! `begin_frame`, `update_and_draw` and `end_frame`. Then it calls `draw_window`. In a headless
//! run a frame is always due, and only a replay gives input.
//!
//! `pacing` decides how many frames are due, and `player_input` takes each frame's events.

mod pacing;
mod player_input;
#[cfg(test)]
mod tests;

use std::rc::Rc;
use std::time::Duration;

use super::viewport::Viewport;
use crate::audio::Command;
use crate::clock::{Meter, Pacer};
use crate::framework::{Config, DrawNeed, FrameOutput, FrameRunner, HostRequests, Options};
use crate::image::Image;
use crate::input::{DOUBLE_CLICK_TIME, EventQueue, Input, InputFile};
use crate::inspect::{Inspector, Overlay};
use crate::math::Rect;
use crate::raster::{Canvas, Detail};
use crate::replay::Frame;

/// The time between two frames while the game is idle and the player does nothing.
const IDLE_INTERVAL: Duration = Duration::from_millis(250);
/// While the loop fast-forwards to `--inspect-at`, the window is updated this often.
const FAST_FORWARD_INTERVAL: Duration = Duration::from_millis(100);
/// How often the game gets a new value from `Framework::pace`.
const PACE_INTERVAL: Duration = Duration::from_millis(500);

/// What the game loop needs from the `Host`. Tests implement it with a clock that they control.
pub(super) trait HostServices {
    /// The time since some fixed moment.
    fn now(&self) -> Duration;
    /// The player's events. Their positions are in the window's pixels.
    fn queue(&mut self) -> &mut EventQueue;
    fn send_sound(&mut self, command: Command);
    /// Saves a screenshot, and returns a message for the player.
    fn save_screenshot(&mut self, screen: &Image) -> String;
    /// Does what the game asked for in a frame, such as hiding the cursor.
    fn apply_requests(&mut self, requests: &HostRequests);
    /// Adds a frame to the output files. A page writes no files.
    fn write_frame(&mut self, _runner: &FrameRunner, _output: &FrameOutput) {}
    /// A page does not need this, because the browser has its own key for full screen.
    fn toggle_fullscreen(&mut self) {}
}

/// Runs one game in real time. It lives as long as that game.
pub(super) struct GameLoop {
    pub runner: FrameRunner,
    pub config: Config,
    #[cfg_attr(target_arch = "wasm32", expect(dead_code, reason = "a page has no output files"))]
    pub options: Options,
    /// The problems that were found at the start. The host shows them to the player.
    pub warnings: Vec<String>,
    pub overlay: Overlay,
    pub meter: Meter,
    pub viewport: Viewport,
    pub pacer: Pacer,
    pub is_headless: bool,
    pub is_muted: bool,
    /// While the window is hidden, the game stops.
    pub is_hidden: bool,
    /// Whether an output needs the drawing calls of every frame.
    pub captures_every_frame: bool,
    /// Whether an output needs the picture of every frame.
    pub draws_every_frame: bool,
    /// A file that the game gets in its next frame.
    pub dropped_file: Option<Rc<InputFile>>,
    pub frames_due: u32,
    /// With a variable step, the length of each frame that is due.
    interval: Option<Duration>,
    pace_due: Duration,
    /// While the game is idle, its next frame waits until this time.
    idle_until: Option<Duration>,
    /// If a click started this game, other clicks are ignored until this time.
    double_click_until: Duration,
    current: Option<FrameInProgress>,
    /// Whether the inspector or the overlay was visible when the window was last drawn.
    was_covered: bool,
    /// The real keys and mouse. The game does not see them in a replay or in the inspector.
    player: Input,
    inspector: Option<Inspector>,
}

struct FrameInProgress {
    opens_inspector: bool,
    began: Duration,
    /// When the update ended. A program that owns its loop has no separate update.
    updated: Option<Duration>,
}

impl GameLoop {
    pub fn new(runner: FrameRunner, config: Config, options: Options) -> Self {
        let common = options.of_framework(&config);
        Self {
            viewport: Viewport::new(runner.framework().screenshot()),
            runner,
            config,
            options,
            warnings: Vec::new(),
            overlay: Overlay::default(),
            meter: Meter::default(),
            pacer: Pacer::default(),
            is_headless: common.has("headless"),
            is_muted: common.has("mute"),
            is_hidden: false,
            captures_every_frame: false,
            draws_every_frame: false,
            dropped_file: None,
            frames_due: 0,
            interval: None,
            pace_due: Duration::ZERO,
            idle_until: None,
            double_click_until: Duration::ZERO,
            current: None,
            was_covered: false,
            player: Input::default(),
            inspector: None,
        }
    }

    /// Starts the clock and the sound. Call it when the window is open.
    pub fn start(&mut self, host: &mut impl HostServices) {
        self.pacer.resume(host.now());
        self.pace_due = host.now() + PACE_INTERVAL;
        host.queue().reset_for_new_game();
        if host.queue().has_clicked {
            self.double_click_until = host.now() + DOUBLE_CLICK_TIME;
        }
        self.update_mute(host);
    }

    /// Begins a frame if one is due, and returns whether it did.
    pub fn begin_frame(&mut self, host: &mut impl HostServices) -> bool {
        while !self.is_finished() && (self.is_headless || self.frames_due > 0) {
            self.frames_due = self.frames_due.saturating_sub(1);
            let next = match self.is_headless {
                true => Some((Frame::default(), false)),
                false => self.take_input(host),
            };
            if let Some((frame, opens_inspector)) = next {
                let began = host.now();
                let is_full = opens_inspector || self.captures_every_frame;
                let detail = if is_full { Detail::Full } else { Detail::Playing };
                self.runner.begin_frame(frame, detail);
                self.current = Some(FrameInProgress { opens_inspector, began, updated: None });
                return true;
            }
        }
        false
    }

    pub fn update_and_draw(&mut self, host: &impl HostServices) {
        let Some(current) = &mut self.current else { return };
        self.runner.update();
        let updated = *current.updated.insert(host.now());
        self.meter.updated(updated - current.began);
        let is_inspected = current.opens_inspector || self.runner.inspect_at.is_some();
        let need = if is_inspected || self.captures_every_frame || self.draws_every_frame {
            DrawNeed::Required
        } else if self.frames_due > 0 && self.meter.can_catch_up(self.runner.period()) {
            DrawNeed::TooLate
        } else {
            DrawNeed::Normal
        };
        self.runner.draw_or_skip(need);
    }

    /// Ends the frame that has begun, if there is one, and gives its sounds to the host.
    pub fn end_frame(&mut self, host: &mut impl HostServices) {
        let Some(FrameInProgress { opens_inspector, began, updated }) = self.current.take() else {
            return;
        };
        let output = self.runner.end_frame();
        let now = host.now();
        host.write_frame(&self.runner, &output);
        if self.is_headless {
            return;
        }
        let FrameOutput { sounds, mut requests } = output;
        for command in sounds {
            host.send_sound(command);
        }
        if self.runner.has_skipped_draw {
            return;
        }
        if updated.is_none() {
            self.meter.updated(Duration::ZERO);
        }
        self.meter.drew(now - updated.unwrap_or(began));
        if let Some(message) = requests.message.take() {
            self.overlay.announce(message);
        }
        let is_live = self.runner.playback.is_none();
        requests.hides_cursor &= !opens_inspector;
        requests.captures_mouse &= is_live && !opens_inspector && self.runner.inspect_at.is_none();
        host.apply_requests(&requests);
        self.idle_until = (requests.is_idle && is_live).then_some(now + IDLE_INTERVAL);
        let is_fast_forwarding = self.runner.inspect_at.is_some();
        let is_time_to_show = match is_fast_forwarding {
            true => now > self.pacer.deadline + FAST_FORWARD_INTERVAL,
            false => !self.meter.has_time_for_a_frame(),
        };
        if opens_inspector || is_fast_forwarding && self.runner.is_finished() {
            self.open_inspector(host);
        } else if is_time_to_show {
            self.frames_due = 0;
        }
    }

    /// Copies the game's latest picture, and returns the part of the window that must be redrawn.
    pub fn changed_area(&mut self, window: Rect, now: Duration) -> Rect {
        let changed = self.viewport.update(self.runner.framework(), window);
        let is_covered = self.overlay.is_visible(now) || self.inspector.is_some();
        if std::mem::replace(&mut self.was_covered, is_covered) || is_covered {
            return window;
        }
        changed
    }

    /// Draws what the player should see. Pixels outside `area` may be left as they are.
    pub fn draw_window(&mut self, window: &mut Canvas, area: Rect) {
        match &mut self.inspector {
            Some(inspector) => inspector.draw(window),
            None => self.viewport.draw(&mut window.clipped(area)),
        }
        self.overlay.draw(window, &self.meter);
    }

    /// If the inspector is open on the game's last frame, the loop continues until it closes.
    pub fn is_finished(&self) -> bool {
        self.runner.is_finished() && self.inspector.is_none()
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub fn request_end(&mut self) {
        self.runner.framework().request_end();
        self.inspector = None;
    }

    pub fn is_inspecting(&self) -> bool {
        self.inspector.is_some()
    }

    /// Opens the inspector on the frame that has just ended.
    fn open_inspector(&mut self, host: &mut impl HostServices) {
        let (wanted, history) = (self.runner.inspect_at.take(), self.runner.history());
        let Some(latest) = history.numbers().next_back() else { return };
        if let Some(wanted) = wanted.filter(|_| wanted > Some(latest) && self.runner.is_finished())
        {
            self.overlay.announce(format!("The game ended before frame {wanted}"));
        }
        self.inspector.get_or_insert_with(|| Inspector::new(&history)).show_frame(latest, &history);
        (self.frames_due, self.idle_until) = (0, None);
        self.update_mute(host);
    }

    fn update_mute(&self, host: &mut impl HostServices) {
        let is_inspecting = self.inspector.is_some() || self.runner.inspect_at.is_some();
        host.send_sound(Command::Mute(self.is_muted || is_inspecting));
    }
}
