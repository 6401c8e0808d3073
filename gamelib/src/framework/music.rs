//! The background music, and the player's volumes for music and for sound effects.

use super::Framework;
use crate::audio::{Music, MusicState};
use crate::input::Key;

/// The volumes in percent. Each is about half of the one before, because the ear hears ratios.
const VOLUME_STEPS: [u32; 5] = [100, 50, 25, 10, 0];
const MUSIC: Volume = Volume { name: "Music", key: Key::F8, save_key: "gamelib-music-volume" };
const EFFECTS: Volume =
    Volume { name: "Effects", key: Key::F9, save_key: "gamelib-effects-volume" };

/// A volume that the player can change. It is stored in the game's save.
pub(crate) struct Volume {
    name: &'static str,
    key: Key,
    save_key: &'static str,
}

impl Volume {
    fn percent(&self, framework: &Framework) -> u32 {
        framework.saved(self.save_key).unwrap_or(100).min(100)
    }

    fn set(&self, framework: &Framework, volume: f32) {
        framework.save(self.save_key, ((100.0 * volume + 0.5) as u32).min(100));
    }

    /// Lowers the volume by one step. After 0, it returns to 100.
    pub fn step(&self, framework: &Framework) {
        let lower = VOLUME_STEPS.into_iter().find(|&step| step < self.percent(framework));
        framework.save(self.save_key, lower.unwrap_or(100));
    }

    pub fn label(&self, framework: &Framework) -> String {
        format!("{} {}%", self.name, self.percent(framework))
    }
}

impl Framework {
    /// Plays a tune instead of the current tune. You can call this in every frame: a tune that is
    /// already playing continues, and a paused tune resumes.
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

    /// Like [`Framework::play_music`], but the new tune fades in for `seconds` while the old tune
    /// fades out.
    pub fn fade_to_music(&self, music: &Music, seconds: f32) {
        self.change_music(Some(music), seconds);
    }

    /// Stops the tune. If you play it again, it starts from the beginning.
    pub fn stop_music(&self) {
        self.fade_out_music(0.0);
    }

    /// Like [`Framework::stop_music`], but the tune first fades out for `seconds`.
    pub fn fade_out_music(&self, seconds: f32) {
        self.change_music(None, seconds);
    }

    /// Pauses the tune until you play or [resume](Framework::resume_music) it.
    pub fn pause_music(&self) {
        self.0.music_state.borrow_mut().is_paused = true;
    }

    /// Resumes a paused tune.
    pub fn resume_music(&self) {
        self.0.music_state.borrow_mut().is_paused = false;
    }

    /// The player's volume for music, from 0 to 1. It starts at 1, and the F8 key changes it.
    pub fn music_volume(&self) -> f32 {
        MUSIC.percent(self) as f32 / 100.0
    }

    /// Sets [`Framework::music_volume`], and saves it for later runs.
    pub fn set_music_volume(&self, volume: f32) {
        MUSIC.set(self, volume);
    }

    /// The player's volume for every [`Sound`](crate::Sound), from 0 to 1. It starts at 1. In a
    /// game that has music, the F9 key changes it.
    pub fn effects_volume(&self) -> f32 {
        EFFECTS.percent(self) as f32 / 100.0
    }

    /// Sets [`Framework::effects_volume`], and saves it for later runs.
    pub fn set_effects_volume(&self, volume: f32) {
        EFFECTS.set(self, volume);
    }

    /// The list is empty until music has played, so a game without music can use F8 and F9.
    pub(crate) fn volumes(&self) -> &'static [Volume] {
        if self.0.music_state.borrow().start > 0 { &[MUSIC, EFFECTS] } else { &[] }
    }

    pub(super) fn handle_volume_keys(&self) {
        for volume in self.volumes().iter().filter(|volume| self.is_key_triggered(volume.key)) {
            volume.step(self);
            self.announce(volume.label(self));
        }
    }

    fn change_music(&self, music: Option<&Music>, fade_seconds: f32) {
        let mut state = self.0.music_state.borrow_mut();
        state.is_paused = false;
        if state.music.as_ref() != music {
            (state.music, state.fade_seconds) = (music.cloned(), fade_seconds);
            state.start += 1;
        }
    }

    pub(super) fn music_state(&self) -> MusicState {
        let (music_volume, effects_volume) = (self.music_volume(), self.effects_volume());
        MusicState { music_volume, effects_volume, ..self.0.music_state.borrow().clone() }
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
            (framework.music_state().start, framework.music_state().is_paused)
        };
        press(Key::F8);
        assert_eq!(play("c"), (1, false));
        framework.pause_music();
        assert_eq!([play("c"), play("d")], [(1, false), (2, false)]);
        framework.stop_music();
        assert_eq!(play("d"), (4, false));

        framework.set_effects_volume(0.3);
        [Key::F8, Key::F9].into_iter().for_each(press);
        let MusicState { music_volume, effects_volume, .. } = framework.music_state();
        assert_eq!((music_volume, effects_volume), (0.5, 0.25));
        assert_eq!(framework.saved("gamelib-music-volume"), Some(50));
    }
}
