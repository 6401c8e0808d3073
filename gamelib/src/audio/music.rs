//! Music, which is turned into samples while it plays.
//!
//! The samples for several minutes would need a long time to calculate and a lot of memory. So
//! music is stored as notes or as compressed packets, and the mixer asks for one sample at a time.

use std::fmt;
use std::hash::{DefaultHasher, Hasher};
use std::path::Path;
use std::sync::Arc;

use super::stream::Source;
use super::{file, mml};
use crate::error::{Error, Result};
use crate::{load, text};

const MAX_FILE_BYTES: u64 = 256 << 20;

/// A piece of music for [`Framework::play_music`](crate::Framework::play_music). It repeats without
/// a gap.
///
/// Cloning it is cheap. Two values are equal if they were made from the same text or the same
/// bytes.
#[derive(Clone)]
pub struct Music {
    pub(super) source: Arc<Source>,
    pub(super) loops: bool,
    content_hash: u64,
}

impl Music {
    /// Reads a tune that is written in MML, the Music Macro Language.
    ///
    /// ```
    /// let tune = gamelib::Music::from_mml("t120 l8 [c e g e]2 ; @triangle o2 c2 g2")?;
    /// assert_eq!(tune.seconds(), 2.0);
    /// # Ok::<(), gamelib::Error>(())
    /// ```
    ///
    /// | command | meaning |
    /// | --- | --- |
    /// | `c d e f g a b`, `r` | The notes, and a rest. `c+` or `c#` is C sharp, and `b-` is B flat. |
    /// | `c4`, `c8.` | A length from 1 to 128. `4` is a quarter note. A dot multiplies it by 1.5. |
    /// | `c4^16`, `c4&c16` | A tie, which joins two lengths into one note. |
    /// | `l8` | Sets the length for notes that have no number. The default is 4. |
    /// | `o4`, `>`, `<` | Sets the octave (0 to 8), or goes one up or down. `o4 a` is 440 Hz. |
    /// | `t120` | Sets the tempo of all voices, from 20 to 999 quarter notes per minute. |
    /// | `v10` | Sets the volume, from 0 to 15. |
    /// | `q7` | Each note sounds for 7/8 of its length, and is then silent. |
    /// | `@square`, `@pulse`, `@triangle`, `@noise` | Sets the [`Wave`](crate::Wave). |
    /// | `@hold`, `@fade`, `@drum` | A note keeps its volume, fades out, or fades and falls in pitch. |
    /// | `[c d]3` | Plays the notes three times. Without a number, they play twice. |
    /// | `;` | Starts the next voice. Up to 16 voices play together. |
    /// | `$` | Marks the start of the loop. The notes before `$` play only once. |
    /// | `//` | Starts a comment. A line that starts with `#` is also a comment. |
    ///
    /// Spaces and `|` are ignored. A tune can last up to one hour. With its repeats expanded, the
    /// text can have up to 250,000 characters.
    #[track_caller]
    pub fn from_mml(text: &str) -> Result<Self> {
        Ok(Self::new(mml::read(text).map_err(Error::at_caller())?, text.as_bytes()))
    }

    /// Reads the bytes of a sound file, in any format that [`Sound::decode`](crate::Sound::decode)
    /// supports. The music is decoded while it plays.
    ///
    /// In an Ogg or FLAC file, tags can say which part repeats. Use the tag `LOOPSTART` together
    /// with `LOOPLENGTH` or `LOOPEND`. Their values are numbers of samples.
    #[track_caller]
    pub fn decode(bytes: &[u8]) -> Result<Self> {
        Ok(Self::new(file::read(bytes).map_err(Error::at_caller())?, bytes))
    }

    /// Reads an Ogg Vorbis file. This is the same as [`Music::decode`].
    #[track_caller]
    pub fn from_ogg(bytes: &[u8]) -> Result<Self> {
        Self::decode(bytes)
    }

    /// Opens an MML file, or a sound file that [`Music::decode`] supports. The file can be up to
    /// 256 MiB.
    pub fn load(path: impl AsRef<Path>) -> Result<Self> {
        let decode = |bytes: Vec<u8>| {
            if !file::is_sound_file(&bytes)
                && let Some(text) = text::decode_or(&bytes, "latin1")
            {
                return Ok(Self::new(mml::read(&text)?, text.as_bytes()));
            }
            Ok(Self::new(file::read(&bytes)?, &bytes))
        };
        let path = path.as_ref();
        load::read(path, MAX_FILE_BYTES)
            .and_then(decode)
            .map_err(|cause| Error::in_file(path, cause))
    }

    /// Makes the music play only once, without repeating.
    pub fn once(self) -> Self {
        Self { loops: false, ..self }
    }

    /// Returns the seconds that the music plays before it repeats or ends.
    pub fn seconds(&self) -> f32 {
        let end = if self.loops { self.source.loop_range.end } else { self.source.length };
        end as f32 / self.source.rate as f32
    }

    fn new(source: Source, content: &[u8]) -> Self {
        let mut hasher = DefaultHasher::new();
        hasher.write(content);
        Self { source: Arc::new(source), loops: true, content_hash: hasher.finish() }
    }
}

impl PartialEq for Music {
    fn eq(&self, other: &Self) -> bool {
        (self.content_hash, self.loops) == (other.content_hash, other.loops)
    }
}

impl fmt::Debug for Music {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "music of {} s", self.seconds())
    }
}
