use crate::types_3d::*;

pub fn mip_level(right: Vec2, down: Vec2, level_count: usize) -> usize {
    0
}
