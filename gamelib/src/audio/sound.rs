use std::fmt;
use std::path::Path;
use std::sync::Arc;

use super::stream::{check_rate, tame};
use super::{vorbis, wav};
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
}

impl Sound {
    /// Opens a WAV or Ogg Vorbis file.
    pub fn load(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        let bytes = load::read(path, LARGEST_FILE).map_err(|cause| Error::in_file(path, cause))?;
        let decode = if bytes.starts_with(b"OggS") { Self::decode_ogg } else { Self::decode_wav };
        decode(&bytes).map_err(|cause| Error::in_file(path, cause))
    }

    /// Reads an uncompressed WAV file of 8 to 32 bits or floats, at any rate. Of more than two
    /// channels, the first two are kept.
    #[track_caller]
    pub fn from_wav(bytes: &[u8]) -> Result<Self> {
        Self::decode_wav(bytes).map_err(Error::at_caller())
    }

    /// Reads an Ogg Vorbis file, which needs the `ogg` feature. All of it is decoded now, so for
    /// anything long use [`Music`](crate::Music). The limit is 2²⁵ samples, or about ten minutes.
    #[track_caller]
    pub fn from_ogg(bytes: &[u8]) -> Result<Self> {
        Self::decode_ogg(bytes).map_err(Error::at_caller())
    }

    pub(super) fn decode_wav(bytes: &[u8]) -> Result<Self> {
        let (samples, rate) = wav::read(bytes).map_err(|cause| {
            Error::new(format!("cannot read this as WAV ({cause}): export it as 16-bit PCM"))
        })?;
        Ok(Self { samples: samples.into(), rate })
    }

    fn decode_ogg(bytes: &[u8]) -> Result<Self> {
        let source = vorbis::read(bytes)?;
        if source.length() > MOST_DECODED {
            return Err(Error::new("it is too long for a Sound: load it as Music"));
        }
        let (rate, mut stream) = (source.rate(), source.open());
        Ok(Self { samples: std::iter::from_fn(|| stream.next()).collect(), rate })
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
        Ok(Self { samples: levels.into_iter().map(|level| [tame(level); 2]).collect(), rate })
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
