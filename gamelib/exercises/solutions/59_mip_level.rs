use crate::types_3d::*;

pub fn mip_level(right: Vec2, down: Vec2, level_count: usize) -> usize {
    let step = right.length().max(down.length());
    let level = step.log2().round().max(0.0) as usize;
    level.min(level_count - 1)
}
