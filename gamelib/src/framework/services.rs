//! What the framework keeps for a game besides the frame: textures, saves and sounds, and
//! its requests to the host.

use std::fmt::Display;
use std::rc::Rc;
use std::str::FromStr;

use super::Framework;
use crate::audio::{Command, Playback, Sound, Voice};
use crate::error::Result;
use crate::input::InputFile;
use crate::texture::{Asset, Texture};

impl Framework {
    /// The picture of an asset, decoded the first time it is asked for.
    pub fn texture(&self, asset: Asset) -> Result<Texture> {
        self.0.textures.borrow_mut().get(asset)
    }

    /// What was last saved under `key`, in this run or an earlier one.
    pub fn saved<T: FromStr>(&self, key: &str) -> Option<T> {
        let value = self.0.saves.borrow_mut().get(key)?.to_owned();
        value.parse().ok()
    }

    /// Saves a value under `key`. It is on disk within a second, unless the run is headless or a
    /// replay. For a score, use [`Framework::save_best`].
    pub fn save(&self, key: &str, value: impl Display) {
        let value = value.to_string();
        self.0.saves.borrow_mut().set(key, value, None);
    }

    /// Saves a record if its `rank` is higher than that of the saved one, and tells whether it is.
    /// The same rule decides when another window of the game has saved one meanwhile.
    ///
    /// ```
    /// # let framework = gamelib::Framework::create(&gamelib::Config::new("example", 8, 8))?;
    /// assert!(framework.save_best("score", 120, |&score| score));
    /// assert!(framework.save_best("seconds", 45, |&seconds| std::cmp::Reverse(seconds)));
    /// assert!(!framework.save_best("seconds", 50, |&seconds| std::cmp::Reverse(seconds)));
    /// # Ok::<(), gamelib::Error>(())
    /// ```
    pub fn save_best<T: FromStr + Display + 'static, R: PartialOrd>(
        &self,
        key: &str,
        value: T,
        rank: impl Fn(&T) -> R + 'static,
    ) -> bool {
        let text = value.to_string();
        let beats = move |old: &str| old.parse().ok().is_none_or(|old| rank(&value) > rank(&old));
        let is_best = self.saved::<String>(key).is_none_or(|old| beats(&old));
        if is_best {
            self.0.saves.borrow_mut().set(key, text, Some(Box::new(beats)));
        }
        is_best
    }

    /// The file that the player dropped on the window in this frame, if the game
    /// [takes files](crate::Config::takes_files). A recording holds its contents.
    pub fn dropped_file(&self) -> Option<Rc<InputFile>> {
        self.0.dropped_file.borrow().clone()
    }

    /// Says that the game goes on using this frame's dropped file. A page that is reloaded then
    /// drops it again, in frame 0.
    pub fn keep_dropped_file(&self) {
        self.0.requests.borrow_mut().keeps_dropped_file = true;
    }

    /// Shows a message in a corner of the window for a few seconds, outside the game's screen.
    pub fn announce(&self, message: impl Display) {
        let message = message.to_string();
        self.0.requests.borrow_mut().message = Some(message);
    }

    /// Hides the mouse's cursor during this frame.
    pub fn hide_cursor(&self) {
        self.0.requests.borrow_mut().hides_cursor = true;
    }

    /// Says that nothing moves until the player acts, as in a pause. The host may then hold the
    /// next frame back for up to a quarter of a second, which spares the battery.
    pub fn idle(&self) {
        // The wait for a double click's second half is counted in frames, so those must not slow down.
        self.0.requests.borrow_mut().is_idle = !self.input().awaits_second_click();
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
        self.obey_volume_keys();
        let mut commands = self.0.sound_commands.take();
        commands.push(Command::Cue(self.cue()));
        commands
    }
}
