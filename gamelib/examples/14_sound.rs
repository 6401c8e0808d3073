//! Mixing sound: two loud waves, and three ways to fit their sum. Keys 1, 2 and 3 play them.

use std::f32::consts::TAU;

use gamelib::{Color, Config, Framework, Key, Playback, Sound, math};

const RATE: u32 = 44_100;
/// Turns a sum into a level from −1 to 1. It may keep a gain from one sample to the next.
type Way = fn(f32, &mut f32) -> f32;
const WAYS: [(Key, &str, Way); 3] = [
    (Key::Digit1, "1 wrapped", |sum, _| (sum + 1.0).rem_euclid(2.0) - 1.0),
    (Key::Digit2, "2 clamped", |sum, _| sum.clamp(-1.0, 1.0)),
    (Key::Digit3, "3 limited", limit),
];

/// A fifth: 220 and 330 cycles a second, each at 70% of full scale.
fn sum(index: u32) -> f32 {
    let seconds = index as f32 / RATE as f32;
    0.7 * math::sin(TAU * 220.0 * seconds) + 0.7 * math::sin(TAU * 330.0 * seconds)
}

/// Turns the volume down just enough for the sum to fit, and leaves it there.
fn limit(sum: f32, gain: &mut f32) -> f32 {
    *gain = gain.min(1.0 / sum.abs());
    sum * *gain
}

/// Half a second.
fn levels(way: Way) -> impl Iterator<Item = f32> {
    let mut gain = 1.0;
    (0..RATE / 2).map(move |index| way(sum(index), &mut gain))
}

fn main() -> gamelib::Result<()> {
    let sounds = WAYS.iter().map(|&(_, _, way)| Sound::from_samples(RATE, levels(way)));
    let sounds = sounds.collect::<Result<Vec<_>, _>>()?;
    gamelib::run(Config::new("sound", 500, 288), || Ok(move || frame(&sounds)))
}

fn frame(sounds: &[Sound]) {
    let framework = Framework::instance();
    let mut vram = framework.video_memory();
    let mut canvas = vram.canvas();
    canvas.clear(Color(0xFF18_1C30));
    for ((axis, sound), (key, name, way)) in (48..).step_by(96).zip(sounds).zip(WAYS) {
        if framework.is_key_triggered(key) {
            framework.play_with(sound, Playback::new().volume(0.2));
        }
        canvas.draw_string(8, axis - 8, name);
        for (level, x) in levels(way).zip(92..492) {
            let y = axis - (40.0 * level).round() as i32;
            canvas.draw_line((x, axis), (x, y), Color(0xFF45_D4E0));
        }
    }
}
