//! Plays a game's tune, and makes short sounds from notes.

use gamelib::{Framework, Music, Sound, Tone, Wave};

/// How long the tune takes to fade out when the game is over.
const ENDING_SECONDS: f32 = 1.5;

/// Call this in every frame. The tune pauses with the game, and fades out when the game ends.
pub fn play_tune(tune: &Music, is_paused: bool, is_over: bool) {
    let framework = Framework::instance();
    if is_over {
        framework.fade_out_music(ENDING_SECONDS);
    } else if is_paused {
        framework.pause_music();
    } else {
        framework.play_music(tune);
    }
}

/// One note for each frequency in `hertz`. Each note lasts `seconds`.
pub fn notes(wave: Wave, hertz: &[f32], seconds: f32, volume: f32) -> Sound {
    hertz.iter().map(|&hertz| Tone::new(wave, hertz, seconds).volume(volume)).collect()
}
