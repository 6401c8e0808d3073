//! The sounds of collisions. A faster collision is louder, and its position sets the stereo pan.

use gamelib::{Framework, Playback, Sound, Tone, Wave};

use super::rules::physics::{Bump, Obstacle};

/// A bump at this speed or more has the full volume, in pixels per tick.
const LOUDEST_SPEED: f32 = 12.0;

pub struct Sounds {
    stroke: Sound,
    click: Sound,
    thud: Sound,
    pocket: Sound,
    scratch: Sound,
    fanfare: Sound,
}

impl Sounds {
    pub fn new() -> Self {
        let knock = |noise_hertz, hertz, seconds| {
            let crack = Tone::new(Wave::Noise, noise_hertz, 0.006).volume(0.4).envelope(0.0, 0.006);
            Sound::from_iter([crack, Tone::new(Wave::Triangle, hertz, seconds).volume(0.45)])
        };
        let note = |hertz| Tone::new(Wave::Triangle, hertz, 0.13);
        let drop = Tone::new(Wave::Triangle, 240.0, 0.12).slide_to(90.0).volume(0.45);
        Self {
            stroke: knock(3000.0, 520.0, 0.04),
            click: knock(7000.0, 2300.0, 0.022),
            thud: knock(500.0, 120.0, 0.08),
            pocket: Sound::from_iter([drop, note(784.0), note(1047.0)]),
            scratch: Sound::from_iter([drop, note(311.0), note(233.0)]),
            fanfare: [523.0, 659.0, 784.0, 1047.0, 784.0, 1047.0].map(note).into_iter().collect(),
        }
    }

    pub fn play_stroke(&self, power: f32) {
        Framework::instance().play_with(&self.stroke, Playback::new().volume(0.3 + 0.7 * power));
    }

    /// Plays only the loudest collision of a frame. All of them together would overload the mixer.
    pub fn play_loudest(&self, bumps: &[Bump]) {
        let Some(bump) = bumps.iter().max_by(|a, b| a.speed.total_cmp(&b.speed)) else { return };
        let framework = Framework::instance();
        let sound = if let Obstacle::Body(_) = bump.obstacle { &self.click } else { &self.thud };
        let volume = (bump.speed / LOUDEST_SPEED).min(1.0).sqrt();
        let pan = bump.contact.point.x / framework.width() as f32 - 0.5;
        framework.play_with(sound, Playback::new().volume(volume).pan(pan));
    }

    pub fn play_pocket(&self) {
        Framework::instance().play(&self.pocket);
    }

    pub fn play_scratch(&self) {
        Framework::instance().play(&self.scratch);
    }

    pub fn play_fanfare(&self) {
        Framework::instance().play(&self.fanfare);
    }
}
