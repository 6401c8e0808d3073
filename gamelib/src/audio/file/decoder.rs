//! Turns one packet of FLAC, MP3 or compressed WAV into samples, through the `symphonia` crate.

use symphonia::core::audio::Channels;
use symphonia::core::codecs::audio::well_known::CODEC_ID_ADPCM_MS;
use symphonia::core::codecs::audio::{AudioCodecParameters, AudioDecoderOptions};
use symphonia::core::packet::PacketRef;

use super::downmix::Downmix;
use super::packets::Decoder;
use crate::error::{Error, Result};

pub(super) fn new_decoder(codec: &AudioCodecParameters) -> Result<Decoder> {
    // `Part::audible` does the trimming.
    let options = AudioDecoderOptions::default().gapless(false);
    let inner = symphonia::default::get_codecs().make_audio_decoder(codec, &options);
    let mut inner = inner.map_err(|cause| Error::new(cause.to_string()))?;
    let (channels, mask) = match &codec.channels {
        Some(all @ Channels::Positioned(speakers)) => (all.count(), speakers.bits()),
        Some(all) => (all.count(), 0),
        None => return Err(Error::new("the number of channels is missing")),
    };
    let (downmix, mut levels) = (Downmix::new(channels, mask), Vec::<f32>::new());
    Ok(Box::new(move |packet| {
        let codec = inner.codec_params();
        if codec.codec == CODEC_ID_ADPCM_MS && step_overflows(packet, channels) {
            return Err(Error::new("a block is damaged"));
        }
        // Only ADPCM needs to be told how long a packet is.
        let length = codec.frames_per_block.unwrap_or(0);
        let decoded = inner.decode_ref(&PacketRef::new(0, 0.into(), length.into(), packet));
        let decoded = decoded.map_err(|cause| Error::new(cause.to_string()))?;
        decoded.copy_to_vec_interleaved(&mut levels);
        Ok(levels.chunks_exact(channels).map(|it| downmix.mix(it.iter().copied())).collect())
    }))
}

/// Returns whether the step size overflows in this block of Microsoft ADPCM. Each 4-bit code scales
/// the step size. In a damaged block, the size grows until it overflows, and `symphonia` then
/// panics in a debug build.
fn step_overflows(block: &[u8], channels: usize) -> bool {
    /// The scale for each magnitude of a 4-bit code, in units of 1/256.
    const SCALES: [i32; 9] = [230, 230, 230, 230, 307, 409, 512, 614, 768];
    const SMALLEST_STEP: i32 = 16;
    let (header, body) = block.split_at(7 * channels);
    (0..channels).any(|channel| {
        let at = channels + 2 * channel;
        let first = i16::from_le_bytes([header[at], header[at + 1]]).into();
        let codes = body.iter().flat_map(|&byte| [byte as i8 >> 4, (byte << 4) as i8 >> 4]);
        let scale = |step: i32, code: i8| {
            let scaled = step.checked_mul(SCALES[usize::from(code.unsigned_abs())])?;
            Some((scaled / 256).max(SMALLEST_STEP))
        };
        codes.skip(channel).step_by(channels).try_fold(first, scale).is_none()
    })
}
