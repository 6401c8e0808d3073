//! A sound for each event, the engine's noise, and a beat that gets faster during a wave.

use gamelib::Wave::{Noise, Square, Triangle};
use gamelib::{Framework, Playback, Sound, Tone, Vec2, Voice, math};

use super::rules::{Event, Field, Kind, Mode, SIZE, Size};
use crate::ui::notes;

/// Seconds between beats when a wave begins, and after [`PULSE_RISE_SECONDS`].
const PULSE_INTERVALS: (f32, f32) = (1.0, 0.3);
const PULSE_RISE_SECONDS: f32 = 45.0;
/// Every second beat is a semitone lower. This is the factor for its pitch.
const OFFBEAT_PITCH: f32 = 0.944;

const LASER: Tone = Tone::new(Square, 1300.0, 0.13).slide_to(260.0).volume(0.07);
const BOLT: Tone = Tone::new(Square, 280.0, 0.18).slide_to(760.0).volume(0.08);
const SHIP: Tone = Tone::new(Triangle, 220.0, 0.35).slide_to(880.0);
const BOOM: Tone = Tone::new(Noise, 700.0, 0.6).slide_to(90.0).volume(0.28);
const BEAT: Tone = Tone::new(Triangle, 98.0, 0.14).volume(0.35);
const ENGINE: Tone = Tone::new(Noise, 240.0, 1.0).envelope(0.002, 0.002).volume(0.08);

pub struct Sounds {
    /// These two sounds are long and can start several times a second, so they are made only once.
    boom: Sound,
    engine: Sound,
    engine_voice: Option<Voice>,
    wave_seconds: f32,
    /// The number of beats so far, including a fraction of the next beat.
    beats: f32,
}

impl Sounds {
    pub fn new() -> Self {
        Self {
            boom: BOOM.into(),
            engine: ENGINE.into(),
            engine_voice: None,
            wave_seconds: 0.0,
            beats: 0.0,
        }
    }

    pub fn update(&mut self, field: &Field, events: &[Event], dt: f32) {
        let warble = |from, to| Tone::new(Square, from, 0.09).slide_to(to).volume(0.06);
        let siren = || Sound::from_iter([warble(700.0, 1100.0), warble(1100.0, 700.0)].repeat(4));
        let fanfare = || notes(Triangle, &[523.3, 659.3, 784.0, 1046.5], 0.12, 0.3);
        for &event in events {
            let (sound, playback) = match event {
                Event::Appeared { kind: Kind::Laser, at, .. } => (LASER.into(), panned_to(at)),
                Event::Appeared { kind: Kind::Bolt, at, .. } => (BOLT.into(), panned_to(at)),
                Event::Appeared { kind: Kind::Saucer, at, .. } => (siren(), panned_to(at)),
                Event::Appeared { kind: Kind::Ship, at, .. } => (SHIP.into(), panned_to(at)),
                Event::Appeared { kind: Kind::Rock(_), .. } => continue,
                Event::Exploded { kind, at, .. } => {
                    (self.boom.clone(), panned_to(at).pitch(explosion_pitch(kind)))
                }
                Event::WaveCleared => (fanfare(), Playback::new()),
                Event::ExtraLife => (fanfare(), Playback::new().pitch(1.5)),
                Event::WaveBegan => {
                    self.wave_seconds = 0.0;
                    continue;
                }
            };
            Framework::instance().play_with(&sound, playback);
        }
        if field.mode == Mode::Modern && !field.is_over() && field.count(Kind::is_rock) > 0 {
            self.pulse(dt);
        }
    }

    pub fn set_engine(&mut self, is_on: bool) {
        let framework = Framework::instance();
        if is_on {
            let start = || framework.play_with(&self.engine, Playback::new().looping());
            self.engine_voice.get_or_insert_with(start);
        } else if let Some(voice) = self.engine_voice.take() {
            framework.stop(voice);
        }
    }

    fn pulse(&mut self, dt: f32) {
        self.wave_seconds += dt;
        let urgency = (self.wave_seconds / PULSE_RISE_SECONDS).min(1.0);
        let before = self.beats as u32;
        self.beats += dt / math::lerp(PULSE_INTERVALS.0, PULSE_INTERVALS.1, urgency);
        if self.beats as u32 > before {
            let pitch = if before.is_multiple_of(2) { 1.0 } else { OFFBEAT_PITCH };
            Framework::instance().play_with(&BEAT.into(), Playback::new().pitch(pitch));
        }
    }
}

fn panned_to(place: Vec2) -> Playback {
    Playback::new().pan(place.x / SIZE.x - 0.5)
}

/// The pitch of an explosion. A larger actor makes a lower and longer sound.
fn explosion_pitch(kind: Kind) -> f32 {
    match kind {
        Kind::Ship => 0.45,
        Kind::Rock(Size::Medium) => 1.4,
        Kind::Rock(Size::Small) => 2.2,
        _ => 0.85,
    }
}
