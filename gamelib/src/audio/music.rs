//! A tune, and the stream of samples that it becomes while it plays.
//!
//! Minutes of samples would take long to make and much memory to keep. So a tune stays notes, or
//! compressed packets, and the mixer asks for one sample at a time.

use std::fmt;
use std::hash::{DefaultHasher, Hasher};
use std::path::Path;
use std::sync::Arc;

use super::stream::Source;
use super::{file, mml};
use crate::error::{Error, Result};
use crate::{load, text};

/// In bytes.
const LARGEST_FILE: u64 = 256 << 20;

/// A tune for [`Framework::play_music`](crate::Framework::play_music). It loops without a gap.
/// Cloning it is cheap, and two that are made of the same text or bytes are the same tune.
#[derive(Clone)]
pub struct Music {
    pub(super) source: Arc<dyn Source>,
    pub(super) loops: bool,
    fingerprint: u64,
}

impl Music {
    /// Reads a tune in MML, the Music Macro Language.
    ///
    /// ```
    /// let tune = gamelib::Music::from_mml("t120 l8 [c e g e]2 ; @triangle o2 c2 g2")?;
    /// assert_eq!(tune.seconds(), 2.0);
    /// # Ok::<(), gamelib::Error>(())
    /// ```
    ///
    /// | write | for |
    /// | --- | --- |
    /// | `c d e f g a b`, `r` | a note, a rest; `c+` or `c#` is sharp, and `b-` flat |
    /// | `c4`, `c8.`, `c12` | a quarter note, a dotted eighth, one of a triplet: from 1 to 128 |
    /// | `c4^16`, `c4&c16` | a tie |
    /// | `l8` | the length of notes that state none; 4 at first |
    /// | `o4`, `>`, `<` | the octave from 0 to 8, up one, down one; `o4 a` is 440 Hz |
    /// | `t120` | quarter notes a minute, for all voices from here on: 20 to 999 |
    /// | `v10` | the volume, from 0 to 15 |
    /// | `q7` | how many eighths of its length a note sounds for |
    /// | `@square`, `@pulse`, `@triangle`, `@noise` | the [`Wave`](crate::Wave) |
    /// | `@hold`, `@fade`, `@drum` | a note stays level, dies away, or also falls in pitch |
    /// | `[c d]3` | three times; twice without a number |
    /// | `;` | the next voice, which starts with the first; 16 at most |
    /// | `$` | where the loop begins, after an introduction |
    /// | `//`, a line that begins with `#` | a comment; spaces and `\|` mean nothing |
    ///
    /// A tune may last an hour, and have 250,000 characters with its repeats written out.
    #[track_caller]
    pub fn from_mml(text: &str) -> Result<Self> {
        Ok(Self::new(Arc::new(mml::read(text).map_err(Error::at_caller())?), text.as_bytes()))
    }

    /// Reads the bytes of a sound file, in any format that [`Sound::decode`](crate::Sound::decode)
    /// reads. It is decoded as it plays.
    ///
    /// An Ogg or FLAC file may say which part of it repeats, with the comment `LOOPSTART` and with
    /// `LOOPLENGTH` or `LOOPEND`. They count samples.
    #[track_caller]
    pub fn decode(bytes: &[u8]) -> Result<Self> {
        Ok(Self::new(file::read(bytes).map_err(Error::at_caller())?, bytes))
    }

    /// Reads an Ogg Vorbis file. This is the same as [`Music::decode`].
    #[track_caller]
    pub fn from_ogg(bytes: &[u8]) -> Result<Self> {
        Self::decode(bytes)
    }

    /// Opens an MML file, or a sound file as [`Music::decode`] reads it. The limit is 256 MiB.
    pub fn load(path: impl AsRef<Path>) -> Result<Self> {
        let decode = |bytes: Vec<u8>| {
            if !file::is_sound_file(&bytes)
                && let Some(text) = text::decode_or(&bytes, "latin1")
            {
                return Ok(Self::new(Arc::new(mml::read(&text)?), text.as_bytes()));
            }
            Ok(Self::new(file::read(&bytes)?, &bytes))
        };
        let path = path.as_ref();
        load::read(path, LARGEST_FILE).and_then(decode).map_err(|cause| Error::in_file(path, cause))
    }

    /// The same tune, to be played once and not in a loop: a fanfare, say.
    pub fn once(self) -> Self {
        Self { loops: false, ..self }
    }

    /// How long it plays before it loops or ends, in seconds.
    pub fn seconds(&self) -> f32 {
        let end = if self.loops { self.source.loop_range().end } else { self.source.length() };
        end as f32 / self.source.rate() as f32
    }

    fn new(source: Arc<dyn Source>, made_of: &[u8]) -> Self {
        let mut hasher = DefaultHasher::new();
        hasher.write(made_of);
        Self { source, loops: true, fingerprint: hasher.finish() }
    }
}

impl PartialEq for Music {
    fn eq(&self, other: &Self) -> bool {
        (self.fingerprint, self.loops) == (other.fingerprint, other.loops)
    }
}

impl fmt::Debug for Music {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "music of {} s", self.seconds())
    }
}
