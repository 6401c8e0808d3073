//! What the header of an input says, before any pixel is read.

use gamelib::Error;

use crate::picture::Precision;

#[derive(Default)]
pub(crate) struct Metadata {
    pub size: (usize, usize),
    pub precision: Precision,
    /// The approximate memory that the decoder needs, not counting the finished picture.
    pub bytes_to_read: usize,
    /// The embedded ICC colour profile.
    pub profile: Option<Vec<u8>>,
    /// A PNG with a gamma of 1 does not hold sRGB colours.
    pub has_gamma_of_one: bool,
    /// The values are linear light. This is always true in a Radiance file.
    pub is_linear: bool,
    /// The number of channels that are neither colour nor alpha.
    pub other_channels: usize,
}

pub(super) fn no_frame(frame: usize) -> Error {
    Error::new(format!("there is no frame {frame}: they are counted from 0"))
}
