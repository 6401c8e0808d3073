use crate::types_3d::*;

pub fn clip_near(corners: [Corner; 3]) -> Vec<Corner> {
    let is_visible = |corner: &Corner| corner.clip.w - corner.clip.z >= 0.0;
    if corners.iter().all(is_visible) { corners.to_vec() } else { Vec::new() }
}
