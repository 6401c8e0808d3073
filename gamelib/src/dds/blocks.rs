//! Block compression. Each block of 4×4 pixels stores two endpoint values. Each pixel stores a
//! small index, which selects one of the endpoints or a value between them.

use std::array::from_fn;

use super::format::Storage;
use crate::color::Color;

pub(super) fn decode(storage: &Storage, data: &[u8], width: usize, height: usize) -> Vec<u32> {
    let mut pixels = vec![0; width * height];
    let mut blocks = data.chunks_exact(storage.bytes(4, 4) as usize);
    for four_rows in pixels.chunks_mut(4 * width) {
        for (left, block) in (0..width).step_by(4).zip(&mut blocks) {
            // A block can reach past the right or bottom edge. `zip` drops those pixels.
            let block = decode_block(storage, block);
            for (row, colors) in four_rows.chunks_mut(width).zip(block.chunks(4)) {
                row[left..].iter_mut().zip(colors).for_each(|(pixel, color)| *pixel = color.0);
            }
        }
    }
    pixels
}

fn decode_block(storage: &Storage, block: &[u8]) -> [Color; 16] {
    let half = |start: usize| u64::from_le_bytes(from_fn(|i| block[start + i]));
    let with_alpha = |alphas: [u8; 16]| {
        let colors = color_block(half(8), false);
        from_fn(|i| colors[i].with_alpha(alphas[i]))
    };
    match *storage {
        Storage::Bc1 => color_block(half(0), true),
        Storage::Bc2 => with_alpha(from_fn(|i| (half(0) >> (4 * i) & 0xF) as u8 * 17)),
        Storage::Bc3 => with_alpha(channel_block(half(0), false)),
        Storage::Bc4 { signed } => channel_block(half(0), signed).map(|v| Color::rgb(v, v, v)),
        Storage::Bc5 { signed } => {
            let (red, green) = (channel_block(half(0), signed), channel_block(half(8), signed));
            from_fn(|i| Color::rgb(red[i], green[i], 0))
        }
        Storage::Bc6h { signed } => {
            let mut rgb = [0.0; 16 * 3];
            bcdec_rs::bc6h_float(block, &mut rgb, 4 * 3, signed);
            let rgb = rgb.map(|value| (value * 255.0 + 0.5) as u8);
            from_fn(|i| Color::rgb(rgb[3 * i], rgb[3 * i + 1], rgb[3 * i + 2]))
        }
        Storage::Bc7 => {
            let mut rgba = [[0; 4]; 16];
            bcdec_rs::bc7(block, rgba.as_flattened_mut(), 4 * 4);
            rgba.map(|[red, green, blue, alpha]| Color::argb(alpha, red, green, blue))
        }
        Storage::Channels(_) | Storage::Unsupported => unreachable!("not a block format"),
    }
}

/// Decodes two 5:6:5 colours and sixteen 2-bit indices. If a BC1 block stores the smaller colour
/// first, there is only one colour between the endpoints, and index 3 means transparent.
fn color_block(bits: u64, may_be_transparent: bool) -> [Color; 16] {
    let (first, last) = (bits as u16, (bits >> 16) as u16);
    let between = |of_first: u32, of_last: u32| {
        let channel = |shift: u32, largest: u32| {
            let part = |color: u16| u32::from(color) >> shift & largest;
            let (sum, whole) =
                (part(first) * of_first + part(last) * of_last, largest * (of_first + of_last));
            ((sum * 255 + whole / 2) / whole) as u8
        };
        Color::rgb(channel(11, 31), channel(5, 63), channel(0, 31))
    };
    let palette = if may_be_transparent && first <= last {
        [between(1, 0), between(0, 1), between(1, 1), Color::TRANSPARENT]
    } else {
        [between(1, 0), between(0, 1), between(2, 1), between(1, 2)]
    };
    from_fn(|i| palette[(bits >> (32 + 2 * i) & 3) as usize])
}

/// Decodes two endpoint bytes and sixteen 3-bit indices. If the smaller byte is stored first, there
/// are only four values between the endpoints, and indices 6 and 7 mean 0 and 255.
fn channel_block(bits: u64, signed: bool) -> [u8; 16] {
    // Signed endpoints range from −127 to 127. The value −128 also means −127.
    let (offset, largest) = if signed { (127, 254) } else { (0, 255) };
    let read = |byte: u8| if signed { i32::from(byte as i8) } else { i32::from(byte) };
    let (first, last) = (read(bits as u8), read((bits >> 8) as u8));
    let steps = if first > last { 7 } else { 5 };
    let at_step = |step: i32| {
        let sum = (first + offset).max(0) * (steps - step) + (last + offset).max(0) * step;
        ((sum * 255 + largest * steps / 2) / (largest * steps)) as u8
    };
    let palette: [u8; 8] = from_fn(|index| match (index as i32, steps) {
        (0, _) => at_step(0),
        (1, _) => at_step(steps),
        (6, 5) => 0,
        (7, 5) => 255,
        (index, _) => at_step(index - 1),
    });
    from_fn(|i| palette[(bits >> (16 + 3 * i) & 7) as usize])
}
