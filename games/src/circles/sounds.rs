//! The sounds of collisions. A faster collision is louder, and its position sets the stereo pan.

use gamelib::{Framework, Playback, Sound, Tone, Wave};

use super::rules::physics::{Bump, Obstacle};
use crate::ui::notes;

/// A bump at this speed or more has the full volume, in pixels per tick.
const LOUDEST_SPEED: f32 = 12.0;

/// A short crack of noise, and then a note.
fn knock(noise_hertz: f32, hertz: f32, seconds: f32) -> Sound {
    let crack = Tone::new(Wave::Noise, noise_hertz, 0.006).volume(0.4).envelope(0.0, 0.006);
    Sound::from_iter([crack, Tone::new(Wave::Triangle, hertz, seconds).volume(0.45)])
}

pub fn play_stroke(power: f32) {
    let playback = Playback::new().volume(0.3 + 0.7 * power);
    Framework::instance().play_with(&knock(3000.0, 520.0, 0.04), playback);
}

/// Plays only the loudest collision of a frame. All of them together would overload the mixer.
pub fn play_loudest(bumps: &[Bump]) {
    let Some(bump) = bumps.iter().max_by(|a, b| a.speed.total_cmp(&b.speed)) else { return };
    let framework = Framework::instance();
    let sound = match bump.obstacle {
        Obstacle::Body(_) => knock(7000.0, 2300.0, 0.022),
        Obstacle::Wall(_) => knock(500.0, 120.0, 0.08),
    };
    let volume = (bump.speed / LOUDEST_SPEED).min(1.0).sqrt();
    let pan = bump.contact.point.x / framework.width() as f32 - 0.5;
    framework.play_with(&sound, Playback::new().volume(volume).pan(pan));
}

/// The two notes after the drop go up, or down for a scratch.
pub fn play_pocket(is_scratch: bool) {
    let drop = Tone::new(Wave::Triangle, 240.0, 0.12).slide_to(90.0).volume(0.45);
    let hertz = if is_scratch { [311.0, 233.0] } else { [784.0, 1047.0] };
    let [first, second] = hertz.map(|hertz| Tone::new(Wave::Triangle, hertz, 0.13));
    Framework::instance().play(&Sound::from_iter([drop, first, second]));
}

pub fn play_fanfare() {
    let hertz = [523.0, 659.0, 784.0, 1047.0, 784.0, 1047.0];
    Framework::instance().play(&notes(Wave::Triangle, &hertz, 0.13, 0.25));
}
