//! The effects of an event: its sound, flying crumbs and rising points.

use std::f32::consts::TAU;

use gamelib::kit::{Camera, Particle, Particles, ease};
use gamelib::ui::palette::{CYAN, GOLD, INK, PAPER, RED};
use gamelib::{
    Align, Canvas, Circle, Color, Framework, Playback, Sound, TextStyle, Tone, Vec2, Wave,
};

use super::rules::{Ending, Event, Round};
use crate::ui::notes;

/// How long a burst shows, in frames.
const BURST_FRAMES: f32 = 45.0;
const CRUMBS: u32 = 10;
/// How much higher a bite sounds for each meal in the current chain.
const PITCH_PER_LINK: f32 = 0.12;

const CRUNCH: Tone = Tone::new(Wave::Noise, 2400.0, 0.04).volume(0.15);
const GULP: Tone = Tone::new(Wave::Triangle, 330.0, 0.12).slide_to(660.0);
const THUD: Tone = Tone::new(Wave::Noise, 300.0, 0.12).volume(0.35);
const GROAN: Tone = Tone::new(Wave::Square, 220.0, 0.5).slide_to(55.0).volume(0.12);

#[derive(Default)]
pub struct Effects {
    /// Each burst has the colour of its crumbs, and the caption that is shown above them.
    bursts: Particles<(Color, String)>,
}

impl Effects {
    /// Advances by one frame, in which `events` happened.
    pub fn update(&mut self, events: &[Event], round: &Round) {
        self.bursts.update(1.0);
        let mut burst = |at: Vec2, color, caption| {
            self.bursts.add(Particle::new((color, caption), BURST_FRAMES).at(at));
        };
        let chime = |hertz: &[f32], seconds| notes(Wave::Triangle, hertz, seconds, 0.25);
        for event in events {
            let mut playback = Playback::new();
            let sound = match *event {
                Event::AteApple { at, points } => {
                    burst(at, RED, format!("+{points}"));
                    playback = playback.pitch(1.0 + PITCH_PER_LINK * round.chain as f32);
                    Sound::from_iter([CRUNCH, GULP])
                }
                Event::AteBeetle { at, points } => {
                    burst(at, CYAN, format!("+{points}"));
                    chime(&[659.0, 784.0, 988.0, 1319.0], 0.07)
                }
                Event::BeetleCame => chime(&[1760.0, 2093.0, 1760.0, 2093.0], 0.04),
                Event::Ended(ending) => {
                    burst(round.worm.head(), GOLD, String::new());
                    match ending {
                        Ending::FullyGrown => {
                            chime(&[523.0, 659.0, 784.0, 1047.0, 784.0, 1047.0], 0.14)
                        }
                        _ => Sound::from_iter([THUD, GROAN]),
                    }
                }
            };
            Framework::instance().play_with(&sound, playback);
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, playfield: &Camera) {
        for burst in self.bursts.iter() {
            let ((color, caption), place) = (&burst.look, burst.position());
            let (left, flown) = (1.0 - burst.progress(), ease::out_cubic(burst.progress()));
            let middle = playfield.to_screen_exact(place);
            for crumb in 0..CRUMBS {
                let way = Vec2::from_angle(TAU * crumb as f32 / CRUMBS as f32 + place.x);
                let at = middle + way * (flown * (26 + 9 * (crumb % 3)) as f32);
                let color = if crumb % 2 == 0 { *color } else { PAPER };
                canvas.fill_circle(Circle::new(at, 4.0 * left), color);
            }
            let opacity = (left * 3.0 * 255.0).min(255.0) as u8;
            let top = middle - Vec2::new(0.0, 30.0 + 24.0 * flown);
            for (offset, color) in [(2.0, INK), (0.0, GOLD)] {
                let style = TextStyle::new(color.faded(opacity)).zoom(2).align(Align::Center);
                canvas.draw_text((top + Vec2::new(offset, offset)).round(), caption, style);
            }
        }
    }
}
