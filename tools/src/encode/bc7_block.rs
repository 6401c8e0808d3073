//! Packs a BC7 block into its 128 bits.

use super::line::LowBit;
use super::partitions::subsets;

pub struct Mode {
    pub subsets: usize,
    pub partition_bits: u32,
    pub color_bits: u32,
    pub alpha_bits: u32,
    pub low_bit: LowBit,
    pub index_bits: u32,
    pub second_index_bits: u32,
}

pub const MODES: [Mode; 8] = {
    const fn mode(subsets: usize, bits: [u32; 5], low_bit: LowBit) -> Mode {
        let [partition_bits, color_bits, alpha_bits, index_bits, second_index_bits] = bits;
        Mode {
            subsets,
            partition_bits,
            color_bits,
            alpha_bits,
            low_bit,
            index_bits,
            second_index_bits,
        }
    }
    [
        mode(3, [4, 4, 0, 3, 0], LowBit::EachEnd),
        mode(2, [6, 6, 0, 3, 0], LowBit::Shared),
        mode(3, [6, 5, 0, 2, 0], LowBit::None),
        mode(2, [6, 7, 0, 2, 0], LowBit::EachEnd),
        mode(1, [0, 5, 6, 2, 3], LowBit::None),
        mode(1, [0, 7, 8, 2, 2], LowBit::None),
        mode(1, [0, 7, 7, 4, 0], LowBit::EachEnd),
        mode(2, [6, 5, 5, 2, 0], LowBit::EachEnd),
    ]
};

#[derive(Clone, Copy, Default)]
pub struct Block {
    pub mode: usize,
    pub partition: usize,
    /// The colour channel that is swapped with alpha, counted from 1. The value 0 means none.
    pub rotation: usize,
    /// Whether colour uses the second set of indices, and alpha uses the first.
    pub swap: bool,
    /// For each channel, the two endpoints of each subset.
    pub ends: [[u8; 6]; 4],
    pub low_bits: [u8; 6],
    pub indices: [[u8; 16]; 2],
}

impl Block {
    pub fn bytes(self) -> [u8; 16] {
        let layout = &MODES[self.mode];
        let (mut bits, mut used) = (0_u128, 0);
        let mut put = |value: u64, width: u32| {
            bits |= u128::from(value).unbounded_shl(used);
            used += width;
        };
        put(1 << self.mode, self.mode as u32 + 1);
        put(self.partition as u64, layout.partition_bits);
        put(self.rotation as u64, if layout.second_index_bits > 0 { 2 } else { 0 });
        put(self.swap.into(), u32::from(self.mode == 4));
        let ends = 2 * layout.subsets;
        let widths = [layout.color_bits, layout.color_bits, layout.color_bits, layout.alpha_bits];
        for (codes, width) in self.ends.iter().zip(widths) {
            let all = codes[..ends].iter().rfold(0, |all, &code| all << width | u64::from(code));
            put(all, width * ends as u32);
        }
        let low_bits = &self.low_bits[..ends];
        match layout.low_bit {
            LowBit::None => {}
            LowBit::Shared => low_bits.iter().step_by(2).for_each(|&bit| put(bit.into(), 1)),
            LowBit::EachEnd => low_bits.iter().for_each(|&bit| put(bit.into(), 1)),
        }
        let anchors = subsets(layout.subsets, self.partition).map(|(_, anchor)| 1_u32 << anchor);
        let anchors = anchors[0] | anchors[1] | anchors[2];
        for (indices, width) in
            self.indices.iter().zip([layout.index_bits, layout.second_index_bits])
        {
            if width > 0 {
                let add = |all, texel: usize| {
                    all << (width - (anchors >> texel & 1)) | u64::from(indices[texel])
                };
                put((0..16).rfold(0, add), 16 * width - anchors.count_ones());
            }
        }
        debug_assert_eq!(used, 128);
        bits.to_le_bytes()
    }
}
