//! A tune, and the stream of samples that it becomes while it plays.
//!
//! Minutes of samples would take long to make and much memory to keep. So a tune stays notes, or
//! compressed packets, and the mixer asks for one sample at a time.

use std::fmt;
use std::path::Path;
use std::sync::Arc;

use super::sound::Sound;
use super::stream::{Source, Stream, check_rate};
use super::{mml, vorbis};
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

    /// Reads an Ogg Vorbis file, which needs the `ogg` feature. It is decoded as it plays.
    #[track_caller]
    pub fn from_ogg(bytes: &[u8]) -> Result<Self> {
        Ok(Self::new(vorbis::read(bytes).map_err(Error::at_caller())?, bytes))
    }

    /// Opens an MML, Ogg Vorbis or WAV file of at most 256 MiB.
    pub fn load(path: impl AsRef<Path>) -> Result<Self> {
        let decode = |bytes: Vec<u8>| match &bytes[..] {
            [b'O', b'g', b'g', b'S', ..] => Ok(Self::new(vorbis::read(&bytes)?, &bytes)),
            [b'R', b'I', b'F', b'F', ..] => {
                let sound = Sound::decode_wav(&bytes)?;
                check_rate(sound.rate).map(|()| Self::new(Arc::new(sound), &bytes))
            }
            _ => match text::decode_or(&bytes, "latin1") {
                Some(text) => Ok(Self::new(Arc::new(mml::read(&text)?), text.as_bytes())),
                None => Err(Error::new("not MML, Ogg Vorbis or WAV: export it as one")),
            },
        };
        let path = path.as_ref();
        load::read(path, LARGEST_FILE).and_then(decode).map_err(|cause| Error::in_file(path, cause))
    }

    /// The same tune, to be played once and not in a loop: a fanfare, say.
    pub fn once(self) -> Self {
        Self { loops: false, ..self }
    }

    /// How long it plays before it loops, in seconds.
    pub fn seconds(&self) -> f32 {
        self.source.length() as f32 / self.source.rate() as f32
    }

    fn new(source: Arc<dyn Source>, made_of: &[u8]) -> Self {
        let mix = |sum: u64, &byte: &u8| (sum ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3);
        Self { source, loops: true, fingerprint: made_of.iter().fold(1, mix) }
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

impl Source for Sound {
    fn rate(&self) -> u32 {
        self.rate
    }

    fn length(&self) -> u64 {
        self.samples.len() as u64
    }

    fn open(self: Arc<Self>) -> Box<dyn Stream> {
        Box::new(Recording { sound: self, position: 0 })
    }
}

struct Recording {
    sound: Arc<Sound>,
    position: usize,
}

impl Stream for Recording {
    fn next(&mut self) -> Option<[f32; 2]> {
        let sample = *self.sound.samples.get(self.position)?;
        self.position += 1;
        Some(sample)
    }

    fn rewind(&mut self) {
        self.position = 0;
    }
}
