//! The framework's textures, saves and sounds, and a game's requests to the host.

use std::fmt::Display;
use std::rc::Rc;
use std::str::FromStr;

use super::{FileRequest, Framework};
use crate::audio::{Command, Playback, Sound, Voice};
use crate::error::Result;
use crate::input::InputFile;
use crate::texture::{Asset, Texture};

impl Framework {
    /// Returns the picture of an asset. The picture is decoded only the first time.
    pub fn texture(&self, asset: Asset) -> Result<Texture> {
        self.0.textures.borrow_mut().get(asset)
    }

    /// Returns the value that was last saved under `key`, in this run or in an earlier run. What
    /// another window or tab of the game saves arrives here within a second.
    pub fn saved<T: FromStr>(&self, key: &str) -> Option<T> {
        let value = self.0.saves.borrow_mut().get(key)?.to_owned();
        value.parse().ok()
    }

    /// Saves a value under `key`. It reaches the disk within a second. A headless run and a replay
    /// write nothing to the disk. For a best score, use [`Framework::save_best`].
    ///
    /// You may call this in every frame. A call that repeats the previous frame's call does
    /// nothing, so it does not undo what another window has saved.
    ///
    /// To save a struct, give it `Display` to write it as text, and `FromStr` to read it again:
    ///
    /// ```
    /// use std::{error::Error, fmt, str::FromStr};
    ///
    /// struct Hero {
    ///     level: u32,
    ///     name: String,
    /// }
    ///
    /// impl fmt::Display for Hero {
    ///     fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
    ///         write!(f, "{} {}", self.level, self.name) // The name is last, as it may have spaces.
    ///     }
    /// }
    ///
    /// impl FromStr for Hero {
    ///     type Err = Box<dyn Error>;
    ///
    ///     fn from_str(text: &str) -> Result<Self, Self::Err> {
    ///         let (level, name) = text.split_once(' ').ok_or("the name is missing")?;
    ///         Ok(Hero { level: level.parse()?, name: name.into() })
    ///     }
    /// }
    ///
    /// # let framework = gamelib::Framework::create(&gamelib::Config::new("example", 8, 8))?;
    /// framework.save("hero", Hero { level: 3, name: "Sir Mole".into() });
    /// let hero: Option<Hero> = framework.saved("hero"); // `None` if `from_str` fails.
    /// assert_eq!(hero.unwrap().name, "Sir Mole");
    /// # Ok::<(), gamelib::Error>(())
    /// ```
    pub fn save(&self, key: &str, value: impl Display) {
        let value = value.to_string();
        self.0.saves.borrow_mut().set(self.frame(), key, Some(value), None);
    }

    /// Removes `key` and its value from the save. If the key is not there, nothing is written. Like
    /// [`Framework::save`], you may call this in every frame.
    #[inline]
    pub fn remove_saved(&self, key: &str) {
        self.0.saves.borrow_mut().set(self.frame(), key, None, None);
    }

    /// Saves `value` if its `rank` is higher than the rank of the saved value, and returns whether
    /// it did. The same comparison is made if another window of the game has saved a value
    /// meanwhile.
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
        let is_better =
            move |old: &str| old.parse().ok().is_none_or(|old| rank(&value) > rank(&old));
        let is_best = self.saved::<String>(key).is_none_or(|old| is_better(&old));
        if is_best {
            self.0.saves.borrow_mut().set(self.frame(), key, Some(text), Some(Box::new(is_better)));
        }
        is_best
    }

    /// Returns the file that the player dropped on the window in this frame. The game must [take
    /// files](crate::Config::takes_files). A recording stores the file's contents.
    pub fn dropped_file(&self) -> Option<Rc<InputFile>> {
        self.0.dropped_file.borrow().clone()
    }

    /// Keeps the file that was dropped last, in this frame or earlier. At every later start, the
    /// game gets that file again from [`Framework::dropped_file`] in frame 0.
    ///
    /// A game keeps one file, of up to 64 MiB. The file does not come back in a headless run, in a
    /// replay, or if the command line names a file.
    pub fn keep_dropped_file(&self) {
        self.0.file_request.set(Some(FileRequest::Keep));
    }

    /// Deletes the copy that [`Framework::keep_dropped_file`] has made, if there is one.
    #[inline]
    pub fn forget_dropped_file(&self) {
        self.0.file_request.set(Some(FileRequest::Forget));
    }

    /// Shows a message in a corner of the window for a few seconds. The message is not drawn into
    /// video memory.
    pub fn announce(&self, message: impl Display) {
        let message = message.to_string();
        self.0.requests.borrow_mut().message = Some(message);
    }

    /// Hides the mouse's cursor during this frame.
    pub fn hide_cursor(&self) {
        self.0.requests.borrow_mut().hides_cursor = true;
    }

    /// Tells the host that nothing moves until the player does something, as in a pause. The host
    /// may then delay the next frame by up to a quarter of a second, which saves power.
    pub fn idle(&self) {
        // The time limit of a double click is counted in frames, so frames must not slow down yet.
        self.0.requests.borrow_mut().is_idle = !self.input().double_press.is_waiting();
    }

    /// Plays a sound once.
    pub fn play(&self, sound: &Sound) -> Voice {
        self.play_with(sound, Playback::new())
    }

    /// Plays a sound with the volume, pan, pitch and looping that `playback` gives.
    pub fn play_with(&self, sound: &Sound, playback: Playback) -> Voice {
        let voice = Voice(self.0.voices_started.replace(self.0.voices_started.get() + 1));
        self.0.sound_commands.borrow_mut().push(Command::Play(voice, sound.clone(), playback));
        voice
    }

    /// Changes the [`Playback`] of a sound that is playing.
    pub fn adjust(&self, voice: Voice, playback: Playback) {
        self.0.sound_commands.borrow_mut().push(Command::Adjust(voice, playback));
    }

    /// Stops a sound if it is still playing.
    pub fn stop(&self, voice: Voice) {
        self.0.sound_commands.borrow_mut().push(Command::Stop(voice));
    }

    pub(super) fn take_sound_commands(&self) -> Vec<Command> {
        self.handle_volume_keys();
        let mut commands = self.0.sound_commands.take();
        commands.push(Command::MusicState(self.music_state()));
        commands
    }
}
