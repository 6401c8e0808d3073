//! A game in front of a player: pacing, the framework's own keys, and the picture for the window.
//!
//! Every run is the same loop: `begin_frame`, `run_game`, `end_frame`. Without a window a frame is
//! always due, and has no input but its replay's.
//!
//! A slow frame leaves several frames due. A game with a pure draw makes them up with updates
//! alone. Any other game shows each frame and forgets the delay, so it slows down.

#[cfg(test)]
mod tests;

use std::rc::Rc;
use std::time::Duration;

use super::viewport::Viewport;
use crate::audio::Command;
use crate::clock::{Meter, Pace, Pacer};
use crate::framework::{Config, Need, Options, Runner, Stepped, Wishes};
use crate::image::Image;
use crate::input::{DOUBLE_CLICK_TIME, Event, EventQueue, Input, InputFile, Key, TouchPhase};
use crate::inspect::{Inspector, Overlay, Verdict};
use crate::math::Rect;
use crate::raster::{Canvas, Detail};
use crate::replay::Frame;

const OWN_KEYS: [Key; 4] = [Key::F2, Key::F3, Key::F4, Key::F12];
/// The time between two frames while the game is idle and the player does nothing.
const IDLE_INTERVAL: Duration = Duration::from_millis(250);
/// While it hurries to `--inspect-at`, the window is looked after this often.
const HURRY_SLICE: Duration = Duration::from_millis(100);
/// How often the game is told how fast it runs.
const PACE_INTERVAL: Duration = Duration::from_millis(500);

/// A game that has been made, and has not had a frame yet.
pub(super) struct Started {
    pub runner: Runner,
    pub config: Config,
    pub options: Options,
    /// Told already, and to be shown again in the window.
    pub warnings: Vec<String>,
}

/// What a console needs from the desktop or the page around it.
pub(super) trait Device {
    /// The time since some fixed moment.
    fn now(&self) -> Duration;
    /// The player's events, with the mouse in the window's pixels.
    fn queue(&mut self) -> &mut EventQueue;
    /// Sends a command to the loudspeaker.
    fn sound(&mut self, command: Command);
    /// Stores a screenshot, and says where or why not.
    fn save_screenshot(&mut self, screen: &Image) -> String;
    /// Carries out what a frame asked for, such as hiding the cursor.
    fn grant(&mut self, wishes: &Wishes);
    /// A browser has its own key for this.
    fn toggle_fullscreen(&mut self) {}
}

pub(super) struct Console {
    pub runner: Runner,
    pub overlay: Overlay,
    pub meter: Meter,
    pub is_headless: bool,
    pub is_muted: bool,
    /// A game that cannot be seen stands still.
    pub is_hidden: bool,
    /// Whether an output needs each frame's drawing calls.
    pub captures_every_frame: bool,
    /// Whether an output needs each frame's picture.
    pub draws_every_frame: bool,
    /// It waits for the next frame.
    pub dropped_file: Option<Rc<InputFile>>,
    pacer: Pacer,
    frames_due: u32,
    /// With a variable step, the length of the frames that are due.
    interval: Option<Duration>,
    pace_due: Duration,
    /// While the game is idle, when its next frame is due.
    idle_until: Option<Duration>,
    /// After a click that started this game, until when another is its second half.
    double_click_until: Duration,
    current: Option<FrameInProgress>,
    viewport: Viewport,
    /// Whether the inspector or the overlay was in the window when it was last drawn.
    was_covered: bool,
    /// The real keys and mouse. While the game is frozen, only the inspector sees them.
    player: Input,
    inspector: Option<Inspector>,
}

struct FrameInProgress {
    /// Whether the inspector opens on it.
    freezes: bool,
    began: Duration,
    /// A program that owns its loop has no separate update.
    updated: Option<Duration>,
}

impl Console {
    pub fn new(runner: Runner, options: &Options, warnings: &[String]) -> Self {
        let mut overlay = Overlay::default();
        if !warnings.is_empty() {
            overlay.announce(warnings.join("\n"));
        }
        Self {
            viewport: Viewport::new(runner.framework().screenshot()),
            runner,
            overlay,
            meter: Meter::default(),
            is_headless: options.has("headless"),
            is_muted: options.has("mute"),
            is_hidden: false,
            captures_every_frame: false,
            draws_every_frame: false,
            dropped_file: None,
            pacer: Pacer::default(),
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

    /// Starts the clock and the sound, once the window is there.
    pub fn attach(&mut self, device: &mut impl Device) {
        self.pacer.resume(device.now());
        self.pace_due = device.now() + PACE_INTERVAL;
        device.queue().start_afresh();
        if device.queue().has_clicked {
            self.double_click_until = device.now() + DOUBLE_CLICK_TIME;
        }
        self.set_volume(device);
    }

    fn set_volume(&self, device: &mut impl Device) {
        let is_inspecting = self.inspector.is_some() || self.runner.inspect_at.is_some();
        device.sound(Command::Mute(self.is_muted || is_inspecting));
    }

    /// The inspector can stay open on the last frame.
    pub fn is_finished(&self) -> bool {
        self.runner.is_finished() && self.inspector.is_none()
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub fn request_end(&mut self) {
        self.runner.framework().request_end();
        self.inspector = None;
    }

    /// When to look at the clock again. While the game rests, any time will do.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn next_frame_due(&self) -> Duration {
        self.pacer.deadline
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub fn is_behind(&self) -> bool {
        self.frames_due > 0
    }

    /// The mouse is turned into screen pixels before the first picture is shown, too.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn place_in(&mut self, window: Rect) {
        self.viewport.place_in(window);
    }

    pub fn is_inspecting(&self) -> bool {
        self.inspector.is_some()
    }

    /// Works out how many frames are due, and tells whether any is.
    pub fn look_at_clock(&mut self, device: &mut impl Device) -> bool {
        let (now, queue) = (device.now(), device.queue());
        if self.runner.inspect_at.is_some() {
            self.pacer.resume(now);
            self.frames_due = u32::MAX;
            return true;
        }
        let is_left_alone = queue.is_empty() && !queue.is_any_held() && self.dropped_file.is_none();
        if is_left_alone && (self.is_hidden || self.idle_until.is_some_and(|until| now < until)) {
            self.pacer.resume(now + self.runner.period());
            return false;
        }
        let due = self.pacer.frames_due(now, self.runner.period(), self.meter.last_picture().draw);
        self.frames_due = match self.runner.longest_live_step() {
            Some(longest) if due > 0 => self.plan_variable_steps(now, longest, due),
            _ => due,
        };
        due > 0
    }

    /// A variable step makes up for lost time with one longer frame. If that frame would be too
    /// long, a game with a pure draw gets several. It gives the number of frames.
    fn plan_variable_steps(&mut self, now: Duration, longest: Duration, due: u32) -> u32 {
        let passed = self.pacer.measure(now);
        let steps_in = |time: Duration| time.as_micros().div_ceil(longest.as_micros().max(1));
        let most =
            if self.runner.has_pure_draw() { steps_in(self.runner.period() * due) } else { 1 };
        let steps = passed.map_or(1, steps_in).min(most).max(1);
        // In whole microseconds, as a replay has it.
        self.interval =
            passed.map(|it| Duration::from_micros((it.as_micros() / steps).max(1) as u64));
        steps as u32
    }

    /// Begins a frame of the game if one is due.
    pub fn begin_frame(&mut self, device: &mut impl Device) -> bool {
        while !self.is_finished() && (self.is_headless || self.frames_due > 0) {
            self.frames_due = self.frames_due.saturating_sub(1);
            let next = match self.is_headless {
                true => Some((Frame::default(), false)),
                false => self.listen_to_player(device),
            };
            if let Some((frame, freezes)) = next {
                let began = device.now();
                let is_full = freezes || self.captures_every_frame;
                self.runner
                    .begin_frame(frame, if is_full { Detail::Full } else { Detail::Playing });
                self.current = Some(FrameInProgress { freezes, began, updated: None });
                return true;
            }
        }
        false
    }

    pub fn run_game(&mut self, device: &impl Device) {
        let Some(current) = &mut self.current else { return };
        self.runner.update();
        let updated = *current.updated.insert(device.now());
        self.meter.updated(updated - current.began);
        let is_watched = current.freezes || self.runner.inspect_at.is_some();
        let need = if is_watched || self.captures_every_frame || self.draws_every_frame {
            Need::Required
        } else if self.frames_due > 0 && self.meter.can_catch_up(self.runner.period()) {
            Need::Overtaken
        } else {
            Need::Usual
        };
        self.runner.draw_or_skip(need);
    }

    /// `record` is called for every frame, also one that is never shown.
    pub fn end_frame(&mut self, device: &mut impl Device, record: impl FnOnce(&Runner, &Stepped)) {
        let Some(FrameInProgress { freezes, began, updated }) = self.current.take() else { return };
        let stepped = self.runner.end_frame();
        let now = device.now();
        record(&self.runner, &stepped);
        if self.is_headless {
            return;
        }
        let Stepped { sounds, mut wishes } = stepped;
        sounds.into_iter().for_each(|command| device.sound(command));
        if self.runner.has_skipped_draw {
            return;
        }
        if updated.is_none() {
            self.meter.updated(Duration::ZERO);
        }
        self.meter.drew(now - updated.unwrap_or(began));
        if let Some(message) = wishes.message.take() {
            self.overlay.announce(message);
        }
        let is_live = self.runner.playback.is_none();
        wishes.hides_cursor &= !freezes;
        device.grant(&wishes);
        self.idle_until = (wishes.is_idle && is_live).then_some(now + IDLE_INTERVAL);
        let is_hurrying = self.runner.inspect_at.is_some();
        let is_time_to_show = match is_hurrying {
            true => now > self.pacer.deadline + HURRY_SLICE,
            false => !self.meter.has_time_for_a_frame(),
        };
        if freezes || is_hurrying && self.runner.is_finished() {
            self.freeze(device);
        } else if is_time_to_show {
            self.frames_due = 0;
        }
    }

    /// Opens the inspector on the frame that has just ended.
    fn freeze(&mut self, device: &mut impl Device) {
        let (wanted, history) = (self.runner.inspect_at.take(), self.runner.history());
        let Some(latest) = history.numbers().next_back() else { return };
        if let Some(wanted) = wanted.filter(|_| wanted > Some(latest) && self.runner.is_finished())
        {
            self.overlay.announce(format!("The game ended before frame {wanted}"));
        }
        self.inspector.get_or_insert_with(|| Inspector::new(&history)).show_frame(latest, &history);
        (self.frames_due, self.idle_until) = (0, None);
        self.set_volume(device);
    }

    /// The game's next frame and whether to freeze on it; `None` while it stays frozen.
    fn listen_to_player(&mut self, device: &mut impl Device) -> Option<(Frame, bool)> {
        let mut events = device.queue().take_frame();
        if device.now() < self.double_click_until {
            events.retain(|&event| event != Event::Down(Key::MouseLeft));
        }
        if self.inspector.is_some() || !self.runner.framework().may_be_compact() {
            events = events.into_iter().flat_map(touch_as_mouse).flatten().collect();
        }
        self.player.advance(&events, self.runner.period());
        self.obey_own_keys(device);
        let verdict =
            self.inspector.as_mut().map(|it| it.update(&self.player, &self.runner.history()));
        let (events, freezes) = match verdict {
            Some(Verdict::Stay) => {
                self.idle_until = Some(device.now() + IDLE_INTERVAL);
                return None;
            }
            Some(Verdict::Busy) => {
                (self.idle_until, self.frames_due) = (None, 0);
                return None;
            }
            Some(Verdict::NextFrame) => (Vec::new(), true),
            Some(Verdict::Resume) => {
                self.inspector = None;
                self.set_volume(device);
                (self.events_missed(), false)
            }
            None => (self.events_for_game(events), self.player.is_key_triggered(Key::F12)),
        };
        let freezes = freezes || self.runner.inspect_at == Some(self.runner.framework().frame());
        // A run never ends on a frame that was not drawn.
        if self.runner.is_finished() && !self.runner.has_skipped_draw {
            return None;
        }
        let (pace, dropped) = (self.new_pace(device.now()), self.dropped_file.take());
        Some((Frame { events, interval: self.interval, pace, dropped }, freezes))
    }

    fn new_pace(&mut self, now: Duration) -> Option<Pace> {
        if now < self.pace_due {
            return None;
        }
        self.pace_due = now + PACE_INTERVAL;
        self.meter.pace()
    }

    fn obey_own_keys(&mut self, device: &mut impl Device) {
        // With Alt they are the system's: Alt+F4 closes the window.
        let pressed = |key| {
            self.player.is_key_triggered(key) && !self.player.is_triggered_with(key, Key::Alt)
        };
        if pressed(Key::F2) {
            let outcome = device.save_screenshot(&self.runner.framework().screenshot());
            self.overlay.announce(outcome);
        }
        if pressed(Key::F3) {
            self.overlay.toggle_statistics();
        }
        if pressed(Key::F4) {
            self.is_muted = !self.is_muted;
            self.set_volume(device);
            self.overlay.announce(if self.is_muted { "Sound off" } else { "Sound on" }.into());
        }
        if pressed(Key::F11) || self.is_alt_enter() {
            device.toggle_fullscreen();
        }
        if pressed(Key::Escape) && self.runner.playback.is_some() && self.inspector.is_none() {
            self.runner.framework().request_end();
        }
    }

    fn is_alt_enter(&self) -> bool {
        self.player.is_triggered_with(Key::Enter, Key::Alt)
    }

    fn events_for_game(&self, events: Vec<Event>) -> Vec<Event> {
        let for_game = |event| match event {
            Event::Down(key) | Event::Up(key) if OWN_KEYS.contains(&key) => None,
            Event::Down(Key::Enter) if self.is_alt_enter() => None,
            Event::Text(character) if character.is_control() => None,
            Event::Mouse(position) => Some(Event::Mouse(self.viewport.to_screen(position))),
            Event::MouseRests(at) => Some(Event::MouseRests(self.viewport.to_screen(at))),
            Event::Touch(phase, at) => Some(Event::Touch(phase, self.viewport.to_screen(at))),
            _ => Some(event),
        };
        events.into_iter().filter_map(for_game).collect()
    }

    /// What changed while the game was frozen, less the press that resumes it.
    fn events_missed(&self) -> Vec<Event> {
        let game = self.runner.framework().input();
        let is_older = |event: &Event| {
            !matches!(event, Event::Down(_) | Event::ButtonDown(..))
                || !self.player.events().contains(event)
        };
        self.events_for_game(self.player.changes_since(&game).filter(is_older).collect())
    }

    /// Takes the game's latest picture, and gives the part of the window that is now out of date.
    pub fn changed_area(&mut self, window: Rect, now: Duration) -> Rect {
        let changed = self.viewport.update(self.runner.framework(), window);
        let is_covered = self.overlay.is_visible(now) || self.inspector.is_some();
        if std::mem::replace(&mut self.was_covered, is_covered) || is_covered {
            return window;
        }
        changed
    }

    /// Draws what the player should see, at least within `area`.
    pub fn draw(&mut self, window: &mut Canvas, area: Rect) {
        match &mut self.inspector {
            Some(inspector) => inspector.draw(window),
            None => self.viewport.draw(&mut window.clipped(area)),
        }
        self.overlay.draw(window, &self.meter);
    }
}

/// For the inspector, and for a game that knows nothing of fingers.
fn touch_as_mouse(event: Event) -> [Option<Event>; 2] {
    let Event::Touch(phase, position) = event else { return [Some(event), None] };
    let button = match phase {
        TouchPhase::Began => Some(Event::Down(Key::MouseLeft)),
        TouchPhase::Moved => None,
        TouchPhase::Ended | TouchPhase::Cancelled => Some(Event::Up(Key::MouseLeft)),
    };
    [Some(Event::Mouse(position)), button]
}
