//! Reads a texture: chooses a mip level, and filters the texels around a position.

use glam::Vec4;

use super::light::channels;
use super::vertices::{SUBPIXELS, limit};
use crate::math::Vec2;
use crate::raster::Filter;
use crate::three_d::texture::{Level, MipChain, Wrap};

/// The bilinear filter divides a texel into 2⁷ steps, so that its products fit in 16 bits.
pub const WEIGHT_BITS: i32 = 7;

/// Chooses the level in which a step of one pixel is closest to a step of one texel.
pub fn mip_level(chain: &MipChain, [u_slope, v_slope]: [Vec2; 2]) -> usize {
    // Find how many texels of level 0 we cross when we go one pixel right, or one pixel down.
    let Level { width, height, .. } = chain.levels[0];
    let (u, v) = (u_slope * (width * SUBPIXELS as f32), v_slope * (height * SUBPIXELS as f32));
    let (right, down) = (u.x * u.x + v.x * v.x, u.y * u.y + v.y * v.y);
    let longer_step_squared = right.max(1.0).max(down);
    // Each level halves the step. So we need the logarithm of the step, rounded to a whole number.
    let level = (longer_step_squared as u64).ilog2().div_ceil(2) as usize;
    level.min(chain.levels.len() - 1)
}

/// Returns the red, green, blue and alpha at `uv`, each from 0 to 255.
pub fn sample(chain: &MipChain, filter: Filter, level: usize, uv: Vec2) -> Vec4 {
    let Level { width, height, .. } = chain.levels[level];
    let x = wrap(uv.x, chain.wrap[0]) * width;
    let y = wrap(uv.y, chain.wrap[1]) * height;
    let texel = |x: i32, y: i32| channels(chain.texel(level, x, y));
    match filter {
        Filter::Nearest => texel(x as i32, y as i32),
        Filter::Bilinear => {
            let ((right, right_share), (below, below_share)) = (next_texel(x), next_texel(y));
            let row = |y| texel(right - 1, y) * (1.0 - right_share) + texel(right, y) * right_share;
            row(below - 1) * (1.0 - below_share) + row(below) * below_share
        }
    }
}

/// Brings a texture coordinate into the range from 0 to 1.
pub fn wrap(coordinate: f32, mode: Wrap) -> f32 {
    let fraction = |number: f32| number - number.floor();
    let wrapped = match mode {
        Wrap::Repeat => fraction(coordinate),
        Wrap::Clamp => coordinate,
        Wrap::Mirror => 1.0 - (fraction(coordinate * 0.5) * 2.0 - 1.0).abs(),
    };
    limit(wrapped, 0.0, 1.0)
}

/// A position lies between the centres of two texels. This returns the second of those texels, and
/// the share that it has in the mixture.
fn next_texel(position: f32) -> (i32, f32) {
    let steps = 1 << WEIGHT_BITS;
    let position = (position * steps as f32) as i32 + steps / 2;
    (position / steps, (position % steps) as f32 / steps as f32)
}
