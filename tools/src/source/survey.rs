//! What the header of an input tells, before any pixel is read.

use gamelib::{Error, Image, Result};

use crate::picture::Precision;

#[derive(Default)]
pub(crate) struct Survey {
    pub size: (usize, usize),
    pub precision: Precision,
    /// About how much memory the file and its decoder take, without the finished picture.
    pub bytes_to_read: usize,
    /// The embedded ICC profile.
    pub profile: Option<Vec<u8>>,
    /// A PNG says with a gamma of 1 that its values are not sRGB colours.
    pub has_gamma_of_one: bool,
    /// The values are amounts of light, as they always are in a Radiance file.
    pub is_light: bool,
    /// How many channels there are besides colour and alpha.
    pub other_channels: usize,
}

/// The size that a header states, if a picture may have it.
pub(super) fn checked_size((width, height): (u32, u32)) -> Result<(usize, usize)> {
    let most = Image::MAX_SIDE as u32;
    match (width.min(height), width.max(height)) {
        (0, _) => Err(Error::new(format!("the header says {width}×{height}: there is no picture"))),
        (_, side) if side > most => {
            Err(Error::new(format!("{width}×{height} is too large: a side may be {most} at most")))
        }
        _ => Ok((width as usize, height as usize)),
    }
}

pub(super) fn no_frame(frame: usize) -> Error {
    Error::new(format!("there is no frame {frame}: they are counted from 0"))
}
