//! The tune that plays, and the player's two volumes.

use super::Framework;
use crate::audio::{Cue, Music};
use crate::input::Key;

/// In per cent. Each is about half the last, since the ear hears ratios.
const VOLUME_STEPS: [u32; 5] = [100, 50, 25, 10, 0];
const MUSIC: Volume = Volume { name: "Music", key: Key::F8, saved_as: "gamelib-music-volume" };
const EFFECTS: Volume =
    Volume { name: "Effects", key: Key::F9, saved_as: "gamelib-effects-volume" };

/// A setting of the player's, kept among the game's saves.
pub(crate) struct Volume {
    name: &'static str,
    key: Key,
    saved_as: &'static str,
}

impl Volume {
    fn per_cent(&self, framework: &Framework) -> u32 {
        framework.saved(self.saved_as).unwrap_or(100).min(100)
    }

    fn set(&self, framework: &Framework, volume: f32) {
        framework.save(self.saved_as, ((100.0 * volume + 0.5) as u32).min(100));
    }

    /// Down a step, or from silent to full.
    pub fn step(&self, framework: &Framework) {
        let lower = VOLUME_STEPS.into_iter().find(|&step| step < self.per_cent(framework));
        framework.save(self.saved_as, lower.unwrap_or(100));
    }

    pub fn label(&self, framework: &Framework) -> String {
        format!("{} {}%", self.name, self.per_cent(framework))
    }
}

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

    /// The player's volume for music, from 0 to 1. It is 1 at first, and F8 changes it.
    pub fn music_volume(&self) -> f32 {
        MUSIC.per_cent(self) as f32 / 100.0
    }

    /// Sets [`Framework::music_volume`], and saves it for later runs.
    pub fn set_music_volume(&self, volume: f32) {
        MUSIC.set(self, volume);
    }

    /// The player's volume for every [`Sound`](crate::Sound), from 0 to 1. It is 1 at first,
    /// and in a game with music F9 changes it.
    pub fn effects_volume(&self) -> f32 {
        EFFECTS.per_cent(self) as f32 / 100.0
    }

    /// Sets [`Framework::effects_volume`], and saves it for later runs.
    pub fn set_effects_volume(&self, volume: f32) {
        EFFECTS.set(self, volume);
    }

    /// None until there has been music, so that a game without any has F8 and F9 for itself.
    pub(crate) fn volumes(&self) -> &'static [Volume] {
        if self.0.cue.borrow().start > 0 { &[MUSIC, EFFECTS] } else { &[] }
    }

    pub(super) fn obey_volume_keys(&self) {
        for volume in self.volumes().iter().filter(|volume| self.is_key_triggered(volume.key)) {
            volume.step(self);
            self.announce(volume.label(self));
        }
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Config, Event};

    #[test]
    fn only_another_tune_or_a_stop_starts_anew_and_the_keys_need_music() {
        let framework = Framework::create(&Config::new("test", 8, 8)).unwrap();
        let press = |key| framework.step(&mut || {}, &[Event::Down(key), Event::Up(key)]);
        let play = |text| {
            framework.play_music(&Music::from_mml(text).unwrap());
            (framework.cue().start, framework.cue().is_paused)
        };
        press(Key::F8);
        assert_eq!(play("c"), (1, false));
        framework.pause_music();
        assert_eq!([play("c"), play("d")], [(1, false), (2, false)]);
        framework.stop_music();
        assert_eq!(play("d"), (4, false));

        framework.set_effects_volume(0.3);
        [Key::F8, Key::F9].into_iter().for_each(press);
        assert_eq!((framework.cue().music_volume, framework.cue().effects_volume), (0.5, 0.25));
        assert_eq!(framework.saved("gamelib-music-volume"), Some(50));
    }
}
