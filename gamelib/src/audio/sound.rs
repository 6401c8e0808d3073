use std::fmt;
use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

use super::file;
use super::stream::{check_rate, clamp_level};
use crate::error::{Error, Result};
use crate::load;

/// Samples a second, of synthesised sounds and of `--wav`.
pub(crate) const SAMPLE_RATE: u32 = 44_100;
/// The samples that a compressed file may unpack to: over ten minutes at 48,000 a second.
const MOST_DECODED: u64 = 1 << 25;
/// In bytes. A WAV file states its length in 32 bits, after a header of 8 bytes.
const LARGEST_FILE: u64 = (4 << 30) + 8;

/// A sound in memory, from a file, from samples or from a [`Tone`](crate::Tone). Cloning it is cheap.
#[derive(Clone, PartialEq)]
pub struct Sound {
    /// Left and right, from −1 to 1.
    pub(super) samples: Arc<[[f32; 2]]>,
    pub(super) rate: u32,
    /// The samples that repeat when it is played in a loop.
    pub(super) loop_range: Range<usize>,
}

impl Sound {
    pub(super) fn new(samples: Arc<[[f32; 2]]>, rate: u32) -> Self {
        Self { loop_range: 0..samples.len(), samples, rate }
    }

    /// Opens a file, as [`Sound::decode`] reads it.
    pub fn load(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        let sound = load::read(path, LARGEST_FILE).and_then(|bytes| Self::from_file(&bytes));
        sound.map_err(|cause| Error::in_file(path, cause))
    }

    /// Reads the bytes of a sound file. Plain WAV needs no feature, and Ogg Vorbis needs `ogg`.
    /// MP3, FLAC and compressed WAV need `audio-codecs`. More than two channels are mixed into two.
    ///
    /// All of the file is decoded now, so use [`Music`](crate::Music) for anything long. A
    /// compressed file may have 2²⁵ samples, which is about ten minutes.
    #[track_caller]
    pub fn decode(bytes: &[u8]) -> Result<Self> {
        Self::from_file(bytes).map_err(Error::at_caller())
    }

    /// Reads a WAV file. This is the same as [`Sound::decode`].
    #[track_caller]
    pub fn from_wav(bytes: &[u8]) -> Result<Self> {
        Self::decode(bytes)
    }

    /// Reads an Ogg Vorbis file. This is the same as [`Sound::decode`].
    #[track_caller]
    pub fn from_ogg(bytes: &[u8]) -> Result<Self> {
        Self::decode(bytes)
    }

    fn from_file(bytes: &[u8]) -> Result<Self> {
        let source = file::read(bytes)?;
        let (rate, length, loop_range) = (source.rate(), source.length(), source.loop_range());
        // An uncompressed file never has more samples than bytes.
        if length > MOST_DECODED.max(bytes.len() as u64) {
            return Err(Error::new("it is too long for a Sound: load it as Music"));
        }
        let mut stream = source.open();
        let samples = (0..length as usize).map(|_| stream.next().unwrap_or_default()).collect();
        Ok(Self { samples, rate, loop_range: loop_range.start as usize..loop_range.end as usize })
    }

    /// A sound of your own making: `rate` levels a second, each from −1 to 1, for both ears.
    ///
    /// ```
    /// let hum = (0..8000).map(|index| 0.2 * gamelib::math::sin(index as f32 * 0.1));
    /// assert_eq!(gamelib::Sound::from_samples(8000, hum)?.seconds(), 1.0);
    /// # Ok::<(), gamelib::Error>(())
    /// ```
    pub fn from_samples(rate: u32, levels: impl IntoIterator<Item = f32>) -> Result<Self> {
        check_rate(rate)?;
        Ok(Self::new(levels.into_iter().map(|level| [clamp_level(level); 2]).collect(), rate))
    }

    /// How long it plays at its own pitch, in seconds.
    pub fn seconds(&self) -> f32 {
        self.samples.len() as f32 / self.rate as f32
    }
}

impl fmt::Debug for Sound {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "sound of {} s", self.seconds())
    }
}
