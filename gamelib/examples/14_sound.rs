//! Mixing sound: two loud waves, and three ways to fit their sum. Keys 1, 2 and 3 play them.

use std::f32::consts::TAU;

use gamelib::{Color, Config, Framework, Key, Playback, Sound, math};

const RATE: u32 = 44_100;
type Limiter = fn(f32) -> f32;
const WAYS: [(Key, &str, Limiter); 3] = [
    (Key::Digit1, "1 wrapped", |sum| (sum + 1.0).rem_euclid(2.0) - 1.0),
    (Key::Digit2, "2 clamped", |sum| sum.clamp(-1.0, 1.0)),
    (Key::Digit3, "3 bent", soft_limit),
];

/// A fifth: 220 and 330 cycles a second, each at 70% of full scale.
fn sum(index: u32) -> f32 {
    let seconds = index as f32 / RATE as f32;
    0.7 * math::sin(TAU * 220.0 * seconds) + 0.7 * math::sin(TAU * 330.0 * seconds)
}

/// Unchanged up to 0.6, and from there a curve that never reaches 1.
fn soft_limit(sum: f32) -> f32 {
    let over = (sum.abs() - 0.6) / 0.4;
    if over <= 0.0 { sum } else { (0.6 + 0.4 * over / (1.0 + over)).copysign(sum) }
}

/// Half a second.
fn sound(limit: Limiter) -> gamelib::Result<Sound> {
    Sound::from_samples(RATE, (0..RATE / 2).map(|index| limit(sum(index))))
}

fn main() -> gamelib::Result<()> {
    let sounds =
        WAYS.map(|(_, _, limit)| sound(limit)).into_iter().collect::<Result<Vec<_>, _>>()?;
    gamelib::run(Config::new("sound", 500, 288), || Ok(move || frame(&sounds)))
}

fn frame(sounds: &[Sound]) {
    let framework = Framework::instance();
    let mut vram = framework.video_memory();
    let mut canvas = vram.canvas();
    canvas.clear(Color(0xFF18_1C30));
    for ((axis, sound), (key, name, limit)) in (48..).step_by(96).zip(sounds).zip(WAYS) {
        if framework.is_key_triggered(key) {
            framework.play_with(sound, Playback::new().volume(0.2));
        }
        canvas.draw_string(8, axis - 8, name);
        for (index, x) in (0..400).zip(92..) {
            let y = axis - (40.0 * limit(sum(index))) as i32;
            canvas.draw_line((x, axis), (x, y), Color(0xFF45_D4E0));
        }
    }
}
