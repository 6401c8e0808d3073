//! A game's tune, which follows its pause and its ending.

use gamelib::{Framework, Music};

/// How long the tune takes to die away when the game is over.
const ENDING_SECONDS: f32 = 1.5;

/// Call it in every frame.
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
