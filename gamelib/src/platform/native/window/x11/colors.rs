//! Converts pixels for a display whose format is not `0xRRGGBB`, such as a display with ten bits
//! per channel.

const RGB_MASKS: [u32; 3] = [0xFF_0000, 0xFF00, 0xFF];

/// The display's bits for each of our 256 levels of red, green and blue.
pub(super) struct ColorTable(Box<[[u32; 256]; 3]>);

impl ColorTable {
    /// `masks` has the display's bits for red, green and blue. Returns `None` if they match ours.
    pub fn new(masks: [u32; 3]) -> Option<Self> {
        let levels = |mask: u32| {
            let shift = mask.trailing_zeros() % 32;
            let brightest = u64::from(mask >> shift);
            std::array::from_fn(|level| (((level as u64 * brightest + 127) / 255) as u32) << shift)
        };
        (masks != RGB_MASKS).then(|| Self(Box::new(masks.map(levels))))
    }

    pub fn convert(&self, pixels: &mut [u32]) {
        let [reds, greens, blues] = &*self.0;
        for pixel in pixels {
            let [_, red, green, blue] = pixel.to_be_bytes().map(usize::from);
            *pixel = reds[red] | greens[green] | blues[blue];
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn navy_and_red_keep_their_colours_at_depth_30() {
        let mut pixels = [0xFF00_0080, 0xFFFF_0000];
        ColorTable::new([0x3FF << 20, 0x3FF << 10, 0x3FF]).unwrap().convert(&mut pixels);
        // 128 / 255 · 1023 = 513.5
        assert_eq!(pixels, [514, 1023 << 20]);
    }
}
