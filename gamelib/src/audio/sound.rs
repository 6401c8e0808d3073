use std::fmt;
use std::path::Path;
use std::sync::Arc;

use crate::error::{Error, Result};

/// A sound in memory, from a WAV file or a [`Tone`](crate::Tone). Cloning it is cheap.
#[derive(Clone, PartialEq)]
pub struct Sound {
    /// Left and right, from −1 to 1.
    pub(super) samples: Arc<[[f32; 2]]>,
    pub(super) rate: u32,
}

impl Sound {
    /// Opens a WAV file, as [`Sound::from_wav`] reads it.
    pub fn load(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        let bytes = std::fs::read(path).map_err(|cause| Error::in_file(path, cause))?;
        Self::from_wav(&bytes).map_err(|cause| Error::in_file(path, cause))
    }

    /// Reads an uncompressed WAV file of 8 to 32 bits or floats, at any rate. Of more than two
    /// channels, the first two are kept.
    pub fn from_wav(bytes: &[u8]) -> Result<Self> {
        let failed = |cause: &dyn fmt::Display| {
            Error::new(format!("cannot read this as WAV ({cause}): export it as 16-bit PCM"))
        };
        let reader = hound::WavReader::new(bytes).map_err(|cause| failed(&cause))?;
        let hound::WavSpec { channels, sample_rate: rate, bits_per_sample, sample_format } =
            reader.spec();
        if rate == 0 || !(8..=32).contains(&bits_per_sample) {
            return Err(failed(&format!("{bits_per_sample} bits at {rate} Hz")));
        }
        let full_scale = (1_u32 << (bits_per_sample - 1)) as f32;
        let values: hound::Result<Vec<f32>> = match sample_format {
            hound::SampleFormat::Float => reader.into_samples().collect(),
            hound::SampleFormat::Int => {
                reader.into_samples::<i32>().map(|value| Ok(value? as f32 / full_scale)).collect()
            }
        };
        let values = values.map_err(|cause| failed(&cause))?;
        let tame = |value: f32| if value.is_nan() { 0.0 } else { value.clamp(-1.0, 1.0) };
        let pair = |all: &[f32]| [all[0], *all.get(1).unwrap_or(&all[0])].map(tame);
        Ok(Self { samples: values.chunks_exact(channels.into()).map(pair).collect(), rate })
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
