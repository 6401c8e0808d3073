//! Divides the player's input between the host's own keys, the inspector and the game.

use std::time::Duration;

use super::{GameLoop, HostServices, IDLE_INTERVAL, PACE_INTERVAL};
use crate::clock::Pace;
use crate::input::{Event, Key, TouchPhase};
use crate::inspect::InspectorAction;
use crate::replay::Frame;

/// The game never sees these keys.
const HOST_KEYS: [Key; 4] = [Key::F2, Key::F3, Key::F4, Key::F12];

impl GameLoop {
    /// Returns the input of the game's next frame, and whether the inspector opens after that
    /// frame. Returns `None` if the game must not run a frame now.
    pub(super) fn take_input(&mut self, host: &mut impl HostServices) -> Option<(Frame, bool)> {
        let mut events = host.queue().take_frame();
        if host.now() < self.double_click_until {
            events.retain(|&event| event != Event::Down(Key::MouseLeft));
        }
        if self.inspector.is_some() || !self.config.may_be_compact {
            events = events.into_iter().flat_map(touch_as_mouse).flatten().collect();
        }
        self.player.advance(&events, self.runner.period());
        self.handle_host_keys(host);
        let action =
            self.inspector.as_mut().map(|it| it.update(&self.player, &self.runner.history()));
        let (events, opens_inspector) = match action {
            Some(InspectorAction::Stay) => {
                self.idle_until = Some(host.now() + IDLE_INTERVAL);
                return None;
            }
            Some(InspectorAction::Busy) => {
                (self.idle_until, self.frames_due) = (None, 0);
                return None;
            }
            Some(InspectorAction::NextFrame) => (Vec::new(), true),
            Some(InspectorAction::Resume) => {
                self.inspector = None;
                self.update_mute(host);
                (self.missed_events(), false)
            }
            None => (self.events_for_game(events), self.player.is_key_triggered(Key::F12)),
        };
        let is_wanted_frame = self.runner.inspect_at == Some(self.runner.framework().frame());
        // A run never ends on a frame that was not drawn.
        if self.runner.is_finished() && !self.runner.has_skipped_draw {
            return None;
        }
        let (pace, dropped) = (self.new_pace(host.now()), self.dropped_file.take());
        let frame = Frame { events, interval: self.interval, pace, dropped, saved: Vec::new() };
        Some((frame, opens_inspector || is_wanted_frame))
    }

    fn new_pace(&mut self, now: Duration) -> Option<Pace> {
        if now < self.pace_due {
            return None;
        }
        self.pace_due = now + PACE_INTERVAL;
        self.meter.pace()
    }

    fn handle_host_keys(&mut self, host: &mut impl HostServices) {
        // With Alt, these keys belong to the system. For example, Alt+F4 closes the window.
        let pressed = |key| {
            self.player.is_key_triggered(key) && !self.player.is_triggered_with(key, Key::Alt)
        };
        if pressed(Key::F2) {
            let message = host.save_screenshot(&self.runner.framework().screenshot());
            self.overlay.announce(message);
        }
        if pressed(Key::F3) {
            self.overlay.toggle_statistics();
        }
        if pressed(Key::F4) {
            self.is_muted = !self.is_muted;
            self.update_mute(host);
            self.overlay.announce(if self.is_muted { "Sound off" } else { "Sound on" }.into());
        }
        if pressed(Key::F11) || self.is_alt_enter() {
            host.toggle_fullscreen();
        }
        if pressed(Key::Escape) && self.runner.playback.is_some() && self.inspector.is_none() {
            self.runner.framework().request_end();
        }
    }

    fn is_alt_enter(&self) -> bool {
        self.player.is_triggered_with(Key::Enter, Key::Alt)
    }

    /// Removes the host's keys, and converts positions from window pixels to screen pixels.
    fn events_for_game(&self, events: Vec<Event>) -> Vec<Event> {
        let for_game = |event| match event {
            Event::Down(key) | Event::Up(key) if HOST_KEYS.contains(&key) => None,
            Event::Down(Key::Enter) if self.is_alt_enter() => None,
            Event::Text(character) if character.is_control() => None,
            Event::Mouse(position) => Some(Event::Mouse(self.viewport.to_screen(position))),
            Event::MouseRests(at) => Some(Event::MouseRests(self.viewport.to_screen(at))),
            Event::Touch(phase, at) => Some(Event::Touch(phase, self.viewport.to_screen(at))),
            _ => Some(event),
        };
        events.into_iter().filter_map(for_game).collect()
    }

    /// Returns what changed while the inspector was open, except for the press that closed it.
    fn missed_events(&self) -> Vec<Event> {
        let game = self.runner.framework().input();
        let is_older = |event: &Event| !event.is_press() || !self.player.events().contains(event);
        self.events_for_game(self.player.changes_since(&game).filter(is_older).collect())
    }
}

/// The inspector and a game without a layout for phones see a finger as the mouse.
fn touch_as_mouse(event: Event) -> [Option<Event>; 2] {
    let Event::Touch(phase, position) = event else { return [Some(event), None] };
    let button = match phase {
        TouchPhase::Began => Some(Event::Down(Key::MouseLeft)),
        TouchPhase::Moved => None,
        TouchPhase::Ended | TouchPhase::Cancelled => Some(Event::Up(Key::MouseLeft)),
    };
    [Some(Event::Mouse(position)), button]
}
