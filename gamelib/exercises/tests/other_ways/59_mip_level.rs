use crate::types_3d::*;

pub fn mip_level(right: Vec2, down: Vec2, level_count: usize) -> usize {
    let (mut squared, mut level) = ([right, down].map(|it| it.x * it.x + it.y * it.y), 0);
    while squared.iter().any(|&it| it > 2.0) && level + 1 < level_count {
        (squared, level) = (squared.map(|it| it / 4.0), level + 1);
    }
    level
}
