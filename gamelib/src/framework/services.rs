//! What the framework keeps for a game besides the frame: textures, saves and sounds.

use std::fmt::Display;
use std::str::FromStr;

use super::Framework;
use crate::audio::{Command, Playback, Sound, Voice};
use crate::error::Result;
use crate::texture::{Asset, Texture};

impl Framework {
    /// The picture of an asset, decoded the first time it is asked for.
    pub fn texture(&self, asset: Asset) -> Result<Texture> {
        self.0.textures.borrow_mut().get(asset)
    }

    /// What was last saved under `key`, in this run or an earlier one.
    pub fn saved<T: FromStr>(&self, key: &str) -> Option<T> {
        self.0.saves.borrow().values.get(key)?.parse().ok()
    }

    /// Saves a value under `key`. It is on disk within a second, unless the run is headless or a
    /// replay.
    ///
    /// ```
    /// # let framework = gamelib::Framework::create(&gamelib::Config::new("example", 8, 8))?;
    /// # let score = 120;
    /// if score > framework.saved("best").unwrap_or(0) {
    ///     framework.save("best", score);
    /// }
    /// # Ok::<(), gamelib::Error>(())
    /// ```
    pub fn save(&self, key: &str, value: impl Display) {
        let value = value.to_string();
        self.0.saves.borrow_mut().set(key, value);
    }

    /// Plays a sound once.
    pub fn play(&self, sound: &Sound) -> Voice {
        self.play_with(sound, Playback::new())
    }

    /// Plays a sound with a volume, pan and pitch, or in a loop.
    pub fn play_with(&self, sound: &Sound, playback: Playback) -> Voice {
        let voice = Voice(self.0.voices_started.replace(self.0.voices_started.get() + 1));
        self.0.sound_commands.borrow_mut().push(Command::Play(voice, sound.clone(), playback));
        voice
    }

    /// Changes how a sound goes on playing.
    pub fn adjust(&self, voice: Voice, playback: Playback) {
        self.0.sound_commands.borrow_mut().push(Command::Adjust(voice, playback));
    }

    /// Stops a sound, if it still plays.
    pub fn stop(&self, voice: Voice) {
        self.0.sound_commands.borrow_mut().push(Command::Stop(voice));
    }

    pub(super) fn take_sound_commands(&self) -> Vec<Command> {
        self.0.sound_commands.take()
    }
}
