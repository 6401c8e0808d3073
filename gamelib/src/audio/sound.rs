use std::fmt;
use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

use super::file;
use super::stream::{Source, check_rate, clamp_level};
use crate::error::{Error, Result};
use crate::load;

/// The sample rate of synthesised sounds and of `--wav`.
pub(crate) const SAMPLE_RATE: u32 = 44_100;
/// The maximum number of samples in a compressed file. At 48,000 Hz, this is more than ten minutes.
const MAX_DECODED_SAMPLES: u64 = 1 << 25;
/// A WAV file stores its length in 32 bits, and that length does not include the first 8 bytes.
const MAX_FILE_BYTES: u64 = (4 << 30) + 8;

/// A sound effect in memory. You can make it from a file, from samples or from a
/// [`Tone`](crate::Tone). Cloning it is cheap.
#[derive(Clone, PartialEq)]
pub struct Sound {
    /// Each sample has a left and a right level, from −1 to 1.
    pub(super) samples: Arc<[[f32; 2]]>,
    pub(super) rate: u32,
    /// The samples that repeat when the sound loops.
    pub(super) loop_range: Range<usize>,
}

impl Sound {
    pub(super) fn new(samples: Arc<[[f32; 2]]>, rate: u32) -> Self {
        Self { loop_range: 0..samples.len(), samples, rate }
    }

    /// Opens a sound file, in any format that [`Sound::decode`] supports.
    pub fn load(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        let sound = load::read(path, MAX_FILE_BYTES).and_then(|bytes| Self::from_file(&bytes));
        sound.map_err(|cause| Error::in_file(path, cause))
    }

    /// Reads the bytes of a sound file. Uncompressed WAV needs no feature. Ogg Vorbis needs the
    /// feature `ogg`. MP3, FLAC and compressed WAV need the feature `audio-codecs`. If the file has
    /// more than two channels, they are mixed into two.
    ///
    /// The whole file is decoded immediately, so use [`Music`](crate::Music) for long files. A
    /// compressed file can have up to 2²⁵ samples, which is about ten minutes.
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
        let Source { rate, length, loop_range, open } = file::read(bytes)?;
        // An uncompressed file never has more samples than bytes.
        if length > MAX_DECODED_SAMPLES.max(bytes.len() as u64) {
            return Err(Error::new("it is too long for a Sound: load it as Music"));
        }
        let mut stream = open();
        let samples = (0..length as usize).map(|_| stream.next().unwrap_or_default()).collect();
        Ok(Self { samples, rate, loop_range: loop_range.start as usize..loop_range.end as usize })
    }

    /// Creates a mono sound from your own samples. `rate` is the number of samples per second, and
    /// each level is from −1 to 1.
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

    /// Returns the length of the sound in seconds, at its original pitch.
    pub fn seconds(&self) -> f32 {
        self.samples.len() as f32 / self.rate as f32
    }
}

impl fmt::Debug for Sound {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "sound of {} s", self.seconds())
    }
}
