use crate::types_3d::*;

pub fn clip_near(corners: [Corner; 3]) -> Vec<Corner> {
    let distance = |corner: Corner| corner.clip.w - corner.clip.z;
    let mut kept = Vec::new();
    for index in 0..3 {
        let (from, to) = (corners[index], corners[(index + 1) % 3]);
        if distance(from) >= 0.0 {
            kept.push(from);
        }
        if (distance(from) >= 0.0) != (distance(to) >= 0.0) {
            let t = distance(from) / (distance(from) - distance(to));
            kept.push(from + (to - from) * t);
        }
    }
    kept
}
