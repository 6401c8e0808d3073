//! A game in front of a player: pacing, the framework's own keys, and the picture for the window.

use std::time::Duration;

use super::viewport::Viewport;
use crate::audio::Command;
use crate::clock::Pacer;
use crate::framework::{Runner, Stepped};
use crate::image::Image;
use crate::input::{Event, EventQueue, Input, Key};
use crate::inspect::{Inspector, Overlay, Verdict};
use crate::math::Rect;
use crate::raster::Canvas;
use crate::replay::Frame;

const OWN_KEYS: [Key; 4] = [Key::F2, Key::F3, Key::F4, Key::F12];

/// What a console needs from the window or the page around it.
pub(super) trait Host {
    /// The time since some fixed moment.
    fn now(&self) -> Duration;
    /// Whether the host needs each frame's drawing calls for itself.
    fn wants_capture(&self) -> bool {
        false
    }
    /// Called after every frame, also those that are never shown.
    fn frame_ran(&mut self, _runner: &Runner, _stepped: &Stepped) {}
    /// Sends a command to the loudspeaker.
    fn sound(&mut self, command: Command);
    /// Stores a screenshot, and says where or why not.
    fn save_screenshot(&mut self, screen: &Image) -> String;
}

pub(super) struct Console {
    pub runner: Runner,
    pub overlay: Overlay,
    pacer: Pacer,
    queue: EventQueue,
    viewport: Viewport,
    /// The real keys and mouse. While the game is frozen, only the inspector sees them.
    player: Input,
    inspector: Option<Inspector>,
    is_muted: bool,
}

impl Console {
    pub fn new(runner: Runner, is_muted: bool, host: &mut impl Host) -> Self {
        let screen = screen_bounds(&runner);
        let mut pacer = Pacer::default();
        pacer.deadline = host.now();
        host.sound(Command::Mute(is_muted));
        Self {
            runner,
            overlay: Overlay::default(),
            pacer,
            queue: EventQueue::default(),
            viewport: Viewport::fit(screen, screen),
            player: Input::default(),
            inspector: None,
            is_muted,
        }
    }

    /// Takes an event whose mouse position is in the window's pixels.
    pub fn push(&mut self, event: Event) {
        self.queue.push(event);
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub fn next_frame_due(&self) -> Duration {
        self.pacer.deadline
    }

    #[cfg(target_arch = "wasm32")]
    pub fn is_inspecting(&self) -> bool {
        self.inspector.is_some()
    }

    /// Runs the frames that are due, and tells whether there were any.
    pub fn tick(&mut self, host: &mut impl Host) -> bool {
        let due = self.pacer.frames_due(host.now(), self.runner.period());
        // A variable step makes up for lost time with one longer frame.
        for _ in 0..if self.runner.has_variable_step() { due.min(1) } else { due } {
            if !self.runner.is_finished() {
                self.frame(host);
            }
        }
        due > 0
    }

    fn frame(&mut self, host: &mut impl Host) {
        let interval = self.pacer.measure(host.now()).filter(|_| self.runner.has_variable_step());
        self.player.advance(&self.queue.take_frame(), self.runner.period());
        self.obey_own_keys(host);
        let (events, freezes) = match self.inspector.as_mut().map(|it| it.update(&self.player)) {
            Some(Verdict::Stay) => return,
            Some(Verdict::NextFrame) => (Vec::new(), true),
            Some(Verdict::Resume) => {
                self.inspector = None;
                host.sound(Command::Mute(self.is_muted));
                (self.events_missed(), false)
            }
            None => (self.events_for_game(), self.player.is_key_triggered(Key::F12)),
        };
        self.step(Frame { events, interval }, freezes, host);
    }

    fn step(&mut self, frame: Frame, freezes: bool, host: &mut impl Host) {
        let capture = freezes || host.wants_capture();
        let (began, mut updated) = (host.now(), Duration::ZERO);
        let stepped = self.runner.step(frame, capture, || updated = host.now());
        self.overlay.frame_ran(updated - began, host.now() - updated);
        host.frame_ran(&self.runner, &stepped);
        stepped.sounds.into_iter().for_each(|command| host.sound(command));
        if let Some(capture) = stepped.capture.filter(|_| freezes) {
            let number = self.runner.framework().frame() - 1;
            self.inspector = Some(Inspector::new(capture, number, self.inspector.take()));
            host.sound(Command::Mute(true));
        }
    }

    fn obey_own_keys(&mut self, host: &mut impl Host) {
        let pressed = |key| self.player.is_key_triggered(key);
        if pressed(Key::F2) {
            let outcome = host.save_screenshot(&self.runner.framework().screenshot());
            self.overlay.announce(outcome);
        }
        if pressed(Key::F3) {
            self.overlay.toggle_statistics();
        }
        if pressed(Key::F4) {
            self.is_muted = !self.is_muted;
            host.sound(Command::Mute(self.is_muted || self.inspector.is_some()));
            self.overlay.announce(if self.is_muted { "Sound off" } else { "Sound on" }.into());
        }
        if pressed(Key::Escape) && self.runner.playback.is_some() && self.inspector.is_none() {
            self.runner.framework().request_end();
        }
    }

    fn events_for_game(&self) -> Vec<Event> {
        let for_game = |&event: &Event| match event {
            Event::Down(key) | Event::Up(key) if OWN_KEYS.contains(&key) => None,
            Event::Mouse(position) => Some(Event::Mouse(self.viewport.to_screen(position))),
            _ => Some(event),
        };
        self.player.events().iter().filter_map(for_game).collect()
    }

    /// What changed while the game was frozen, less the key that resumes it.
    fn events_missed(&self) -> Vec<Event> {
        let (game, player) = (self.runner.framework().input(), &self.player);
        let only_in = |one: &Input, other: &Input| {
            Vec::from_iter(
                one.held_keys().filter(|&key| !other.held_keys().any(|held| held == key)),
            )
        };
        let presses = only_in(player, &game)
            .into_iter()
            .filter(|key| *key != Key::Escape && !OWN_KEYS.contains(key));
        only_in(&game, player).into_iter().map(Event::Up).chain(presses.map(Event::Down)).collect()
    }

    /// Draws what the player should see now.
    pub fn draw(&mut self, window: &mut Canvas, now: Duration) {
        self.viewport = Viewport::fit(screen_bounds(&self.runner), window.bounds());
        match &mut self.inspector {
            Some(inspector) => inspector.draw(window),
            None => self.viewport.draw(&self.runner.framework().screenshot(), window),
        }
        self.overlay.draw(window, now);
    }
}

fn screen_bounds(runner: &Runner) -> Rect {
    Rect::new(0, 0, runner.framework().width() as i32, runner.framework().height() as i32)
}
