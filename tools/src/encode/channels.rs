//! Encodes the uncompressed formats.

use gamelib::dds::{Channel, Component, Layout, Number};
use half::f16;

use crate::picture::Sample;

pub(super) fn encode<T: Sample>(layout: &Layout, texels: &[[T; 4]], out: &mut [u8]) {
    // Most outputs are `argb8`, so that format has a faster loop.
    if layout.is_argb() {
        for (out, &[red, green, blue, alpha]) in out.as_chunks_mut().0.iter_mut().zip(texels) {
            *out = [blue, green, red, alpha].map(T::byte);
        }
        return;
    }
    // The bits that belong to no channel are set to 1.
    let mask = |channel: &Channel| u128::from(channel.largest()) << channel.shift;
    let padding = layout.channels().iter().fold(u128::MAX, |bits, channel| bits & !mask(channel));
    for (out, texel) in out.chunks_exact_mut(out.len() / texels.len()).zip(texels) {
        let values = texel.map(T::value);
        let add =
            |bits, &channel: &Channel| bits | u128::from(pack(channel, values)) << channel.shift;
        out.copy_from_slice(
            &layout.channels().iter().fold(padding, add).to_le_bytes()[..out.len()],
        );
    }
}

fn pack(channel: Channel, rgba: [f64; 4]) -> u32 {
    let value = match channel.component {
        Component::Luminance => (0.299 * rgba[0] + 0.587 * rgba[1] + 0.114 * rgba[2]) / 255.0,
        _ => rgba[channel.rgba_index()] / 255.0,
    };
    let unit = value.clamp(0.0, 1.0);
    match (channel.number, channel.bits) {
        (Number::Float, 32) => (value as f32).to_bits(),
        (Number::Float, 16) => f16::from_f64(value.clamp(-65504.0, 65504.0)).to_bits().into(),
        // A float of 10 or 11 bits is a 16-bit float without the sign and with a shorter mantissa.
        (Number::Float, bits) => {
            let half = u32::from(f16::from_f64(value.clamp(0.0, 64512.0)).to_bits() & 0x7FFF);
            (half + (1 << (14 - bits))) >> (15 - bits)
        }
        (Number::Signed, _) => {
            let signed = ((unit * 2.0 - 1.0) * f64::from(channel.largest() / 2)).round() as i32;
            signed.cast_unsigned() & channel.largest()
        }
        _ => (unit * f64::from(channel.largest()) + 0.5) as u32,
    }
}
