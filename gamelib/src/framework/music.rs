//! The tune that plays, and the player's two volumes.

use super::Framework;
use crate::audio::{Cue, Music};

/// The keys of the volumes among a game's saves. They are stored in per cent.
const MUSIC_VOLUME: &str = "gamelib-music-volume";
const EFFECTS_VOLUME: &str = "gamelib-effects-volume";

impl Framework {
    /// Plays a tune in place of the last one. If it is playing already it goes on, and if it is
    /// paused it resumes, so a scene may call this in every frame.
    ///
    /// ```
    /// # let framework = gamelib::Framework::create(&gamelib::Config::new("example", 8, 8))?;
    /// let tune = gamelib::Music::from_mml("t140 l8 c e g e f a g4")?;
    /// framework.play_music(&tune);
    /// # Ok::<(), gamelib::Error>(())
    /// ```
    pub fn play_music(&self, music: &Music) {
        self.fade_to_music(music, 0.0);
    }

    /// Like [`Framework::play_music`], but the tune swells for `seconds` while the last one fades.
    pub fn fade_to_music(&self, music: &Music, seconds: f32) {
        self.change_music(Some(music), seconds);
    }

    /// Stops the tune. Played again, it starts from its beginning.
    pub fn stop_music(&self) {
        self.fade_out_music(0.0);
    }

    /// Like [`Framework::stop_music`], after a fade of `seconds`.
    pub fn fade_out_music(&self, seconds: f32) {
        self.change_music(None, seconds);
    }

    /// Holds the tune where it is, until it is played or [resumed](Framework::resume_music).
    pub fn pause_music(&self) {
        self.0.cue.borrow_mut().is_paused = true;
    }

    /// Goes on with a paused tune.
    pub fn resume_music(&self) {
        self.0.cue.borrow_mut().is_paused = false;
    }

    /// The player's volume for music, from 0 to 1. It is 1 at first.
    pub fn music_volume(&self) -> f32 {
        self.volume(MUSIC_VOLUME)
    }

    /// Sets [`Framework::music_volume`], and saves it for later runs.
    pub fn set_music_volume(&self, volume: f32) {
        self.save(MUSIC_VOLUME, per_cent(volume));
    }

    /// The player's volume for every [`Sound`](crate::Sound), from 0 to 1. It is 1 at first.
    pub fn effects_volume(&self) -> f32 {
        self.volume(EFFECTS_VOLUME)
    }

    /// Sets [`Framework::effects_volume`], and saves it for later runs.
    pub fn set_effects_volume(&self, volume: f32) {
        self.save(EFFECTS_VOLUME, per_cent(volume));
    }

    fn volume(&self, key: &str) -> f32 {
        self.saved::<u32>(key).unwrap_or(100).min(100) as f32 / 100.0
    }

    fn change_music(&self, music: Option<&Music>, fade_seconds: f32) {
        let mut cue = self.0.cue.borrow_mut();
        cue.is_paused = false;
        if cue.music.as_ref() != music {
            (cue.music, cue.start, cue.fade_seconds) =
                (music.cloned(), cue.start + 1, fade_seconds);
        }
    }

    pub(super) fn cue(&self) -> Cue {
        let (music_volume, effects_volume) = (self.music_volume(), self.effects_volume());
        Cue { music_volume, effects_volume, ..self.0.cue.borrow().clone() }
    }
}

fn per_cent(volume: f32) -> u32 {
    ((100.0 * volume + 0.5) as u32).min(100)
}
