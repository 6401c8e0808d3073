//! Plays a game's tune. The tune pauses with the game, and fades out when the game ends.

use gamelib::{Framework, Music};

/// How long the tune takes to fade out when the game is over.
const ENDING_SECONDS: f32 = 1.5;

/// Call this in every frame.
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
