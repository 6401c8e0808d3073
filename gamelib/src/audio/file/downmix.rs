//! Turns any number of channels into left and right.

use std::f32::consts::FRAC_1_SQRT_2 as HALF_POWER;

use crate::audio::stream::clamp_level;

const LEFT: [f32; 2] = [1.0, 0.0];
const RIGHT: [f32; 2] = [0.0, 1.0];
/// The left and right gain of each loudspeaker, in the order of the bits in a WAV channel mask.
const SPEAKERS: [[f32; 2]; 11] = [
    LEFT,
    RIGHT,
    [HALF_POWER; 2],   // centre
    [0.0; 2],          // subwoofer
    [HALF_POWER, 0.0], // back left
    [0.0, HALF_POWER], // back right
    LEFT,              // left of centre
    RIGHT,             // right of centre
    [0.5; 2],          // back centre
    [HALF_POWER, 0.0], // side left
    [0.0, HALF_POWER], // side right
];
/// The default channel mask for each number of channels. It is used if the file has no mask.
const USUAL_MASKS: [u64; 9] = [0, 0, 0, 0x7, 0x33, 0x37, 0x3F, 0x70F, 0x63F];

/// The gains of each channel, for left and right.
#[derive(Clone)]
pub(super) struct Downmix(Vec<[f32; 2]>);

impl Downmix {
    /// `mask` has one bit for each loudspeaker that has a channel. It is 0 if the file has no mask.
    pub fn new(channels: usize, mask: u64) -> Self {
        let mask = match channels {
            1 => return Self(vec![[1.0; 2]]),
            2 => return Self(vec![LEFT, RIGHT]),
            _ if mask == 0 => USUAL_MASKS.get(channels).copied().unwrap_or(0),
            _ => mask,
        };
        let named = (0..SPEAKERS.len()).filter(|bit| mask >> bit & 1 == 1).map(|bit| SPEAKERS[bit]);
        let gains = Vec::from_iter(named.chain([LEFT, RIGHT].into_iter().cycle()).take(channels));
        // Even when every channel is at full scale, the sum must fit.
        let [left, right] = [0, 1].map(|side| gains.iter().map(|gain| gain[side]).sum::<f32>());
        Self(gains.iter().map(|gain| gain.map(|it| it / left.max(right))).collect())
    }

    /// Mixes one level from each channel into a left and a right level.
    pub fn mix(&self, levels: impl Iterator<Item = f32>) -> [f32; 2] {
        let mut sum = [0.0; 2];
        for (level, gain) in levels.map(clamp_level).zip(&self.0) {
            sum = [sum[0] + level * gain[0], sum[1] + level * gain[1]];
        }
        sum
    }
}
