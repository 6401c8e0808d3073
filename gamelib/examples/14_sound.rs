//! Adds two loud waves, and keeps the sum in range in three ways. Press 1, 2 or 3 to listen.

use std::f32::consts::TAU;

use gamelib::{Color, Config, Framework, Key, Playback, Sound, math};

const RATE: u32 = 44_100;
/// Turns a sum into a sample from −1 to 1. The second argument is a gain that it may change.
type Method = fn(f32, &mut f32) -> f32;
const METHODS: [(Key, &str, Method); 3] = [
    (Key::Digit1, "1 wrapped", |sum, _| (sum + 1.0).rem_euclid(2.0) - 1.0),
    (Key::Digit2, "2 clamped", |sum, _| sum.clamp(-1.0, 1.0)),
    (Key::Digit3, "3 limited", limit),
];

/// Adds a wave of 220 Hz and a wave of 330 Hz. Each wave goes from −0.7 to 0.7.
fn sum(index: u32) -> f32 {
    let seconds = index as f32 / RATE as f32;
    0.7 * math::sin(TAU * 220.0 * seconds) + 0.7 * math::sin(TAU * 330.0 * seconds)
}

/// Lowers the gain until the sum fits in the range. It never raises the gain again.
fn limit(sum: f32, gain: &mut f32) -> f32 {
    *gain = gain.min(1.0 / sum.abs());
    sum * *gain
}

/// Returns the samples for half a second.
fn samples(method: Method) -> impl Iterator<Item = f32> {
    let mut gain = 1.0;
    (0..RATE / 2).map(move |index| method(sum(index), &mut gain))
}

fn main() -> gamelib::Result<()> {
    let sounds = METHODS.iter().map(|&(_, _, method)| Sound::from_samples(RATE, samples(method)));
    let sounds = sounds.collect::<Result<Vec<_>, _>>()?;
    gamelib::run(Config::new("sound", 500, 288), || Ok(move || frame(&sounds)))
}

fn frame(sounds: &[Sound]) {
    let framework = Framework::instance();
    let mut vram = framework.video_memory();
    let mut canvas = vram.canvas();
    canvas.clear(Color(0xFF18_1C30));
    for ((axis, sound), (key, name, method)) in (48..).step_by(96).zip(sounds).zip(METHODS) {
        if framework.is_key_triggered(key) {
            framework.play_with(sound, Playback::new().volume(0.2));
        }
        canvas.draw_string(8, axis - 8, name);
        for (sample, x) in samples(method).zip(92..492) {
            let y = axis - (40.0 * sample).round() as i32;
            canvas.draw_line((x, axis), (x, y), Color(0xFF45_D4E0));
        }
    }
}
